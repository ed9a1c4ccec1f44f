- {id: choke, outcome: lose, when: [{counter: {name: air, at_least: 0, at_most: 0}}], text: The end.}
- id: vacuum
  outcome: lose
  when: [{any: [{in: hull}, {in: spar}, {in: dish}, {in: panels}]}, {not: {flag: worn}}]
  text: The end.
- {id: saved, outcome: win, when: [{flag: called}, {in: cryo}], text: The end.}
