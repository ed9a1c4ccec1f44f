//! Saved games: what play has changed, as YAML keyed by ids, so that edits to a pack reach the games in progress.

mod read;
mod restore;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use restore::Restored;

use super::session::Progress;
use crate::engine::{self, State, View};
use crate::model::{LatchState, Place, Var, World};
use crate::source::Str;
use crate::words::fold;

const FORMAT: u64 = 2;
/// The format that lists everything, changed or not.
const FULL_FORMAT: u64 = 1;

/// The keys that every game has are required, and `turn` comes last, so that a file cut short is noticed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: u64,
    game: Str,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ifid: Option<Str>,
    room: Str,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    heading: Option<Str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    came_from: Option<Str>,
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
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    worn: BTreeMap<Str, bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    inside: Option<Str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    moved: Vec<Str>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    shown: BTreeMap<Str, usize>,
    pub turn: u64,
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
    Empty,
    CutShort,
    NoFormat,
    /// With the line and the fault.
    BadYaml(usize, String),
    /// Its keys or values are not those of a save.
    Damaged(String),
    /// With the item's id.
    InsideItself(Str),
    /// Well-formed YAML that is something else, such as a file of a pack.
    NotASave,
    Newer(u64),
    OtherGame(String),
}

impl Save {
    /// Holds what differs from a new game, and what `was_changed` and then changed back.
    pub fn of(world: &World, progress: &Progress, was_changed: impl Fn(Var) -> bool) -> Self {
        let (state, recall, start) = (&progress.state, &progress.recall, engine::begin(world, &mut ()));
        let is_changed = |var| state.get(var) != start.get(var) || was_changed(var);
        let mut save = Self {
            format: FORMAT,
            game: world.title.clone(),
            room: world.rooms[state.room()].id.clone(),
            heading: progress.memory.heading.map(|heading| heading.name().into()),
            came_from: progress.memory.came_from.map(|room| world.rooms[room].id.clone()),
            ending: state.ending().map(|ending| world.endings[ending].id.clone()),
            ifid: world.metadata.ifid.clone(),
            inside: View::new(world, state).seat().map(|seat| world.items[seat].id.clone()),
            moved: world
                .items
                .iter()
                .filter(|&(id, _)| recall.has_moved(id))
                .map(|(_, item)| item.id.clone())
                .collect(),
            shown: world
                .series
                .iter()
                .map(|(id, it)| (it.key.clone(), recall.next_line(id)))
                .filter(|it| it.1 > 0)
                .collect(),
            turn: progress.turn,
            ..Self::default()
        };
        let is_visited = |var| matches!(var, Var::Visited(_)) && state.bit(var);
        world.vars().filter(|&var| is_changed(var) || is_visited(var)).for_each(|var| save.add(world, state, var));
        save
    }

    fn add(&mut self, world: &World, state: &State, var: Var) {
        let (is_set, id) = (state.bit(var), Str::from(world.id_of(var)));
        match var {
            Var::Room | Var::Ending | Var::Occupied(_) => {}
            Var::Worn(_) => _ = self.worn.insert(id, is_set),
            Var::Visited(_) => self.visited.extend(is_set.then_some(id)),
            Var::Place(item) => match state.place(item) {
                Place::Inventory => self.inventory.push(id),
                Place::Room(room) => _ = self.in_rooms.insert(id, world.rooms[room].id.clone()),
                Place::Container(holder) => _ = self.in_containers.insert(id, world.items[holder].id.clone()),
                Place::Nowhere => self.gone.push(id),
            },
            Var::Switch(_) => _ = self.switches.insert(id, is_set),
            Var::Open(thing) | Var::Locked(thing) => _ = self.latches.insert(id, state.latch(thing)),
            Var::Flag(_) => _ = self.flags.insert(id, is_set),
            Var::Counter(_) => _ = self.counters.insert(id, state.get(var)),
            Var::Fired(_) => self.events.extend(is_set.then_some(id)),
            Var::QuestStarted(quest) | Var::QuestDone(quest) => {
                let stage = if state.bit(Var::QuestDone(quest)) { QuestState::Done } else { QuestState::Started };
                self.quests.extend(is_set.then_some((id, stage)));
            }
        }
    }

    pub fn to_yaml(&self) -> Result<String, String> {
        serde_yaml::to_string(self).map_err(|error| error.to_string())
    }

    pub fn title(&self) -> &str {
        self.game.trim()
    }

    /// By its IFID if both have one, and otherwise by its very title.
    pub fn is_of(&self, world: &World) -> bool {
        let ifids = self.ifid.as_ref().zip(world.metadata.ifid.as_ref());
        ifids.map_or_else(
            || fold(self.title()) == fold(world.title.trim()),
            |(ours, its)| ours.eq_ignore_ascii_case(its),
        )
    }

    /// The name of the room in which it was made, or its id if the room is gone.
    pub fn room_name<'a>(&'a self, world: &'a World) -> &'a str {
        world.names.rooms.get(&self.room).map_or(&self.room, |room| world.rooms[room].name.trim())
    }
}
