//! Cells of the grid, and steps between them.

use crate::model::Direction;

/// The most cells that a straight line between two rooms may span.
pub const LONGEST_LINE: i32 = 8;

/// A move on one floor: east, then south.
pub type Step = (i32, i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Cell {
    /// Counted up from the start's.
    pub floor: i32,
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub fn shifted(self, (x, y): Step) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// In steps, of which a diagonal is one.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The step that leads most nearly to `other`.
    pub fn step_to(self, other: Self) -> Step {
        ((other.x - self.x).signum(), (other.y - self.y).signum())
    }

    /// Whether repeating `step` soon leads to `other`, over cells that are all `free`.
    pub fn sees(self, other: Self, (x, y): Step, free: impl Fn(Self) -> bool) -> bool {
        let length = self.distance(other);
        (1..=LONGEST_LINE).contains(&length)
            && self.shifted((x * length, y * length)) == other
            && (1..length).all(|far| free(self.shifted((x * far, y * far))))
    }
}

/// `None` for up, down, in and out.
pub fn compass_step(direction: Direction) -> Option<Step> {
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)].get(direction as usize).copied()
}

/// The offsets at exactly this distance.
pub fn ring(radius: i32) -> impl Iterator<Item = Step> {
    let square = (-radius..=radius).rev().flat_map(move |x| (-radius..=radius).map(move |y| (x, y)));
    square.filter(move |(x, y)| x.abs().max(y.abs()) == radius)
}
