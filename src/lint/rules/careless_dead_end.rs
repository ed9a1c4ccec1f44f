//! `careless-dead-end`.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "careless-dead-end",
    group: Group::Proofs,
    summary: "A player who drops, shuts, locks or switches off something can get stuck.",
    explanation: "\
Careful play is safe here, but a player who puts something down where it cannot help, and then moves on, may be unable
to get it back. This is a warning, unless `world prove` is run with `--strict`.

Make the move that cuts the player off require the item, or give the item `droppable: false`. For a lamp that can be
switched off and left in the dark, `darkness: hides` lets the player feel their way back to it.",
    example: "\
# world.yaml
format: 2
title: The Chute
start: attic
inventory: [key]
# rooms.yaml
- id: attic
  name: Attic
  description: A chute leads down.
  exits: {down: {to: cellar, one_way: true}}
- {id: cellar, name: Cellar, description: The way out is locked.}
# items.yaml
- id: key
# endings.yaml
- {id: out, outcome: win, when: [{in: cellar}, {has: key}], text: You let yourself out.}
",
    check: Check::Elsewhere,
};
