//! `unproven`.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "unproven",
    group: Group::Proofs,
    summary: "A proof stopped before it could settle every verdict.",
    explanation: "\
The prover says unknown rather than guess. The finding says what is still open, and points at what held the proof up.
`world prove` exits with 3 if a verdict that could have failed it is unknown.

`--timeout` and `--memory` allow it more. Beyond that:

- record a winning game as a transcript under `tests/`, and the proof sets out from it
- list under `proof.budgets` the counters that only limit dawdling, such as the life of a lamp
- give each counter no higher a `max` than it needs",
    example: "",
    check: Check::Elsewhere,
};
