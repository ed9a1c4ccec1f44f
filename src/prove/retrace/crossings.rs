//! Whether a player who leaves part of the map for good must have with them all that they will need.

use super::ways_back::Crossing;
use super::{Check, Lemma, require};
use crate::engine::State;
use crate::model::{Atom, ItemId, Place, Var};
use crate::prove::budget::{Meter, Search};
use crate::prove::logic::Node;
use crate::prove::lower::{RelaxedModel, Write};
use crate::prove::search::Aftermath;
use crate::rules::Site;

impl Lemma<'_> {
    /// `lagging` are the items that count as needed wherever the player goes.
    pub(super) fn check_crossings(
        &self,
        crossings: &[Crossing<'_>],
        lagging: &[ItemId],
        relaxed: &mut RelaxedModel,
        start: &State,
        meter: &Meter<'_>,
    ) -> Search<Check> {
        let Some(Crossing { branch, .. }) = crossings.first() else { return Ok(Ok(())) };
        if let Err(obstacle) = self.check_only_items_can_be_left(branch.site) {
            return Ok(Err(obstacle));
        }
        let (world, model, logic) = (self.world, self.model, &self.task.logic);
        let first = model.read(self.task, start);
        let aftermath = Aftermath::new(model, None);
        let mut slots = world.items.map(|_| None);
        for (slot, &var) in model.vars.iter().enumerate() {
            if let Var::Place(item) = var {
                slots[item] = Some(slot);
            }
        }
        for Crossing { branch, beyond } in crossings {
            let site = branch.site;
            let is_beyond = |&it: &usize| model.transitions[it].room.is_some_and(|room| beyond[room]);
            relaxed.explore(&first, &Vec::from_iter((0..model.transitions.len()).filter(is_beyond)), meter)?;
            let mut was_held = vec![false; model.vars.len()];
            for write in relaxed.possible_writes() {
                was_held[write.slot()] |= write == Write::Set(write.slot(), Place::Inventory.code());
            }
            let mut is_carried = world.items.map(|_| false);
            for part in logic.conjuncts(&branch.choice).iter().filter(|part| !part.is_negated()) {
                if let Node::Atom(Atom::Has(item)) = *logic.node(*part) {
                    is_carried[item] = true;
                }
            }
            let matters = aftermath.slots_that_matter(model, beyond);
            meter.spend(20 * relaxed.size())?;
            let may_be_missed = |&item: &ItemId| {
                let starts_held = start.place(item) == Place::Inventory;
                // An item with no slot is either never read, or never leaves a careful player's hands.
                let is_missed = slots[item].map_or(starts_held, |slot| {
                    (starts_held || was_held[slot]) && (matters[slot] || lagging.contains(&item))
                });
                is_missed && self.is_read[item] && world.items[item].droppable && !is_carried[item]
            };
            if world.items.ids().filter(|&item| self.task.careless.is_loose(item)).any(|item| may_be_missed(&item)) {
                return Ok(require(false, site, "has no way back, and does not require all that may be needed beyond"));
            }
        }
        Ok(Ok(()))
    }

    /// No bag can be left, and no rule asks about a door, a lid or a switch that may have been left the wrong way.
    fn check_only_items_can_be_left(&self, site: Site) -> Check {
        let task = self.task;
        let has_bags =
            self.world.items.iter().any(|(id, item)| item.container.is_some() && self.task.changes.is_holdable(id));
        let whens = task.branches.iter().map(|it| it.choice).chain(task.triggers.iter().map(|it| it.when));
        let mut facts = whens.chain(task.darkness.values().copied()).flat_map(|when| task.logic.literals(when));
        let reads_latch = facts.any(|(fact, _)| fact.item().is_none() && self.may_lag(fact, &Default::default()));
        require(!has_bags && !reads_latch, site, "has no way back")
    }
}
