//! A pack's content, in one place.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::conditions::{Atom, Condition, Test};
use super::content::*;
use super::ids::*;
use super::names::Names;
use super::operands::*;
use super::operations::{Effect, Op};
use super::routines::{Duty, Routine, Timer};
use super::text::{Series, Text};
use super::variables::{Place, Var};
use crate::lang::Language;
use crate::source::{Span, Spanned, Str};

/// A pack that loaded without errors.
///
/// The loader has checked each reference's kind: only a door or a container is open, only one with a latch is opened,
/// only a switchable item is switched, only a container holds anything, and no container holds itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct World {
    pub format: Format,
    /// `None` for English as it is built in.
    pub language: Option<Spanned<Arc<Language>>>,
    pub title: Str,
    pub author: Option<Str>,
    pub metadata: Metadata,
    pub player_description: Option<Text>,
    pub carry: Carry,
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
    pub timers: Table<TimerId, Timer>,
    /// In the order in which they run.
    pub routines: Table<RoutineId, Routine>,
    pub tags: Table<TagId, Tag>,
    pub queries: Table<QueryId, Query>,
    pub sweeps: Table<SweepId, Sweep>,
    pub series: Table<SeriesId, Series>,
    /// The points that count while each variable is set. None is ever cleared.
    pub awards: Vec<(Var, u32)>,

    pub names: Names,
    /// The items that are light sources.
    pub lights: Vec<ItemId>,
    /// The enterable items, each with the one room that it can ever be in, if there is one.
    pub seats: Vec<(ItemId, Option<RoomId>)>,
    /// Keyed with the lesser thing first.
    pub recipes_by_pair: FxHashMap<(Thing, Thing), RecipeId>,
    /// The title in `world.yaml`: the place to underline for a fault of the whole pack.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Format {
    #[default]
    One = 1,
    Two,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Metadata {
    pub subtitle: Option<Str>,
    pub version: Option<Str>,
    pub blurb: Option<Str>,
    /// A path inside the pack.
    pub cover: Option<Spanned<Str>>,
    /// In capitals.
    pub ifid: Option<Str>,
}

/// The most that the built-in verbs let the player carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carry {
    pub items: Option<u32>,
    pub weight: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Darkness {
    #[default]
    Blocks,
    Hides,
}

impl World {
    /// A copy, with the same ids, in which no timer counts, and no repeating event writes, one of the `budgets`.
    pub fn with_budgets_held(&self) -> Self {
        let is_budget = |var| matches!(var, Var::Counter(counter) if self.budgets.contains(&counter));
        let mut held = self.clone();
        for id in self.events.ids().filter(|&id| self.events[id].repeat) {
            held.events[id].effects.retain_mut(|effect| effect.op.strip(&is_budget));
        }
        for id in self.routines.ids().filter(|&id| matches!(self.routines[id].duty, Duty::Count(_))) {
            held.routines[id].effects.retain_mut(|effect| effect.op.strip(&is_budget));
        }
        held
    }

    /// Every list of effects.
    pub fn scripts(&self) -> impl Iterator<Item = &Vec<Effect>> {
        (self.exits().map(|(_, exit)| &exit.effects))
            .chain(self.rooms.values().filter_map(|room| Some(&room.on_enter.as_ref()?.effects)))
            .chain(self.actions.values().map(|action| &action.effects))
            .chain(self.recipes.values().map(|recipe| &recipe.effects))
            .chain(self.events.values().map(|event| &event.effects))
            .chain(self.quests.values().map(|quest| &quest.effects))
            .chain(self.routines.values().map(|routine| &routine.effects))
    }

    /// Takes the vehicle that the player is in to `room`, if it can go there.
    pub fn driving(&self, room: RoomId) -> impl Iterator<Item = Op> {
        let going = self.seats.iter().filter(move |&&(seat, _)| self.items[seat].goes_to(room));
        going.map(move |&(it, _)| {
            Op::If(Atom::bit(Var::Occupied(it)).into(), vec![Op::put(it, Place::Room(room))], Vec::new())
        })
    }

    pub fn max_score(&self) -> u64 {
        self.awards.iter().map(|&(_, points)| u64::from(points)).sum()
    }

    pub fn traits(&self, thing: Thing) -> Traits {
        let Some(item) = thing.item().map(|item| &self.items[item]) else {
            return Traits { openable: true, ..Traits::default() };
        };
        let Item { portable, switchable, wearable, enterable, .. } = *item;
        let (container, openable) = (item.container.is_some(), self.latch(thing).is_some());
        Traits { portable, container, openable, switchable, wearable, enterable }
    }

