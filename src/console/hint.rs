//! Asking the prover about the game in progress.

use std::collections::VecDeque;

use super::{Console, Reply, Style};
use crate::engine::{self, State};
use crate::play::Repertoire;
use crate::prove::{Budget, Solution, Solver};
use crate::words::count;

/// The win that hints are leading to. A fresh one for each hint could lead round in circles.
pub struct Plan {
    state: State,
    /// The moves from `state`.
    moves: VecDeque<String>,
}

enum Outlook {
    Win(VecDeque<String>),
    /// With what to do about it.
    Lost(String),
    Unknown,
}

impl Console {
    pub(super) fn hint(&mut self) -> Reply {
        let text = match self.outlook() {
            Outlook::Win(moves) => match moves.front() {
                Some(next) => format!("Try '{}'.", self.for_player(next)),
                None => "You have won. There is nothing left to do.".into(),
            },
            Outlook::Lost(advice) => advice,
            Outlook::Unknown => "No hint could be found in time.".into(),
        };
        Reply::of(Style::Notice, text)
    }

    /// The debug command, which shows the whole way.
    pub(super) fn winnable(&mut self) -> Reply {
        let text = match self.outlook() {
            Outlook::Win(moves) if moves.is_empty() => "The game has been won.".into(),
            Outlook::Win(moves) => {
                let way = Vec::from(moves.clone()).join(", ").replace('\n', ", ");
                format!("The game can be won from here, for example in {}: {way}.", count(moves.len(), "move"))
            }
            Outlook::Lost(advice) => advice,
            Outlook::Unknown => "Unknown: the prover ran out of time or memory.".into(),
        };
        Reply::of(Style::Notice, text)
    }

    fn outlook(&mut self) -> Outlook {
        let outlook = match self.plan.take().and_then(|plan| self.rest_of(plan)) {
            Some(moves) => Outlook::Win(moves),
            None => self.solve(),
        };
        if let Outlook::Win(moves) = &outlook {
            self.plan = Some(Plan { state: self.state().clone(), moves: moves.clone() });
        }
        outlook
    }

    /// What is left of `plan`, if the game is somewhere along it.
    fn rest_of(&self, Plan { mut state, mut moves }: Plan) -> Option<VecDeque<String>> {
        let repertoire = Repertoire::new(self.world());
        let mut rest = None;
        loop {
            // The last such place, should the plan pass through this state twice.
            rest = (state == *self.state()).then(|| moves.clone()).or(rest);
            let Some(command) = moves.pop_front().and_then(|line| repertoire.parse(&state, &line)) else { return rest };
            engine::step(self.world(), &mut state, &command, &mut ());
        }
    }

    fn solve(&self) -> Outlook {
        let deadline = (self.options.clock)() + self.options.patience;
        let is_late = || (self.options.clock)() > deadline;
        let (solver, budget) = (Solver::new(self.world()), Budget::until(&is_late));
        match solver.solve(self.state(), budget) {
            Solution::Win(moves) => Outlook::Win(moves.into()),
            Solution::Unknown => Outlook::Unknown,
            Solution::Unwinnable => Outlook::Lost(self.way_back(|state| solver.can_win(state, budget))),
        }
    }

    /// Bisects the moves so far: once a game is lost, no move finds it again.
    fn way_back(&self, can_win: impl Fn(&State) -> Option<bool>) -> String {
        const LOST: &str = "The game can no longer be won.";
        let history = self.session.history();
        let steps = history.steps();
        let (mut lost, mut winnable) = (0, steps.len() + 1);
        while winnable - lost > 1 {
            let undos = lost.midpoint(winnable);
            match can_win(&history.state_before(undos)) {
                Some(true) => winnable = undos,
                Some(false) => lost = undos,
                None => return format!("{LOST} Undo at least {}, and ask again.", count(lost + 1, "move")),
            }
        }
        match steps.len().checked_sub(winnable).map(|at| &steps[at].typed.line) {
            Some(line) => format!("{LOST} Undo {}, to before '{line}'.", count(winnable, "move")),
            None if self.origin.is_some() => {
                format!("{LOST} It was so when it was saved: load an earlier save, or restart.")
            }
            None => "This game cannot be won, even from its start.".into(),
        }
    }

    fn for_player(&self, line: &str) -> String {
        let repertoire = Repertoire::new(self.world());
        let friendly = repertoire.parse(self.state(), line).map(|it| repertoire.spell_for_player(self.state(), &it));
        friendly.unwrap_or_else(|| line.into()).replace('\n', "', and answer '")
    }
}
