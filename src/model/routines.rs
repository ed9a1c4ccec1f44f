//! Timers, and the routines by which they, people and the score keep up with the player.

use serde::{Deserialize, Serialize};

use super::conditions::Condition;
use super::ids::{CounterId, FlagId, ItemId, TimerId};
use super::operations::Effect;
use super::text::Text;
use crate::source::Span;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timer {
    /// Its turns left. This has the timer's id and place.
    pub counter: CounterId,
    pub running: FlagId,
    /// By turns left.
    pub warnings: Vec<(i32, Text)>,
    pub response: Option<Text>,
}

/// An event that the loader has written.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Routine {
    pub duty: Duty,
    pub when: Vec<Condition>,
    pub effects: Vec<Effect>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    Follow(ItemId),
    Patrol(ItemId),
    Count(TimerId),
    Expire(TimerId),
    /// Forgets what holds for one move only.
    Upkeep,
    /// Sets this flag, when an item that has points is first carried.
    Award(FlagId),
}
