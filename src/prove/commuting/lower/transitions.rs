//! Grounding each branch in its rooms, and folding into it the triggers that it can set off.

use rustc_hash::FxHashSet;

use super::expand::{Expander, Standing};
use super::model::{Comparison, Model, ROOM, STATUS, Step, Transition, Write};
use super::slice::Slice;
use super::values::distinct;
use crate::model::{Id, Place, RoomId, Var};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{FALSE, Formula, TRUE};
use crate::prove::task::{Branch, FAILED, Kind, Op, Task, excused};
use crate::rules::Phase;

/// Past this, the searches could do nothing with the model in any time that a writer would wait.
const MOST_STEPS: usize = 3_000_000;

pub(super) fn ground(task: &Task<'_>, slice: &Slice, expander: Expander<'_>, meter: &Meter<'_>) -> Search<Model> {
    let slots = expander.vars.len();
    let mut grounder = Grounder::new(task, slice, expander);
    let (mut transitions, mut fatal_writes, mut steps) = (Vec::new(), Vec::new(), 0);
    let mut seen = FxHashSet::default();
    for (index, branch) in task.branches.iter().enumerate().filter(|&(index, _)| slice.branches[index]) {
        for (room, guard, body) in grounder.instances(branch) {
            Step::walk(&body, &mut |_| steps += 1);
            let (room, is_careless) = (room.map(Id::index), branch.is_careless);
            let transition = Transition { branch: index, room, guard, body, is_careless };
            if transition.certain_end() == Some(FAILED) {
                fatal_writes.extend(Step::writes(&transition.body));
            } else if !transition.body.is_empty() && seen.insert((room, guard, transition.body.clone(), is_careless)) {
                // Synonyms would add nothing. The searches list what each transition reads several times, unmetered.
                let reads: usize = transition.formulas().map(|it| grounder.expander.logic.literals(it).len()).sum();
                meter.spend(20 * reads)?;
                transitions.push(transition);
            }
        }
        grounder.expander.pay(meter)?;
        if steps > MOST_STEPS {
            return Err(Halt::Unable);
        }
    }
    let last = grounder.kept.iter().copied().filter(|&index| task.triggers[index].phase == Phase::Last);
    let opening = last.collect::<Vec<_>>().into_iter().flat_map(|it| grounder.trigger(it, None)).collect();
    let conditions: Vec<_> = (0..task.triggers.len()).map(|index| grounder.lasting_condition(index, slice)).collect();
    let expander = grounder.expander;
    // A variable that was first read only now would have lost its writers to the slice.
    if expander.vars.len() != slots {
        debug_assert!(false, "the slice missed {:?}", &expander.vars[slots..]);
        return Err(Halt::Unable);
    }

    let excuse = expander.slot_of(excused(task.world));
    let Expander { logic, vars, values, .. } = expander;
    let keeps_trigger = slice.triggers.clone();
    let model =
        Model { logic, vars, values, transitions, opening, keeps_trigger, fatal_writes, excuse, ..Model::default() };
    let mut model = model.indexed(task.world.rooms.len());
    model.is_lasting = conditions.into_iter().map(|when| when.is_some_and(|when| model.is_stable(when))).collect();
    Ok(model)
}

struct Grounder<'a> {
    task: &'a Task<'a>,
    expander: Expander<'a>,
    /// The triggers of the slice.
    kept: Vec<usize>,
    /// For each slot, the triggers that read it, with the value of an atom that would set them off.
    listeners: Vec<Vec<(usize, Comparison, bool)>>,
    /// For each trigger, what it can write.
    writes: Vec<Vec<Write>>,
}

impl<'a> Grounder<'a> {
    fn new(task: &'a Task<'a>, slice: &Slice, expander: Expander<'a>) -> Self {
        let kept: Vec<_> = (0..task.triggers.len()).filter(|&index| slice.triggers[index]).collect();
        let (listeners, writes) = (vec![Vec::new(); expander.vars.len()], vec![Vec::new(); task.triggers.len()]);
        let mut grounder = Self { task, expander, kept, listeners, writes };
        for index in grounder.kept.clone() {
            let when = grounder.expander.trigger(&task.triggers[index], Standing::Anywhere);
            for (atom, positive) in grounder.expander.logic.literals(when) {
                grounder.listeners[atom.slot()].push((index, atom, positive));
            }
            grounder.writes[index] = Step::writes(&grounder.trigger(index, None));
        }
        grounder
    }

