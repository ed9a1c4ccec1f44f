# What can be carried

- id: pasty
  description: Your lunch. It is mostly crust.
  actions:
    - &hands_full
      verbs: [take]
      requires: [{counter: {name: load, at_least: 4}}]
      response: You cannot carry any more.
    - verbs: [eat]
      effects: [{remove: pasty}]
      response: You eat it all, and feel that you are being watched from the reeds.

- id: oilskin
  description: Too small to wear, but it would keep something dry.
  actions: [*hands_full]

- id: knife
  name: bread knife
  description: Worn thin, and very sharp.
  actions: [*hands_full]

- id: torch
  name: rubber torch
  description: It is waterproof, and has no batteries.
  actions: [*hands_full]

- id: batteries
  description: Two fat cells, hardly leaking at all.
  actions: [*hands_full]

- id: lamp
  name: working torch
  description: It gives a yellow beam, in water or out.
  light: true
  switchable: true
  actions: [*hands_full]

- id: wheel
  name: iron wheel
  description: It has a square hole in the middle.
  actions: [*hands_full]

- id: rope
  description: Ten yards, and sound.
  actions: [*hands_full]

- id: crowbar
  description: Property of the Water Board.
  actions: [*hands_full]

- id: brass_key
  description: The label has gone, but the bow is shaped like a cross.
  actions: [*hands_full]

- id: register
  name: parish register
  description: Three centuries of baptisms, in ink that would run at a breath.
  actions: [*hands_full]

- id: parcel
  description: The register, in four layers of oilskin.
  actions: [*hands_full]

- id: chalice
  description: Black as a boot, but silver underneath.
  actions: [*hands_full]

- id: bell
  description: It is small for a bell, and takes both hands.
  actions:
    - verbs: [take]
      requires: [{counter: {name: load, at_least: 3}}]
      response: You would need both hands free.
    - verbs: [ring]
      response: The note goes a long way over the water.

# What stays where it is

- id: crate
  description: It is stencilled FRAGILE, and full of straw.
  portable: false
  container: {}

- id: dresser
  description: It has one drawer.
  portable: false
  container: {items: [knife], openable: true}

- id: wireless
  description: The back comes open.
  portable: false
  container: {items: [batteries], openable: true}

- id: spindle
  description: A plate says SCOUR VALVE.
  scenery: true

- id: swan
  description: She looks hungry, and able to break your arm.
  portable: false
  actions:
    - verbs: [give]
      with: [pasty]
      effects: [{remove: pasty}, {set: swan_fed}, {drop: brass_key}]
      response: She takes it off to drown it. A brass key slides out of the nest.

- id: lashing
  name: leather lashing
  aliases: [bell]
  description: If it were cut, the bell would go through the hatch, and then through the floor.
  scenery: true

- id: grating
  description: Its pins have nearly rusted through.
  scenery: true

- id: niche
  description: Somebody hid the plate here in a hurry.
  portable: false
  container: {items: [chalice]}
