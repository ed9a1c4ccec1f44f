//! Finding a short plan from a state to any lesser one.

use super::order::{Gain, Order};
use crate::prove::budget::{Meter, Search, attempt};
use crate::prove::deadness::is_doomed;
use crate::prove::machine::{
    Cube, HELD, IDLE, ROOM, STATUS, Slot, Source, Step, Trail, Value, Write, contains, set_of,
};
use crate::prove::plan::{Aim, Daring, Planner, Stop};
use crate::prove::task::PLAYING;
use crate::sorting::Sorting;

/// How many turns are waited for the timers to come to rest.
const LONGEST_WAIT: usize = 30;
/// How often a plan is lengthened to mend what it made worse.
const MENDINGS: usize = 8;
/// How many irreversible steps are tried before the whole way to a win.
const STEPS_TRIED: usize = 6;
/// How many states a search for a small thing looks at, in the first round.
const FEW_STATES: u64 = 12;

/// A plan with no more moves than this, but for its walks, is not shortened.
const LEAN_ENOUGH: usize = 3;

pub struct Stairs {
    pub planner: Planner,
    pub order: Order,
    /// Cubes of states from which the game is bound to end within the grace. No plan may stop in one.
    pub exempt: Vec<Cube>,
    pub grace: usize,
    /// For each slot, how many searches to tidy it have failed since one last worked, and how many were left out.
    failures: Vec<(usize, usize)>,
}

pub type Plan = (Trail, Gain);

impl Stairs {
    pub fn new(planner: Planner, order: Order, grace: usize) -> Self {
        Self { failures: vec![(0, 0); planner.machine.slots.len()], planner, order, exempt: Vec::new(), grace }
    }

    /// The shortest start of `trail` that leads downwards. An error is as for [`Order::gain`], at its end.
    pub fn cut(&self, start: &[Value], trail: &[usize], meter: &Meter<'_>) -> Search<Result<Plan, Option<Slot>>> {
        let (machine, mut state, mut gain) = (&*self.planner.machine, start.to_vec(), Err(None));
        meter.spend(trail.len() * (machine.move_cost() + start.len() / 4))?;
        for (at, &made) in trail.iter().enumerate() {
            machine.make(made, &mut state);
            gain = self.order.gain(machine, start, &state);
            let is_barred = || machine.is_excused(&state) || self.exempt.iter().any(|cube| contains(cube, &state));
            match gain {
                Ok(gain @ Gain::Win) => return Ok(Ok((trail[..=at].to_vec(), gain))),
                Ok(_) if state[STATUS] != PLAYING || is_barred() || is_doomed(machine, &state, self.grace, meter)? => {}
                Ok(gain) => return Ok(Ok((trail[..=at].to_vec(), gain))),
                Err(_) => {}
            }
        }
        Ok(Err(gain.err().flatten()))
    }

    /// Walks towards home, waits, or tidies one thing with one move.
    pub fn stroll(&self, start: &[Value], meter: &Meter<'_>) -> Search<Option<Plan>> {
        let mut walker = self.planner.walker(start, Aim::Nothing, meter);
        let is_nearer = |state: &[Value]| self.order.rank(ROOM, state[ROOM]) < self.order.rank(ROOM, start[ROOM]);
        if walker.go(Daring::Far, &|_| 0, is_nearer)?
            && let Ok(plan) = self.cut(start, &walker.trail, meter)?
        {
            return Ok(Some(plan));
        }
        let waits = if self.planner.machine.is_timed { LONGEST_WAIT } else { 0 };
        let mut walker = self.planner.walker(start, Aim::Nothing, meter);
        for _ in 0..waits {
            let before = walker.state.clone();
            if !walker.make(IDLE)? || walker.state == before {
                break;
            }
        }
        if let Ok(plan) = self.cut(start, &walker.trail, meter)? {
            return Ok(Some(plan));
        }
        let (machine, relaxed) = (&*self.planner.machine, &self.planner.relaxed);
        meter.spend(self.order.slots.len())?;
        for &slot in self.order.slots.iter().rev().filter(|&&slot| self.order.rank(slot, start[slot]) > 0) {
            meter.spend(4 * relaxed.writers[slot].len())?;
            for &(gate, write) in &relaxed.writers[slot] {
                let value = if let Write::Set(_, value) = write { value } else { start[ROOM] };
                if let (Source::Move(made), Write::Set(..) | Write::Leave(_)) = (relaxed.gates[gate].source, write)
                    && self.order.rank(slot, value) < self.order.rank(slot, start[slot])
                    && machine.allows(made, start)
                    && let Ok(plan) = self.cut(start, &[made], meter)?
                {
                    return Ok(Some(plan));
                }
            }
        }
        Ok(None)
    }

