- id: kitchen
  name: Kitchen
  description: The oven is hot, and the table is bare.
  exits: {south: yard, up: attic}
- id: attic
  name: Attic
  description: Boxes of things that may come in useful.
  items: [rope, tin]
  exits: {down: kitchen}
- id: yard
  name: Yard
  description: A well, a barn, and a lane.
  items: [crowbar]
  exits:
    north: kitchen
    east: {to: barn, door_id: barn_door}
    south: lane
    down: {to: well, requires: [{flag: rope_tied}], fail_text: It is a long way down.}
  actions:
    - verbs: [tie]
      requires: [{has: rope}]
      effects: [{remove: rope}, {set: rope_tied}]
      response: You tie the rope to the windlass.
- id: well
  name: Well
  description: It is cool enough here to keep butter.
  items: [butter, barn_key]
  exits: {up: yard}
- id: barn
  name: Barn
  description: Hens have the run of it.
  items: [eggs]
  exits:
    west: {to: yard, door_id: barn_door}
- id: lane
  name: Lane
  description: Hives to the west, and the mill to the south.
  exits:
    north: yard
    west: hives
    south: {to: mill, requires: [{flag: boards_off}], fail_text: The mill is boarded up.}
  actions:
    - {verbs: [pry], requires: [{has: crowbar}], effects: [{set: boards_off}], response: The boards come away.}
- id: hives
  name: Hives
  description: The bees are out.
  items: [honey]
  exits: {east: lane}
- id: mill
  name: Mill
  description: One sack is left.
  items: [flour]
  exits: {north: lane}
