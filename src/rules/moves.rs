//! A move, and the order in which its actions and its built-in get their chance.

use std::borrow::Cow;

use ecow::EcoVec;
use serde::{Deserialize, Serialize};

use super::rule::{Call, Form};
use crate::model::{ActionId, Binding, Owner, RoomId, Selector, Thing, World};
use crate::source::Spanned;

/// A command that has been [dispatched](super::Dispatch::resolve).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    /// What it acts on. It is a move only while all of these are present.
    pub things: Vec<Thing>,
    /// Its candidate actions, in the order in which they are tried. There may be thousands, so copies share them.
    pub actions: EcoVec<ActionId>,
    /// `None` for a pack's own verb.
    pub builtin: Option<Call>,
}

/// One way that a move can go. It takes the first that is for the player's room and whose action's `requires` hold.
/// The last has no action, and is for every room.
#[derive(Clone, Copy)]
pub struct Case {
    pub action: Option<ActionId>,
    /// The only room that it is for, if it comes from a room's action in a move on a thing.
    pub room: Option<RoomId>,
    pub sequel: Sequel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sequel {
    Nothing,
    /// It runs if its things are still present.
    Builtin(Call),
    /// This action's `fail_text` is shown.
    Refusal(ActionId),
}

impl Move {
    /// False for a report, `talk` or a pack's verb that has no candidate, which are no moves.
    pub fn counts(&self) -> bool {
        let takes_a_turn = |call: Call| !call.verb.is_free && !matches!(call.verb.form, Form::Report(_));
        !self.actions.is_empty() || self.builtin.is_some_and(takes_a_turn)
    }

    /// Without the candidates that are for other rooms. A move on a thing has those of every room.
    pub fn heard_in(&self, world: &World, room: RoomId) -> Cow<'_, Self> {
        let is_heard = |id: &ActionId| self.only_room(world, *id).is_none_or(|only| only == room);
        if self.actions.iter().all(is_heard) {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self { actions: self.actions.iter().copied().filter(is_heard).collect(), ..self.clone() })
    }

    pub fn cases(&self, world: &World) -> impl Iterator<Item = Case> {
        let builtin = self.builtin.map_or(Sequel::Nothing, Sequel::Builtin);
        let ran = move |&id: &ActionId| Case {
            action: Some(id),
            room: self.only_room(world, id),
            sequel: if world.actions[id].continues { builtin } else { Sequel::Nothing },
        };
        let refusing = self.actions.iter().filter(|&&id| world.actions[id].fail_text.is_some());
        let refusals =
            refusing.map(|&id| Case { action: None, room: self.only_room(world, id), sequel: Sequel::Refusal(id) });
        let otherwise = refusals.chain([Case { action: None, room: None, sequel: builtin }]);
        let to_the_last =
            otherwise.scan(false, |is_over, case| (!std::mem::replace(is_over, case.room.is_none())).then_some(case));
        self.actions.iter().map(ran).chain(to_the_last)
    }

    /// What `it` and `other` stand for in one of its candidates.
    pub fn binding(&self, world: &World, id: ActionId) -> Binding {
        let (action, Some(&first)) = (&world.actions[id], self.things.first()) else { return Binding::default() };
        let second = self.things.get(1).copied().unwrap_or(first);
        let has = |list: &[Spanned<Selector>], thing| list.iter().any(|it| world.selects(it.value, thing));
        let is_in_order = match action.owner {
            Owner::Thing(owner) => owner == first,
            Owner::Room(_) | Owner::World => {
                action.with.is_empty() || (has(&action.target, first) && has(&action.with, second))
            }
        };
        let [it, other] = if is_in_order { [first, second] } else { [second, first] };
        Binding { it: Some(it), other: (!action.with.is_empty()).then_some(other) }
    }

    /// Whether the order of its things can make a difference to its candidates.
    pub fn is_ordered(&self, world: &World) -> bool {
        self.actions.iter().any(|&id| !world.actions[id].target.is_empty())
    }

    fn only_room(&self, world: &World, id: ActionId) -> Option<RoomId> {
        if let Owner::Room(room) = world.actions[id].owner
            && !self.things.is_empty()
        {
            Some(room)
        } else {
            None
        }
    }
}

impl From<Call> for Move {
    /// The built-in alone, as it runs where no action is a candidate.
    fn from(call: Call) -> Self {
        Self { things: call.things().collect(), actions: EcoVec::new(), builtin: Some(call) }
    }
}