    fn lasting_condition(&mut self, index: usize, slice: &Slice) -> Option<Formula> {
        let trigger = &self.task.triggers[index];
        trigger.once.filter(|_| slice.triggers[index])?;
        let when = self.expander.expand(trigger.when, Standing::Anywhere);
        (!self.reads_room(when) && !self.writes[index].contains(&Write::Set(STATUS, FAILED))).then_some(when)
    }

    fn instances(&mut self, branch: &Branch) -> Vec<(Option<RoomId>, Formula, Vec<Step>)> {
        let mut instances = Vec::new();
        let (mut rooms, mut elsewhere) = (Vec::from_iter(branch.room), FALSE);
        if branch.room.is_none() {
            let anywhere = self.expander.guard(branch, Standing::Anywhere);
            let mut named = self.expander.logic.literals(anywhere);
            named.retain(|(atom, _)| atom.slot() == ROOM);
            let mut numbers = Vec::from_iter(named.iter().map(|(atom, _)| atom.value()));
            let guard = self.expander.guard(branch, Standing::Elsewhere);
            if guard != FALSE {
                let body = self.body(branch, None);
                if self.mentions_room(&body) || named.iter().any(|&(_, positive)| !positive) {
                    numbers = self.expander.values.of(Var::Room).to_vec();
                } else {
                    elsewhere = guard;
                    instances.push((None, guard, body));
                }
            }
            rooms = distinct(numbers).into_iter().map(RoomId::from_code).collect();
        }
        for room in rooms {
            let guard = self.expander.guard(branch, Standing::In(room));
            if guard != FALSE && guard != elsewhere && self.expander.values.allows(Var::Room, room.index() as i32) {
                instances.push((Some(room), guard, self.body(branch, Some(room))));
            }
        }
        instances
    }

    fn mentions_room(&self, body: &[Step]) -> bool {
        Step::can_move_player(body) || Step::conditions(body).iter().any(|&(when, _)| self.reads_room(when))
    }

    fn reads_room(&self, formula: Formula) -> bool {
        self.expander.logic.literals(formula).iter().any(|(atom, _)| atom.slot() == ROOM)
    }

    /// The branch's own steps, then those of the triggers. In a settled state no trigger that happens once is due, so
    /// only those are tried whose conditions this move can turn true.
    fn body(&mut self, branch: &Branch, from: Option<RoomId>) -> Vec<Step> {
        let mut room = from;
        let mut body = self.steps(&branch.body, &mut room);
        if matches!(branch.kind, Kind::Claim) {
            return body;
        }
        let written = Step::writes(&body);
        let (mut due, mut goes_round) = self.set_off(&written, from, room);
        if due.iter().any(|&it| self.writes[it].iter().any(|write| write.slot() == ROOM)) {
            room = None;
            (due, goes_round) = self.set_off(&written, from, None);
        }
        let task = self.task;
        let mut round = |phases: &[Phase]| -> Vec<Step> {
            let due = due.iter().filter(|&&it| phases.contains(&task.triggers[it].phase));
            due.flat_map(|&it| self.trigger(it, room)).collect()
        };
        body.extend(round(&[Phase::FirstRound, Phase::Rounds]));
        if goes_round {
            body.push(Step::Repeat(round(&[Phase::Rounds])));
        }
        body.extend(round(&[Phase::Last]));
        body
    }

