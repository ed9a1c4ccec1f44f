//! Running the rules. One deterministic function, [`step`], serves play, transcripts and proofs.

mod route;
mod state;
mod step;
mod view;

pub use route::{can_walk, route};
pub use state::State;
pub use step::{Observer, begin, step};
pub use view::View;
