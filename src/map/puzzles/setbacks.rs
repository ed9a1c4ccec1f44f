//! Two kinds of puzzle that a relaxation cannot see, since in it nothing is ever undone or left behind.

use crate::engine::State;
use crate::model::{Atom, ItemId, Place, Var, Write, conjuncts, writes};
use crate::reach::Reach;
use crate::rules::Site;

/// The items that the player must leave behind at `site`, in a pack where a container could take them another way.
pub fn barred_items(reach: &Reach<'_>, site: Site) -> Vec<ItemId> {
    let barred = |literal| if let (Atom::Has(item), false) = literal { Some(item) } else { None };
    let mut items: Vec<_> = conjuncts(site.conditions(reach.world)).into_iter().filter_map(barred).collect();
    if !items.is_empty() && carriers(reach).next().is_none() {
        items.clear();
    }
    items
}

/// The containers that an effect sends to a room, each with that room.
pub fn carriers<'r>(reach: &'r Reach<'_>) -> impl Iterator<Item = (ItemId, Place)> + 'r {
    let is_carrier =
        |&&(item, place): &&(ItemId, Place)| reach.world.items[item].container.is_some() && place.room().is_some();
    reach.network.placements.iter().filter(is_carrier).copied()
}

/// What `site` asks for that holds at the start, that one of `earlier` undoes, and that no plain built-in puts back.
pub fn undone(reach: &Reach<'_>, start: &State, site: Site, earlier: &[Site]) -> Vec<(Var, bool)> {
    let (world, dispatch) = (reach.world, reach.network.dispatch);
    let is_undone = |&(var, value): &(Var, bool)| {
        let (undoing, restoring) = (Write::Set(var, (!value).into()), Write::Set(var, value.into()));
        let commands = var.thing().into_iter().flat_map(|thing| dispatch.commands_on(world, thing));
        let mut plain =
            commands.filter_map(|it| dispatch.accept(world.start, it).filter(|it| it.actions.is_empty())?.builtin);
        start.bit(var) == value
            && earlier.iter().any(|site| writes(site.effects(world)).contains(&undoing))
            && !plain.any(|call| call.rules(world, world.start).iter().any(|it| it.writes(|write| write == restoring)))
    };
    let bit = |(atom, value)| match atom {
        Atom::Is(var, _) if world.range(var) == (0..=1) && !matches!(var, Var::Room | Var::Place(_)) => {
            Some((var, value))
        }
        _ => None,
    };
    conjuncts(site.conditions(world)).into_iter().filter_map(bit).filter(is_undone).collect()
}
