//! `unobtainable-item`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{ItemId, Place, Thing};
use crate::reach::{Cause, Fact, Loss};
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "unobtainable-item",
    group: Group::Puzzles,
    summary: "The game needs an item that the player can never get.",
    explanation: "\
The item is a key, an ingredient or part of a condition, but it is placed nowhere and nothing produces it; or it is
shut in a container that never opens; or it cannot be picked up.

List it in a room's or a container's `items`, or let a combination `produce` it or an effect `give` it. All that the
player misses for want of it is listed with it, and is not reported again.",
    example: "\
# rooms.yaml
- {id: hall, name: Hall, description: Bare., exits: {east: {to: vault, door_id: iron_door}}}
- {id: vault, name: Vault, description: Cold., exits: {west: {to: hall, door_id: iron_door}}}
# doors.yaml
- {id: iron_door, description: An iron door., locked: true, key: iron_key}
# items.yaml
- id: iron_key
",
    check: Check::Design(check),
};

/// Whether an item that is never in the game is missed. If not, `unused-item` reports it.
pub fn is_missed(context: &Context<'_>, item: ItemId) -> bool {
    let is_its_own = |&loss: &Loss| match loss {
        Loss::Item(other) => other == item || context.world.items[other].start == Place::Container(item),
        _ => false,
    };
    context.mentions().items_wanted[item].is_some()
        || context.reach().cause_of(Fact::Found(item)).is_some_and(|cause| !cause.losses.iter().all(is_its_own))
}

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let changes = context.reach().changes();
    let missing =
        context.world.items.ids().filter(|&item| changes.is_missing(Thing::Item(item)) && is_missed(context, item));
    let shut_away = context.causes(Fault::Item).filter_map(|cause| shut_away(context, cause));
    missing.map(|item| placed_nowhere(context, item)).chain(shut_away).collect()
}

fn placed_nowhere(context: &Context<'_>, id: ItemId) -> Diagnostic {
    let item = &context.world.items[id];
    let message =
        format!("item `{}` cannot be obtained: it is placed nowhere, and nothing gives or produces it", item.id);
    let finding = RULE.warn(item.span, message).all_related(context.mentions().items_wanted[id], "it is needed here");
    let finding = finding.help("list it in the `items` of a room or a container, or `produce` or `give` it");
    causes::with_losses_of(context, finding, Fact::Found(id), Some(Loss::Item(id)))
}

fn shut_away(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let world = context.world;
    let mut lost = cause.losses.iter().filter_map(|&loss| if let Loss::Item(item) = loss { Some(item) } else { None });
    let (id, help) = match (cause.asker, cause.fact.subject()) {
        (Site::Take(item), _) => (item, "add `continue: true` or a `give` effect to the action, or give it `requires`"),
        (Site::Thing(_), Some(Thing::Item(key))) => (key, "a key only works while it is carried"),
        (Site::Lid(_), _) => (cause.unseen.or(lost.next())?, "give the container a `key`, or an effect that opens it"),
        _ => (lost.next()?, "let the player get past this, or put the item somewhere else"),
    };
    let item = &world.items[id];
    let finding = RULE.warn(item.span, format!("item `{}` cannot be obtained", item.id)).help(help);
    let finding = match (cause.fact, cause.asker) {
        (Fact::Allowed(action), _) => finding.related(world.actions[action].span, "this takes the verb over"),
        (_, Site::Thing(lock)) => finding.related(world.thing_span(lock), "it is the key to this"),
        (_, Site::Lid(holder)) => finding.related(world.items[holder].span, "this never opens"),
        _ => finding,
    };
    Some(causes::explain(context, cause, finding, Some(Loss::Item(id))))
}
