//! A complete search that follows, from each state, only a persistent set of transitions.
//!
//! A set is persistent if nothing that the player could do without making one of its members interferes with any of
//! them. Independent puzzles are then solved in one order instead of in all.

use rustc_hash::FxHashMap;

use super::aftermath::Aftermath;
use super::gains::Gains;
use super::graph::{Choice, Graph};
use super::interference::{Interference, writes};
use super::liveness::{Live, Liveness};
use super::terrain::Terrain;
use super::zones::Role;
use super::{Question, Trail};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::commuting::lower::{Model, ROOM, RelaxedModel, STATUS, Slot, distinct};
use crate::prove::store::trail_to;
use crate::prove::task::Play;
use crate::prove::task::{FAILED, PLAYING};

/// A set this small, whose members touch the same things, is taken without looking for a smaller.
const SMALL_SET: usize = 4;

pub struct Reduction {
    pub terrain: Terrain,
    relaxed: RelaxedModel,
    interference: Interference,
    aftermath: Aftermath,
    gains: Gains,
    liveness: Liveness,
    risky: Vec<usize>,
    /// The transitions that are not benign walks, those that win first.
    seeds: Vec<usize>,
    winning: usize,
    /// The transitions that last failed to be the seed of a good set. They are likely to fail again, and go last.
    is_put_off: Vec<bool>,
    /// The zone of the state that is being looked at.
    zone: Vec<bool>,
    /// In that state, the sure zones, as far as they are known, of the rooms that risky transitions lead to.
    far_zones: FxHashMap<usize, Vec<bool>>,
    /// For each transition of the plain model, how often it was one of several that had to be tried.
    pub branchings: Vec<usize>,
}

impl Reduction {
    pub fn new(model: Model, start: Vec<i32>, meter: &Meter<'_>) -> Search<Self> {
        let terrain = Terrain::new(model, start, meter)?;
        let Terrain { model, zones, .. } = &terrain;
        let relaxed = RelaxedModel::new(model, Play::Any);
        let (mut seeds, actions): (Vec<_>, Vec<_>) =
            zones.with_role(Role::Action).partition(|&it| model.transitions[it].certain_end().is_some());
        let (winning, risky) = (seeds.len(), Vec::from_iter(zones.with_role(Role::Risky)));
        seeds.extend(actions.iter().chain(&risky));
        Ok(Self {
            interference: Interference::new(model),
            aftermath: Aftermath::new(model),
            gains: Gains::new(model, zones),
            liveness: Liveness::new(model, &relaxed, &zones.roles),
            zone: vec![false; model.in_room.len()],
            far_zones: FxHashMap::default(),
            is_put_off: vec![false; model.transitions.len()],
            branchings: vec![0; terrain.plain_model().transitions.len()],
            terrain,
            relaxed,
            risky,
            seeds,
            winning,
        })
    }

    /// The effort that a search takes if the reduction works well. It is none if that is not to be expected: if many
    /// walks are risky, or many moves can be made in any room.
    pub fn likely_effort(&self) -> u64 {
        let branches = distinct(self.seeds.iter().map(|&seed| self.terrain.model.transitions[seed].branch));
        let walks = self.terrain.model.transitions.len() - self.seeds.len();
        let is_promising = 10 * self.risky.len() <= walks && self.seeds.len() <= 3 * branches.len();
        if is_promising { self.seeds.len() as u64 * self.relaxed.size() as u64 * 16 } else { 0 }
    }

    pub fn search(&mut self, question: Question, meter: &Meter<'_>) -> Search<Vec<Trail>> {
        let mut graph = Graph::new(&self.terrain.model, &self.relaxed, question);
        match self.explore(&mut graph, meter) {
            // A state that cannot win in the relaxation is dead, whether or not the search was finished.
            Err(Halt::Effort | Halt::Unable) if !graph.found.is_empty() => {}
            result => result?,
        }
        let mut routes = self.terrain.routes();
        meter.unshared(|| {
            graph
                .found
                .iter()
                .map(|end| self.terrain.with_walks(&trail_to(&graph.origins, end), &mut routes, meter))
                .collect()
        })
    }

    fn explore(&mut self, graph: &mut Graph, meter: &Meter<'_>) -> Search<()> {
        self.follow(graph, None, self.terrain.start.clone(), None, meter)?;
        let mut unanchored = 0;
        while !graph.has_enough() {
            if let Some((node, transition)) = graph.open.pop() {
                let mut state = graph.state(node);
                self.make(transition, &mut state);
                self.follow(graph, Some(node), state, Some(transition), meter)?;
                continue;
            }
            // A cycle could put off some transition for ever, so each must hold a fully expanded state.
            while graph.is_anchored.get(unanchored) == Some(&true) {
                unanchored += 1;
            }
            let Some(node) = (unanchored..graph.origins.len()).rev().find(|&node| !graph.is_anchored[node]) else {
                graph.conclude(|state| self.is_excused(state));
                break;
            };
            let state = graph.state(node);
            self.relaxed.explore(&state, &[], meter)?;
            let live = self.live_at(&state, meter)?;
            graph.expand(node, self.everything(&state, &live));
        }
        Ok(())
    }

