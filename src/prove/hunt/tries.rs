//! The bad ideas that a hunt tries from points of a winning game, the likeliest first.

use std::collections::VecDeque;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::catch::Catch;
use super::suspects::{Suspicion, likely_rooms, suspects};
use crate::model::Var;
use crate::prove::budget::{Meter, Search, attempt};
use crate::prove::machine::{HELD, IDLE, ROOM, STATUS, Slot, Source, Stages, Step, Trail, Value, Write, set_of};
use crate::prove::plan::{Aim, Daring, Planner};
use crate::prove::task::{FAILED, PLAYING, Play};

/// The most points of the win that are kept, and how many of those with a suspect open are tried.
const MOST_POINTS: usize = 200;
const PASSES: usize = 5;
const LONGEST_WAIT: usize = 2000;
const STROLLS: usize = 200;
const LONGEST_STROLL: usize = 40;
/// How many states a search for a suspect looks at.
const FEW_STATES: u64 = 40;

#[derive(Clone, Copy)]
enum Try {
    /// Walk to a suspect gate from one of the points at which it is open. Pass 0 takes the first, and pass 1 the last.
    Suspect {
        gate: usize,
        pass: usize,
    },
    /// Get to it from the start, with no more than it takes.
    Rush(usize),
    /// Get to it from the last point at which the game could not do with what it writes.
    Hasten(usize),
    /// Run a counter to its end.
    Drain(Slot),
    /// Put things down, or let time run out, at a point.
    Linger(usize),
    Stroll(u64),
}

pub struct Hunt {
    win: Trail,
    /// States of the win, each with the number of moves before it.
    points: Vec<(usize, Vec<Value>)>,
    stages: Stages,
    /// The moves that only drop, close, lock or switch off something, with the drops last.
    spoilers: Vec<usize>,
    tries: VecDeque<Try>,
    /// The triggers, or with `None` the moves, by which waiting has been seen to lose the game, each with the room.
    deaths: FxHashSet<(Option<usize>, Value)>,
}

/// A point, and the moves made from it.
struct Game {
    point: usize,
    trail: Trail,
    state: Vec<Value>,
}

impl Hunt {
    /// `win` began at `start`, and may be empty.
    pub fn new(planner: &Planner, start: &[Value], win: Trail, meter: &Meter<'_>) -> Search<Self> {
        let (machine, stages) = (&*planner.machine, Stages::new(&planner.machine, Play::Any));
        meter.spend(win.len() * (2 * machine.move_cost() + start.len() / 4) + 30 * machine.moves.len())?;
        let stops = planner.stops(start, &win);
        let (mut points, mut state) = (vec![(0, start.to_vec())], start.to_vec());
        let mut kept = stops.iter().step_by(stops.len() / MOST_POINTS + 1).map(|stop| stop.0).peekable();
        for (at, &made) in win.iter().enumerate() {
            let from = state[ROOM];
            let before = planner.ways.routes.is_walk[made].then(|| state.clone());
            machine.make(made, &mut state);
            points.extend(
                before.filter(|_| planner.ways.routes.is_one_way(from, state[ROOM]) && at > 0).map(|it| (at, it)),
            );
            if kept.next_if_eq(&at).is_some() && state[STATUS] == PLAYING {
                points.push((at + 1, state.clone()));
            }
        }
        let rank = |body: &[Step]| match *body {
            [Step::Do(Write::Set(slot, value))] => match (machine.slots[slot].var, value) {
                (Var::Switch(_) | Var::Open(_), 0) => Some(0),
                (Var::Locked(_), 1) => Some(1),
                (Var::Place(_), _) if machine.slots[slot].roams && machine.places.is_room(value) => Some(2),
                _ => None,
            },
            [Step::Do(Write::Leave(_))] => Some(3),
            _ => None,
        };
        let mut spoilers: Vec<_> =
            machine.moves.iter().enumerate().filter_map(|(it, made)| Some((rank(&made.body)?, it))).collect();
        spoilers.sort_unstable();

        let suspects = suspects(planner, &stages, start, &win);
        let gates =
            |wanted: &[Suspicion]| Vec::from_iter(suspects.iter().filter(|it| wanted.contains(&it.0)).map(|it| it.1));
        let (likely, early) = (gates(&[Suspicion::Needless, Suspicion::OneWay]), gates(&[Suspicion::Early]));
        let pass = |gates: &[usize], pass| Vec::from_iter(gates.iter().map(|&gate| Try::Suspect { gate, pass }));
        let runs_out = |&slot: &Slot| {
            machine.slots[slot].is_counter() && stages.of(machine, slot, 0) != stages.of(machine, slot, 1)
        };
        // Other tries also wait for a timer, but in places that make a worse example of it.
        let (timers, others): (Vec<_>, Vec<_>) =
            (0..start.len()).filter(runs_out).partition(|&slot| machine.slots[slot].is_ticking);
        let mut tries = VecDeque::from_iter(timers.into_iter().chain(others).map(Try::Drain));
        tries.extend(early.iter().copied().map(Try::Hasten));
        tries.extend(pass(&likely, 0));
        tries.extend(gates(&[Suspicion::OneWay]).into_iter().take(12).map(Try::Rush));
        tries.extend([pass(&likely, 1), pass(&early, 0)].concat());
        tries.extend((0..points.len()).map(Try::Linger));
        tries.extend((2..PASSES).flat_map(|number| pass(&likely, number)));
        tries.extend([likely, early].concat().into_iter().map(Try::Rush));
        tries.extend((0..STROLLS.min(4 * start.len()) as u64).map(Try::Stroll));
        Ok(Self {
            win,
            points,
            stages,
            spoilers: spoilers.into_iter().map(|it| it.1).collect(),
            tries,
            deaths: FxHashSet::default(),
        })
    }

