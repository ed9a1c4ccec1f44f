//! Getting about: the cheapest way to the nearest room that will do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::graphs::components;
use crate::prove::budget::{Meter, Search};
use crate::prove::logic::Formula;
use crate::prove::machine::{Machine, ROOM, Relaxed, STATUS, Source, Value, Write};

/// What is added to the cost of a walk that has no way back, that leads into the dark, or that may take a wait.
const NO_RETURN: u32 = 1_000_000;
const DARKNESS: u32 = 5000;
const HOPE: u32 = 40;
const STEP: u32 = 4;

#[derive(Clone, Copy)]
pub struct Walk {
    pub made: usize,
    pub gate: usize,
    pub to: Value,
    pub cost: u32,
    is_rash: bool,
}

pub struct Routes {
    /// By room, and first those that start from any.
    pub walks: Vec<Vec<Walk>>,
    /// By room, a number that it shares with those that the map joins to it both ways. No walk leads to a higher one.
    pub areas: Vec<usize>,
    /// For each gate, its conditions.
    conditions: Vec<Vec<Formula>>,
    pub is_walk: Vec<bool>,
}

/// How far a route may go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Daring {
    /// Only where the map has a way straight back.
    Near,
    Far,
    /// Also past what only a timer bars.
    Hopeful,
}

impl Routes {
    pub fn new(machine: &Machine, relaxed: &Relaxed) -> Self {
        let (mut walks, mut is_walk) = (vec![Vec::new(); machine.places.size()], vec![false; machine.moves.len()]);
        for (number, gate) in relaxed.gates.iter().enumerate() {
            let entered = gate.writes.iter().rfind(|write| write.slot() == ROOM);
            if let (Source::Move(made), Some(&Write::Set(_, to))) = (gate.source, entered)
                && gate.writes.iter().all(|write| write.slot() != STATUS)
            {
                // Of two ways that are as long, the one that does less is safer.
                let cost = STEP + u32::from(gate.writes.len() > 1);
                walks[machine.moves[made].room.unwrap_or(0) as usize].push(Walk {
                    made,
                    gate: number,
                    to,
                    cost,
                    is_rash: relaxed.is_rash[made],
                });
                is_walk[made] = true;
            }
        }
        let edges =
            walks.iter().enumerate().flat_map(|(from, all)| all.iter().map(move |walk| (from, walk.to as usize)));
        let to_any = machine.places.all_rooms().filter(|_| !walks[0].is_empty()).map(|room| (room as usize, 0));
        let areas = components(walks.len(), edges.chain(to_any));
        let conditions = relaxed.gates.iter().map(|gate| gate.conditions.clone()).collect();
        Self { walks, areas, conditions, is_walk }
    }

    pub fn is_one_way(&self, from: Value, to: Value) -> bool {
        self.areas[from as usize] != self.areas[to as usize]
    }

    /// Whether `gate` is open in `state`, or with hope, whether only timers shut it.
    pub fn is_open(&self, machine: &Machine, gate: usize, state: &[Value], daring: Daring) -> bool {
        self.conditions[gate].iter().all(|&when| holds(machine, when, state, daring))
    }

    /// The walks, but for the `blocked` moves, to the nearest room that passes `will_do`, which is shown the state with
    /// the player there. All is judged in `state`, so what happens on the way may yet spoil the route.
    pub fn nearest(
        &self,
        machine: &Machine,
        state: &mut [Value],
        (daring, blocked): (Daring, &[usize]),
        mut will_do: impl FnMut(&[Value]) -> bool,
        meter: &Meter<'_>,
    ) -> Search<Option<Vec<Walk>>> {
        if will_do(state) {
            return Ok(Some(Vec::new()));
        }
        let (start, mut visits) = (state[ROOM], 0);
        // For each room that has been seen, one more than its cost, and the room and the walk that led there.
        let mut arrivals = vec![[0_u32; 3]; self.walks.len()];
        arrivals[start as usize][0] = 1;
        let mut open = BinaryHeap::from([Reverse((1, start))]);
        let walks_from = |room: Value| self.walks[room as usize].iter().chain(&self.walks[0]);
        let found = loop {
            let Some(Reverse((cost, room))) = open.pop() else { break None };
            (state[ROOM], visits) = (room, visits + 1);
            if cost > arrivals[room as usize][0] {
                continue;
            } else if room != start && will_do(state) {
                break Some(room);
            }
            for (index, walk) in walks_from(room).enumerate() {
                let (to, is_one_way) = (walk.to as usize, self.is_one_way(room, walk.to));
                let mut cost = cost.saturating_add(walk.cost + if is_one_way { NO_RETURN } else { 0 });
                let is_better = |cost| arrivals[to][0] == 0 || cost < arrivals[to][0];
                if !is_better(cost) || (walk.is_rash && daring == Daring::Near) || blocked.contains(&walk.made) {
                    continue;
                }
                state[ROOM] = room;
                if !self.is_open(machine, walk.gate, state, Daring::Far) {
                    if daring != Daring::Hopeful || !self.is_open(machine, walk.gate, state, daring) {
                        continue;
                    }
                    cost = cost.saturating_add(HOPE);
                }
                state[ROOM] = walk.to;
                cost = cost.saturating_add(if machine.holds(machine.is_lit[to], state) { 0 } else { DARKNESS });
                if is_better(cost) && holds(machine, machine.can_stay[to], state, daring) {
                    arrivals[to] = [cost, room as u32, index as u32];
                    open.push(Reverse((cost, walk.to)));
                }
            }
        };
        state[ROOM] = start;
        meter.spend(12 * visits + arrivals.len() / 16)?;
        let route_to = |end: Value| {
            let rooms = std::iter::successors(Some(end), |&room| Some(arrivals[room as usize][1] as Value));
            let arriving =
                |room: Value| walks_from(arrivals[room as usize][1] as Value).nth(arrivals[room as usize][2] as usize);
            let mut route: Vec<Walk> = rooms.take_while(|&room| room != start).filter_map(arriving).copied().collect();
            route.reverse();
            route
        };
        Ok(found.map(route_to))
    }
}

/// With hope, whether only timers keep it from holding.
pub fn holds(machine: &Machine, formula: Formula, state: &[Value], daring: Daring) -> bool {
    match daring {
        Daring::Near | Daring::Far => machine.holds(formula, state),
        Daring::Hopeful => machine.logic.may_hold(formula, &|test, positive| {
            machine.slots[test.slot()].is_ticking || machine.test(test, state) == positive
        }),
    }
}
