# The ground floor of the customs house.

- id: waiting_room
  name: Waiting Room
  description: >-
    Benches, polished by despair. Under a calendar stands a ticket machine, with a lever to pull.
    The hall is north, the kitchen west and the post room east; the front door is south.
  items: [ticket_machine, next_ticket]
  scenery:
    - name: calendar
      description: February, with extra paper pasted on at the bottom. It reaches the floor.
    - name: benches
      aliases: [bench]
      description: Designed by someone who had had sitting described to him.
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
      else: The stove roars, the pans drip, and the whole room has let its shoulders down.
    - The pantry is west, the stable south and the waiting room east.
  items: [bruna, stove]
  scenery:
    - name: pans
      aliases: [pan, icicles, icicle]
      description: Copper, in nine sizes, all of them empty.
  exits:
    east: waiting_room
    south: stable
    west: pantry

- id: pantry
  name: Pantry
  description: >-
    The shelves have been bare so long that the mice have left a note. A stoneware crock stands on
    the floor. The kitchen is east.
  items: [crock]
  scenery:
    - name: shelves
      aliases: [shelf]
      description: Rings, where jars were.
    - name: note
      aliases: [mice]
      description: It is very small, and gives a forwarding address.
  exits:
    east: kitchen

- id: post_room
  name: Post Room
  description:
    - sequence: [You feel at home at once., ""]
    - >-
      There are pigeonholes, a sorting table, and a franking machine crouched under the mouth of a
      chute. The waiting room is west.
  items: [sorting_table]
  scenery:
    - name: pigeonholes
      aliases: [pigeonhole, holes]
      description: >-
        One for each of the staff, and one marked WINTER, which has been dusted daily and never
        used.
    - name: franking machine
      aliases: [franker, chute, mouth]
      description: It stamps whatever comes down from the archive, without fear or favour.
  exits:
    west: waiting_room
    up:
      fail_text: The chute, like most of the service, works in one direction.

- id: hall
  name: Hall of Three Doors
  description:
    - >-
      A stone hall built to make you feel that you have something in your socks. There is a wooden
      door to the north, an iron door to the west and a steel door to the east. A staircase climbs
      past a portrait, and the waiting room is south.
    - when: [{not: {visited: bonded_store}}]
      text: A daisy has come up between the flagstones by the steel door.
  scenery:
    - name: portrait
      aliases: [painting, picture]
      description: The Founder of the Service, weighing a rainbow and finding it over.
    - name: daisy
      aliases: [flower, flagstones]
      description: >-
        It is leaning towards the steel door as if that were the sun. You had forgotten they have
        pink on the back.
    - name: staircase
      aliases: [stairs]
      description: It goes up, with a certain amount of pomp.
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
    - The indicator on the wall says NOW SERVING {serving}.
  items: [pounce, desk_bell]
  scenery:
    - name: mahogany counter
      aliases: [ledger, gap]
      description: Worn into shallow bays by generations of elbows.
    - name: indicator
      description: It goes up by one whenever somebody rings the bell.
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
      else: A striped barrier lies across the way.
  scenery:
    - name: painted line
      aliases: [road]
      description: The snow comes exactly up to it.
    - name: cow
      aliases: [buttercups, abroad]
      description: She looks at you as people do who live somewhere nice.
  exits:
    south: long_counter
    north:
      fail_text: Your round ends at the line. You put one hand over it for a moment, to warm.
