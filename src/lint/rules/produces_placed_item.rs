//! `produces-placed-item`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes, recipes};

pub const RULE: Rule = Rule {
    name: "produces-placed-item",
    group: Group::Puzzles,
    summary: "A combination produces an item that is already placed.",
    explanation: "\
Each item exists once. The player can pick this one up without making it, and making it pulls it from where it lies.

Leave the product out of every `items` list and out of `inventory`, so that it starts nowhere. The rule is silent where
fetching or restoring the item looks intended: it is an ingredient, `requires` mentions it, something removes it, or
it is held by an ingredient or fixed in place beside one.",
    example: "\
# rooms.yaml
- {id: shed, name: Shed, description: Dusty., items: [matches, torch, flame]}
# items.yaml
- id: matches
- id: torch
- {id: flame, light: true}
# combinations.yaml
- {a: matches, b: torch, consume: [torch], produce: flame, response: It flares.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let findings = world.recipes.values().filter_map(|recipe| {
        let product = recipe.produce?;
        let item = &world.items[product.value];
        let placed_at = item.placed_at?;
        let changes = context.reach().changes();
        if changes.items[product.value].removed || recipes::accounts_for(world, changes, recipe, product.value) {
            return None;
        }
        let message =
            format!("`{}` is produced here, but already starts in {}", item.id, causes::place_name(world, item.start));
        let finding = RULE.warn(product.span, message).related(placed_at, "it is placed here");
        Some(finding.help("each item exists once: take it out of that list, so that it starts nowhere"))
    });
    findings.collect()
}
