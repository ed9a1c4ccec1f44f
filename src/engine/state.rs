//! Everything that a game can change, as one flat list of numbers that is cheap to copy, compare and pack.

use serde::{Deserialize, Serialize};

use crate::model::{EndingId, Format, Id, ItemId, LatchState, Place, RoomId, Thing, Var, World};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    cells: Vec<i32>,
    layout: Layout,
}

impl State {
    /// The world as the pack lays it out, before the events of the start. [`begin`](super::begin) starts a game.
    pub fn initial(world: &World) -> Self {
        let layout = Layout::new(world);
        let mut state = Self { cells: vec![0; layout.end as usize], layout };
        state.enter(world.start);
        for (id, item) in world.items.iter() {
            // The loader has refused cycles, and looking for them again would take the square of the depth.
            state.set(Var::Place(id), item.start.code());
            state.set_bit(Var::Switch(id), item.switched_on);
            state.set_bit(Var::Open(Thing::Item(id)), item.container.is_some());
        }
        world.items.iter().filter(|(_, it)| it.starts_worn).for_each(|(id, _)| state.set_bit(Var::Worn(id), true));
        for (thing, latch) in world.things().filter_map(|thing| Some((thing, world.latch(thing)?))) {
            state.set_bit(Var::Open(thing), latch.start == LatchState::Open);
            state.set_bit(Var::Locked(thing), latch.start == LatchState::Locked);
        }
        for (id, flag) in world.flags.iter() {
            state.set_bit(Var::Flag(id), flag.starts_set);
        }
        for (id, counter) in world.counters.iter() {
            state.set(Var::Counter(id), counter.start);
        }
        state
    }

    #[inline]
    pub fn get(&self, var: Var) -> i32 {
        self.cells[self.layout.cell(var)]
    }

    #[inline]
    pub fn set(&mut self, var: Var, value: i32) {
        self.cells[self.layout.cell(var)] = value;
    }

    #[inline]
    pub fn bit(&self, var: Var) -> bool {
        self.get(var) != 0
    }

    #[inline]
    pub fn set_bit(&mut self, var: Var, value: bool) {
        self.set(var, value.into());
    }

    pub fn room(&self) -> RoomId {
        RoomId::from_index(self.get(Var::Room) as usize)
    }

    /// Moves the player, and marks the room visited.
    pub fn enter(&mut self, room: RoomId) {
        self.set(Var::Room, room.index() as i32);
        self.set_bit(Var::Visited(room), true);
    }

    pub fn ending(&self) -> Option<EndingId> {
        (self.get(Var::Ending) as usize).checked_sub(1).map(EndingId::from_index)
    }

    pub fn set_ending(&mut self, ending: Option<EndingId>) {
        self.set(Var::Ending, ending.map_or(0, |ending| ending.index() as i32 + 1));
    }

    #[inline]
    pub fn place(&self, item: ItemId) -> Place {
        Place::from_code(self.get(Var::Place(item)))
    }

    /// Moves `item`, unless that would put it inside itself. Says whether it did.
    pub fn set_place(&mut self, item: ItemId, place: Place) -> bool {
        let allowed = self.holders(place).all(|holder| holder != item);
        if allowed {
            self.set(Var::Place(item), place.code());
        }
        allowed
    }

    /// Takes off what is no longer held, and gets the player out of what is no longer in their room. It is for changes
    /// made outside the rules.
    pub fn mend(&mut self, world: &World) {
        for (id, _) in world.items.iter().filter(|(_, item)| item.wearable) {
            self.set_bit(Var::Worn(id), self.bit(Var::Worn(id)) && self.place(id) == Place::Inventory);
        }
        for &(seat, _) in &world.seats {
            self.set_bit(
                Var::Occupied(seat),
                self.bit(Var::Occupied(seat)) && self.place(seat) == Place::Room(self.room()),
            );
        }
    }

    /// The containers around `place`, from the innermost.
    pub fn holders(&self, place: Place) -> impl Iterator<Item = ItemId> {
        std::iter::successors(place.container(), |&holder| self.place(holder).container())
    }

    pub fn latch(&self, thing: Thing) -> LatchState {
        LatchState::new(self.bit(Var::Open(thing)), self.bit(Var::Locked(thing)))
    }

    /// The items that lie directly in `place`, in file order.
    pub fn items_in(&self, place: Place) -> impl Iterator<Item = ItemId> {
        let code = place.code();
        let places = &self.cells[self.layout.place as usize..self.layout.switch as usize];
        places.iter().enumerate().filter(move |&(_, &cell)| cell == code).map(|(index, _)| ItemId::from_index(index))
    }

    /// The place of `var` among the [`cells`](Self::cells).
    pub fn cell(&self, var: Var) -> usize {
        self.layout.cell(var)
    }

    /// All cells, for comparing two states of one world.
    pub fn cells(&self) -> &[i32] {
        &self.cells
    }

    /// All cells, for restoring values that [`cells`](Self::cells) gave.
    pub fn cells_mut(&mut self) -> &mut [i32] {
        &mut self.cells
    }
}

/// The first cell of each run of variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Layout {
    visited: u32,
    place: u32,
    switch: u32,
    item_latch: u32,
    door_latch: u32,
    flag: u32,
    counter: u32,
    fired: u32,
    quest: u32,
    /// Both are empty in format 1.
    worn: u32,
    occupied: u32,
    end: u32,
}

impl Layout {
    fn new(world: &World) -> Self {
        let mut next = 2;
        let mut run = |cells: usize| {
            next += cells as u32;
            next - cells as u32
        };
        Self {
            visited: run(world.rooms.len()),
            place: run(world.items.len()),
            switch: run(world.items.len()),
            item_latch: run(2 * world.items.len()),
            door_latch: run(2 * world.doors.len()),
            flag: run(world.flags.len()),
            counter: run(world.counters.len()),
            fired: run(world.events.len()),
            quest: run(2 * world.quests.len()),
            worn: run(if world.format == Format::One { 0 } else { world.items.len() }),
            occupied: run(if world.format == Format::One { 0 } else { world.items.len() }),
            end: run(0),
        }
    }

    #[inline]
    fn cell(&self, var: Var) -> usize {
        let latch = |thing| match thing {
            Thing::Item(item) => self.item_latch as usize + 2 * item.index(),
            Thing::Door(door) => self.door_latch as usize + 2 * door.index(),
        };
        match var {
            Var::Room => 0,
            Var::Ending => 1,
            Var::Visited(room) => self.visited as usize + room.index(),
            Var::Place(item) => self.place as usize + item.index(),
            Var::Switch(item) => self.switch as usize + item.index(),
            Var::Worn(item) => self.worn as usize + item.index(),
            Var::Occupied(item) => self.occupied as usize + item.index(),
            Var::Open(thing) => latch(thing),
            Var::Locked(thing) => latch(thing) + 1,
            Var::Flag(flag) => self.flag as usize + flag.index(),
            Var::Counter(counter) => self.counter as usize + counter.index(),
            Var::Fired(event) => self.fired as usize + event.index(),
            Var::QuestStarted(quest) => self.quest as usize + 2 * quest.index(),
            Var::QuestDone(quest) => self.quest as usize + 2 * quest.index() + 1,
        }
    }
}
