- id: lamp
  light: true
  switchable: true
  actions:
    - verbs: [switch on, use]
      requires: [{counter: {name: oil, at_most: 0}}]
      response: The wick is dry.
- id: can
  name: oil can
- id: pick
- id: cage_key
- {id: rubble, portable: false}
- id: opal
- id: cashbox
