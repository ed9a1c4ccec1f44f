# Everything below the stair is dark. The lit torch cannot be put down, so nobody is ever
# stranded here, or shut out.

- id: cellar_stair
  name: Cellar Stair
  description: >-
    Steps go down into a darkness that looks as if it has been confiscated from somewhere larger.
    There is an empty lamp hook. The hall is east.
  scenery:
    - name: lamp hook
      description: A label says LAMP WITHDRAWN FOR ECONOMY. BRING YOUR OWN.
    - name: steps
      aliases: [darkness, dark, stair, stairs]
      description: You can see four of them, and have faith in a fifth.
  exits:
    east: {to: hall, door_id: iron_door}
    down: cellar

- id: cellar
  name: Cellar
  dark: true
  description: >-
    Your torch pushes the dark back as far as the pillars, where it waits. Stencilled arrows point
    west to COAL, east to DEAD LETTERS and south to SPIRITS. The stair goes up.
  scenery:
    - name: pillars
      aliases: [pillar, dark]
      description: >-
        They hold up the customs house, and look as though they have asked to be transferred.
    - name: stencilled arrows
      aliases: [arrow]
      description: >-
        COAL west, DEAD LETTERS east, SPIRITS south. Under the last someone has chalked "and the
        rest".
  exits:
    east: dead_letters
    south: vault
    west: coal_hole
    up: cellar_stair

- id: coal_hole
  name: Coal Hole
  dark: true
  description: >-
    A room meant for twenty tons, swept to the corners. Nothing is left on the walls but dust. The
    cellar is east.
  items: [coal, crowbar]
  scenery:
    - name: coal dust
      aliases: [walls, wall]
      description: It has been inventoried.
  exits:
    east: cellar

- id: dead_letters
  name: Dead Letter Office
  dark: true
  description:
    - sequence: [You take off your cap., ""]
    - >-
      Sacks of the undeliverable lie along the walls, and at the far end stands a safe with a dial,
      and a memorandum pasted above it. The cellar is west.
  items: [safe]
  scenery:
    - name: memorandum
      aliases: [memo, note]
      description: >-
        "The Comptroller has had the combination changed to a year that he says he is unable to
        forget. I have not been told which. The years are all in the archive, if anyone cares to try
        them. Pounce."
    - name: sacks
      aliases: [sack]
      description: >-
        "The Man With the Dog." "Mother." "Occupier, Atlantis." You could have found most of them,
        given a bicycle.
  exits:
    west: cellar
  actions:
    # This comes first because `enter`, below, hears these too.
    - verbs: [sit, sit down, lie, lie down]
      response: Not until the round is done.
    # `dial 1881` names no thing, so it is the room that answers.
    - verbs: &dial [dial, enter, type, try, say]
      words: [1881]
      requires: [{locked: safe}]
      effects: [{open: safe}]
      response: >-
        The dial goes there almost by itself. The safe swings open, and in the whole of it there is
        one letter.
    - verbs: *dial
      requires: [{locked: safe}]
      response: The safe does not remember that year at all.

- id: vault
  name: Vault
  dark: true
  description:
    - Barrels of seized brandy are stacked to the roof. The cellar is north.
    - when: [{not: {flag: wall_open}}]
      text: The south wall has been left clear, and has an air of listening.
      else: Part of the south wall is standing aside.
  scenery:
    - name: barrels
      aliases: [barrel, brandy, spirits]
      description: >-
        Every seal is perfect, and every barrel is empty. Somebody has been getting in from the
        other side.
    - name: south wall
      description: >-
        There is a crack in it the shape of a door, and a small hole the shape of an ear. It is
        waiting for you to SAY something.
  exits:
    north: cellar
    south:
      to: cave
      hidden: true
      requires: [{flag: wall_open}]
  actions:
    - &password
      verbs: [say, whisper, shout, speak, answer]
      words: [nothing to declare, i have nothing to declare]
      requires: [{not: {flag: wall_open}}]
      effects: [{set: wall_open}]
      response: >-
        "Nothing to declare," you say. The wall, which was built by people who admired a good liar,
        swings open on a passage to the south.
      fail_text: The wall heard you the first time.
    - <<: *password
      verbs: [nothing]
      words: [to declare]

- id: cave
  name: Smugglers' Cave
  dark: true
  description: >-
    The passage comes out behind the waterfall, and your torch sets the whole frozen curtain
    glittering. There is a hammock, and a sea chest a long way from any sea. The vault is north.
  items: [sea_chest]
  scenery:
    - name: hammock
      description: Frozen in the shape of Bruna.
  exits:
    north: vault
