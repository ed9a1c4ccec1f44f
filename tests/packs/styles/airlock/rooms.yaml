- {id: cryo, name: cryo, description: A place., exits: {east: hub}}
- id: hub
  name: hub
  description: A place.
  exits:
    west: cryo
    north: mess
    south: lockers
    east: {to: lift, requires: [{counter: {name: deck, at_least: 0, at_most: 0}}], fail_text: No car.}
- {id: mess, name: mess, description: A place., exits: {south: hub, east: galley}, items: [mug]}
- {id: galley, name: galley, description: A place., exits: {west: mess}, items: [fridge]}
- {id: lockers, name: lockers, description: A place., exits: {north: hub}, items: [locker]}
- id: deck1
  name: deck1
  description: A place.
  exits:
    north: lab
    south: switchroom
    in: {to: lift, requires: [{counter: {name: deck, at_least: 1, at_most: 1}}], fail_text: No car.}
- {id: lab, name: lab, description: A place., exits: {south: deck1, east: store}, items: [printer]}
- {id: switchroom, name: switchroom, description: A place., exits: {north: deck1}, items: [breaker]}
- {id: store, name: store, description: A place., exits: {west: lab}, items: [resin]}
- id: deck2
  name: deck2
  description: A place.
  exits:
    north: platform_a
    south: quarters
    up: {to: lift, requires: [{counter: {name: deck, at_least: 2, at_most: 2}}], fail_text: No car.}
- id: platform_a
  name: platform a
  description: A place.
  exits:
    south: deck2
    in: {to: car, requires: [{counter: {name: tram, at_least: 0, at_most: 1}}], fail_text: No tram.}
- id: platform_b
  name: platform b
  description: A place.
  exits:
    north: farm
    south: suit_room
    west: {to: car, requires: [{counter: {name: tram, at_least: 3, at_most: 4}}], fail_text: No tram.}
- {id: farm, name: farm, description: A place., exits: {south: platform_b, east: hives}}
- {id: hives, name: hives, description: A place., exits: {west: farm}, items: [bees]}
- id: suit_room
  name: suit room
  description: A place.
  exits: {north: platform_b, east: {to: airlock, door_id: inner}}
  items: [suit]
- {id: hull, name: hull, description: A place., exits: {east: spar, up: panels, west: {to: airlock, door_id: outer}}}
- {id: spar, name: spar, description: A place., exits: {west: hull, east: dish}}
- {id: dish, name: dish, description: A place., exits: {west: spar}, items: [mount]}
- {id: panels, name: panels, description: A place., exits: {down: hull}, items: [wrench]}
- id: quarters
  name: quarters
  description: A place.
  exits: {north: deck2, east: {to: bridge, door_id: hatch}}
  items: [tag, book]
- id: lift
  name: lift
  description: A place.
  exits:
    west: {to: hub, requires: [{counter: {name: deck, at_least: 0, at_most: 0}}], hidden: true}
    out: {to: deck1, requires: [{counter: {name: deck, at_least: 1, at_most: 1}}], hidden: true}
    down: {to: deck2, requires: [{counter: {name: deck, at_least: 2, at_most: 2}}], hidden: true}
  actions:
    - {verbs: [press], effects: [{counter: {name: deck, set: 0}}], response: Done., words: [red]}
    - {verbs: [press], effects: [{counter: {name: deck, set: 1}}], response: Done., words: [green]}
    - {verbs: [press], effects: [{counter: {name: deck, set: 2}}], response: Done., words: [blue]}
- {id: bridge, name: bridge, description: A place., exits: {west: {to: quarters, door_id: hatch}}, items: [radio]}
- id: car
  name: car
  description: A place.
  exits:
    out: {to: platform_a, requires: [{counter: {name: tram, at_least: 0, at_most: 1}}], fail_text: Moving.}
    east: {to: platform_b, requires: [{counter: {name: tram, at_least: 3, at_most: 4}}], fail_text: Moving.}
- id: airlock
  name: airlock
  description: A place.
  exits: {west: {to: suit_room, door_id: inner}, east: {to: hull, door_id: outer}}
