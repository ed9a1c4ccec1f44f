- {id: inn, name: inn, description: A place., exits: {east: square, up: attic, down: cellar}}
- {id: square, name: square, description: A place., exits: {west: inn, north: church, south: market, east: lane}}
- {id: church, name: church, description: A place., exits: {south: square, up: belfry, east: graves}}
- {id: belfry, name: belfry, description: A place., exits: {down: church}, items: [bell]}
- {id: market, name: market, description: A place., exits: {north: square, east: forge, west: bakery}, items: [beans]}
- {id: forge, name: forge, description: A place., exits: {west: market}, items: [jug]}
- {id: bakery, name: bakery, description: A place., exits: {east: market}, items: [baker]}
- {id: lane, name: lane, description: A place., exits: {west: square, east: west_bank, north: farm}}
- id: west_bank
  name: west bank
  description: A place.
  exits:
    west: lane
    east:
      to: east_bank
      requires:
        - not:
            any:
              - {all: [{has: fox}, {has: goose}]}
              - {all: [{has: goose}, {has: beans}]}
              - {all: [{has: fox}, {has: beans}]}
      fail_text: One at a time.
- {id: farm, name: farm, description: A place., exits: {south: lane, north: barn}, items: [goose]}
- {id: barn, name: barn, description: A place., exits: {south: farm}, items: [fox]}
- id: east_bank
  name: east bank
  description: A place.
  exits:
    east: meadow
    west:
      to: west_bank
      requires:
        - not:
            any:
              - {all: [{has: fox}, {has: goose}]}
              - {all: [{has: goose}, {has: beans}]}
              - {all: [{has: fox}, {has: beans}]}
      fail_text: One at a time.
- id: meadow
  name: meadow
  description: A place.
  exits: {west: east_bank, north: fairground, south: spring, east: wood}
- {id: fairground, name: fairground, description: A place., exits: {south: meadow, east: tent}}
- {id: tent, name: tent, description: A place., exits: {west: fairground}, items: [scales]}
- {id: spring, name: spring, description: A place., exits: {north: meadow}}
- id: wood
  name: wood
  description: A place.
  exits: {west: meadow, east: {to: hut, requires: [{flag: fed}], fail_text: He glares.}}
  items: [hermit]
- {id: hut, name: hut, description: A place., exits: {west: wood}, items: [pail]}
- {id: attic, name: attic, description: A place., exits: {down: inn}, items: [lantern]}
- {id: cellar, name: cellar, description: A place., exits: {up: inn}, dark: true, items: [spade]}
- id: graves
  name: graves
  description: A place.
  exits:
    west: church
    down:
      to: crypt
      requires: [{not: {counter: {name: hour, at_least: 6, at_most: 17}}}, {flag: dug}]
      fail_text: Not now.
  items: [mound]
- {id: crypt, name: crypt, description: A place., exits: {up: graves}, dark: true, items: [medal]}
