//! From a task to a machine, with only what bears on the goal.

use rustc_hash::{FxHashMap, FxHashSet};

use super::domains::Domains;
use super::formulas::Translator;
use super::program::{Machine, Move, ROOM, Root, STATUS, Step, Test, Trigger, Write};
use super::sets::Value;
use crate::engine::State;
use crate::model::{Atom, Darkness, FlagId, Id, ItemId, Place, Var};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{FALSE, Formula, Node, TRUE};
use crate::prove::task::{self, Branch, FAILED, Goal, Kind, Op, SUCCEEDED, Task, excused};
use crate::rules::Phase;
use crate::rules::derived::{Judge, Lids, Valuation};
use crate::sorting::Sorting;

/// The games that can follow any of `states`.
pub fn compile(task: &Task<'_>, states: &[&State], meter: &Meter<'_>) -> Search<Machine> {
    meter.spend(50 * task.branches.len())?;
    // A win ends the game by itself here. The losses already give way to the wins before them.
    let is_claim = |branch: &&Branch| matches!(branch.kind, Kind::Claim);
    let claim = |Branch { site, choice, body, .. }: &Branch| task::Trigger {
        site: *site,
        phase: Phase::Last,
        after: None,
        when: *choice,
        once: None,
        body: body.clone(),
    };
    let claims: Vec<_> = task.branches.iter().filter(is_claim).map(claim).collect();
    let triggers: Vec<_> = task.triggers.iter().chain(&claims).collect();
    let mut compiler = Compiler { task, translator: Translator::new(task, Domains::new(task, states)) };
    let kept = compiler.slice(&triggers, meter)?;
    let (kept_branches, kept_triggers) = kept.split_at(task.branches.len());

    let mut seen = FxHashSet::default();
    for (index, branch) in task.branches.iter().enumerate() {
        if kept_branches[index] || matches!(branch.kind, Kind::Idle) {
            meter.spend(100)?;
            let made = compiler.compile_move(index, branch);
            // Synonyms would add nothing.
            if made.guard != FALSE && seen.insert((made.guard, made.body.clone(), made.is_careless)) {
                compiler.translator.machine.moves.push(made);
            }
        }
    }
    let moves = &mut compiler.translator.machine.moves;
    moves.order_by_key(|made| !matches!(task.branches[made.branch].kind, Kind::Idle));
    triggers.iter().zip(kept_triggers).filter(|(_, kept)| **kept).for_each(|(it, _)| compiler.add_trigger(it));

    let excuse = compiler.translator.slot_of(excused(task.world));
    let mut machine = Machine { excuse, domains: compiler.translator.domains, ..compiler.translator.machine };
    drop_needless_rounds(&mut machine);
    find_hazards(&mut machine, meter)?;
    if machine.slots.iter().any(|slot| slot.size > Value::MAX as usize) { Err(Halt::Unable) } else { Ok(machine) }
}

struct Compiler<'a> {
    task: &'a Task<'a>,
    translator: Translator<'a>,
}

