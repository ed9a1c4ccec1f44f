//! Showing that no win can follow a state, or that the game is bound to end soon after it.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::budget::{Meter, Search, attempt};
use super::machine::{Bounds, Cube, IDLE, Machine, Projection, ROOM, STATUS, Slot, Value, admit_most};
use super::plan::{Aim, Planner};
use super::task::{PLAYING, Play, SUCCEEDED};
use crate::sorting::Sorting;

/// The most values of the timers that are told apart in each room, all multiplied together.
const MOST_TIMER_VALUES: usize = 600;
/// About how many values in a row may fail to widen a cube before the rest of their kind are left out.
const REFUSALS: u32 = 3;

/// Whether `state` is sure to be dead, by the relaxation, by sets of values, or by a search. Each gets `effort`.
pub fn is_dead(planner: &mut Planner, state: &[Value], effort: u64, meter: &Meter<'_>) -> Search<bool> {
    if planner.is_hopeless(state, meter)? {
        return Ok(true);
    }
    match attempt(meter.share(effort, || planner.plan(state, Aim::Success, meter)))? {
        Some(plan) => Ok(plan.is_none()),
        None => Ok(attempt(meter.share(effort, || keys_of_defeat(planner, state, meter)))?.flatten().is_some()),
    }
}

/// The slots by which sets of values have to be kept apart to show that `state` is dead, if they can.
pub fn keys_of_defeat(planner: &Planner, state: &[Value], meter: &Meter<'_>) -> Search<Option<Vec<Slot>>> {
    let machine = &*planner.machine;
    for keys in usual_keys(machine) {
        if cannot_win(planner, &keys, machine.tables().all.only(state), meter)? {
            return Ok(Some(keys));
        }
    }
    Ok(None)
}

pub fn cannot_win(planner: &Planner, keys: &[Slot], start: Bounds, meter: &Meter<'_>) -> Search<bool> {
    Projection::whole(&planner.machine, planner.play, keys).avoids(
        start,
        |it| it.has(STATUS, SUCCEEDED),
        |_| true,
        meter,
    )
}

/// The slots by which sets of values have to be kept apart to show that `state` is doomed, if they can.
pub fn keys_of_doom(machine: &Machine, state: &[Value], moves: usize, meter: &Meter<'_>) -> Search<Option<Vec<Slot>>> {
    for keys in usual_keys(machine) {
        if are_doomed(machine, &keys, machine.tables().all.only(state), moves, meter)? {
            return Ok(Some(keys));
        }
    }
    Ok(None)
}

/// For a doomed state that [`keys_of_doom`] has none for: the room, and one more slot that an event reads, such as the
/// place of a suit without which the way out kills. Each slot that is tried gets `effort`.
pub fn finer_keys_of_doom(
    machine: &Machine,
    state: &[Value],
    moves: usize,
    effort: u64,
    meter: &Meter<'_>,
) -> Search<Option<Vec<Slot>>> {
    let read = machine.triggers.iter().flat_map(|it| machine.logic.literals(it.when)).map(|(test, _)| test.slot());
    for slot in BTreeSet::from_iter(read.filter(|&slot| slot > STATUS)) {
        let (keys, start) = (vec![ROOM, slot], machine.tables().all.only(state));
        if attempt(meter.share(effort, || are_doomed(machine, &keys, start, moves, meter)))? == Some(true) {
            return Ok(Some(keys));
        }
    }
    Ok(None)
}

/// Whether every sequence of `moves` moves from any state of `start` is sure to end the game.
pub fn are_doomed(machine: &Machine, keys: &[Slot], start: Bounds, moves: usize, meter: &Meter<'_>) -> Search<bool> {
    Projection::whole(machine, Play::Any, keys).ends_within(start, moves, meter)
}

