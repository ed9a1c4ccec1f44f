//! Best-first search that goes from one gain to the next by playing out relaxed plans.
//!
//! States that bring nothing new for their distance from the goal wait their turn (Lipovetzky and Geffner, "Best-first
//! width search", 2017). Every move is tried in the end, so when the search runs out of states there is no way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::errands::Errands;
use super::novelty::Novelty;
use super::planner::Planner;
use super::routes::Daring;
use super::walker::{Aim, Walker};
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{Errand, HELD, Machine, RelaxedPlan, STATUS, Source, Trail, Value, Wish, Write};
use crate::prove::store::{Origin, Packer, Store, trail_to};
use crate::prove::task::PLAYING;
use crate::sorting::Sorting;

/// How many gains are tried from each state.
const GAINS: usize = 8;
/// A plan of no more errands than this is also tried as a whole, with waits and drops.
const SHORT_PLAN: usize = 16;

/// The queues, and the order in which they take turns.
const GUIDED: usize = 0;
const NOVEL: usize = 1;
const STALE: usize = 2;
const TURNS: [usize; 8] = [GUIDED, GUIDED, GUIDED, NOVEL, GUIDED, GUIDED, NOVEL, STALE];

/// A guess at the distance, the order of arrival, a state, and a move to make from it first.
type Candidate = Reverse<(usize, usize, usize, Option<usize>)>;

struct Frontier {
    packer: Packer,
    store: Store,
    origins: Vec<Origin>,
    queues: [BinaryHeap<Candidate>; 3],
    arrivals: usize,
    novelty: Novelty,
    found: Option<Origin>,
}

impl Planner {
    /// A way from `start` to `aim`, or `None` if there is none.
    pub fn plan(&mut self, start: &[Value], aim: Aim<'_>, meter: &Meter<'_>) -> Search<Option<Trail>> {
        let machine = self.machine.clone();
        let (mut frontier, mut best, mut turn) = (Frontier::new(&machine), usize::MAX, 0);
        frontier.add(None, &self.walker(start, aim, meter), GUIDED, 0);
        while frontier.found.is_none() {
            let mut turns = (turn..turn + TURNS.len()).map(|turn| TURNS[turn % TURNS.len()]);
            let Some(queue) = turns.find(|&queue| !frontier.queues[queue].is_empty()) else { return Ok(None) };
            let Some(Reverse((_, _, mut node, made))) = frontier.queues[queue].pop() else { continue };
            let mut state: Vec<Value> = frontier.packer.unpack(frontier.store.row(node)).collect();
            meter.spend(state.len())?;
            if let Some(made) = made {
                let mut walker = self.walker(&state, aim, meter);
                let Some(next) = walker.make(made)?.then(|| frontier.insert(Some(node), &walker)).flatten() else {
                    continue;
                };
                (node, state) = (next, walker.state);
            }
            meter.count_state();
            meter.hold(frontier.bytes())?;
            self.relaxed.explore(&machine, &state, &[], meter)?;
            let Some(plan) = self.relaxed_plan(&state, aim) else { continue };
            let is_novel = frontier.novelty.note(&machine, &self.mechanisms, &state, plan.length);
            // A search that is getting somewhere keeps to its guide.
            turn = if plan.length < best { 0 } else { turn + 1 };
            let queue = match queue {
                _ if plan.length < best => GUIDED,
                _ if !is_novel => STALE,
                _ => queue.min(NOVEL),
            };
            best = best.min(plan.length);
            self.follow_plan(&plan, &self.walker(&state, aim, meter), &mut |walker, done| {
                frontier.add(Some(node), walker, queue, plan.length.saturating_sub(done));
                frontier.found.is_some()
            })?;
            if frontier.found.is_none() {
                meter.spend(3 * machine.moves.len())?;
                for (made, _) in machine.moves_of(self.play).filter(|it| machine.allows(it.0, &state)) {
                    frontier.push(queue.max(NOVEL), plan.length, node, Some(made));
                }
            }
        }
        Ok(frontier.found.map(|end| trail_to(&frontier.origins, &end)))
    }

