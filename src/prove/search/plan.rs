//! Finding a way to a goal: best-first search that, from each state, plays out the relaxed plan as far as it works.
//!
//! It tries every careful transition in the end, so when it runs out of states there is no way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::store::{Origin, Packer, Store, trail_to};
use super::{Routes, Trail};
use crate::prove::budget::{Meter, Search};
use crate::prove::lower::{Model, Play, ROOM, RelaxedModel, STATUS, Step};
use crate::prove::task::{PLAYING, SUCCEEDED};
use crate::relaxation;

/// In a larger model, the states in the middle of a relaxed plan are too costly to keep.
const SMALL_MODEL: usize = 400;
const LONGEST_STREAK: usize = 20;

pub struct Planner {
    pub model: Model,
    pub relaxed: RelaxedModel,
    pub routes: Routes,
}

impl Planner {
    pub fn new(model: Model) -> Self {
        let routes = Routes::new(&model, |_| true);
        Self { relaxed: RelaxedModel::new(&model, Play::Careful), routes, model }
    }

    /// Whether it is plain, without a search, that the goal is out of reach.
    pub fn is_hopeless(&mut self, state: &[i32], meter: &Meter<'_>) -> Search<bool> {
        if state[STATUS] != PLAYING {
            return Ok(state[STATUS] != SUCCEEDED);
        }
        self.relaxed.explore(state, &[], meter)?;
        Ok(!self.relaxed.can_succeed())
    }

    /// A way to the goal, or to a state in which the careful transition `enabling` is enabled. `None` if there is none.
    pub fn plan(&mut self, start: &[i32], enabling: Option<usize>, meter: &Meter<'_>) -> Search<Option<Trail>> {
        let goal = enabling.map_or(self.relaxed.success, |transition| self.relaxed.makes[transition]);
        let mut frontier = Frontier::new(&self.model, enabling);
        frontier.add(&self.model, start, (None, Vec::new()), (0, false));
        let (mut lead, mut streak) = (None, 0);
        while let Some(node) = frontier.next(lead.take()) {
            meter.count_state();
            meter.hold(frontier.bytes())?;
            let state: Vec<i32> = frontier.packer.unpack(frontier.store.row(node)).collect();
            self.relaxed.explore(&state, &[], meter)?;
            if !self.relaxed.reaches(goal) {
                continue;
            }
            let mut relaxed_plan = self.relaxed.plan(&state, &[goal]);
            if let Some(transition) = enabling {
                relaxed_plan.tasks.retain(|&task| task != transition);
                relaxed_plan.tasks.push(transition);
            }
            // Plays out the relaxed plan, the nearest task first.
            let mut errands = Errands::new(self, &relaxed_plan.tasks, Vec::new());
            let (mut ahead, mut trail, mut last, mut goes_on) = (state.clone(), Vec::new(), node, true);
            while goes_on && frontier.found.is_none() {
                goes_on = self.run_errand(&mut errands, &mut ahead, &mut trail, enabling, meter)?;
                if !goes_on || ahead.len() <= SMALL_MODEL {
                    let origin = (Some(last), std::mem::take(&mut trail));
                    last = frontier.add(&self.model, &ahead, origin, (relaxed_plan.length, false));
                }
            }
            // Progress often looks like a setback, as when something is handed over, so the lookahead state goes
            // next for a while, whatever its rank.
            streak += 1;
            lead = (streak % LONGEST_STREAK != 0).then_some(last);
            for transition in self.model.offered_in(state[ROOM] as usize) {
                if !self.model.transitions[transition].is_careless && self.model.is_enabled(transition, &state) {
                    let mut next = state.clone();
                    self.model.apply(transition, &mut next);
                    frontier.add(&self.model, &next, (Some(node), vec![transition]), (relaxed_plan.length, true));
                    meter.spend(state.len() / 2 + 20)?;
                }
            }
        }
        Ok(frontier.found.map(|node| trail_to(&frontier.origins, &frontier.origins[node])))
    }

    /// One greedy playthrough that takes in as many of these rooms and items as it can.
    pub fn tour(&mut self, start: &[i32], rooms: &[usize], items: &[usize], meter: &Meter<'_>) -> Search<Trail> {
        let (mut state, mut trail) = (start.to_vec(), Vec::new());
        let mut is_wanted = vec![false; self.relaxed.rooms.len()];
        rooms.iter().for_each(|&room| is_wanted[room] = true);
        let mut items = items.to_vec();
        let mut left = usize::MAX;
        while state[STATUS] == PLAYING {
            self.relaxed.explore(&state, &[], meter)?;
            items.retain(|&item| !self.model.holds(self.model.has[item], &state));
            let rooms = self.relaxed.rooms.iter().zip(&is_wanted).filter(|(_, wanted)| **wanted).map(|(&node, _)| node);
            let goals = rooms.chain(items.iter().map(|&item| self.relaxed.items[item]));
            let goals: Vec<relaxation::Node> = goals.filter(|&node| self.relaxed.reaches(node)).collect();
            let relaxed_plan = self.relaxed.plan(&state, &goals);
            if goals.is_empty() || std::mem::replace(&mut left, goals.len() + relaxed_plan.length) <= left {
                break;
            }
            let mut errands = Errands::new(self, &relaxed_plan.tasks, is_wanted);
            while self.run_errand(&mut errands, &mut state, &mut trail, None, meter)? {}
            is_wanted = errands.visits;
        }
        Ok(trail)
    }

