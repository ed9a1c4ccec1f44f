- id: bell_lowered
  when: [{flag: bell_cut}, {flag: bell_roped}]
  effects: [{move: {item: bell, room: ringing_chamber}}]
  response: You pay out the rope until the bell settles on the boards below.

- id: bell_lost
  when: [{flag: bell_cut}, {not: {flag: bell_roped}}]
  response: The bell rings once on each floor, and the last time it cracks.

# Breath

- id: hold_breath
  repeat: true
  when:
    - &under_water
      any: [{in: nave}, {in: chancel}, {in: aisle}, {in: crypt_stair}, {in: culvert}, {in: outfall}]
  effects: [{counter: {name: breath, add: -1}}]

- id: breathe
  repeat: true
  when: [{not: *under_water}]
  effects: [{counter: {name: breath, set: 6}}]

- id: lungs_burn
  repeat: true
  when: [{counter: {name: breath, at_least: 1, at_most: 2}}]
  response: Your lungs are burning.

- id: register_soaked
  when: [*under_water, {has: register}]
  effects: [{remove: register}]
  response: Three centuries of baptisms drift away in a blue cloud.

# The load is counted afresh after every move.

- {id: weigh, repeat: true, effects: [{counter: {name: load, set: 0}}]}
- {id: weigh_pasty, repeat: true, when: [{has: pasty}], effects: &one_more [{counter: {name: load, add: 1}}]}
- {id: weigh_oilskin, repeat: true, when: [{has: oilskin}], effects: *one_more}
- {id: weigh_knife, repeat: true, when: [{has: knife}], effects: *one_more}
- {id: weigh_torch, repeat: true, when: [{has: torch}], effects: *one_more}
- {id: weigh_batteries, repeat: true, when: [{has: batteries}], effects: *one_more}
- {id: weigh_lamp, repeat: true, when: [{has: lamp}], effects: *one_more}
- {id: weigh_wheel, repeat: true, when: [{has: wheel}], effects: *one_more}
- {id: weigh_rope, repeat: true, when: [{has: rope}], effects: *one_more}
- {id: weigh_crowbar, repeat: true, when: [{has: crowbar}], effects: *one_more}
- {id: weigh_brass_key, repeat: true, when: [{has: brass_key}], effects: *one_more}
- {id: weigh_register, repeat: true, when: [{has: register}], effects: *one_more}
- {id: weigh_parcel, repeat: true, when: [{has: parcel}], effects: *one_more}
- {id: weigh_chalice, repeat: true, when: [{has: chalice}], effects: *one_more}
- {id: weigh_bell, repeat: true, when: [{has: bell}], effects: [{counter: {name: load, add: 2}}]}