    /// From the last exploration, which was from `state`. `None` if that shows the aim to be out of reach.
    fn relaxed_plan<'a>(&self, state: &[Value], aim: Aim<'a>) -> Option<RelaxedPlan<'a>> {
        let (machine, relaxed) = (&*self.machine, &self.relaxed);
        let errands: Vec<_> = match aim {
            Aim::Success => {
                return relaxed.can_succeed().then(|| relaxed.plan(machine, state, &[relaxed.success], Vec::new()));
            }
            Aim::Inside(cube) => {
                let unmet = cube.iter().filter(|(slot, set)| !set.contains(state[*slot] as usize));
                unmet.map(|(slot, set)| relaxed.errand_for(machine, state, *slot, set)).collect::<Option<_>>()?
            }
            Aim::Made(made) => {
                let gate = relaxed.gates.iter().position(|gate| gate.source == Source::Move(made));
                let gate = gate.filter(|&gate| relaxed.reaches(relaxed.gates[gate].node))?;
                vec![Errand { gate: Some(gate), rooms: Vec::new(), wish: Wish::Done, tools: Vec::new() }]
            }
            Aim::Nothing => return None,
        };
        Some(relaxed.plan(machine, state, &[], errands))
    }

    /// Shows `offer` each game that comes of playing out `plan` or a part of it, with how many errands it did, until
    /// that returns true.
    fn follow_plan(
        &self,
        plan: &RelaxedPlan<'_>,
        start: &Walker<'_>,
        offer: &mut dyn FnMut(&Walker<'_>, usize) -> bool,
    ) -> Search<()> {
        let (machine, relaxed) = (&*self.machine, &self.relaxed);
        let whole = Errands::new(relaxed, plan, true);
        let precious = |item| whole.is_needed(item);
        let (mut walker, mut errands) = (start.clone(), Errands::new(relaxed, plan, true));
        let is_short = plan.errands.len() <= SHORT_PLAN && machine.is_timed;
        for daring in
            [Daring::Near, Daring::Far].into_iter().filter(|_| !is_short).chain(is_short.then_some(Daring::Hopeful))
        {
            errands.run(&mut walker, daring, &precious)?;
            if offer(&walker, errands.done) {
                return Ok(());
            }
        }
        let handles = |write: &Write| match *write {
            Write::Set(slot, place) => machine.slots[slot].roams && (place == HELD || machine.places.is_room(place)),
            write => matches!(write, Write::Leave(_)),
        };
        let time = |errand: &Errand<'_>| {
            let gate = &relaxed.gates[errand.gate?];
            let is_handling = gate.writes.len() == 1 && gate.writes.iter().all(handles);
            Some((is_handling, relaxed.explored.time(gate.node)))
        };
        let mut gains: Vec<_> = plan.errands.iter().filter_map(|errand| Some((time(errand)?, errand))).collect();
        gains.order_by_key(|gain| gain.0);
        for (_, gain) in gains.into_iter().take(GAINS) {
            start.meter.spend(relaxed.graph.labels.len() / 16)?;
            let rooms = if gain.rooms.len() == 1 { gain.rooms.clone() } else { Vec::new() };
            let part = relaxed.plan(machine, &start.state, &[], vec![Errand { rooms, ..gain.clone() }]);
            let (mut walker, mut errands) = (start.clone(), Errands::new(relaxed, &part, true));
            errands.run(&mut walker, if machine.is_timed { Daring::Hopeful } else { Daring::Far }, &precious)?;
            if offer(&walker, errands.done) {
                break;
            }
        }
        Ok(())
    }
}

impl Frontier {
    fn new(machine: &Machine) -> Self {
        let packer = Packer::new(machine.slots.iter().map(|slot| (0, slot.size as Value - 1)));
        let (origins, queues, novelty, found) = Default::default();
        Self { store: Store::new(packer.words), packer, origins, queues, arrivals: 0, novelty, found }
    }

    fn add(&mut self, parent: Option<usize>, walker: &Walker<'_>, queue: usize, distance: usize) {
        if let Some(node) = self.insert(parent, walker) {
            self.push(queue, distance, node, None);
        }
    }

    /// The number of the walker's state, if it is new and there is more to do from it.
    fn insert(&mut self, parent: Option<usize>, walker: &Walker<'_>) -> Option<usize> {
        if walker.has_arrived {
            self.found = Some((parent, walker.trail.clone()));
        }
        if walker.has_arrived || walker.state[STATUS] != PLAYING {
            return None;
        }
        let (node, is_new) = self.store.insert(&self.packer.pack(walker.state.iter().copied()));
        self.origins.extend(is_new.then(|| (parent, walker.trail.clone())));
        is_new.then_some(node)
    }

    fn push(&mut self, queue: usize, distance: usize, node: usize, made: Option<usize>) {
        self.arrivals += 1;
        self.queues[queue].push(Reverse((distance, self.arrivals, node, made)));
    }

    fn bytes(&self) -> usize {
        let queued: usize = self.queues.iter().map(BinaryHeap::capacity).sum();
        self.store.bytes() + 150 * self.origins.len() + size_of::<Candidate>() * queued + self.novelty.bytes()
    }
}
