# The town bank

- id: print_shop
  name: Print Shop
  description: The press has been sealed with the Governor's wax. Your garret is above, and the lane is east.
  exits: {east: ink_lane, up: garret}

- id: garret
  name: Garret
  description: You can stand upright in the middle.
  items: [mattress]
  exits: {down: print_shop}

- id: ink_lane
  name: Ink Lane
  description: The gutter runs black. The tavern is north, the market east and the shop west.
  exits: {north: tavern, east: market, west: print_shop}

- id: tavern
  name: The Three Eels
  description: Everyone is talking treason, quietly.
  items: [landlady]
  exits: {south: ink_lane}

- id: market
  name: Market Place
  description: Empty stalls. The green is north, the chandler's south, the quay east and the lane west.
  exits: {north: green, east: fish_quay, south: chandlery, west: ink_lane}

- id: chandlery
  name: Chandlery
  description: "A slate says what you can BUY: rope 2d, lantern 2d, gin 1d, toffee 1d."
  items: [chandler]
  exits: {north: market}
  actions:
    - verbs: [buy]
      words: [rope]
      requires: [{not: {flag: rope_sold}}, {counter: {name: pence, at_least: 2}}]
      effects: [{set: rope_sold}, {counter: {name: pence, add: -2}}, {give: rope}]
      response: '"For a washing line," you say. He sells you sixty feet.'
      fail_text: &no_sale '"One to a customer," he says, "and cash."'
    - verbs: [buy]
      words: [lantern]
      requires: [{not: {flag: lantern_sold}}, {counter: {name: pence, at_least: 2}}]
      effects: [{set: lantern_sold}, {counter: {name: pence, add: -2}}, {give: lantern}]
      response: He lights it for you at no extra charge.
      fail_text: *no_sale
    - verbs: [buy]
      words: [gin]
      requires: [{not: {flag: gin_sold}}, {counter: {name: pence, at_least: 1}}]
      effects: [{set: gin_sold}, {counter: {name: pence, add: -1}}, {give: gin}]
      response: It comes from the same shelf as the varnish.
      fail_text: *no_sale
    - verbs: [buy]
      words: [toffee]
      requires: [{not: {flag: toffee_sold}}, {counter: {name: pence, at_least: 1}}]
      effects: [{set: toffee_sold}, {counter: {name: pence, add: -1}}, {give: toffee}]
      response: He breaks it with a mallet.
      fail_text: *no_sale

- id: green
  name: Chapel Green
  description: A goat is eating a proclamation. The lock-up is east, and the market south.
  exits: {east: lock_up, south: market}

- id: lock_up
  name: Lock-up
  description: One desk and one cell. The fine for loitering is threepence, which anyone may PAY.
  items: [constable, nan]
  exits: {west: green}
  actions:
    - verbs: [pay]
      requires: [{not: {flag: nan_free}}, {counter: {name: pence, at_least: 3}}]
      effects: [{set: nan_free}, {counter: {name: pence, add: -3}}]
      response: Nan opens the cell herself, to save him getting up. "My picks are in the net loft," she murmurs.
      fail_text: '"Threepence a prisoner," says the constable, "while stocks last."'

- id: fish_quay
  name: Fish Quay
  description: There is always WORK here, gutting herring. The net loft is above, the ferry east and the market west.
  items: [herring]
  exits:
    east: town_stage
    west: market
    up: {to: net_loft, door_id: loft_door}
  actions:
    - verbs: [work]
      effects: [{counter: {name: pence, add: 4}}]
      response: You gut a barrel of herring, and are paid fourpence at arm's length.

- id: net_loft
  name: Net Loft
  description: Brown nets hang in rows.
  items: [picks]
  exits:
    down: {to: fish_quay, door_id: loft_door}

- id: town_stage
  name: Town Stage
  description: The ferry goes east for a penny. The quay is west.
  exits:
    east:
      to: castle_stage
      <<: &ferry
        requires: [{counter: {name: pence, at_least: 1}}]
        effects: [{counter: {name: pence, add: -1}}]
        response: The ferryman bites your penny, and rows.
        fail_text: The ferryman does not give credit.
    west: fish_quay

# The castle bank

- id: castle_stage
  name: Castle Stage
  description: The ferry goes west for a penny. The street climbs east, and the strand runs south.
  exits:
    east: high_street
    south: strand
    west: {to: town_stage, <<: *ferry}

