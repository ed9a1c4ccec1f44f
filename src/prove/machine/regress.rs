//! Regression: from one run of a plan to a cube of states in all of which the plan does as well.

use super::program::{HELD, Machine, ROOM, Root, STATUS, Test, Write};
use super::run::Tracer;
use super::sets::{Bounds, Cube, Slot, Value, ValueSet, set_of};
use crate::prove::logic::{Formula, Node, terms};
use crate::prove::task::{PLAYING, SUCCEEDED};
use crate::rules::derived::Lids;
use crate::sorting::Sorting;

/// All that happened in a run.
pub struct Trace<'a> {
    entries: Vec<Entry<'a>>,
    /// The state at its end.
    pub state: Vec<Value>,
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    Began(Formula),
    Wrote(Write, Value),
    /// With the condition as it held.
    Entered(Formula),
    /// With the position of its `Entered`, and what either side may write.
    Left(usize, &'a [Write]),
    Round,
    Quiet,
    Ended,
}

/// The values that each slot may have at some point of a run.
pub struct Conditions<'a> {
    machine: &'a Machine,
    allowed: Bounds,
    is_bound: Vec<bool>,
    /// The slots that the run does not write, and must not in any state of the cube.
    pub is_protected: Vec<bool>,
    /// How often a set has been narrowed.
    narrowings: usize,
}

impl<'a> Trace<'a> {
    /// The moves must be allowed.
    pub fn new(machine: &'a Machine, start: &[Value], trail: &[usize]) -> Self {
        let entries = Vec::with_capacity(trail.len() * (8 + 4 * machine.triggers.len()));
        let (mut trace, mut state) = (Self { entries, state: Vec::new() }, start.to_vec());
        for &made in trail {
            trace.entries.push(Entry::Began(machine.moves[made].guard));
            machine.trace(made, &mut state, &mut trace);
            trace.entries.push(Entry::Ended);
        }
        Self { state, ..trace }
    }

    pub fn written(&self) -> impl Iterator<Item = Slot> {
        self.entries
            .iter()
            .filter_map(|entry| if let Entry::Wrote(write, _) = entry { Some(write.slot()) } else { None })
    }

    /// Turns conditions that the last state meets into conditions that the first does. From any state that meets those
    /// the moves are allowed, and either win or lead to a state that meets the first.
    pub fn regress(mut self, conditions: &mut Conditions<'_>) {
        let (state, mut at) = (&mut self.state, self.entries.len());
        let (mut quiet_round, mut narrowings) = (None, 0);
        while let Some(previous) = at.checked_sub(1) {
            at = previous;
            match self.entries[at] {
                Entry::Ended => {
                    conditions.restrict(STATUS, set_of(3, |it| it == PLAYING || it == SUCCEEDED).as_slice(), true)
                }
                Entry::Began(guard) => {
                    conditions.release(STATUS);
                    conditions.justify(guard, state);
                }
                Entry::Wrote(write, old) => {
                    state[write.slot()] = old;
                    conditions.undo(write);
                }
                Entry::Entered(held) => conditions.justify(held, state),
                Entry::Left(entered, writes) => {
                    let inside = &self.entries[entered..at];
                    let was_so = |entry: &Entry<'_>| !matches!(*entry, Entry::Wrote(it, old) if !conditions.allows(it.slot(), old));
                    // A write that is sure to be made frees its slot, which is better than passing over it.
                    let frees = |entry: &Entry<'_>| matches!(*entry, Entry::Wrote(Write::Set(slot, _), _) if conditions.is_bound[slot]);
                    let is_sure = || matches!(inside[0], Entry::Entered(held) if !conditions.machine.can_hold(!held, &conditions.allowed));
                    let is_harmless =
                        writes.iter().all(|&write| conditions.survives(write)) && inside.iter().all(was_so);
                    if is_harmless && !(inside.iter().any(frees) && is_sure()) {
                        for entry in inside.iter().rev() {
                            if let Entry::Wrote(write, old) = *entry {
                                state[write.slot()] = old;
                            }
                        }
                        at = entered;
                    }
                }
                // Another state may go round more often, so the last round must keep the conditions as they are.
                Entry::Quiet => (quiet_round, narrowings) = (Some(at), conditions.narrowings),
                Entry::Round => match quiet_round.take() {
                    Some(end) if narrowings != conditions.narrowings => at = end + 1,
                    _ => {}
                },
            }
        }
    }
}

