# The ground floor of the customs house.

- id: waiting_room
  name: Waiting Room
  description: >-
    Benches, polished by despair. Under a calendar stands a ticket machine, with a lever to pull.
    The hall is north, the kitchen west and the post room east; the front door is south.
  items: [ticket_machine, next_ticket, calendar, benches]
  exits:
    north: hall
    east: post_room
    south: {to: forecourt, door_id: front_door}
    west: kitchen

- id: kitchen
  name: Kitchen
  description:
    - when: [{not: {flag: stove_lit}}]
      text: >-
        Icicles hang from the pans. The stove is the size of a bishop's tomb and about as lively.
    - when: [{flag: stove_lit}]
      text: The stove roars, the pans drip, and the whole room has let its shoulders down.
    - The pantry is west, the stable south and the waiting room east.
  items: [bruna, stove, pans]
  exits:
    east: waiting_room
    south: stable
    west: pantry

- id: pantry
  name: Pantry
  description: >-
    The shelves have been bare so long that the mice have left a note. A stoneware crock stands on
    the floor. The kitchen is east.
  items: [crock, pantry_shelves, mouse_note]
  exits:
    east: kitchen

- id: post_room
  name: Post Room
  description: >-
    You feel at home at once. There are pigeonholes, a sorting table, and a franking machine
    crouched under the mouth of a chute. The waiting room is west.
  items: [sorting_table, pigeonholes, franker]
  exits:
    west: waiting_room
  actions:
    - verbs: [up]
      response: The chute, like most of the service, works in one direction.

- id: hall
  name: Hall of Three Doors
  description:
    - >-
      A stone hall built to make you feel that you have something in your socks. There is a wooden
      door to the north, an iron door to the west and a steel door to the east. A staircase climbs
      past a portrait, and the waiting room is south.
    - when: [{not: {visited: bonded_store}}]
      text: A daisy has come up between the flagstones by the steel door.
  items: [portrait, daisy, staircase]
  exits:
    north: {to: long_counter, door_id: wooden_door}
    east: {to: bonded_store, door_id: steel_door}
    south: waiting_room
    west: {to: cellar_stair, door_id: iron_door}
    up: landing

- id: long_counter
  name: Enquiry Office
  description:
    - >-
      Forty feet of mahogany counter, with a little brass bell on it. A gap at the end leads north
      to the frontier, and the hall is south.
    - when: [{counter: {name: queue, at_least: 3}}]
      text: The indicator on the wall says NOW SERVING 1.
    - when: [{counter: {name: queue, at_least: 2, at_most: 2}}]
      text: The indicator on the wall says NOW SERVING 2.
    - when: [{counter: {name: queue, at_least: 1, at_most: 1}}]
      text: The indicator on the wall says NOW SERVING 3.
    - when: [{counter: {name: queue, at_most: 0}}]
      text: The indicator on the wall says NOW SERVING 4.
  items: [pounce, desk_bell, mahogany_counter, indicator]
  exits:
    north:
      to: frontier
      requires: [{flag: served}]
      fail_text: >-
        "Nobody passes the counter," the clerk tells his ledger, "until they have been served."
    south: {to: hall, door_id: wooden_door}

- id: frontier
  name: Frontier
  description:
    - >-
      A painted line crosses the road, and on the far side of it, abroad, it is the end of May. You
      can see a cow lying down in buttercups. The customs house is south.
    - when: [{open: barrier}]
      text: A striped barrier points at the sky.
    - when: [{not: {open: barrier}}]
      text: A striped barrier lies across the way.
  items: [painted_line, cow]
  exits:
    south: long_counter
  actions:
    - verbs: [north]
      response: Your round ends at the line. You put one hand over it for a moment, to warm.
