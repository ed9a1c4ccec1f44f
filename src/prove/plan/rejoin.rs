//! Winning from a state that is near a known win, by doing what is left of that.

use super::planner::Planner;
use super::walker::Aim;
use crate::prove::budget::{Meter, Search, attempt};
use crate::prove::machine::{STATUS, Step, Trail, Value, Write};
use crate::prove::task::SUCCEEDED;
use crate::sorting::Sorting;

/// How many points of the known win are tried, and how many states are looked at to get past one stop.
const POINTS_TRIED: usize = 6;
const FEW_STATES: u64 = 10;

impl Planner {
    /// `win` began at `start`.
    pub fn rejoin(
        &mut self,
        start: &[Value],
        win: &[usize],
        state: &[Value],
        meter: &Meter<'_>,
    ) -> Search<Option<Trail>> {
        let (machine, stops) = (self.machine.clone(), self.stops(start, win));
        let (mut passing, mut points) = (start.to_vec(), Vec::new());
        for (at, &made) in win.iter().enumerate() {
            meter.spend(machine.move_cost() + state.len())?;
            let weight = |slot: usize| if machine.slots[slot].is_ticking || slot < STATUS { 1 } else { 20 };
            points.push(((0..state.len()).filter(|&slot| passing[slot] != state[slot]).map(weight).sum::<usize>(), at));
            machine.make(made, &mut passing);
        }
        points.order_by_key(|&(distance, at)| (distance, std::cmp::Reverse(at)));
        let first_stop = |at: usize| stops.partition_point(|stop| stop.0 < at);
        let mut tried = Vec::new();
        for (_, at) in points {
            let mut end = state.to_vec();
            if tried.is_empty() && machine.follow(&win[at..], &mut end) && end[STATUS] == SUCCEEDED {
                return Ok(Some(win[at..].to_vec()));
            } else if tried.contains(&first_stop(at)) {
                continue;
            } else if tried.len() == POINTS_TRIED {
                break;
            }
            tried.push(first_stop(at));
            let (mut end, mut trail) = (state.to_vec(), Vec::new());
            for &(_, stop) in &stops[first_stop(at)..] {
                let is_done = |write| matches!(write, Write::Set(slot, value) if end[slot] == value);
                let writes = Step::all_writes(&machine.moves[stop.made].body);
                if writes.clone().next().is_some()
                    && writes.clone().all(is_done)
                    && !self.ways.routes.is_walk[stop.made]
                {
                    continue;
                }
                let mut walker = self.walker(&end, Aim::Success, meter);
                let more = match walker.visit(stop)? {
                    true => Some(walker.trail),
                    false if machine.moves[stop.made].body.iter().any(|it| matches!(it, Step::Do(Write::Leave(_)))) => {
                        None
                    }
                    false => {
                        let effort = FEW_STATES * self.state_cost();
                        attempt(meter.share(effort, || self.plan(&end, Aim::Made(stop.made), meter)))?.flatten()
                    }
                };
                machine.follow(more.as_deref().unwrap_or_default(), &mut end);
                trail.extend(more.into_iter().flatten());
            }
            let effort = 4 * FEW_STATES * self.state_cost();
            if let Some(rest) = attempt(meter.share(effort, || self.plan(&end, Aim::Success, meter)))?.flatten() {
                return Ok(Some([trail, rest].concat()));
            }
        }
        Ok(None)
    }
}
