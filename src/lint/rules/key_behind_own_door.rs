//! `key-behind-own-door`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::Var;
use crate::reach::{Cause, Fact, Loss};

pub const RULE: Rule = Rule {
    name: "key-behind-own-door",
    group: Group::Puzzles,
    summary: "A key can only be had by opening the lock that it fits.",
    explanation: "\
The key lies behind its own door or inside its own chest, or something that is needed to get it does. Two doors that
each hide the other's key are the same fault.

Move the key, or what it is made from, to the player's side, or add another way in.",
    example: "\
# rooms.yaml
- id: hall
  name: Hall
  description: Bare.
  exits: {east: {to: vault, door_id: iron_door}}
- id: vault
  name: Vault
  description: Cold.
  items: [iron_key]
  exits: {west: {to: hall, door_id: iron_door}}
# doors.yaml
- {id: iron_door, description: An iron door., locked: true, key: iron_key}
# items.yaml
- id: iron_key
",
    check: Check::Causes(Fault::OwnKey, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let (world, reach) = (context.world, context.reach());
    let Fact::Is(Var::Open(lock) | Var::Locked(lock), _) = cause.fact else { return None };
    let key = world.latch(lock)?.key?;
    let (lock_id, item) = (world.thing_id(lock), &world.items[key.value]);
    let message = format!("`{lock_id}` can never be opened: its key `{}` can only be had once it is open", item.id);
    let source = item.placed_at.or_else(|| Some(reach.suppliers(Fact::Carried(key.value)).next()?.span(world)));
    let finding = RULE
        .warn(key.span, message)
        .related(source.unwrap_or(item.span), reach.whereabouts(key.value, true))
        .help(format!("let the player get `{}` without opening `{lock_id}`, or add another way in", item.id));
    Some(causes::with_losses(world, finding, cause, Some(Loss::Item(key.value))))
}
