- id: vestry_door
  name: vestry door
  description: A narrow oak door with a brass lock.
  locked: true
  key: brass_key
