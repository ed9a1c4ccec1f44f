//! From decoded entries to the world: ids become indices, and whatever a schema cannot see is checked.
//!
//! A reference that fails becomes a placeholder, so that the rest is still checked. Such a world is never handed out.

mod content;
mod declare;
mod placing;
mod references;
mod script;
mod unknown;

use std::sync::Arc;

use rustc_hash::FxHashSet;

pub use declare::id_fault;

use super::file::{Entries, Entry, PackFile};
use super::index::{Index, Sort};
use crate::diagnostic::Diagnostic;
use crate::model::{Action, ActionId, Names, Table, World};
use crate::source::Str;

/// The world is `None` only where `world.yaml` could not be read.
pub fn resolve(files: &[Arc<PackFile>], errors: &mut Vec<Diagnostic>) -> (Option<World>, Index) {
    let mut resolver = Resolver {
        files,
        errors,
        index: Index::default(),
        names: Names::default(),
        actions: Table::default(),
        in_damaged_entry: false,
        excused: FxHashSet::default(),
    };
    resolver.declare_all();
    let world = resolver.world();
    resolver.report_unresolved();
    let Resolver { names, index, .. } = resolver;
    (world.map(|world| World { names, ..world }), index)
}

struct Resolver<'a> {
    files: &'a [Arc<PackFile>],
    errors: &'a mut Vec<Diagnostic>,
    index: Index,
    names: Names,
    actions: Table<ActionId, Action>,
    in_damaged_entry: bool,
    /// Ids that a faulty definition was meant to give. References to them are no further mistakes.
    excused: FxHashSet<(Sort, Str)>,
}

impl<'a> Resolver<'a> {
    /// All entries of one kind, in file order.
    fn entries<T: 'a>(
        &self,
        list: fn(&Entries) -> &Vec<Entry<T>>,
    ) -> impl Iterator<Item = &'a Entry<T>> + Clone + use<'a, T> {
        self.files.iter().flat_map(move |file| list(&file.entries))
    }

    /// Reports keys that do not go together, unless they may be the lenient decoder's own guesses.
    fn conflict(&mut self, error: Diagnostic) {
        if !self.in_damaged_entry {
            self.errors.push(error);
        }
    }
}
