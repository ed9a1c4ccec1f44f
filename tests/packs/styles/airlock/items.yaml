- id: breaker
  portable: false
  actions:
    - verbs: [route]
      requires: [{flag: fused}]
      effects: [{counter: {name: power, set: 0}}]
      response: Done.
      fail_text: No.
      words: [lab]
    - verbs: [route]
      requires: [{flag: fused}]
      effects: [{counter: {name: power, set: 1}}]
      response: Done.
      fail_text: No.
      words: [tram]
    - verbs: [route]
      requires: [{flag: fused}]
      effects: [{counter: {name: power, set: 2}}]
      response: Done.
      fail_text: No.
      words: [radio]
- {id: fridge, portable: false, container: {items: [fuse, sugar], openable: true}}
- {id: fuse}
- {id: sugar}
- {id: locker, portable: false, container: {items: [card], key: tag, locked: true}}
- {id: card}
- {id: tag}
- {id: bees, portable: false}
- {id: wax}
- id: suit
  actions:
    - verbs: [wear]
      requires: [{has: suit}, {flag: patched}]
      effects: [{set: worn}]
      response: Done.
      fail_text: No.
- {id: resin}
- {id: printer, portable: false}
- {id: horn}
- {id: wrench}
- {id: mount, portable: false}
- id: radio
  portable: false
  actions:
    - verbs: [push]
      requires: [{flag: aimed}, {counter: {name: power, at_least: 2, at_most: 2}}]
      effects: [{set: called}]
      response: Done.
      fail_text: No.
- {id: mug}
- {id: book}
