//! The order of states in which every lemma leads downwards. Any order is sound; a good one keeps the lemmas few.

use crate::model::Var;
use crate::prove::machine::{
    HELD, Machine, NOWHERE, ROOM, Root, STATUS, Slot, Stages, Step, Test, Value, ValueSet, Write, set_of,
};
use crate::prove::plan::Planner;
use crate::prove::task::{SUCCEEDED, Task};
use crate::rules::Phase;
use crate::sorting::Sorting;

/// A win is least. Then comes irreversible progress, and then the ranks of the slots, one after another.
pub struct Order {
    pub stages: Stages,
    /// For each slot, the rank of each value. The best is 0.
    ranks: Vec<Vec<usize>>,
    /// The slots whose values differ in rank, the weightiest first.
    pub slots: Vec<Slot>,
}

/// Why one state is less than another.
#[derive(Clone, Copy)]
pub enum Gain {
    Win,
    Progress(Slot),
    /// The slot at this position is better, and those before it are as good.
    Tidier(usize),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Latch,
    Plain,
    /// What walks ask for comes after what is fetched by walking.
    Gear,
    /// A flag that walks ask for, such as a disguise being on, must not keep an item from being put away.
    Setting,
    Player,
    Ticking,
    Timer,
}

/// How the rules read a slot.
#[derive(Clone, Copy, Default)]
struct Reading {
    by_walks: bool,
    wanted_high: bool,
    /// Whether a rule can hold it against the player that they carry it.
    is_burden: bool,
}

impl Order {
    /// The planner's last exploration must have been from `start`.
    pub fn new(task: &Task<'_>, planner: &Planner, start: &[Value]) -> Self {
        let (machine, relaxed, areas) = (&*planner.machine, &planner.relaxed, &planner.ways.routes.areas);
        let mut rooms: Vec<_> = machine.places.all_rooms().collect();
        rooms.order_by_key(|&it| {
            (areas[it as usize], relaxed.explored.time(relaxed.rooms[it as usize][0]).unwrap_or(u32::MAX))
        });
        // Each area has a home, where things that are a burden to carry are kept.
        let (mut nearness, mut storage) =
            (vec![0; machine.places.size()], vec![2 * rooms.len(); machine.places.size()]);
        for (area, members) in rooms.chunk_by(|&a, &b| areas[a as usize] == areas[b as usize]).enumerate() {
            members.iter().enumerate().for_each(|(index, &room)| storage[room as usize] = 2 * area + index.min(1));
        }
        rooms.iter().enumerate().for_each(|(index, &room)| nearness[room as usize] = index);

        let readings = readings(planner);
        let ranked = |slot: Slot| {
            let (variable, reading) = (&machine.slots[slot], readings[slot]);
            let best = |best: Value| Vec::from_iter((0..variable.size as Value).map(|it| it.abs_diff(best) as usize));
            let is_light = variable.item().is_some_and(|item| task.world.items[item].light);
            let is_gear = reading.by_walks || is_light || matches!(variable.var, Var::Switch(_));
            let class = match (is_gear, variable.item()) {
                (false, _) => Class::Plain,
                (true, Some(_)) => Class::Gear,
                (true, None) => Class::Setting,
            };
            let is_harmless = task.careless.latches.contains(&variable.var);
            match variable.var {
                Var::Room => (Class::Player, nearness.clone()),
                Var::Place(_) if variable.named.contains(&HELD) => {
                    let mut ranks = if reading.is_burden { storage.clone() } else { vec![1; variable.size] };
                    ranks[HELD as usize] = if reading.is_burden { 2 * rooms.len() + 1 } else { 0 };
                    ranks[NOWHERE as usize] = 0;
                    (class, ranks)
                }
                Var::Place(_) if variable.is_ticking => (Class::Ticking, vec![0; variable.size]),
                Var::Place(_) => (class, best(start[slot]).iter().map(|&rank| rank.min(1)).collect()),
                Var::Counter(_) if variable.is_ticking => (Class::Timer, best(start[slot])),
                Var::Switch(_) => (class, best(is_harmless.into())),
                _ if variable.is_ticking => (Class::Ticking, best(start[slot])),
                Var::Open(_) => (Class::Latch, best(if is_harmless { 1 } else { start[slot] })),
                Var::Locked(_) => (Class::Latch, best(0).iter().map(|&rank| rank.min(1)).collect()),
                Var::Counter(_) if reading.wanted_high => (class, best(variable.size as Value - 1)),
                _ => (class, best(if reading.wanted_high && reading.by_walks { 1 } else { start[slot] })),
            }
        };
        let (classes, ranks): (Vec<_>, Vec<Vec<_>>) = (0..machine.slots.len()).map(ranked).unzip();
        let stages = Stages::new(machine, planner.play);
        let can_be_tidied = |&slot: &Slot| {
            let values = machine.tables().all.values(slot);
            let mut sorted = Vec::from_iter(values.map(|it| (stages.of(machine, slot, it), ranks[slot][it as usize])));
            sorted.sort_unstable();
            slot != STATUS && sorted.windows(2).any(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1)
        };
        let mut slots: Vec<_> = (0..machine.slots.len()).filter(can_be_tidied).collect();
        slots.order_by_key(|&slot| (&classes[slot], !matches!(machine.slots[slot].var, Var::Locked(_))));
        Self { stages, ranks, slots }
    }

