//! Persistent sets, and all that they are worked out from.

pub mod persistent;

mod aftermath;
mod fold;
mod gains;
mod graph;
mod interference;
mod levers;
mod liveness;
mod passages;
mod routes;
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
