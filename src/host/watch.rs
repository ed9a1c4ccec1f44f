//! Noticing edits to packs, for `--watch` and the language server.
//!
//! It polls. A system's own notifications follow a folder and not its path, so they end when the folder
//! is moved or remade, and some never come from a network drive.

use std::path::Path;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use super::disk::Disk;
use crate::source::{Entry, Files};

/// Editors save in several steps, and a reload between two of them would see half an edit.
const QUIET: Duration = Duration::from_millis(60);
const SHORTEST_PAUSE: Duration = Duration::from_millis(150);
/// A pause is this many times as long as a look, so that a large folder does not keep a core busy.
const PAUSE_PER_LOOK: u32 = 50;

/// Watches for as long as it lives.
pub struct Watch {
    /// One message after each burst of edits.
    pub edits: Receiver<()>,
    _alive: Sender<()>,
}

impl Watch {
    /// Sends a message whenever what `look` returns has changed.
    pub fn new<T: PartialEq + Send + 'static>(look: impl Fn() -> T + Send + 'static) -> Self {
        let (sender, edits) = crossbeam_channel::bounded(1);
        let (alive, dropped) = crossbeam_channel::bounded(0);
        let mut seen = look();
        std::thread::spawn(move || {
            let (mut pause, mut is_changing) = (SHORTEST_PAUSE, false);
            while dropped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let start = Instant::now();
                let now = look();
                let was_changing = is_changing;
                is_changing = now != seen;
                seen = now;
                if was_changing && !is_changing {
                    // A full channel already says that there is an edit to look at.
                    let _ = sender.try_send(());
                }
                pause = if is_changing { QUIET } else { SHORTEST_PAUSE.max(start.elapsed() * PAUSE_PER_LOOK) };
            }
        });
        Self { edits, _alive: alive }
    }

    /// As [`new`](Self::new), for paths that are relative to the current folder. If that is deleted and remade, the
    /// program moves into the new one.
    pub fn from_here<T: PartialEq + Send + 'static>(look: impl Fn() -> T + Send + 'static) -> Self {
        let here = std::env::current_dir().ok();
        Self::new(move || {
            // While it is gone, so is what `look` would see.
            let _ = here.as_ref().map(std::env::set_current_dir);
            look()
        })
    }
}

/// The name, size and time of each file of a pack. Empty while the pack cannot be read.
pub fn listing(root: &Path) -> Vec<Entry> {
    let mut entries = Disk.list(root).unwrap_or_default();
    entries.sort_unstable_by(|a, b| a.path.cmp(&b.path));
    entries
}
