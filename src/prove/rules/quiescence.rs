//! Events that repeat, but only when a move gives them something to do.
//!
//! `when: [{has: rope}, {not: {flag: counted}}]` with `set: counted` is never due between moves. Like an event that
//! happens once, it need be tried only after the moves that can set it off, and the order of the others is free.

use super::{Fact, Op, Phase, Rules, Watcher};
use crate::engine::Var;
use crate::prove::logic::{FALSE, Formula, Node};

/// Each repeating event is checked against every later watcher.
const MOST_PAIRS: usize = 1_000_000;

impl Rules<'_> {
    pub(super) fn find_quiescent_events(&mut self) {
        let mut watchers = std::mem::take(&mut self.watchers);
        let repeating: Vec<_> = (0..watchers.len()).filter(|&it| watchers[it].phase == Phase::EveryMove).collect();
        for &index in repeating.iter().take(MOST_PAIRS / watchers.len().max(1)) {
            let when = watchers[index].when;
            let mut followers =
                watchers.iter().enumerate().filter(|&(other, it)| other >= index || it.phase == Phase::Rounds);
            if followers.all(|(other, it)| (other != index && !self.touches(it, when)) || self.leaves_false(it, when)) {
                watchers[index].phase = Phase::FirstRound;
            }
        }
        self.watchers = watchers;
    }

    fn touches(&self, watcher: &Watcher, formula: Formula) -> bool {
        let written: Vec<_> = Op::written(&watcher.body).into_iter().chain(watcher.latch).collect();
        self.logic.literals(formula).into_iter().any(|(fact, _)| match fact {
            Fact::Is(var, _) | Fact::AtLeast(var, _) => written.contains(&var),
            Fact::Has(_) | Fact::Inside(..) => written.iter().any(|var| matches!(var, Var::Place(_))),
            Fact::AtHand(_) | Fact::Here(_) | Fact::Lit(_) => !written.is_empty(),
        })
    }

    /// Whether `formula` is sure to be false just after `watcher` has fired.
    fn leaves_false(&mut self, watcher: &Watcher, formula: Formula) -> bool {
        if Op::any(&watcher.body, |op| matches!(op, Op::If(..))) {
            return false;
        }
        let last_value = |var: Var| {
            let last = watcher.body.iter().rev().find(|&op| Op::written(std::slice::from_ref(op)).contains(&var));
            if let Some(&Op::Set(_, value)) = last { Some(value) } else { None }
        };
        let after = self.logic.assume(formula, &|_, node| match *node {
            Node::Atom(Fact::Is(var, wanted)) => last_value(var).map(|value| value == wanted),
            Node::Atom(Fact::AtLeast(var, bound)) => last_value(var).map(|value| value >= bound),
            _ => None,
        });
        let parts = self.logic.conjuncts(&watcher.when).iter().copied();
        let still_true: Vec<_> = parts.filter(|&part| !self.touches(watcher, part)).chain([after]).collect();
        let both = self.logic.and(still_true);
        self.logic.tighten(both) == FALSE
    }
}
