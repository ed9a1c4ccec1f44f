//! `topic-never-opens`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::reach::Cause;

pub const RULE: Rule = Rule {
    name: "topic-never-opens",
    group: Group::Puzzles,
    summary: "A topic is never available.",
    explanation: "\
One of its `requires` can never hold, so it is never in the menu and cannot be asked about. Often two topics each wait
for the other to be `discussed`. Its replies are lost with it, and are not reported again.

Change the condition, or add a way to meet it.",
    example: "\
# world.yaml
format: 2
title: The Salt Tower
start: quay
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., items: [keeper]}
# items.yaml
- id: keeper
  person:
    topics:
      - {id: tide, requires: [{discussed: moon}], response: It turns at six.}
      - {id: moon, requires: [{discussed: tide}], response: Full tonight.}
",
    check: Check::Causes(Fault::Topic, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let message = format!("{} never opens", cause.asker.name(context.world));
    Some(causes::explain(context, cause, RULE.warn(cause.asker.span(context.world), message), None))
}
