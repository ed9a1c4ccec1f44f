//! The stages of lowering.

use super::expand::Expander;
use super::model::{Model, Write};
use super::relaxed::RelaxedModel;
use super::slice::Slice;
use super::transitions;
use super::values::{Values, limit};
use crate::engine::State;
use crate::model::Var;
use crate::prove::budget::{Meter, Search};
use crate::prove::task::Play;
use crate::prove::task::{Task, excused, value_of};

/// The careful games that can follow `state`, which must be settled, as far as they bear on the goal of `task`.
pub fn lower(task: &Task<'_>, state: &State, meter: &Meter<'_>) -> Search<Model> {
    let mut is_kept: Vec<bool> = task.branches.iter().map(|it| !it.is_careless).collect();
    let mut values = Values::written(task, &is_kept, state);
    // A first model shows what can never happen. Without that, more is constant, and less matters.
    let draft = build(task, &is_kept, values.clone(), meter)?;
    let mut relaxed = RelaxedModel::new(&draft, Play::Careful);
    relaxed.explore(&draft.read(task, state), &[], meter)?;
    let mut changed = narrow(&mut values, &draft, &relaxed, task, state);
    let mut can_happen = vec![None; is_kept.len()];
    for (index, transition) in draft.transitions.iter().enumerate() {
        *can_happen[transition.branch].get_or_insert(false) |= relaxed.can_make(index);
    }
    for (kept, _) in is_kept.iter_mut().zip(can_happen).filter(|(_, can_happen)| *can_happen == Some(false)) {
        (*kept, changed) = (false, true);
    }
    if changed { build(task, &is_kept, values, meter) } else { Ok(draft) }
}

fn build(task: &Task<'_>, is_kept: &[bool], values: Values, meter: &Meter<'_>) -> Search<Model> {
    let mut expander = Expander::new(task, values);
    let slice = Slice::of(task, is_kept, &mut expander, meter)?;
    transitions::ground(task, &slice, expander, meter)
}

/// Keeps only what `relaxed` has shown that the variables of `model` can take. Says whether that is less.
fn narrow(values: &mut Values, model: &Model, relaxed: &RelaxedModel, task: &Task<'_>, state: &State) -> bool {
    let mut reached: Vec<Vec<i32>> = model.vars.iter().map(|&it| vec![value_of(task.world, state, it)]).collect();
    // Were a deadly room thought out of reach, the ending that makes it so would be folded away.
    for write in relaxed.possible_writes().chain(model.fatal_writes.iter().copied()) {
        match write {
            Write::Set(slot, value) => reached[slot].push(value),
            Write::Add(slot, upward) => reached[slot].push(limit(task.world, model.vars[slot], upward)),
        }
    }
    let is_own = |var: &Var| [Var::Ending, excused(task.world)].contains(var);
    let others = model.vars.iter().zip(reached).filter(|(var, _)| !is_own(var));
    others.fold(false, |narrowed, (&var, reached)| values.replace(var, reached) | narrowed)
}
