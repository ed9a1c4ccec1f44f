//! Getting about in a model: the cheapest way to the nearest room that will do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Trail;
use crate::graphs::components;
use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::lower::{Model, ROOM, STATUS, Step, Write};
use crate::prove::task::FAILED;

/// The cost of a walk from which the map has no way back. Anything else is tried first.
const NO_RETURN: u32 = 100_000;

pub struct Routes {
    /// For each room, its walks: the transition, where it leads, and its cost.
    walks: Vec<Vec<(usize, usize, u32)>>,
    may_fail: Vec<bool>,
    costs: Vec<u32>,
    arrivals: Vec<(usize, usize)>,
}

impl Routes {
    /// Over the transitions that move the player and that pass `is_walk`.
    pub fn new(model: &Model, is_walk: impl Fn(usize) -> bool) -> Self {
        let mut walks = vec![Vec::new(); model.in_room.len()];
        for (index, transition) in model.transitions.iter().enumerate() {
            if let Some((from, to)) = transition.ends()
                && is_walk(index)
                && transition.certain_end().is_none()
            {
                walks[from].push((index, to, 1));
            }
        }
        let edges = walks.iter().enumerate().flat_map(|(from, walks)| walks.iter().map(move |walk| (from, walk.1)));
        let areas = components(walks.len(), edges);
        for (from, walks) in walks.iter_mut().enumerate() {
            walks.iter_mut().filter(|walk| areas[walk.1] != areas[from]).for_each(|walk| walk.2 = NO_RETURN);
        }
        let may_fail =
            model.transitions.iter().map(|it| Step::writes(&it.body).contains(&Write::Set(STATUS, FAILED))).collect();
        Self { costs: vec![0; walks.len()], arrivals: vec![(0, 0); walks.len()], walks, may_fail }
    }

    /// The walks, but for the `blocked`, that lead to the nearest room that passes `will_do`, and that room. Guards are
    /// judged in `state`, so what happens on the way may yet spoil the route.
    pub fn nearest(
        &mut self,
        model: &Model,
        state: &[i32],
        blocked: &[usize],
        mut will_do: impl FnMut(usize) -> bool,
        meter: &Meter<'_>,
    ) -> Search<Option<(Trail, usize)>> {
        let start = state[ROOM] as usize;
        if will_do(start) {
            return Ok(Some((Vec::new(), start)));
        }
        self.costs.fill(u32::MAX);
        self.costs[start] = 0;
        let (mut open, mut visits) = (BinaryHeap::from([Reverse((0, start))]), 0);
        let found = loop {
            let Some(Reverse((cost, room))) = open.pop() else { break None };
            visits += 1;
            if room != start && cost == self.costs[room] && will_do(room) {
                break Some(room);
            }
            for &(walk, to, more) in &self.walks[room] {
                let cost = more.saturating_add(cost);
                if cost < self.costs[to]
                    && !blocked.contains(&walk)
                    && model.holds(model.transitions[walk].guard, state)
                {
                    (self.costs[to], self.arrivals[to]) = (cost, (walk, room));
                    open.push(Reverse((cost, to)));
                }
            }
        };
        meter.spend(6 * visits + self.costs.len() / 32)?;
        let route_to = |end: usize| {
            let back = std::iter::successors(Some(self.arrivals[end]), |&(_, from)| {
                (from != start).then(|| self.arrivals[from])
            });
            let mut route: Trail = back.map(|(walk, _)| walk).collect();
            route.reverse();
            (route, end)
        };
        Ok(found.map(route_to))
    }

    /// Makes `transition` if it is enabled and does not lose the game. Says whether it did.
    pub fn try_making(&self, model: &Model, transition: usize, state: &mut Vec<i32>, trail: &mut Trail) -> bool {
        if !model.is_enabled(transition, state) {
            return false;
        }
        let before = self.may_fail[transition].then(|| state.clone());
        model.apply(transition, state);
        if let Some(before) = before.filter(|_| state[STATUS] == FAILED) {
            *state = before;
            return false;
        }
        trail.push(transition);
        true
    }
}
