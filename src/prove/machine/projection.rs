//! Running a machine on sets of states, some of whose slots may be left untracked.
//!
//! Sets are kept apart by the values of a few slots, which is trace partitioning (Rival and Mauborgne, 2007).

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::program::{IDLE, Machine, ROOM, STATUS, Step};
use super::sets::{Bounds, Slot, Value, ValueSet};
use crate::prove::budget::{Meter, Search};
use crate::prove::task::{PLAYING, Play};

/// A counter that has grown in this many visits is taken to go all the way.
const PATIENCE: usize = 6;

pub struct Projection<'a> {
    machine: &'a Machine,
    /// Each with the values that are told from the rest, or `None` if all are told apart.
    keys: Vec<(Slot, Option<ValueSet>)>,
    /// Every value of each untracked slot, and none of the others.
    untracked: Option<Bounds>,
    /// Those that write a tracked slot. The others are as good as letting a turn pass.
    pub moves: Vec<usize>,
    phases: [Vec<usize>; 3],
}

impl<'a> Projection<'a> {
    /// Tracks every slot.
    pub fn whole(machine: &'a Machine, play: Play, keys: &[Slot]) -> Self {
        let (keys, moves) =
            (keys.iter().map(|&it| (it, None)).collect(), machine.moves_of(play).map(|it| it.0).collect());
        Self { machine, keys, untracked: None, moves, phases: machine.phases.clone() }
    }

    /// Tracks only the `keys`, and whether the game goes on unexcused.
    pub fn onto(machine: &'a Machine, play: Play, keys: Vec<(Slot, Option<ValueSet>)>) -> Self {
        let (mut untracked, mut is_key) = (machine.tables().all.clone(), vec![false; machine.slots.len()]);
        keys.iter().for_each(|key| is_key[key.0] = true);
        let ends = |slot| slot == STATUS || Some(slot) == machine.excuse;
        for slot in (0..is_key.len()).filter(|&slot| is_key[slot] || ends(slot)) {
            untracked.keep(slot, machine.tables().all.words(slot), false);
        }
        let matters = |index: usize, body| index == IDLE || Step::all_writes(body).any(|write| is_key[write.slot()]);
        let moves = machine.moves_of(play).filter(|(index, made)| matters(*index, &made.body)).map(|it| it.0).collect();
        let fires =
            |&it: &usize| machine.triggers[it].step.writes().iter().any(|it| is_key[it.slot()] || ends(it.slot()));
        let phases = machine.phases.each_ref().map(|phase| phase.iter().copied().filter(fires).collect());
        Self { machine, keys, untracked: Some(untracked), moves, phases }
    }

    /// The slots that the events which it runs may write.
    pub fn written_by_events(&self) -> impl Iterator<Item = Slot> {
        self.phases.iter().flatten().flat_map(|&it| self.machine.triggers[it].step.writes()).map(|write| write.slot())
    }

    /// Adds to `after` the states in which `made` leaves those of `before`, before any event.
    pub fn act(&self, made: usize, before: &Bounds, after: &mut Vec<Bounds>) {
        let (machine, made) = (self.machine, &self.machine.moves[made]);
        if made.room.is_none_or(|room| before.has(ROOM, room)) && machine.can_hold(made.guard, before) {
            let mut bounds = before.clone();
            if machine.narrow(made.guard, &mut bounds) {
                self.run(&made.body, vec![bounds]).into_iter().for_each(|bounds| self.merge(after, bounds));
            }
        }
    }

    /// The states in which the events leave those of `all`. The game may have ended in some.
    pub fn settle(&self, all: Vec<Bounds>, meter: &Meter<'_>) -> Search<Vec<Bounds>> {
        let [first, later, last] = &self.phases;
        let mut all = self.fire(first, all, meter)?;
        // Each of them fires at most once.
        for _ in later {
            let next = self.fire(later, all.clone(), meter)?;
            if std::mem::replace(&mut all, next) == all {
                break;
            }
        }
        self.fire(last, all, meter)
    }

    /// The states one move after those of `before`.
    pub fn successors(&self, before: &Bounds, meter: &Meter<'_>) -> Search<Vec<Bounds>> {
        meter.spend(self.moves.len() * (10 + before.weight() / 8))?;
        let mut after = Vec::new();
        self.moves.iter().for_each(|&made| self.act(made, before, &mut after));
        self.settle(after, meter)
    }

    /// Whether the states that can follow those of `start` are sure to include none that `is_bad`. `admit` narrows a
    /// set to the states that are worth following, and says whether there are any.
    pub fn avoids(
        &self,
        start: Bounds,
        is_bad: impl Fn(&Bounds) -> bool,
        admit: impl Fn(&mut Bounds) -> bool,
        meter: &Meter<'_>,
    ) -> Search<bool> {
        let (mut numbers, mut nodes) = (FxHashMap::default(), Vec::<(Bounds, usize, bool)>::new());
        let (mut open, mut arrivals) = (VecDeque::new(), vec![start]);
        loop {
            for mut bounds in arrivals {
                self.forget(&mut bounds);
                if is_bad(&bounds) {
                    return Ok(false);
                }
                let parts = if goes_on(&mut bounds) { self.split(bounds, meter)? } else { continue };
                for (key, bounds) in parts {
                    let number = *numbers.entry(key).or_insert(nodes.len());
                    if number == nodes.len() {
                        meter.hold(8 * bounds.weight() * nodes.len())?;
                        nodes.push((bounds, 0, false));
                    } else if !self.grow(&mut nodes[number], &bounds) {
                        continue;
                    }
                    open.extend((!std::mem::replace(&mut nodes[number].2, true)).then_some(number));
                }
            }
            let Some(number) = open.pop_front() else { return Ok(true) };
            nodes[number].2 = false;
            let mut bounds = nodes[number].0.clone();
            arrivals = if admit(&mut bounds) { self.successors(&bounds, meter)? } else { Vec::new() };
        }
    }

