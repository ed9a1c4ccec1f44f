//! `unwinnable`.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "unwinnable",
    group: Group::Proofs,
    summary: "No sequence of moves wins the game.",
    explanation: "\
The game has no winning ending, or each of them needs something that can never be had, or the things that a win needs
cannot all be had in one game.

The notes say what is missing. Where nothing is, they show one try at winning and the move at which it fails: most often
two puzzles use up the same item.",
    example: "\
# rooms.yaml
- {id: hut, name: Hut, description: It is cold and dim., items: [match, stove, candle]}
# items.yaml
- id: match
- {id: stove, portable: false}
- id: candle
# combinations.yaml
- {a: match, b: stove, consume: [match], effects: [{set: warm}], response: The stove roars.}
- {a: match, b: candle, consume: [match], effects: [{set: bright}], response: The wick catches.}
# endings.yaml
- {id: cosy, outcome: win, when: [{flag: warm}, {flag: bright}], text: You settle in.}
",
    check: Check::Elsewhere,
};
