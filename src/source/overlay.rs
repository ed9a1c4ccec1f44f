//! Files as they would be if some edits were saved: an editor's buffers, or fixes not yet written.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Entry, EntryKind, Files};

/// Cheap to clone, so that another thread can work on the files as they are now.
#[derive(Clone, Default)]
pub struct Overlay<F> {
    below: F,
    /// Each text, with a version that no other has had.
    buffers: BTreeMap<PathBuf, (Arc<str>, u64)>,
    edits: u64,
}

impl<F> Overlay<F> {
    pub fn new(below: F) -> Self {
        Self { below, buffers: BTreeMap::new(), edits: 0 }
    }

    pub fn set(&mut self, path: PathBuf, text: &str) {
        self.edits += 1;
        self.buffers.insert(path, (text.into(), self.edits));
    }

    pub fn remove(&mut self, path: &Path) {
        self.buffers.remove(path);
    }

    pub fn get(&self, path: &Path) -> Option<&str> {
        self.buffers.get(path).map(|(text, _)| &**text)
    }
}

impl<F: Files> Files for Overlay<F> {
    fn list(&self, root: &Path) -> io::Result<Vec<Entry>> {
        let mut entries = self.below.list(root)?;
        let listed = entries.len();
        for (path, (text, version)) in &self.buffers {
            let Ok(path) = path.strip_prefix(root) else { continue };
            let (bytes, version) = (text.len() as u64, *version);
            match entries[..listed].iter_mut().find(|entry| entry.path == path) {
                Some(entry) => entry.kind = EntryKind::File { bytes, version },
                None => entries.push(Entry { path: path.into(), kind: EntryKind::Unsaved { bytes, version } }),
            }
        }
        Ok(entries)
    }

    fn has(&self, path: &Path) -> bool {
        self.below.has(path)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.get(path).map_or_else(|| self.below.read(path), |text| Ok(text.into()))
    }
}
