//! Doors that the player has locked again. Keys can be locked behind each other's doors in too many ways to rule out
//! one by one, so one invariant does for all:
//!
//! Of the doors that are locked again now, take the one that was locked last. The player was beside it then, and
//! had its key, which has since been left only where the player was. The player has since passed no door that is locked
//! now, for that would have been locked later. So a way that passes no locked door leads from the door, by its key,
//! to the player.

use super::cover::{Choice, Cover};
use super::past::{Alibi, Past, Way};
use crate::graphs::reachable;
use crate::model::Var;
use crate::prove::machine::{Cube, HELD, Machine, NOWHERE, ROOM, Slot, Stages, Step, Value, Write, contains, set_of};
use crate::prove::task::{Play, Task};
use crate::rules::library::{LOCK, PUT};

/// What a lock's slot holds once the player has locked it.
pub const RELOCKED: Value = 2;

pub struct Lock {
    pub slot: Slot,
    /// The items that are present when it is locked: its key, and the container whose lock it is.
    items: Vec<Slot>,
    /// The rooms in which it can be locked.
    rooms: Vec<Value>,
}

#[derive(Default)]
pub struct Relocks {
    pub locks: Vec<Lock>,
    /// For each slot, whether only the player changes it.
    is_tame: Vec<bool>,
    ways: Vec<Way>,
    /// For each lock, the solver's choice that it was the last.
    choices: Vec<Choice>,
}

/// The locks that only the player locks, with a key that only the player moves about, and the machine in which locking
/// one leaves it [`RELOCKED`]. It has the same moves, which do the same.
pub fn mark(task: &Task<'_>, machine: &Machine, play: Play) -> (Machine, Relocks) {
    let (mut is_tame, mut marked) = (vec![true; machine.slots.len()], machine.clone());
    let by_moves = machine.moves.iter().map(|made| (&made.body[..], Some(made)));
    for (body, made) in by_moves.chain(machine.triggers.iter().map(|it| (std::slice::from_ref(&it.step), None))) {
        let branch = made.map(|made| &task.branches[made.branch]).filter(|branch| branch.action.is_none());
        let verb = branch.and_then(|branch| branch.builtin).map(|call| call.verb);
        let stays = Step::all_writes(body).all(|write| write.slot() != ROOM);
        for write in Step::all_writes(body) {
            let Write::Set(slot, value) = write else { continue };
            is_tame[slot] &= match machine.slots[slot].var {
                Var::Locked(_) => value == 0 || verb == Some(&LOCK),
                _ if machine.places.is_room(value) => stays && made.is_some_and(|it| it.room == Some(value)),
                _ => [NOWHERE, HELD].contains(&value) || verb == Some(&PUT),
            };
        }
    }
    let slot_of = |var| machine.slots.iter().position(|it| it.var == var);
    let lock = |slot: Slot| {
        let Var::Locked(thing) = machine.slots[slot].var else { return None };
        let key = slot_of(Var::Place(task.world.key_of(thing)?))?;
        let items = Vec::from_iter([key].into_iter().chain(thing.item().and_then(|it| slot_of(Var::Place(it)))));
        let holders =
            |it: Slot| machine.slots[it].named.iter().filter_map(|&it| Some(machine.places.container(it)?.place));
        let is_around = reachable(machine.slots.len(), items.clone(), |it| holders(it).filter(|&it| it != ROOM));
        let locking =
            Vec::from_iter(machine.moves_of(play).filter(|(_, made)| made.body == [Step::Do(Write::Set(slot, 1))]));
        let rooms = machine
            .places
            .all_rooms()
            .filter(|&room| locking.iter().any(|it| machine.may_hold(it.1.guard, ROOM, room)));
        let is_fit = !locking.is_empty() && is_tame[slot] && (0..is_tame.len()).all(|it| is_tame[it] || !is_around[it]);
        is_fit.then(|| Lock { slot, items, rooms: rooms.collect() })
    };
    let locks: Vec<_> = (0..machine.slots.len()).filter_map(lock).collect();
    locks.iter().for_each(|lock| marked.write_instead(Write::Set(lock.slot, 1), RELOCKED));
    (marked, Relocks { locks, is_tame, ..Relocks::default() })
}

