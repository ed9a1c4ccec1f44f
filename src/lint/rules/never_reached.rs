//! `never-reached`.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "never-reached",
    group: Group::Proofs,
    summary: "No game reaches a room, an item or an ending, though each step to it looks possible.",
    explanation: "\
`world validate` reports what could not be reached even if nothing were ever used up. A proof also finds what is out of
reach because two steps rule each other out, or because the game always ends first.

Look at what the way there needs, and at what uses that up. If an ending always comes first, make it ask for more.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: A boat waits., exits: {in: boat}}
- {id: boat, name: Boat, description: A hatch leads down., exits: {out: quay, down: hold}}
- {id: hold, name: Hold, description: Nobody sees this., exits: {up: boat}}
# endings.yaml
- {id: sail, outcome: win, when: [{in: boat}], text: You cast off at once.}
",
    check: Check::Elsewhere,
};