    /// Makes one more try. Returns false if there is none left.
    pub fn step(&mut self, planner: &mut Planner, catch: &mut Catch<'_>, meter: &Meter<'_>) -> Search<bool> {
        let Some(next) = self.tries.pop_front().filter(|_| !catch.is_full()) else { return Ok(false) };
        let mut outing = Outing { hunt: self, planner, catch, meter };
        match next {
            Try::Suspect { gate, pass } => outing.suspect(gate, pass)?,
            Try::Rush(gate) => outing.rush(gate, 0)?,
            Try::Hasten(gate) => outing.hasten(gate)?,
            Try::Drain(slot) => outing.drain(slot)?,
            Try::Linger(point) => outing.linger(&outing.game_at(point))?,
            Try::Stroll(seed) => outing.stroll(seed)?,
        }
        Ok(true)
    }
}

struct Outing<'a, 'c> {
    hunt: &'a mut Hunt,
    planner: &'a mut Planner,
    catch: &'a mut Catch<'c>,
    meter: &'a Meter<'a>,
}

impl Outing<'_, '_> {
    fn suspect(&mut self, number: usize, pass: usize) -> Search<()> {
        let (machine, routes, gate) =
            (&*self.planner.machine, &self.planner.ways.routes, &self.planner.relaxed.gates[number]);
        let tests: Vec<_> = gate.conditions.iter().flat_map(|&when| machine.logic.literals(when)).collect();
        let mut open = Vec::new();
        self.meter.spend(self.hunt.points.len() * (10 + tests.len()))?;
        for (point, (_, state)) in self.hunt.points.iter_mut().enumerate() {
            let here = state[ROOM];
            let room = likely_rooms(machine, gate, &tests, state).into_iter().find(|&room| {
                state[ROOM] = room;
                routes.is_open(machine, number, state, Daring::Far)
            });
            state[ROOM] = here;
            open.extend(room.map(|room| (point, room)));
        }
        match pass {
            0 => {}
            1 => open.reverse(),
            _ => _ = open.drain(..open.len() * (pass - 1) / (PASSES - 1)),
        }
        let made = if let Source::Move(made) = gate.source { made } else { IDLE };
        // The first points at which it is open may be far from it, and there may be many of them.
        let reaches = |&(point, room): &(usize, Value)| {
            let mut walker = self.planner.walker(&self.hunt.points[point].1, Aim::Nothing, self.meter);
            Ok(walker.go_to(room)?.then_some(Game { point, trail: walker.trail, state: walker.state }))
        };
        let stride = open.len() / 24 + 1;
        match open.iter().step_by(stride).chain(open.last()).find_map(|it| reaches(it).transpose()).transpose()? {
            Some(game) => self.make_badly(game, made),
            None if pass == 0 => self.rush(number, self.hunt.points.len() / 2),
            None => Ok(()),
        }
    }