impl Compiler<'_> {
    /// For the branches and then the triggers, whether each writes a variable on which the goal depends. Each such
    /// variable gets its slot.
    fn slice(&mut self, triggers: &[&task::Trigger], meter: &Meter<'_>) -> Search<Vec<bool>> {
        let (task, count) = (self.task, self.task.branches.len());
        let (mut writers, mut open) = (FxHashMap::<Var, Vec<usize>>::default(), Vec::new());
        for (index, branch) in task.branches.iter().enumerate() {
            if !matches!(branch.kind, Kind::Claim) && !task.only_loses(branch) {
                Op::written(&branch.body).into_iter().for_each(|var| writers.entry(var).or_default().push(index));
                open.extend(Op::any(&branch.body, |op| matches!(op, Op::End(SUCCEEDED))).then_some(index));
            }
        }
        let mut may_lose = false;
        for (index, trigger) in (count..).zip(triggers) {
            let written = Op::written(&trigger.body).into_iter().chain(trigger.once);
            written.for_each(|var| writers.entry(var).or_default().push(index));
            let may_end = Op::any(&trigger.body, |op| matches!(op, Op::End(_)));
            may_lose |= Op::any(&trigger.body, |op| matches!(op, Op::End(FAILED)));
            open.extend((may_end || trigger.phase == Phase::Last).then_some(index));
        }
        let (world, translator) = (task.world, &mut self.translator);
        if task.goal == Goal::Survey {
            translator.machine.has = world.items.ids().map(|item| translator.atom(Atom::Has(item))).collect();
        }
        translator.machine.is_lit = vec![TRUE; translator.machine.places.size()];
        if world.darkness == Darkness::Hides && task.has_every_move_trigger() && (may_lose || task.goal == Goal::Survey)
        {
            for room in world.rooms.ids() {
                let value = translator.machine.places.of_room(room);
                translator.machine.is_lit[value as usize] = translator.atom(Atom::Lit(room));
            }
        }
        let (mut kept, mut slots_seen) = (vec![false; count + triggers.len()], 0);
        loop {
            let slots = &self.translator.machine.slots;
            open.extend(slots[slots_seen..].iter().filter_map(|slot| writers.get(&slot.var)).flatten());
            slots_seen = slots.len();
            let Some(index) = open.pop() else { return Ok(kept) };
            if !std::mem::replace(&mut kept[index], true) {
                meter.spend(200)?;
                let (_, body) = match index.checked_sub(count) {
                    Some(index) => (self.condition_of(triggers[index]), &triggers[index].body),
                    None => (self.guard_of(&task.branches[index]), &task.branches[index].body),
                };
                Op::read(body).into_iter().for_each(|&when| _ = self.translator.translate(when));
            }
        }
    }

    fn guard_of(&mut self, branch: &Branch) -> Formula {
        let translator = &mut self.translator;
        let is_there = branch.room.map_or(TRUE, |room| translator.is(Var::Room, room.code()));
        let parts = [is_there, translator.translate(branch.choice), translator.translate(branch.allowed)];
        let guard = translator.machine.logic.and(parts);
        translator.machine.logic.tighten(guard)
    }

    fn condition_of(&mut self, trigger: &task::Trigger) -> Formula {
        let translator = &mut self.translator;
        let parts = [translator.translate(trigger.when), trigger.once.map_or(TRUE, |once| !translator.is(once, 1))];
        translator.machine.logic.and(parts)
    }

    fn compile_move(&mut self, index: usize, branch: &Branch) -> Move {
        let (guard, machine) = (self.guard_of(branch), &self.translator.machine);
        let stated = machine.logic.conjuncts(&guard).iter().find_map(|&part| match *machine.logic.node(part) {
            Node::Atom(Test::Is(ROOM, room)) if !part.is_negated() => Some(room),
            _ => None,
        });
        let room = branch.room.map(|room| machine.places.of_room(room)).or(stated);
        let body = self.steps(&branch.body, &mut branch.room.and(room));
        Move { branch: index, room, guard, body, is_careless: branch.is_careless }
    }

    fn add_trigger(&mut self, trigger: &task::Trigger) {
        let when = self.condition_of(trigger);
        let mut then = Vec::from_iter(trigger.once.and_then(|once| self.set(once, 1)));
        then.extend(self.steps(&trigger.body, &mut None));
        let (machine, step) = (&mut self.translator.machine, conditional(when, then, Vec::new()));
        let is_in = [trigger.phase != Phase::Last, trigger.phase == Phase::Rounds, trigger.phase == Phase::Last];
        let (number, repeats) = (machine.triggers.len(), matches!(trigger.phase, Phase::EveryMove | Phase::FirstRound));
        machine.phases.iter_mut().zip(is_in).for_each(|(list, is_in)| list.extend(is_in.then_some(number)));
        for slot in step.writes().iter().map(|write| write.slot()).filter(|&slot| slot > STATUS) {
            machine.slots[slot].is_ticking |= repeats;
        }
        machine.is_timed |= repeats;
        machine.triggers.push(Trigger { site: trigger.site, phase: trigger.phase, when, step });
    }

    /// Leaves out what nothing reads. `room` follows the player for as long as that is certain.
    fn steps(&mut self, ops: &[Op], room: &mut Option<Value>) -> Vec<Step> {
        let mut steps = Vec::new();
        for op in ops {
            match *op {
                Op::Set(var, code) => {
                    steps.extend(self.set(var, code));
                    if var == Var::Room {
                        *room = Some(self.translator.machine.value(ROOM, code));
                    }
                }
                Op::Add(var, amount) => {
                    steps.extend(self.translator.slot_of(var).map(|slot| Step::Do(Write::Add(slot, amount))));
                }
                Op::Leave(item) => {
                    let write = |slot| room.map_or(Write::Leave(slot), |room| Write::Set(slot, room));
                    steps.extend(self.translator.slot_of(Var::Place(item)).map(write).map(Step::Do));
                }
                Op::Consume(ref items) => steps.extend(self.consume(items)),
                Op::If(when, ref then, ref otherwise) => {
                    let (when, mut room_if, mut room_else) = (self.translator.translate(when), *room, *room);
                    let (then, otherwise) = (self.steps(then, &mut room_if), self.steps(otherwise, &mut room_else));
                    *room = room_if.filter(|_| room_if == room_else);
                    match when {
                        TRUE => steps.extend(then),
                        FALSE => steps.extend(otherwise),
                        _ if then.is_empty() && otherwise.is_empty() => {}
                        _ => steps.push(conditional(when, then, otherwise)),
                    }
                }
                Op::Sweep(_) => unreachable!("a task spells its sweeps out"),
                Op::End(status) => steps.push(Step::Do(Write::End(status))),
            }
        }
        steps
    }

    /// All the conditions are judged before any item goes, so each but the first is noted in a flag of its own.
    fn consume(&mut self, items: &[(Formula, ItemId)]) -> Vec<Step> {
        let (mut notes, mut removals) = (Vec::new(), Vec::new());
        for &(when, item) in items {
            let Some(removal) = self.set(Var::Place(item), Place::Nowhere.code()) else { continue };
            let when = self.translator.translate(when);
            if removals.is_empty() {
                removals.push(conditional(when, vec![removal], Vec::new()));
                continue;
            }
            let slot =
                self.translator.slot(Var::Flag(FlagId::from_index(self.task.world.flags.len() + 1 + notes.len())));
            let [clear, set] = [0, 1].map(|value| Step::Do(Write::Set(slot, value)));
            notes.push(conditional(when, vec![set], vec![clear.clone()]));
            let is_noted = self.translator.machine.logic.atom(Test::Is(slot, 1));
            removals.push(conditional(is_noted, vec![removal, clear], Vec::new()));
        }
        [notes, removals].concat()
    }

    fn set(&self, var: Var, code: i32) -> Option<Step> {
        let slot = self.translator.slot_of(var)?;
        Some(Step::Do(Write::Set(slot, self.translator.machine.value(slot, code))))
    }
}

