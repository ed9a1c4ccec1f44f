//! What every step of resolving reads and adds to.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::Diagnostic;
use crate::load::file::{Entries, Entry, PackFile};
use crate::load::index::{Index, Sort, Symbol, Wanted};
use crate::model::*;
use crate::source::{Spanned, Str};

#[derive(Default)]
pub(super) struct Resolver<'a> {
    pub files: &'a [Arc<PackFile>],
    /// `None` if `world.yaml` does not say, which is an error of its own.
    pub format: Option<Format>,
    pub errors: Vec<Diagnostic>,
    pub index: Index,
    pub names: Names,
    pub timer_names: Namespace<TimerId>,
    pub topic_names: Namespace<usize>,
    /// The tables that any entry may add to.
    pub world: World,
    pub scope: Scope,
    /// The flags that no writer names, and how many have each id.
    pub made_flags: Vec<(FlagId, Flag)>,
    pub made_ids: FxHashMap<Str, usize>,
    pub set_at_start: Vec<FlagId>,
    pub worn_at_start: Vec<ItemId>,
    pub timer_vars: Table<TimerId, TimerVars>,
    /// For each topic, the flag that says that it has been discussed.
    pub discussed: Vec<FlagId>,
    /// The counters and timers that a text shows.
    pub shown: Vec<CounterId>,
    pub queries: FxHashMap<Query, QueryId>,
    pub sweeps: FxHashMap<Sweep, SweepId>,
    /// For a tag and a use of it, the first of its things that does not suit that use.
    pub misfits: FxHashMap<(TagId, Wanted), Option<Symbol>>,
    /// For each item, where it starts and the reference that places it.
    pub placings: Table<ItemId, Option<Spanned<Place>>>,
    /// The first recipe for each pair, with the lesser thing first.
    pub recipes_by_pair: FxHashMap<(Thing, Thing), Spanned<RecipeId>>,
    pub in_damaged_entry: bool,
    /// Whether the language is at fault, so that its cases are not known.
    pub has_lost_language: bool,
    /// Ids that a faulty definition was meant to give. References to them are no further mistakes.
    pub excused: FxHashSet<(Sort, Str)>,
}

/// All that `it` and `other` can stand for in the action that is being resolved. Empty where they mean nothing.
#[derive(Default)]
pub(super) struct Scope {
    pub it: Vec<Selector>,
    pub other: Vec<Selector>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct TimerVars {
    pub counter: CounterId,
    pub turns: i32,
    pub running: FlagId,
    pub fresh: FlagId,
}

impl<'a> Resolver<'a> {
    /// All entries of one kind, in file order.
    pub fn entries<T: 'a>(
        &self,
        list: fn(&Entries) -> &Vec<Entry<T>>,
    ) -> impl Iterator<Item = &'a Entry<T>> + Clone + use<'a, T> {
        self.files.iter().flat_map(move |file| list(&file.entries))
    }

    /// Reports keys that do not go together, unless they may be the lenient decoder's own guesses.
    pub fn conflict(&mut self, error: Diagnostic) {
        if !self.in_damaged_entry {
            self.errors.push(error);
        }
    }

    /// What has this id, in any case, in the namespace of `sort`.
    pub fn look_up(&self, sort: Sort, id: &str) -> Option<Symbol> {
        let names = &self.names;
        let (sort, position) = match sort {
            Sort::Room => (sort, names.rooms.get(id)?.index()),
            Sort::Item | Sort::Door => match names.things.get(id)? {
                Thing::Item(item) => (Sort::Item, item.index()),
                Thing::Door(door) => (Sort::Door, door.index()),
            },
            Sort::Event => (sort, names.events.get(id)?.index()),
            Sort::Quest => (sort, names.quests.get(id)?.index()),
            Sort::Ending => (sort, names.endings.get(id)?.index()),
            Sort::Flag => (sort, names.flags.get(id)?.index()),
            Sort::Counter | Sort::Timer => match names.counters.get(id) {
                Some(counter) => (Sort::Counter, counter.index()),
                None => (Sort::Timer, self.timer_names.get(id)?.index()),
            },
            Sort::Topic => (sort, self.topic_names.get(id)?),
            Sort::Tag => (sort, names.tags.get(id)?.index()),
        };
        Some(Symbol { sort, position: position as u32 })
    }
}
