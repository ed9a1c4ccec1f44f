//! What still bears on the goal after a risky transition. The rest can be done first or left undone, to no effect.

use fixedbitset::FixedBitSet;

use super::interference::distinct;
use crate::prove::budget::{Meter, Search};
use crate::prove::lower::{Model, ROOM, STATUS, Slot, Step, Write};

pub struct Aftermath {
    /// For each transition, the slots but the room that it writes.
    written: Vec<Vec<Slot>>,
    /// For each transition, the slots that its guard and its effects read.
    read: Vec<Vec<Slot>>,
    /// For each slot, the transitions that write it.
    writers: Vec<Vec<usize>>,
    /// For each room, the rooms that its transitions can lead to.
    onward: Vec<Vec<usize>>,
    /// For each transition, once it has been asked about, the slots that matter after it.
    known: Vec<Option<FixedBitSet>>,
    excuse: Option<Slot>,
    bytes: usize,
}

impl Aftermath {
    pub fn new(model: &Model, excuse: Option<Slot>) -> Self {
        let (mut written, mut read) = (Vec::new(), Vec::new());
        let (mut writers, mut onward) = (vec![Vec::new(); model.vars.len()], vec![Vec::new(); model.in_room.len()]);
        for (index, transition) in model.transitions.iter().enumerate() {
            let mut slots = distinct(Step::writes(&transition.body).into_iter().map(Write::slot));
            slots.iter().for_each(|&slot| writers[slot].push(index));
            slots.retain(|&slot| slot != ROOM);
            written.push(slots);
            let formulas = Step::conditions(&transition.body).into_iter().map(|it| it.0).chain([transition.guard]);
            read.push(distinct(formulas.flat_map(|it| model.logic.literals(it)).map(|(atom, _)| atom.slot())));
            transition.room.into_iter().for_each(|room| onward[room].extend(landings(model, index)));
        }
        Self { written, read, writers, onward, known: vec![None; model.transitions.len()], excuse, bytes: 0 }
    }

    /// Whether the game after `risky` may depend on whether `action` was made before it.
    pub fn depends_on(&mut self, model: &Model, risky: usize, action: usize, meter: &Meter<'_>) -> Search<bool> {
        let slots = match self.known[risky].take() {
            Some(slots) => slots,
            None => self.slice(model, risky, meter)?,
        };
        let slots = self.known[risky].insert(slots);
        Ok(self.written[action].iter().any(|&slot| slots.contains(slot)))
    }

    /// The slots on which the goal depends, by way of what can be done in the rooms beyond `risky`.
    fn slice(&mut self, model: &Model, risky: usize, meter: &Meter<'_>) -> Search<FixedBitSet> {
        meter.spend(4 * model.transitions.len())?;
        self.bytes += model.vars.len() / 8;
        meter.hold(self.bytes)?;
        let (mut is_beyond, mut rooms) = (vec![false; self.onward.len()], landings(model, risky));
        while let Some(room) = rooms.pop() {
            if !std::mem::replace(&mut is_beyond[room], true) {
                rooms.extend(&self.onward[room]);
            }
        }
        let (mut slots, mut is_seen) = (FixedBitSet::with_capacity(model.vars.len()), vec![false; self.read.len()]);
        let mut open = Vec::from_iter([ROOM, STATUS].into_iter().chain(self.excuse));
        while let Some(slot) = open.pop() {
            if slots.put(slot) {
                continue;
            }
            for &writer in &self.writers[slot] {
                let is_possible = model.transitions[writer].room.is_none_or(|room| is_beyond[room]);
                if is_possible && !std::mem::replace(&mut is_seen[writer], true) {
                    open.extend(&self.read[writer]);
                }
            }
        }
        Ok(slots)
    }
}

/// The rooms in which a transition can leave the player.
fn landings(model: &Model, index: usize) -> Vec<usize> {
    let transition = &model.transitions[index];
    let entered = Step::writes(&transition.body).into_iter().filter_map(|write| match write {
        Write::Set(ROOM, room) => Some(room as usize),
        _ => None,
    });
    entered.chain(transition.room.filter(|_| transition.destination().is_none())).collect()
}
