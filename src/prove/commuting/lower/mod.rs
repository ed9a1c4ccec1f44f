//! From a task to a model: plain variables, and transitions that each include the events that they can set off.

mod expand;
mod model;
mod relaxed;
mod slice;
mod stages;
mod transitions;
mod values;

pub use model::{Comparison, Model, ROOM, STATUS, Slot, Step, Transition, Write};
pub use relaxed::RelaxedModel;
pub use stages::lower;
pub use values::distinct;
