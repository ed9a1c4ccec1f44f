- id: hut
  name: Miners' Hut
  description: A shaft opens to the east.
  items: [lamp, pick]
  exits: {east: adit}
- id: adit
  name: Adit
  description: The last of the daylight.
  exits: {west: hut, down: shaft}
- id: shaft
  name: Foot of the Shaft
  description: Ladders go up, and rails go north.
  dark: true
  exits: {up: adit, north: junction}
- id: junction
  name: Junction
  description: The rails part here.
  dark: true
  exits: {south: shaft, west: store, east: sump, north: fall}
- id: store
  name: Store
  description: Shelves, mostly bare.
  dark: true
  items: [can]
  exits: {east: junction}
- id: sump
  name: Sump
  description: Black water.
  dark: true
  items: [cage_key]
  exits: {west: junction}
- id: fall
  name: Roof Fall
  description: Rubble fills the way north.
  dark: true
  items: [rubble]
  exits:
    south: junction
    north: {to: gallery, requires: [{flag: cleared}], fail_text: The rubble is in the way.}
- id: gallery
  name: Gallery
  description: An iron cage bars the way east.
  dark: true
  exits:
    south: fall
    east: {to: strongroom, door_id: cage}
    down: seam
- id: seam
  name: Seam
  description: Something glitters in the face.
  dark: true
  items: [opal]
  exits: {up: gallery}
- id: strongroom
  name: Strongroom
  description: The wages were kept here.
  dark: true
  items: [cashbox]
  exits:
    west: {to: gallery, door_id: cage}