fn conditional(when: Formula, then: Vec<Step>, otherwise: Vec<Step>) -> Step {
    let writes = Step::all_writes(&then).chain(Step::all_writes(&otherwise)).collect();
    Step::If { when, then, otherwise, writes }
}

/// A trigger can fire after the first round only if another writes something that it reads.
fn drop_needless_rounds(machine: &mut Machine) {
    let mut writers = vec![Vec::new(); machine.slots.len()];
    for &index in &machine.phases[0] {
        machine.triggers[index].step.writes().iter().for_each(|write| writers[write.slot()].push(index));
    }
    let mut containers = machine.places.containers.iter().filter(|it| it.place != ROOM);
    let containers_change =
        containers.any(|it| [it.place].iter().chain(&it.lid).any(|&slot| !writers[slot].is_empty()));
    let can_change = |index: usize, test: Test| {
        let is_written = |slot: usize| writers[slot].iter().any(|&writer| writer != index);
        is_written(test.slot())
            || matches!(test, Test::Within(_, root, lids) if (root == Root::Here && is_written(ROOM)) || (lids != Lids::None && containers_change))
    };
    let (logic, triggers) = (&machine.logic, &machine.triggers);
    machine.phases[1].retain(|&index| logic.literals(triggers[index].when).iter().any(|it| can_change(index, it.0)));
}

/// A trigger that is sure to lose the game or to send the player away must have failed, for a move to end in its room.
/// That holds unless a trigger can bring the player there afterwards.
fn find_hazards(machine: &mut Machine, meter: &Meter<'_>) -> Search<()> {
    machine.can_stay = vec![TRUE; machine.places.size()];
    let mut latest_arrival = FxHashMap::default();
    for (index, trigger) in machine.triggers.iter().enumerate() {
        for write in trigger.step.writes() {
            if let Write::Set(ROOM, room) = *write {
                let latest = latest_arrival.entry(room).or_insert(0);
                *latest = if trigger.phase == Phase::Rounds { usize::MAX } else { index.max(*latest) };
            }
        }
    }
    for index in 0..machine.triggers.len() {
        let Trigger { phase, when, step: Step::If { ref then, .. }, .. } = machine.triggers[index] else { continue };
        let ejects = |step: &Step| {
            matches!(step, Step::Do(Write::End(FAILED) | Write::Set(STATUS, FAILED) | Write::Set(ROOM, _)))
        };
        if !then.iter().any(ejects) {
            continue;
        }
        let mut tests = machine.logic.literals(when);
        tests.retain(|&(test, positive)| test.slot() == ROOM && positive);
        meter.spend(tests.len() * machine.places.rooms / 8)?;
        for room in machine.places.all_rooms() {
            let comes_later = phase != Phase::Last && latest_arrival.get(&room).is_some_and(|&latest| latest >= index);
            if !comes_later && tests.iter().any(|&(test, _)| machine.passes(test, room)) {
                let here: Vec<_> = tests.iter().map(|&(test, _)| (test, machine.passes(test, room))).collect();
                let known = |_, node: &Node<Test>| here.iter().find(|it| *node == Node::Atom(it.0)).map(|it| it.1);
                let parts = [machine.can_stay[room as usize], !machine.logic.assume(when, &known)];
                machine.can_stay[room as usize] = machine.logic.and(parts);
            }
        }
    }
    Ok(())
}
