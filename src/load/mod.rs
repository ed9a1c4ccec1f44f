//! From a pack's files to a world: discover, parse, check the shape, decode, resolve.
//!
//! Loading survives broken input. It returns what it understood, and every problem.

mod cover;
mod discover;
mod doubts;
mod file;
mod index;
mod resolve;
mod shape;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(feature = "cli")]
use rayon::prelude::*;

pub use discover::intended_file;
pub use file::PackFile;
pub use index::{Declaration, Index, Sort, Symbol, Unresolved, Wanted};
pub use resolve::id_fault;

use crate::diagnostic::{Diagnostic, Edit, Safety};
use crate::model::{Format, World};
use crate::pack::Level;
use crate::sorting::Sorting;
use crate::source::{FileId, Files, Sources, Span, Spanned, Str};

/// What was understood of a pack, and every error in it.
pub struct Loaded {
    /// The pack's folder, as it was given.
    pub root: PathBuf,
    pub sources: Sources,
    /// In the order of `sources`.
    pub files: Vec<Arc<PackFile>>,
    /// `None` if there are errors.
    pub world: Option<World>,
    pub errors: Vec<Diagnostic>,
    pub index: Index,
}

impl Loaded {
    /// `None` if `world.yaml` does not say.
    pub fn format(&self) -> Option<Format> {
        self.files[0].format.map(|format| format.value)
    }

    /// Whether an alias repeats the scalar at `span`.
    pub fn is_aliased(&self, span: Span) -> bool {
        is_aliased(&self.files, span)
    }

    /// The `lint` map of `world.yaml`.
    pub fn levels(&self) -> &[(Spanned<Str>, Option<Level>)] {
        self.files[0].entries.manifest.first().map_or(&[], |manifest| &manifest.value.lint.0)
    }

    /// Frees what only [`reload`] would read again, so its files must not be given to that afterwards.
    pub fn without_entries(mut self) -> Self {
        // `levels` still reads those of `world.yaml`.
        self.files.iter_mut().skip(1).filter_map(Arc::get_mut).for_each(|file| file.entries = Default::default());
        self
    }
}

/// Fails only if the pack's files cannot be read.
pub fn load(files: &dyn Files, root: &Path) -> io::Result<Loaded> {
    reload(files, root, &[])
}

/// As [`load`], without parsing again those of an earlier load's files that have not changed.
pub fn reload(files: &dyn Files, root: &Path, earlier: &[Arc<PackFile>]) -> io::Result<Loaded> {
    let found = discover::discover(files, root)?;
    let read = |(position, found): (usize, &discover::Found)| match earlier.get(position) {
        Some(file) if file.found == *found => Ok(Arc::clone(file)),
        _ => PackFile::read(files, FileId(position as u32), found).map(Arc::new),
    };
    let found = cfg_select! {
        feature = "cli" => found.par_iter().with_max_len(1),
        _ => found.iter(),
    };
    let mut read: Vec<_> = found.enumerate().map(read).collect::<io::Result<_>>()?;
    if read[0].is_too_new {
        // Whatever else looks wrong may be right in the newer format.
        read.truncate(1);
    }
    let cover = read[0].entries.manifest.first().and_then(|manifest| manifest.value.cover.as_ref());
    let (cover_fault, files) = (cover.and_then(|cover| cover::fault(files, root, &cover.0)), read);
    let sources = Sources(files.iter().map(|file| Arc::clone(&file.source)).collect());
    let (world, index, mut errors) = resolve::resolve(&files);
    errors.extend(cover_fault);
    // Each alias repeats its anchor's mistakes, in words that may differ with the place of use.
    errors.order_by_key(|error| (error.span, error.code));
    errors.dedup_by_key(|error| (error.span, error.code));
    doubt_fixes_to_anchors(&files, &mut errors);
    Ok(Loaded { root: root.into(), sources, files, world: world.filter(|_| errors.is_empty()), errors, index })
}

/// An alias repeats its anchor's text, which may be right as a name in one place and wrong as an id in another.
pub fn doubt_fixes_to_anchors(files: &[Arc<PackFile>], diagnostics: &mut [Diagnostic]) {
    let is_repeated = |edit: &Edit| is_aliased(files, edit.span);
    for fix in diagnostics.iter_mut().flat_map(|found| &mut found.fixes) {
        if fix.edits.iter().any(is_repeated) {
            fix.safety = Safety::Unsafe;
        }
    }
}

fn is_aliased(files: &[Arc<PackFile>], span: Span) -> bool {
    files[span.file.0 as usize].aliased.binary_search(&span).is_ok()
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
