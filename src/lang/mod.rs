//! What a player types, as a grammar, and what the game says: Fluent messages, each a whole sentence with an id.
//!
//! A language is a folder of data. The English files explain every key, and the functions that a message may call.

mod arguments;
mod catalogue;
mod declension;
mod functions;
mod grammar;
mod inflection;
mod language;
mod names;
mod nouns;
mod outline;
mod read;
mod replacements;
#[cfg(test)]
mod tests;

pub use arguments::Argument;
pub use catalogue::Message;
pub use grammar::{Grammar, LibraryVerb, Sense, VerbKind, VerbWords, fill};
pub use language::{BUILT_IN, Language};
pub use names::{Agreement, Name, is_capital};
pub use nouns::{Class, Position};
pub use read::{Fault, File, GRAMMAR, LIBRARY, NOUNS};
pub use replacements::{in_sentence, split_placeholder};

/// Formats a message, given anything that has a `language()`, a literal id, and arguments as `name = value` or `name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($speaker:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $speaker.language().format($id, &[$((stringify!($name), &$crate::lang::say!(@value $name $($value)?))),*])
    };
}
pub(crate) use say;

impl Language {
    /// The language of a pack's own `files`. If `code` is built in, they need give only what is to differ.
    pub fn of_files(code: &str, files: &[File<'_>]) -> Result<Self, Vec<Fault>> {
        let language = Self::unchecked(code, files)?;
        let read =
            files.iter().rev().filter(|file| file.0.ends_with(".ftl")).zip(language.own_resources().iter().rev());
        let faults = Vec::from_iter(read.flat_map(|(&file, resource)| language.faults(file, resource)));
        if faults.is_empty() { Ok(language) } else { Err(faults) }
    }

    /// "a, b and c", or `None` for no items.
    pub fn all_of(&self, items: impl IntoIterator<Item = String>) -> Option<String> {
        self.list(items, |others, last| say!(self, "list-and", others, last))
    }

    /// "a, b or c", or `None` for no items.
    pub fn one_of(&self, items: impl IntoIterator<Item = String>) -> Option<String> {
        self.list(items, |others, last| say!(self, "list-or", others, last))
    }

    /// "a, b, c", or `None` for no items.
    pub fn series(&self, items: impl IntoIterator<Item = String>) -> Option<String> {
        let items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.join(&say!(self, "list-separator")))
    }

    /// "Start floor", "1 floor up", "2 floors down".
    pub fn floor_name(&self, floor: i32) -> String {
        say!(self, "map-floor", floors = u64::from(floor.unsigned_abs()), above = floor > 0)
    }

    fn list(&self, items: impl IntoIterator<Item = String>, join: impl Fn(&str, &str) -> String) -> Option<String> {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop()?;
        Some(self.series(items).map(|others| join(&others, &last)).unwrap_or(last))
    }
}
