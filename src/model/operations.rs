//! Compiled effects: the few operations by which any rule changes a game.

use serde::{Deserialize, Serialize};

use super::conditions::Condition;
use super::ids::{EndingId, Id, ItemId, RoomId, SweepId, Thing};
use super::variables::{Place, Var};
use crate::source::Span;

/// The prover has its own kinds of condition and of ending.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Op<C = Condition, E = EndingId> {
    /// This and `Add` keep a counter within its range.
    Set(Var, i32),
    Add(Var, i32),
    /// Puts an item in the player's room.
    Leave(ItemId),
    /// Sends each item whose condition holds to nowhere, judging all of them first.
    Consume(Vec<(C, ItemId)>),
    /// What happens if it holds, and what if not.
    If(C, Vec<Self>, Vec<Self>),
    /// The same for many things. The prover has none: it spells them out.
    Sweep(SweepId),
    /// The first of a move counts.
    End(E),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effect {
    pub op: Op,
    /// The whole `key: value`. Where one of those compiles to several operations, they all have its span.
    pub span: Span,
}

/// What an operation may write, for those who do not care when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write<E = EndingId> {
    /// Of any variable but the player's room and the place of an item.
    Set(Var, i32),
    Add(Var, i32),
    /// With false if it is under a condition.
    Enter(RoomId, bool),
    Move(ItemId, Place),
    /// To the player's room.
    Leave(ItemId),
    /// It writes only the variables of things.
    Sweep(SweepId),
    End(E),
}

impl<E> Write<E> {
    pub fn var(&self) -> Option<Var> {
        match *self {
            Self::Set(var, _) | Self::Add(var, _) => Some(var),
            Self::Enter(..) => Some(Var::Room),
            Self::Move(item, _) | Self::Leave(item) => Some(Var::Place(item)),
            Self::Sweep(_) | Self::End(_) => None,
        }
    }
}

impl Op {
    pub fn set(var: Var, value: bool) -> Self {
        Self::Set(var, value.into())
    }

    pub fn put(item: ItemId, place: Place) -> Self {
        Self::Set(Var::Place(item), place.code())
    }

    pub fn enter(room: RoomId) -> [Self; 2] {
        [Self::Set(Var::Room, room.code()), Self::set(Var::Visited(room), true)]
    }

    /// Removes the writes inside it to the variables that are `held`. False if it is itself such a write.
    pub fn strip(&mut self, held: &impl Fn(Var) -> bool) -> bool {
        match self {
            Self::Set(var, _) | Self::Add(var, _) => !held(*var),
            Self::If(_, then, otherwise) => {
                then.retain_mut(|op| op.strip(held));
                otherwise.retain_mut(|op| op.strip(held));
                true
            }
            Self::Leave(_) | Self::Consume(_) | Self::Sweep(_) | Self::End(_) => true,
        }
    }

    /// Nothing is ever both open and locked.
    pub fn open(thing: Thing) -> [Self; 2] {
        [Self::set(Var::Locked(thing), false), Self::set(Var::Open(thing), true)]
    }
}

impl<C, E: Copy> Op<C, E> {
    /// Visits each of `ops`, and those inside them.
    pub fn walk<'a>(ops: &'a [Self], visit: &mut impl FnMut(&'a Self)) {
        for op in ops {
            visit(op);
            if let Self::If(_, then, otherwise) = op {
                Self::walk(then, visit);
                Self::walk(otherwise, visit);
            }
        }
    }

    pub fn for_each_write(&self, visit: &mut impl FnMut(Write<E>)) {
        Self::walk(std::slice::from_ref(self), &mut |op| match *op {
            Self::Set(Var::Room, room) => visit(Write::Enter(RoomId::from_code(room), std::ptr::eq(op, self))),
            Self::Set(Var::Place(item), code) => visit(Write::Move(item, Place::from_code(code))),
            Self::Set(var, value) => visit(Write::Set(var, value)),
            Self::Add(var, amount) => visit(Write::Add(var, amount)),
            Self::Leave(item) => visit(Write::Leave(item)),
            Self::Consume(ref items) => items.iter().for_each(|&(_, item)| visit(Write::Move(item, Place::Nowhere))),
            Self::If(..) => {}
            Self::Sweep(sweep) => visit(Write::Sweep(sweep)),
            Self::End(ending) => visit(Write::End(ending)),
        });
    }

    /// All that `ops` may write, in order.
    pub fn writes<'a>(ops: impl IntoIterator<Item = &'a Self>) -> Vec<Write<E>>
    where
        Self: 'a,
    {
        let mut writes = Vec::new();
        ops.into_iter().for_each(|op| op.for_each_write(&mut |write| writes.push(write)));
        writes
    }

    /// The variables that `ops` can change, but for the end of the game.
    pub fn written(ops: &[Self]) -> Vec<Var> {
        Self::writes(ops).iter().filter_map(Write::var).collect()
    }

    /// The conditions inside `ops`.
    pub fn read(ops: &[Self]) -> Vec<&C> {
        let mut conditions = Vec::new();
        Self::walk(ops, &mut |op| match op {
            Self::If(when, ..) => conditions.push(when),
            Self::Consume(items) => conditions.extend(items.iter().map(|(when, _)| when)),
            Self::Set(..) | Self::Add(..) | Self::Leave(_) | Self::Sweep(_) | Self::End(_) => {}
        });
        conditions
    }

    pub fn any(ops: &[Self], test: impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        Self::walk(ops, &mut |op| found |= test(op));
        found
    }
}

/// All that `effects` may write, in order.
pub fn writes(effects: &[Effect]) -> Vec<Write> {
    Op::writes(effects.iter().map(|effect| &effect.op))
}

/// The rooms in which `writes` may leave a player who was in `start`.
pub fn destinations<E>(writes: &[Write<E>], start: Option<RoomId>) -> Vec<RoomId> {
    let mut rooms = Vec::from_iter(start);
    for write in writes {
        if let Write::Enter(room, is_certain) = *write {
            rooms.retain(|&earlier| !is_certain && earlier != room);
            rooms.push(room);
        }
    }
    rooms
}
