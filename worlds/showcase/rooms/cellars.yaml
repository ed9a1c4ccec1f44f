# Everything below the stair is dark. The lit torch cannot be put down, so nobody is ever
# stranded here, or shut out.

- id: cellar_stair
  name: Cellar Stair
  description: >-
    Steps go down into a darkness that looks as if it has been confiscated from somewhere larger.
    There is an empty lamp hook. The hall is east.
  items: [lamp_hook, cellar_steps]
  exits:
    east: {to: hall, door_id: iron_door}
    down: cellar

- id: cellar
  name: Cellar
  dark: true
  description: >-
    Your torch pushes the dark back as far as the pillars, where it waits. Stencilled arrows point
    west to COAL, east to DEAD LETTERS and south to SPIRITS. The stair goes up.
  items: [pillars, arrows]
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
  items: [coal, crowbar, coal_dust]
  exits:
    east: cellar

- id: dead_letters
  name: Dead Letter Office
  dark: true
  description: >-
    You take off your cap. Sacks of the undeliverable lie along the walls, and at the far end stands
    a safe with a dial, and a memorandum pasted above it. The cellar is west.
  items: [safe, memorandum, sacks]
  exits:
    west: cellar
  actions:
    # `dial 1881` names no thing, so it is the room that answers.
    - verbs: &dial [dial, enter, type, try, say]
      words: [1881]
      requires: [{locked: safe}]
      effects: [{unlock: safe}, {open: safe}, {set: safe_cracked}]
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
    - when: [{flag: wall_open}]
      text: Part of the south wall is standing aside.
  items: [barrels, south_wall]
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
  items: [sea_chest, hammock, ice_curtain]
  exits:
    north: vault
