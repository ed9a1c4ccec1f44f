- id: library_door
  description: A panelled door.
  locked: true
  key: library_key
  actions:
    - {verbs: [unbar], requires: [{has: scroll}], effects: [{remove: scroll}, {open: library_door}], response: It flies open.}
- id: gate
  name: gate
  description: An iron gate.
  locked: true
  key: gate_key
  actions:
    - {verbs: [unbar], requires: [{has: scroll}], effects: [{remove: scroll}, {open: gate}], response: It flies open.}
- id: slab
  name: slab
  description: A granite slab.
  locked: true
  actions:
    - {verbs: [unbar], requires: [{has: scroll}], effects: [{remove: scroll}, {open: slab}], response: It grinds aside.}