/// Whether every sequence of `moves` moves from `state` ends the game. The machine must have every move.
pub fn is_doomed(machine: &Machine, state: &[Value], moves: usize, meter: &Meter<'_>) -> Search<bool> {
    let mut waited = state.to_vec();
    for _ in 0..moves {
        meter.spend(machine.move_cost())?;
        if waited[STATUS] != PLAYING || !machine.make(IDLE, &mut waited) {
            break;
        }
    }
    if waited[STATUS] == PLAYING {
        return Ok(false);
    } else if keys_of_doom(machine, state, moves, meter)?.is_some() {
        return Ok(true);
    }
    let (mut seen, mut open) = (FxHashSet::default(), vec![(state.to_vec(), moves)]);
    while let Some((state, left)) = open.pop() {
        meter.hold(seen.len() * (8 * state.len() + 100))?;
        meter.spend(3 * machine.moves.len())?;
        for made in (0..machine.moves.len()).filter(|&made| machine.allows(made, &state)) {
            meter.spend(machine.move_cost() + state.len())?;
            let mut next = state.clone();
            machine.make(made, &mut next);
            match next[STATUS] {
                PLAYING if left == 1 || next == state => return Ok(false),
                PLAYING if seen.insert((next.clone(), left - 1)) => open.push((next, left - 1)),
                _ => {}
            }
        }
    }
    Ok(true)
}

/// A large cube of `possible` values around `state`, whose bounds pass `test`. Those of `state` alone must.
pub fn widen(
    machine: &Machine,
    state: &[Value],
    possible: &Bounds,
    mut test: impl FnMut(Bounds) -> Search<bool>,
) -> Search<Cube> {
    let mut bounds = possible.only(state);
    let mut admit = |bounds: &mut Bounds, add: &dyn Fn(&mut Bounds)| {
        let mut wider = bounds.clone();
        add(&mut wider);
        let is_admitted = test(wider.clone())?;
        if is_admitted {
            *bounds = wider;
        }
        Ok(is_admitted)
    };
    let slots = Vec::from_iter((STATUS + 1..state.len()).filter(|&slot| possible.count(slot) > 1));
    admit_most(&slots, &mut |slots| {
        admit(&mut bounds, &|it| slots.iter().for_each(|&slot| it.replace(slot, possible.words(slot))))
    })?;
    for slot in [ROOM].into_iter().chain(slots).filter(|&slot| slot == ROOM || possible.count(slot) > 2) {
        let mut values = Vec::from_iter(possible.values(slot).filter(|&value| !bounds.has(slot, value)));
        values.order_by_key(|value| value.abs_diff(state[slot]));
        let is_counter = machine.slots[slot].is_counter();
        let (some, others): (Vec<_>, Vec<_>) =
            values.iter().partition(|&&it| if is_counter { it < state[slot] } else { machine.places.is_room(it) });
        for values in [some, others] {
            // Each test is a whole run on sets. Where the nearest few values will not do, the rest seldom will.
            let (mut refusals, most) = (0, (values.len() + 1).ilog2() + REFUSALS);
            admit_most(&values, &mut |values| {
                let is_admitted = refusals < most
                    && admit(&mut bounds, &|it| values.iter().for_each(|&value| it.insert(slot, value)))?;
                refusals = if is_admitted { 0 } else { refusals + 1 };
                Ok(is_admitted)
            })?;
        }
    }
    let mut cube = bounds.cube(possible);
    cube.retain(|literal| literal.0 != STATUS);
    Ok(cube)
}

/// The slots to keep sets of values apart by, from the cheapest choice.
fn usual_keys(machine: &Machine) -> Vec<Vec<Slot>> {
    let mut choices =
        if machine.suits_sets() { vec![Vec::new(), vec![ROOM], room_and_timers(machine)] } else { Vec::new() };
    choices.dedup();
    choices
}

/// The player's room, and the small counters that are read where the game can end by itself.
fn room_and_timers(machine: &Machine) -> Vec<Slot> {
    let ending = machine.triggers.iter().filter(|it| it.step.writes().iter().any(|write| write.slot() <= STATUS));
    let deadly: FxHashSet<_> =
        ending.flat_map(|it| machine.logic.literals(it.when)).map(|(test, _)| test.slot()).collect();
    let mut timers: Vec<_> = (0..machine.slots.len()).filter(|&slot| machine.slots[slot].is_timer()).collect();
    timers.order_by_key(|slot| (!deadly.contains(slot), machine.slots[*slot].size));
    let mut values = 1;
    timers.retain(|&slot| {
        let is_kept = values * machine.slots[slot].size <= MOST_TIMER_VALUES;
        values *= if is_kept { machine.slots[slot].size } else { 1 };
        is_kept
    });
    [vec![ROOM], timers].concat()
}
