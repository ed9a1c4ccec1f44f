//! The loop of a descent: ask for a state that nothing covers, and cover it.

use std::rc::Rc;

use super::cover::Cover;
use super::invariants::{Invariants, QUICK_LOOK};
use super::lemmas::lemma;
use super::order::{Gain, Order};
use super::plans::{Plan, Stairs};
use super::relocks::{self, Relocks};
use crate::prove::budget::{FIRST_EFFORT, Halt, Meter, Search, attempt};
use crate::prove::deadness::{
    are_doomed, cannot_win, finer_keys_of_doom, is_doomed, keys_of_defeat, keys_of_doom, widen,
};
use crate::prove::machine::{Cube, HELD, Machine, STATUS, Slot, Trail, Value, ValueSet, contains};
use crate::prove::plan::{Aim, Planner};
use crate::prove::task::{Play, Task};

/// What a walk costs a route if it is not the way by which its room is first reached. Lemmas that keep to those ways
/// hold whichever short cuts are open.
const SHORT_CUT: u32 = 200;

/// How many states the first search for a plan looks at.
const QUICK_STATES: u64 = 30;

pub enum Outcome {
    Safe,
    /// The moves from the start into a dead end.
    DeadEnd(Trail),
}

/// It keeps what it has learnt, so that it can be run again with more effort.
pub struct Descent {
    pub(super) machine: Rc<Machine>,
    pub(super) start: Vec<Value>,
    pub(super) stairs: Stairs,
    pub(super) invariants: Invariants,
    pub(super) relocks: Relocks,
    pub(super) cover: Cover,
    /// Dead cubes that have been neither reached nor refuted. They are covered for now.
    doubted: Vec<Cube>,
    /// How many exempt cubes the lemmas have all kept out of.
    exempt_heeded: usize,
    /// The slots of the state or the cube that it last failed on.
    pub obstacle: Vec<Slot>,
    /// For each slot, how many lemmas and invariants have been about it.
    pub labour: Vec<usize>,
}

impl Descent {
    pub fn new(task: &Task<'_>, machine: &Machine, play: Play, start: Vec<Value>, meter: &Meter<'_>) -> Search<Self> {
        let grace = task.world.grace;
        if !machine.suits_sets() || ((play == Play::Any || grace > 0) && !task.lists_every_move) {
            return Err(Halt::Unable);
        }
        let (machine, mut relocks) = relocks::mark(task, machine, play);
        let machine = Rc::new(machine);
        let mut planner = Planner::new(machine.clone(), play, meter)?;
        planner.relaxed.explore(&machine, &start, &[], meter)?;
        keep_to_first_ways(&mut planner);
        let order = Order::new(task, &planner, &start);
        let invariants = Invariants::new(&mut planner, &order.stages, &start, meter)?;
        planner.ways.shuns_excuses = true;
        relocks.find_ways(&machine, &order.stages, &start);
        let (cover, labour) = (new_cover(&machine, &order, &invariants, &mut relocks, meter)?, vec![0; start.len()]);
        let (stairs, (doubted, obstacle)) = (Stairs::new(planner, order, grace), Default::default());
        Ok(Self { machine, start, stairs, invariants, relocks, cover, doubted, exempt_heeded: 0, obstacle, labour })
    }

    /// It stops after the step in which `effort` is spent. Each hard step may take a part of that.
    pub fn run(&mut self, effort: u64, meter: &Meter<'_>) -> Search<Outcome> {
        let until = meter.spent() + effort;
        loop {
            while let Some(state) = self.cover.gap(meter)? {
                if meter.spent() > until {
                    return Err(Halt::Effort);
                }
                meter.count_state();
                if let Some(trail) = self.deal_with(&state, effort, meter)? {
                    return Ok(Outcome::DeadEnd(trail));
                }
            }
            if let Some(trail) = self.resolve_doubts(effort, meter)? {
                return Ok(Outcome::DeadEnd(trail));
            } else if self.exempt_heeded == self.stairs.exempt.len() {
                return Ok(Outcome::Safe);
            }
            // A lemma may lead into a cube that was exempted after it was made.
            self.cover = new_cover(&self.machine, &self.stairs.order, &self.invariants, &mut self.relocks, meter)?;
            self.stairs.exempt.iter().for_each(|cube| self.cover.add(cube, None));
            self.exempt_heeded = self.stairs.exempt.len();
        }
    }

