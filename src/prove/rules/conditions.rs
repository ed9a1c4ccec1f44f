//! A pack's conditions as formulas, and its effects as operations.

use super::{Op, Rules};
use crate::engine::{State, Var};
use crate::model::{Change, Condition, Effect, Id, ItemId, Place, RoomId, Test, Thing, World};
use crate::prove::logic::{FALSE, Formula, TRUE};

/// What a rule can ask. Those about items stay whole here, so that it is plain in which direction each is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// A bit is only ever compared with 1.
    Is(Var, i32),
    AtLeast(Var, i32),
    Has(ItemId),
    AtHand(ItemId),
    Here(ItemId),
    Lit(RoomId),
    /// The first is somewhere inside the second.
    Inside(ItemId, ItemId),
}

impl Fact {
    /// The item whose whereabouts it asks about.
    pub fn item(self) -> Option<ItemId> {
        match self {
            Fact::Has(item) | Fact::AtHand(item) | Fact::Here(item) | Fact::Inside(item, _) => Some(item),
            Fact::Is(Var::Place(item), _) => Some(item),
            Fact::Is(..) | Fact::AtLeast(..) | Fact::Lit(_) => None,
        }
    }
}

pub fn place_code(place: Place) -> i32 {
    match place {
        Place::Nowhere => 0,
        Place::Inventory => 1,
        Place::Room(room) => 2 + 2 * room.index() as i32,
        Place::Container(item) => 3 + 2 * item.index() as i32,
    }
}

pub fn place_of_code(code: i32) -> Place {
    match (code, (code as usize / 2).wrapping_sub(1)) {
        (0, _) => Place::Nowhere,
        (1, _) => Place::Inventory,
        (_, index) if code % 2 == 0 => Place::Room(RoomId::from_index(index)),
        (_, index) => Place::Container(ItemId::from_index(index)),
    }
}

/// A variable's value as the rules count it, in a game that goes on and has no excuse.
pub fn value_of(world: &World, state: &State, var: Var) -> i32 {
    match var {
        Var::Place(item) => place_code(state.place(item)),
        _ if var == Var::Ending || var == super::excused(world) => 0,
        _ => state.get(var),
    }
}

impl Rules<'_> {
    pub(super) fn condition(&mut self, condition: &Condition) -> Formula {
        match &condition.test {
            &Test::Flag(flag) => self.bit(Var::Flag(flag)),
            &Test::Has(item) => self.logic.atom(Fact::Has(item)),
            &Test::Here(thing) => self.present(thing),
            &Test::At(item, place) => self.lies(item, place),
            &Test::In(room) => self.stands_in(room),
            &Test::Visited(room) => self.bit(Var::Visited(room)),
            &Test::Open(thing) => self.bit(Var::Open(thing)),
            &Test::Locked(thing) => self.bit(Var::Locked(thing)),
            &Test::SwitchedOn(item) => self.bit(Var::Switch(item)),
            &Test::QuestDone(quest) => self.bit(Var::QuestDone(quest)),
            &Test::Counter { counter, at_least, at_most } => {
                let mut reaches = |bound: Option<i32>| match bound {
                    None => FALSE,
                    Some(i32::MIN) => TRUE,
                    Some(bound) => self.logic.atom(Fact::AtLeast(Var::Counter(counter), bound)),
                };
                let bounds = [reaches(Some(at_least)), !reaches(at_most.checked_add(1))];
                self.logic.and(bounds)
            }
            Test::Not(inner) => !self.condition(inner),
            Test::All(parts) => self.all(parts),
            Test::Any(parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.condition(part)).collect();
                self.logic.or(parts)
            }
        }
    }

    pub(super) fn bit(&mut self, var: Var) -> Formula {
        self.logic.atom(Fact::Is(var, 1))
    }

    pub(super) fn lies(&mut self, item: ItemId, place: Place) -> Formula {
        self.logic.atom(Fact::Is(Var::Place(item), place_code(place)))
    }

    pub(super) fn stands_in(&mut self, room: RoomId) -> Formula {
        self.logic.atom(Fact::Is(Var::Room, room.index() as i32))
    }

    pub(super) fn present(&mut self, thing: Thing) -> Formula {
        let door = match thing {
            Thing::Item(item) => return self.logic.atom(Fact::Here(item)),
            Thing::Door(door) => door,
        };
        let world = self.world;
        let mut places = Vec::new();
        for &id in &world.doors[door].rooms {
            let room = &world.rooms[id];
            let mut seen = vec![Formula::constant(room.standing_doors.contains(&door))];
            for exit in room.exits.iter().filter(|exit| exit.door == Some(door)) {
                seen.push(if exit.hidden { self.all(&exit.requires) } else { TRUE });
            }
            let parts = [self.stands_in(id), self.logic.or(seen)];
            places.push(self.logic.and(parts));
        }
        self.logic.or(places)
    }

    pub(super) fn effects(&mut self, effects: &[Effect]) -> Vec<Op> {
        effects.iter().flat_map(|effect| self.change(effect.change)).collect()
    }

    pub(super) fn change(&mut self, change: Change) -> Vec<Op> {
        let set = |var, value: bool| Op::Set(var, value.into());
        match change {
            Change::Flag(flag, value) => vec![set(Var::Flag(flag), value)],
            Change::Move(item, place) => {
                let put = vec![Op::Set(Var::Place(item), place_code(place))];
                match self.fits(item, place) {
                    TRUE => put,
                    fits => vec![Op::If(fits, put, Vec::new())],
                }
            }
            Change::Drop(item) => vec![Op::Leave(item)],
            Change::Goto(room) => vec![Op::Set(Var::Room, room.index() as i32), set(Var::Visited(room), true)],
            Change::Open(thing) => vec![set(Var::Locked(thing), false), set(Var::Open(thing), true)],
            Change::Close(thing) => vec![set(Var::Open(thing), false)],
            Change::Lock(thing) => vec![set(Var::Open(thing), false), set(Var::Locked(thing), true)],
            Change::Unlock(thing) => vec![set(Var::Locked(thing), false)],
            Change::Switch(item, on) => vec![set(Var::Switch(item), on)],
            Change::AddToCounter(counter, amount) => vec![Op::Add(Var::Counter(counter), amount)],
            Change::SetCounter(id, value) => {
                let counter = &self.world.counters[id];
                vec![Op::Set(Var::Counter(id), value.clamp(counter.min, counter.max))]
            }
            Change::End(ending) => vec![Op::End(self.status_of(ending))],
        }
    }

    /// Whether putting `item` in `place` would not put it inside itself.
    pub(super) fn fits(&mut self, item: ItemId, place: Place) -> Formula {
        match place {
            Place::Container(holder) if holder == item => FALSE,
            Place::Container(holder) if self.world.items[item].container.is_some() => {
                !self.logic.atom(Fact::Inside(holder, item))
            }
            _ => TRUE,
        }
    }
}
