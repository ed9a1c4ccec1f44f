//! `instant-ending`.

use crate::diagnostic::Diagnostic;
use crate::engine;
use crate::lint::{Check, Context, Group, Rule};

pub const RULE: Rule = Rule {
    name: "instant-ending",
    group: Group::Puzzles,
    summary: "The game ends before the first move.",
    explanation: "\
Endings are checked once at the start, as well as after every move. This one holds already, so the player never gets
to type. It is usually an ending for coming back to the first room, or one that only says what must not have happened.

Add a condition that is false at the start, such as `visited` of a far room or a flag that is set on the way.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., exits: {north: tower}}
- {id: tower, name: Tower, description: Windy., exits: {south: quay}}
# endings.yaml
- id: home_again
  outcome: win
  when: [{in: quay}]
  text: You are back where you began.
",
    check: Check::Design(check),
};

/// Starting a game may take time in the square of its events and quests.
const MOST_EVENTS: usize = 2000;

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let has_no_when = world.endings.values().all(|ending| ending.when.is_none());
    if has_no_when || world.events.len() + world.quests.len() > MOST_EVENTS {
        return Vec::new();
    }
    let findings = engine::begin(world, &mut ()).ending().map(|id| &world.endings[id]).map(|ending| {
        let message = format!("ending `{}` ends the game before the first move", ending.id);
        RULE.warn(ending.span, message).help("add a condition that is false at the start")
    });
    findings.into_iter().collect()
}