    /// Sets about unlocking the nearest of `locks`.
    pub fn unlock(&mut self, start: &[Value], locks: &[Slot], meter: &Meter<'_>) -> Search<Option<Plan>> {
        let (machine, relaxed) = (self.planner.machine.clone(), &mut self.planner.relaxed);
        if locks.is_empty() {
            return Ok(None);
        }
        relaxed.explore(&machine, start, &[], meter)?;
        let unlocked = |&slot: &Slot| {
            let better = self.order.below(slot, 1);
            let gate = relaxed.errand_for(&machine, start, slot, &better)?.gate?;
            Some((relaxed.explored.time(relaxed.gates[gate].node), (slot, better)))
        };
        let mut aims: Vec<_> = locks.iter().filter_map(unlocked).collect();
        aims.order_by_key(|aim| aim.0);
        let effort = FEW_STATES * self.planner.state_cost();
        aims.into_iter().find_map(|(_, aim)| self.pursue(start, vec![aim], effort, meter).transpose()).transpose()
    }

    /// Searches ever further. `patience` multiplies the effort of each search.
    pub fn search(&mut self, start: &[Value], patience: u64, meter: &Meter<'_>) -> Search<Option<Plan>> {
        let machine = self.planner.machine.clone();
        let relaxed = &mut self.planner.relaxed;
        let advances = |&gate: &usize| {
            relaxed.gates[gate].writes.iter().any(|&it| self.order.stages.advances(&machine, it, start))
        };
        let steps: Vec<_> = (0..relaxed.gates.len()).filter(advances).collect();
        // The last exploration, which was from `start`, tells which come soonest.
        let mut soonest: Vec<_> =
            steps.iter().filter_map(|&it| Some((relaxed.explored.time(relaxed.gates[it].node)?, it))).collect();
        soonest.sort_unstable();
        relaxed.explore(&machine, start, &steps, meter)?;
        let defect = |&slot: &Slot| {
            let better = Some(self.order.rank(slot, start[slot]))
                .filter(|&rank| rank > 0)
                .map(|it| self.order.below(slot, it))?;
            relaxed.errand_for(&machine, start, slot, &better)?;
            Some((slot, better))
        };
        let defects: Vec<_> = self.order.slots.iter().rev().filter_map(defect).collect();
        let effort = FEW_STATES * patience * self.planner.state_cost();
        for (slot, better) in defects {
            // What has often failed is seldom tried, since any other way down is as sound.
            let (failed, skipped) = &mut self.failures[slot];
            if patience == 1
                && (machine.slots[slot].is_ticking || !machine.slots[slot].roams)
                && *skipped < failed.saturating_sub(2).pow(2)
            {
                *skipped += 1;
            } else if let Some(plan) = self.pursue(start, vec![(slot, better)], effort, meter)? {
                self.failures[slot] = (0, 0);
                return Ok(Some(plan));
            } else {
                meter.spend(0)?;
                self.failures[slot] = (self.failures[slot].0 + 1, 0);
            }
        }
        for (_, gate) in soonest.into_iter().take(STEPS_TRIED * patience as usize) {
            let (stages, writes) = (&self.order.stages, &self.planner.relaxed.gates[gate].writes);
            let Some(slot) = writes.iter().find(|&&it| stages.advances(&machine, it, start)).map(|it| it.slot()) else {
                continue;
            };
            let is_later = |it| {
                machine.tables().all.has(slot, it)
                    && stages.of(&machine, slot, it) < stages.of(&machine, slot, start[slot])
            };
            if let Some(plan) =
                self.pursue(start, vec![(slot, set_of(machine.slots[slot].size, is_later))], effort, meter)?
            {
                return Ok(Some(plan));
            }
        }
        self.planner.ways.shuns_excuses = false;
        let win = attempt(meter.share(8 * effort, || self.planner.plan(start, Aim::Success, meter)));
        self.planner.ways.shuns_excuses = true;
        let Some(trail) = win?.flatten() else { return Ok(None) };
        let Ok((trail, _)) = self.cut(start, &trail, meter)? else { return Ok(None) };
        self.lean(start, trail, effort, meter)
    }

