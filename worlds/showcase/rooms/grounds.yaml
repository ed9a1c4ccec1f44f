# The garden and the tarn, east of the forecourt.

- id: garden
  name: Garden
  description: >-
    Rows of labels mark where things would be. A trodden path sets out east towards a summerhouse,
    gets within a yard of it, and turns back. The forecourt is west, and the ground falls southeast
    to the tarn.
  scenery:
    - name: plant labels
      aliases: [label, rows]
      description: CROCUS, they say, and DAFFODIL, and further along, in a shakier hand, ANYTHING.
    - name: trodden path
      aliases: [footprints]
      description: >-
        One pair of large boots, a great many times. The turning place is worn quite deep.
    - name: summerhouse
      description: Eight sides, all glass, and it is where the cold is coming from.
  exits:
    east: summerhouse
    southeast: shore
    west: forecourt

- id: summerhouse
  name: Summerhouse
  description: >-
    The coldest place you have ever been, and the prettiest. Frost has drawn ferns on every pane. A
    trunk stands packed and strapped beside a wicker chair. The garden is west.
  items: [winter, knitting]
  scenery:
    - name: frost
      aliases: [ferns, fern, pane, panes, glass, window]
      description: >-
        On the pane that faces the office, the ferns have been rubbed away in one small circle.
    - name: trunk
      aliases: [luggage, skates, straps]
      description: >-
        Plastered with labels: Lapland, Tibet, Patagonia. Two pairs of skates are tied to the
        handle, one of them a man's.
    - name: wicker chair
      description: It has been turned to face the one lit window of the customs house.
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
  scenery:
    - name: signboard
      aliases: [sign, board]
      description: DANGER. ICE OF VARYING SINCERITY.
    - name: reeds
      aliases: [reed]
      description: Each is cased in glass, and they chime when you breathe.
    - name: tarn
      aliases: [ice, lake, islet, island, footprints]
      description: >-
        From this low down it is all one glare. The tower would give you a better view of the way
        across.
  exits:
    northwest: garden
    east:
      - to: tarn
        requires: [{flag: route_seen}]
        response: You put your feet exactly where the Comptroller put his.
      - fail_text: &thin_ice >-
          Some of that ice would bear a horse and some would not bear a grudge, and from here it all
          looks alike. You would need to see it from high above.
  actions:
    - verbs: [cross, cross ice, cross tarn, skate]
      requires: [{not: {flag: route_seen}}]
      response: *thin_ice

- id: tarn
  name: Tarn
  description: >-
    Black ice, with a surprised pike in it. The footprints come from the shore to the west and bend
    northeast to the islet. Just here they go round twice in a figure of eight.
  scenery:
    - name: pike
      aliases: [fish, ice]
      description: It was about to say something to a perch.
  exits:
    northeast: islet
    west: shore

- id: islet
  name: Islet
  description: >-
    One rock, one larch and a bench for two, with the snow brushed off one half. The footprints lead
    back southwest.
  items: [ice_block]
  scenery:
    - name: larch
      aliases: [tree, rock]
      description: >-
        Bare. Somebody once began to carve a heart on it, lost his nerve, and made it into a zero.
    - name: bench
      aliases: [snow]
      description: The brushed half is on the left. On the right the snow has been patted smooth.
  exits:
    southwest: tarn
