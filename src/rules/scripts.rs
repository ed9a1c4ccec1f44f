//! Every effect, text and condition of a world, wherever it was written.

use super::library::USE;
use super::rule::{Operands, Rule};
use crate::model::{Condition, Effect, Op, RecipeId, Text, World, Write};

pub fn effects(world: &World) -> impl Iterator<Item = &Effect> {
    (world.exits().map(|(_, exit)| &exit.effects))
        .chain(world.actions.values().map(|action| &action.effects))
        .chain(world.recipes.values().map(|recipe| &recipe.effects))
        .chain(world.events.values().map(|event| &event.effects))
        .chain(world.quests.values().map(|quest| &quest.effects))
        .flatten()
}

/// Calls `visit` for all that the pack's effects and recipes, and `rules`, can write. Those of recipes come twice.
pub fn for_each_write(world: &World, rules: &[Rule<'_>], mut visit: impl FnMut(Write)) {
    let ops = effects(world).map(|effect| &effect.op).chain(rules.iter().flat_map(Rule::ops));
    ops.for_each(|op| op.for_each_write(&mut visit));
    world.recipes.ids().flat_map(|id| recipe_rules(world, id)).flat_map(|rule| Op::writes(rule.ops())).for_each(visit);
}

/// Empty if the recipe changes nothing.
pub fn recipe_rules(world: &World, id: RecipeId) -> Vec<Rule<'_>> {
    let recipe = &world.recipes[id];
    USE.call(Operands::Two(recipe.a.value, recipe.b.value)).rules(world, world.start)
}

/// Calls `visit` for each list of conditions that is not empty.
pub fn for_each_condition_list<'a>(world: &'a World, mut visit: impl FnMut(&'a [Condition])) {
    (world.exits().map(|(_, exit)| &exit.requires))
        .chain(world.actions.values().map(|action| &action.requires))
        .chain(world.recipes.values().map(|recipe| &recipe.requires))
        .chain(world.events.values().map(|event| &event.when))
        .chain(world.quests.values().flat_map(|quest| [&quest.starts_when, &quest.done_when]))
        .chain(world.endings.values().filter_map(|ending| ending.when.as_ref()))
        .chain(world.known_dead_ends.iter().map(|dead_end| &dead_end.when))
        .chain([&world.needs])
        .filter(|list| !list.is_empty())
        .for_each(|list| visit(list));
    let in_effects = effects(world).flat_map(|effect| Op::read(std::slice::from_ref(&effect.op)));
    in_effects.for_each(|when| visit(std::slice::from_ref(when)));
    for_each_aside(world, visit);
}

/// Calls `visit` for each `dark_when`, and for the `when` of each part of a text.
pub fn for_each_aside<'a>(world: &'a World, mut visit: impl FnMut(&'a [Condition])) {
    let dark_whens = world.rooms.values().filter_map(|room| room.dark.as_ref());
    dark_whens.filter(|when| !when.is_empty()).for_each(|when| visit(when));
    let mut visit_texts = |texts: [Option<&'a Text>; 2]| {
        for text in texts.into_iter().flatten() {
            text.parts.iter().filter(|part| !part.when.is_empty()).for_each(|part| visit(&part.when));
        }
    };
    visit_texts([world.intro.as_ref(), None]);
    world.rooms.values().for_each(|room| visit_texts([Some(&room.description), None]));
    world.exits().for_each(|(_, exit)| visit_texts([exit.response.as_deref(), exit.fail_text.as_deref()]));
    world.items.values().for_each(|item| visit_texts([item.description.as_ref(), item.appearance.as_ref()]));
    world.doors.values().for_each(|door| visit_texts([Some(&door.description), None]));
    world.actions.values().for_each(|action| visit_texts([action.response.as_ref(), action.fail_text.as_ref()]));
    world.recipes.values().for_each(|recipe| visit_texts([Some(&recipe.response), recipe.fail_text.as_ref()]));
    world.events.values().for_each(|event| visit_texts([event.response.as_ref(), None]));
    world.quests.values().for_each(|quest| visit_texts([quest.description.as_ref(), quest.response.as_ref()]));
    world.endings.values().for_each(|ending| visit_texts([Some(&ending.text), None]));
}
