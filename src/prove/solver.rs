//! Winning from any state, for hints.

use std::cell::RefCell;

use super::budget::{Budget, FIRST_EFFORT, Halt, Meter, Search, attempt, rounds};
use super::deadness::keys_of_defeat;
use super::exhaustive::StateGraph;
use super::game::{Game, Run};
use super::machine::Trail;
use super::pursuit::{Methods, Pursuit};
use super::task::{Goal, Play};
use crate::engine::State;
use crate::model::World;
use crate::play::{Lexicon, Seed};

/// For the moves of a hint, which a player is waiting for.
const TIDYING: u64 = 4 * FIRST_EFFORT;

/// Finds wins from any state of one world. Keep it between questions, since the first does most of the work.
pub struct Solver<'a> {
    game: Game<'a>,
    seeds: &'a [Seed],
    /// With the seeds that win, in its machine.
    pursuit: RefCell<Option<(Pursuit<'a>, Vec<Trail>)>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Commands to type, replayed on the engine. Empty if the game has been won.
    Win(Vec<String>),
    Unwinnable,
    Unknown,
}

impl<'a> Solver<'a> {
    pub fn new(world: &'a World, lexicon: &'a Lexicon, seeds: &'a [Seed]) -> Self {
        Self { game: Game::new(world, lexicon), seeds, pursuit: None.into() }
    }

    pub fn solve(&self, state: &State, budget: Budget<'_>) -> Solution {
        let meter = Meter::new(budget);
        match (self.find(state, &meter), &*self.pursuit.borrow()) {
            (Ok(Some(run)), pursuit) => {
                let run = match pursuit {
                    Some((pursuit, _)) => pursuit.shorten(state, run, TIDYING, &meter),
                    None => run,
                };
                self.game.spell(state, &run).map_or(Solution::Unknown, Solution::Win)
            }
            (Ok(None), _) => Solution::Unwinnable,
            (Err(_), _) => Solution::Unknown,
        }
    }

    /// As [`solve`](Self::solve), without the cost of a tidy list of moves. `None` is unknown.
    pub fn can_win(&self, state: &State, budget: Budget<'_>) -> Option<bool> {
        self.find(state, &Meter::new(budget)).ok().map(|run| run.is_some())
    }

    fn find(&self, state: &State, meter: &Meter<'_>) -> Search<Option<Run>> {
        let (game, mut kept) = (&self.game, self.pursuit.borrow_mut());
        if !kept.as_ref().is_some_and(|(pursuit, _)| pursuit.machine.covers(game.world, state)) {
            *kept = attempt(Pursuit::new(game, Goal::Win, &[state], Methods::ALL, meter))?.map(|pursuit| {
                let wins = self.seeds.iter().map(|seed| game.replay(seed)).filter(|run| game.is_won(&run.state));
                let trails = wins.map(|run| pursuit.trail_of(&game.start, &run)).collect();
                (pursuit, trails)
            });
        }
        if let Some((pursuit, wins)) = &*kept
            && (state.ending().is_some() || (game.is_settled(state) && pursuit.task.is_quiet(state)))
        {
            if let Some(run) = rejoin(pursuit, wins, state, FIRST_EFFORT, meter)? {
                return Ok(Some(run));
            }
            // A state that is far from a known win is often dead, and every search for a win would run to its limit.
            let from = pursuit.machine.read(game.world, state);
            let defeat = || keys_of_defeat(&pursuit.planner.borrow(), &from, meter);
            if !wins.is_empty()
                && state.ending().is_none()
                && attempt(meter.share(3 * FIRST_EFFORT, defeat))?.flatten().is_some()
            {
                return Ok(None);
            } else if let Some(run) = rejoin(pursuit, wins, state, 8 * FIRST_EFFORT, meter)? {
                return Ok(Some(run));
            }
            let mut results = rounds().map(|effort| pursuit.find(state, effort, meter));
            match results.find(|result| !matches!(result, Err(Halt::Effort))) {
                Some(Err(Halt::Unable)) | None => {}
                Some(result) => return result,
            }
        }
        let graph = StateGraph::explore(game, Play::Any, state, |state| game.is_won(state), meter);
        match graph.shortest(|state| game.is_won(state), |_| false) {
            None => graph.halt.map_or(Ok(None), Err),
            win => Ok(win),
        }
    }
}

/// A win from `state` that does what is left of one of `wins`.
fn rejoin(pursuit: &Pursuit<'_>, wins: &[Trail], state: &State, effort: u64, meter: &Meter<'_>) -> Search<Option<Run>> {
    let (planner, from) = (&mut *pursuit.planner.borrow_mut(), pursuit.machine.read(pursuit.game.world, state));
    if wins.is_empty() || state.ending().is_some() || planner.is_hopeless(&from, meter)? {
        return Ok(None);
    }
    for win in wins {
        let trail = attempt(meter.share(effort, || planner.rejoin(&pursuit.start, win, &from, meter)))?.flatten();
        let run = trail.map(|trail| pursuit.replay(pursuit.game.run_from(state), &trail));
        if let Some(run) = run.filter(|run| pursuit.game.is_won(&run.state)) {
            return Ok(Some(run));
        }
    }
    Ok(None)
}