    /// Whether the game is sure to end within `moves` moves of any state of `start`.
    pub fn ends_within(&self, start: Bounds, moves: usize, meter: &Meter<'_>) -> Search<bool> {
        let mut layer = vec![start];
        for _ in 0..moves {
            let mut next = Vec::new();
            for bounds in &layer {
                for mut after in self.successors(bounds, meter)? {
                    if goes_on(&mut after) {
                        self.split(after, meter)?.into_iter().for_each(|(_, part)| self.merge(&mut next, part));
                    }
                }
            }
            if next.is_empty() || next == layer {
                return Ok(next.is_empty());
            }
            layer = next;
        }
        Ok(false)
    }

    /// Says whether the node grew.
    fn grow(&self, (bounds, visits, _): &mut (Bounds, usize, bool), more: &Bounds) -> bool {
        let mut more = more.clone();
        for (slot, variable) in self.machine.slots.iter().enumerate() {
            if *visits > PATIENCE && variable.is_counter() && self.keys.iter().all(|key| key.0 != slot) {
                let ends = |it: &Bounds| (it.values(slot).next(), it.values(slot).last());
                let ((least, most), (lower, higher)) = (ends(bounds), ends(&more));
                let is_beyond = |&it: &_| (lower < least && Some(it) < least) || (higher > most && Some(it) > most);
                (0..variable.size as Value).filter(is_beyond).for_each(|value| more.insert(slot, value));
            }
        }
        *visits += 1;
        bounds.join(&more)
    }

    fn split(&self, bounds: Bounds, meter: &Meter<'_>) -> Search<Vec<(Vec<usize>, Bounds)>> {
        let mut parts = vec![(Vec::new(), bounds)];
        for (slot, set) in &self.keys {
            let mut finer = Vec::new();
            for (key, bounds) in parts {
                let classes: Vec<usize> = match set {
                    Some(set) => [bounds.exceeds(*slot, set.as_slice()), bounds.meets(*slot, set.as_slice())]
                        .into_iter()
                        .enumerate()
                        .filter_map(|(class, is_met)| is_met.then_some(class))
                        .collect(),
                    None => bounds.values(*slot).map(|value| value as usize).collect(),
                };
                meter.spend(classes.len() * (10 + bounds.weight() / 8))?;
                for (&class, mut part) in classes.iter().zip(std::iter::repeat_n(bounds, classes.len())) {
                    match set {
                        Some(set) => _ = part.keep(*slot, set.as_slice(), class == 1),
                        None => part.fix(*slot, class as _),
                    }
                    finer.push(([&key[..], &[class]].concat(), part));
                }
            }
            parts = finer;
        }
        Ok(parts)
    }

    fn fire(&self, triggers: &[usize], mut all: Vec<Bounds>, meter: &Meter<'_>) -> Search<Vec<Bounds>> {
        for &trigger in triggers {
            meter.spend(all.iter().map(|bounds| 10 + bounds.weight() / 8 + 2 * all.len()).sum())?;
            // A move or an event that was left out may have changed the untracked slots since they were narrowed.
            all.iter_mut().for_each(|bounds| self.forget(bounds));
            all = self.run(std::slice::from_ref(&self.machine.triggers[trigger].step), all);
        }
        Ok(all)
    }

    fn forget(&self, bounds: &mut Bounds) {
        self.untracked.iter().for_each(|untracked| _ = bounds.join(untracked));
    }

    fn run(&self, steps: &[Step], mut all: Vec<Bounds>) -> Vec<Bounds> {
        let machine = self.machine;
        for step in steps {
            match step {
                Step::Do(write) => all.iter_mut().for_each(|bounds| machine.write_all(*write, bounds)),
                Step::If { when, then, otherwise, .. } => {
                    let (mut holding, mut failing) = (Vec::new(), Vec::new());
                    for mut bounds in all {
                        if machine.can_hold(*when, &bounds) {
                            let mut copy = bounds.clone();
                            holding.extend(machine.narrow(*when, &mut copy).then_some(copy));
                            failing.extend(machine.narrow(!*when, &mut bounds).then_some(bounds));
                        } else {
                            failing.push(bounds);
                        }
                    }
                    all = self.run(otherwise, failing);
                    self.run(then, holding).into_iter().for_each(|bounds| self.merge(&mut all, bounds));
                }
            }
        }
        all
    }

    fn merge(&self, all: &mut Vec<Bounds>, bounds: Bounds) {
        let slots = || self.keys.iter().map(|key| key.0).chain([STATUS]).chain(self.machine.excuse);
        match all.iter_mut().find(|known| slots().all(|slot| known.words(slot) == bounds.words(slot))) {
            Some(known) => _ = known.join(&bounds),
            None => all.push(bounds),
        }
    }
}

/// Keeps the states in which the game goes on, and says whether there are any.
fn goes_on(bounds: &mut Bounds) -> bool {
    let goes_on = bounds.has(STATUS, PLAYING);
    bounds.fix(STATUS, PLAYING);
    goes_on
}
