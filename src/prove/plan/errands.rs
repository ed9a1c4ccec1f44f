//! Playing out a relaxed plan, the nearest errand first, for as long as it works.

use rustc_hash::FxHashMap;

use super::routes::{Daring, Routes};
use super::walker::Walker;
use crate::prove::budget::Search;
use crate::prove::machine::{
    Errand, HELD, IDLE, Machine, ROOM, Relaxed, RelaxedPlan, Slot, Source, Test, Value, Wish, Write,
};

/// How often one errand is done in order to move a counter.
const MOST_REPEATS: usize = 2000;

pub struct Errands<'a> {
    relaxed: &'a Relaxed,
    all: &'a [Errand<'a>],
    /// Those that are left in each room, and under 0 those that can be done anywhere.
    left: FxHashMap<Value, Vec<usize>>,
    /// For each item, how many of those need it.
    users: FxHashMap<Slot, usize>,
    /// Whether the errands that are only to be somewhere come last.
    ends_in_a_room: bool,
    pub done: usize,
    repeats: usize,
}

impl<'a> Errands<'a> {
    pub fn new(relaxed: &'a Relaxed, plan: &'a RelaxedPlan<'a>, ends_in_a_room: bool) -> Self {
        let (mut left, mut users) = (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
        // Those that were listed last are needed first.
        for (index, errand) in plan.errands.iter().enumerate().rev() {
            rooms_of(errand).for_each(|room| left.entry(room).or_default().push(index));
        }
        for &tool in plan.errands.iter().flat_map(|errand| &errand.tools).chain(&plan.equipment) {
            *users.entry(tool).or_default() += 1;
        }
        Self { relaxed, all: &plan.errands, left, users, ends_in_a_room, done: 0, repeats: 0 }
    }

    pub fn is_needed(&self, item: Slot) -> bool {
        self.users.get(&item).is_some_and(|&count| count > 0)
    }

    /// Does errands until none is left that this much daring allows. Of the items that they do not need, it drops first
    /// those that are not `precious`.
    pub fn run(&mut self, walker: &mut Walker<'_>, most: Daring, precious: &dyn Fn(Slot) -> bool) -> Search<()> {
        'next: while !walker.is_over() {
            let levels =
                [(Daring::Near, false), (Daring::Hopeful, false), (Daring::Far, true), (Daring::Hopeful, true)];
            for (daring, is_last_resort) in levels.into_iter().filter(|level| level.0 <= most) {
                if self.run_one(walker, daring, is_last_resort, precious)? {
                    continue 'next;
                }
            }
            break;
        }
        Ok(())
    }

    /// Says whether there was one to try.
    fn run_one(
        &mut self,
        walker: &mut Walker<'_>,
        daring: Daring,
        is_last_resort: bool,
        precious: &dyn Fn(Slot) -> bool,
    ) -> Search<bool> {
        let (machine, routes) = (walker.machine, &walker.ways.routes);
        let is_ready = |&&index: &&usize, state: &[Value]| {
            let errand = &self.all[index];
            let is_open = |gate| !errand.wish.is_met(machine, state) && routes.is_open(machine, gate, state, daring);
            errand.gate.is_none_or(is_open) && (is_last_resort || !self.comes_last(machine, routes, errand, state))
        };
        let ready_in = |room, state: &[Value]| self.left.get(&room)?.iter().find(|it| is_ready(it, state)).copied();
        walker.meter.spend(10 + 4 * self.left.get(&0).map_or(0, Vec::len))?;
        let worth = |item| 2 * usize::from(self.is_needed(item)) + usize::from(precious(item));
        let mut chosen = ready_in(0, &walker.state);
        if chosen.is_none() {
            let will_do = |state: &[Value]| {
                chosen = ready_in(state[ROOM], state);
                chosen.is_some()
            };
            if !walker.go(daring, &worth, will_do)? {
                return Ok(false);
            }
        }
        let Some(index) = chosen.filter(|_| !walker.is_over()) else { return Ok(true) };
        let errand = &self.all[index];
        let shortfall = |state: &[Value]| match errand.wish {
            Wish::Literal(Test::AtLeast(slot, bound), _) => state[slot].abs_diff(bound) as usize,
            Wish::Among(slot, set) if machine.slots[slot].is_counter() => {
                set.ones().map(|value| value.abs_diff(state[slot] as usize)).min().unwrap_or(0)
            }
            _ => 0,
        };
        let before = shortfall(&walker.state);
        if let Some(gate) = errand.gate.filter(|_| !errand.wish.is_met(machine, &walker.state)) {
            let made = if let Source::Move(made) = self.relaxed.gates[gate].source { made } else { IDLE };
            let mut attempt = |it: &mut Walker<'_>| {
                Ok(errand.wish.is_met(machine, &it.state)
                    || (routes.is_open(machine, gate, &it.state, Daring::Far) && it.make(made)?))
            };
            let worth = |item| worth(item) + 4 * usize::from(errand.tools.contains(&item));
            self.done +=
                usize::from(attempt(walker)? || (daring == Daring::Hopeful && walker.mend(&worth, &mut attempt)?));
        }
        self.repeats += 1;
        let goes_on = shortfall(&walker.state) < before && !errand.wish.is_met(machine, &walker.state);
        if goes_on && self.repeats < MOST_REPEATS + self.all.len() {
            self.done = self.done.saturating_sub(1);
        } else {
            rooms_of(errand).for_each(|room| self.left.entry(room).or_default().retain(|&it| it != index));
            errand.tools.iter().for_each(|tool| _ = self.users.entry(*tool).and_modify(|count| *count -= 1));
        }
        Ok(true)
    }

    /// Whether it would leave the area for good, or give up an item that is needed for more.
    fn comes_last(&self, machine: &Machine, routes: &Routes, errand: &Errand<'_>, state: &[Value]) -> bool {
        let Some(gate) = errand.gate else { return self.ends_in_a_room };
        self.relaxed.gates[gate].writes.iter().any(|&write| match write {
            Write::Set(ROOM, to) => routes.is_one_way(state[ROOM], to),
            Write::Set(_, HELD) => false,
            _ => {
                let (slot, own) = (write.slot(), errand.tools.iter().filter(|&&it| it == write.slot()).count());
                machine.slots[slot].item().is_some() && state[slot] == HELD && self.users.get(&slot) > Some(&own)
            }
        })
    }
}

fn rooms_of<'a>(errand: &'a Errand<'_>) -> impl Iterator<Item = Value> + 'a {
    errand.rooms.iter().copied().chain(errand.rooms.is_empty().then_some(0))
}
