//! What the rules about combinations share.

use crate::model::{ItemId, Place, Recipe, Test, Thing, World};
use crate::reach::Survey;

/// Whether `recipe` shows that the writer knows where `item` is as it runs: the item is one of its two things, is held
/// by one, is fixed in the room to which one is fixed, or is mentioned in `requires`.
pub fn accounts_for(world: &World, survey: &Survey<'_>, recipe: &Recipe, item: ItemId) -> bool {
    let source = &world.items[item];
    let goes_with = |operand: Thing| match source.start {
        _ if operand == Thing::Item(item) => true,
        Place::Container(holder) => operand == Thing::Item(holder),
        Place::Room(room) => !source.portable && survey.home(operand) == Some(room),
        Place::Inventory | Place::Nowhere => false,
    };
    let mut is_mentioned = false;
    for condition in &recipe.requires {
        condition.for_each_leaf(&mut |leaf, _| {
            is_mentioned |= match leaf.test {
                Test::Has(other) | Test::Here(Thing::Item(other)) | Test::At(other, _) => other == item,
                Test::In(room) => !source.portable && source.start == Place::Room(room),
                _ => false,
            };
        });
    }
    is_mentioned || goes_with(recipe.a.value) || goes_with(recipe.b.value)
}