    fn deal_with(&mut self, state: &[Value], effort: u64, meter: &Meter<'_>) -> Search<Option<Trail>> {
        let (machine, grace) = (self.machine.clone(), self.stairs.grace);
        if let Some(cube) = self.invariants.absurdity(state) {
            self.forbid(cube);
            return Ok(None);
        }
        if !self.relocks.allow(&machine, state) {
            self.relocks.rule_out(&machine, state, &mut self.cover);
            return meter.spend(50 * machine.moves.len()).map(|()| None);
        }
        if is_doomed(&machine, state, grace, meter)? {
            let cube = self.doomed_cube(state, effort, meter)?;
            self.cover.add(&cube, None);
            self.stairs.exempt.push(cube);
            return Ok(None);
        }
        if let Some(plan) = self.stairs.stroll(state, meter)? {
            return self.learn(state, &plan, meter).map(|()| None);
        }
        // The state may be dead by the doors that were locked before the last, but then it is out of reach.
        let locks = Vec::from_iter(self.relocks.relocked(state).map(|lock| lock.slot));
        if let Some(plan) = self.stairs.unlock(state, &locks, meter)? {
            let plan = self.stairs.simplest(state, plan, meter)?;
            self.learn(state, &plan, meter)?;
            return self.learn_siblings(state, &plan, meter).map(|()| None);
        }
        let planner = &mut self.stairs.planner;
        if planner.is_hopeless(state, meter)? {
            let cube = planner.relaxed.dead_cube(&machine, state, &self.invariants.possible, meter)?;
            return self.deal_with_dead(cube, state, effort, meter);
        }
        // Most states take one short search. One that takes more is often dead, which sets of values show sooner.
        let quick = QUICK_STATES * self.stairs.planner.state_cost();
        for (patience, share) in [(1, quick), (1, u64::MAX), (2 + effort / FIRST_EFFORT, u64::MAX)] {
            if share > quick {
                self.stairs.planner.relaxed.explore(&machine, state, &[], meter)?;
            }
            if let Some(plan) = attempt(meter.share(share, || self.stairs.search(state, patience, meter)))?.flatten() {
                let plan = self.stairs.simplest(state, plan, meter)?;
                self.learn(state, &plan, meter)?;
                return self.learn_siblings(state, &plan, meter).map(|()| None);
            }
            // Timers can have values together that no game gives them.
            if share == quick
                && let Some(closed) = self.invariants.close(self.timers_of(state), 4 * QUICK_LOOK, meter)?
            {
                self.forbid(closed);
                return Ok(None);
            }
            let planner = &self.stairs.planner;
            if let Some(keys) =
                attempt(meter.share(share.saturating_mul(2).min(effort / 4), || keys_of_defeat(planner, state, meter)))?
                    .flatten()
            {
                let is_dead = |bounds| {
                    Ok(attempt(meter.share(effort / 4, || cannot_win(planner, &keys, bounds, meter)))? == Some(true))
                };
                let cube = widen(&machine, state, &self.invariants.possible, is_dead)?;
                meter.spend(0)?;
                return self.deal_with_dead(cube, state, effort, meter);
            }
        }
        meter.spend(0)?;
        self.obstacle =
            self.stairs.order.slots.iter().copied().filter(|&it| self.stairs.order.rank(it, state[it]) > 0).collect();
        // A search that fails by running out of states has shown this one state to be dead.
        self.stairs.planner.ways.shuns_excuses = false;
        let win = meter.share(effort / 4, || self.stairs.planner.plan(state, Aim::Success, meter));
        self.stairs.planner.ways.shuns_excuses = true;
        match win?.map(|trail| self.stairs.cut(state, &trail, meter)).transpose()? {
            Some(plan) => self.learn(state, &plan.map_err(|_| Halt::Unable)?, meter).map(|()| None),
            None => self.deal_with_dead(self.alone(state), state, effort, meter),
        }
    }

