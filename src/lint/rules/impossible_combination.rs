//! `impossible-combination`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::reach::{Cause, Clash, Loss};
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "impossible-combination",
    group: Group::Puzzles,
    summary: "A combination can never be made.",
    explanation: "\
Its two things are never in one place, or one of them only comes from the combination itself, or its `requires` can
never hold.

Make one of the two portable, or mend the condition. A combination that only lacks an item which is out of reach is
listed under the finding for that item instead.",
    example: "\
# rooms.yaml
- {id: forge, name: Forge, description: Hot., items: [anvil], exits: {east: yard}}
- {id: yard, name: Yard, description: Muddy., items: [plough], exits: {west: forge}}
# items.yaml
- {id: anvil, portable: false}
- {id: plough, portable: false}
# combinations.yaml
- {a: plough, b: anvil, response: You beat the share straight.}
",
    check: Check::Causes(Fault::Combination, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let (world, reach) = (context.world, context.reach());
    let ((Site::Recipe(id), _) | (_, Some(&Loss::Recipe(id)))) = (cause.asker, cause.losses.first()) else {
        return None;
    };
    let message = format!("{} can never be made", Site::Recipe(id).name(world));
    let mut finding = RULE.warn(world.recipes[id].span, message);
    if let Some(Clash::Apart(a, b)) = reach.clash(cause.fact) {
        for thing in [a, b] {
            let placed_at = thing.item().and_then(|item| world.items[item].placed_at);
            let message = format!("`{}` never moves", world.thing_id(thing));
            finding = finding.related(placed_at.unwrap_or(world.thing_span(thing)), message);
        }
        finding = finding.help("make one of them portable, or put them in one room");
    }
    Some(causes::explain(context, cause, finding, Some(Loss::Recipe(id))))
}
