//! Rooms on a grid, and the pictures made of them: the player's minimap, the writer's map and the puzzle chart.

mod label;
mod layout;
mod minimap;
mod sketch;
mod travel;

pub use layout::Layout;
pub use minimap::{Minimap, minimap_text};
pub use sketch::{Ink, Mark};
