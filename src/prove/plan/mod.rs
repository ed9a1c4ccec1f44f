//! Finding moves that lead somewhere. Nothing here is trusted, except that a search which runs out of states has tried
//! every move.

mod routes;
mod walker;
mod novelty;
mod planner;
mod errands;
mod search;
mod tidy;
mod tour;
mod rejoin;

pub use planner::Planner;
pub use routes::Daring;
pub use tidy::LONGEST_TIDIED;
pub use walker::{Aim, Stop};
