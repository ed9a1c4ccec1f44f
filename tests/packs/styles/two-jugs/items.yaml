- {id: lantern, light: true, switchable: true}
- {id: spade}
- {id: medal}
- id: mound
  portable: false
  actions: [{verbs: [dig], requires: [{has: spade}], effects: [{set: dug}], response: Done., fail_text: No.}]
- id: bell
  portable: false
  actions:
    - verbs: [ring]
      requires: [counter: {name: hour, at_least: 6, at_most: 17}]
      effects: [counter: {name: coins, add: 1}]
      response: Done.
      fail_text: No.
- id: baker
  portable: false
  actions:
    - verbs: [pay]
      requires: [counter: {name: hour, at_least: 6, at_most: 17}, counter: {name: coins, at_least: 2, at_most: 9}]
      effects: [counter: {name: coins, add: -2}, {give: pie}]
      response: Done.
      fail_text: No.
- {id: pie, actions: [{verbs: [eat], effects: [{remove: pie}], response: Done.}]}
- {id: fox}
- {id: goose}
- {id: beans}
- {id: jug, actions: [{verbs: [empty], effects: [counter: {name: small, set: 0}], response: Done.}]}
- id: pail
  actions:
    - verbs: [fill]
      requires: [{in: spring}]
      effects: [counter: {name: big, set: 5}]
      response: Done.
      fail_text: No.
    - <<: &pour {verbs: [pour], response: Done.}
      requires: [counter: {name: small, at_least: 0, at_most: 0}, counter: {name: big, at_least: 1, at_most: 1}, &both {all: [has: jug, has: pail]}]
      effects: [counter: {name: small, set: 1}, counter: {name: big, set: 0}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 0, at_most: 0}, counter: {name: big, at_least: 2, at_most: 2}, *both]
      effects: [counter: {name: small, set: 2}, counter: {name: big, set: 0}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 0, at_most: 0}, counter: {name: big, at_least: 3, at_most: 3}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 0}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 0, at_most: 0}, counter: {name: big, at_least: 4, at_most: 4}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 1}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 0, at_most: 0}, counter: {name: big, at_least: 5, at_most: 5}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 2}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 1, at_most: 1}, counter: {name: big, at_least: 1, at_most: 1}, *both]
      effects: [counter: {name: small, set: 2}, counter: {name: big, set: 0}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 1, at_most: 1}, counter: {name: big, at_least: 2, at_most: 2}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 0}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 1, at_most: 1}, counter: {name: big, at_least: 3, at_most: 3}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 1}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 1, at_most: 1}, counter: {name: big, at_least: 4, at_most: 4}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 2}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 1, at_most: 1}, counter: {name: big, at_least: 5, at_most: 5}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 3}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 2, at_most: 2}, counter: {name: big, at_least: 1, at_most: 1}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 0}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 2, at_most: 2}, counter: {name: big, at_least: 2, at_most: 2}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 1}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 2, at_most: 2}, counter: {name: big, at_least: 3, at_most: 3}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 2}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 2, at_most: 2}, counter: {name: big, at_least: 4, at_most: 4}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 3}]
    - <<: *pour
      requires: [counter: {name: small, at_least: 2, at_most: 2}, counter: {name: big, at_least: 5, at_most: 5}, *both]
      effects: [counter: {name: small, set: 3}, counter: {name: big, set: 4}]
- id: hermit
  portable: false
  actions:
    - verbs: [give]
      requires: [{has: pie}]
      effects: [{remove: pie}, {set: fed}]
      response: Done.
      fail_text: No.
      with: [pie]
- {id: scales, portable: false}
- {id: rosette}
