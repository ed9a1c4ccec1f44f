//! Noticing edits to packs, for `--watch`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crossbeam_channel::Receiver;
use notify::event::{CreateKind, ModifyKind, RemoveKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::disk::{is_hidden, is_yaml, openable};

/// Editors save in several steps, and a reload between two of them would see half an edit.
const QUIET: Duration = Duration::from_millis(60);

/// Watches for as long as it lives.
pub struct Watch {
    /// One message after each burst of edits.
    pub edits: Receiver<()>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    pub fn new(folders: &[PathBuf]) -> notify::Result<Self> {
        let (raw_sender, raw) = crossbeam_channel::unbounded();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.as_ref().map_or(true, may_change_a_pack) {
                let _ = raw_sender.send(());
            }
        })?;
        for folder in folders {
            watcher.watch(openable(folder), RecursiveMode::Recursive)?;
        }
        let (sender, edits) = crossbeam_channel::bounded(1);
        std::thread::spawn(move || {
            while raw.recv().is_ok() {
                while raw.recv_timeout(QUIET).is_ok() {}
                // A full channel already says that there is an edit to look at.
                let _ = sender.try_send(());
            }
        });
        Ok(Self { edits, _watcher: watcher })
    }
}

fn may_change_a_pack(event: &Event) -> bool {
    let may_be_folder = match event.kind {
        EventKind::Access(_) => return false,
        EventKind::Create(CreateKind::Folder) | EventKind::Remove(RemoveKind::Folder) => true,
        kind => matches!(kind, EventKind::Modify(ModifyKind::Name(_))),
    };
    let matters = |path: &Path| !is_hidden(path) && (is_yaml(path) || (may_be_folder && path.extension().is_none()));
    event.need_rescan() || event.paths.iter().any(|path| matters(path))
}
