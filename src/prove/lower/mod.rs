//! From rules to a model: plain variables, and transitions that each include the events that they can set off.

mod expand;
mod model;
mod transitions;
mod values;

pub use model::{Atom, Model, ROOM, STATUS, Slot, Step, Transition, Write, distinct};
pub use values::Values;

use rustc_hash::FxHashMap;

use super::budget::{Halt, Meter, Search};
use super::future::Future;
use super::rules::{Branch, Goal, Kind, Op, Phase, Rules, SUCCEEDED, Watcher};
use crate::engine::{State, Var};
use expand::{Expander, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Careful,
    Any,
}

/// The games that can follow `state`, which must be settled, as far as they bear on the goal of `rules`.
pub fn lower(rules: &Rules<'_>, play: Play, state: &State, meter: &Meter<'_>) -> Search<Model> {
    if play == Play::Any && !rules.lists_every_move {
        return Err(Halt::Unable);
    }
    let mut is_kept: Vec<bool> = rules.branches.iter().map(|it| play == Play::Any || !it.is_careless).collect();
    let mut values = Values::written(rules, &is_kept, state);
    // A first model shows what can never happen. Without that, more is constant, and less matters.
    let draft = build(rules, &is_kept, values.clone(), meter)?;
    let mut future = Future::new(&draft, play);
    future.explore(&draft.read(rules, state), &[], meter)?;
    let mut changed = values.narrow(&draft, &future, rules, state);
    let mut can_happen = vec![None; is_kept.len()];
    for (index, transition) in draft.transitions.iter().enumerate() {
        *can_happen[transition.branch].get_or_insert(false) |= future.can_make(index);
    }
    for (kept, _) in is_kept.iter_mut().zip(can_happen).filter(|(_, can_happen)| *can_happen == Some(false)) {
        (*kept, changed) = (false, true);
    }
    if changed { build(rules, &is_kept, values, meter) } else { Ok(draft) }
}

/// A model of careful play that covers `state` as well as all that `model` does.
pub fn widen(rules: &Rules<'_>, model: &Model, state: &State, meter: &Meter<'_>) -> Search<Model> {
    let is_kept: Vec<bool> = rules.branches.iter().map(|branch| !branch.is_careless).collect();
    build(rules, &is_kept, Values::written(rules, &is_kept, state).with(&model.values), meter)
}

fn build(rules: &Rules<'_>, is_kept: &[bool], values: Values, meter: &Meter<'_>) -> Search<Model> {
    let mut expander = Expander::new(rules, values);
    let slice = Slice::of(rules, is_kept, &mut expander, meter)?;
    transitions::ground(rules, &slice, expander, meter)
}

/// The branches and watchers that write, in either direction, a variable on which the goal depends.
struct Slice {
    branches: Vec<bool>,
    watchers: Vec<bool>,
}

#[derive(Clone, Copy)]
enum Writer {
    Branch(usize),
    Watcher(usize),
}

impl Slice {
    /// Gives each variable that matters a slot in `expander`.
    fn of(rules: &Rules<'_>, is_kept: &[bool], expander: &mut Expander<'_>, meter: &Meter<'_>) -> Search<Self> {
        let mut writers: FxHashMap<Var, Vec<Writer>> = FxHashMap::default();
        let mut open = Vec::new();
        let is_useful = |&(index, branch): &(usize, &Branch)| is_kept[index] && !only_loses(rules, branch);
        for (index, branch) in rules.branches.iter().enumerate().filter(is_useful) {
            Op::written(&branch.body)
                .into_iter()
                .for_each(|var| writers.entry(var).or_default().push(Writer::Branch(index)));
            if Op::any(&branch.body, |op| matches!(op, Op::End(SUCCEEDED))) {
                open.push(Writer::Branch(index));
            }
        }
        for (index, watcher) in rules.watchers.iter().enumerate() {
            let written = Op::written(&watcher.body).into_iter().chain(watcher.latch);
            written.for_each(|var| writers.entry(var).or_default().push(Writer::Watcher(index)));
            if watcher.phase == Phase::Last || Op::any(&watcher.body, |op| matches!(op, Op::End(_))) {
                open.push(Writer::Watcher(index));
            }
        }
        if rules.goal == Goal::Survey {
            expander.survey();
        }
        let mut slice = Self { branches: vec![false; is_kept.len()], watchers: vec![false; rules.watchers.len()] };
        let mut slots_seen = 0;
        loop {
            open.extend(expander.vars[slots_seen..].iter().filter_map(|var| writers.get(var)).flatten());
            slots_seen = expander.vars.len();
            let Some(writer) = open.pop() else { break };
            let body = match writer {
                Writer::Branch(index) if !std::mem::replace(&mut slice.branches[index], true) => {
                    let branch = &rules.branches[index];
                    expander.guard(branch, branch.room.map_or(Standing::Anywhere, Standing::In));
                    &branch.body
                }
                Writer::Watcher(index) if !std::mem::replace(&mut slice.watchers[index], true) => {
                    expander.trigger(&rules.watchers[index], Standing::Anywhere);
                    &rules.watchers[index].body
                }
                _ => continue,
            };
            Op::read(body).into_iter().for_each(|formula| _ = expander.expand(formula, Standing::Anywhere));
            expander.pay(meter)?;
        }
        // A move that writes nothing that matters is as good as letting a turn pass.
        let repeats = |(watcher, &kept): (&Watcher, &bool)| kept && watcher.phase == Phase::EveryMove;
        let turns_matter = rules.watchers.iter().zip(&slice.watchers).any(repeats);
        for (branch, kept) in rules.branches.iter().zip(&mut slice.branches) {
            *kept |= turns_matter && matches!(branch.kind, Kind::Idle);
        }
        Ok(slice)
    }
}

fn only_loses(rules: &Rules<'_>, branch: &Branch) -> bool {
    let ends = |op: &&Op| Op::any(std::slice::from_ref(op), |op| matches!(op, Op::End(_)));
    !rules.losing_can_succeed()
        && matches!(branch.body.iter().find(ends), Some(&Op::End(status)) if status != SUCCEEDED)
}
