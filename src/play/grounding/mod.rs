//! Every move that a player can make, for proofs and hints, and the lines that make them.

mod actions;
mod spelling;
mod wording;

pub use actions::{GroundAction, Grounding};
