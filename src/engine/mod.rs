//! The rules of the game. One deterministic function, [`step`], serves play, transcripts and proofs.

mod builtins;
mod effects;
mod moves;
mod route;
mod state;
mod step;
mod view;

pub use builtins::passage;
pub use moves::{Builtin, Happening, Move, Observer, Refusal, Report};
pub use route::route;
pub use state::{State, Var};
pub use step::{begin, step};
pub use view::View;
