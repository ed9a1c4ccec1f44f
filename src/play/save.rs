//! Saved games: YAML keyed by ids, so that a save outlives edits to its pack.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_yaml::Value;

use super::scope::Memory;
use super::session::Progress;
use crate::engine::{State, Var};
use crate::model::{Direction, ItemId, Place, Thing, World};
use crate::source::Str;
use crate::words::fold;

const FORMAT: u64 = 1;

/// Every key but `heading` and `ending` is required, and `turn` comes last, so that a file cut short is noticed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: u64,
    game: Str,
    room: Str,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    heading: Option<Str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<Str>,
    visited: Vec<Str>,
    inventory: Vec<Str>,
    in_rooms: BTreeMap<Str, Str>,
    in_containers: BTreeMap<Str, Str>,
    gone: Vec<Str>,
    switches: BTreeMap<Str, bool>,
    latches: BTreeMap<Str, LatchState>,
    flags: BTreeMap<Str, bool>,
    counters: BTreeMap<Str, i32>,
    events: Vec<Str>,
    quests: BTreeMap<Str, QuestState>,
    pub turn: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LatchState {
    Open,
    Closed,
    Locked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum QuestState {
    Started,
    Done,
}

/// Why a file cannot be loaded.
#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged(String),
    /// Well-formed YAML that is something else, such as a file of a pack.
    NotASave,
    Newer(u64),
    OtherGame(String),
}

/// A save, fitted to the pack as it is now.
pub struct Restored {
    pub progress: Progress,
    /// What the save names and the pack no longer has, such as "room `cellar`".
    pub missing: Vec<String>,
}

impl Save {
    pub fn of(world: &World, progress: &Progress) -> Self {
        let state = &progress.state;
        let mut save = Self {
            format: FORMAT,
            game: world.title.clone(),
            room: world.rooms[state.room()].id.clone(),
            heading: progress.memory.heading.map(|heading| heading.name().into()),
            ending: state.ending().map(|ending| world.endings[ending].id.clone()),
            visited: world
                .rooms
                .iter()
                .filter(|&(id, _)| state.bit(Var::Visited(id)))
                .map(|(_, it)| it.id.clone())
                .collect(),
            inventory: Vec::new(),
            in_rooms: BTreeMap::new(),
            in_containers: BTreeMap::new(),
            gone: Vec::new(),
            switches: BTreeMap::new(),
            latches: BTreeMap::new(),
            flags: BTreeMap::new(),
            counters: world.counters.iter().map(|(id, it)| (it.id.clone(), state.get(Var::Counter(id)))).collect(),
            events: world
                .events
                .iter()
                .filter(|&(id, _)| state.bit(Var::Fired(id)))
                .map(|(_, it)| it.id.clone())
                .collect(),
            quests: BTreeMap::new(),
            turn: progress.turn,
        };
        for (id, item) in world.items.iter() {
            let name = item.id.clone();
            save.switches.extend(item.switchable.then(|| (name.clone(), state.bit(Var::Switch(id)))));
            match state.place(id) {
                Place::Inventory => save.inventory.push(name),
                Place::Room(room) => _ = save.in_rooms.insert(name, world.rooms[room].id.clone()),
                Place::Container(holder) => _ = save.in_containers.insert(name, world.items[holder].id.clone()),
                Place::Nowhere => save.gone.extend((item.start != Place::Nowhere).then_some(name)),
            }
        }
        for thing in world.things().filter(|&thing| world.latch(thing).is_some()) {
            let closed = if state.bit(Var::Locked(thing)) { LatchState::Locked } else { LatchState::Closed };
            let latch = if state.bit(Var::Open(thing)) { LatchState::Open } else { closed };
            save.latches.insert(world.thing_id(thing).clone(), latch);
        }
        for (id, flag) in world.flags.iter().filter(|&(id, flag)| flag.starts_set || state.bit(Var::Flag(id))) {
            save.flags.insert(flag.id.clone(), state.bit(Var::Flag(id)));
        }
        for (id, quest) in world.quests.iter().filter(|&(id, _)| state.bit(Var::QuestStarted(id))) {
            let stage = if state.bit(Var::QuestDone(id)) { QuestState::Done } else { QuestState::Started };
            save.quests.insert(quest.id.clone(), stage);
        }
        save
    }

    pub fn to_yaml(&self) -> Result<String, String> {
        serde_yaml::to_string(self).map_err(|error| error.to_string())
    }

    /// Reads a save of `world`.
    pub fn from_yaml(world: &World, text: &str) -> Result<Self, Unusable> {
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_yaml::Error| Unusable::Damaged(error.to_string());
        let value: Value = serde_yaml::from_str(text).map_err(damaged)?;
        match value.get("format").and_then(Value::as_u64) {
            _ if value.is_null() => return Err(Unusable::Damaged("it is empty".into())),
            _ if value.is_sequence() || value.get("title").is_some() => return Err(Unusable::NotASave),
            Some(FORMAT) => {}
            Some(newer @ 2..) => return Err(Unusable::Newer(newer)),
            _ if value.is_mapping() && value.get("game").is_none() => return Err(Unusable::NotASave),
            _ => return Err(Unusable::Damaged("it has no format number".into())),
        }
        let save: Self = serde_yaml::from_str(text).map_err(damaged)?;
        if fold(save.game.trim()) == fold(world.title.trim()) {
            Ok(save)
        } else {
            Err(Unusable::OtherGame(save.game.into()))
        }
    }

