//! The resolved, immutable world: every reference is a typed index, and every part knows where it was written.

mod content;
mod direction;
mod ids;
mod names;
mod script;

use rustc_hash::FxHashMap;

pub use content::*;
pub use direction::Direction;
pub use ids::*;
pub use names::Names;
pub use script::*;

use crate::source::{Span, Str};

/// A pack that loaded without errors.
///
/// The loader has checked each reference's kind: `Test::Open` names a door or a container, `Change::Open` something
/// with a latch, `Change::Switch` a switchable item, `Place::Container` a container, and no container holds itself.
#[derive(Debug)]
pub struct World {
    pub title: Str,
    pub author: Option<Str>,
    pub intro: Option<Text>,
    pub start: RoomId,
    pub darkness: Darkness,
    pub vocabulary: Vec<Str>,
    /// The actions of `world.yaml`.
    pub global_actions: Vec<ActionId>,
    pub known_dead_ends: Vec<KnownDeadEnd>,
    pub needs: Vec<Condition>,

    pub rooms: Table<RoomId, Room>,
    pub items: Table<ItemId, Item>,
    pub doors: Table<DoorId, Door>,
    pub recipes: Table<RecipeId, Recipe>,
    /// Every action, whatever owns it.
    pub actions: Table<ActionId, Action>,
    pub events: Table<EventId, Event>,
    pub quests: Table<QuestId, Quest>,
    pub endings: Table<EndingId, Ending>,
    pub flags: Table<FlagId, Flag>,
    pub counters: Table<CounterId, Counter>,

    pub names: Names,
    /// The items that are light sources.
    pub lights: Vec<ItemId>,
    /// Keyed with the lesser thing first.
    pub recipes_by_pair: FxHashMap<(Thing, Thing), RecipeId>,
    /// The title in `world.yaml`: the place to underline for a fault of the whole pack.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Darkness {
    Blocks,
    Hides,
}

impl World {
    pub fn recipe_for(&self, a: Thing, b: Thing) -> Option<RecipeId> {
        self.recipes_by_pair.get(&(a.min(b), a.max(b))).copied()
    }

    /// Every item, then every door.
    pub fn things(&self) -> impl Iterator<Item = Thing> + use<> {
        self.items.ids().map(Thing::Item).chain(self.doors.ids().map(Thing::Door))
    }

    pub fn thing_id(&self, thing: Thing) -> &Str {
        match thing {
            Thing::Item(item) => &self.items[item].id,
            Thing::Door(door) => &self.doors[door].id,
        }
    }

    pub fn thing_span(&self, thing: Thing) -> Span {
        match thing {
            Thing::Item(item) => self.items[item].span,
            Thing::Door(door) => self.doors[door].span,
        }
    }

    pub fn actions_of(&self, owner: Owner) -> &[ActionId] {
        match owner {
            Owner::World => &self.global_actions,
            Owner::Room(room) => &self.rooms[room].actions,
            Owner::Thing(Thing::Item(item)) => &self.items[item].actions,
            Owner::Thing(Thing::Door(door)) => &self.doors[door].actions,
        }
    }

    /// The latch of a door or an openable container.
    pub fn latch(&self, thing: Thing) -> Option<&Latch> {
        match thing {
            Thing::Item(item) => self.items[item].container.as_ref()?.latch.as_ref(),
            Thing::Door(door) => Some(&self.doors[door].latch),
        }
    }

    pub fn key_of(&self, thing: Thing) -> Option<ItemId> {
        Some(self.latch(thing)?.key?.value)
    }
}
