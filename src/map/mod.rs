//! Rooms on a grid, and the pictures made of them: the player's minimap, the writer's map and the puzzle chart.

mod atlas;
mod drawing;
mod label;
mod layout;
mod minimap;
mod puzzles;
mod sketch;
mod svg;
mod syntax;
mod travel;

pub use atlas::Atlas;
pub use drawing::Drawing;
pub use label::{clip, flatten};
pub use layout::{Cell, Layout};
pub use minimap::{Minimap, Picture, minimap_text};
pub use puzzles::Chart;
pub use sketch::{Ink, Way};
pub use syntax::xml;

/// Whether `text` begins as some [`Drawing`] does, in any format.
pub fn is_drawing(text: &str) -> bool {
    let mut lines = text.lines();
    let [first, second, third] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let begins = |line: &str, starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    match first {
        "digraph map {" | "digraph puzzles {" => second.contains("labelloc=t, fontname=Helvetica, fontsize=24"),
        "flowchart TB" => begins(second, &["  subgraph floor0 [\"", "  n1(\"", "  nothing[\""]),
        _ if first.starts_with("<svg ") => third == "<style>" && text.contains("\n<rect class=\"paper\" "),
        _ if first.ends_with(": puzzles") => second.is_empty() && begins(third, &["  1 ", puzzles::NOTHING]),
        _ => second.is_empty() && first.rsplit_once(": ").is_some_and(|(_, size)| counts_rooms_and_floors(size)),
    }
}

/// "5 rooms on 1 floor".
fn counts_rooms_and_floors(text: &str) -> bool {
    let words: Vec<_> = text.split(' ').map(|word| word.trim_end_matches('s')).collect();
    matches!(words[..], [rooms, "room", "on", floors, "floor"] if [rooms, floors].iter().all(|it| it.parse::<u32>().is_ok()))
}
