//! The one trait through which text reaches the loader: from disk, an editor's buffers or a test's strings.

use std::io;
use std::path::{Path, PathBuf};

pub trait Files: Sync {
    /// Every YAML and Fluent file at or below `root`, in any order, leaving out hidden folders and other packs.
    fn list(&self, root: &Path) -> io::Result<Vec<Entry>>;

    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Whether there is a plain file of any kind at `path`.
    fn has(&self, path: &Path) -> bool {
        self.read(path).is_ok()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Relative to the pack's folder.
    pub path: PathBuf,
    pub kind: EntryKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EntryKind {
    /// `version` changes whenever the contents do.
    File { bytes: u64, version: u64 },
    /// A buffer that the listing below it lacks: a new file, or one of another pack.
    Unsaved { bytes: u64, version: u64 },
    /// A pipe, a device, a broken link or a loop of links, and the words that say which.
    Unusable(String),
}

/// A pack held in memory.
#[cfg(test)]
#[derive(Clone, Debug, Default)]
pub struct Memory(pub std::collections::BTreeMap<PathBuf, Vec<u8>>);

#[cfg(test)]
impl Memory {
    /// The pack that [`split`](super::fixture::split) finds in `fixture`.
    pub fn new(fixture: &str) -> Self {
        Self(super::fixture::split(fixture).into_iter().map(|(path, text)| (path, text.into_bytes())).collect())
    }
}

#[cfg(test)]
impl Files for Memory {
    fn list(&self, _root: &Path) -> io::Result<Vec<Entry>> {
        let file = |bytes: &[u8]| EntryKind::File { bytes: bytes.len() as u64, version: 0 };
        Ok(self.0.iter().map(|(path, bytes)| Entry { path: path.clone(), kind: file(bytes) }).collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}
