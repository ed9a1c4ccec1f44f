//! From one plan that leads downwards to a cube of states from all of which it does.

use super::order::{Gain, Order};
use crate::prove::machine::{Conditions, Cube, Machine, STATUS, Trace, Value, set_of};
use crate::prove::task::SUCCEEDED;

/// The cube around `start` from which `trail` wins, or leads to a lesser state that is neither excused nor in one of the
/// `exempt` cubes. It must do so from `start`, by `gain`.
pub fn lemma(machine: &Machine, order: &Order, exempt: &[Cube], start: &[Value], trail: &[usize], gain: Gain) -> Cube {
    let (trace, mut conditions) = (Trace::new(machine, start, trail), Conditions::none(machine));
    let end = &trace.state;
    // Each slot with values that it must have at the end, and values that it must not have at the start.
    let mut limits = Vec::new();
    match gain {
        Gain::Win => conditions.fix(STATUS, SUCCEEDED),
        Gain::Progress(slot) => {
            let stage = |value| order.stages.of(machine, slot, value);
            let later = set_of(machine.slots[slot].size, |value| stage(value) <= stage(end[slot]));
            limits.push((slot, later.clone(), later));
        }
        Gain::Tidier(position) => {
            let (slot, mut is_written) = (order.slots[position], vec![false; start.len()]);
            let better = order.below(slot, order.rank(slot, end[slot]) + 1);
            limits.push((slot, better.clone(), better));
            trace.written().for_each(|slot| is_written[slot] = true);
            for &slot in &order.slots[..position] {
                let rank = order.rank(slot, end[slot]);
                conditions.is_protected[slot] = !is_written[slot];
                limits.extend(is_written[slot].then(|| (slot, order.below(slot, rank + 1), order.below(slot, rank))));
            }
        }
    }
    limits.iter().for_each(|(slot, at_end, _)| conditions.restrict(*slot, at_end.as_slice(), true));
    if !matches!(gain, Gain::Win) {
        machine.excuse.into_iter().for_each(|slot| conditions.fix(slot, 0));
        for cube in exempt {
            let missed = cube.iter().find(|(slot, set)| !set.contains(end[*slot] as usize));
            if let Some((slot, set)) = missed.filter(|_| !conditions.is_outside(cube)) {
                conditions.restrict(*slot, set.as_slice(), false);
            }
        }
    }
    trace.regress(&mut conditions);
    limits.iter().for_each(|(slot, _, not_at_start)| conditions.restrict(*slot, not_at_start.as_slice(), false));
    conditions.cube()
}
