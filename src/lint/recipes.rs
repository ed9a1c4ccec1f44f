//! What the rules about combinations share.

use crate::model::{ItemId, Place, Recipe, Thing, World};
use crate::rules::Changes;

/// Whether `recipe` shows that the writer knows where `item` is as it runs: the item is one of its two things, is held
/// by one, is fixed in the room to which one is fixed, or is mentioned in `requires`.
pub fn accounts_for(world: &World, changes: &Changes<'_>, recipe: &Recipe, item: ItemId) -> bool {
    let source = &world.items[item];
    let goes_with = |operand: Thing| match source.start {
        _ if operand == Thing::Item(item) => true,
        Place::Container(holder) => operand == Thing::Item(holder),
        Place::Room(room) => !source.portable && changes.home(operand) == Some(room),
        Place::Inventory | Place::Nowhere => false,
    };
    let mut is_mentioned = false;
    for condition in &recipe.requires {
        condition.for_each_literal(&mut |(atom, _), _| {
            let stands_there = !source.portable && atom.room().is_some_and(|room| source.start == Place::Room(room));
            is_mentioned |= atom.item() == Some(item) || stands_there;
        });
    }
    is_mentioned || goes_with(recipe.a.value) || goes_with(recipe.b.value)
}
