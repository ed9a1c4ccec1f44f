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

/// The world is `None` only where `world.yaml` could not be read.
pub fn resolve(files: &[Arc<PackFile>], errors: &mut Vec<Diagnostic>) -> (Option<World>, Index) {
    let mut resolver = Resolver::new(files, errors);
    resolver.declare_all();
    let world = resolver.world();
    resolver.report_unresolved();
    let Resolver { names, index, .. } = resolver;
    (world.map(|world| World { names, ..world }), index)
}
