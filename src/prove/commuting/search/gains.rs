//! How far a player is sure to be able to get from a room, whatever else they do first, short of a risky transition.

use super::zones::{Role, Zones};
use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::lower::{Model, STATUS, Slot, Step, Write};

/// Actions that can always be made once they can, or else have no need to be, each with the slots that it sets for good.
pub struct Gains(Vec<(usize, Vec<(Slot, i32)>)>);

impl Gains {
    pub fn new(model: &Model, zones: &Zones) -> Self {
        let for_good = |step: &Step| match *step {
            Step::Set(slot, value) if slot > STATUS && model.writes[slot].len() == 1 => Some((slot, value)),
            _ => None,
        };
        let sets = |index: usize| Vec::from_iter(model.transitions[index].body.iter().filter_map(for_good));
        // For each slot, what is sure to be set whenever it is written.
        let mut along_with: Vec<Option<Vec<(Slot, i32)>>> = vec![None; model.vars.len()];
        for (index, transition) in model.transitions.iter().enumerate() {
            let sets = sets(index);
            for write in Step::writes(&transition.body) {
                along_with[write.slot()].get_or_insert_with(|| sets.clone()).retain(|set| sets.contains(set));
            }
        }
        let gains_of = |index: usize| {
            let transition = &model.transitions[index];
            let is_final = |write: &Write| write.slot() == STATUS || Some(write.slot()) == model.excuse;
            let mut gains = if Step::writes(&transition.body).iter().any(is_final) { Vec::new() } else { sets(index) };
            for (atom, positive) in model.logic.literals(transition.guard) {
                if !model.keeps_value(atom, positive) {
                    gains.retain(|gain| along_with[atom.slot()].iter().all(|sets| sets.contains(gain)));
                }
            }
            (!gains.is_empty()).then_some((index, gains))
        };
        Self(zones.with_role(Role::Action).filter_map(gains_of).collect())
    }

    /// The zone of a player who comes in by `entrance` at any time after `state`, once they have made the gains that
    /// pass `may_make`.
    pub fn sure_zone(
        &self,
        (model, zones): (&Model, &Zones),
        entrance: usize,
        state: &[i32],
        may_make: impl Fn(usize) -> bool,
        meter: &Meter<'_>,
    ) -> Search<Vec<bool>> {
        let (mut state, mut zone) = (state.to_vec(), vec![false; model.in_room.len()]);
        let mut waiting = Vec::from_iter(self.0.iter().filter(|(index, _)| may_make(*index)));
        loop {
            meter.spend(2 * zones.mark(model, entrance, &state, &mut zone) + self.0.len() + zone.len() / 32)?;
            let before = waiting.len();
            waiting.retain(|(index, gains)| {
                let transition = &model.transitions[*index];
                let is_made = transition.room.is_none_or(|room| zone[room]) && model.holds(transition.guard, &state);
                gains.iter().filter(|_| is_made).for_each(|&(slot, value)| state[slot] = value);
                !is_made
            });
            if waiting.len() == before {
                return Ok(zone);
            }
        }
    }
}
