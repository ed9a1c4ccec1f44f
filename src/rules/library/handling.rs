//! Picking things up and putting them down.

use crate::model::{Atom, Condition, Op, Place, Thing, World};
use crate::rules::rule::{Attempt, Builtin, Form, Rule};

pub static VERBS: &[&Builtin] = &[&TAKE, &DROP];

pub static TAKE: Builtin = Builtin::new("take", Form::FromAnywhere(take));
pub static DROP: Builtin = Builtin::new("drop", Form::One(drop)).undone_by(&TAKE);

fn take(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().ok_or("take-not-portable")?;
    Rule::new(TAKE.on(thing))
        .check(!Condition::from(Atom::lies(item, Place::Inventory)), "take-already-carried")
        .given(world.items[item].portable, "take-not-portable")
        .run(Op::put(item, Place::Inventory))
        .done()
}

fn drop(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().ok_or("drop-not-carried")?;
    Rule::new(DROP.on(thing))
        .check(Atom::lies(item, Place::Inventory), "drop-not-carried")
        .given(world.items[item].droppable, "drop-not-droppable")
        .run(Op::Leave(item))
        .done()
}
