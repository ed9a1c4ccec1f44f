//! Getting into things and out of them.

use crate::model::{Atom, Condition, Format, ItemId, Op, RoomId, Test, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Need, Rule};

pub static VERBS: &[&Builtin] = &[&ENTER, &GET_OUT];

pub static ENTER: Builtin = Builtin::new("enter", Form::One(enter)).since(Format::Two);
pub static GET_OUT: Builtin = Builtin::new("get-out", Form::One(get_out)).since(Format::Two);

fn enter(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().filter(|&item| world.items[item].enterable).ok_or("enter-not-enterable")?;
    let home = world.seats.iter().find(|seat| seat.0 == item).and_then(|seat| seat.1);
    let others: Vec<_> = seats_in(world, home).filter(|&seat| seat != item).map(is_occupied).collect();
    Rule::new(ENTER.on(thing))
        .need(Need::Redundant(!is_occupied(item)), "enter-already-inside")
        .check_if(!others.is_empty(), || !Condition::from(Test::Any(others)), "enter-inside-another")
        .check(Atom::Beside(item), "enter-not-on-the-floor")
        .check_if(world.latch(thing).is_some(), || Atom::bit(Var::Open(thing)).into(), "enter-closed")
        .run(Op::set(Var::Occupied(item), true))
        .done()
}

fn get_out(world: &World, thing: Thing) -> Attempt<'_> {
    let item = thing.item().filter(|&item| world.items[item].enterable).ok_or("get-out-not-inside")?;
    Rule::new(GET_OUT.on(thing))
        .check(is_occupied(item), "get-out-not-inside")
        .run(Op::set(Var::Occupied(item), false))
        .done()
}

/// The enterable items that can ever be in `room`, or with `None` in any.
pub fn seats_in(world: &World, room: Option<RoomId>) -> impl Iterator<Item = ItemId> {
    world.seats.iter().filter(move |&&(_, home)| home.zip(room).is_none_or(|(a, b)| a == b)).map(|&(seat, _)| seat)
}

pub fn is_occupied(seat: ItemId) -> Condition {
    Atom::bit(Var::Occupied(seat)).into()
}
