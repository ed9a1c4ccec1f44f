# An event fires once, where `on_enter` would shut the door at every visit.
- id: door_slams
  when: [{in: waiting_room}]
  effects: [{close: front_door}]
  response: The wind shuts the front door for you, and stays on this side of it.

- id: number_called
  when:
    - counter: {name: serving, equals: 4}
    - in: long_counter
    - has: ticket
  effects: [{remove: ticket}, {set: served}]
  response: >-
    Mr Pounce takes your ticket, spikes it, and sees you for the first time. "Nether Sallow? One
    season, mild, in crate. You will want a Form Nine, and I should dearly like to give you one. But
    it must be completed in INK, and the ink is frozen. It must bear the Great STAMP, which the
    Comptroller has mislaid. And there is a DUTY of one silver crown." He lowers his voice. "Bring
    me those three. Ask me about any of them. I have had chilblains since November."

# Fires after every move for as long as it holds.
- id: mule_hopes
  repeat: true
  when: [{in: stable}, {has: apple}]
  response: The mule's nose follows the apple like a compass needle.

# Not `on_enter`, whose effects would bring the barrier down before the player had seen it up.
- id: barrier_drops
  when: [{in: frontier}, {not: {flag: released}}]
  effects: [{lock: barrier}]
  response: The barrier, sensing a member of the public, comes down and locks.

- id: frontier_opens
  when: [{flag: released}]
  effects: [{open: barrier}]
  response: Somewhere to the north, with a long creak, a barrier goes up.

- id: valley_answers
  when: [{switched_on: signal_lamp}]
  response: >-
    The beam swings out over the valley. After a minute a spark answers, and then a string of
    sparks: Nether Sallow, dragging the last of its hay to the foot of the road.
