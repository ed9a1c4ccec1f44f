- a: pail
  b: scales
  response: Done.
  requires: [{counter: {name: big, at_least: 4, at_most: 4}}]
  produce: rosette
  fail_text: Not four.