impl Relocks {
    /// `machine` is the marked one.
    pub fn find_ways(&mut self, machine: &Machine, stages: &Stages, start: &[Value]) {
        let Self { locks, is_tame, ways, .. } = self;
        let mut anywhere = machine.tables().all.clone();
        let by_moves = machine.moves.iter().map(|made| (&made.body[..], made.guard, made.room));
        let by_triggers = machine.triggers.iter().map(|it| (std::slice::from_ref(&it.step), it.when, None));
        for (body, guard, room) in by_moves.chain(by_triggers).filter(|_| !locks.is_empty()) {
            let entered =
                Step::all_writes(body).filter_map(|it| if let Write::Set(ROOM, to) = it { Some(to) } else { None });
            let shut = |slot: Slot| (slot, set_of(machine.slots[slot].size, |value| value != 0));
            let unlocks = |lock: &&Lock| body.contains(&Step::Do(Write::Set(lock.slot, 0)));
            let mut bars: Cube = locks.iter().filter(unlocks).map(|lock| shut(lock.slot)).collect();
            let mut gear = Vec::new();
            for (test, _) in entered.clone().take(1).flat_map(|_| machine.logic.literals(guard)) {
                let (slot, variable) = (test.slot(), &machine.slots[test.slot()]);
                let bar = |value| !machine.may_hold(guard, slot, value);
                if variable.roams && is_tame[slot] && Step::all_writes(body).all(|write| write.slot() != slot) {
                    gear.push((slot, set_of(variable.size, |it| machine.places.is_room(it) && bar(it))));
                }
                // Nothing is ever both open and locked.
                if let Var::Open(thing) = variable.var
                    && let Some(lock) = locks.iter().find(|lock| machine.slots[lock.slot].var == Var::Locked(thing))
                {
                    bars.extend(bar(0).then(|| shut(lock.slot)));
                }
                let is_first =
                    |&value: &Value| stages.of(machine, slot, value) == stages.of(machine, slot, start[slot]);
                let first = set_of(variable.size, |value| machine.tables().all.has(slot, value) && is_first(&value));
                bars.extend((slot != ROOM && first.ones().all(|value| bar(value as Value))).then_some((slot, first)));
            }
            let starts_in = |&from: &Value| match room {
                _ if entered.clone().count() > 1 => true,
                Some(room) => room == from,
                None => {
                    anywhere.fix(ROOM, from);
                    machine.narrow(guard, &mut anywhere.clone())
                }
            };
            for from in machine.places.all_rooms().filter(|_| entered.clone().next().is_some()).filter(starts_in) {
                let way = |to| Way { from: from as usize, to: to as usize, bars: bars.clone(), gear: gear.clone() };
                ways.extend(entered.clone().map(way));
            }
        }
    }

    /// Has the solver name a last door whenever any is locked again.
    pub fn add_to(&mut self, machine: &Machine, cover: &mut Cover) {
        self.choices = self.locks.iter().map(|_| cover.new_choice()).collect();
        for (lock, &choice) in self.locks.iter().zip(&self.choices) {
            let is =
                |relocked| vec![(lock.slot, set_of(machine.slots[lock.slot].size, |it| (it == RELOCKED) == relocked))];
            cover.add_unless(&is(true), &self.choices);
            cover.add_unless(&is(false), &[!choice]);
        }
    }

    pub fn relocked(&self, state: &[Value]) -> impl Iterator<Item = &Lock> {
        self.locks.iter().filter(|lock| state[lock.slot] == RELOCKED)
    }

    pub fn allow(&self, machine: &Machine, state: &[Value]) -> bool {
        let is_last =
            |lock| self.locked_in(machine, lock, state).is_none() && self.alibi(machine, lock, state).is_none();
        self.relocked(state).next().is_none() || self.relocked(state).any(is_last)
    }

    /// Tells the solver why no door of `state` can be the last.
    pub fn rule_out(&self, machine: &Machine, state: &[Value], cover: &mut Cover) {
        for (lock, &choice) in self.locks.iter().zip(&self.choices) {
            self.locked_in(machine, lock, state).iter().for_each(|cube| cover.add_unless(cube, &[!choice]));
        }
        for Alibi { cube, unvisited, doorless } in
            self.relocked(state).filter_map(|lock| self.alibi(machine, lock, state))
        {
            debug_assert!(contains(&cube, state));
            // The same reason does for other doors, and for every key.
            for (lock, &choice) in self.locks.iter().zip(&self.choices) {
                if lock.rooms.iter().any(|&room| doorless.contains(room as usize)) {
                    continue;
                } else if lock.rooms.iter().all(|&room| unvisited.contains(room as usize)) {
                    cover.add_unless(&cube, &[!choice]);
                }
                for &item in &lock.items {
                    let mut chain = Vec::from_iter(std::iter::successors(Some(item), |&it| {
                        Some(machine.places.container(state[it])?.place)
                    }));
                    let outermost = chain.pop().map(|slot| (slot, unvisited.clone()));
                    let inner =
                        chain.into_iter().map(|slot| (slot, set_of(machine.places.size(), |it| it == state[slot])));
                    cover.add_unless(&cube.iter().cloned().chain(inner).chain(outermost).collect(), &[!choice]);
                }
            }
        }
    }

    /// A cube in which the key of `lock` is inside something locked, if it is. That must have been locked later.
    fn locked_in(&self, machine: &Machine, lock: &Lock, state: &[Value]) -> Option<Cube> {
        lock.items.iter().find_map(|&item| {
            let (mut cube, mut inner) = (Vec::new(), item);
            loop {
                cube.push((inner, set_of(machine.places.size(), |it| it == state[inner])));
                inner = machine.places.container(state[inner])?.place;
                if let Some(lid) = self.locks.iter().find(|it| it.items.get(1) == Some(&inner) && state[it.slot] != 0) {
                    cube.push((lid.slot, set_of(machine.slots[lid.slot].size, |it| it != 0)));
                    return Some(cube);
                }
            }
        })
    }

    /// Why the player cannot have come from `lock` by its key, if they cannot.
    fn alibi(&self, machine: &Machine, lock: &Lock, state: &[Value]) -> Option<Alibi> {
        let door = Vec::from_iter(lock.rooms.iter().map(|&room| room as usize));
        let items = lock.items.iter().filter_map(|&item| Some(vec![machine.room_of(item, state)? as usize]));
        Past::new(&self.ways, machine, state).alibi(&door, &Vec::from_iter(items.chain([door.clone()])))
    }
}