impl<'a> Tracer<'a> for Trace<'a> {
    fn wrote(&mut self, write: Write, old: Value) {
        self.entries.push(Entry::Wrote(write, old));
    }

    fn entered(&mut self, when: Formula, holds: bool) -> usize {
        self.entries.push(Entry::Entered(when.signed(holds)));
        self.entries.len() - 1
    }

    fn left(&mut self, entered: usize, writes: &'a [Write]) {
        self.entries.push(Entry::Left(entered, writes));
    }

    fn wants_quiet_round(&self) -> bool {
        true
    }

    fn round(&mut self, was_quiet: bool) {
        self.entries.push(if was_quiet { Entry::Quiet } else { Entry::Round });
    }
}

impl<'a> Conditions<'a> {
    pub fn none(machine: &'a Machine) -> Self {
        let (allowed, none) = (machine.tables().all.clone(), vec![false; machine.slots.len()]);
        Self { machine, allowed, is_bound: none.clone(), is_protected: none, narrowings: 0 }
    }

    pub fn cube(&self) -> Cube {
        let (all, bound) = (&self.machine.tables().all, (0..self.is_bound.len()).filter(|&slot| self.is_bound[slot]));
        bound.filter(|&it| all.exceeds(it, self.allowed.words(it))).map(|it| (it, self.allowed.get(it))).collect()
    }

    pub fn is_outside(&self, cube: &Cube) -> bool {
        !self.allowed.meets_cube(cube)
    }

    /// Keeps the values that are in `set`, or with false those that are not.
    pub fn restrict(&mut self, slot: Slot, set: &[usize], inside: bool) {
        if if inside { self.allowed.exceeds(slot, set) } else { self.allowed.meets(slot, set) } {
            self.allowed.keep(slot, set, inside);
            (self.is_bound[slot], self.narrowings) = (true, self.narrowings + 1);
        }
    }

    pub fn fix(&mut self, slot: Slot, value: Value) {
        if self.allowed.count(slot) > 1 {
            self.allowed.fix(slot, value);
            (self.is_bound[slot], self.narrowings) = (true, self.narrowings + 1);
        }
    }

    /// Narrows the sets until they imply `formula`, which holds in `state`.
    pub fn justify(&mut self, formula: Formula, state: &[Value]) {
        let (machine, positive) = (self.machine, !formula.is_negated());
        match *machine.logic.node(formula) {
            Node::And(ref parts) if positive => parts.iter().for_each(|&part| self.justify(part, state)),
            Node::And(ref parts) => {
                let reasons = parts.iter().map(|&part| !part).filter(|&reason| machine.holds(reason, state));
                if let Some(reason) = reasons.min_by_key(|&reason| self.cost(reason)) {
                    self.justify(reason, state);
                }
            }
            Node::Sum(ref parts, least) => {
                let (terms, mut wanted) = terms(parts, least, positive);
                let mut reasons: Vec<_> = terms.filter(|&(reason, _)| machine.holds(reason, state)).collect();
                reasons.order_by_key(|&(reason, weight)| {
                    (self.cost(reason).min(1), std::cmp::Reverse(weight), self.cost(reason))
                });
                for (reason, weight) in reasons {
                    if wanted > 0 {
                        self.justify(reason, state);
                    }
                    wanted = wanted.saturating_sub(weight);
                }
            }
            Node::Atom(test @ Test::Within(slot, root, lids)) if !test.is_plain() => {
                if machine.can_hold(!formula, &self.allowed) {
                    self.justify_within(slot, root, lids, positive, state);
                }
            }
            Node::Atom(test) => self.restrict(test.slot(), machine.mask(formula), positive),
        }
    }

    /// A reason that is already given costs nothing, and one about a slot that is already bound little.
    fn cost(&self, reason: Formula) -> u8 {
        match self.machine.logic.node(reason) {
            _ if !self.machine.can_hold(!reason, &self.allowed) => 0,
            Node::Atom(test) if self.is_bound[test.slot()] => 1,
            _ => 2,
        }
    }

