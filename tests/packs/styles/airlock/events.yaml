- id: tram_runs
  when: [{counter: {name: power, at_least: 1, at_most: 1}}]
  effects: [{counter: {name: tram, add: 1}}]
  repeat: true
- id: tram_wraps
  when: [{counter: {name: tram, at_least: 5, at_most: 5}}]
  effects: [{counter: {name: tram, set: 0}}]
  repeat: true
- {id: doff, when: [{flag: worn}, {not: {has: suit}}], effects: [{clear: worn}], repeat: true}
- id: breathe
  when: [{any: [{in: hull}, {in: spar}, {in: dish}, {in: panels}]}]
  effects: [{counter: {name: air, add: -1}}]
  repeat: true
- id: refill
  when: [{not: {any: [{in: hull}, {in: spar}, {in: dish}, {in: panels}]}}]
  effects: [{counter: {name: air, set: 12}}]
  repeat: true
