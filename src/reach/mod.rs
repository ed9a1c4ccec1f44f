//! What can be reached in the delete relaxation of the rules, and what is to blame for the rest.
//!
//! What this calls unreachable is certain, and what it calls reachable may still be out of reach. The work is linear in
//! the size of the pack.

mod assumptions;
mod blame;
mod causes;
mod conditions;
mod definitions;
mod facts;
#[cfg(test)]
pub mod fixture;
mod intervals;
mod lower;
mod many;
mod network;
mod reasons;
mod relaxed;
mod routes;
#[cfg(test)]
mod tests;
mod verdicts;

pub use causes::{Cause, Loss};
pub use facts::{Clash, Fact};
pub use intervals::Explored;
pub use network::{Passage, Use};
pub use routes::{Routes, Step};
pub use verdicts::Reach;
