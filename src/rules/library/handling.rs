//! Picking things up and putting them down.

use super::clothing::TAKE_OFF;
use crate::model::{Atom, Compound, Condition, ItemId, Op, Place, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, Rule, Step};

pub static VERBS: &[&Builtin] = &[&TAKE, &DROP];

pub static TAKE: Builtin = Builtin::new("take", Form::FromAnywhere(take));
pub static DROP: Builtin = Builtin::new("drop", Form::One(drop)).undone_by(&TAKE);

fn take(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().ok_or("take-not-portable")?;
    let (source, carry) = (&world.items[item], world.carry);
    Rule::new(TAKE.on(thing))
        .check(!Condition::from(Atom::lies(item, Place::Inventory)), "take-already-carried")
        .given(source.portable, if source.person.is_some() { "take-person" } else { "take-not-portable" })
        .check_if(source.enterable, || !Condition::from(Atom::bit(Var::Occupied(item))), "take-occupied")
        .given(carry.weight.is_none_or(|most| source.weight <= most), "take-too-heavy-to-lift")
        .check_if(carry.items.is_some(), || !Condition::from(Compound::HandsFull), "take-hands-full")
        .check_if(carry.weight.is_some(), || !Condition::from(Compound::TooHeavy(item)), "take-too-heavy")
        .run(Op::put(item, Place::Inventory))
        .done()
}

fn drop(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().ok_or("drop-not-carried")?;
    let rule = Rule::new(DROP.on(thing))
        .check(Atom::lies(item, Place::Inventory), "drop-not-carried")
        .given(world.items[item].droppable, "drop-not-droppable");
    taking_off_first(rule, world, item).run(Op::Leave(item)).done()
}

pub fn taking_off_first<'w>(rule: Rule<'w>, world: &World, item: ItemId) -> Rule<'w> {
    if !world.items[item].wearable {
        return rule;
    }
    let taken_off = Happening::DidFirst(TAKE_OFF.on(Thing::Item(item)));
    rule.run(Op::set(Var::Worn(item), false)).step(Step::TellIfChanged(taken_off))
}
