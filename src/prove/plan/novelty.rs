//! Whether a state brings anything new for its distance from the goal.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::graphs::clusters;
use crate::model::Var;
use crate::prove::machine::{Machine, Relaxed, Slot, Value};
use crate::sorting::Sorting;

/// Each value of a larger counter would make a state seem new.
const MOST_VALUES: usize = 16;

/// Flags and small counters that the same moves change back and forth, such as two jugs or a row of lights. Each soon
/// has had all its values, so it is their combination that can be new.
pub struct Mechanisms(Vec<Vec<Slot>>);

/// Each distance, with what states at that distance have had.
#[derive(Default)]
pub struct Novelty {
    values: FxHashSet<(usize, Slot, Value)>,
    settings: FxHashSet<u64>,
}

impl Mechanisms {
    pub fn new(machine: &Machine, relaxed: &Relaxed) -> Self {
        let is_part = |&slot: &Slot| {
            let (variable, writers) = (&machine.slots[slot], &relaxed.writers[slot]);
            matches!(variable.var, Var::Flag(_) | Var::Counter(_))
                && variable.size <= MOST_VALUES
                && !variable.is_ticking
                && writers.iter().any(|it| it.1 != writers[0].1)
        };
        let mut parts = Vec::from_iter((0..machine.slots.len()).filter(is_part));
        let is_listed = |slot: &Slot| parts.binary_search(slot).is_ok();
        let together = relaxed.gates.iter().map(|gate| gate.writes.iter().map(|write| write.slot()).filter(is_listed));
        let groups = clusters(machine.slots.len(), together);
        parts.order_by_key(|&slot| groups[slot]);
        Self(parts.chunk_by(|&a, &b| groups[a] == groups[b]).filter(|it| it.len() > 1).map(Vec::from).collect())
    }
}

impl Novelty {
    /// Says whether `state` has a value, or a setting of a mechanism, that no other at its distance has had.
    pub fn note(&mut self, machine: &Machine, mechanisms: &Mechanisms, state: &[Value], distance: usize) -> bool {
        let counts = |&slot: &Slot| !machine.slots[slot].is_counter() || machine.slots[slot].size <= MOST_VALUES;
        let known = self.values.len() + self.settings.len();
        self.values.extend((0..state.len()).filter(counts).map(|slot| (distance, slot, state[slot])));
        for parts in &mechanisms.0 {
            let setting = Vec::from_iter(parts.iter().map(|&slot| state[slot]));
            self.settings.insert(FxBuildHasher.hash_one((distance, parts[0], setting)));
        }
        self.values.len() + self.settings.len() > known
    }

    pub fn bytes(&self) -> usize {
        28 * self.values.capacity() + 10 * self.settings.capacity()
    }
}