    /// The triggers, in order, that can fire after a move from one room to another, and whether one can set off an
    /// earlier one.
    fn set_off(&mut self, written: &[Write], from: Option<RoomId>, to: Option<RoomId>) -> (Vec<usize>, bool) {
        let triggers = &self.task.triggers;
        let (mut due, mut seen, mut goes_round) = (Vec::new(), FxHashSet::default(), false);
        let mut open = Vec::from_iter(written.iter().flat_map(|&write| self.listening_to(write, from)));
        while let Some(index) = open.pop() {
            let standing = to.map_or(Standing::Anywhere, Standing::In);
            if !seen.insert(index) || self.expander.trigger(&triggers[index], standing) == FALSE {
                continue;
            }
            due.push(index);
            for next in self.writes[index].iter().flat_map(|&write| self.listening_to(write, None)) {
                goes_round |= next < index && triggers[next].phase == Phase::Rounds;
                open.push(next);
            }
        }
        due.sort_unstable();
        (due, goes_round)
    }

    fn listening_to(&self, write: Write, from: Option<RoomId>) -> impl Iterator<Item = usize> {
        let was_so_already = move |atom: Comparison, value| {
            write.slot() == ROOM && from.is_some_and(|from| atom.holds(from.index() as i32) == value)
        };
        let listeners = self.listeners[write.slot()].iter();
        listeners
            .filter(move |&&(_, atom, value)| write.can_make(atom, value) && !was_so_already(atom, value))
            .map(|it| it.0)
    }

    fn trigger(&mut self, index: usize, mut room: Option<RoomId>) -> Vec<Step> {
        let trigger = &self.task.triggers[index];
        let when = self.expander.trigger(trigger, room.map_or(Standing::Anywhere, Standing::In));
        let mut then = Vec::from_iter(trigger.once.and_then(|once| self.set(once, 1)));
        then.extend(self.steps(&trigger.body, &mut room));
        Step::conditional(when, then, Vec::new(), Some(index))
    }

    /// Leaves out what nothing reads. `room` follows the player for as long as that is certain.
    fn steps(&mut self, ops: &[Op], room: &mut Option<RoomId>) -> Vec<Step> {
        let mut steps = Vec::new();
        for op in ops {
            let standing = room.map_or(Standing::Anywhere, Standing::In);
            match *op {
                Op::Set(var, value) => {
                    steps.extend(self.set(var, value));
                    if var == Var::Room {
                        *room = Some(RoomId::from_index(value as usize));
                    }
                }
                Op::Add(var, amount) => {
                    let (least, most) = self.task.world.range(var).into_inner();
                    steps.extend(self.expander.slot_of(var).map(|slot| Step::Add { slot, amount, least, most }));
                }
                Op::Leave(item) => steps.extend(match *room {
                    Some(room) => self.set(Var::Place(item), Place::Room(room).code()),
                    None => self.leave_anywhere(Var::Place(item)),
                }),
                Op::Consume(ref items) => {
                    let case = |&(when, item)| {
                        let slot = self.expander.slot_of(Var::Place(item))?;
                        Some((self.expander.expand(when, standing), slot, Place::Nowhere.code()))
                    };
                    let cases: Vec<_> = items.iter().filter_map(case).filter(|case| case.0 != FALSE).collect();
                    steps.extend((!cases.is_empty()).then_some(Step::Cases(cases)));
                }
                Op::If(when, ref then, ref otherwise) => {
                    let when = self.expander.expand(when, standing);
                    let (mut room_if, mut room_else) = (*room, *room);
                    let (then, otherwise) = (self.steps(then, &mut room_if), self.steps(otherwise, &mut room_else));
                    steps.extend(Step::conditional(when, then, otherwise, None));
                    *room = match when {
                        TRUE => room_if,
                        FALSE => room_else,
                        _ => room_if.filter(|_| room_if == room_else),
                    };
                }
                Op::Sweep(_) => unreachable!("a task spells its sweeps out"),
                Op::End(status) => steps.push(Step::End(status)),
            }
        }
        steps
    }

    fn set(&self, var: Var, value: i32) -> Option<Step> {
        self.expander.slot_of(var).map(|slot| Step::Set(slot, value))
    }

    fn leave_anywhere(&mut self, place: Var) -> Option<Step> {
        let slot = self.expander.slot_of(place)?;
        let case = |room: RoomId| (self.expander.is(Var::Room, room.code()), slot, Place::Room(room).code());
        Some(Step::Cases(self.task.world.rooms.ids().map(case).filter(|case| case.0 != FALSE).collect()))
    }
}
