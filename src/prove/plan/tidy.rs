//! Making a list of moves fit to show: no needless moves, no long ways round, and no journeys made twice.

use std::collections::VecDeque;

use super::planner::Planner;
use super::routes::{Daring, holds};
use super::walker::{Aim, Stop, Walker};
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{HELD, IDLE, ROOM, STATUS, Slot, Step, Trail, Value, Write};
use crate::prove::task::PLAYING;
use crate::sorting::Sorting;

/// Trying a game without each of its moves takes the square of its length. Longer ones stay as they were planned.
pub const LONGEST_TIDIED: usize = 1500;
/// The most stops that are moved together, and the most rooms among which that is tried.
const LONGEST_ERRAND: usize = 6;
const MOST_ROOMS: usize = 400;

/// Judges a game by its moves and its last state.
type Accept<'a> = dyn FnMut(&mut Planner, &[usize], &[Value]) -> Search<bool> + 'a;

struct Editor<'a, 'f> {
    planner: &'a mut Planner,
    start: &'a [Value],
    meter: &'a Meter<'a>,
    accept: &'a mut Accept<'f>,
    best: Trail,
    /// Of the best, each with its position. The last move is always one.
    stops: Vec<(usize, Stop)>,
    /// The state at the start, and after each stop.
    states: Vec<Vec<Value>>,
}

impl Planner {
    /// `trail`, which began at `start`, as short as `effort` can make it while it is still accepted.
    pub fn shorten(
        &mut self,
        start: &[Value],
        trail: Trail,
        effort: u64,
        meter: &Meter<'_>,
        accept: &mut Accept<'_>,
    ) -> Trail {
        if trail.len() > LONGEST_TIDIED || trail.is_empty() {
            return trail;
        }
        let mut editor =
            Editor { planner: self, start, meter, accept, best: Vec::new(), stops: Vec::new(), states: Vec::new() };
        editor.adopt(trail);
        // If the budget runs out, the best so far is still a true answer.
        let _ = meter.unshared(|| meter.share(effort, || editor.edit()));
        editor.best
    }

    /// The fewest walks between each two rooms, whatever bars them.
    fn distances(&self) -> Vec<Vec<i32>> {
        let walks = &self.ways.routes.walks;
        let from = |start: usize| {
            let (mut distances, mut open) = (vec![LONGEST_TIDIED as i32; walks.len()], VecDeque::from([(start, 0)]));
            while let Some((room, distance)) = open.pop_front() {
                if distance < distances[room] {
                    distances[room] = distance;
                    open.extend(walks[room].iter().map(|walk| (walk.to as usize, distance + 1)));
                }
            }
            distances
        };
        (0..walks.len()).map(from).collect()
    }
}

/// Where time has to pass, waiting says so better than any other move.
fn cost(trail: &[usize]) -> (usize, usize) {
    (trail.len(), trail.iter().filter(|&&made| made != IDLE).count())
}

impl Editor<'_, '_> {
    fn edit(&mut self) -> Search<()> {
        let distances = (self.planner.machine.places.rooms <= MOST_ROOMS).then(|| self.planner.distances());
        loop {
            let before = cost(&self.best);
            for at in (0..self.stops.len()).rev() {
                // Leaving one stop out can take later ones with it.
                if at < self.stops.len() && !self.try_instead(at, &[], at + 1)? {
                    _ = self.try_instead(at, &[], at)? || self.fetch_later(at)?;
                }
            }
            if let Some(distances) = &distances {
                (0..self.stops.len()).try_for_each(|first| self.reorder(first, distances))?;
            }
            if cost(&self.best) == before {
                return Ok(());
            }
        }
    }

