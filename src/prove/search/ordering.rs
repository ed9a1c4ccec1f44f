//! The order of a model's slots in a decision diagram, on which its size depends.

use crate::prove::lower::{Model, ROOM, STATUS, Slot, Step, Transition, Write, distinct};

const ROUNDS: usize = 40;

/// Slots that are used together end up close together. Those that nearly every transition uses come last, where
/// saturation works on them first.
pub fn top_down(model: &Model) -> Vec<Slot> {
    let used_by = |transition: &Transition| {
        let written = Step::writes(&transition.body).into_iter().map(Write::slot);
        distinct(
            written.chain(model.slots_read_by(transition.formulas())).filter(|slot| ![ROOM, STATUS].contains(slot)),
        )
    };
    let groups = distinct(model.transitions.iter().map(used_by).filter(|group| group.len() > 1));

    // Slots are numbered as the slice finds them, which is a fair order to start from.
    let mut order: Vec<Slot> = (0..model.vars.len()).filter(|slot| ![ROOM, STATUS].contains(slot)).collect();
    let mut best = (usize::MAX, order.clone());
    for _ in 0..ROUNDS {
        let mut positions = vec![0; model.vars.len()];
        order.iter().enumerate().for_each(|(position, &slot)| positions[slot] = position);
        let (mut pulls, mut spread) = (Vec::from_iter(positions.iter().map(|&it| (it as f64 * 0.01, 0.01))), 0);
        for group in &groups {
            let places = group.iter().map(|&slot| positions[slot]);
            spread += places.clone().max().unwrap_or_default() - places.clone().min().unwrap_or_default();
            let (centre, weight) = (places.sum::<usize>() as f64 / group.len() as f64, 1.0 / group.len() as f64);
            group.iter().for_each(|&slot| pulls[slot] = (pulls[slot].0 + centre * weight, pulls[slot].1 + weight));
        }
        if spread < best.0 {
            best = (spread, order.clone());
        }
        order.sort_by(|&a, &b| (pulls[a].0 / pulls[a].1).total_cmp(&(pulls[b].0 / pulls[b].1)));
    }
    best.1.into_iter().chain([ROOM, STATUS]).collect()
}
