//! `unused-switch`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};

pub const RULE: Rule = Rule {
    name: "unused-switch",
    group: Group::Names,
    summary: "An item is `switched_on`, but not `switchable`.",
    explanation: "\
`switched_on` only says how a switchable item starts. Without `switchable: true` the player cannot switch it, and a
light shines all the time.

Add `switchable: true`, or delete `switched_on`.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., items: [lamp]}
# items.yaml
- id: lamp
  light: true
  switched_on: true
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let items = context.world.items.values().filter(|item| item.switched_on && !item.switchable);
    let findings = items.map(|item| {
        RULE.warn(item.span, format!("item `{}` is `switched_on`, but has no switch", item.id))
            .help("add `switchable: true`, or remove `switched_on`")
    });
    findings.collect()
}
