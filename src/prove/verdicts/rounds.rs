//! What is known, and the rounds in which the rest is asked.

use std::rc::Rc;

use super::reached::Reached;
use super::safety::{SafetySearch, failed_try};
use super::survey::Survey;
use crate::model::Var;
use crate::prove::budget::{FIRST_EFFORT, Halt, Meter, Search, attempt, rounds};
use crate::prove::commuting::Obstacle;
use crate::prove::exhaustive::StateGraph;
use crate::prove::game::{Game, Run};
use crate::prove::pursuit::Pursuit;
use crate::prove::task::{Goal, Play};

/// The effort that goes into shortening a walkthrough.
const TIDYING: u64 = 12 * FIRST_EFFORT;

/// What is known, with the games that show it. `None` is unknown.
#[derive(Default)]
pub struct Verdicts<'a> {
    /// A win, if there is one.
    pub win: Option<Option<Run>>,
    /// Games that end in dead ends, if there are any.
    pub careful: Option<Vec<Run>>,
    pub any: Option<Vec<Run>>,
    /// For each of `proof.needs`, a win without it, if there is one.
    pub bypasses: Vec<Option<Option<Run>>>,
    pub reached: Reached,
    /// For a game that cannot be won, a try at it that ends with the move that gives it up.
    pub failed_try: Option<Run>,
    /// The variables that are likeliest to be why safety is unknown.
    pub obstacles: Vec<Var>,
    /// Why any play is not safe by retracing.
    pub retracing: Option<Obstacle>,
    /// The game that the dead ends are of, if it has budgets that are held.
    pub assumed: Option<Game<'a>>,
    /// For explanations, in the real game and in that one. `None` if the pack cannot be compiled.
    pub pursuit: Option<Rc<Pursuit<'a>>>,
    pub safety_pursuit: Option<Rc<Pursuit<'a>>>,
}

