//! Every effect, text and condition of a world, wherever it was written.

use super::library::USE;
use super::rule::{Operands, Rule};
use crate::model::{Condition, Effect, Op, Place, RecipeId, Spot, Sweep, Text, World, Write};

pub fn effects(world: &World) -> impl Iterator<Item = &Effect> {
    world.scripts().flatten()
}

/// The condition of each `if`.
pub fn conditions_in_effects(world: &World) -> impl Iterator<Item = &Condition> {
    effects(world).flat_map(|effect| Op::read(std::slice::from_ref(&effect.op)))
}

/// Calls `visit` for all that the pack's effects, vehicles and recipes, and `rules`, can write. Those of recipes come
/// twice. A sweep comes as one write: see [`swept`].
pub fn for_each_write(world: &World, rules: &[Rule<'_>], mut visit: impl FnMut(Write)) {
    let ops = effects(world).map(|effect| &effect.op).chain(rules.iter().flat_map(Rule::ops));
    ops.for_each(|op| op.for_each_write(&mut visit));
    for &(seat, _) in &world.seats {
        world.items[seat].vehicle.iter().flatten().for_each(|&room| visit(Write::Move(seat, Place::Room(room))));
    }
    world.recipes.ids().flat_map(|id| recipe_rules(world, id)).flat_map(|rule| Op::writes(rule.ops())).for_each(visit);
}

/// All that a sweep can write, whatever `it` and `other` stand for. This takes time in its things times its containers.
pub fn swept(world: &World, sweep: &Sweep) -> Vec<Write> {
    let containers = world.items.iter().filter(|(_, item)| sweep.what.is_bound() && item.container.is_some());
    let bound = containers.map(|(id, _)| Spot::Place(Place::Container(id)));
    let deeds = bound.map(|to| sweep.what.map_spots(|it| if matches!(it, Spot::Bound(_)) { to } else { it }));
    let things = Vec::from_iter(sweep.among.iter().flat_map(|&selector| world.selected(selector).into_owned()));
    let ops =
        deeds.chain([sweep.what]).flat_map(|deed| things.iter().flat_map(move |&it| deed.on(it, world.traits(it))));
    Op::writes(&Vec::from_iter(ops))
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
        .chain(world.routines.values().map(|routine| &routine.when))
        .chain(world.rooms.values().flat_map(|room| &room.barriers).map(|barrier| &barrier.chosen_when))
        .chain(world.quests.values().flat_map(|quest| [&quest.starts_when, &quest.done_when]))
        .chain(world.endings.values().filter_map(|ending| ending.when.as_ref()))
        .chain(world.known_dead_ends.iter().map(|dead_end| &dead_end.when))
        .chain([&world.needs])
        .filter(|list| !list.is_empty())
        .for_each(|list| visit(list));
    conditions_in_effects(world).for_each(|when| visit(std::slice::from_ref(when)));
    for_each_aside(world, visit);
}

/// Calls `visit` for each `dark_when`, and for the `when` of each part of a text.
pub fn for_each_aside<'a>(world: &'a World, mut visit: impl FnMut(&'a [Condition])) {
    let dark_whens = world.rooms.values().filter_map(|room| room.dark.as_ref());
    dark_whens.filter(|when| !when.is_empty()).for_each(|when| visit(when));
    for_each_text(world, |text| text.parts.iter().filter(|it| !it.when.is_empty()).for_each(|it| visit(&it.when)));
}

pub fn for_each_text<'a>(world: &'a World, mut visit: impl FnMut(&'a Text)) {
    let mut visit_texts = |texts: [Option<&'a Text>; 2]| texts.into_iter().flatten().for_each(&mut visit);
    visit_texts([world.intro.as_ref(), world.player_description.as_ref()]);
    for room in world.rooms.values() {
        visit_texts([Some(&room.description), room.on_enter.as_ref().and_then(|it| it.response.as_ref())]);
        room.barriers.iter().for_each(|barrier| visit_texts([Some(&barrier.fail_text), None]));
    }
    world.exits().for_each(|(_, exit)| visit_texts([exit.response.as_deref(), exit.fail_text.as_deref()]));
    for item in world.items.values() {
        visit_texts([item.description.as_ref(), item.appearance.as_ref()]);
        item.person.iter().for_each(|person| visit_texts([person.arrives.as_ref(), person.leaves.as_ref()]));
    }
    world.doors.values().for_each(|door| visit_texts([Some(&door.description), None]));
    for action in world.actions.values() {
        visit_texts([action.response.as_ref(), action.fail_text.as_ref()]);
        action.topic().into_iter().for_each(|topic| visit_texts([topic.say.as_ref(), None]));
    }
    world.recipes.values().for_each(|recipe| visit_texts([Some(&recipe.response), recipe.fail_text.as_ref()]));
    world.events.values().for_each(|event| visit_texts([event.response.as_ref(), None]));
    world.quests.values().for_each(|quest| visit_texts([quest.description.as_ref(), quest.response.as_ref()]));
    world.endings.values().for_each(|ending| visit_texts([Some(&ending.text), None]));
    for timer in world.timers.values() {
        visit_texts([timer.response.as_ref(), None]);
        timer.warnings.iter().for_each(|(_, warning)| visit_texts([Some(warning), None]));
    }
}
