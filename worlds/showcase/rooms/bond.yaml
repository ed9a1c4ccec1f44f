# Behind the steel door.

- id: bonded_store
  name: Bonded Store
  description: >-
    Racks of weather that nobody came for: jars of fog, a bale of sleet, a thunderstorm in a wicker
    cage. Moss is spreading along the floor from the east. The hall is west.
  scenery:
    - name: jars of fog
      aliases: [jar, jars, racks, rack, weather]
      description: You cannot make out the labels.
    - name: bale of sleet
      aliases: [bale]
      description: Unclaimed, and no wonder.
    - name: thunderstorm
      aliases: [storm, cage]
      description: Only a young one. It rumbles hopefully when you come near.
    - name: moss
      aliases: [floor]
      description: It is heading for the door at about an inch an hour.
  exits:
    east: bay_nine
    west: {to: hall, door_id: steel_door}

- id: bay_nine
  name: Bay Nine
  description:
    - sequence: [You undo a button., ""]
    - >-
      The floor is ankle deep in primroses, and the beams have come into leaf. The store is west,
      and a track of rollers runs south to the loading dock.
    - when: [{not: {at: {item: crate, room: bay_nine}}}]
      text: A square of flattened grass shows where the crate was.
  items: [crate]
  scenery:
    - name: primroses
      aliases: [primrose, flowers, beams, leaves, grass]
      description: You look at them for rather longer than you meant to.
    - name: track of rollers
      aliases: [track, roller]
      description: Well greased. One person could push a crate along them to the dock.
  exits:
    south: dock
    west: bonded_store

- id: dock
  name: Loading Dock
  description: >-
    A platform open to the wind. From its edge a ramp of sheer ice drops past the garden to the
    valley road, at an angle you would rather not have seen. Bay Nine is north.
  items: [sledge]
  scenery:
    - name: ramp
      aliases: [ice, road, platform, edge]
      description: Seven miles to Nether Sallow. You make it about four minutes.
  exits:
    north: bay_nine
    south: &not_on_foot
      fail_text: Not on foot. You could RIDE the sledge, once there is a reason to.
    down: *not_on_foot
