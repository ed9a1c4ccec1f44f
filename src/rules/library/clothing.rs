//! Putting things on and taking them off.

use crate::model::{Atom, Compound, Condition, Format, Op, Place, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Need, Rule};

pub static VERBS: &[&Builtin] = &[&WEAR, &TAKE_OFF];

pub static WEAR: Builtin = Builtin::new("wear", Form::One(wear)).since(Format::Two);
pub static TAKE_OFF: Builtin = Builtin::new("take-off", Form::One(take_off)).since(Format::Two);

fn wear(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().filter(|&item| world.items[item].wearable).ok_or("wear-not-wearable")?;
    Rule::new(WEAR.on(thing))
        .need(Need::Redundant(!Condition::from(Atom::bit(Var::Worn(item)))), "wear-already-worn")
        .check(Atom::lies(item, Place::Inventory), "wear-not-carried")
        .run(Op::set(Var::Worn(item), true))
        .done()
}

fn take_off(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().filter(|&item| world.items[item].wearable).ok_or("take-off-not-worn")?;
    Rule::new(TAKE_OFF.on(thing))
        .check(Atom::bit(Var::Worn(item)), "take-off-not-worn")
        .check_if(world.carry.items.is_some(), || !Condition::from(Compound::HandsFull), "take-off-hands-full")
        .run(Op::set(Var::Worn(item), false))
        .done()
}