    /// Adds the state that `last` led to, after making every transition that is a persistent set by itself.
    fn follow(
        &mut self,
        graph: &mut Graph,
        parent: Option<usize>,
        mut state: Vec<i32>,
        last: Option<usize>,
        meter: &Meter<'_>,
    ) -> Search<()> {
        let mut chain = Vec::from_iter(last);
        let mut in_chain = vec![false; self.terrain.model.transitions.len()];
        // What is live only ever shrinks, so an older answer is safe to choose by.
        let (mut live, mut is_fresh) = (Live::default(), false);
        let choice = loop {
            meter.count_state();
            if state[STATUS] != PLAYING {
                graph.end(parent, chain, state[STATUS]);
                return Ok(());
            }
            if live.slots.is_empty() {
                self.relaxed.explore(&state, &[], meter)?;
                if !self.relaxed.can_succeed() {
                    graph.dead_end(parent, chain, self.is_excused(&state));
                    return Ok(());
                }
                (live, is_fresh) = (self.live_at(&state, meter)?, true);
                if graph.link_if_known(parent, &state, &live) {
                    return Ok(());
                }
            }
            let choice = self.choose(&state, &live, chain.last().copied(), meter)?;
            match choice.members[..] {
                [only] if !choice.is_everything && !std::mem::replace(&mut in_chain[only], true) => {
                    self.make(only, &mut state);
                    chain.push(only);
                    is_fresh = false;
                }
                _ if is_fresh => break choice,
                _ => live = Live::default(),
            }
        };
        if choice.members.len() > 1 {
            choice.members.iter().filter_map(|&it| self.terrain.origin(it)).for_each(|it| self.branchings[it] += 1);
        }
        let node = graph.add(parent, chain, &state, &live);
        graph.expand(node, choice);
        meter.hold(graph.bytes())
    }

    /// The relaxation has just explored `state`.
    fn live_at(&mut self, state: &[i32], meter: &Meter<'_>) -> Search<Live> {
        meter.spend(self.relaxed.size() / 2)?;
        self.mark_zone(state);
        Ok(self.liveness.at(&self.terrain.model, &self.relaxed, &self.terrain.zones, &self.zone, state))
    }

    fn mark_zone(&mut self, state: &[i32]) -> usize {
        self.terrain.zones.mark(&self.terrain.model, state[ROOM] as usize, state, &mut self.zone)
    }

    fn choose(&mut self, state: &[i32], live: &Live, last: Option<usize>, meter: &Meter<'_>) -> Search<Choice> {
        meter.spend(2 * self.mark_zone(state) + self.seeds.len() / 2)?;
        self.far_zones.clear();
        // Finishing the puzzle in hand lets the orders in which it can be solved meet again.
        let touched = last.into_iter().flat_map(|last| writes(&self.terrain.model, last));
        let nearby: Vec<usize> = touched.flat_map(|it| &self.interference.guarded_by[it.slot()]).copied().collect();
        let (winning, others) = self.seeds.split_at(self.winning);
        let is_enabled = |seed: &usize| self.is_enabled(*seed, state, live);
        let first = winning.iter().copied().chain(nearby).filter(is_enabled);
        let (late, early): (Vec<_>, Vec<_>) =
            others.iter().copied().filter(is_enabled).partition(|&it| self.is_put_off[it]);
        let mut best: Option<Vec<usize>> = None;
        for seed in first.chain(early).chain(late).collect::<Vec<_>>() {
            if !self.has_effect(seed, state, live, meter)? {
                continue;
            }
            let limit = best.as_ref().map_or(usize::MAX, |best| best.len() - 1);
            let grown = self.grow(seed, limit, state, live, meter)?;
            let is_good = |(members, is_local): &(Vec<usize>, bool)| {
                members.len() == 1 || (*is_local && members.len() <= SMALL_SET)
            };
            self.is_put_off[seed] = !grown.as_ref().is_some_and(is_good);
            best = grown.map(|(members, _)| members).or(best);
            if !self.is_put_off[seed] {
                break;
            }
        }
        Ok(best.map_or_else(|| self.everything(state, live), |members| Choice { members, is_everything: false }))
    }

