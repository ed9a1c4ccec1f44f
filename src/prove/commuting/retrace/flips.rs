//! What a player who retraces their steps can put back as it was, by pulling the same lever again.

use rustc_hash::FxHashMap;

use super::ways_back::Need;
use super::{Lemma, loses};
use crate::model::{Atom, Place, Thing, Var};
use crate::prove::logic::{Formula, Node};
use crate::prove::task::{Branch, Op};

/// Flags, and locks without keys, each with the branches that flip it. Those do nothing else and can be undone on the
/// spot. A flag is put back both ways, and a lock is only ever opened.
pub(super) type Flips<'a> = FxHashMap<Var, Vec<&'a Branch>>;

impl<'a> Lemma<'a> {
    pub(super) fn flips(&self) -> Flips<'a> {
        let mut writers = Flips::default();
        for branch in &self.task.branches {
            Op::written(&branch.body).into_iter().for_each(|var| writers.entry(var).or_default().push(branch));
        }
        for trigger in &self.task.triggers {
            Op::written(&trigger.body).iter().for_each(|var| _ = writers.remove(var));
            for (fact, _) in self.task.logic.literals(trigger.when).into_iter().filter(|_| loses(trigger)) {
                if let Atom::Is(var, _) = fact {
                    writers.remove(&var);
                }
            }
        }
        writers.retain(|&var, flips| {
            let all = flips.clone();
            match var {
                Var::Flag(_) => flips.iter().all(|flip| all.iter().any(|other| self.turns_back(other, flip))),
                Var::Locked(thing) if self.world.key_of(thing).is_none() => {
                    flips.retain(|flip| Op::any(&flip.body, |op| matches!(*op, Op::Set(it, 1) if it == var)));
                    flips.iter().all(|flip| all.iter().any(|other| self.unlocks_again(other, flip, thing)))
                }
                _ => false,
            }
        });
        writers
    }

    /// The branches that can make `need` false, if it is true again once each of those has been undone.
    pub(super) fn flips_of(&self, need: Need, flips: &Flips<'a>) -> Option<Vec<&'a Branch>> {
        let of_flag = |(fact, _)| if let Atom::Is(flag @ Var::Flag(_), _) = fact { flips.get(&flag) } else { None };
        let lists: Vec<_> = match need {
            Need::Holds(formula) => {
                self.task.logic.literals(formula).into_iter().map(of_flag).collect::<Option<_>>()?
            }
            Need::Unlocked(thing) => vec![flips.get(&Var::Locked(thing))?],
            Need::Light | Need::Daylight(_) => return None,
        };
        Some(lists.into_iter().flatten().copied().collect())
    }

    fn turns_back(&self, other: &Branch, flip: &Branch) -> bool {
        let (&[Op::Set(flag, value)], &[Op::Set(_, restored)]) = (&flip.body[..], &other.body[..]) else {
            return false;
        };
        restored != value && self.can_follow(other, flip, &[(flag, value == 1)])
    }

    fn unlocks_again(&self, other: &Branch, flip: &Branch, thing: Thing) -> bool {
        let (locked, open) = (Var::Locked(thing), Var::Open(thing));
        let only_sets = |branch: &Branch, lock: i32| {
            branch.body.iter().all(|op| matches!(*op, Op::Set(var, value) if (var, value) == (locked, lock) || (var, value) == (open, 1 - lock)))
        };
        only_sets(flip, 1) && only_sets(other, 0) && self.can_follow(other, flip, &[(locked, true), (open, false)])
    }

    /// Whether `other` can be made where `flip` was, once all that came after has been undone and these bits are so.
    fn can_follow(&self, other: &Branch, flip: &Branch, bits: &[(Var, bool)]) -> bool {
        let logic = &self.task.logic;
        let will_hold = |&part: &Formula| {
            let is_stated = |&(var, value): &(Var, bool)| {
                *logic.node(part) == Node::Atom(Atom::Is(var, 1)) && part.is_negated() != value
            };
            let need = Need::Holds(part);
            let is_as_it_was = || self.is_for_good(need) || self.is_restored(need) || self.is_fixture_here(part);
            bits.iter().any(is_stated) || (logic.conjuncts(&flip.choice).contains(&part) && is_as_it_was())
        };
        other.room.is_none_or(|room| flip.room == Some(room))
            && [&other.choice, &other.allowed].into_iter().flat_map(|it| logic.conjuncts(it)).all(will_hold)
    }

    /// Whether it says that an item is present which never leaves its room. The lemma makes sure of the light.
    fn is_fixture_here(&self, formula: Formula) -> bool {
        let Node::Atom(Atom::Present(Thing::Item(item))) = *self.task.logic.node(formula) else { return false };
        let stays = self.is_kept(item) && !self.task.changes.is_holdable(item) && !self.task.changes.items[item].left;
        !formula.is_negated() && stays && matches!(self.world.items[item].start, Place::Room(_))
    }
}
