# The garden and the tarn, east of the forecourt.

- id: garden
  name: Garden
  description: >-
    Rows of labels mark where things would be. A trodden path sets out east towards a summerhouse,
    gets within a yard of it, and turns back. The forecourt is west, and the ground falls southeast
    to the tarn.
  items: [plant_labels, trodden_path, summerhouse_outside]
  exits:
    east: summerhouse
    southeast: shore
    west: forecourt

- id: summerhouse
  name: Summerhouse
  description: >-
    The coldest place you have ever been, and the prettiest. Frost has drawn ferns on every pane. A
    trunk stands packed and strapped beside a wicker chair. The garden is west.
  items: [winter, frost_ferns, trunk, wicker_chair, knitting]
  exits:
    west: garden

- id: shore
  name: Shore
  description:
    - >-
      The tarn lies in front of you like a dropped plate, with an islet far out in the middle. A
      signboard stands among the reeds. The garden is northwest.
    - when: [{flag: route_seen}]
      text: Now that you know where to look, a line of footprints leads east over the ice.
  items: [signboard, reeds, tarn_view]
  exits:
    northwest: garden
    east:
      to: tarn
      hidden: true
      requires: [{flag: route_seen}]
      response: You put your feet exactly where the Comptroller put his.
  actions:
    - verbs: [east, cross, cross ice, cross tarn, skate]
      requires: [{not: {flag: route_seen}}]
      response: >-
        Some of that ice would bear a horse and some would not bear a grudge, and from here it all
        looks alike. You would need to see it from high above.

- id: tarn
  name: Tarn
  description: >-
    Black ice, with a surprised pike in it. The footprints come from the shore to the west and bend
    northeast to the islet. Just here they go round twice in a figure of eight.
  items: [pike, footprints]
  exits:
    northeast: islet
    west: shore

- id: islet
  name: Islet
  description: >-
    One rock, one larch and a bench for two, with the snow brushed off one half. The footprints lead
    back southwest.
  items: [larch, islet_bench, ice_block]
  exits:
    southwest: tarn
