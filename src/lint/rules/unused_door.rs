//! `unused-door`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::Thing;
use crate::reach::Fact;

pub const RULE: Rule = Rule {
    name: "unused-door",
    group: Group::Map,
    summary: "A door is in no room.",
    explanation: "\
A door is in each room that has an exit naming it. This one is named by none, so the player never sees it, and the
passage that it was written for probably stands open.

Add `door_id` to the exits on both sides. For a door that leads nowhere, list its `rooms`.",
    example: "\
# rooms.yaml
- {id: hall, name: Hall, description: A door leads east., exits: {east: study}}
- {id: study, name: Study, description: A door leads west., exits: {west: hall}}
# doors.yaml
- id: oak_door
  description: An oak door.
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let unused = world.doors.iter().filter(|(_, door)| door.rooms.is_empty());
    let findings = unused.map(|(id, door)| {
        let finding = RULE
            .warn(door.span, format!("door `{}` is in no room", door.id))
            .help(format!("add `door_id: {}` to the exits on both sides of it, or list its `rooms`", door.id));
        causes::with_losses_of(context, finding, Fact::Present(Thing::Door(id)), None)
    });
    findings.collect()
}
