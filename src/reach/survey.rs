//! What the pack's rules could do to each item and flag, whether or not they can ever run.

use super::scripts;
use crate::model::{Change, FlagId, ItemId, Place, RoomId, Table, Thing, World};

/// An item nested deeper than this is taken to be movable, which only makes more things reachable.
const DEEPEST: usize = 8;

pub struct Survey<'a> {
    world: &'a World,
    pub items: Table<ItemId, Handling>,
    /// Whether any effect clears each flag.
    pub cleared: Table<FlagId, bool>,
    /// Whether the player may be carried through each room without stopping.
    pub passed: Table<RoomId, bool>,
}

/// What effects and combinations do to an item.
#[derive(Clone, Copy, Default)]
pub struct Handling {
    /// Into the inventory.
    pub given: bool,
    /// To anywhere but nowhere.
    pub brought: bool,
    /// To nowhere.
    pub removed: bool,
    /// Into a container, or it starts in one.
    pub contained: bool,
}

impl<'a> Survey<'a> {
    pub fn new(world: &'a World) -> Self {
        let start = |place| Handling { contained: matches!(place, Place::Container(_)), ..Handling::default() };
        let mut survey = Self {
            world,
            items: world.items.map(|item| start(item.start)),
            cleared: world.flags.map(|_| false),
            passed: world.rooms.map(|_| false),
        };
        for exit in world.rooms.values().flat_map(|room| &room.exits).filter(|exit| !exit.effects.is_empty()) {
            survey.passed[exit.to] = true;
        }
        for effect in scripts::effects(world) {
            match effect.change {
                Change::Move(item, place) => survey.note_move(item, place),
                Change::Drop(item) => survey.items[item].brought = true,
                Change::Goto(room) => survey.passed[room] = true,
                Change::Flag(flag, false) => survey.cleared[flag] = true,
                _ => {}
            }
        }
        for recipe in world.recipes.values() {
            recipe.consume.iter().for_each(|item| survey.note_move(item.value, Place::Nowhere));
            recipe.produce.iter().for_each(|item| survey.note_move(item.value, Place::Inventory));
        }
        survey
    }

    /// Whether `thing` is in no room, container or inventory, and nothing puts it in one.
    pub fn is_missing(&self, thing: Thing) -> bool {
        match thing {
            Thing::Item(item) => self.world.items[item].start == Place::Nowhere && !self.items[item].brought,
            Thing::Door(door) => self.world.doors[door].rooms.is_empty(),
        }
    }

    /// Whether the pack means `item` to be carried.
    pub fn is_collectible(&self, item: ItemId) -> bool {
        let source = &self.world.items[item];
        source.portable || source.start == Place::Inventory || self.items[item].given
    }

    /// The only rooms in which `thing` can ever be, in file order, if it never moves.
    pub fn haunts(&self, thing: Thing) -> Option<&'a [RoomId]> {
        let mut item = match thing {
            Thing::Item(item) => item,
            Thing::Door(door) => return Some(&self.world.doors[door].rooms[..]).filter(|rooms| !rooms.is_empty()),
        };
        for _ in 0..DEEPEST {
            let source = &self.world.items[item];
            match &source.start {
                _ if source.portable || self.items[item].brought => break,
                Place::Room(room) => return Some(std::slice::from_ref(room)),
                Place::Container(holder) => item = *holder,
                Place::Nowhere | Place::Inventory => break,
            }
        }
        None
    }

    /// The one room in which `thing` can ever be.
    pub fn home(&self, thing: Thing) -> Option<RoomId> {
        match self.haunts(thing)? {
            &[room] => Some(room),
            _ => None,
        }
    }

    pub fn can_be_in(&self, thing: Thing, room: RoomId) -> bool {
        self.haunts(thing).is_none_or(|rooms| rooms.binary_search(&room).is_ok())
    }

    /// False if both never move, and share no room.
    pub fn can_meet(&self, a: Thing, b: Thing) -> bool {
        let (Some(ours), Some(theirs)) = (self.haunts(a), self.haunts(b)) else { return true };
        let (fewer, other) = if ours.len() <= theirs.len() { (ours, b) } else { (theirs, a) };
        fewer.iter().any(|&room| self.can_be_in(other, room))
    }

    fn note_move(&mut self, item: ItemId, place: Place) {
        let handling = &mut self.items[item];
        handling.given |= place == Place::Inventory;
        handling.brought |= place != Place::Nowhere;
        handling.removed |= place == Place::Nowhere;
        handling.contained |= matches!(place, Place::Container(_));
    }
}
