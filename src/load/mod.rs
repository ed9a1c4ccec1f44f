//! From a pack's files to a world: discover, parse, check the shape, decode, resolve.

use std::io;
use std::path::{Path, PathBuf};

use crate::diagnostic::Diagnostic;
use crate::model::World;
use crate::source::{Files, Sources};

/// What was understood of a pack, and every error in it.
pub struct Loaded {
    /// The pack's folder, as it was given.
    pub root: PathBuf,
    pub sources: Sources,
    /// `None` if there are errors.
    pub world: Option<World>,
    pub errors: Vec<Diagnostic>,
}

/// Fails only if the pack's files cannot be read.
pub fn load(_files: &dyn Files, _root: &Path) -> io::Result<Loaded> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Loads a pack written as [`Memory`](crate::source::Memory) reads it.
#[cfg(test)]
pub fn fixture(text: &str) -> Loaded {
    load(&crate::source::Memory::new(text), Path::new("")).unwrap()
}

/// The world of a [`fixture`] that has no errors.
#[cfg(test)]
pub fn fixture_world(text: &str) -> World {
    let loaded = fixture(text);
    let describe = |error: &Diagnostic| format!("{}: {}", loaded.sources.place(error.span), error.message);
    let errors: Vec<_> = loaded.errors.iter().map(describe).collect();
    loaded.world.unwrap_or_else(|| panic!("{errors:#?}\n{text}"))
}
