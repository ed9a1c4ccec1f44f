//! Saved games: what play has changed, as YAML keyed by ids, so that edits to a pack reach the games in progress.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::scope::Memory;
use super::session::Progress;
use crate::engine::{self, State, Var};
use crate::model::{Direction, ItemId, Place, Thing, World};
use crate::source::{FileId, Str};
use crate::words::fold;
use crate::yaml::{self, Top, Value};

const FORMAT: u64 = 2;
/// The format that lists everything, changed or not.
const FULL_FORMAT: u64 = 1;

/// Every key but `heading` and `ending` is required, and `turn` comes last, so that a file cut short is noticed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    Unreadable(String),
    Damaged(String),
    /// Well-formed YAML that is something else, such as a file of a pack.
    NotASave,
    Newer(u64),
    OtherGame(String),
}

/// A save, fitted to the pack as it is now.
pub struct Restored {
    pub progress: Progress,
    /// What play is known to have changed, even if it is now as the pack starts it.
    pub changed: Vec<Var>,
    /// What the save names and the pack no longer has, such as "room `cellar`".
    pub missing: Vec<String>,
}

impl Save {
    /// Holds what differs from a new game, and what `was_changed` and then changed back.
    pub fn of(world: &World, progress: &Progress, was_changed: impl Fn(Var) -> bool) -> Self {
        let (state, start) = (&progress.state, engine::begin(world, &mut ()));
        let is_changed = |var| state.get(var) != start.get(var) || was_changed(var);
        let mut save = Self {
            format: FORMAT,
            game: world.title.clone(),
            room: world.rooms[state.room()].id.clone(),
            heading: progress.memory.heading.map(|heading| heading.name().into()),
            ending: state.ending().map(|ending| world.endings[ending].id.clone()),
            visited: Vec::new(),
            inventory: Vec::new(),
            in_rooms: BTreeMap::new(),
            in_containers: BTreeMap::new(),
            gone: Vec::new(),
            switches: BTreeMap::new(),
            latches: BTreeMap::new(),
            flags: BTreeMap::new(),
            counters: BTreeMap::new(),
            events: Vec::new(),
            quests: BTreeMap::new(),
            turn: progress.turn,
        };
        let is_visited = |var| matches!(var, Var::Visited(_)) && state.bit(var);
        Var::all(world).filter(|&var| is_changed(var) || is_visited(var)).for_each(|var| save.add(world, state, var));
        save
    }

    fn add(&mut self, world: &World, state: &State, var: Var) {
        let (is_set, item_id) = (state.bit(var), |item| world.thing_id(Thing::Item(item)).clone());
        match var {
            Var::Room | Var::Ending => {}
            Var::Visited(room) => self.visited.extend(is_set.then(|| world.rooms[room].id.clone())),
            Var::Place(item) => match state.place(item) {
                Place::Inventory => self.inventory.push(item_id(item)),
                Place::Room(room) => _ = self.in_rooms.insert(item_id(item), world.rooms[room].id.clone()),
                Place::Container(holder) => _ = self.in_containers.insert(item_id(item), item_id(holder)),
                Place::Nowhere => self.gone.push(item_id(item)),
            },
            Var::Switch(item) => _ = self.switches.insert(item_id(item), is_set),
            Var::Open(thing) | Var::Locked(thing) => {
                let closed = if state.bit(Var::Locked(thing)) { LatchState::Locked } else { LatchState::Closed };
                let latch = if state.bit(Var::Open(thing)) { LatchState::Open } else { closed };
                self.latches.insert(world.thing_id(thing).clone(), latch);
            }
            Var::Flag(flag) => _ = self.flags.insert(world.flags[flag].id.clone(), is_set),
            Var::Counter(counter) => _ = self.counters.insert(world.counters[counter].id.clone(), state.get(var)),
            Var::Fired(event) => self.events.extend(is_set.then(|| world.events[event].id.clone())),
            Var::QuestStarted(quest) | Var::QuestDone(quest) => {
                let stage = if state.bit(Var::QuestDone(quest)) { QuestState::Done } else { QuestState::Started };
                self.quests.extend(is_set.then(|| (world.quests[quest].id.clone(), stage)));
            }
        }
    }

    pub fn to_yaml(&self) -> Result<String, String> {
        serde_yaml::to_string(self).map_err(|error| error.to_string())
    }

    /// Whether `text` is some game's save, in any format, even if it is damaged further on.
    pub fn is_save(text: &str) -> bool {
        let has = |key: &str| text.lines().any(|line| line.starts_with(key));
        (has("format:") && has("game:") && !has("title:")) || format_of(text).is_ok()
    }

