# The Corporation's village on the hill, and the old road down from it.

- id: kitchenette
  name: Kitchenette
  description: >-
    Everything in it is new, and he cannot work any of it. The table is laid for a birthday tea. On
    the shelf over the cooker are the tea caddy and the last jar of your mother's bottling. His
    bedroom is west, and the door stands open to the east.
  items: [note, caddy, jar]
  scenery:
    - name: table
      aliases: [tea, birthday tea, plates, plate, places]
      description: >-
        He has done it nicely, with the good plates. There are two of you, and your mother is five
        years dead, so you could understand three. He has laid four.
    - name: shelf
      description: A yard of hardboard. The dresser would not go through the door.
    - name: cooker
      aliases: [stove, oven, gas]
      description: You turn it off at the main each morning, since the day he laid a fire in it.
    - name: door
      description: He has never shut a door behind him that did not have stock on the other side.
  exits: {east: crescent, west: bedroom, out: crescent}

- id: bedroom
  name: Dad's Room
  description: >-
    The bed is made. His boots are gone from under it, and the spade is gone from behind the
    wardrobe, where he thinks you do not know he keeps it. A photograph faces the pillow. The
    kitchenette is east.
  items: [torch, letter]
  scenery:
    - name: bed
      aliases: [pillow]
      description: He sleeps on the left, and leaves room.
    - name: wardrobe
      aliases: [suit]
      description: One empty hanger. He has gone in his funeral suit.
    - name: photograph
      aliases: [photo, picture, mother, mum, ellen]
      description: >-
        Your mother at Sleddon Show, in the blue coat that she wore for thirty years. When it was
        past mending she gave it to the scarecrow.
    - name: boots
      description: Gone. His slippers are side by side where they stood.
  exits: {east: kitchenette}

- id: crescent
  name: Corporation Crescent
  description:
    - >-
      Twenty-four bungalows and a street lamp. Yours is west. Mrs Ibbotson's shop shows a light to
      the south, the cemetery is north, and the road runs east to the waterworks.
    - cycle: [A curtain moves at Number Nine., "", Rain drums on the telephone box., ""]
  scenery:
    - name: bungalows
      aliases: [bungalow, houses, curtain, curtains, number nine]
      description: They were given out alphabetically. People who shared a wall for fifty years now wave.
    - name: street lamp
      aliases: [light]
      description: Sleddon asked for one in 1924.
    - name: telephone box
      aliases: [phone, telephone, phone box, kiosk]
      description: >-
        The police would come at once, and be kind, and write it down. That would be the third time.
    - name: shop
      description: An army hut, with the old signboard sawn short to fit.
    - name: road
      aliases: [waterworks, works, cemetery]
      description: The best road in the district. It joins the cemetery to the waterworks.
  actions:
    - verbs: [phone, telephone, call police, phone police, ring police, dial]
      response: They would find him, and they would keep him. You will do it yourself.
  exits: {north: cemetery, east: gate, south: shop, west: kitchenette}

- id: shop
  name: Ibbotson's Stores
  description: >-
    The old mahogany counter has been set up in an army hut, with the old brass scales on it. Most
    of the stock is still in tea chests. You can BUY what is out, and you have {shillings}/- to do
    it with. The Crescent is north.
  items: [ibbotson_in_shop, oilskin, battery, tobacco, humbugs]
  scenery:
    - name: counter
      adjectives: [mahogany]
      description: There is a pale place on the front, at the height of a child's knees.
    - name: scales
      adjectives: [brass]
      description: Every baby in Sleddon was weighed on them, you included, between the sugar and the lard.
    - name: tea chests
      aliases: [chest, stock, hut]
      description: She has been here since Easter. To unpack would be to agree.
  exits: {north: crescent, out: crescent}

- id: cemetery
  name: New Cemetery
  description: >-
    The dead of Sleddon lie in straight rows, each with a numbered peg. Your mother's grave is the
    last, with a yard of spare turf between it and the wall, where the gravedigger leaves his
    shovel. A stile leads north to the old road, and the Crescent is south.
  items: [grave]
  scenery:
    - name: pegs
      aliases: [peg, rows, graves, dead, numbers]
      description: One to 211. The headstones are to follow.
    - name: wall
      aliases: [stile]
      description: There is fresh mud on the step of the stile.
    - name: shovel
      description: Corporation property, and chained to the wall with just enough slack to use.
    - name: old road
      aliases: [road]
      description: It is how the dead always came and went, though never before in this direction.
  exits:
    north: old_road
    south:
      to: crescent
      requires: [{not: {flag: escaped}}]
      fail_text: Dad has stopped by your mother, and taken off his cap. It has to be finished here.

- id: old_road
  name: Old Road
  description:
    - >-
      A green track between walls, going down north into the valley. The cemetery is south. A white
      post stands in the verge, a long way above any water.
    - when: [{flag: escaped}]
      text: Far below, a searchlight is going through the village house by house.
      else: There are bootprints in the mud.
  scenery:
    - name: white post
      aliases: [marker, verge]
      description: >-
        T.W.L., for Top Water Level. The posts go right round the valley. Everything that you did
        before last Easter, you did below them.
    - name: bootprints
      aliases: [prints, footprints, mud, tracks, track]
      description: Nailed boots, with a spade used as a stick. He was not wandering. They go dead straight.
    - name: walls
      aliases: [wall]
      description: He built the left-hand one. It is the one that is standing.
    - name: valley
      aliases: [village, searchlight, water]
      description: You used to be able to count nineteen lit windows from here.
  exits: {north: gill_foot, south: cemetery, down: gill_foot, up: cemetery}

- id: gill_foot
  name: Gill Foot
  description:
    - >-
      The road goes into the water and does not come out. To the east, the hump of the packhorse
      bridge stands by itself in the flood. The way back up is south.
    - when: [{flag: escaped}]
      text: A few bubbles mark the end of your voyage.
      else: >-
        His bootprints go in too. At teatime he could have crossed dry. Far over, about where Garth
        Fold would be, there is one small light.
  scenery:
    - name: packhorse bridge
      aliases: [hump, arch]
      description: Both ends are under. The top of the arch still shows, like an eye nearly shut.
    - name: bootprints
      aliases: [prints, footprints, road]
      description: You can see three more under the water.
    - name: bubbles
      aliases: [wreck]
      description:
        - {when: [{flag: escaped}], text: She will be found when there is a drought., else: Only the rain's.}
    - name: light
      aliases: [garth fold, farm, fold, candle]
      description:
        - {when: [{flag: escaped}], text: The candle has gone out., else: A candle in your own kitchen window. He got there.}
  on_enter:
    response:
      - when: [{not: {flag: escaped}}]
        text: You will need a boat, and the only one in the valley is at the waterworks.
  points: 5
  exits:
    south: old_road
    up: old_road
    east: {fail_text: "It is over your head within ten yards, and you cannot swim."}
    north: {fail_text: "There is only water that way now."}
