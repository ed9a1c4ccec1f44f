- id: study
  name: Study
  description: Your master is out.
  items: [scroll, desk]
  exits: {down: hall}
- id: hall
  name: Hall
  description: A gate leads to the garden, and a door to the library.
  exits:
    up: study
    east: {to: library, door_id: library_door}
    west: kitchen
    south: {to: garden, door_id: gate}
- id: kitchen
  name: Kitchen
  description: The cook's apron hangs on a hook.
  items: [apron]
  exits: {east: hall}
- id: library
  name: Library
  description: One book is thicker than its pages.
  items: [book]
  exits:
    west: {to: hall, door_id: library_door}
- id: garden
  name: Garden
  description: Yews lead to a tomb.
  exits:
    north: {to: hall, door_id: gate}
    south: yews
- id: yews
  name: Among the Yews
  description: A slab seals the tomb.
  exits:
    north: garden
    down: {to: tomb, door_id: slab}
- id: tomb
  name: Tomb
  description: The first master's staff lies on his chest.
  items: [staff]
  exits:
    up: {to: yews, door_id: slab}
