- a: batteries
  b: torch
  consume: [batteries, torch]
  produce: lamp
  response: They go in, the second way that you try.

- a: wheel
  b: spindle
  consume: [wheel]
  effects: [{set: drained}, {remove: spindle}]
  response: Forty turns, and the tower begins to hum. All afternoon the lake creeps down its banks.

- a: rope
  b: lashing
  consume: [rope]
  effects: [{set: bell_roped}]
  response: You tie the rope to the bell, and take two turns round the beam.

- a: knife
  b: lashing
  effects: [{remove: lashing}, {set: bell_cut}]
  response: The leather parts.

- a: oilskin
  b: register
  consume: [oilskin, register]
  produce: parcel
  response: You wrap it up like fish.

- a: crowbar
  b: grating
  effects: [{remove: grating}, {set: grating_off}]
  response: It topples slowly into the silt.