    pub fn rank(&self, slot: Slot, value: Value) -> usize {
        self.ranks[slot][value as usize]
    }

    /// The values of `slot` whose rank is below `limit`.
    pub fn below(&self, slot: Slot, limit: usize) -> ValueSet {
        set_of(self.ranks[slot].len(), |value| self.rank(slot, value) < limit)
    }

    /// Why `after`, which follows `before`, is less than it. An error is the weightiest slot that is worse, if any is.
    pub fn gain(&self, machine: &Machine, before: &[Value], after: &[Value]) -> Result<Gain, Option<Slot>> {
        if after[STATUS] == SUCCEEDED {
            return Ok(Gain::Win);
        } else if let Some(slot) = self.stages.progress(machine, before, after) {
            return Ok(Gain::Progress(slot));
        }
        let ranks = |slot: Slot| (self.rank(slot, before[slot]), self.rank(slot, after[slot]));
        let differs = |&slot: &Slot| before[slot] != after[slot] && ranks(slot).0 != ranks(slot).1;
        let position = self.slots.iter().position(differs).ok_or(None)?;
        let (old, new) = ranks(self.slots[position]);
        if new < old { Ok(Gain::Tidier(position)) } else { Err(Some(self.slots[position])) }
    }
}

fn readings(planner: &Planner) -> Vec<Reading> {
    let machine = &*planner.machine;
    let mut readings = vec![Reading::default(); machine.slots.len()];
    let is_carried = |test| matches!(test, Test::Is(_, HELD) | Test::Within(_, Root::Place(HELD), _));
    for (index, made) in machine.moves.iter().enumerate() {
        for (test, positive) in machine.logic.literals(made.guard) {
            let reading = &mut readings[test.slot()];
            let is_own = Step::all_writes(&made.body).any(|write| write.slot() == test.slot());
            reading.by_walks |= planner.ways.routes.is_walk[index] && test.slot() != ROOM;
            reading.wanted_high |= positive;
            reading.is_burden |= !positive && !is_own && is_carried(test);
        }
    }
    let wins = |step: &Step| step.writes().contains(&Write::End(SUCCEEDED));
    for trigger in machine.triggers.iter().filter(|it| it.phase != Phase::Rounds && !wins(&it.step)) {
        for (test, positive) in machine.logic.literals(trigger.when) {
            readings[test.slot()].is_burden |= positive && is_carried(test);
        }
    }
    readings
}