    /// A persistent set around `seed`, if there is one within `limit`, and whether no risky transition had a part in it.
    fn grow(
        &mut self,
        seed: usize,
        limit: usize,
        state: &[i32],
        live: &Live,
        meter: &Meter<'_>,
    ) -> Search<Option<(Vec<usize>, bool)>> {
        let (mut members, mut threats) = (vec![seed], Vec::new());
        // A risky transition is harmless until it could cut the player off from a member that matters beyond it.
        let (mut next, mut is_local, mut harmless) = (0, true, self.risky.clone());
        loop {
            while let Some(&member) = members.get(next) {
                next += 1;
                // Leaving the zone interferes with everything, and a known dead end would hide what could have come first.
                if members.len() > limit
                    || self.terrain.zones.roles[member] == Role::Risky
                    || self.may_excuse(member, state)
                {
                    return Ok(None);
                }
                let mut others = self.interference.of(&self.terrain.model, member, meter)?.to_vec();
                if let Some(room) = self.terrain.model.transitions[member].room {
                    meter.spend(harmless.len())?;
                    for risky in std::mem::take(&mut harmless).into_iter().filter(|&it| live.transitions[it]) {
                        let is_threat = self.aftermath.depends_on(&self.terrain.model, risky, member, meter)?
                            && !self.keeps_in_reach(risky, room, state, live, meter)?;
                        if is_threat { &mut others } else { &mut harmless }.push(risky);
                    }
                }
                meter.spend(others.len() * (2 + members.len() / 16))?;
                for other in others.into_iter().filter(|&it| live.transitions[it]) {
                    if !self.is_enabled(other, state, live) {
                        threats.push(other);
                    } else if !members.contains(&other) {
                        members.push(other);
                    }
                }
            }
            if threats.is_empty() {
                return Ok(Some((members, is_local)));
            }
            self.relaxed.explore_from(state, &self.zone, &members, &threats, meter)?;
            let real = threats.iter().copied().filter(|&threat| self.relaxed.can_make(threat));
            let Some(threat) = real.min_by_key(|&it| self.terrain.zones.roles[it] == Role::Risky) else {
                return Ok(Some((members, is_local)));
            };
            is_local &= self.terrain.zones.roles[threat] != Role::Risky;
            let ancestor = self.relaxed.ancestor(self.relaxed.makes[threat], |it| self.is_enabled(it, state, live));
            let Some(ancestor) = ancestor else { return Ok(None) };
            members.push(ancestor);
        }
    }

    /// Whether a player who makes `risky`, now or later, is sure to be able to come to `room` again.
    fn keeps_in_reach(
        &mut self,
        risky: usize,
        room: usize,
        state: &[i32],
        live: &Live,
        meter: &Meter<'_>,
    ) -> Search<bool> {
        let Terrain { model, zones, .. } = &self.terrain;
        if !self.aftermath.leads_to(model, risky, room, meter)? {
            return Ok(false);
        }
        meter.spend(10)?;
        for landing in model.transitions[risky].landings() {
            if !self.far_zones.contains_key(&landing) {
                // The way back must do without the members of the set, which are among the enabled.
                let may_make = |gain: usize| live.transitions[gain] && !self.is_enabled(gain, state, live);
                let zone = self.gains.sure_zone((model, zones), landing, state, may_make, meter)?;
                self.far_zones.insert(landing, zone);
                meter.hold(self.far_zones.len() * model.in_room.len())?;
            }
            if !self.far_zones[&landing][room] {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn everything(&self, state: &[i32], live: &Live) -> Choice {
        let members = self.seeds.iter().copied().filter(|&it| self.is_enabled(it, state, live)).collect();
        Choice { members, is_everything: true }
    }

    fn is_enabled(&self, index: usize, state: &[i32], live: &Live) -> bool {
        let transition = &self.terrain.model.transitions[index];
        live.transitions[index]
            && self.terrain.zones.roles[index] != Role::Walk
            && transition.room.is_none_or(|room| self.zone[room])
            && self.terrain.model.holds(transition.guard, state)
    }

    /// Whether it changes something that matters, without losing.
    fn has_effect(&self, transition: usize, state: &[i32], live: &Live, meter: &Meter<'_>) -> Search<bool> {
        meter.spend(state.len() / 32 + 10)?;
        let mut next = state.to_vec();
        self.make(transition, &mut next);
        let changes = |slot: Slot| live.slots[slot] && next[slot] != state[slot];
        Ok(match next[STATUS] {
            PLAYING => {
                changes(ROOM) || writes(&self.terrain.model, transition).iter().any(|write| changes(write.slot()))
            }
            status => status != FAILED,
        })
    }

    /// The state's room is where the player came into the zone, and only a risky transition changes that.
    fn make(&self, transition: usize, state: &mut [i32]) {
        let entrance = state[ROOM];
        self.terrain.model.apply(transition, state);
        if self.terrain.zones.roles[transition] != Role::Risky {
            state[ROOM] = entrance;
        }
    }

    fn is_excused(&self, state: &[i32]) -> bool {
        self.terrain.model.excuse.is_some_and(|slot| state[slot] == 1)
    }

    fn may_excuse(&self, transition: usize, state: &[i32]) -> bool {
        self.terrain.model.excuse.is_some_and(|slot| {
            state[slot] == 0 && writes(&self.terrain.model, transition).iter().any(|it| it.slot() == slot)
        })
    }
}
