//! From decoded entries to the world: ids become indices, and whatever a schema cannot see is checked.
//!
//! A reference that fails becomes a placeholder, so that the rest is still checked. Such a world is never handed out.

mod actions;
mod arrivals;
mod conditions;
mod content;
mod declare;
mod effects;
mod exits;
mod keys;
mod language;
mod made;
mod manifest;
mod operands;
mod people;
mod placing;
mod references;
mod resolver;
mod routines;
mod text;
mod things;
mod timers;
mod unknown;

use std::sync::Arc;

pub use declare::id_fault;
use resolver::Resolver;

use super::{Index, PackFile};
use crate::diagnostic::Diagnostic;
use crate::model::World;

/// The errors include each file's own. There is a world only if there are none.
pub fn resolve(files: &[Arc<PackFile>]) -> (Option<World>, Index, Vec<Diagnostic>) {
    let errors = files.iter().flat_map(|file| file.errors.iter().cloned()).collect();
    let format = files[0].format.map(|format| format.value);
    let mut resolver = Resolver { files, errors, format, ..Resolver::default() };
    resolver.refuse_new_keys();
    resolver.declare_all();
    let world = resolver.world();
    resolver.report_unresolved();
    (world, resolver.index, resolver.errors)
}
