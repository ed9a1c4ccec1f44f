//! An ignore comment that silences nothing. It is found while the comments are applied, after all other rules.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "unused-ignore",
    group: Group::Files,
    summary: "An ignore comment silences nothing.",
    explanation: "`# world: ignore[rule-name] reason` silences a warning on its own line or, when it stands alone, in \
        the entry that follows. One that matches no warning is in the wrong place, names the wrong rule, or has \
        outlived its fault. Left there, it would hide the next real one.",
    example: "\
# rooms.yaml
# world: ignore[one-way-exit] the chute is steep
- id: cellar
  name: Cellar
  description: Coal, mostly.
",
    check: Check::Elsewhere,
};
