# Behind the steel door.

- id: bonded_store
  name: Bonded Store
  description: >-
    Racks of weather that nobody came for: jars of fog, a bale of sleet, a thunderstorm in a wicker
    cage. Moss is spreading along the floor from the east. The hall is west.
  items: [fog_jars, sleet, thunderstorm, moss]
  exits:
    east: bay_nine
    west: {to: hall, door_id: steel_door}

- id: bay_nine
  name: Bay Nine
  description:
    - >-
      You undo a button. The floor is ankle deep in primroses, and the beams have come into leaf.
      The store is west, and a track of rollers runs south to the loading dock.
    - when: [{not: {at: {item: crate, room: bay_nine}}}]
      text: A square of flattened grass shows where the crate was.
  items: [crate, primroses, rollers]
  exits:
    south: dock
    west: bonded_store

- id: dock
  name: Loading Dock
  description: >-
    A platform open to the wind. From its edge a ramp of sheer ice drops past the garden to the
    valley road, at an angle you would rather not have seen. Bay Nine is north.
  items: [sledge, ramp]
  exits:
    north: bay_nine
  actions:
    - verbs: [south, down]
      response: Not on foot. You could RIDE the sledge, once there is a reason to.
