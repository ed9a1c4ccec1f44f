- a: battery
  b: torch
  requires: [{has: battery}, {has: torch}]
  consume: [battery]
  effects: [{set: torch_mended}]
  response: You change the battery, and the torch lights.
  fail_text:
    - when: [{not: {has: battery}}]
      text: '"When it''s paid for," says Mrs Ibbotson.'
      else: You will have to pick the torch up first.
  points: 5
