//! Running a pack's effects.

use super::step::Turn;
use super::{Happening, Observer, Var};
use crate::model::{Change, CounterId, Effect, Place};

impl<O: Observer> Turn<'_, O> {
    pub fn run(&mut self, effects: &[Effect]) {
        effects.iter().for_each(|effect| self.apply(effect.change));
    }

    pub fn apply(&mut self, change: Change) {
        let state = &mut *self.state;
        match change {
            Change::Flag(flag, set) => state.set_bit(Var::Flag(flag), set),
            Change::Move(item, place) => _ = state.set_place(item, place),
            Change::Drop(item) => _ = state.set_place(item, Place::Room(state.room())),
            Change::Goto(to) => {
                state.enter(to);
                self.report(Happening::Carried { to });
            }
            Change::Open(thing) => {
                state.set_bit(Var::Locked(thing), false);
                state.set_bit(Var::Open(thing), true);
            }
            Change::Close(thing) => state.set_bit(Var::Open(thing), false),
            Change::Lock(thing) => {
                state.set_bit(Var::Open(thing), false);
                state.set_bit(Var::Locked(thing), true);
            }
            Change::Unlock(thing) => state.set_bit(Var::Locked(thing), false),
            Change::Switch(item, on) => state.set_bit(Var::Switch(item), on),
            Change::AddToCounter(counter, amount) => {
                let sum = state.get(Var::Counter(counter)).saturating_add(amount);
                self.set_counter(counter, sum);
            }
            Change::SetCounter(counter, value) => self.set_counter(counter, value),
            Change::End(ending) => self.end = self.end.or(Some(ending)),
        }
    }

    fn set_counter(&mut self, id: CounterId, value: i32) {
        let counter = &self.world.counters[id];
        self.state.set(Var::Counter(id), value.clamp(counter.min, counter.max));
    }
}