    /// Makes the stops of a plan that worked from a state much like `sibling`.
    pub fn adapt(&self, stops: &[Stop], sibling: &[Value], meter: &Meter<'_>) -> Search<Option<Plan>> {
        let mut walker = self.planner.walker(sibling, Aim::Nothing, meter);
        for &stop in stops {
            if !walker.visit(stop)? {
                return Ok(None);
            }
        }
        match self.order.gain(&self.planner.machine, sibling, &walker.state) {
            Ok(gain) if self.grace == 0 => Ok(Some((walker.trail, gain))),
            _ => Ok(self.cut(sibling, &walker.trail, meter)?.ok()),
        }
    }

    /// A plan that fetches two stray items would need a lemma for each pair of their places, so one is tidied first.
    pub fn simplest(&mut self, start: &[Value], mut plan: Plan, meter: &Meter<'_>) -> Search<Plan> {
        let (machine, mut tried) = (self.planner.machine.clone(), Vec::new());
        loop {
            let written =
                plan.0.iter().flat_map(|&made| Step::all_writes(&machine.moves[made].body)).map(|it| it.slot());
            let mut strays = written
                .filter(|&it| machine.slots[it].roams && start[it] != HELD && self.order.rank(it, start[it]) > 0);
            let Some(first) = strays.next().filter(|first| !tried.contains(first) && strays.any(|it| it != *first))
            else {
                return Ok(plan);
            };
            tried.push(first);
            let aim = vec![(first, self.order.below(first, self.order.rank(first, start[first])))];
            plan = self.pursue(start, aim, FEW_STATES * self.planner.state_cost(), meter)?.unwrap_or(plan);
        }
    }

    /// Plans into `aim`, and then on until nothing weightier is worse than it was.
    fn pursue(&mut self, start: &[Value], mut aim: Cube, effort: u64, meter: &Meter<'_>) -> Search<Option<Plan>> {
        let (mut trail, mut state) = (Vec::new(), start.to_vec());
        for _ in 0..MENDINGS {
            let found = attempt(meter.share(effort, || self.planner.plan(&state, Aim::Inside(&aim), meter)))?;
            meter.spend(0)?;
            let Some(more) = found.flatten() else { break };
            self.planner.machine.follow(&more, &mut state);
            trail.extend(more);
            match self.cut(start, &trail, meter)? {
                Ok((trail, _)) => return self.lean(start, trail, effort, meter),
                Err(Some(slot)) => aim.push((slot, self.order.below(slot, self.order.rank(slot, start[slot]) + 1))),
                Err(None) => break,
            }
        }
        Ok(None)
    }

    /// Each needless move would narrow the lemma.
    fn lean(&mut self, start: &[Value], mut trail: Trail, effort: u64, meter: &Meter<'_>) -> Search<Option<Plan>> {
        if trail.iter().filter(|&&made| !self.planner.ways.routes.is_walk[made]).count() > LEAN_ENOUGH {
            let (order, whole) = (&self.order, trail.clone());
            let descends = &mut |planner: &mut Planner, _: &[usize], end: &[Value]| {
                Ok(order.gain(&planner.machine, start, end).is_ok())
            };
            trail = self.planner.shorten(start, trail, effort / 4, meter, descends);
            if self.cut(start, &trail, meter)?.is_err() {
                trail = whole;
            }
        }
        Ok(self.cut(start, &trail, meter)?.ok())
    }
}
