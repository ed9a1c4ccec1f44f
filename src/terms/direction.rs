//! The twelve directions.

use serde::{Deserialize, Serialize};

/// Declared, and so ordered, in compass order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    Northeast,
    East,
    Southeast,
    South,
    Southwest,
    West,
    Northwest,
    Up,
    Down,
    In,
    Out,
}

use Direction::*;

impl Direction {
    pub const ALL: [Self; 12] =
        [North, Northeast, East, Southeast, South, Southwest, West, Northwest, Up, Down, In, Out];
    pub const NAMES: [&str; 12] = [
        "north",
        "northeast",
        "east",
        "southeast",
        "south",
        "southwest",
        "west",
        "northwest",
        "up",
        "down",
        "in",
        "out",
    ];
    const ABBREVIATIONS: [&str; 10] = ["n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn abbreviation(self) -> Option<&'static str> {
        Self::ABBREVIATIONS.get(self as usize).copied()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }

    /// From a full name or an abbreviation, in lower case.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == word || direction.abbreviation() == Some(word))
    }

    pub fn opposite(self) -> Self {
        match self {
            Up => Down,
            Down => Up,
            In => Out,
            Out => In,
            level => Self::ALL[(level as usize + 4) % 8],
        }
    }
}

impl std::fmt::Display for Direction {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.name())
    }
}
