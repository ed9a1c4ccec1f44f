//! The verbs that bring two things together: by a recipe, as a key and its lock, or one into the other.

use super::handling::{TAKE, taking_off_first};
use super::locks::unlock;
use super::switches::toggle;
use crate::model::{Atom, Compound, Condition, ItemId, Op, Place, RecipeId, Spot, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, NOTHING_HAPPENS, Need, Operands, Rule, Step};
use crate::rules::site::Site;

pub static VERBS: &[&Builtin] = &[&USE, &GIVE, &COMBINE, &PUT];

pub static USE: Builtin = Builtin::new("use", Form::Pair { alone: Some(toggle), both: combine, pairs });
pub static GIVE: Builtin = Builtin::new("give", Form::Pair { alone: None, both: combine, pairs });
pub static COMBINE: Builtin = Builtin::new("combine", Form::Pair { alone: None, both: combine, pairs });
/// Its pairs leave out containers, since any item may go in any of them. Analyses ask about the ones that they need.
pub static PUT: Builtin = Builtin::new("put", Form::Pair { alone: None, both: put, pairs }).undone_by(&TAKE);

fn pairs(world: &World) -> Vec<(Thing, Thing)> {
    let recipes = world.recipes.values().map(|recipe| (recipe.a.value, recipe.b.value));
    recipes.chain(world.things().filter_map(|thing| Some((thing, Thing::Item(world.key_of(thing)?))))).collect()
}

fn put(world: &World, thing: Thing, holder: Thing) -> Attempt<'_> {
    let Some(container) = holder.item().filter(|&item| world.items[item].container.is_some()) else {
        return combine_or(world, thing, holder, "put-not-a-container");
    };
    let item = thing.item().ok_or("put-not-carried")?;
    let has_limit = world.items[container].container.as_ref().is_some_and(|it| it.capacity.is_some());
    let rule = Rule::new(PUT.call(Operands::Two(thing, holder)))
        .check(Atom::lies(item, Place::Inventory), "put-not-carried")
        .given(world.items[item].droppable, "put-not-droppable")
        .check(!Condition::from(Atom::Inside(container, item)), "put-inside-itself")
        .check(Atom::bit(Var::Open(holder)), "put-closed")
        .check_if(has_limit, || !Condition::from(Compound::Overfills(item, container)), "put-no-room");
    taking_off_first(rule, world, item).run(Op::put(item, Place::Container(container))).done()
}

fn combine(world: &World, first: Thing, second: Thing) -> Attempt<'_> {
    combine_or(world, first, second, NOTHING_HAPPENS)
}

fn combine_or<'w>(world: &'w World, first: Thing, second: Thing, refusal: &'static str) -> Attempt<'w> {
    if let Some(recipe) = world.recipe_for(first, second) {
        return follow(world, recipe).into();
    }
    let orders = [(first, second), (second, first)].into_iter();
    let fitting = orders.filter(|&(lock, key)| world.key_of(lock).map(Thing::Item) == Some(key));
    let mut rules: Vec<_> = fitting.flat_map(|(lock, key)| unlock(world, lock, Some(key))).flatten().collect();
    rules.iter_mut().flat_map(|rule| &mut rule.checks).for_each(|check| check.refusal = refusal);
    if rules.is_empty() { Err(refusal) } else { Ok(rules) }
}

fn follow(world: &World, id: RecipeId) -> Rule<'_> {
    let recipe = &world.recipes[id];
    let (a, b) = (recipe.a.value, recipe.b.value);
    let mut rule = Rule { site: Site::Recipe(id), ..Rule::new(USE.call(Operands::Two(a, b))) }
        .need(Need::Written(&recipe.requires), NOTHING_HAPPENS);
    let (operands, others): (Vec<_>, Vec<_>) =
        recipe.consume.iter().map(|item| item.value).partition(|&item| [a, b].contains(&Thing::Item(item)));
    let remove = |item| world.moving(item, Spot::Place(Place::Nowhere));
    if !others.is_empty() {
        // Judged before any is consumed: the first to go may be the light, or hold the others.
        rule = rule.run(Op::Consume(others.iter().map(|&it| (Atom::Present(Thing::Item(it)).into(), it)).collect()));
        let has_more_state = |&item: &ItemId| world.items[item].wearable || world.items[item].enterable;
        let if_gone = |item| Op::If(Atom::lies(item, Place::Nowhere).into(), remove(item), Vec::new());
        rule = rule.run_all(others.into_iter().filter(has_more_state).map(if_gone));
    }
    rule = rule.run_all(operands.into_iter().flat_map(remove));
    rule = rule.run_all(recipe.produce.iter().flat_map(|item| world.moving(item.value, Spot::Place(Place::Inventory))));
    rule.step(Step::Script(&recipe.effects)).tell(Happening::Combined(id))
}
