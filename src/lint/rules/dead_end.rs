//! `dead-end`.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "dead-end",
    group: Group::Proofs,
    summary: "A careful player can reach a point from which the game cannot be won.",
    explanation: "\
The game goes on, but no moves can win it any more, and nothing tells the player so. They did nothing silly to get
there: they left an item lying, used one up too early, or took an exit with no way back.

The finding points at the move after which it is too late, and lists a short way there. Make that move require what will
be needed, or give the player a way to undo it. If the dead end is meant, list it under `proof.known_dead_ends` in
`world.yaml`, or end the game there with a losing ending.",
    example: "\
# rooms.yaml
- id: attic
  name: Attic
  description: A chute leads down.
  items: [key]
  exits: {down: {to: cellar, one_way: true}}
- {id: cellar, name: Cellar, description: The way out is locked.}
# items.yaml
- id: key
# endings.yaml
- {id: out, outcome: win, when: [{in: cellar}, {has: key}], text: You let yourself out.}
",
    check: Check::Elsewhere,
};
