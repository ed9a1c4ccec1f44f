//! `instant-ending`.

use crate::diagnostic::Diagnostic;
use crate::engine::{self, State, View};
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

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let state = State::initial(world);
    let mut whens = world.endings.values().filter_map(|ending| ending.when.as_ref());
    // Starting a game costs more, and is only needed to see whether the events of the start undo what holds.
    let ended = whens.any(|when| View::new(world, &state).all_hold(when)).then(|| engine::begin(world, &mut ()).ending());
    let findings = ended.flatten().map(|id| &world.endings[id]).map(|ending| {
        Diagnostic::warning(RULE.name, ending.span, format!("ending `{}` ends the game before the first move", ending.id))
            .help("add a condition to its `when` that is false at the start")
    });
    findings.into_iter().collect()
}
