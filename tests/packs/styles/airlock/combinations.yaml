- {a: fuse, b: breaker, response: Done., consume: [fuse], effects: [{set: fused}]}
- {a: sugar, b: bees, response: Done., consume: [sugar], produce: wax}
- {a: wax, b: suit, response: Done., consume: [wax], effects: [{set: patched}]}
- a: resin
  b: printer
  response: Done.
  requires: [{flag: fused}, {counter: {name: power, at_least: 0, at_most: 0}}]
  consume: [resin]
  produce: horn
  fail_text: Dead.
- a: horn
  b: mount
  response: Done.
  requires: [{has: wrench}]
  consume: [horn]
  effects: [{set: aimed}]
  fail_text: Tight.