    /// Tries some stops from `first` on at each other point from which they would be less out of the way.
    fn reorder(&mut self, first: usize, distances: &[Vec<i32>]) -> Search<()> {
        for end in (first + 1..self.stops.len()).take(LONGEST_ERRAND) {
            let (stops, states) = (&self.stops, &self.states);
            let walks = |after: usize, to: usize| distances[states[after][ROOM] as usize][stops[to].1.room as usize];
            let leg = |to: usize| (stops[to].0 - to.checked_sub(1).map_or(0, |it| stops[it].0 + 1)) as i32;
            let saved = leg(first) + leg(end) - walks(first, end);
            self.meter.spend(stops.len())?;
            let places = (0..stops.len()).filter(|place| !(first..=end).contains(place));
            let mut places: Vec<_> = places.map(|it| (walks(it, first) + walks(end, it) - leg(it), it)).collect();
            places.retain(|place| place.0 < saved);
            places.order_by_key(|&(cost, place)| (cost, place.abs_diff(first)));
            for (_, place) in places {
                let part = |range: std::ops::Range<usize>| self.stops[range].iter().map(|stop| stop.1);
                let (from, order): (_, Vec<_>) = match place < first {
                    true => (place, part(first..end).chain(part(place..first)).collect()),
                    false => (first, part(end..place).chain(part(first..end)).collect()),
                };
                if self.try_instead(from, &order, from + order.len())? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// If the stop `at` picks up what was only carried there and put down, tries fetching that from where it lay before.
    fn fetch_later(&mut self, at: usize) -> Search<bool> {
        let moved = |stop: usize, slot: Slot| self.states[stop][slot] != self.states[stop + 1][slot];
        let [Step::Do(Write::Set(slot, HELD))] = self.planner.machine.moves[self.stops[at].1.made].body[..] else {
            return Ok(false);
        };
        let mut earlier = (0..at).rev().filter(|&stop| moved(stop, slot));
        let (Some(left), Some(taken)) = (earlier.next(), earlier.next()) else { return Ok(false) };
        let kept = (taken + 1..at).filter(|&stop| stop != left).map(|stop| self.stops[stop].1);
        let detour = Vec::from_iter(kept.chain([self.stops[taken].1]));
        self.try_instead(taken, &detour, at + 1)
    }

    /// Keeps the stops before `from`, makes those of `detour`, and then goes on with the best moves from the stop
    /// `resume`.
    fn try_instead(&mut self, from: usize, detour: &[Stop], resume: usize) -> Search<bool> {
        let kept = from.checked_sub(1).map_or(0, |it| self.stops[it].0 + 1);
        let rest = self.stops.get(resume).copied();
        let mut walker = self.planner.walker(&self.states[from], Aim::Nothing, self.meter);
        let ending = rest.map_or(&[][..], |(at, _)| &self.best[at..]);
        for (index, stop) in detour.iter().enumerate().filter(|(_, stop)| stop.made != IDLE) {
            let later = detour[index..].iter().map(|stop| stop.made).chain(ending.iter().copied());
            if !(walker.go_to(stop.room)? && Self::resume(&mut walker, stop.made, later)?) {
                return Ok(false);
            }
        }
        if let Some((at, stop)) = rest {
            if !walker.go_to(stop.room)? || kept + walker.trail.len() >= at {
                return Ok(false);
            }
            for (index, &made) in ending.iter().enumerate() {
                if !Self::resume(&mut walker, made, ending[index..].iter().copied())? {
                    return Ok(false);
                }
            }
        }
        let (trail, state) = ([&self.best[..kept], &walker.trail].concat(), walker.state);
        let is_better = cost(&trail) < cost(&self.best) && (self.accept)(self.planner, &trail, &state)?;
        if is_better {
            self.meter.spend(2 * trail.len() * (self.planner.machine.move_cost() + state.len() / 8)).ok();
            self.adopt(trail);
        }
        Ok(is_better)
    }

    /// Makes a move of the best game in one that differs from it, and says whether that can go on. The move may have to
    /// wait for a timer, or for room to be made by dropping what none of the `later` moves asks for, or be needless now.
    fn resume(walker: &mut Walker<'_>, made: usize, later: impl Iterator<Item = usize> + Clone) -> Search<bool> {
        let machine = walker.machine;
        if machine.allows(made, &walker.state) {
            // The last move may be one that loses.
            machine.make(made, &mut walker.state);
            walker.trail.push(made);
            return walker.meter.spend(machine.move_cost()).map(|()| true);
        }
        let state = &walker.state;
        let is_needless = |write| match write {
            Write::Leave(slot) => state[slot] != HELD,
            Write::Set(ROOM, _) | Write::Add(..) | Write::End(_) => false,
            Write::Set(slot, value) => {
                state[slot] == value || (machine.slots[slot].roams && machine.places.is_room(value))
            }
        };
        if state[STATUS] != PLAYING || Step::all_writes(&machine.moves[made].body).all(is_needless) {
            return Ok(true);
        }
        let is_early = machine.is_timed && holds(machine, machine.moves[made].guard, state, Daring::Hopeful);
        let uses = |item: Slot| {
            let asks = |made: &usize| {
                let made = &machine.moves[*made];
                !matches!(made.body[..], [Step::Do(Write::Leave(_))])
                    && machine.logic.literals(made.guard).iter().any(|(test, _)| test.slot() == item)
            };
            later.clone().filter(asks).count()
        };
        Ok(is_early && walker.mend(&uses, &mut |it| it.make(made))?)
    }

    fn adopt(&mut self, trail: Trail) {
        let machine = &self.planner.machine;
        self.stops = self.planner.stops(self.start, &trail);
        let (mut state, mut next) = (self.start.to_vec(), 0);
        self.states = vec![state.clone()];
        for (at, &made) in trail.iter().enumerate() {
            if at + 1 == trail.len() && next == self.stops.len() {
                self.stops.push((at, Stop { made, room: state[ROOM] }));
            }
            machine.make(made, &mut state);
            if self.stops.get(next).is_some_and(|stop| stop.0 == at) {
                self.states.push(state.clone());
                next += 1;
            }
        }
        self.best = trail;
    }
}
