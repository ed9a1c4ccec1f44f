//! What a player types, as a grammar, and what the game says: Fluent messages, each a whole sentence with an id.
//!
//! `en/story.ftl` opens with the functions that a message may call.

mod arguments;
mod english;
mod grammar;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use arguments::Argument;
pub use english::{Name, bare_room, capitalised, capitalises_everything, is_surface, room_head};
pub use grammar::{Grammar, Sense, fill};

use crate::model::World;

const GRAMMAR: &str = include_str!("en/grammar.yaml");
const ENGLISH: [&str; 4] = [
    include_str!("en/story.ftl"),
    include_str!("en/verbs.ftl"),
    include_str!("en/parser.ftl"),
    include_str!("en/console.ftl"),
];

/// Formats a message, given anything that has a `language()`, a literal id, and arguments as `name = value` or `name`.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($speaker:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $speaker.language().format($id, &[$((stringify!($name), &$crate::lang::say!(@value $name $($value)?))),*])
    };
}
pub(crate) use say;

pub struct Language {
    pub grammar: Grammar,
    messages: FluentBundle<FluentResource>,
}

impl World {
    /// The language in which this game speaks.
    pub fn language(&self) -> &Arc<Language> {
        Language::english()
    }

    pub fn grammar(&self) -> &Grammar {
        &self.language().grammar
    }
}

impl Language {
    pub fn english() -> &'static Arc<Self> {
        static PARSED: LazyLock<Arc<Language>> =
            LazyLock::new(|| Arc::new(Language::new("en", GRAMMAR, &ENGLISH).expect("src/lang/en is malformed")));
        &PARSED
    }

    fn new(locale: &str, grammar: &str, files: &[&str]) -> Result<Self, String> {
        let mut messages = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
        messages.set_use_isolating(false);
        arguments::add_functions(&mut messages).map_err(|error| error.to_string())?;
        let resource = FluentResource::try_new(files.join("\n")).map_err(|(_, errors)| format!("{errors:?}"))?;
        messages.add_resource(resource).map_err(|errors| format!("{errors:?}"))?;
        Ok(Self { grammar: serde_yaml::from_str(grammar).map_err(|error| error.to_string())?, messages })
    }

    /// Lets `say!` take a language, as well as what has one.
    pub fn language(&self) -> &Self {
        self
    }

    /// A fault fails tests, and otherwise shows in the text.
    pub fn format(&self, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let arguments = FluentArgs::from_iter(arguments.iter().map(|&(name, value)| (name, value.argument())));
        let pattern = self.messages.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message `{id}`");
        let Some(pattern) = pattern else { return id.into() };
        let mut errors = Vec::new();
        let text = self.messages.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "`{id}`: {errors:?}");
        text.into()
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
