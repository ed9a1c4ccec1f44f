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

/// Marks the rooms in `open`, and all that `links` lead to from them. `end` gives the room at the end of a link.
fn spread<L>(mut open: Vec<usize>, links: &[Vec<L>], end: impl Fn(&L) -> usize) -> Vec<bool> {
    let mut is_reached = vec![false; links.len()];
    while let Some(room) = open.pop() {
        if !std::mem::replace(&mut is_reached[room], true) {
            open.extend(links[room].iter().map(&end));
        }
    }
    is_reached
}