    /// A cube around the doomed `state`, all of which is doomed.
    fn doomed_cube(&self, state: &[Value], effort: u64, meter: &Meter<'_>) -> Search<Cube> {
        let (machine, grace) = (&*self.machine, self.stairs.grace);
        let keys = match keys_of_doom(machine, state, grace, meter)? {
            None => finer_keys_of_doom(machine, state, grace, effort / 64, meter)?,
            keys => keys,
        };
        let is_sure = |bounds| {
            let Some(keys) = &keys else { return Ok(false) };
            Ok(attempt(meter.share(effort / 4, || are_doomed(machine, keys, bounds, grace, meter)))? == Some(true))
        };
        widen(machine, state, &self.invariants.possible, is_sure)
    }

    fn alone(&self, state: &[Value]) -> Cube {
        let possible = &self.invariants.possible;
        possible.only(state).cube(possible)
    }

    /// The values in `state` of the counters that tick, and of the flags that make them.
    fn timers_of(&self, state: &[Value]) -> Cube {
        let (machine, mut cube) = (&*self.machine, self.alone(state));
        let is_timer = |slot: Slot| machine.slots[slot].is_timer();
        let ticking = machine.triggers.iter().filter(|it| it.step.writes().iter().any(|write| is_timer(write.slot())));
        let read = Vec::from_iter(ticking.flat_map(|it| machine.logic.literals(it.when)).map(|(test, _)| test.slot()));
        cube.retain(|&(slot, _)| is_timer(slot) || (read.contains(&slot) && machine.slots[slot].size == 2));
        cube
    }

    /// Shows that `cube` is unreachable, or finds a way into it, or else leaves it for later.
    fn deal_with_dead(&mut self, cube: Cube, state: &[Value], effort: u64, meter: &Meter<'_>) -> Search<Option<Trail>> {
        if let Some(closed) = self.invariants.close(cube.clone(), effort, meter)? {
            self.forbid(closed);
        } else if let Some(part) = self.invariants.refute_part(&cube, state, effort / 16, meter)? {
            self.forbid(part);
        } else if self.invariants.refute(&cube, QUICK_LOOK, meter)? {
            self.forbid(cube);
        } else if let Some(trail) = self.way_into(&cube, 16 * self.stairs.planner.state_cost(), meter)? {
            return Ok(Some(trail));
        } else {
            meter.spend(0)?;
            self.cover.add(&cube, None);
            self.doubted.push(cube);
        }
        Ok(None)
    }

    /// Tries again with all the invariants. Cubes that can be entered only from one another are all unreachable.
    fn resolve_doubts(&mut self, effort: u64, meter: &Meter<'_>) -> Search<Option<Trail>> {
        loop {
            let mut open = None;
            for (index, cube) in self.doubted.iter().enumerate() {
                if !self.invariants.is_closed(cube, &self.doubted, meter)? {
                    open = Some(index);
                    break;
                }
            }
            let Some(index) = open else {
                self.invariants.refuted.append(&mut self.doubted);
                return Ok(None);
            };
            let cube = self.doubted[index].clone();
            self.obstacle = cube.iter().map(|literal| literal.0).collect();
            if let Some(closed) = self.invariants.close(cube.clone(), effort, meter)? {
                self.invariants.refuted.push(closed);
                self.doubted.remove(index);
                continue;
            } else if self.invariants.refute(&cube, effort / 8, meter)? {
                self.invariants.refuted.push(self.doubted.remove(index));
                continue;
            }
            self.stairs.planner.ways.shuns_excuses = true;
            match attempt(meter.share(effort / 2, || self.stairs.planner.plan(&self.start, Aim::Inside(&cube), meter)))?
            {
                // The search ran out of states.
                Some(None) => self.invariants.refuted.push(self.doubted.remove(index)),
                Some(Some(trail)) if self.is_dead_end(&trail, &cube, meter)? => return Ok(Some(trail)),
                found => {
                    // Another may be easier to reach.
                    self.doubted.rotate_left(index + 1);
                    return Err(if found.is_some() && self.doubted.len() == 1 { Halt::Unable } else { Halt::Effort });
                }
            }
        }
    }

