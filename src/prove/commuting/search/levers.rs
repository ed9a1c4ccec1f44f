//! Finding levers: variables that the player can change back and forth, and that decide where the player can go.
//!
//! Only the tests of how a slot is written bear on soundness. The rest guess at what is worth folding into the map.

use std::collections::BTreeSet;

use crate::model::Var;
use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::lower::{Model, ROOM, STATUS, Slot, Step, Transition, Write};

/// A slot with more values than this, such as the place of an item that may be left anywhere, is no lever.
const MOST_VALUES: usize = 4;

/// Each lever is written only by the plain steps at the head of a transition, where the player's room is certain.
pub fn levers(model: &Model, meter: &Meter<'_>) -> Search<Vec<Slot>> {
    let has_few_values = |slot: Slot| (2..=MOST_VALUES).contains(&model.writes[slot].len());
    let is_plain = |slot: Slot| slot != ROOM && slot != STATUS && !matches!(model.vars[slot], Var::Counter(_));
    let mut may_be_lever = Vec::from_iter((0..model.vars.len()).map(|slot| has_few_values(slot) && is_plain(slot)));
    let mut flips = vec![Vec::new(); model.vars.len()];
    for transition in &model.transitions {
        meter.spend(10 * transition.body.len())?;
        let head = transition.body.iter().take_while(|step| matches!(step, Step::Set(..))).count();
        let barred = &transition.body[if transition.is_careless { 0 } else { head }..];
        Step::writes(barred).into_iter().for_each(|write| may_be_lever[write.slot()] = false);
        for step in &transition.body[..head] {
            if let Step::Set(slot, value) = *step
                && may_be_lever[slot]
            {
                flips[slot].push((transition, Write::Set(slot, value)));
            }
        }
    }

    // A lever that gates another lever's flip gates the map too.
    let (mut levers, mut gates) =
        (Vec::new(), Vec::from_iter(model.transitions.iter().filter(|it| Step::can_move_player(&it.body))));
    while let Some(gate) = gates.pop() {
        for (atom, _) in model.logic.literals(gate.guard) {
            let slot = atom.slot();
            if std::mem::take(&mut may_be_lever[slot]) && goes_both_ways(model, &flips[slot], meter)? {
                levers.push(slot);
                gates.extend(flips[slot].iter().map(|flip| flip.0));
            }
        }
    }
    levers.sort_unstable();
    Ok(levers)
}

/// Whether two of a slot's `flips` can follow one another for ever, by the look of their guards.
fn goes_both_ways(model: &Model, flips: &[(&Transition, Write)], meter: &Meter<'_>) -> Search<bool> {
    let mut turns = BTreeSet::new();
    for &(transition, to) in flips {
        meter.spend(100)?;
        let is_spent_by =
            |write: &Write| model.writes[write.slot()].len() == 1 && model.rules_out(*write, transition.guard);
        let is_plain =
            |step: &Step| matches!(step, Step::Set(..) | Step::If { trigger: Some(_), .. } | Step::Repeat(_));
        if transition.body.iter().all(is_plain) && !Step::writes(&transition.body).iter().any(is_spent_by) {
            let sources = model.writes[to.slot()].iter().filter(|&&from| from != to);
            turns.extend(sources.filter(|&&from| !model.rules_out(from, transition.guard)).map(|&from| (from, to)));
        }
    }
    Ok(turns.iter().any(|&(from, to)| turns.contains(&(to, from))))
}