- id: strand
  name: Strand
  description: Mud and mussel shells. The ferry is north, a boatyard east and the water stairs south.
  exits: {north: castle_stage, east: boatyard, south: water_stairs}

- id: boatyard
  name: Boatyard
  description:
    - The ribs of a barge stand over you.
    - when: [{not: {flag: dog_fed}}]
      text: The yard dog is lying on a pair of oars.
  items: [dog]
  exits: {west: strand}

- id: water_stairs
  name: Water Stairs
  description: A skiff tugs at its ring, ready to LAUNCH. The strand is north, and the castle rocks are east.
  items: [skiff]
  exits: {north: strand, east: rocks}

- id: rocks
  name: Under the Wall
  description: The castle goes straight up from the weed. The water stairs are west.
  exits:
    west: water_stairs
    up:
      to: battlements
      requires: [{flag: rope_tied}]
      fail_text: There is nothing to climb.

- id: high_street
  name: High Street
  description: Tall shuttered houses. There is an inn north, a garden south, the castle east and the ferry west.
  exits: {north: inn_yard, east: castle_gate, south: garden, west: castle_stage}

- id: inn_yard
  name: Inn Yard
  description: There is WORK here for anyone who can hold a horse.
  exits: {south: high_street}
  actions:
    - verbs: [work]
      effects: [{counter: {name: pence, add: 1}}]
      response: It stands on your foot. Its owner gives you a penny.

- id: garden
  name: Physic Garden
  description: Every bed has a label, and some have a skull.
  items: [valerian]
  exits: {north: high_street}

- id: castle_gate
  name: Castle Gate
  description: The great gate is barred. The only way in is north, through the lodge.
  exits: {north: lodge, west: high_street}

- id: lodge
  name: Porter's Lodge
  description: A stove, a stool and an arch to the north. Beyond it, boots go round and round the cloister.
  items: [porter]
  exits:
    north:
      to: south_walk
      requires: [{flag: porter_asleep}]
      fail_text: '"Not while I''m awake," says the porter.'
    south: castle_gate

# The castle

- id: south_walk
  name: South Walk
  description: The cloister bends away northeast and northwest. The lodge is south.
  exits: {northeast: east_walk, south: lodge, northwest: west_walk}

- id: east_walk
  name: East Walk
  description: Dead governors line the wall. The cloister goes on northwest and southwest.
  exits: {southwest: south_walk, northwest: north_walk}

- id: north_walk
  name: North Walk
  description: The tower stair opens to the north. The cloister goes on southeast and southwest.
  exits: {north: tower_stair, southeast: east_walk, southwest: west_walk}

- id: west_walk
  name: West Walk
  description: A smell of mutton comes from the west. The cloister goes on northeast and southeast.
  exits: {northeast: north_walk, southeast: south_walk, west: kitchen}

- id: kitchen
  name: Castle Kitchen
  description: The fire is banked for the night. Steps lead down to the undercroft.
  exits: {east: west_walk, down: undercroft}

- id: undercroft
  name: Undercroft
  description: Most of what is stored here has the town's mark on it.
  dark: true
  items: [lard]
  exits: {up: kitchen}

- id: tower_stair
  name: Tower Stair
  description: The anteroom is east and the cloister south. The stair ends overhead at a hatch with a rusty bolt.
  items: [bolt]
  exits:
    east: anteroom
    south:
      to: north_walk
      requires: [{not: {flag: alarm}}]
      fail_text: The cloister is full of pikes.
    up:
      to: battlements
      requires: [{flag: bolt_drawn}]
      fail_text: The bolt is rusted fast.

- id: battlements
  name: Battlements
  description: A flagpole stands at the edge, sixty feet above the rocks. The hatch leads back in.
  items: [flagpole]
  exits:
    down:
      to: rocks
      requires: [{flag: rope_tied}]
      fail_text: Not without a rope.
    in: tower_stair

- id: anteroom
  name: Anteroom
  description: Hard chairs for petitioners. An iron door leads east, and the stair is west.
  exits:
    east: {to: muniment_room, door_id: iron_door}
    west: tower_stair

- id: muniment_room
  name: Muniment Room
  description: Deeds to the ceiling. A thin wire runs from the lectern into the wall.
  items: [charter]
  exits:
    west: {to: anteroom, door_id: iron_door}
