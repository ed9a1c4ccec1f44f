//! Whether a player who leaves part of the map for good must have with them all that they will need.

use rustc_hash::FxHashMap;

use super::ways_back::Crossing;
use super::{Check, Lemma, require};
use crate::model::{Atom, ItemId, Place, Var};
use crate::prove::budget::{Meter, Search};
use crate::prove::commuting::lower::{RelaxedModel, Write};
use crate::prove::commuting::search::Aftermath;
use crate::prove::logic::Node;
use crate::rules::Site;

impl Lemma<'_> {
    /// `lagging` are the items that delayed triggers read. They count as needed wherever the player goes.
    pub(super) fn check_crossings(
        &self,
        crossings: &[Crossing<'_>],
        lagging: &[ItemId],
        relaxed: &mut RelaxedModel,
        meter: &Meter<'_>,
    ) -> Search<Check> {
        let Some(Crossing { branch, .. }) = crossings.first() else { return Ok(Ok(())) };
        if let Err(obstacle) = self.check_only_items_can_be_left(branch.site) {
            return Ok(Err(obstacle));
        }
        let (world, model, logic) = (self.world, self.model, &self.task.logic);
        let first = model.read(self.task, self.start);
        let aftermath = Aftermath::new(model);
        let slots: FxHashMap<Var, usize> = model.vars.iter().copied().zip(0..).collect();
        for Crossing { branch, beyond } in crossings {
            let site = branch.site;
            let is_beyond = |&it: &usize| model.transitions[it].room.is_some_and(|room| beyond[room]);
            relaxed.explore(&first, &Vec::from_iter((0..model.transitions.len()).filter(is_beyond)), meter)?;
            let mut was_held = vec![false; model.vars.len()];
            for write in relaxed.possible_writes() {
                was_held[write.slot()] |= write == Write::Set(write.slot(), Place::Inventory.code());
            }
            let required = || logic.conjuncts(&branch.choice).iter().filter(|part| !part.is_negated());
            let is_carried = |item| required().any(|&part| *logic.node(part) == Node::Atom(Atom::Has(item)));
            let matters = aftermath.slots_that_matter(model, beyond);
            meter.spend(20 * relaxed.size())?;
            let may_be_missed = |&item: &ItemId| {
                let starts_held = self.start.place(item) == Place::Inventory;
                // An item with no slot is either never read, or never leaves a careful player's hands.
                let is_missed = slots.get(&Var::Place(item)).map_or(starts_held, |&slot| {
                    (starts_held || was_held[slot]) && (matters[slot] || lagging.contains(&item))
                });
                is_missed && self.is_read[item] && world.items[item].droppable && !is_carried(item)
            };
            if world.items.ids().filter(|&item| self.task.careless.loose[item]).any(|item| may_be_missed(&item)) {
                return Ok(require(false, site, "has no way back, and does not require all that may be needed beyond"));
            }
        }
        Ok(Ok(()))
    }

    /// No bag can be left, and no rule asks about a door, a lid or a switch that may have been left the wrong way.
    fn check_only_items_can_be_left(&self, site: Site) -> Check {
        let has_bags =
            self.world.items.iter().any(|(id, item)| item.container.is_some() && self.task.changes.is_holdable(id));
        let reads_latch =
            self.atoms_read().any(|atom| atom.item().is_none() && self.may_lag(atom, &Default::default()));
        require(!has_bags && !reads_latch, site, "has no way back")
    }
}
