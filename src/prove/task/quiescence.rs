//! Events that repeat, but only when a move gives them something to do.
//!
//! `when: [{has: rope}, {not: {flag: counted}}]` with `set: counted` is never due between moves. Like an event that
//! happens once, it need be tried only after the moves that can set it off, and the order of the others is free.

use super::branch::{Op, Trigger};
use super::formulas::Task;
use crate::model::{Atom, Var};
use crate::prove::logic::{FALSE, Formula, Node};
use crate::rules::Phase;

/// Each repeating event is checked against every later trigger.
const MOST_PAIRS: usize = 1_000_000;

impl Task<'_> {
    pub(super) fn find_quiescent_events(&mut self) {
        let mut triggers = std::mem::take(&mut self.triggers);
        let repeating: Vec<_> = (0..triggers.len()).filter(|&it| triggers[it].phase == Phase::EveryMove).collect();
        for &index in repeating.iter().take(MOST_PAIRS / triggers.len().max(1)) {
            let when = triggers[index].when;
            let mut followers =
                triggers.iter().enumerate().filter(|&(other, it)| other >= index || it.phase == Phase::Rounds);
            if followers.all(|(other, it)| (other != index && !self.touches(it, when)) || self.leaves_false(it, when)) {
                triggers[index].phase = Phase::FirstRound;
            }
        }
        self.triggers = triggers;
    }

    fn touches(&self, trigger: &Trigger, formula: Formula) -> bool {
        let written: Vec<_> = Op::written(&trigger.body).into_iter().chain(trigger.once).collect();
        self.logic.literals(formula).into_iter().any(|(fact, _)| match fact {
            Atom::Is(var, _) | Atom::AtLeast(var, _) => written.contains(&var),
            Atom::Has(_) | Atom::Inside(..) => written.iter().any(|var| matches!(var, Var::Place(_))),
            Atom::AtHand(_) | Atom::Present(_) | Atom::Lit(_) => !written.is_empty(),
            Atom::Beside(_) | Atom::InRoom(..) | Atom::Compound(_) => !written.is_empty(),
        })
    }

    /// Whether `formula` is sure to be false just after `trigger` has fired.
    fn leaves_false(&mut self, trigger: &Trigger, formula: Formula) -> bool {
        if Op::any(&trigger.body, |op| matches!(op, Op::If(..))) {
            return false;
        }
        let last_value = |var: Var| {
            let last = trigger.body.iter().rev().find(|&op| Op::written(std::slice::from_ref(op)).contains(&var));
            if let Some(&Op::Set(_, value)) = last { Some(value) } else { None }
        };
        let after = self.logic.assume(formula, &|_, node| match *node {
            Node::Atom(Atom::Is(var, wanted)) => last_value(var).map(|value| value == wanted),
            Node::Atom(Atom::AtLeast(var, bound)) => last_value(var).map(|value| value >= bound),
            _ => None,
        });
        let parts = self.logic.conjuncts(&trigger.when).iter().copied();
        let still_true: Vec<_> = parts.filter(|&part| !self.touches(trigger, part)).chain([after]).collect();
        let both = self.logic.and(still_true);
        self.logic.tighten(both) == FALSE
    }
}
