//! Winning from any state, for hints.

use std::cell::OnceCell;

use super::budget::{Budget, Halt, Meter, Search, attempt};
use super::game::{Game, Run};
use super::lower::Play;
use super::pursuit::{Methods, Pursuit, rounds};
use super::search::exhaustive::StateGraph;
use super::task::Goal;
use super::tidy::shorten;
use crate::engine::State;
use crate::model::World;
use crate::play::{Lexicon, Seed};

/// Finds wins from any state of one world. Keep it between questions, since the first does most of the work.
pub struct Solver<'a> {
    game: Game<'a>,
    pursuit: OnceCell<Option<Pursuit<'a>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Commands to type, replayed on the engine. Empty if the game has been won.
    Win(Vec<String>),
    Unwinnable,
    Unknown,
}

impl<'a> Solver<'a> {
    pub fn new(world: &'a World, lexicon: &'a Lexicon, _seeds: &'a [Seed]) -> Self {
        Self { game: Game::new(world, lexicon), pursuit: OnceCell::new() }
    }

    pub fn solve(&self, state: &State, budget: Budget<'_>) -> Solution {
        let (game, meter) = (&self.game, Meter::new(budget));
        match self.find(state, &meter) {
            Ok(Some(run)) => {
                let run = shorten(game, state, run, &meter, |run| Ok(game.is_won(&run.state)));
                game.spell(state, &run).map_or(Solution::Unknown, Solution::Win)
            }
            Ok(None) => Solution::Unwinnable,
            Err(_) => Solution::Unknown,
        }
    }

    /// As [`solve`](Self::solve), without the cost of a tidy list of moves. `None` is unknown.
    pub fn can_win(&self, state: &State, budget: Budget<'_>) -> Option<bool> {
        self.find(state, &Meter::new(budget)).ok().map(|run| run.is_some())
    }

    fn find(&self, state: &State, meter: &Meter<'_>) -> Search<Option<Run>> {
        let game = &self.game;
        if self.pursuit.get().is_none() {
            let pursuit = attempt(Pursuit::new(game, Goal::Win, Methods::ALL, meter))?;
            self.pursuit.get_or_init(|| pursuit);
        }
        if let Some(Some(pursuit)) = self.pursuit.get()
            && (state.ending().is_some() || (game.is_settled(state) && pursuit.task.is_quiet(state)))
        {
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