    /// Follows the item outwards, through the containers that it is in.
    fn justify_within(&mut self, mut slot: Slot, root: Root, lids: Lids, holds: bool, state: &[Value]) {
        let (machine, tables) = (self.machine, self.machine.tables());
        loop {
            let (place, test) = (state[slot], Test::Within(slot, root, lids));
            // A container that lies only in rooms is never carried.
            let stays = |slot| root == Root::Place(HELD) && !tables.all.exceeds(slot, tables.rooms.as_slice());
            let container =
                machine.places.container(place).filter(|_| lids != Lids::None && root != Root::Place(place));
            if let Some(container) = container.filter(|it| !stays(it.place)) {
                self.fix(slot, place);
                if let Some(lid) = container.lid.filter(|&lid| lids == Lids::Open && (holds || state[lid] == 0)) {
                    self.fix(lid, state[lid]);
                    if !holds {
                        return;
                    }
                }
                slot = container.place;
                continue;
            }
            match root {
                Root::Bright if holds => self.restrict(slot, machine.places.bright.as_slice(), true),
                _ if holds => {
                    self.fix(slot, place);
                    if root == Root::Here {
                        self.fix(ROOM, place);
                    }
                }
                Root::Here if !machine.places.is_room(place) => self.restrict(slot, tables.rooms.as_slice(), false),
                Root::Here => {
                    if self.allowed.has(ROOM, place) {
                        self.fix(ROOM, state[ROOM]);
                    }
                    self.restrict(slot, self.allowed.get(ROOM).as_slice(), false);
                }
                Root::Bright => self.restrict(slot, machine.places.bright.as_slice(), false),
                Root::Place(_) => self.remove(slot, |value| machine.passes(test, value)),
            }
            if !holds && lids != Lids::None && self.allowed.meets(slot, tables.containers.as_slice()) {
                self.remove(slot, |value| machine.places.container(value).is_some_and(|it| !stays(it.place)));
            }
            return;
        }
    }

    fn remove(&mut self, slot: Slot, is_unwanted: impl Fn(Value) -> bool) {
        let mut unwanted = ValueSet::with_capacity(self.machine.slots[slot].size);
        unwanted.extend(self.allowed.values(slot).filter(|&value| is_unwanted(value)).map(|value| value as usize));
        self.restrict(slot, unwanted.as_slice(), false);
    }

    fn allows(&self, slot: Slot, value: Value) -> bool {
        !self.is_bound[slot] || self.allowed.has(slot, value)
    }

    /// Whether the conditions still hold after `write`, if they did before it.
    fn survives(&self, write: Write) -> bool {
        let (slot, allowed) = (write.slot(), &self.allowed);
        match write {
            _ if self.is_protected[slot] => false,
            _ if !self.is_bound[slot] => true,
            Write::Set(_, value) => allowed.has(slot, value),
            Write::End(status) => allowed.has(slot, status) || !allowed.has(slot, PLAYING),
            Write::Add(_, amount) => {
                allowed.values(slot).all(|it| allowed.has(slot, self.machine.add(slot, it, amount)))
            }
            Write::Leave(_) => !self.machine.tables().all.exceeds(ROOM, allowed.words(slot)),
        }
    }

    fn undo(&mut self, write: Write) {
        let (machine, slot) = (self.machine, write.slot());
        match write {
            _ if !self.is_bound[slot] => {}
            Write::Set(..) => self.release(slot),
            Write::Add(_, amount) => {
                let before =
                    set_of(machine.slots[slot].size, |it| self.allowed.has(slot, machine.add(slot, it, amount)));
                self.allowed.replace(slot, before.as_slice());
            }
            Write::Leave(_) => {
                self.restrict(ROOM, self.allowed.get(slot).as_slice(), true);
                self.release(slot);
            }
            Write::End(status) if self.allowed.has(slot, status) => self.allowed.insert(slot, PLAYING),
            Write::End(_) => self.allowed.remove(slot, PLAYING),
        }
    }

    fn release(&mut self, slot: Slot) {
        self.allowed.replace(slot, self.machine.tables().all.words(slot));
        self.is_bound[slot] = false;
    }
}
