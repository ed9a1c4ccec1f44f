- id: landing
  name: Landing
  description:
    - >-
      A strip of carpet, worn through by pacing. The Comptroller's office is west and the archive
      southeast. Stairs go down, and a ladder goes up to a trapdoor.
    - when: [{not: {flag: blinds_up}}]
      text: Beside the archive hangs a cord marked DAYLIGHT.
  items: [carpet, cord, tower_ladder]
  exits:
    southeast: archive
    west: office
    up:
      to: tower
      door_id: trapdoor
      requires: [{not: {locked: trapdoor}}]
      fail_text: The trapdoor is padlocked, though the hasp looks rusty enough to lever off.
    down: hall

- id: office
  name: Comptroller's Office
  description:
    - >-
      The desk has been turned round to face the window, and the window faces the summerhouse. There
      is a green lamp, and a wastepaper basket filled to the brim.
    - when: [{here: photograph}]
      text: A framed photograph stands where the work should be.
    - The landing is east.
  items: [comptroller, office_desk, office_window, desk_lamp, photograph, wastepaper]
  exits:
    east: landing

- id: archive
  name: Archive
  dark_when: [{not: {flag: blinds_up}}]
  description: >-
    Every season that ever crossed the pass is filed here, in boxes, under a skylight. The Register
    of Winters lies open on a lectern. The landing is northwest, and a parcel chute, just your
    width, goes down.
  items: [register, archive_boxes, parcel_chute, skylight]
  exits:
    northwest: landing
    down:
      to: post_room
      one_way: true
      effects: [{set: franked}]
      response: >-
        You have always wondered. It is dark, quick and wonderful, and at the bottom a machine
        stamps SECOND CLASS on your forehead.

- id: tower
  name: Tower
  description: >-
    A railed platform, with the whole white world laid out round it. A telescope on a swivel has
    frozen pointing at the tarn, and a signal lamp faces the valley. The trapdoor leads down.
  items: [telescope, signal_lamp, tower_view]
  exits:
    down: {to: landing, door_id: trapdoor}
