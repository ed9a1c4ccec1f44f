//! Which transitions may not commute, leaving aside where they move the player.

use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::lower::{Model, ROOM, STATUS, Slot, Step, Write, distinct};

pub struct Interference {
    /// For each slot, the transitions whose guards read it.
    pub guarded_by: Vec<Vec<usize>>,
    /// For each slot, the transitions whose effects depend on it.
    steered_by: Vec<Vec<usize>>,
    written_by: Vec<Vec<(usize, Write)>>,
    /// For each transition, about what it costs to judge its guard against a write.
    costs: Vec<usize>,
    known: Vec<Option<Vec<usize>>>,
    count: usize,
}

impl Interference {
    pub fn new(model: &Model) -> Self {
        let (mut guarded_by, mut steered_by) = (vec![Vec::new(); model.vars.len()], vec![Vec::new(); model.vars.len()]);
        let mut written_by = vec![Vec::new(); model.vars.len()];
        for (index, transition) in model.transitions.iter().enumerate() {
            model.slots_read_by([transition.guard]).into_iter().for_each(|slot| guarded_by[slot].push(index));
            steering_slots(model, index).into_iter().for_each(|slot| steered_by[slot].push(index));
            writes(model, index).into_iter().for_each(|write| written_by[write.slot()].push((index, write)));
        }
        let costs = model.transitions.iter().map(|it| model.logic.literals(it.guard).len()).collect();
        Self { guarded_by, steered_by, written_by, costs, known: vec![None; model.transitions.len()], count: 0 }
    }

    /// Two transitions interfere if one can disable the other or change what it does, or they write at cross purposes.
    pub fn of(&mut self, model: &Model, index: usize, meter: &Meter<'_>) -> Search<&[usize]> {
        if self.known[index].is_none() {
            let mut others: Vec<usize> = Vec::new();
            for write in writes(model, index) {
                let slot = write.slot();
                meter.spend(8 * self.guarded_by[slot].iter().map(|&it| self.costs[it]).sum::<usize>())?;
                let is_broken = |&&it: &&usize| model.can_break(write, model.transitions[it].guard);
                others.extend(self.guarded_by[slot].iter().filter(is_broken));
                others.extend(&self.steered_by[slot]);
                others.extend(self.written_by[slot].iter().filter(|it| it.1 != write).map(|it| it.0));
            }
            let guard = model.transitions[index].guard;
            for slot in model.slots_read_by([guard]) {
                meter.spend(8 * self.costs[index] * self.written_by[slot].len())?;
                others.extend(self.written_by[slot].iter().filter(|it| model.can_break(it.1, guard)).map(|it| it.0));
            }
            let steering = steering_slots(model, index);
            others.extend(steering.into_iter().flat_map(|slot| &self.written_by[slot]).map(|it| it.0));
            meter.spend(5 * others.len() + 50)?;
            let others = distinct(others.into_iter().filter(|&other| other != index));
            self.count += others.len();
            meter.hold(8 * self.count)?;
            self.known[index] = Some(others);
        }
        Ok(self.known[index].as_deref().unwrap_or_default())
    }
}

/// Nothing follows a transition that ends the game, so what it writes cannot get in the way.
pub fn writes(model: &Model, index: usize) -> Vec<Write> {
    let transition = &model.transitions[index];
    let mut writes = if transition.certain_end().is_some() { Vec::new() } else { Step::writes(&transition.body) };
    writes.retain(|write| ![ROOM, STATUS].contains(&write.slot()));
    distinct(writes)
}

/// A one-time trigger whose condition stays true fires after the same moves in any order, so what it reads does not count.
fn steering_slots(model: &Model, index: usize) -> Vec<Slot> {
    let conditions = Step::conditions(&model.transitions[index].body).into_iter();
    let conditions = conditions.filter(|(_, trigger)| !trigger.is_some_and(|it| model.is_lasting[it]));
    model.slots_read_by(conditions.map(|(when, _)| when))
}
