//! `no-light-source`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::RoomId;
use crate::reach::{Cause, Fact};
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "no-light-source",
    group: Group::Puzzles,
    summary: "A dark room can never be lit.",
    explanation: "\
A dark room is lit by an item with `light: true` that the player carries or that lies in it. Here there is no such
item, or the only one is itself out of reach in the dark. With `darkness: blocks` nobody can enter the room; with
`darkness: hides` nobody sees it or what is in it.

Put a light where the player can get it first, or use `dark_when` for a darkness that lifts.",
    example: "\
# rooms.yaml
- {id: hall, name: Hall, description: Steps lead down., items: [lantern], exits: {down: cellar}}
- {id: cellar, name: Cellar, description: Damp., dark: true, exits: {up: hall}}
# items.yaml
- id: lantern
",
    check: Check::Causes(Fault::Light, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let (world, reach) = (context.world, context.reach());
    let id = match (cause.fact, cause.asker) {
        (Fact::Lit(room), _) | (_, Site::Sight(room)) => room,
        (_, site @ Site::Exit(..)) => site.exit(world)?.to,
        _ => return None,
    };
    let room = &world.rooms[id];
    let dark = room.dark.as_ref()?;
    let stays = if dark.is_empty() { "is dark" } else { "never stops being dark" };
    let message = format!("room `{}` {stays}, and can never be lit: {}", room.id, reach.why_dark());
    let mut finding = RULE.warn(dark.span, message).help(match world.lights.is_empty() {
        true => "give `light: true` to an item that the player can carry there",
        false => "put a light that can be carried where the player finds it before the dark",
    });
    for light in world.lights.iter().take(causes::MOST_RELATED).map(|&light| &world.items[light]) {
        finding = finding.related(light.placed_at.unwrap_or(light.span), format!("`{}` is a light", light.id));
    }
    if cause.fact == Fact::CarriedLight {
        let shares_fault = |&other: &RoomId| reach.cause_of(Fact::Lit(other)).is_some_and(|its| its.node == cause.node);
        let unseen = world.rooms.ids().filter(|&other| other != id && reach.room(other)).filter(shares_fault);
        let names: Vec<_> = unseen.map(|other| format!("`{}`", world.rooms[other].id)).collect();
        if !names.is_empty() {
            finding = finding.note(format!("also never lit: {}", causes::some_names(names.iter())));
        }
    }
    Some(causes::with_losses(world, finding, cause, None))
}
