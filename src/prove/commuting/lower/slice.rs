//! Leaving out what has no bearing on the goal.

use rustc_hash::FxHashMap;

use super::expand::{Expander, Standing};
use crate::model::Var;
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::task::{Branch, Op, SUCCEEDED, Task, Trigger};
use crate::rules::Phase;

/// The branches and triggers that write, in either direction, a variable on which the goal depends.
pub struct Slice {
    pub branches: Vec<bool>,
    pub triggers: Vec<bool>,
}

#[derive(Clone, Copy)]
enum Writer {
    Branch(usize),
    Trigger(usize),
}

impl Slice {
    /// Gives each variable that matters a slot in `expander`.
    pub fn of(task: &Task<'_>, is_kept: &[bool], expander: &mut Expander<'_>, meter: &Meter<'_>) -> Search<Self> {
        let mut writers: FxHashMap<Var, Vec<Writer>> = FxHashMap::default();
        let mut open = Vec::new();
        let is_useful = |&(index, branch): &(usize, &Branch)| is_kept[index] && !task.only_loses(branch);
        for (index, branch) in task.branches.iter().enumerate().filter(is_useful) {
            let written = Op::written(&branch.body).into_iter();
            written.for_each(|var| writers.entry(var).or_default().push(Writer::Branch(index)));
            if Op::any(&branch.body, |op| matches!(op, Op::End(SUCCEEDED))) {
                open.push(Writer::Branch(index));
            }
        }
        for (index, trigger) in task.triggers.iter().enumerate() {
            let written = Op::written(&trigger.body).into_iter().chain(trigger.once);
            written.for_each(|var| writers.entry(var).or_default().push(Writer::Trigger(index)));
            if trigger.phase == Phase::Last || Op::any(&trigger.body, |op| matches!(op, Op::End(_))) {
                open.push(Writer::Trigger(index));
            }
        }
        let mut slice = Self { branches: vec![false; is_kept.len()], triggers: vec![false; task.triggers.len()] };
        let mut slots_seen = 0;
        loop {
            open.extend(expander.vars[slots_seen..].iter().filter_map(|var| writers.get(var)).flatten());
            slots_seen = expander.vars.len();
            let Some(writer) = open.pop() else { break };
            let body = match writer {
                Writer::Branch(index) if !std::mem::replace(&mut slice.branches[index], true) => {
                    let branch = &task.branches[index];
                    expander.guard(branch, branch.room.map_or(Standing::Anywhere, Standing::In));
                    &branch.body
                }
                Writer::Trigger(index) if !std::mem::replace(&mut slice.triggers[index], true) => {
                    expander.trigger(&task.triggers[index], Standing::Anywhere);
                    &task.triggers[index].body
                }
                _ => continue,
            };
            Op::read(body).into_iter().copied().for_each(|formula| _ = expander.expand(formula, Standing::Anywhere));
            expander.pay(meter)?;
        }
        // Such an event would be a part of every transition, so that none would commute.
        let repeats = |(trigger, &kept): (&Trigger, &bool)| kept && trigger.phase == Phase::EveryMove;
        if task.triggers.iter().zip(&slice.triggers).any(repeats) { Err(Halt::Unable) } else { Ok(slice) }
    }
}
