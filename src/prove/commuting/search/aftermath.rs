//! What still bears on the goal after a risky transition. The rest can be done first or left undone, to no effect.

use fixedbitset::FixedBitSet;

use crate::graphs::reachable;
use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::lower::{Model, ROOM, STATUS, Slot, Step, Write, distinct};

pub struct Aftermath {
    /// For each transition, the slots that it writes.
    written: Vec<Vec<Slot>>,
    /// For each transition, the slots that its guard and its effects read.
    read: Vec<Vec<Slot>>,
    /// For each slot, the transitions that write it.
    writers: Vec<Vec<usize>>,
    /// For each room, the rooms that its transitions can lead to.
    onward: Vec<Vec<usize>>,
    /// For each transition, once it has been asked about.
    known: Vec<Option<Beyond>>,
    bytes: usize,
}

struct Beyond {
    /// Those that can follow, whatever the guards on the way.
    rooms: Vec<bool>,
    /// Those that matter there.
    slots: FixedBitSet,
}

impl Aftermath {
    pub fn new(model: &Model) -> Self {
        let (mut written, mut read, mut known) = (Vec::new(), Vec::new(), Vec::new());
        let (mut writers, mut onward) = (vec![Vec::new(); model.vars.len()], vec![Vec::new(); model.in_room.len()]);
        for (index, transition) in model.transitions.iter().enumerate() {
            written.push(distinct(Step::writes(&transition.body).into_iter().map(Write::slot)));
            written[index].iter().for_each(|&slot| writers[slot].push(index));
            read.push(model.slots_read_by(transition.formulas()));
            transition.room.into_iter().for_each(|room| onward[room].extend(transition.landings()));
            known.push(None);
        }
        Self { written, read, writers, onward, known, bytes: 0 }
    }

    /// Whether the game after `risky` may depend on whether `action`, which keeps to its zone, was made before it.
    pub fn depends_on(&mut self, model: &Model, risky: usize, action: usize, meter: &Meter<'_>) -> Search<bool> {
        self.work_out(model, risky, meter)?;
        let matters = |beyond: &Beyond| self.written[action].iter().any(|&it| it != ROOM && beyond.slots.contains(it));
        Ok(self.known[risky].as_ref().is_none_or(matters))
    }

    /// Whether the map has any way from the far side of `risky` to `room`.
    pub fn leads_to(&mut self, model: &Model, risky: usize, room: usize, meter: &Meter<'_>) -> Search<bool> {
        self.work_out(model, risky, meter)?;
        Ok(self.known[risky].as_ref().is_some_and(|beyond| beyond.rooms[room]))
    }

    /// The slots on which the goal depends, for a player who stays in these rooms.
    pub fn slots_that_matter(&self, model: &Model, rooms: &[bool]) -> FixedBitSet {
        let (mut slots, mut is_seen) = (FixedBitSet::with_capacity(model.vars.len()), vec![false; self.read.len()]);
        let mut open = Vec::from_iter([ROOM, STATUS].into_iter().chain(model.excuse));
        while let Some(slot) = open.pop() {
            if slots.put(slot) {
                continue;
            }
            for &writer in &self.writers[slot] {
                let is_possible = model.transitions[writer].room.is_none_or(|room| rooms[room]);
                if is_possible && !std::mem::replace(&mut is_seen[writer], true) {
                    open.extend(&self.read[writer]);
                }
            }
        }
        slots
    }

    fn work_out(&mut self, model: &Model, risky: usize, meter: &Meter<'_>) -> Search<()> {
        if self.known[risky].is_none() {
            meter.spend(4 * model.transitions.len())?;
            self.bytes += model.in_room.len() + model.vars.len() / 8;
            meter.hold(self.bytes)?;
            let rooms =
                reachable(self.onward.len(), model.transitions[risky].landings(), |it| self.onward[it].iter().copied());
            self.known[risky] = Some(Beyond { slots: self.slots_that_matter(model, &rooms), rooms });
        }
        Ok(())
    }
}
