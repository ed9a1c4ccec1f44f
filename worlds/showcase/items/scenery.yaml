# Scenery that needs an id, because it is in several rooms or an effect takes it away. The rest is
# written in its room.

- id: customs_house
  aliases: [pass, tower, cliff, cliffs]
  rooms: [milestone, forecourt]
  description:
    - when: [{in: milestone}]
      text: Grey, square and exactly as wide as the pass. The bridge leads to it, north.
      else: >-
        It has two rows of windows, and frowns with both. One upstairs is lit green. On the tower
        something brass catches the light.

- id: waterfall
  name: frozen waterfall
  aliases: [ice, pipes, wall, curtain]
  rooms: [gorge, cave]
  description:
    - when: [{in: gorge}]
      text: >-
        Yards thick. With your nose against it you can make out a cave behind, and something shaped
        like a chest. The way in must be from under the customs house.
      else: Through it you can see the gorge, wobbling.

- id: footprints
  aliases: [prints, figure, eight]
  rooms: [tarn, islet]
  description: He came out here at night, on a shameful errand, and could not help doing one figure.

- id: photograph
  name: framed photograph
  aliases: [photo, picture, frame]
  scenery: true
  description: >-
    A young officer lies flat on the ice, and a tall lady is helping him up. Neither seems in any
    hurry. On the mount is written, "The year the tarn froze to the bottom."

- id: knitting
  aliases: [needles, snow, wool]
  scenery: true
  description: >-
    It comes off the needles white, goes out under the door, and covers everything for thirty miles.
