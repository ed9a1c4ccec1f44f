# The watchman.

- id: oars_seen
  repeat: true
  when: [{has: pair_of_oars}, {here: kowal_on_duty}]
  effects: [{move: {item: pair_of_oars, room: store}}]
  response:
    - cycle:
        - >-
          Mr Kowal's lamp travels up the oars to the top. "No boat is ordered tonight," he says. He
          takes them back to the store, and returns to the exact spot.
        - '"Again the oars," says Mr Kowal, and puts them back in the store. "I see everything, except when I am making up my stove."'

- id: watching
  repeat: true
  when: [{in: store}]
  response:
    - {when: [{at: {item: kowal_on_duty, room: hut}}], text: "Through the window: the watchman is in his hut, bent over the stove."}
    - {when: [{at: {item: kowal_on_duty, room: yard}}], text: "Through the window: the watchman is crossing the yard."}
    - {when: [{at: {item: kowal_on_duty, room: dam}}], text: "Through the window: the watchman's lamp is moving along the dam."}
    - {when: [{at: {item: kowal_on_duty, room: valve_tower}}], text: "Through the window: the watchman's lamp is far off, in the valve tower."}

- id: ship_oars
  when: [{has: pair_of_oars}, {in: slipway}]
  effects: [{remove: pair_of_oars}, {set: oars_shipped}]
  response: Nobody has shouted. You drop the oars into the boat's rowlocks.
  points: 10

# Dad.

- id: finds_the_place
  when: [{in: belfry}, {here: dad}]
  response: >-
    Dad has come up the stair like a man of thirty. He walks along the beam without looking, and
    lays his hand on a place near the wall. "Here," he says.

- id: chase
  when: [{flag: chosen}, {in: lane}]
  effects: [{start: launch}, {move: {item: police, room: lane}}]
  response: >-
    Somebody has seen the candle. Beyond the church an engine coughs, and a searchlight opens: the
    police launch, out after lead thieves. If they stop you, that is the third time.


    "Bridge," says Dad. "They'll not get that thing under the bridge."

- id: friends_gather
  when: [{flag: escaped}]
  effects:
    - remove: police
    - move: {item: ibbotson_later, room: cemetery}
    - if: {when: [{flag: ally}], then: [{move: {item: kowal_later, room: cemetery}}]}
