//! Safety by descent: every state that meets the invariants has a plan that leads to a lesser one, and so in the end
//! to a win. `docs/proof-method.md` works an example.

mod cover;
mod past;
mod relocks;
mod order;
mod lemmas;
mod invariants;
mod plans;
mod search;
mod siblings;
mod audit;

pub use search::{Descent, Outcome};