impl Verdicts<'_> {
    /// Notes all that a game from the start shows.
    pub(super) fn take_in(&mut self, game: &Game<'_>, run: &Run) {
        self.reached.take_in(game, &game.start, run);
        let keep_shorter = |known: &mut Option<Option<Run>>| {
            if known.iter().flatten().all(|known| run.moves.len() < known.moves.len()) {
                *known = Some(Some(run.clone()));
            }
        };
        if game.is_won(&run.state) {
            keep_shorter(&mut self.win);
            self.bypasses
                .iter_mut()
                .zip(&run.needs_met)
                .filter(|(_, is_met)| !**is_met)
                .for_each(|it| keep_shorter(it.0));
        }
    }

    pub(super) fn reduce(
        &mut self,
        real: &Pursuit<'_>,
        assumed: &Pursuit<'_>,
        seeds: &[Run],
        meter: &Meter<'_>,
    ) -> Search<()> {
        let (game, methods) = (&real.game, real.methods);
        let (mut win, mut safety) = (Open::new("a win"), Open::new("dead ends"));
        let mut needs: Vec<_> = self.bypasses.iter().map(|_| Open::new("`proof.needs`")).collect();
        let (mut places, mut survey, mut search) =
            (Open::new("rooms, items and endings"), Survey::default(), SafetySearch::new(assumed));
        for effort in rounds() {
            win.ask(meter, || self.find_win(real, effort, meter))?;
            let walkthrough = self.win.clone().flatten();
            if !matches!(self.win, Some(None)) {
                let origin = walkthrough.as_ref().map(|run| assumed.game.replay(run.moves.iter().map(|it| &it.1)));
                // With no win to set out from, the effort is better spent on finding one.
                let effort = if win.is_open { effort / 8 } else { effort };
                let result = safety.ask(meter, || search.run(origin.as_ref(), effort.max(FIRST_EFFORT), meter));
                self.record_safety(&search);
                result?;
            }
            for (index, need) in needs.iter_mut().enumerate() {
                let known = self.bypasses[index].clone();
                let find = || {
                    let pursuit = Pursuit::new(game, Goal::Bypass(index), &[], methods, meter)?;
                    let found = known.map_or_else(|| pursuit.find(&game.start, effort, meter), Ok)?;
                    Ok(found.map(|run| pursuit.shorten(&game.start, run, TIDYING, meter)))
                };
                need.is_open &= !matches!(self.win, Some(None));
                if let Some(run) = need.ask(meter, find)? {
                    self.bypasses[index] = Some(run);
                }
            }
            let games = Vec::from_iter(walkthrough.iter().chain(seeds));
            let effort = if win.is_open { (effort / 8).max(FIRST_EFFORT) } else { effort };
            places.ask(meter, || survey.run(game, methods, &games, &mut self.reached, effort, meter))?;
            safety.is_open &= !matches!(self.win, Some(None));
            if ![&win, &safety, &places].into_iter().chain(&needs).any(|question| question.is_open) {
                break;
            }
            // A reduction can labour for ever at a game whose states are few enough to try them all.
            let try_all = |game: &Game<'_>| StateGraph::explore(game, Play::Any, &game.start, |_| false, meter).halt;
            let try_both = || Ok(try_all(game).or_else(|| self.assumed.as_ref().and_then(try_all)));
            if methods.falls_back && effort > FIRST_EFFORT && meter.share(effort / 16, try_both)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// A win that a transcript gave stands, unless the planner finds a shorter one at once.
    fn find_win(&mut self, pursuit: &Pursuit<'_>, effort: u64, meter: &Meter<'_>) -> Search<()> {
        let (game, known) = (&pursuit.game, self.win.clone().flatten());
        let shorten = |run| pursuit.shorten(&game.start, run, TIDYING, meter);
        known.iter().for_each(|run| self.take_in(game, &shorten(run.clone())));
        let found = match known {
            Some(_) => attempt(pursuit.plan(game.run_from(&game.start), effort / 4, meter))?.flatten(),
            None => pursuit.find(&game.start, effort, meter)?,
        };
        if let Some(run) = found {
            self.take_in(game, &run);
            self.take_in(game, &shorten(run));
        } else if self.win.is_none() {
            self.record_defeat(game);
            self.failed_try = failed_try(pursuit, meter)?;
        }
        Ok(())
    }

    pub(super) fn record_defeat(&mut self, game: &Game<'_>) {
        let start = game.run_from(&game.start);
        self.careful = Some(Vec::from_iter((!start.is_excused).then_some(start)));
        (self.win, self.any) = (Some(None), self.careful.clone());
        self.bypasses.fill(Some(None));
    }

    fn record_safety(&mut self, search: &SafetySearch<'_>) {
        let careful = search.dead_ends.iter().filter(|run| run.is_careful).cloned();
        debug_assert!(
            search.safe.is_none_or(|play| search.dead_ends.iter().all(|run| play == Play::Careful && !run.is_careful))
        );
        // The verdicts of a game that cannot be won come from its start, whatever its grace and its budgets.
        let is_told =
            |play| search.is_settled(play) && (self.win.is_some() || (search.safe.is_none() && self.assumed.is_none()));
        self.careful = is_told(Play::Careful).then(|| careful.collect());
        self.any = is_told(Play::Any).then(|| search.dead_ends.clone());
        (self.obstacles, self.retracing) = (search.obstacles(), search.retracing.clone());
    }
}

/// A question that is asked again, with more effort, until it is answered or nothing can answer it.
struct Open {
    name: &'static str,
    is_open: bool,
}

impl Open {
    fn new(name: &'static str) -> Self {
        Self { name, is_open: true }
    }

    fn ask<T>(&mut self, meter: &Meter<'_>, search: impl FnOnce() -> Search<T>) -> Search<Option<T>> {
        if !self.is_open {
            return Ok(None);
        }
        meter.work_on(self.name);
        let result = search();
        self.is_open = matches!(result, Err(Halt::Effort));
        attempt(result)
    }
}
