//! The format as writers write it. These types are both the decoder and the JSON Schema, and their doc comments are
//! what an editor shows.

mod content;
mod decode;
mod guesses;
mod keys;
mod manifest;
mod people;
mod script;
mod values;

pub use content::*;
pub use decode::{MAKES_A_KIND, Remark, decode, decode_leniently};
pub use guesses::{help_for_comparison, help_for_key};
pub use keys::{SECOND_SPELLING, intended_key, new_keys};
pub use manifest::*;
pub use people::*;
pub use script::*;
pub use values::*;

/// The highest format number that this build reads.
pub const FORMAT: i32 = 2;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Kind {
    World,
    Rooms,
    Items,
    Doors,
    Combinations,
    Events,
    Quests,
    Endings,
    Timers,
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::World,
        Self::Rooms,
        Self::Items,
        Self::Doors,
        Self::Combinations,
        Self::Events,
        Self::Quests,
        Self::Endings,
        Self::Timers,
    ];

    /// The stem of its file, and the name of its folder.
    pub fn name(self) -> &'static str {
        ["world", "rooms", "items", "doors", "combinations", "events", "quests", "endings", "timers"][self as usize]
    }

    /// What one entry is called.
    pub fn noun(self) -> &'static str {
        self.name().trim_end_matches('s')
    }

    /// The kind of the file at `name` inside a pack, if the pack loads it.
    pub fn of_file(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(".yaml").or(name.strip_suffix(".yml"))?;
        let (first, in_folder) = stem.split_once('/').map_or((stem, false), |(folder, _)| (folder, true));
        Self::ALL.into_iter().find(|&kind| kind.name() == first && !(in_folder && kind == Self::World))
    }
}
