//! From decoded entries to the world: ids become indices, and whatever a schema cannot see is checked.
//!
//! A reference that fails becomes a placeholder, so that the rest is still checked. Such a world is never handed out.

mod content;
mod declare;
mod placing;
mod references;
mod resolver;
mod script;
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
    let mut resolver = Resolver { files, errors, ..Resolver::default() };
    resolver.declare_all();
    let world = resolver.world();
    resolver.report_unresolved();
    let Resolver { names, index, errors, .. } = resolver;
    (world.map(|world| World { names, ..world }), index, errors)
}
