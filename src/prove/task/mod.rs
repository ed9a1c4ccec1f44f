//! The rules as a planning task: every way in which a move can change the game, for one question.

mod branch;
mod branches;
mod build;
mod careless;
mod formulas;
mod quiescence;
mod readings;
mod spending;

pub use branch::{Branch, FAILED, Goal, Kind, Op, PLAYING, Play, SUCCEEDED, Trigger, excused};
pub use careless::Careless;
pub use formulas::{Task, value_of};