    fn way_into(&mut self, cube: &Cube, effort: u64, meter: &Meter<'_>) -> Search<Option<Trail>> {
        let found = attempt(meter.share(effort, || self.stairs.planner.plan(&self.start, Aim::Inside(cube), meter)))?;
        let Some(trail) = found.flatten() else { return Ok(None) };
        Ok(self.is_dead_end(&trail, cube, meter)?.then_some(trail))
    }

    /// Whether `trail` ends in the dead `cube`, and not in a loss that is under way.
    fn is_dead_end(&self, trail: &[usize], cube: &Cube, meter: &Meter<'_>) -> Search<bool> {
        let mut state = self.start.clone();
        let is_inside = self.machine.follow(trail, &mut state) && contains(cube, &state);
        Ok(is_inside && !is_doomed(&self.machine, &state, self.stairs.grace, meter)?)
    }

    fn forbid(&mut self, cube: Cube) {
        cube.iter().for_each(|literal| self.labour[literal.0] += 20);
        self.cover.add(&cube, None);
        self.invariants.refuted.push(cube);
    }

    pub(super) fn learn(&mut self, state: &[Value], (trail, gain): &Plan, meter: &Meter<'_>) -> Search<()> {
        let (machine, order) = (&*self.machine, &self.stairs.order);
        let cube = lemma(machine, order, &self.stairs.exempt, state, trail, *gain);
        let pivot = match *gain {
            Gain::Tidier(position) => order.slots[position],
            Gain::Progress(slot) => slot,
            Gain::Win => STATUS,
        };
        if !contains(&cube, state) {
            debug_assert!(false, "a lemma does not cover the state that it was made from");
            return Err(Halt::Unable);
        }
        self.labour[pivot] += 1;
        let lies = |literal: &&(Slot, ValueSet)| machine.slots[literal.0].roams && literal.1.count_ones(..) == 1;
        let away =
            cube.iter().filter(lies).map(|it| it.0).filter(|&it| state[it] != HELD && order.rank(it, state[it]) > 0);
        self.cover.add(&cube, away.min_by_key(|&slot| slot != pivot));
        meter.hold(self.cover.bytes())?;
        meter.spend(3 * trail.len() * machine.move_cost() + 20 * cube.len() + state.len())
    }
}

fn new_cover(
    machine: &Machine,
    order: &Order,
    invariants: &Invariants,
    relocks: &mut Relocks,
    meter: &Meter<'_>,
) -> Search<Cover> {
    // Late in the game most rooms are open, so that one state has many siblings.
    let rank = |slot: Slot, value| match machine.slots[slot].roams {
        true => (0, order.rank(slot, value)),
        false => (order.stages.of(machine, slot, value), order.rank(slot, value)),
    };
    let mut cover = Cover::new(&invariants.possible, machine.slots.len(), rank);
    invariants.add_to(&mut cover, meter)?;
    relocks.add_to(machine, &mut cover);
    Ok(cover)
}

/// The planner's last exploration must have been from the start.
fn keep_to_first_ways(Planner { relaxed, ways, machine, .. }: &mut Planner) {
    let before = |room: Value| {
        let way_in = relaxed.explored.supporter(relaxed.rooms[room as usize][0])?;
        relaxed.move_of(way_in).and_then(|made| machine.moves[made].room)
    };
    for from in machine.places.all_rooms() {
        for walk in ways.routes.walks[from as usize]
            .iter_mut()
            .filter(|it| before(it.to) != Some(from) && before(from) != Some(it.to))
        {
            walk.cost += SHORT_CUT;
        }
    }
}
