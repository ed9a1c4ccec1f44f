//! Every id of a pack: where it is defined and where it is used. It exists for a pack with errors too.

use serde::Deserialize;

use std::sync::Arc;

use crate::lang::Language;
use crate::model::Traits;
use crate::source::{Span, Spanned, Str};
use crate::words::fold;

#[derive(Default)]
pub struct Index {
    /// Without the pack's `messages`. `None` for English, and for one that is at fault.
    pub(super) language: Option<Arc<Language>>,
    pub(super) declarations: [Vec<Declaration>; Sort::ALL.len()],
    /// A place inside an anchor is listed once for each use of the anchor.
    pub references: Vec<(Span, Symbol)>,
    pub unresolved: Vec<Unresolved>,
    /// In a pack of format 1, the texts that format 2 would read differently.
    pub plain_texts: Vec<Spanned<Str>>,
}

/// What an id names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sort {
    Room,
    Item,
    Door,
    Event,
    Quest,
    Ending,
    Flag,
    Counter,
    Timer,
    Topic,
    Tag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub sort: Sort,
    /// Its position among those of its sort, which is also its index in the world.
    pub position: u32,
}

#[derive(Debug)]
pub struct Declaration {
    /// Empty for an entry that lacks one, and for a flag that the loader makes.
    pub id: Str,
    /// The id; for a flag or a tag, its first mention.
    pub span: Span,
    pub entry: Span,
    /// Its name or title, or nothing.
    pub title: Str,
    /// An entry with errors is taken to do everything, so that it causes no more.
    pub(super) traits: Traits,
}

#[derive(Debug)]
pub struct Unresolved {
    pub id: Str,
    pub span: Span,
    pub wanted: Wanted,
}

/// What a place in the format may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    Room,
    Item,
    Door,
    Thing,
    Container,
    Openable,
    #[serde(rename = "door or container")]
    DoorOrContainer,
    Switchable,
    Wearable,
    Enterable,
    Flag,
    Counter,
    Timer,
    Topic,
    Tag,
    Quest,
    Ending,
}

impl Index {
    pub fn language(&self) -> &Arc<Language> {
        self.language.as_ref().unwrap_or(Language::english())
    }

    pub fn of(&self, sort: Sort) -> impl Iterator<Item = (Symbol, &Declaration)> {
        (0..).map(move |position| Symbol { sort, position }).zip(&self.declarations[sort as usize])
    }

    pub fn all(&self) -> impl Iterator<Item = (Symbol, &Declaration)> {
        Sort::ALL.into_iter().flat_map(|sort| self.of(sort))
    }

    /// Everything that may stand where `wanted` is.
    pub fn candidates(&self, wanted: Wanted) -> impl Iterator<Item = (Symbol, &Declaration)> {
        wanted.sorts().iter().flat_map(|&sort| self.of(sort)).filter(move |&(symbol, _)| self.fits(symbol, wanted))
    }

    /// Whatever a new `id` of this sort would collide with.
    pub fn collisions(&self, sort: Sort, id: &str) -> impl Iterator<Item = (Symbol, &Declaration)> {
        let namespace = |sort| match sort {
            Sort::Door => Sort::Item,
            Sort::Timer => Sort::Counter,
            _ => sort,
        };
        let id = fold(id);
        self.all().filter(move |(other, it)| namespace(other.sort) == namespace(sort) && fold(&it.id) == id)
    }

    pub(super) fn fits(&self, symbol: Symbol, wanted: Wanted) -> bool {
        let traits = self[symbol].traits;
        match (wanted, symbol.sort) {
            (Wanted::Container | Wanted::DoorOrContainer, Sort::Item) => traits.container,
            (Wanted::Openable, Sort::Item) => traits.openable,
            (Wanted::Switchable, Sort::Item) => traits.switchable,
            (Wanted::Wearable, Sort::Item) => traits.wearable,
            (Wanted::Enterable, Sort::Item) => traits.enterable,
            (_, sort) => wanted.sorts().contains(&sort),
        }
    }
}

impl std::ops::Index<Symbol> for Index {
    type Output = Declaration;

    fn index(&self, symbol: Symbol) -> &Declaration {
        &self.declarations[symbol.sort as usize][symbol.position as usize]
    }
}

impl Sort {
    pub const ALL: [Self; 11] = [
        Self::Room,
        Self::Item,
        Self::Door,
        Self::Event,
        Self::Quest,
        Self::Ending,
        Self::Flag,
        Self::Counter,
        Self::Timer,
        Self::Topic,
        Self::Tag,
    ];

    pub fn noun(self) -> &'static str {
        ["room", "item", "door", "event", "quest", "ending", "flag", "counter", "timer", "topic", "tag"][self as usize]
    }

    /// Whether one is made by naming it, and so has no definition.
    pub fn is_implicit(self) -> bool {
        matches!(self, Self::Flag | Self::Tag)
    }

    /// "a room", "an item".
    pub fn with_article(self) -> String {
        format!("{} {}", if self.noun().starts_with(['i', 'e']) { "an" } else { "a" }, self.noun())
    }
}

impl Wanted {
    /// From the word that the schemas use.
    pub fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok()
    }

    /// The sorts that may fit, the likeliest first.
    pub fn sorts(self) -> &'static [Sort] {
        match self {
            Self::Room => &[Sort::Room],
            Self::Item | Self::Container | Self::Switchable | Self::Wearable | Self::Enterable => &[Sort::Item],
            Self::Door => &[Sort::Door],
            Self::Thing | Self::Openable | Self::DoorOrContainer => &[Sort::Item, Sort::Door],
            Self::Flag => &[Sort::Flag],
            Self::Counter => &[Sort::Counter, Sort::Timer],
            Self::Timer => &[Sort::Timer],
            Self::Topic => &[Sort::Topic],
            Self::Tag => &[Sort::Tag],
            Self::Quest => &[Sort::Quest],
            Self::Ending => &[Sort::Ending],
        }
    }
}
