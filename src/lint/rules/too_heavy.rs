//! `too-heavy`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::reach::{Cause, Loss};

pub const RULE: Rule = Rule {
    name: "too-heavy",
    group: Group::Puzzles,
    summary: "An item has to be carried, and weighs more than the player can lift.",
    explanation: "\
Its `weight` is above `player.carry.weight`, so `take` always refuses, and no effect gives it to the player. A heavy
thing that nothing needs carried is fine.

Lower its weight, raise the limit, or `give` it with an effect, which ignores the limit. `world prove` finds the cases in
which things are too heavy only together.",
    example: "\
# world.yaml
format: 2
title: The Salt Tower
start: quay
player: {carry: {weight: 20}}
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., items: [anchor]}
# items.yaml
- {id: anchor, weight: 90}
# endings.yaml
- {id: salvage, outcome: win, when: [{has: anchor}], text: It is yours.}
",
    check: Check::Causes(Fault::Weight, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let id = cause.fact.subject()?.item()?;
    let (item, most) = (&context.world.items[id], context.world.carry.weight?);
    let message = format!("`{}` has to be carried, but weighs {} and the player can lift {most}", item.id, item.weight);
    let needs = cause.uses.iter().take(causes::MOST_RELATED).map(|condition| condition.span);
    let finding = RULE.warn(item.span, message).all_related(needs, "this needs it");
    let finding = finding.help("lower its `weight`, raise `player.carry.weight`, or hand it over with a `give` effect");
    Some(causes::with_losses(context.world, finding, cause, Some(Loss::Item(id))))
}
