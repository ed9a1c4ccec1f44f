- {id: clock, effects: [{counter: {name: hour, add: 1}}], repeat: true}
- id: midnight
  when: [{counter: {name: hour, at_least: 24, at_most: 24}}]
  effects: [{counter: {name: hour, set: 0}}]
  repeat: true
