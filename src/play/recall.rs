//! What the story remembers of its own telling. It is saved and undone, and no rule reads it.

use std::cell::RefCell;

use ecow::EcoVec;

use crate::model::{ItemId, SeriesId};

/// Showing a text is what changes it, so it changes behind a shared reference. Copies are cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recall {
    /// Sorted: the next line of each series that has been shown.
    next_lines: RefCell<EcoVec<(SeriesId, usize)>>,
    /// Sorted: the portable items that have an `appearance`, and have been moved.
    moved: RefCell<EcoVec<ItemId>>,
}

impl Recall {
    pub fn next_line(&self, series: SeriesId) -> usize {
        let lines = self.next_lines.borrow();
        lines.binary_search_by_key(&series, |it| it.0).map_or(0, |at| lines[at].1)
    }

    pub fn set_next_line(&self, series: SeriesId, line: usize) {
        let mut lines = self.next_lines.borrow_mut();
        match lines.binary_search_by_key(&series, |it| it.0) {
            Ok(at) if line == 0 => _ = lines.remove(at),
            Ok(at) if lines[at].1 != line => lines.make_mut()[at].1 = line,
            Err(at) if line != 0 => lines.insert(at, (series, line)),
            Ok(_) | Err(_) => {}
        }
    }

    pub fn has_moved(&self, item: ItemId) -> bool {
        self.moved.borrow().binary_search(&item).is_ok()
    }

    pub fn note_moved(&self, item: ItemId) {
        let mut moved = self.moved.borrow_mut();
        moved.binary_search(&item).err().into_iter().for_each(|at| moved.insert(at, item));
    }
}