    /// Goes to the nearest errand and does it, unless it is the `spared` one. Returns false when there is no more to do.
    fn run_errand(
        &mut self,
        errands: &mut Errands,
        state: &mut Vec<i32>,
        trail: &mut Trail,
        spared: Option<usize>,
        meter: &Meter<'_>,
    ) -> Search<bool> {
        let (model, routes) = (&self.model, &mut self.routes);
        if state[STATUS] != PLAYING {
            return Ok(false);
        }
        meter.spend(errands.tasks.get(&None).map_or(0, Vec::len) + 10)?;
        let ready = |errands: &Errands, room: Option<usize>, state: &[i32], last_resort: bool| {
            let is_ready = |task: &usize| {
                model.holds(model.transitions[*task].guard, state)
                    && (Some(*task) == spared || !is_done(&model.transitions[*task].body, state))
                    && (last_resort || !errands.leaving.contains(task))
            };
            errands.tasks.get(&room)?.iter().copied().find(is_ready)
        };
        let mut choice = ready(errands, None, state, true).map(|task| (Vec::new(), Some(task)));
        for last_resort in [false, true] {
            let is_settled =
                choice.as_ref().is_some_and(|(route, _)| !route.iter().any(|&it| routes.is_one_way(model, it)));
            if is_settled || (last_resort && errands.leaving.is_empty()) {
                break;
            }
            let will_do = |room| {
                errands.visits.get(room) == Some(&true) || ready(errands, Some(room), state, last_resort).is_some()
            };
            let found = routes.nearest(model, state, &errands.blocked, will_do, meter)?;
            choice = found.map(|(route, room)| (route, ready(errands, Some(room), state, last_resort)));
        }
        let Some((route, task)) = choice else { return Ok(false) };
        errands.visit(state);
        for walk in route {
            if Some(walk) == spared && model.is_enabled(walk, state) {
                return Ok(false);
            }
            if !routes.try_making(model, walk, state, trail) {
                errands.blocked.push(walk);
                return Ok(true);
            }
            errands.visit(state);
        }
        if let Some(task) = task {
            if Some(task) == spared && model.is_enabled(task, state) {
                return Ok(false);
            }
            routes.try_making(model, task, state, trail);
            errands.tasks.entry(model.transitions[task].room).or_default().retain(|&it| it != task);
        }
        Ok(true)
    }
}

/// Whether `steps` would do nothing but move the player.
fn is_done(steps: &[Step], state: &[i32]) -> bool {
    steps.iter().all(|step| matches!(*step, Step::Set(slot, value) if slot == ROOM || state[slot] == value))
}

/// What is left to do of a relaxed plan.
struct Errands {
    tasks: FxHashMap<Option<usize>, Vec<usize>>,
    /// The rooms that are still to be seen.
    visits: Vec<bool>,
    /// The tasks from which there is no way back.
    leaving: Vec<usize>,
    /// Walks that were tried and did not work.
    blocked: Vec<usize>,
}

impl Errands {
    fn new(Planner { model, routes, .. }: &Planner, list: &[usize], visits: Vec<bool>) -> Self {
        let mut tasks: FxHashMap<_, Vec<_>> = FxHashMap::default();
        list.iter().for_each(|&task| tasks.entry(model.transitions[task].room).or_default().push(task));
        let leaving = list.iter().copied().filter(|&task| routes.is_one_way(model, task)).collect();
        Self { tasks, visits, leaving, blocked: Vec::new() }
    }

    fn visit(&mut self, state: &[i32]) {
        if let Some(wanted) = self.visits.get_mut(state[ROOM] as usize) {
            *wanted = false;
        }
    }
}

/// The heuristic value of a state's parent, and whether the state is only one step from it.
type Rank = (usize, bool);

struct Frontier {
    enabling: Option<usize>,
    packer: Packer,
    store: Store,
    origins: Vec<Origin>,
    /// The best rank first, and of those the newest.
    open: BinaryHeap<Reverse<(Rank, Reverse<usize>)>>,
    is_done: Vec<bool>,
    found: Option<usize>,
}

impl Frontier {
    fn new(model: &Model, enabling: Option<usize>) -> Self {
        let packer = Packer::of(model);
        let (origins, open, is_done, found) = Default::default();
        Self { enabling, store: Store::new(packer.words), packer, origins, open, is_done, found }
    }

    fn add(&mut self, model: &Model, state: &[i32], origin: Origin, rank: Rank) -> usize {
        let (node, is_new) = self.store.insert(&self.packer.pack(state.iter().copied()));
        if is_new {
            self.origins.push(origin);
            self.is_done.push(state[STATUS] != PLAYING);
            let is_there = self.enabling.map_or(state[STATUS] == SUCCEEDED, |it| model.is_enabled(it, state));
            self.found = self.found.or(is_there.then_some(node));
            self.open.push(Reverse((rank, Reverse(node))));
        }
        node
    }

    /// The state to look at next, unless the search is over.
    fn next(&mut self, lead: Option<usize>) -> Option<usize> {
        let best = std::iter::from_fn(|| self.open.pop()).map(|Reverse((_, Reverse(node)))| node);
        let mut candidates = lead.into_iter().chain(best).take_while(|_| self.found.is_none());
        candidates.find(|&node| !std::mem::replace(&mut self.is_done[node], true))
    }

    fn bytes(&self) -> usize {
        self.store.bytes() + 100 * self.origins.len()
    }
}
