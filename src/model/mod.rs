//! The resolved, immutable world. References are typed indices, conditions and effects are compiled, and every part
//! knows where it was written.

mod conditions;
mod content;
mod direction;
mod ids;
mod names;
mod operations;
mod variables;
mod world;

pub use conditions::*;
pub use content::*;
pub use direction::Direction;
pub use ids::*;
pub use names::Names;
pub use operations::*;
pub use variables::{Place, Var};
pub use world::{Darkness, World};
