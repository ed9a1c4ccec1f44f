- a: battery
  b: torch
  requires: [{flag: battery_paid}]
  consume: [battery]
  effects: [{set: torch_mended}]
  response: You change the battery, and the torch lights.
  fail_text: '"When it''s paid for," says Mrs Ibbotson.'
  points: 5
