//! A move, and the order in which its actions and its built-in get their chance.

use ecow::EcoVec;

use super::rule::{Call, Form};
use crate::model::{ActionId, Thing, World};

/// A command that has been [dispatched](super::Dispatch::resolve).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// What it acts on. It is a move only while all of these are present.
    pub things: Vec<Thing>,
    /// Its candidate actions, in the order in which they are tried. There may be thousands, so copies share them.
    pub actions: EcoVec<ActionId>,
    /// `None` for a pack's own verb.
    pub builtin: Option<Call>,
}

/// One way that a move can go. It takes the first whose action's `requires` hold, or else the last, which has no action.
#[derive(Clone, Copy)]
pub struct Case {
    pub action: Option<ActionId>,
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
    /// False for a report or a pack's verb that has no candidate, which are no moves.
    pub fn counts(&self) -> bool {
        !self.actions.is_empty() || self.builtin.is_some_and(|call| !matches!(call.verb.form, Form::Report(_)))
    }

    pub fn cases(&self, world: &World) -> impl Iterator<Item = Case> {
        let builtin = self.builtin.map_or(Sequel::Nothing, Sequel::Builtin);
        let ran = move |&id: &ActionId| Case {
            action: Some(id),
            sequel: if world.actions[id].continues { builtin } else { Sequel::Nothing },
        };
        let refuses = |&&id: &&ActionId| world.actions[id].fail_text.is_some();
        let otherwise = move || self.actions.iter().find(refuses).map_or(builtin, |&id| Sequel::Refusal(id));
        self.actions.iter().map(ran).chain(std::iter::once_with(move || Case { action: None, sequel: otherwise() }))
    }
}

impl From<Call> for Move {
    /// The built-in alone, as it runs where no action is a candidate.
    fn from(call: Call) -> Self {
        Self { things: call.things().collect(), actions: EcoVec::new(), builtin: Some(call) }
    }
}
