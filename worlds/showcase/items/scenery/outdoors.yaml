# Things that are only there to be looked at.

- id: last_milestone
  name: milestone
  aliases: [stone]
  scenery: true
  description: NETHER SALLOW 7. ABROAD ¼.

- id: far_village
  name: village
  aliases: [valley, nether sallow]
  scenery: true
  description: Forty roofs, and smoke from nine of them. They are taking it in turns.

- id: road_snow
  name: snow
  aliases: [road]
  scenery: true
  description: You have seen it.

- id: far_house
  name: customs house
  aliases: [pass, bridge]
  scenery: true
  description: Grey, square and exactly as wide as the pass. The bridge leads to it, north.

- id: bridge_notice
  name: notice
  aliases: [sign, parapet]
  scenery: true
  description: >-
    ALL SEASONS MUST BE DECLARED. NO SEASON MAY ENTER UNTIL SIGNED FOR, NOR ANY LEAVE UNTIL
    RELIEVED. BY ORDER, THE COMPTROLLER.

- id: river
  name: frozen river
  aliases: [gorge, ice]
  scenery: true
  description: It still has the ripples in.

- id: arch
  name: stone arch
  aliases: [steps]
  scenery: true
  description: Good work, by somebody who wanted very much to be on the other side.

- id: waterfall
  name: frozen waterfall
  aliases: [ice, pipes, wall]
  scenery: true
  description: >-
    Yards thick. With your nose against it you can make out a cave behind, and something shaped like
    a chest. The way in must be from under the customs house.

- id: scratches
  name: scratched words
  aliases: [writing, arch, bridge]
  scenery: true
  description: >-
    "What every honest traveller says, and every other kind. Tell it to the wall." It is signed with
    a B and a drawing of a mule.

- id: house_front
  name: customs house
  aliases: [tower, cliff, cliffs]
  scenery: true
  description: >-
    It has two rows of windows, and frowns with both. One upstairs is lit green. On the tower
    something brass catches the light.

- id: house_steps
  name: steps
  aliases: [step, stone]
  scenery: true
  description: Wet and gritty. Somebody puts salt on them, and the ice simply gives up.

- id: box_outside
  name: sentry box
  scenery: true
  description: Striped, and empty of sentry. You could go IN.

- id: chalk_marks
  name: chalk marks
  aliases: [chalk]
  scenery: true
  description: Days, in bundles of five. After the sixtieth comes a drawing of a palm tree.

- id: stalls
  name: stalls
  aliases: [stall, doorway]
  scenery: true
  description: All six are empty. The mule prefers to be in the way.

- id: rafters
  aliases: [rafter, nests, nest]
  scenery: true
  description: Last year's swallows' nests, swept and aired and waiting.

- id: pew
  aliases: [stair]
  scenery: true
  description: >-
    The kneeler has two dents in it, and a third where somebody has been resting his forehead.

- id: placard
  aliases: [sign, notice]
  scenery: true
  description: >-
    DO NOT RING WHILE THERE IS SNOW ON THE MOUNTAIN. Underneath is a list of former sextons.

- id: overhang
  name: snow
  aliases: [mountain, louvres]
  scenery: true
  description: All of February is up there, holding on by its fingertips.

- id: plant_labels
  name: labels
  aliases: [label, rows]
  scenery: true
  description: CROCUS, they say, and DAFFODIL, and further along, in a shakier hand, ANYTHING.

- id: trodden_path
  name: path
  aliases: [footprints]
  scenery: true
  description: One pair of large boots, a great many times. The turning place is worn quite deep.

- id: summerhouse_outside
  name: summerhouse
  scenery: true
  description: Eight sides, all glass, and it is where the cold is coming from.

- id: frost_ferns
  name: frost
  aliases: [ferns, fern, pane, panes, glass, window]
  scenery: true
  description: >-
    On the pane that faces the office, the ferns have been rubbed away in one small circle.

- id: trunk
  aliases: [luggage, skates, straps]
  scenery: true
  description: >-
    Plastered with labels: Lapland, Tibet, Patagonia. Two pairs of skates are tied to the handle,
    one of them a man's.

- id: wicker_chair
  scenery: true
  description: It has been turned to face the one lit window of the customs house.

- id: knitting
  aliases: [needles, snow, wool]
  scenery: true
  description: >-
    It comes off the needles white, goes out under the door, and covers everything for thirty miles.

- id: signboard
  aliases: [sign, board]
  scenery: true
  description: DANGER. ICE OF VARYING SINCERITY.

- id: reeds
  aliases: [reed]
  scenery: true
  description: Each is cased in glass, and they chime when you breathe.

- id: tarn_view
  name: tarn
  aliases: [ice, lake, islet, island, footprints]
  scenery: true
  description: >-
    From this low down it is all one glare. The tower would give you a better view of the way
    across.

- id: pike
  aliases: [fish, ice]
  scenery: true
  description: It was about to say something to a perch.

- id: footprints
  aliases: [prints, figure, eight]
  scenery: true
  description: He came out here at night, on a shameful errand, and could not help doing one figure.

- id: larch
  aliases: [tree, rock]
  scenery: true
  description: >-
    Bare. Somebody once began to carve a heart on it, lost his nerve, and made it into a zero.

- id: islet_bench
  name: bench
  aliases: [snow]
  scenery: true
  description: The brushed half is on the left. On the right the snow has been patted smooth.
