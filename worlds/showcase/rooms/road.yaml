# The road up from the valley, and the buildings on its west side.

- id: milestone
  name: Last Milestone
  description: >-
    The road has been climbing since breakfast and here it stops to get its breath. A milestone
    pokes out of the snow. Far down behind you lies the village; north, across a bridge, the customs
    house sits in the pass like a cork.
  scenery:
    - name: last milestone
      aliases: [stone]
      description: NETHER SALLOW 7. ABROAD ¼.
    - name: village
      aliases: [valley, nether sallow]
      description: Forty roofs, and smoke from nine of them. They are taking it in turns.
    - name: snow
      aliases: [road]
      description: You have seen it.
    - name: bridge
      description: It leads north, to the customs house.
  exits:
    north: bridge
    south: &not_home
      fail_text: >-
        You have never yet gone home with the round unfinished, and they would all be at their
        windows.
    down: *not_home

- id: bridge
  name: Bridge
  description: >-
    One stone arch, over a river that stopped in the middle of a sentence. A notice is bolted to the
    parapet, and steps go down beside it into the gorge. The road runs north and south.
  scenery:
    - name: notice
      aliases: [sign, parapet]
      description: >-
        ALL SEASONS MUST BE DECLARED. NO SEASON MAY ENTER UNTIL SIGNED FOR, NOR ANY LEAVE UNTIL
        RELIEVED. BY ORDER, THE COMPTROLLER.
    - name: frozen river
      aliases: [gorge, ice]
      description: It still has the ripples in.
    - name: stone arch
      aliases: [steps]
      description: Good work, by somebody who wanted very much to be on the other side.
  exits:
    north: forecourt
    south: milestone
    down:
      to: gorge
      type: open
      response: You take the steps sitting down, as the inspector is not here to see.

- id: gorge
  name: Gorge
  description: >-
    Blue shadow, and a silence with the shape of a noise in it. The waterfall hangs down the west
    wall like a set of organ pipes. Someone has scratched a few words under the arch of the bridge.
    The steps lead back up.
  scenery:
    - name: scratched words
      aliases: [scratches, writing, arch, bridge]
      description: >-
        "What every honest traveller says, and every other kind. Tell it to the wall." It is signed
        with a B and a drawing of a mule.
  exits:
    up: bridge

- id: forecourt
  name: Forecourt
  description: >-
    The customs house fills the pass from cliff to cliff, with a tower on top and a green door to
    the north. Its steps are the only bare stone for miles. A stable lies west, a chapel southwest
    and a garden east; the bridge is south. You could just get in to the sentry box.
  items: [box_outside]
  scenery:
    - name: steps
      aliases: [step, stone]
      description: Wet and gritty. Somebody puts salt on them, and the ice simply gives up.
  exits:
    north: {to: waiting_room, type: door, door_id: front_door}
    east: garden
    south: bridge
    southwest: chapel
    west: stable
    in: sentry_box

- id: sentry_box
  name: Sentry Box
  description: >-
    It is like wearing a wardrobe. The sentry has gone, leaving a shelf and a row of chalk marks.
    The only way is out.
  items: [sentry_shelf]
  scenery:
    - name: chalk marks
      aliases: [chalk]
      description: Days, in bundles of five. After the sixtieth comes a drawing of a palm tree.
  exits:
    out: forecourt

- id: stable
  name: Stable
  description: >-
    Six stalls, and a smell that is almost warmth. An iron bracket is fixed by the doorway, and a
    ladder goes up to the loft. The forecourt is east, and a passage leads north to the kitchen.
  items: [mule, trapped_key, bracket, loft_ladder]
  scenery:
    - name: stalls
      aliases: [stall, doorway]
      description: All six are empty. The mule prefers to be in the way.
  exits:
    north: kitchen
    east: forecourt
    up: hayloft

- id: hayloft
  name: Hayloft
  description:
    - What is left of the hay has been raked into one heap under the rafters. The way out is down.
    - when: [{not: {flag: apple_found}}]
      text: There is a faint, sweet smell of October.
  items: [hay]
  scenery:
    - name: rafters
      aliases: [rafter, nests, nest]
      description: Last year's swallows' nests, swept and aired and waiting.
  exits:
    down: stable

- id: chapel
  name: Chapel
  description: >-
    A chapel for four, dedicated to Saint Odo of the Long Wait, whose statue stands in a niche above
    the only pew. A stair winds up to the belfry. The forecourt is northeast.
  items: [saint]
  scenery:
    - name: pew
      aliases: [stair]
      description: >-
        The kneeler has two dents in it, and a third where somebody has been resting his forehead.
  exits:
    northeast: forecourt
    up: belfry

- id: belfry
  name: Belfry
  description: >-
    The bell takes up most of the room, and a placard takes up the rest. Through the louvres you can
    see the snow on the mountain, leaning out over the pass like a reader over a shoulder. The stair
    goes down.
  items: [great_bell, rope]
  scenery:
    - name: placard
      aliases: [sign, notice]
      description: >-
        DO NOT RING WHILE THERE IS SNOW ON THE MOUNTAIN. Underneath is a list of former sextons.
    - name: snow
      aliases: [overhang, mountain, louvres]
      description: All of February is up there, holding on by its fingertips.
  exits:
    down: chapel
