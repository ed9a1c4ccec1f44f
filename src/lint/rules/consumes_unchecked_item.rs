//! `consumes-unchecked-item`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, recipes};
use crate::model::{Place, Thing};

pub const RULE: Rule = Rule {
    name: "consumes-unchecked-item",
    group: Group::Puzzles,
    summary: "A combination consumes a third item that it does not require.",
    explanation: "\
`consume` removes an item if it is there, but does not ask for it. So the combination works just as well without the
third ingredient.

Add `has` or `here` for that item to `requires`, and a `fail_text` that tells the player what is missing.",
    example: "\
# rooms.yaml
- {id: shed, name: Shed, description: Dusty., items: [stick, rag, oil]}
# items.yaml
- id: stick
- id: rag
- id: oil
- id: torch
# combinations.yaml
- {a: stick, b: rag, consume: [stick, rag, oil], produce: torch, response: You make a torch.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let mut findings = Vec::new();
    for recipe in world.recipes.values() {
        let (a, b) = (recipe.a.value, recipe.b.value);
        for consumed in recipe.consume.iter().filter(|item| ![a, b].contains(&Thing::Item(item.value))) {
            let item = &world.items[consumed.value];
            let is_always_carried = item.start == Place::Inventory && !item.droppable;
            if !is_always_carried && !recipes::accounts_for(world, context.reach().changes(), recipe, consumed.value) {
                let (a, b) = (world.thing_id(a), world.thing_id(b));
                let message = format!("`{}` is consumed, but `{a}` and `{b}` combine without it", item.id);
                let help = format!("add `{{has: {}}}` to the combination's `requires`", item.id);
                findings.push(RULE.warn(consumed.span, message).help(help));
            }
        }
    }
    findings
}
