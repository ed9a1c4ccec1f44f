//! A pack's content, in one place.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::conditions::{Condition, Text};
use super::content::*;
use super::ids::*;
use super::names::Names;
use super::variables::{Place, Var};
use crate::source::{Span, Str};

/// A pack that loaded without errors.
///
/// The loader has checked each reference's kind: only a door or a container is open, only one with a latch is opened,
/// only a switchable item is switched, only a container holds anything, and no container holds itself.
#[derive(Clone, Debug, Default)]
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
    /// The counters that only limit dawdling, once each and in the order written.
    pub budgets: Vec<CounterId>,
    /// A state from which every sequence of this many moves ends the game is no dead end.
    pub grace: usize,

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Darkness {
    #[default]
    Blocks,
    Hides,
}

impl World {
    /// A copy, with the same ids, in which no repeating event writes one of the `budgets`.
    pub fn with_budgets_held(&self) -> Self {
        let is_budget = |var| matches!(var, Var::Counter(counter) if self.budgets.contains(&counter));
        let mut held = self.clone();
        for id in self.events.ids().filter(|&id| self.events[id].repeat) {
            held.events[id].effects.retain_mut(|effect| effect.op.strip(&is_budget));
        }
        held
    }

    pub fn recipe_for(&self, a: Thing, b: Thing) -> Option<RecipeId> {
        self.recipes_by_pair.get(&(a.min(b), a.max(b))).copied()
    }

    /// Every item, then every door.
    pub fn things(&self) -> impl Iterator<Item = Thing> + use<> {
        self.items.ids().map(Thing::Item).chain(self.doors.ids().map(Thing::Door))
    }

    /// A thing's position among [`things`](Self::things).
    pub fn thing_index(&self, thing: Thing) -> usize {
        match thing {
            Thing::Item(item) => item.index(),
            Thing::Door(door) => self.items.len() + door.index(),
        }
    }

    /// Every exit, with the room that it leaves.
    pub fn exits(&self) -> impl Iterator<Item = (RoomId, &Exit)> + Clone {
        self.rooms.iter().flat_map(|(id, room)| room.exits.iter().map(move |exit| (id, exit)))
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

    /// Every variable that can change in some game.
    pub fn vars(&self) -> impl Iterator<Item = Var> {
        let latched = self.things().filter(|&thing| self.latch(thing).is_some());
        [Var::Room, Var::Ending]
            .into_iter()
            .chain(self.rooms.ids().map(Var::Visited))
            .chain(self.items.ids().map(Var::Place))
            .chain(self.items.iter().filter(|(_, item)| item.switchable).map(|(id, _)| Var::Switch(id)))
            .chain(latched.flat_map(|thing| [Var::Open(thing), Var::Locked(thing)]))
            .chain(self.flags.ids().map(Var::Flag))
            .chain(self.counters.ids().map(Var::Counter))
            .chain(self.events.iter().filter(|(_, event)| !event.repeat).map(|(id, _)| Var::Fired(id)))
            .chain(self.quests.ids().flat_map(|quest| [Var::QuestStarted(quest), Var::QuestDone(quest)]))
    }

    /// The id of what `var` belongs to, if it belongs to anything.
    pub fn id_of(&self, var: Var) -> &str {
        match var {
            Var::Room | Var::Ending => "",
            Var::Visited(room) => &self.rooms[room].id,
            Var::Place(item) | Var::Switch(item) => &self.items[item].id,
            Var::Open(thing) | Var::Locked(thing) => self.thing_id(thing),
            Var::Flag(flag) => &self.flags[flag].id,
            Var::Counter(counter) => &self.counters[counter].id,
            Var::Fired(event) => &self.events[event].id,
            Var::QuestStarted(quest) | Var::QuestDone(quest) => &self.quests[quest].id,
        }
    }

    /// The values that `var` can hold.
    pub fn range(&self, var: Var) -> RangeInclusive<i32> {
        match var {
            Var::Room => 0..=self.rooms.len() as i32 - 1,
            Var::Ending => 0..=self.endings.len() as i32,
            Var::Place(_) => 0..=Place::Container(Id::from_index(self.rooms.len().max(self.items.len()))).code(),
            Var::Counter(counter) => self.counters[counter].min..=self.counters[counter].max,
            Var::Visited(_) | Var::Switch(_) | Var::Open(_) | Var::Locked(_) | Var::Flag(_) => 0..=1,
            Var::Fired(_) | Var::QuestStarted(_) | Var::QuestDone(_) => 0..=1,
        }
    }

    pub fn clamp(&self, var: Var, value: i32) -> i32 {
        let (least, most) = self.range(var).into_inner();
        value.clamp(least, most)
    }
}
