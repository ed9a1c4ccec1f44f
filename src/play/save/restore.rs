//! Fitting a save to its pack, which may have been edited since.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::{FULL_FORMAT, QuestState, Save, Unusable};
use crate::engine::{self, State};
use crate::lang::say;
use crate::model::{Direction, ItemId, LatchState, Place, Thing, Var, World};
use crate::play::memory::Memory;
use crate::play::recall::Recall;
use crate::play::session::Progress;
use crate::sorting::Sorting;
use crate::source::Str;

/// A save, fitted to the pack as it is now.
pub struct Restored {
    pub progress: Progress,
    /// What play is known to have changed, even if it is now as the pack starts it.
    pub changed: Vec<Var>,
    /// What the save names and the pack no longer has, such as "room `cellar`".
    pub missing: Vec<String>,
}

impl Save {
    /// Whatever the save does not mention is as a new game has it.
    pub fn restore(&self, world: &World) -> Result<Restored, Unusable> {
        // A full save has what the events of the start did, and would not say that it had been undone.
        let is_full = self.format == FULL_FORMAT;
        let mut state = if is_full { State::initial(world) } else { engine::begin(world, &mut ()) };
        let (names, mut missing) = (&world.names, Missing { world, names: BTreeSet::new() });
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
            set(missing.item(id).filter(|&item| world.items[item].switchable).map(Var::Switch), on);
        }
        for (id, &is_worn) in &self.worn {
            set(missing.item(id).filter(|&item| world.items[item].wearable).map(Var::Worn), is_worn);
        }
        let seat = self.inside.as_ref().and_then(|id| missing.item(id));
        world.seats.iter().for_each(|&(it, _)| set(Some(Var::Occupied(it)), Some(it) == seat));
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
                state.set(Var::Counter(id), world.clamp(Var::Counter(id), value));
                changed.push(Var::Counter(id));
            }
        }
        state.set_ending(self.ending.as_ref().and_then(|id| missing.note("ending", id, names.endings.get(id))));
        let heading = self.heading.as_deref().and_then(Direction::from_name).filter(|&way| way < Direction::Up);
        state.mend(world);
        let came_from = self.came_from.as_ref().and_then(|id| names.rooms.get(id));
        let memory = Memory { heading, came_from, ..Memory::default() };
        let progress = Progress { state, turn: self.turn, memory, recall: self.recall(world) };
        Ok(Restored {
            progress,
            changed: if is_full { Vec::new() } else { changed },
            missing: missing.names.into_iter().collect(),
        })
    }

    fn recall(&self, world: &World) -> Recall {
        let recall = Recall::default();
        self.moved.iter().filter_map(|id| world.names.things.get(id)?.item()).for_each(|item| recall.note_moved(item));
        for (id, series) in world.series.iter() {
            recall.set_next_line(id, self.shown.get(&series.key).map_or(0, |&line| line.min(series.lines.len() - 1)));
        }
        recall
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
        missing: &mut Missing<'_>,
    ) -> Result<FxHashSet<ItemId>, Unusable> {
        let mut places: Vec<(&Str, Option<Place>)> = Vec::new();
        places.extend(self.inventory.iter().map(|id| (id, Some(Place::Inventory))));
        places.extend(self.gone.iter().map(|id| (id, Some(Place::Nowhere))));
        for (id, room) in &self.in_rooms {
            places.push((id, missing.note("room", room, world.names.rooms.get(room)).map(Place::Room)));
        }
        for (id, holder) in &self.in_containers {
            let holder = missing.item(holder).filter(|&holder| world.items[holder].container.is_some());
            places.push((id, holder.map(Place::Container)));
        }
        let mut places: Vec<_> =
            places.into_iter().filter_map(|(id, place)| Some((missing.item(id)?, place))).collect();
        // All are lifted first, since the save may nest two containers the other way round from the pack.
        places.iter().for_each(|&(item, _)| _ = state.set_place(item, Place::Nowhere));
        places.order_by_key(|&(item, place)| (place.is_none(), item));
        let placed: FxHashSet<_> = places.iter().filter_map(|&(item, place)| place.map(|_| item)).collect();
        for (item, place) in places {
            let start = world.items[item].start;
            match place {
                Some(place) if state.set_place(item, place) => {}
                Some(place) => {
                    // The pack may now start a container inside something that the player has put in it.
                    let damaged = || Unusable::InsideItself(world.items[item].id.clone());
                    let untouched = state.holders(place).find(|holder| !placed.contains(holder)).ok_or_else(damaged)?;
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

struct Missing<'a> {
    world: &'a World,
    names: BTreeSet<String>,
}

impl Missing<'_> {
    fn note<T>(&mut self, kind: &str, id: &str, found: Option<T>) -> Option<T> {
        // The ids that the loader makes would mean nothing to a player.
        if found.is_none() && !id.contains(':') {
            self.names.insert(say!(self.world, "load-missing", kind, id));
        }
        found
    }

    fn item(&mut self, id: &str) -> Option<ItemId> {
        self.note("item", id, self.world.names.things.get(id).and_then(Thing::item))
    }
}
