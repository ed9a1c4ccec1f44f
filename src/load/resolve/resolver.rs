//! What every step of resolving reads and adds to.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::Diagnostic;
use crate::load::file::{Entries, Entry, PackFile};
use crate::load::index::{Index, Sort, Symbol};
use crate::model::{Action, ActionId, Id, ItemId, Names, Place, RecipeId, Table, Thing};
use crate::source::{Spanned, Str};

#[derive(Default)]
pub(super) struct Resolver<'a> {
    pub files: &'a [Arc<PackFile>],
    pub errors: Vec<Diagnostic>,
    pub index: Index,
    pub names: Names,
    pub actions: Table<ActionId, Action>,
    /// For each item, where it starts and the reference that places it.
    pub placings: Table<ItemId, Option<Spanned<Place>>>,
    /// The first recipe for each pair, with the lesser thing first.
    pub recipes_by_pair: FxHashMap<(Thing, Thing), Spanned<RecipeId>>,
    pub in_damaged_entry: bool,
    /// Ids that a faulty definition was meant to give. References to them are no further mistakes.
    pub excused: FxHashSet<(Sort, Str)>,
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
            Sort::Counter => (sort, names.counters.get(id)?.index()),
        };
        Some(Symbol { sort, position: position as u32 })
    }
}
