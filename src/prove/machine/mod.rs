//! The game as a machine: finite variables, moves that are each a guard and a small program, and one program of events
//! that follows every move.
//!
//! Four readers share it: `run` on one state, `projection` on sets of states, `regress` backwards, and `relaxed`.

mod sets;
mod domains;
mod program;
mod formulas;
mod compile;
mod run;
mod stages;
mod bounding;
mod projection;
mod regress;
mod relaxed;
mod relaxed_plan;
mod widening;

pub use compile::compile;
pub use program::{HELD, IDLE, Machine, NOWHERE, ROOM, Root, STATUS, Step, Test, Trail, Write};
pub use projection::Projection;
pub use regress::{Conditions, Trace};
pub use relaxed::{Gate, Label, Relaxed, Source};
pub use relaxed_plan::{Errand, RelaxedPlan, Wish};
pub use sets::{Bounds, Cube, Slot, Value, ValueSet, contains, set_of};
pub use stages::Stages;
pub use widening::admit_most;
