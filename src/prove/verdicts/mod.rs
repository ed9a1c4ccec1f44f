//! Putting the questions of a proof to the searches, in rounds, so that a hard one cannot starve the rest.

mod exhaustive;
mod safety;
mod survey;

pub use survey::Reached;

use super::budget::{Halt, Meter, Search, attempt};
use super::game::{Game, Run};
use super::lower::Play;
use super::pursuit::{FIRST_EFFORT, Methods, Pursuit, rounds};
use super::retrace::Obstacle;
use super::task::Goal;
use super::tidy::shorten;
use crate::rules::Site;
use safety::SafetySearch;
use survey::survey;

const LONG_WAIT: u64 = 256 * FIRST_EFFORT;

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
    /// The parts of the pack at which the search for dead ends most often had to branch.
    pub branchings: Vec<Site>,
    /// Why any play is not safe by lemma.
    pub obstacle: Option<Obstacle>,
    /// For explanations. `None` if the pack cannot be lowered.
    pub pursuit: Option<Pursuit<'a>>,
}

pub fn settle<'a>(game: &Game<'a>, methods: Methods, meter: &Meter<'_>) -> Verdicts<'a> {
    let bypasses = vec![None; game.world.needs.len()];
    let mut verdicts = Verdicts { bypasses, reached: Reached::at_start(game), ..Verdicts::default() };
    meter.work_on("reading the rules");
    let pursuit = Pursuit::new(game, Goal::Win, methods, meter).ok();
    match &pursuit {
        // When the budget runs out, what has been settled stands.
        Some(pursuit) if methods.lowering && game.start.ending().is_none() => _ = verdicts.reduce(pursuit, meter),
        _ => verdicts.exhaust(game, pursuit.as_ref(), meter),
    }
    Verdicts { pursuit, ..verdicts }
}

impl Verdicts<'_> {
    fn reduce(&mut self, pursuit: &Pursuit<'_>, meter: &Meter<'_>) -> Search<()> {
        let (game, methods) = (&pursuit.game, pursuit.methods);
        let mut win = Open::new("a win");
        let (mut careful, mut any) = (Open::new("careful play"), Open::new("any play"));
        let (mut careful_search, mut any_search) = (SafetySearch::new(Play::Careful), SafetySearch::new(Play::Any));
        let mut needs: Vec<_> = self.bypasses.iter().map(|_| Open::new("`proof.needs`")).collect();
        let (mut places, mut given_up) = (Open::new("rooms, items and endings"), Vec::new());
        let mut any_effort = FIRST_EFFORT;
        for effort in rounds() {
            if let Some(run) = win.ask(meter, || pursuit.find(&game.start, effort, meter))? {
                self.record_win(game, run.map(|run| shortened(game, run, Goal::Win, meter)));
                if matches!(self.win, Some(None)) {
                    self.failed_try = safety::failed_try(pursuit, meter)?;
                }
            }
            let walkthrough = self.win.clone().flatten();
            if self.careful.is_none() {
                let found = careful.ask(meter, || careful_search.run(pursuit, walkthrough.as_ref(), effort, meter));
                self.branchings = careful_search.branchings(pursuit);
                found?.into_iter().for_each(|runs| self.record_dead_ends(Play::Careful, runs));
            }
            if self.any.is_none() && careful_search.is_safe_past_wins && self.obstacle.is_none() && methods.retracing {
                meter.work_on("any play");
                match attempt(super::retrace::obstacle(pursuit, meter))? {
                    Some(None) => self.any = Some(Vec::new()),
                    obstacle => self.obstacle = obstacle.flatten(),
                }
            }
            for (index, need) in needs.iter_mut().enumerate() {
                need.is_open &= self.bypasses[index].is_none();
                let goal = Goal::Bypass(index);
                let find = || Pursuit::new(game, goal, methods, meter)?.find(&game.start, effort, meter);
                if let Some(run) = need.ask(meter, find)? {
                    self.bypasses[index] = Some(run.map(|run| shortened(game, run, goal, meter)));
                }
            }
            // Any play is the harder question, and is often answered by careful play's answer.
            if self.any.is_none() && (self.careful.is_some() || !careful.is_open || effort >= LONG_WAIT) {
                let found = any.ask(meter, || any_search.run(pursuit, walkthrough.as_ref(), any_effort, meter))?;
                any_effort = effort.min(any_effort.saturating_mul(16)).saturating_mul(4);
                found.into_iter().for_each(|runs| self.record_dead_ends(Play::Any, runs));
            }
            places.ask(meter, || survey(pursuit, &mut self.reached, &mut given_up, effort, meter))?;

            let is_safety_open = (careful.is_open && self.careful.is_none()) || (any.is_open && self.any.is_none());
            if !is_safety_open && ![&win, &places].into_iter().chain(&needs).any(|question| question.is_open) {
                break;
            }
        }
        Ok(())
    }

    fn record_win(&mut self, game: &Game<'_>, win: Option<Run>) {
        match &win {
            Some(run) => self.reached.take_in(game, run),
            None => {
                let start = game.run_from(&game.start);
                self.record_dead_ends(Play::Careful, Vec::from_iter((!start.is_excused).then_some(start)));
                self.any = self.careful.clone();
                self.bypasses.fill(Some(None));
            }
        }
        self.win = Some(win);
    }

    /// Careful play is a part of any play, so a verdict on one can settle the other.
    fn record_dead_ends(&mut self, play: Play, runs: Vec<Run>) {
        let careful: Vec<_> = runs.iter().filter(|run| run.is_careful).cloned().collect();
        if play == Play::Careful || runs.is_empty() || !careful.is_empty() {
            debug_assert!(careful.is_empty() || self.careful.as_ref().is_none_or(|known| !known.is_empty()));
            self.careful = Some(careful);
        }
        if play == Play::Any || !runs.is_empty() {
            self.any = Some(runs);
        }
    }
}

fn shortened(game: &Game<'_>, run: Run, goal: Goal, meter: &Meter<'_>) -> Run {
    shorten(game, &game.start, run, meter, |run| Ok(game.meets(run, goal)))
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
