//! `bypassed-need`.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "bypassed-need",
    group: Group::Proofs,
    summary: "The game can be won without one of its `proof.needs`.",
    explanation: "\
Each condition under `proof.needs` should hold at some point of every winning game. This one does not, so players can
skip the puzzle that it stands for.

The finding lists a win that goes round it. Close that way, or remove the condition if the shortcut is welcome.",
    example: "\
# world.yaml
format: 2
title: The Wall
start: yard
proof:
  needs: [{has: ladder}]
# rooms.yaml
- id: yard
  name: Yard
  description: A wall, and a gap beside it.
  items: [ladder]
  exits:
    up: {to: lane, requires: [{has: ladder}]}
    east: lane
- {id: lane, name: Lane, description: You are out.}
# items.yaml
- id: ladder
# endings.yaml
- {id: free, outcome: win, when: [{in: lane}], text: You stroll away.}
",
    check: Check::Elsewhere,
};
