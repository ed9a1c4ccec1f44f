- id: loft_door
  name: loft door
  description: A tarred door at the top of a ladder.
  locked: true
  key: loft_key

- id: iron_door
  name: iron door
  description: An iron door with three keyholes. You might ASK Nan about it.
  locked: true
