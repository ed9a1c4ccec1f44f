- a: valerian
  b: gin
  consume: [valerian, gin]
  produce: nightcap
  response: You push the leaves down the neck of the bottle, and shake it.

- a: oars
  b: skiff
  consume: [oars]
  effects: [{set: skiff_ready}]
  response: You ship the oars.

- a: lard
  b: bolt
  consume: [lard]
  effects: [{set: bolt_drawn}]
  response: The bolt slides back without a word.

- a: rope
  b: flagpole
  consume: [rope]
  effects: [{set: rope_tied}]
  response: The end just touches the rocks.