    /// Reads a save of `world`, which may since have had its title's punctuation changed.
    pub fn from_yaml(world: &World, text: &str) -> Result<Self, Unusable> {
        let text = text.trim_start_matches('\u{feff}');
        match format_of(text)? {
            FULL_FORMAT | FORMAT => {}
            newer => return Err(Unusable::Newer(newer)),
        }
        let save: Self = serde_yaml::from_str(text).map_err(|error| Unusable::Damaged(error.to_string()))?;
        let letters = |title: &str| fold(title).replace(|letter: char| !letter.is_alphanumeric(), "");
        let is_retitled = || {
            let saved = letters(&save.game);
            !saved.is_empty() && saved == letters(&world.title) && world.names.rooms.get(&save.room).is_some()
        };
        if save.has_title_of(world) || is_retitled() { Ok(save) } else { Err(Unusable::OtherGame(save.game.into())) }
    }

    pub fn title(&self) -> &str {
        self.game.trim()
    }

    pub fn has_title_of(&self, world: &World) -> bool {
        fold(self.title()) == fold(world.title.trim())
    }

    /// The name of the room in which it was made, or its id if the room is gone.
    pub fn room_name<'a>(&'a self, world: &'a World) -> &'a str {
        world.names.rooms.get(&self.room).map_or(&self.room, |room| world.rooms[room].name.trim())
    }

    /// Whatever the save does not mention is as a new game has it.
    pub fn restore(&self, world: &World) -> Result<Restored, Unusable> {
        // A full save has what the events of the start did, and would not say that it had been undone.
        let is_full = self.format == FULL_FORMAT;
        let mut state = if is_full { State::initial(world) } else { engine::begin(world, &mut ()) };
        let (names, mut missing) = (&world.names, Missing::default());
        let room = missing.note("room", &self.room, names.rooms.get(&self.room)).unwrap_or(world.start);
        world.rooms.ids().for_each(|room| state.set_bit(Var::Visited(room), false));
        state.enter(room);
        let mut changed: Vec<_> =
            self.place_items(world, &mut state, &mut missing)?.into_iter().map(Var::Place).collect();

        let mut set = |var: Option<Var>, value: bool| {
            var.into_iter().for_each(|var| state.set_bit(var, value));
            changed.extend(var);
        };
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
                changed.push(Var::Counter(id));
            }
        }
        state.set_ending(self.ending.as_ref().and_then(|id| missing.note("ending", id, names.endings.get(id))));
        let heading = self.heading.as_deref().and_then(Direction::from_name).filter(|&way| way < Direction::Up);
        let progress = Progress { state, turn: self.turn, memory: Memory { it: None, heading } };
        Ok(Restored {
            progress,
            changed: if is_full { Vec::new() } else { changed },
            missing: missing.0.into_iter().collect(),
        })
    }

    fn has_item(&self, id: &Str) -> bool {
        let is_placed = self.in_rooms.contains_key(id) || self.in_containers.contains_key(id);
        is_placed || self.inventory.contains(id) || self.gone.contains(id)
    }

    /// Returns the items that are now where the save has them.
    fn place_items(
        &self,
        world: &World,
        state: &mut State,
        missing: &mut Missing,
    ) -> Result<FxHashSet<ItemId>, Unusable> {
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
        let placed: FxHashSet<_> = places.iter().filter_map(|&(item, place)| place.map(|_| item)).collect();
        for (item, place) in places {
            let start = world.items[item].start;
            match place {
                Some(place) if state.set_place(item, place) => {}
                Some(place) => {
                    // The pack may now start a container inside something that the player has put in it.
                    let holder = |place| if let Place::Container(holder) = place { Some(holder) } else { None };
                    let mut around = std::iter::successors(holder(place), |&inner| holder(state.place(inner)));
                    let damaged = || Unusable::Damaged(format!("it has `{}` inside itself", world.items[item].id));
                    let untouched = around.find(|holder| !placed.contains(holder)).ok_or_else(damaged)?;
                    state.set_place(untouched, Place::Room(state.room()));
                    state.set_place(item, place);
                }
                None if start != Place::Nowhere && state.set_place(item, start) => {}
                None => _ = state.set_place(item, Place::Room(state.room())),
            }
        }
        Ok(placed)
    }
}

/// Read as a pack's file is, since that has limits on nesting and on aliases, and serde_yaml is slow to reach its own.
fn format_of(text: &str) -> Result<u64, Unusable> {
    let mut format = Err(Unusable::Damaged("it is empty".into()));
    let read = |top: Top<'_>| {
        format = match top {
            Top::Whole(map) if map.get("game").is_some() && map.get("title").is_none() => {
                let number = map.get("format").and_then(|number| number.text().parse().ok());
                number.filter(|&number| number > 0).ok_or(Unusable::Damaged("it has no format number".into()))
            }
            Top::Whole(map)
                if matches!(map.value(), Value::Map) && map.pairs().all(|(key, _)| key.text() == "format") =>
            {
                Err(Unusable::Damaged("it is cut short".into()))
            }
            Top::Whole(_) | Top::Entry(_) => Err(Unusable::NotASave),
        }
    };
    yaml::parse(FileId::default(), text, read).map_err(|error| {
        let line = text[..error.span.start as usize].matches('\n').count() + 1;
        Unusable::Damaged(format!("on line {line}, {}", error.message))
    })?;
    format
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
