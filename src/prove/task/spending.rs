//! Using up an item where it lies is the same as taking it first, if nothing can notice the taking.
//!
//! Leaving only the second way makes taking an ingredient independent of the recipe that it is for.

use rustc_hash::FxHashSet;

use super::branch::Op;
use super::formulas::Task;
use crate::model::{Atom, Carry, ItemId, Place, Thing, Var};
use crate::prove::logic::{Formula, Node, TRUE};
use crate::rules::library;

impl Task<'_> {
    pub fn pick_up_what_is_spent(&mut self) {
        if self.has_every_move_trigger() || self.world.carry != Carry::default() {
            return;
        }
        let free = self.freely_taken();
        for index in 0..self.branches.len() {
            let branch = &self.branches[index];
            if !Op::read(&branch.body).is_empty() || branch.allowed != TRUE {
                continue;
            }
            let literals = std::cell::LazyCell::new(|| self.logic.literals(branch.choice));
            let is_spent = |item: &ItemId| {
                free.contains(item)
                    && branch.body.iter().any(|op| matches!(*op, Op::Set(Var::Place(it), _) if it == *item))
                    && literals.iter().filter(|(fact, _)| fact.item() == Some(*item)).count() == 1
            };
            let spent = |part: Formula| self.present_item(part).filter(is_spent);
            let parts: Vec<_> = self.logic.conjuncts(&branch.choice).iter().map(|&part| (part, spent(part))).collect();
            let held = |(part, spent): (Formula, Option<ItemId>)| {
                spent.map_or(part, |it| self.logic.atom(Atom::lies(it, Place::Inventory)))
            };
            let parts: Vec<_> = parts.into_iter().map(held).collect();
            self.branches[index].choice = self.logic.and(parts);
        }
    }

    /// The items that can be taken whenever they are present, and that no trigger asks about. Taking a container or a
    /// light changes more than its own place.
    fn freely_taken(&self) -> FxHashSet<ItemId> {
        let taken = self.branches.iter().filter_map(|branch| match (branch.builtin, branch.action, branch.room) {
            (Some(call), None, None) if let Some(Thing::Item(item)) = call.of(&library::TAKE) => {
                self.present_item(branch.choice).filter(|&it| it == item)
            }
            _ => None,
        });
        let items = &self.world.items;
        let mut free: FxHashSet<_> =
            taken.filter(|&it| items[it].container.is_none() && !items[it].light && !items[it].enterable).collect();
        let whens = self.triggers.iter().map(|trigger| trigger.when).chain(self.darkness.values().copied());
        for item in whens.flat_map(|when| self.logic.literals(when)).filter_map(|(fact, _)| fact.item()) {
            free.remove(&item);
        }
        free
    }

    /// The item, if `formula` says only that one is present.
    fn present_item(&self, formula: Formula) -> Option<ItemId> {
        match *self.logic.node(formula) {
            Node::Atom(Atom::Present(Thing::Item(item))) if !formula.is_negated() => Some(item),
            _ => None,
        }
    }
}
