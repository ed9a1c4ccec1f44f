//! What is true in a state: reach, light, presence and conditions.

use rustc_hash::FxHashMap;

use super::{State, Var};
use crate::model::{Condition, Direction, DoorId, Exit, ItemId, Place, RoomId, Test, Thing, World};

/// A state, read against its world.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub state: &'a State,
    /// Where the player stands: the state's room, unless a route is being planned from elsewhere.
    pub room: RoomId,
}

impl<'a> View<'a> {
    pub fn new(world: &'a World, state: &'a State) -> Self {
        Self { world, state, room: state.room() }
    }

    /// The same state, as if the player stood in `room`.
    pub fn standing_in(self, room: RoomId) -> Self {
        Self { room, ..self }
    }

    pub fn all_hold(self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    pub fn holds(self, condition: &Condition) -> bool {
        let state = self.state;
        match condition.test {
            Test::Flag(flag) => state.bit(Var::Flag(flag)),
            Test::Has(item) => self.has(item),
            Test::Here(thing) => self.is_present(thing),
            Test::At(item, place) => state.place(item) == place,
            Test::In(room) => self.room == room,
            Test::Visited(room) => state.bit(Var::Visited(room)),
            Test::Open(thing) => state.bit(Var::Open(thing)),
            Test::Locked(thing) => state.bit(Var::Locked(thing)),
            Test::SwitchedOn(item) => state.bit(Var::Switch(item)),
            Test::Counter { counter, at_least, at_most } => {
                (at_least..=at_most).contains(&state.get(Var::Counter(counter)))
            }
            Test::QuestDone(quest) => state.bit(Var::QuestDone(quest)),
            Test::Not(ref inner) => !self.holds(inner),
            Test::Any(ref parts) => parts.iter().any(|part| self.holds(part)),
            Test::All(ref parts) => self.all_hold(parts),
        }
    }

    /// Whether the player carries `item`, directly or in containers, open or not.
    pub fn has(self, item: ItemId) -> bool {
        let mut place = self.state.place(item);
        while let Place::Container(holder) = place {
            place = self.state.place(holder);
        }
        place == Place::Inventory
    }

    /// The outermost place that has `item` within reach: a room, the inventory, nowhere, or a closed container.
    pub fn reachable_from(self, item: ItemId) -> Place {
        let mut place = self.state.place(item);
        while let Place::Container(holder) = place
            && self.state.bit(Var::Open(Thing::Item(holder)))
        {
            place = self.state.place(holder);
        }
        place
    }

    pub fn is_at_hand(self, item: ItemId) -> bool {
        self.reachable_from(item) == Place::Inventory
    }

    /// Whether `thing` has a key, and that key is at hand.
    pub fn has_key_to(self, thing: Thing) -> bool {
        self.world.key_of(thing).is_some_and(|key| self.is_at_hand(key))
    }

    pub fn is_dark(self, room: RoomId) -> bool {
        self.world.rooms[room].dark.as_ref().is_some_and(|when| self.all_hold(when))
    }

    pub fn is_lit(self, room: RoomId) -> bool {
        let lights_it = |&light: &ItemId| {
            let from = self.reachable_from(light);
            (from == Place::Inventory || from == Place::Room(room)) && self.is_shining(light)
        };
        !self.is_dark(room) || self.world.lights.iter().any(lights_it)
    }

    pub fn is_shining(self, item: ItemId) -> bool {
        let source = &self.world.items[item];
        source.light && (!source.switchable || self.state.bit(Var::Switch(item)))
    }

    pub fn is_present(self, thing: Thing) -> bool {
        let item = match thing {
            Thing::Item(item) => item,
            Thing::Door(door) => return self.door_mentions().any(|here| here == door),
        };
        let here = Place::Room(self.room);
        match self.reachable_from(item) {
            Place::Inventory => true,
            place if place != here => false,
            _ => (self.world.items[item].light && self.state.place(item) == here) || self.is_lit(self.room),
        }
    }

    /// Every present thing: the items in file order, then the doors as [`doors`](Self::doors) lists them.
    pub fn present(self) -> Vec<Thing> {
        let here = Place::Room(self.room);
        let lit = self.is_lit(self.room);
        let mut known = FxHashMap::default();
        let items = self.world.items.ids().filter(|&item| match self.state.place(item) {
            Place::Inventory => true,
            Place::Container(_) => {
                let from = self.reachable_with(item, &mut known);
                from == Place::Inventory || (from == here && lit)
            }
            place => place == here && (lit || self.world.items[item].light),
        });
        items.map(Thing::Item).chain(self.doors().into_iter().map(Thing::Door)).collect()
    }

    /// The room's doors, once each: in compass order, then those without an exit.
    pub fn doors(self) -> Vec<DoorId> {
        let mut doors = Vec::new();
        for door in self.door_mentions() {
            if !doors.contains(&door) {
                doors.push(door);
            }
        }
        doors
    }

    /// The room's exits that exist for the player, in compass order.
    pub fn exits(self) -> impl Iterator<Item = &'a Exit> {
        self.world.rooms[self.room].exits.iter().filter(move |exit| self.can_see(exit))
    }

    pub fn exit(self, direction: Direction) -> Option<&'a Exit> {
        self.world.rooms[self.room].exit(direction).filter(|exit| self.can_see(exit))
    }

    /// As [`reachable_from`](Self::reachable_from), noting the answer for each container on the way, so that asking
    /// about every item takes linear time however deep they nest.
    fn reachable_with(self, item: ItemId, known: &mut FxHashMap<ItemId, Place>) -> Place {
        let (mut place, mut passed) = (self.state.place(item), Vec::new());
        while let Place::Container(holder) = place
            && self.state.bit(Var::Open(Thing::Item(holder)))
        {
            place = known.get(&holder).copied().unwrap_or_else(|| self.state.place(holder));
            passed.extend(matches!(place, Place::Container(_)).then_some(holder));
        }
        known.extend(passed.into_iter().map(|holder| (holder, place)));
        place
    }

    fn can_see(self, exit: &Exit) -> bool {
        !exit.hidden || self.all_hold(&exit.requires)
    }

    fn door_mentions(self) -> impl Iterator<Item = DoorId> {
        self.exits().filter_map(|exit| exit.door).chain(self.world.rooms[self.room].standing_doors.iter().copied())
    }
}
