//! Asking the prover about the game in progress.

use std::cell::Cell;
use std::time::Duration;

use super::{Console, Reply, Style};
use crate::engine::{self, State};
use crate::lang::say;
use crate::model::Outcome;
use crate::play::{Grounding, Seed};
use crate::prove::{Budget, Solution, Solver};
use crate::rules::Happening;
use crate::words::count;

const SLOW: Duration = Duration::from_secs(1);

/// The effort for each earlier state of a lost game. The player has the answer that matters, and is waiting for it.
const LOOKING_BACK: u64 = 30_000_000;

enum Outlook {
    Win(Vec<String>),
    /// With what to do about it.
    Lost(String),
    Unknown,
    Interrupted,
}

impl Console {
    pub(super) fn hint(&mut self) -> Reply {
        let text = match self.outlook() {
            Outlook::Win(moves) => match moves.first() {
                Some(next) => say!(self, "hint-try", command = self.for_player(next)),
                None => say!(self, "hint-won"),
            },
            Outlook::Lost(advice) => advice,
            Outlook::Unknown => say!(self, "hint-timed-out"),
            Outlook::Interrupted => say!(self, "hint-stopped"),
        };
        Reply::of(Style::Notice, text)
    }

    /// The debug command, which shows the whole way.
    pub(super) fn winnable(&mut self) -> Reply {
        let text = match self.outlook() {
            Outlook::Win(moves) if moves.is_empty() => "The game has been won.".into(),
            Outlook::Win(moves) => {
                let way = moves.join(", ").replace('\n', ", ");
                format!("The game can be won from here, for example in {}: {way}.", count(moves.len(), "move"))
            }
            Outlook::Lost(advice) => advice,
            Outlook::Unknown => "Unknown: the prover ran out of time or memory.".into(),
            Outlook::Interrupted => "Unknown: the prover was stopped.".into(),
        };
        Reply::of(Style::Notice, text)
    }

    fn outlook(&mut self) -> Outlook {
        let (start, is_slow) = ((self.options.clock)(), Cell::new(false));
        let known = self.seeds.take();
        let should_stop = || {
            let elapsed = (self.options.clock)() - start;
            if elapsed > SLOW && !is_slow.replace(true) {
                (self.options.on_slow_hint)(&say!(self, "hint-slow"));
            }
            self.interrupt.is_raised() || elapsed > self.options.patience
        };
        // Vast transcripts must leave time for the search.
        let has_read_enough = || should_stop() || (self.options.clock)() - start > self.options.patience / 3;
        let mut are_whole = true;
        let seeds = known.unwrap_or_else(|| {
            let seeds = (self.options.seeds)(self.world(), &has_read_enough);
            are_whole = !self.interrupt.is_raised();
            seeds
        });
        // Taken even if it came too late to stop anything, since it was meant for this.
        let outlook = match (self.look_ahead(&seeds, &should_stop), self.interrupt.take()) {
            (Outlook::Unknown, true) => Outlook::Interrupted,
            (outlook, _) => outlook,
        };
        self.seeds = are_whole.then_some(seeds);
        if let Outlook::Win(moves) = &outlook
            && !self.plan.ends_with(moves)
        {
            self.plan.clone_from(moves);
        }
        outlook
    }

    /// Keeps to the last win found for as long as it works: that is quick, and a fresh one for each hint could lead
    /// round in circles.
    fn look_ahead(&self, seeds: &[Seed], should_stop: &dyn Fn() -> bool) -> Outlook {
        let grounding = Grounding::new(self.world(), self.session.lexicon());
        let mut tails = (0..self.plan.len()).rev().map(|start| &self.plan[start..]).take_while(|_| !should_stop());
        if let Some(moves) = tails.find(|moves| self.wins(&grounding, moves)) {
            return Outlook::Win(moves.to_vec());
        }
        let (solver, budget) = (Solver::new(self.world(), self.session.lexicon(), seeds), Budget::until(should_stop));
        match solver.solve(self.state(), budget) {
            Solution::Win(moves) => Outlook::Win(moves),
            Solution::Unknown => Outlook::Unknown,
            Solution::Unwinnable => {
                Outlook::Lost(self.way_back(|state| solver.can_win(state, Budget { effort: LOOKING_BACK, ..budget })))
            }
        }
    }

    /// Whether `lines` win from here, with none of them refused.
    fn wins(&self, grounding: &Grounding<'_>, lines: &[String]) -> bool {
        let (world, mut state) = (self.world(), self.state().clone());
        let is_refusal = |it: &Happening| matches!(it, Happening::Refused(..) | Happening::ActionRefused(_));
        let works = |line: &String| {
            let mut happenings = Vec::new();
            grounding
                .parse(&state, line)
                .is_some_and(|command| engine::step(world, &mut state, &command, &mut happenings))
                && !happenings.iter().any(is_refusal)
        };
        lines.iter().all(works) && state.ending().is_some_and(|ending| world.endings[ending].outcome == Outcome::Win)
    }

    /// Bisects the moves so far: once a game is lost, no move finds it again.
    fn way_back(&self, can_win: impl Fn(&State) -> Option<bool>) -> String {
        let history = self.session.history();
        let steps = history.steps();
        let (mut lost, mut winnable) = (0, steps.len() + 1);
        while winnable - lost > 1 {
            let undos = lost.midpoint(winnable);
            match can_win(&history.state_before(undos)) {
                Some(true) => winnable = undos,
                Some(false) => lost = undos,
                None => return say!(self, "hint-undo-at-least", moves = lost + 1),
            }
        }
        match steps.len().checked_sub(winnable).map(|at| &steps[at].typed.line) {
            Some(line) => say!(self, "hint-undo", moves = winnable, line),
            None if self.origin.is_some() => say!(self, "hint-lost-when-saved"),
            None => say!(self, "hint-never-winnable"),
        }
    }

    fn for_player(&self, line: &str) -> String {
        let grounding = Grounding::new(self.world(), self.session.lexicon());
        let friendly = grounding.parse(self.state(), line).map(|it| grounding.spell_for_player(self.state(), &it));
        let quoted = friendly.as_deref().unwrap_or(line).split('\n').map(|text| say!(self, "in-quotes", text));
        quoted.reduce(|command, answer| say!(self, "hint-answer", command, answer)).unwrap_or_default()
    }
}
