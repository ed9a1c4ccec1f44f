//! `unused-item`.

use super::unobtainable_item::is_missed;
use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::Thing;
use crate::reach::{Fact, Loss};

pub const RULE: Rule = Rule {
    name: "unused-item",
    group: Group::Names,
    summary: "An item is never in the game.",
    explanation: "\
No room, container or inventory lists the item, and no combination or effect brings it in, so the player never meets
it. If something needs it, `unobtainable-item` reports it instead. An item that is placed and plays no part in any
puzzle is fine.

List it in a room's `items`, or delete it.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: A rope lies here.}
# items.yaml
- id: rope
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let changes = context.reach().changes();
    let unused =
        context.world.items.iter().filter(|&(id, _)| changes.is_missing(Thing::Item(id)) && !is_missed(context, id));
    let findings = unused.map(|(id, item)| {
        let message = format!("item `{}` is placed nowhere, and nothing gives or produces it", item.id);
        let finding =
            RULE.warn(item.span, message).help("list it in the `items` of a room or a container, or remove it");
        causes::with_losses_of(context, finding, Fact::Found(id), Some(Loss::Item(id)))
    });
    findings.collect()
}
