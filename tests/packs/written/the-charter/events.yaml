# The sentry

- {id: pace, repeat: true, effects: [{counter: {name: beat, add: 1}}]}

- id: sentry_south
  repeat: true
  when: [{counter: {name: beat, at_least: 1, at_most: 1}}]
  effects: [{move: {item: sentry, room: south_walk}}]

- id: sentry_east
  repeat: true
  when: [{counter: {name: beat, at_least: 2, at_most: 2}}]
  effects: [{move: {item: sentry, room: east_walk}}]

- id: sentry_north
  repeat: true
  when: [{counter: {name: beat, at_least: 3, at_most: 3}}]
  effects: [{move: {item: sentry, room: north_walk}}]

- id: sentry_west
  repeat: true
  when: [{counter: {name: beat, at_least: 4}}]
  effects: [{move: {item: sentry, room: west_walk}}, {counter: {name: beat, set: 0}}]

- id: boots_pass
  repeat: true
  when: [{in: lodge}, {at: {item: sentry, room: south_walk}}]
  response: The sentry marches past the arch.

- id: thrown_out
  repeat: true
  when: [{here: sentry}]
  effects: [{goto: castle_gate}]
  response: '"No visitors," says the sentry, and walks you out by the ear.'

# This comes after the sentry, so that Nan is thrown out too.
- id: nan_follows
  repeat: true
  when: [{flag: nan_free}, {not: {here: nan}}]
  effects: [{drop: nan}]
  response: Nan follows.

# The chase

- id: alarm_rings
  when: [{has: charter}]
  effects: [{set: alarm}, {counter: {name: lead, set: 10}}]
  response: The wire twitches, and every bell in the castle goes off.

- id: guards_gain
  repeat: true
  when: [{flag: alarm}]
  effects: [{counter: {name: lead, add: -1}}]

- id: guards_close
  repeat: true
  when: [{flag: alarm}, {counter: {name: lead, at_least: 1, at_most: 3}}]
  response: The boots are very close.
