//! Proofs: whether a game can be won, and whether a player can get stuck in it.

use crate::diagnostic::Diagnostic;
use crate::engine::State;
use crate::model::World;
use crate::source::Sources;

/// What a proof may spend. The caller owns the clock.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// Asked about once a millisecond. After it says true, whatever is still open is unknown.
    pub should_stop: &'a dyn Fn() -> bool,
    /// Told, as often, what is being worked on.
    pub progress: &'a dyn Fn(Progress),
    /// The bytes that one search may fill.
    pub memory: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// A few words, such as "careful play".
    pub question: &'static str,
    pub states: u64,
}

impl<'a> Budget<'a> {
    /// With the usual memory, and no progress reports.
    pub fn until(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, progress: &|_| (), memory: 1 << 30 }
    }
}

/// The findings of `world prove`, before lint levels and ignore comments. Unknown verdicts are left out.
pub fn findings(_world: &World, _sources: &Sources, _budget: Budget<'_>) -> Vec<Diagnostic> {
    Vec::new()
}

/// Finds wins from any state of one world. Keep it between questions, since making it is most of the cost.
pub struct Solver<'a> {
    world: &'a World,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Commands to type, replayed on the engine. Empty if the game has been won.
    Win(Vec<String>),
    Unwinnable,
    Unknown,
}

impl<'a> Solver<'a> {
    pub fn new(world: &'a World) -> Self {
        Self { world }
    }

    pub fn solve(&self, _state: &State, _budget: Budget<'_>) -> Solution {
        Solution::Unknown
    }

    /// As [`solve`](Self::solve), without the cost of a tidy list of moves. `None` is unknown.
    pub fn can_win(&self, _state: &State, _budget: Budget<'_>) -> Option<bool> {
        None
    }
}
