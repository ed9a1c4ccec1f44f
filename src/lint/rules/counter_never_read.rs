//! `counter-never-read`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};
use crate::model::Measure;

pub const RULE: Rule = Rule {
    name: "counter-never-read",
    group: Group::Names,
    summary: "No condition reads a counter.",
    explanation: "\
The game never shows a counter by itself, so one that no condition reads has no effect: the oil never runs out, and
the score is never told.

Read it with `counter` in a condition, such as an event's `when` or a part of a text, show it in a text with
`{oil}`, or delete it.",
    example: "\
# world.yaml
format: 2
title: The Salt Tower
start: quay
counters:
  oil: {start: 5, max: 5}
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones.}
# events.yaml
- {id: burn, repeat: true, effects: [{counter: {name: oil, add: -1}}]}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let unread = context
        .world
        .counters
        .iter()
        .filter(|&(id, it)| it.measure == Measure::Written && !context.mentions().counters_read[id]);
    let findings = unread.map(|(_, counter)| {
        let id = &counter.id;
        let help = format!("use `counter: {{name: {id}, at_least: 1}}` or the like in a condition, or remove it");
        RULE.warn(counter.span, format!("nothing reads the counter `{id}`")).help(help)
    });
    findings.collect()
}