    /// The name of the room in which it was made, or its id if the room is gone.
    pub fn room_name<'a>(&'a self, world: &'a World) -> &'a str {
        world.names.rooms.get(&self.room).map_or(&self.room, |room| world.rooms[room].name.trim())
    }

    /// Whatever the save does not mention is as the pack lays it out.
    pub fn restore(&self, world: &World) -> Result<Restored, Unusable> {
        let (names, mut state, mut missing) = (&world.names, State::initial(world), Missing::default());
        let room = missing.note("room", &self.room, names.rooms.get(&self.room)).unwrap_or(world.start);
        state.set_bit(Var::Visited(world.start), false);
        state.enter(room);
        self.place_items(world, &mut state, &mut missing)?;

        let mut set = |var: Option<Var>, value: bool| var.into_iter().for_each(|var| state.set_bit(var, value));
        for id in &self.visited {
            set(missing.note("room", id, names.rooms.get(id)).map(Var::Visited), true);
        }
        for (id, &on) in &self.switches {
            set(missing.item(world, id).filter(|&item| world.items[item].switchable).map(Var::Switch), on);
        }
        for (id, &latch) in &self.latches {
            let thing = names.things.get(id);
            let kind = if thing.is_none() && self.has_item(id) { "item" } else { "door" };
            let thing = missing.note(kind, id, thing).filter(|&thing| world.latch(thing).is_some());
            set(thing.map(Var::Open), latch == LatchState::Open);
            set(thing.map(Var::Locked), latch == LatchState::Locked);
        }
        for (id, &value) in &self.flags {
            set(missing.note("flag", id, names.flags.get(id)).map(Var::Flag), value);
        }
        for id in &self.events {
            let event = missing.note("event", id, names.events.get(id));
            set(event.filter(|&event| !world.events[event].repeat).map(Var::Fired), true);
        }
        for (id, &stage) in &self.quests {
            let quest = missing.note("quest", id, names.quests.get(id));
            set(quest.map(Var::QuestStarted), true);
            set(quest.map(Var::QuestDone), stage == QuestState::Done);
        }
        for (id, &value) in &self.counters {
            if let Some(id) = missing.note("counter", id, names.counters.get(id)) {
                state.set(Var::Counter(id), value.clamp(world.counters[id].min, world.counters[id].max));
            }
        }
        state.set_ending(self.ending.as_ref().and_then(|id| missing.note("ending", id, names.endings.get(id))));
        let heading = self.heading.as_deref().and_then(Direction::from_name).filter(|&way| way < Direction::Up);
        let progress = Progress { state, turn: self.turn, memory: Memory { it: None, heading } };
        Ok(Restored { progress, missing: missing.0.into_iter().collect() })
    }

    fn has_item(&self, id: &Str) -> bool {
        let is_placed = self.in_rooms.contains_key(id) || self.in_containers.contains_key(id);
        is_placed || self.inventory.contains(id) || self.gone.contains(id)
    }

    fn place_items(&self, world: &World, state: &mut State, missing: &mut Missing) -> Result<(), Unusable> {
        let mut places: Vec<(&Str, Option<Place>)> = Vec::new();
        places.extend(self.inventory.iter().map(|id| (id, Some(Place::Inventory))));
        places.extend(self.gone.iter().map(|id| (id, Some(Place::Nowhere))));
        for (id, room) in &self.in_rooms {
            places.push((id, missing.note("room", room, world.names.rooms.get(room)).map(Place::Room)));
        }
        for (id, holder) in &self.in_containers {
            let holder = missing.item(world, holder).filter(|&holder| world.items[holder].container.is_some());
            places.push((id, holder.map(Place::Container)));
        }
        let mut places: Vec<_> =
            places.into_iter().filter_map(|(id, place)| Some((missing.item(world, id)?, place))).collect();
        // All are lifted first, since the save may nest two containers the other way round from the pack.
        places.iter().for_each(|&(item, _)| _ = state.set_place(item, Place::Nowhere));
        places.sort_by_key(|&(item, place)| (place.is_none(), item));
        for (item, place) in places {
            let start = world.items[item].start;
            match place {
                Some(place) if state.set_place(item, place) => {}
                Some(_) => return Err(Unusable::Damaged(format!("it has `{}` inside itself", world.items[item].id))),
                None if start != Place::Nowhere && state.set_place(item, start) => {}
                None => _ = state.set_place(item, Place::Room(state.room())),
            }
        }
        Ok(())
    }
}

#[derive(Default)]
struct Missing(std::collections::BTreeSet<String>);

impl Missing {
    fn note<T>(&mut self, kind: &str, id: &str, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.0.insert(format!("{kind} `{id}`"));
        }
        found
    }

    fn item(&mut self, world: &World, id: &str) -> Option<ItemId> {
        self.note("item", id, world.names.things.get(id).and_then(Thing::item))
    }
}
