//! Rooms on a grid, and the pictures made of them: the player's minimap, the writer's map and the puzzle chart.

mod atlas;
mod label;
mod layout;
mod minimap;
mod puzzles;
mod sketch;
mod svg;
mod syntax;
mod travel;

pub use atlas::Atlas;
pub use label::{clip, flatten, floor_name};
pub use layout::Layout;
pub use minimap::{Minimap, Picture, minimap_text};
pub use puzzles::Chart;
pub use sketch::Ink;

/// A picture that can be written in each of the formats of `world map`.
pub trait Drawing {
    /// For a terminal of `width` columns.
    fn text(&self, width: usize) -> String;
    fn dot(&self) -> String;
    fn mermaid(&self) -> String;
    fn svg(&self) -> String;
}
