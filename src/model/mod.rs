//! The resolved, immutable world. References are typed indices, conditions and effects are compiled, and every part
//! knows where it was written.

mod conditions;
mod content;
mod ids;
mod names;
mod operands;
mod operations;
mod people;
mod routines;
mod speech;
mod text;
mod variables;
mod world;

pub use conditions::*;
pub use content::*;
pub use ids::*;
pub use names::{Names, Namespace};
pub use operands::*;
pub use operations::*;
pub use people::*;
pub use routines::*;
pub use text::*;
pub use variables::{Place, Var};
pub use world::{Carry, Darkness, Format, Metadata, World};

pub use crate::terms::{Direction, Gender, LatchState, markup};
