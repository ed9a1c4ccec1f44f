- id: landing
  name: Landing
  description:
    - >-
      A strip of carpet, worn through by pacing. The Comptroller's office is west and the archive
      southeast. Stairs go down, and a ladder goes up to a trapdoor.
    - when: [{not: {flag: blinds_up}}]
      text: Beside the archive hangs a cord marked DAYLIGHT.
  items: [cord]
  scenery:
    - name: carpet
      aliases: [strip]
      description: The worn part runs from the office to the head of the stairs, and hesitates.
    - name: ladder
      aliases: [stairs]
      description: It leads up to the trapdoor of the tower.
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
  items: [comptroller, desk_lamp, photograph]
  scenery:
    - name: desk
      description: >-
        The in-tray is empty and so is the out-tray. There is a third tray, marked NOT YET.
    - name: window
      aliases: [summerhouse]
      description: You can see the summerhouse, and a grey hat inside it.
    - name: wastepaper basket
      aliases: [wastepaper, paper, papers, drafts, bin]
      description: >-
        Drafts. "Madam, It has come to my attention." "Dear Madam, With reference to your eyes."
        There are hundreds.
  exits:
    east: landing

- id: archive
  name: Archive
  dark_when: [{not: {flag: blinds_up}}]
  description: >-
    Every season that ever crossed the pass is filed here, in boxes, under a skylight. The Register
    of Winters lies open on a lectern. The landing is northwest, and a parcel chute, just your
    width, goes down.
  scenery:
    - name: the Register of Winters
      aliases: [register, book, lectern]
      description: >-
        It falls open at a much-thumbed page. "1879: mild, apologetic. 1880: wolves. 1881: tarn
        frozen to the bottom; new junior officer fell over. 1882: brandy froze. 1883: snow in the
        shape of small keys, not explained."
    - name: boxes
      aliases: [box, files, seasons]
      description: >-
        You lift one lid, and get a breath of an autumn from before you were born. You put it back.
    - name: parcel chute
      description: Polished tin. It goes DOWN to the post room, and it is NOT FOR STAFF.
    - name: skylight
      aliases: [blind]
      description: Its blind is worked by a cord on the landing.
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
  items: [telescope, signal_lamp]
  scenery:
    - name: view
      aliases: [world, valley, tarn, rail, platform, village]
      description: >-
        White, white, white, and to the north a line of green as sharp as a hem. The telescope would
        show you more.
  exits:
    down: {to: landing, door_id: trapdoor}
