- id: burning
  repeat: true
  when: [{switched_on: lamp}]
  effects: [{counter: {name: oil, add: -1}}]
- id: guttering
  repeat: true
  when: [{switched_on: lamp}, {counter: {name: oil, at_most: 0}}]
  effects: [{switch_off: lamp}]
  response: The lamp gutters and goes out.