    fn rush(&mut self, gate: usize, point: usize) -> Search<()> {
        let Source::Move(made) = self.planner.relaxed.gates[gate].source else { return Ok(()) };
        let mut game = self.game_at(point);
        let Some(mut trail) = self.plan(&game, Aim::Made(made))? else { return Ok(()) };
        trail.pop();
        self.extend(&mut game, &trail);
        self.make_badly(game, made)
    }

    fn hasten(&mut self, gate: usize) -> Search<()> {
        let (writes, points) = (self.planner.relaxed.gates[gate].writes.clone(), &self.hunt.points);
        let mut is_too_soon = |(_, state): &(usize, Vec<Value>)| {
            let mut state = state.clone();
            for &write in &writes {
                if let Write::Set(slot, value) = write {
                    state[slot] = value;
                }
            }
            self.planner.is_hopeless(&state, self.meter) == Ok(true)
        };
        let count = if is_too_soon(&points[0]) { points.partition_point(is_too_soon) } else { 0 };
        count.checked_sub(1).map_or(self.meter.spend(0), |point| self.rush(gate, point))
    }

    fn drain(&mut self, slot: Slot) -> Search<()> {
        let (machine, stages) = (self.planner.machine.clone(), &self.hunt.stages);
        let rises = stages.of(&machine, slot, 1) < stages.of(&machine, slot, 0);
        let size = machine.slots[slot].size;
        let cube = vec![(slot, set_of(size, |value| value == if rises { size as Value - 1 } else { 0 }))];
        // Where the win first moves the counter, all that it takes is at hand.
        let points = &self.hunt.points;
        let first = points.iter().position(|point| point.1[slot] != points[0].1[slot]).unwrap_or(points.len() / 2);
        for point in [first.saturating_sub(1), first / 2, first] {
            let mut game = self.game_at(point);
            if let Some(trail) = self.plan(&game, Aim::Inside(&cube))? {
                self.extend(&mut game, &trail);
                if self.judge(&game, false)? || self.aftermath(&game)? || self.judge(&game, true)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Makes a move as things stand, and then again having let go of all that it can do without.
    fn make_badly(&mut self, before: Game, made: usize) -> Search<()> {
        let Some(after) = self.after(&before, made)? else { return Ok(()) };
        if self.judge(&after, false)? || self.aftermath(&after)? || after.state[ROOM] == before.state[ROOM] {
            return Ok(());
        }
        for only_careful in [true, false] {
            let keeps_way = |it: &mut Self, game: &Game| {
                Ok(it.after(game, made)?.is_some_and(|it| it.state[ROOM] == after.state[ROOM]))
            };
            let spoiled = self.spoil(&before, only_careful, keeps_way)?;
            if let Some(after) = self.after(&spoiled, made)?.filter(|_| spoiled.trail.len() > before.trail.len())
                && self.judge(&after, false)?
            {
                break;
            }
        }
        Ok(())
    }

    /// Tries what may turn an irreversible move into a loss. Says whether something did.
    fn aftermath(&mut self, game: &Game) -> Search<bool> {
        let (machine, routes) = (self.planner.machine.clone(), &self.planner.ways.routes);
        let ways_out = routes.walks[game.state[ROOM] as usize].iter().filter(|it| machine.allows(it.made, &game.state));
        let way_out = ways_out.min_by_key(|walk| routes.is_one_way(game.state[ROOM], walk.to)).map(|walk| walk.made);
        let spoiled =
            self.spoil(game, true, |it, game| Ok(game.trail.last().is_some_and(|&last| !it.is_drop(last))))?;
        if spoiled.trail.len() > game.trail.len() && self.judge(&spoiled, false)? {
            return Ok(true);
        }
        let outside = way_out.map(|made| self.after(game, made)).transpose()?.flatten();
        for game in outside.iter().chain([game]) {
            if (game.trail.last() == way_out.as_ref() && self.judge(game, false)?) || self.wait_out(game)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn linger(&mut self, game: &Game) -> Search<()> {
        let spoiled = self.spoil(game, false, |_, _| Ok(true))?;
        if !self.judge(&spoiled, false)? {
            self.wait_out(game)?;
        }
        Ok(())
    }

    /// Lets turns pass until they change nothing new. Says whether that found a dead end.
    fn wait_out(&mut self, game: &Game) -> Search<bool> {
        let machine = self.planner.machine.clone();
        let (mut state, mut next, mut mark, mut waits) =
            (game.state.clone(), game.state.clone(), game.state.clone(), 0_usize);
        while machine.is_timed && waits < LONGEST_WAIT {
            self.meter.spend(machine.move_cost() + state.len() / 8)?;
            machine.make(IDLE, &mut next);
            if next[STATUS] != PLAYING || next == state || next == mark {
                break;
            }
            state.copy_from_slice(&next);
            waits += 1;
            // A cycle of any length comes back to one of these.
            if waits.is_power_of_two() {
                mark.copy_from_slice(&state);
            }
        }
        let killer = machine
            .triggers
            .iter()
            .position(|it| it.step.writes().contains(&Write::End(FAILED)) && machine.holds(it.when, &next));
        let is_new_death =
            next[STATUS] == FAILED && self.hunt.deaths.insert((killer, if killer.is_some() { 0 } else { state[ROOM] }));
        let waited = Game { point: game.point, trail: [&game.trail[..], &vec![IDLE; waits]].concat(), state };
        Ok((waits > 0 || is_new_death) && self.judge(&waited, is_new_death)?)
    }

    fn stroll(&mut self, seed: u64) -> Search<()> {
        let (machine, mut dice) = (self.planner.machine.clone(), Rng::with_seed(seed));
        let mut game = self.game_at(dice.usize(..self.hunt.points.len()));
        for _ in 0..=dice.usize(..LONGEST_STROLL) {
            self.meter.spend(3 * machine.moves.len())?;
            let (walks, is_walk) = (dice.bool(), &self.planner.ways.routes.is_walk);
            let allowed = Vec::from_iter(
                (0..machine.moves.len()).filter(|&it| is_walk[it] == walks && machine.allows(it, &game.state)),
            );
            game = dice.choice(allowed).map(|made| self.after(&game, made)).transpose()?.flatten().unwrap_or(game);
        }
        self.judge(&game, false).map(drop)
    }

    /// Switches off, shuts, locks and drops all that leaves a game which is `fit`.
    fn spoil(
        &mut self,
        game: &Game,
        only_careful: bool,
        fit: impl Fn(&mut Self, &Game) -> Search<bool>,
    ) -> Search<Game> {
        let (machine, mut spoiled) =
            (self.planner.machine.clone(), Game { trail: game.trail.clone(), state: game.state.clone(), ..*game });
        self.meter.spend(3 * self.hunt.spoilers.len())?;
        for index in 0..self.hunt.spoilers.len() {
            let made = self.hunt.spoilers[index];
            if !(only_careful && machine.moves[made].is_careless)
                && let Some(next) = self.after(&spoiled, made)?
                && next.state != spoiled.state
                && fit(self, &next)?
            {
                spoiled = next;
            }
        }
        Ok(spoiled)
    }

    fn is_drop(&self, made: usize) -> bool {
        let machine = &self.planner.machine;
        Step::all_writes(&machine.moves[made].body)
            .any(|it| machine.slots[it.slot()].named.contains(&HELD) && machine.slots[it.slot()].roams)
    }

    /// The game after `made`, if that is allowed and does not end it.
    fn after(&self, game: &Game, made: usize) -> Search<Option<Game>> {
        let machine = &self.planner.machine;
        if !machine.allows(made, &game.state) {
            return Ok(None);
        }
        self.meter.spend(machine.move_cost() + game.state.len() / 8)?;
        let mut next =
            Game { point: game.point, trail: [&game.trail[..], &[made]].concat(), state: game.state.clone() };
        machine.make(made, &mut next.state);
        Ok((next.state[STATUS] == PLAYING).then_some(next))
    }

    fn plan(&mut self, game: &Game, aim: Aim<'_>) -> Search<Option<Trail>> {
        let effort = FEW_STATES * self.planner.state_cost();
        Ok(attempt(self.meter.share(effort, || self.planner.plan(&game.state, aim, self.meter)))?.flatten())
    }

    fn extend(&self, game: &mut Game, trail: &[usize]) {
        self.planner.machine.follow(trail, &mut game.state);
        game.trail.extend(trail);
    }

    fn game_at(&self, point: usize) -> Game {
        Game { point, trail: Vec::new(), state: self.hunt.points[point].1.clone() }
    }

    fn judge(&mut self, game: &Game, looks_hard: bool) -> Search<bool> {
        let before = &self.hunt.win[..self.hunt.points[game.point].0];
        self.catch.judge(self.planner, (before, &game.trail), &game.state, looks_hard, self.meter)
    }
}
