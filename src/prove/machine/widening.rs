//! Widening a state that the relaxation shows to be dead into a cube of such states.

use super::program::{Machine, ROOM, STATUS};
use super::relaxed::Relaxed;
use super::sets::{Bounds, Cube, Slot, Value};
use crate::model::Var;
use crate::prove::budget::{Meter, Search};
use crate::relaxation::Exploration;

/// Takes in as many of `parts` as it can. `admit` takes in all that it is shown and returns true, or else none.
pub fn admit_most<T>(parts: &[T], admit: &mut impl FnMut(&[T]) -> Search<bool>) -> Search<()> {
    if parts.is_empty() || admit(parts)? || parts.len() == 1 {
        return Ok(());
    }
    let (first, second) = parts.split_at(parts.len() / 2);
    admit_most(first, admit)?;
    admit_most(second, admit)
}

struct Widening<'a> {
    relaxed: &'a mut Relaxed,
    machine: &'a Machine,
    possible: &'a Bounds,
    bounds: Bounds,
    /// The exploration of `bounds`.
    kept: Exploration,
    meter: &'a Meter<'a>,
}

impl Relaxed {
    /// The last exploration must have been from `state`, and have found no success. Only `possible` values are added.
    pub fn dead_cube(
        &mut self,
        machine: &Machine,
        state: &[Value],
        possible: &Bounds,
        meter: &Meter<'_>,
    ) -> Search<Cube> {
        let (bounds, kept) = (possible.only(state), self.explored.clone());
        let mut widening = Widening { relaxed: self, machine, possible, bounds, kept, meter };
        let is_open = |bounds: &Bounds, slot| possible.exceeds(slot, bounds.words(slot));
        let slots = Vec::from_iter((STATUS + 1..state.len()).filter(|&slot| is_open(&widening.bounds, slot)));
        admit_most(&slots, &mut |slots| widening.admit(slots, None))?;
        // Each room that the player cannot get to is one in which no lost item may then lie, so those come last.
        let (near, far): (Vec<_>, Vec<_>) =
            possible.values(ROOM).partition(|&it| widening.relaxed.reaches(widening.relaxed.rooms[it as usize][1]));
        admit_most(&near, &mut |rooms| widening.admit(&[ROOM], Some(rooms)))?;
        for slot in slots {
            let values = Vec::from_iter(possible.values(slot).filter(|&value| !widening.bounds.has(slot, value)));
            let (rooms, others): (Vec<Value>, Vec<_>) =
                values.iter().partition(|&&it| machine.slots[slot].roams && machine.places.is_room(it));
            // Rooms are as a rule alike if they cannot be entered, can only be passed through, or can be stayed in.
            let (relaxed, mut kinds) = (&widening.relaxed, [const { Vec::new() }; 3]);
            for room in rooms {
                kinds[relaxed.rooms[room as usize].iter().filter(|&&it| relaxed.reaches(it)).count()].push(room);
            }
            for rooms in kinds.iter().filter(|rooms| !rooms.is_empty()) {
                widening.admit(&[slot], Some(rooms))?;
            }
            if !matches!(machine.slots[slot].var, Var::Locked(_)) && machine.slots[slot].size > 2 {
                admit_most(&others, &mut |values| widening.admit(&[slot], Some(values)))?;
            }
        }
        admit_most(&far, &mut |rooms| widening.admit(&[ROOM], Some(rooms)))?;
        let mut cube = widening.bounds.cube(possible);
        cube.retain(|literal| literal.0 != STATUS);
        Ok(cube)
    }
}

impl Widening<'_> {
    /// Lets `slots` have `values` too, or all that are possible, unless the relaxation then succeeds.
    fn admit(&mut self, slots: &[Slot], values: Option<&[Value]>) -> Search<bool> {
        let (machine, relaxed, before) = (self.machine, &mut *self.relaxed, self.kept.order.len());
        let mut laid = Vec::new();
        for &slot in slots {
            let all = if values.is_none() { Vec::from_iter(self.possible.values(slot)) } else { Vec::new() };
            let added = values.unwrap_or(&all);
            for &(test, positive, node) in &relaxed.literals[slot] {
                if !relaxed.explored.has(node) && added.iter().any(|&value| machine.passes(test, value) == positive) {
                    relaxed.explored.assume(node);
                }
            }
            for &room in added.iter().filter(|&&value| machine.places.is_room(value)) {
                if slot == ROOM {
                    relaxed.explored.assume(relaxed.rooms[room as usize][1]);
                }
                for (there, here) in
                    relaxed.rooms[room as usize].into_iter().zip(relaxed.here[slot].into_iter().flatten())
                {
                    if relaxed.explored.has(there) {
                        relaxed.explored.assume(here);
                    } else if !relaxed.explored.has(here) {
                        relaxed.lying[room as usize].push(slot);
                        laid.push(room);
                    }
                }
            }
        }
        let success = relaxed.success;
        let is_dead = relaxed.spread(|node| node == success);
        self.meter
            .spend(2 * (relaxed.explored.order.len() - before) + relaxed.graph.labels.len() / 8 + 20 * slots.len())?;
        if !is_dead {
            relaxed.explored.copy_from(&self.kept);
            laid.into_iter().for_each(|room| _ = relaxed.lying[room as usize].pop());
            return Ok(false);
        }
        self.kept.copy_from(&relaxed.explored);
        for &slot in slots {
            match values {
                Some(values) => values.iter().for_each(|&value| self.bounds.insert(slot, value)),
                None => self.bounds.replace(slot, self.possible.words(slot)),
            }
        }
        Ok(true)
    }
}
