//! Asking the prover about a game in progress. The question and the answer are plain data, so another thread can ask.

use serde::{Deserialize, Serialize};

use crate::engine::{self, State};
use crate::model::{Outcome, World};
use crate::play::{Grounding, History, Lexicon, Seed};
use crate::prove::{Budget, Solution, Solver};
use crate::rules::Happening;

/// The effort for each earlier state of a lost game. The player has the answer that matters, and is waiting for it.
const LOOKING_BACK: u64 = 30_000_000;

#[derive(Serialize, Deserialize)]
pub struct Inquiry {
    pub(super) history: History,
    /// The commands of the last win that was found.
    pub(super) plan: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Outlook {
    Win(Vec<String>),
    /// It can be won after this many undos, which is one too many if it never could.
    Lost(usize),
    /// No fewer undos than these will do.
    LostAtLeast(usize),
    Unknown,
    Interrupted,
}

impl Inquiry {
    /// Keeps to the last win found for as long as it works: that is quick, and a fresh one for each hint could lead
    /// round in circles.
    pub fn outlook(&self, world: &World, lexicon: &Lexicon, seeds: &[Seed], should_stop: &dyn Fn() -> bool) -> Outlook {
        let grounding = Grounding::new(world, lexicon);
        let mut tails = (0..self.plan.len()).rev().map(|start| &self.plan[start..]).take_while(|_| !should_stop());
        if let Some(moves) = tails.find(|moves| self.wins(world, &grounding, moves)) {
            return Outlook::Win(moves.to_vec());
        }
        let (solver, budget) = (Solver::new(world, lexicon, seeds), Budget::until(should_stop));
        match solver.solve(&self.history.state_before(0), budget) {
            Solution::Win(moves) => Outlook::Win(moves),
            Solution::Unknown => Outlook::Unknown,
            Solution::Unwinnable => {
                self.way_back(|state| solver.can_win(state, Budget { effort: LOOKING_BACK, ..budget }))
            }
        }
    }

    /// Whether `lines` win from here, with none of them refused.
    fn wins(&self, world: &World, grounding: &Grounding<'_>, lines: &[String]) -> bool {
        let mut state = self.history.state_before(0);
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
    fn way_back(&self, can_win: impl Fn(&State) -> Option<bool>) -> Outlook {
        let (mut lost, mut winnable) = (0, self.history.steps().len() + 1);
        while winnable - lost > 1 {
            let undos = lost.midpoint(winnable);
            match can_win(&self.history.state_before(undos)) {
                Some(true) => winnable = undos,
                Some(false) => lost = undos,
                None => return Outlook::LostAtLeast(lost + 1),
            }
        }
        Outlook::Lost(winnable)
    }
}
