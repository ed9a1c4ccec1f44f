- id: lodge
  name: Hunting Lodge
  description: Six empty plinths wait for your finds.
  items: [lantern]
  exits: {north: lawn, down: wine_cellar}
- id: lawn
  name: Lawn
  description: Paths run everywhere.
  exits: {south: lodge, north: folly, east: boathouse, west: orchard}
- id: orchard
  name: Orchard
  description: One tree is worth climbing.
  items: [spade]
  exits: {east: lawn, up: treetop, north: barrow}
- id: treetop
  name: Treetop
  description: A magpie has been busy here.
  items: [ring, chapel_key]
  exits: {down: orchard}
- id: barrow
  name: Barrow
  description: The turf is loose.
  exits:
    south: orchard
    down: {to: tomb, hidden: true, requires: [{flag: dug}]}
  actions:
    - {verbs: [dig], requires: [{has: spade}], effects: [{set: dug}], response: You uncover steps., fail_text: Not by hand.}
- id: tomb
  name: Tomb
  description: A chieftain sleeps here.
  dark: true
  items: [torc]
  exits: {up: barrow, east: passage}
- id: passage
  name: Low Passage
  description: It slopes down to a drop.
  dark: true
  exits:
    west: tomb
    down: {to: wine_cellar, one_way: true}
- id: wine_cellar
  name: Wine Cellar
  description: There is a hole in the vault, too high to reach.
  dark: true
  items: [goblet]
  exits: {up: lodge}
- id: folly
  name: Folly
  description: A chapel door stands in a false ruin.
  exits:
    south: lawn
    in: {to: chapel, door_id: chapel_door}
- id: chapel
  name: Chapel
  description: Dust and quiet.
  items: [reliquary]
  exits:
    out: {to: folly, door_id: chapel_door}
- id: boathouse
  name: Boathouse
  description: A boat knocks against the stage.
  items: [oars]
  exits:
    west: lawn
    east: {to: island, requires: [{has: oars}], fail_text: You need oars.}
- id: island
  name: Island
  description: Swans watch you.
  items: [crown, flute]
  exits:
    west: {to: boathouse, requires: [{has: oars}], fail_text: You need oars.}
