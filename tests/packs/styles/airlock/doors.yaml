- {id: hatch, description: A door., key: card, locked: true}
- id: inner
  description: A door.
  actions:
    - {verbs: [open], requires: [{not: {open: outer}}], effects: [{open: inner}], response: Done., fail_text: No.}
- id: outer
  description: A door.
  actions:
    - verbs: [open]
      requires: [{not: {open: inner}}, {flag: worn}]
      effects: [{open: outer}]
      response: Done.
      fail_text: No.
