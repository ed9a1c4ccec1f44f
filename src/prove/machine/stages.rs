//! Irreversible progress: each variable's place among the strongly connected components of its own graph of values.

use super::program::{Machine, ROOM, Root, Step, Test, Write};
use super::sets::{Slot, Value};
use crate::graphs::components;
use crate::prove::logic::{Formula, TRUE};
use crate::prove::task::Play;
use crate::rules::derived::Lids;

/// No move raises the stage of any slot, and one that lowers it cannot be undone.
pub struct Stages(Vec<Ladder>);

enum Ladder {
    Flat,
    Rising,
    Falling,
    /// The stage of each named value, and then that of any other room.
    Named(Vec<usize>),
}

/// A write, with what is known to hold just before it, and where it is made.
type Writing = (Write, Formula, Option<Value>);

impl Stages {
    pub fn new(machine: &Machine, play: Play) -> Self {
        let mut writings = vec![Vec::new(); machine.slots.len()];
        let mut note = |steps: &[Step], guard, room| {
            let writes = Step::all_writes(steps);
            for write in writes.clone() {
                // After one write, the guard says nothing about the value that a second finds.
                let is_alone = writes.clone().filter(|it| it.slot() == write.slot()).count() == 1;
                writings[write.slot()].push(if is_alone { (write, guard, room) } else { (write, TRUE, None) });
            }
        };
        machine.moves_of(play).for_each(|(_, made)| note(&made.body, made.guard, made.room));
        machine.triggers.iter().for_each(|trigger| note(std::slice::from_ref(&trigger.step), trigger.when, None));
        Self(writings.iter().enumerate().map(|(slot, writings)| ladder(machine, slot, writings)).collect())
    }

    pub fn of(&self, machine: &Machine, slot: Slot, value: Value) -> usize {
        match &self.0[slot] {
            Ladder::Flat => 0,
            Ladder::Rising => (Value::MAX - value) as usize,
            Ladder::Falling => value as usize,
            Ladder::Named(stages) => {
                let named = &machine.slots[slot].named;
                stages[named.binary_search(&value).unwrap_or(named.len())]
            }
        }
    }

    /// Whether `write`, made at some time after `state`, takes its slot past the stage that it has there.
    pub fn advances(&self, machine: &Machine, write: Write, state: &[Value]) -> bool {
        let (slot, now) = (write.slot(), state[write.slot()]);
        let stage = |value| self.of(machine, slot, value);
        match (write, &self.0[slot]) {
            (_, Ladder::Flat) | (Write::End(_), _) => false,
            (Write::Set(_, value), _) => stage(value) < stage(now),
            (Write::Add(_, amount), _) => machine.add(slot, now, amount) != now,
            (Write::Leave(_), _) => stage(Value::MAX) < stage(now),
        }
    }

    /// A slot whose stage differs.
    pub fn progress(&self, machine: &Machine, before: &[Value], after: &[Value]) -> Option<Slot> {
        let stage = |slot, state: &[Value]| self.of(machine, slot, state[slot]);
        (0..before.len()).find(|&slot| before[slot] != after[slot] && stage(slot, before) != stage(slot, after))
    }
}

fn ladder(machine: &Machine, slot: Slot, writings: &[Writing]) -> Ladder {
    let variable = &machine.slots[slot];
    if variable.is_counter() {
        let goes = |upward: bool, end: usize| {
            writings.iter().all(|&(write, ..)| match write {
                Write::Add(_, amount) => (amount > 0) == upward,
                write => write == Write::Set(slot, end as Value),
            })
        };
        return match (goes(true, variable.size - 1), goes(false, 0)) {
            (true, _) => Ladder::Rising,
            (_, true) => Ladder::Falling,
            _ => Ladder::Flat,
        };
    }
    // The nodes are the named values, and then one for all other rooms.
    let (named, mut edges) = (&variable.named, Vec::new());
    let node = |value| named.binary_search(&value).unwrap_or(named.len());
    let others = variable.roams.then_some(named.len());
    let rooms = || (0..named.len()).filter(|&it| machine.places.is_room(named[it])).chain(others);
    for &(write, guard, room) in writings {
        let target = match write {
            Write::Set(_, value) | Write::End(value) => node(value),
            Write::Add(..) | Write::Leave(_) => {
                edges.extend(rooms().map(|room| (named.len(), room)));
                named.len()
            }
        };
        match room.filter(|_| slot == ROOM) {
            Some(from) => edges.push((node(from), target)),
            None => {
                let sources = (0..named.len()).filter(|&it| machine.may_hold(guard, slot, named[it]));
                edges.extend(sources.chain(others).map(|source| (source, target)));
            }
        }
    }
    let stages = components(named.len() + 1, edges);
    let in_use = &stages[..named.len() + usize::from(variable.roams)];
    if in_use.iter().all(|&stage| stage == stages[0]) { Ladder::Flat } else { Ladder::Named(stages) }
}

impl Machine {
    /// False only if `formula` cannot hold while `slot` has `value`.
    pub fn may_hold(&self, formula: Formula, slot: Slot, value: Value) -> bool {
        self.logic.may_hold(formula, &|test: Test, positive| match test {
            _ if test.slot() != slot => true,
            Test::Within(_, _, lids) if lids != Lids::None && self.places.container(value).is_some() => true,
            Test::Within(_, Root::Here, _) if !positive => true,
            _ => self.passes(test, value) == positive,
        })
    }
}
