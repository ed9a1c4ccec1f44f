//! The searches. Each is sound by itself, and each is good at a different kind of game.

pub mod exhaustive;
pub mod persistent;
pub mod plan;
pub mod symbolic;

mod aftermath;
mod diagram;
mod fold;
mod gains;
mod graph;
mod interference;
mod levers;
mod liveness;
mod ordering;
mod passages;
mod routes;
mod store;
mod terrain;
mod zones;

pub use aftermath::Aftermath;
pub use passages::Passages;
pub use routes::Routes;

/// Transitions of a model, in the order in which they are made.
pub type Trail = Vec<usize>;

/// What a complete search of a model is asked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// A trail to the goal, or none if there is none.
    Success,
    /// Trails into dead ends, or none if there are none.
    DeadEnds,
}

/// How many ways into a dead end are worth collecting.
pub const ENOUGH_DEAD_ENDS: usize = 24;