    /// In order.
    pub fn selected(&self, selector: Selector) -> Cow<'_, [Thing]> {
        match selector {
            Selector::Thing(thing) => vec![thing].into(),
            Selector::Tag(tag) => self.tags[tag].things[..].into(),
            Selector::Anything => self.things().collect(),
        }
    }

    pub fn selects(&self, selector: Selector, thing: Thing) -> bool {
        match selector {
            Selector::Thing(only) => only == thing,
            Selector::Tag(tag) => self.tags[tag].things.binary_search(&thing).is_ok(),
            Selector::Anything => true,
        }
    }

    /// "`lamp`", "any `treasure`" or "anything".
    pub fn selector_name(&self, selector: Selector) -> String {
        match selector {
            Selector::Thing(thing) => format!("`{}`", self.thing_id(thing)),
            Selector::Tag(tag) => format!("any `{}`", self.tags[tag].id),
            Selector::Anything => "anything".into(),
        }
    }

    /// A query, spelled out for each thing that it asks about.
    pub fn condition_of(&self, query: QueryId, binding: Binding) -> Condition {
        let query = &self.queries[query];
        let probe = query.what.map_spot(|spot| self.bind(spot, binding));
        let parts = self.meant(query, binding).into_iter().map(|it| probe.about(it, self.traits(it))).collect();
        if query.role == Role::Every { Test::All(parts) } else { Test::Any(parts) }.into()
    }

    /// A sweep, spelled out for each thing that it acts on.
    pub fn ops_of(&self, sweep: SweepId, binding: Binding) -> Vec<Op> {
        let sweep = &self.sweeps[sweep];
        let deed = sweep.what.map_spots(|spot| self.bind(spot, binding));
        self.meant(sweep, binding).into_iter().flat_map(|it| deed.on(it, self.traits(it))).collect()
    }

    /// Moves an item as an effect does.
    pub fn moving(&self, item: ItemId, spot: Spot) -> Vec<Op> {
        Deed::Move(spot).on(Thing::Item(item), self.traits(Thing::Item(item)))
    }

    fn meant<T>(&self, quantified: &Quantified<T>, binding: Binding) -> Vec<Thing> {
        match quantified.role {
            Role::It | Role::Other => Vec::from_iter(binding.of(quantified.role)),
            Role::Any | Role::Every => quantified.among.iter().flat_map(|&it| self.selected(it).into_owned()).collect(),
        }
    }

    /// It stays bound if its role stands for no container.
    fn bind(&self, spot: Spot, binding: Binding) -> Spot {
        let Spot::Bound(role) = spot else { return spot };
        let holder = binding.of(role).and_then(Thing::item).filter(|&item| self.items[item].container.is_some());
        holder.map_or(spot, |holder| Spot::Place(Place::Container(holder)))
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
            .chain(self.items.iter().filter(|(_, item)| item.wearable).map(|(id, _)| Var::Worn(id)))
            .chain(self.seats.iter().map(|&(seat, _)| Var::Occupied(seat)))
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
            Var::Place(item) | Var::Switch(item) | Var::Worn(item) | Var::Occupied(item) => &self.items[item].id,
            Var::Open(thing) | Var::Locked(thing) => self.thing_id(thing),
            Var::Flag(flag) => &self.flags[flag].id,
            Var::Counter(counter) => &self.counters[counter].id,
            Var::Fired(event) => &self.events[event].id,
            Var::QuestStarted(quest) | Var::QuestDone(quest) => &self.quests[quest].id,
        }
    }

    /// As [`id_of`](Self::id_of), but for what the loader made, the id of what it was made for.
    pub fn label_of(&self, var: Var) -> &str {
        match var {
            Var::Flag(flag) => self.flags[flag].subject().trim_start_matches(':'),
            Var::Counter(counter) if self.counters[counter].measure == Measure::Score => "score",
            _ => self.id_of(var).rsplit(':').next().unwrap_or_default(),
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
            Var::Worn(_) | Var::Occupied(_) | Var::Fired(_) | Var::QuestStarted(_) | Var::QuestDone(_) => 0..=1,
        }
    }

    pub fn clamp(&self, var: Var, value: i32) -> i32 {
        let (least, most) = self.range(var).into_inner();
        value.clamp(least, most)
    }
}
