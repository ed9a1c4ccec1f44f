//! From ids as people write them to typed indices.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{CounterId, EndingId, EventId, FlagId, QuestId, RoomId, TagId, Thing};
use crate::source::Str;
use crate::words::fold;

/// One namespace for each kind of id.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Names {
    pub rooms: Namespace<RoomId>,
    pub things: Namespace<Thing>,
    pub events: Namespace<EventId>,
    pub quests: Namespace<QuestId>,
    pub endings: Namespace<EndingId>,
    pub flags: Namespace<FlagId>,
    /// Timers too.
    pub counters: Namespace<CounterId>,
    pub tags: Namespace<TagId>,
}

/// Ids that are unique ignoring case and Unicode normalisation, and are looked up that way.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Namespace<T>(FxHashMap<Str, T>);

impl<T: Copy> Namespace<T> {
    pub fn get(&self, id: &str) -> Option<T> {
        // Most ids are already folded, and folding is the slower step.
        self.0.get(id).or_else(|| self.0.get(&*fold(id))).copied()
    }

    /// Says whether `id` was free. If not, it keeps its meaning.
    pub fn claim(&mut self, id: &str, meaning: T) -> bool {
        let taken = self.0.len();
        self.0.entry(fold(id).as_ref().into()).or_insert(meaning);
        self.0.len() > taken
    }

    pub fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }
}

impl<T> Default for Namespace<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}
