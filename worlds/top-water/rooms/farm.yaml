# Garth Fold, the last dry ground in the valley.

- id: fold
  name: Garth Fold
  description:
    - >-
      The farmyard slopes into the lake, and the boat can lie on the cobbles. The house is north,
      with a candle in the window. The garden is east, the orchard west and the lane south.
    - sequence:
        - The water has reached the trough.
        - The water is past the trough.
        - The trough has gone.
        - The water is feeling its way along the doorstep.
  scenery:
    - name: house
      aliases: [farmhouse, window, candle, doorstep, home]
      description: The only roof left in Sleddon. The men were to come back for it when he was not looking.
    - name: trough
      description: One stone, hollowed out. It has had water in it since 1700, and never round it.
    - name: cobbles
      aliases: [yard, farmyard]
      description: Somebody has just swept them.
    - name: garden
      aliases: [orchard, lane]
      description: You could find your way there blindfold, and very nearly must.
  points: 5
  exits:
    north:
      to: houseplace
      door_id: house_door
      requires: [{not: {wearing: oilskin}}]
      fail_text: >-
        A shoulder meets the door from the other side. "Corporation!" says your father's voice. "I
        can see your yellow coat. You can get off my land." Your knees go weak with relief.
    east: garden
    west: orchard
    south:
      to: lane
      requires: [{inside: boat}]
      fail_text: The lane is for boats now.

- id: houseplace
  name: Farm Kitchen
  description: >-
    Bare flags, a cold range, and clean shapes on the wall where the furniture stood. A candle burns
    in the window that looks on the garden. The stairs go up, and the yard is south.
  items: [dad, spade]
  scenery:
    - name: range
      aliases: [fire, fireplace]
      description: It was not let out once between 1880 and last Easter.
    - name: shapes
      aliases: [wall, furniture, nail]
      description: Dresser, clock, settle. By the range is a small one, under a nail, that was there before you can remember. Your mother kept her salt in a jam jar.
    - name: candle
      description: An inch left.
    - name: window
      aliases: [garden]
      description: Out in the garden somebody is standing very still, in a blue coat.
    - name: flags
      aliases: [floor, flagstones]
      description: The cracks between them have begun to shine.
    - name: stairs
      description: The third one creaks.
  exits:
    south: {to: fold, door_id: house_door}
    up: loft

- id: loft
  name: Loft
  description: >-
    The men have had the ceiling down for the laths, and opened a corner of the rafters that you
    never knew was there. A cradle has been pushed to the back of it. The stairs go down.
  items: [cradle]
  scenery:
    - name: rafters
      aliases: [ceiling, laths, corner, roof]
      description: It was boarded up very neatly. You know his nailing.
    - name: stairs
      description: Candlelight comes up them.
  exits: {down: houseplace}

- id: garden
  name: Garden
  description: >-
    The rhubarb has come up for nobody, and the beans have pulled their poles over. The scarecrow
    stands with its back to the kitchen window. The yard is west.
  items: [scarecrow, blue_coat]
  scenery:
    - name: rhubarb
      description: You would not bet on the reservoir.
    - name: beans
      aliases: [poles]
      description: He sowed them the week that you left, and would not be told.
    - name: window
      description: From in there, by one candle, it would be an easy mistake.
  exits: {west: fold}

- id: orchard
  name: Orchard
  description:
    - >-
      The Corporation felled everything, so that it should not foul the water. You know the three
      stumps by where they stand: the apple by the gate, the damson in the middle, and the pear
      against the top wall. The yard is east.
    - when: [{flag: dug}, {not: {flag: chosen}}]
      text: There is a hole among the roots of the pear.
  items: [apple, damson, pear]
  scenery:
    - name: wall
      aliases: [gate]
      description: Over the top wall you can see the church tower.
    - name: hole
      aliases: [roots, ground, earth, slate]
      description:
        - {when: [{flag: dug}], text: "Two feet deep, and lined with slate. He made a good job of it.", else: Nobody has dug here for a long time.}
    - name: stumps
      aliases: [trees]
      description: Apple, damson and pear, all sawn off at the knee. You could look at each.
  actions:
    - verbs: [dig]
      free: true
      response: Under which stump? (DIG APPLE, DIG DAMSON or DIG PEAR.)
  exits:
    east:
      to: fold
      requires: [{any: [{not: {flag: dug}}, {flag: chosen}]}]
      fail_text: You cannot leave it open like that. Dad is waiting for an answer.
