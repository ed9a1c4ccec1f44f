//! `unproven`.

use crate::lint::{Check, Group, Rule};

pub const RULE: Rule = Rule {
    name: "unproven",
    group: Group::Proofs,
    summary: "A proof stopped before it could settle every verdict.",
    explanation: "\
The prover says unknown rather than guess. The finding says what is still open, and points at the parts of the pack that
made the search grow. `world prove` exits with 3 if a verdict that could have failed it is unknown.

`--timeout` and `--memory` allow it more. Beyond that, these make a large game easier to prove:

- events that happen once, or an action, in place of an event with `repeat: true` and effects
- `droppable: false` on the items that conditions ask the player not to have, and on lights
- doors and passages that stay open once they have opened
- exits with no way back that require all that is needed beyond them",
    example: "",
    check: Check::Elsewhere,
};
