//! A plan that fetches an item from one room will as a rule fetch any item from any room. Trying it on them all spares
//! the solver and the planner most of their work.

use super::order::Gain;
use super::plans::Plan;
use super::search::Descent;
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{HELD, IDLE, ROOM, Slot, Step, Value, Write};
use crate::prove::plan::{Daring, Stop};

/// How many rooms a plan may fail in before it is tried in no more.
const MOST_FAILURES: usize = 4;

/// A plan as the stops that it makes, of which the one at `fetching` takes the item of `slot`.
struct Errand {
    slot: Slot,
    stops: Vec<Stop>,
    fetching: usize,
}

impl Descent {
    /// `plan` has led downwards from `state`.
    pub(super) fn learn_siblings(&mut self, state: &[Value], (trail, gain): &Plan, meter: &Meter<'_>) -> Search<()> {
        let (&Gain::Tidier(position), Some(errand)) = (gain, self.errand(state, trail)) else { return Ok(()) };
        let (machine, mut base, mut rooms) = (self.machine.clone(), state.to_vec(), Vec::new());
        let note = |state: &[Value]| {
            rooms.push(state[ROOM]);
            false
        };
        self.stairs.planner.ways.routes.nearest(&machine, &mut base, (Daring::Hopeful, &[]), note, meter)?;
        rooms.extend((!rooms.contains(&state[errand.slot])).then_some(state[errand.slot]));
        self.learn_rooms(&errand, &mut base, &rooms, meter)?;
        if self.stairs.order.slots[position] != errand.slot
            || !self.only_moves(errand.stops[errand.fetching], errand.slot)
        {
            return Ok(());
        }
        let mut end = state.to_vec();
        machine.follow(trail, &mut end);
        base[errand.slot] = end[errand.slot];
        for other in
            self.stairs.order.slots.clone().into_iter().filter(|&it| it != errand.slot && machine.slots[it].roams)
        {
            if let Some(errand) = self.for_other_item(&errand, other) {
                self.learn_rooms(&errand, &mut base, &rooms, meter)?;
            }
        }
        Ok(())
    }

    fn errand(&self, state: &[Value], trail: &[usize]) -> Option<Errand> {
        let (machine, all) = (&*self.machine, self.stairs.planner.stops(state, trail));
        let stops = Vec::from_iter(all.into_iter().map(|stop| stop.1).filter(|stop| stop.made != IDLE));
        let fetched = |(at, stop): (usize, &Stop)| {
            let mut writes = Step::all_writes(&machine.moves[stop.made].body);
            let slot = writes.find(|it| matches!(*it, Write::Set(slot, HELD) if machine.slots[slot].roams))?.slot();
            (state[slot] == stop.room && self.stairs.order.rank(slot, stop.room) > 0).then_some((at, slot))
        };
        let (fetching, slot) = stops.iter().enumerate().find_map(fetched)?;
        Some(Errand { slot, stops, fetching })
    }

    fn only_moves(&self, stop: Stop, item: Slot) -> bool {
        matches!(self.machine.moves[stop.made].body[..], [Step::Do(write)] if write.slot() == item)
    }

    fn for_other_item(&self, errand: &Errand, slot: Slot) -> Option<Errand> {
        let (machine, relaxed) = (&*self.machine, &self.stairs.planner.relaxed);
        let alike = |&stop: &Stop| {
            let wanted = match machine.moves[stop.made].body[..] {
                _ if !self.only_moves(stop, errand.slot) => return Some(stop),
                [Step::Do(Write::Set(_, place))] => Write::Set(slot, place),
                _ => Write::Leave(slot),
            };
            let mut moves = relaxed.writers[slot].iter().filter_map(|it| relaxed.move_of(relaxed.gates[it.0].node));
            let made =
                moves.find(|&it| machine.moves[it].body == [Step::Do(wanted)] && machine.moves[it].room.is_none())?;
            Some(Stop { made, ..stop })
        };
        Some(Errand { slot, stops: errand.stops.iter().map(alike).collect::<Option<_>>()?, fetching: errand.fetching })
    }

    /// Tries `errand` from `state` with its item in each of `rooms`.
    fn learn_rooms(&mut self, errand: &Errand, state: &mut [Value], rooms: &[Value], meter: &Meter<'_>) -> Search<()> {
        let (slot, mut stops) = (errand.slot, errand.stops.clone());
        let (machine, place, mut failures) = (self.machine.clone(), state[slot], 0);
        let handles = |stop: &Stop| Step::all_writes(&machine.moves[stop.made].body).any(|write| write.slot() == slot);
        meter.spend(10 * rooms.len())?;
        for &room in rooms {
            (state[slot], stops[errand.fetching].room) = (room, room);
            let is_astray = self.stairs.order.rank(slot, room) > 0 && self.invariants.possible.has(slot, room);
            if failures <= MOST_FAILURES && is_astray && !self.cover.has(slot, state) {
                // What it took to get into one room would only narrow the lemmas for the others.
                let (bare, mut plan) = (Vec::from_iter(stops.iter().copied().filter(handles)), None);
                for stops in [&bare].into_iter().chain((bare.len() < stops.len()).then_some(&stops)) {
                    plan = if plan.is_none() { self.stairs.adapt(stops, state, meter)? } else { plan };
                }
                match plan {
                    Some(plan) => self.learn(state, &plan, meter)?,
                    None => failures += 1,
                }
            }
        }
        state[slot] = place;
        Ok(())
    }
}
