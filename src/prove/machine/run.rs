//! Running a machine on one state.

use super::program::{Machine, ROOM, Root, STATUS, Step, Test, Variable, Write};
use super::sets::{Slot, Value};
use crate::engine::State;
use crate::model::World;
use crate::prove::logic::Formula;
use crate::prove::task::{PLAYING, value_of};
use crate::rules::derived::Lids;

/// Told of each part of a move.
pub trait Tracer<'a> {
    fn wrote(&mut self, _: Write, _old: Value) {}

    /// An `If` begins. What this returns is given to [`left`](Self::left).
    fn entered(&mut self, _when: Formula, _holds: bool) -> usize {
        0
    }

    fn left(&mut self, _entered: usize, _writes: &'a [Write]) {}

    /// Says whether to run a round that is sure to do nothing.
    fn wants_quiet_round(&self) -> bool {
        false
    }

    /// A round after the first has begun, or with true, has ended without doing anything.
    fn round(&mut self, _was_quiet: bool) {}
}

impl Tracer<'_> for () {}

impl Machine {
    /// The machine's view of a state in which the game goes on, after the checks that end each move.
    pub fn read(&self, world: &World, state: &State) -> Vec<Value> {
        let value = |(slot, variable): (Slot, &Variable)| self.value(slot, value_of(world, state, variable.var));
        let mut values: Vec<_> = self.slots.iter().enumerate().map(value).collect();
        self.fire(&self.phases[2], &mut values, &mut ());
        values
    }

    /// Whether it also describes the games that follow `state`.
    pub fn covers(&self, world: &World, state: &State) -> bool {
        self.domains.cover(world, state)
    }

    #[inline]
    pub fn holds(&self, formula: Formula, state: &[Value]) -> bool {
        self.logic.holds(formula, &|test| self.test(test, state))
    }

    #[inline]
    pub fn test(&self, test: Test, state: &[Value]) -> bool {
        let mut value = state[test.slot()];
        let Test::Within(_, root, lids) = test else { return self.passes(test, value) };
        loop {
            if if root == Root::Here { value == state[ROOM] } else { self.passes(test, value) } {
                return true;
            }
            match self.places.container(value) {
                Some(it)
                    if lids == Lids::OpenOrNot || (lids == Lids::Open && it.lid.is_none_or(|lid| state[lid] == 1)) =>
                {
                    value = state[it.place];
                }
                _ => return false,
            }
        }
    }

    /// The room in which the item of `slot` lies, by itself or inside others.
    pub fn room_of(&self, slot: Slot, state: &[Value]) -> Option<Value> {
        let outwards = std::iter::successors(Some(state[slot]), |&it| Some(state[self.places.container(it)?.place]));
        outwards.take(self.places.containers.len() + 1).find(|&place| self.places.is_room(place))
    }

    #[inline]
    pub fn allows(&self, made: usize, state: &[Value]) -> bool {
        state[STATUS] == PLAYING && self.holds(self.moves[made].guard, state)
    }

    pub fn is_excused(&self, state: &[Value]) -> bool {
        self.excuse.is_some_and(|slot| state[slot] == 1)
    }

    /// The effort that one move takes.
    pub fn move_cost(&self) -> usize {
        10 + 2 * self.triggers.len()
    }

    /// Makes a move that is allowed. Says whether anything was changed, if only for a moment.
    pub fn make(&self, made: usize, state: &mut [Value]) -> bool {
        self.trace(made, state, &mut ())
    }

    /// Makes the moves of `trail` for as long as they are allowed. Says whether all were.
    pub fn follow(&self, trail: &[usize], state: &mut [Value]) -> bool {
        trail.iter().all(|&made| self.allows(made, state).then(|| self.make(made, state)).is_some())
    }

    pub(super) fn trace<'a>(&'a self, made: usize, state: &mut [Value], tracer: &mut impl Tracer<'a>) -> bool {
        let [first, later, last] = &self.phases;
        let has_acted = self.run(&self.moves[made].body, state, tracer);
        let has_fired = self.fire(first, state, tracer);
        let mut goes_round = has_fired || tracer.wants_quiet_round();
        while goes_round {
            tracer.round(false);
            goes_round = self.fire(later, state, tracer);
        }
        tracer.round(true);
        self.fire(last, state, tracer) | has_fired | has_acted
    }

    fn fire<'a>(&'a self, triggers: &[usize], state: &mut [Value], tracer: &mut impl Tracer<'a>) -> bool {
        let fire =
            |changed, &it: &usize| self.run(std::slice::from_ref(&self.triggers[it].step), state, tracer) | changed;
        triggers.iter().fold(false, fire)
    }

    fn run<'a>(&'a self, steps: &'a [Step], state: &mut [Value], tracer: &mut impl Tracer<'a>) -> bool {
        let mut changed = false;
        for step in steps {
            match step {
                &Step::Do(write) => {
                    let (slot, old) = (write.slot(), state[write.slot()]);
                    state[slot] = match write {
                        Write::Set(_, value) => value,
                        Write::Add(_, amount) => self.add(slot, old, amount),
                        Write::Leave(_) => state[ROOM],
                        Write::End(status) if old == PLAYING => status,
                        Write::End(_) => old,
                    };
                    tracer.wrote(write, old);
                    changed |= state[slot] != old;
                }
                Step::If { when, then, otherwise, writes } => {
                    let holds = self.holds(*when, state);
                    let (entered, side) = (tracer.entered(*when, holds), if holds { then } else { otherwise });
                    changed |= !side.is_empty() && self.run(side, state, tracer);
                    tracer.left(entered, writes);
                }
            }
        }
        changed
    }
}
