//! `never-hidden-exit`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};

pub const RULE: Rule = Rule {
    name: "never-hidden-exit",
    group: Group::Map,
    summary: "An exit is marked `hidden`, but has no `requires`.",
    explanation: "\
A hidden exit is only out of sight while its `requires` fail. With none, it is in plain view from the start.

Add the condition that reveals it, such as a flag that searching the room sets.",
    example: "\
# rooms.yaml
- id: library
  name: Library
  description: Shelves everywhere.
  exits:
    north: {to: den, hidden: true}
- {id: den, name: Den, description: Snug., exits: {south: library}}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let exits = context.world.exits().filter(|(_, exit)| exit.hidden && exit.requires.is_empty());
    let findings = exits.map(|(room, exit)| {
        let (direction, room) = (exit.direction, &context.world.rooms[room].id);
        let message = format!("the exit `{direction}` of `{room}` is never hidden, since it has no `requires`");
        RULE.warn(exit.span, message).help("add the `requires` that reveal it, or remove `hidden`")
    });
    findings.collect()
}
