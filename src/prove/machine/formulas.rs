//! The rules' atoms as tests of slots. A variable gets a slot when it is first read.

use rustc_hash::FxHashMap;

use super::domains::Domains;
use super::program::{Container, Machine, Places, ROOM, Root, Test, Variable};
use super::sets::{Slot, Value, set_of};
use crate::model::{Atom, Id, ItemId, Place, RoomId, Thing, Var, World};
use crate::prove::logic::{FALSE, Formula, Node, TRUE};
use crate::prove::task::Task;
use crate::rules::derived::{self, Judge, Lids, Valuation};

/// This many values of one slot are tested at once.
const MANY_VALUES: usize = 4;

pub struct Translator<'a> {
    task: &'a Task<'a>,
    pub domains: Domains,
    pub machine: Machine,
    slots: FxHashMap<Var, Slot>,
    translated: FxHashMap<Formula, Formula>,
    /// The items whose containers have their slots.
    is_nested: Vec<bool>,
    /// The rooms that are dark at some times, and whether any is ever.
    twilit: Vec<RoomId>,
    has_darkness: bool,
}

#[derive(Clone, Copy)]
pub enum Room {
    Named(RoomId),
    /// The player's, which this item is in.
    Beside(ItemId),
}

impl From<RoomId> for Room {
    fn from(room: RoomId) -> Self {
        Self::Named(room)
    }
}

impl<'a> Translator<'a> {
    pub fn new(task: &'a Task<'a>, domains: Domains) -> Self {
        let world = task.world;
        let mut places = Places { rooms: world.rooms.len(), numbers: world.items.map(|_| 0), ..Places::default() };
        for (item, _) in world.items.iter().filter(|(_, item)| item.container.is_some()) {
            places.numbers[item] = places.size() as Value;
            places.containers.push(Container { place: ROOM, lid: None });
        }
        places.bright = set_of(places.size(), |it| places.is_room(it) && task.darkness[places.room_id(it)] == FALSE);
        let twilit = world.rooms.ids().filter(|&room| ![TRUE, FALSE].contains(&task.darkness[room])).collect();
        let mut translator = Self {
            task,
            domains,
            has_darkness: places.bright.count_ones(..) < places.rooms,
            machine: Machine { places, losing_can_succeed: task.losing_can_succeed(), ..Machine::default() },
            slots: FxHashMap::default(),
            translated: FxHashMap::default(),
            is_nested: vec![false; world.items.len()],
            twilit,
        };
        translator.slot(Var::Room);
        translator.slot(Var::Ending);
        translator
    }

    /// `None` for a variable that nothing reads.
    pub fn slot_of(&self, var: Var) -> Option<Slot> {
        self.slots.get(&var).copied()
    }

    pub fn slot(&mut self, var: Var) -> Slot {
        if let Some(slot) = self.slot_of(var) {
            return slot;
        }
        let (least, size) = match (var, self.domains.range(var)) {
            (Var::Room | Var::Place(_), _) => (0, self.machine.places.size()),
            (Var::Counter(_), (least, most)) => (least, most.abs_diff(least) as usize + 1),
            (_, (_, most)) => (0, most.max(1) as usize + 1),
        };
        let (slot, roams) = (self.machine.slots.len(), self.domains.roams(var));
        self.machine.slots.push(Variable { var, size, least, named: Vec::new(), roams, is_ticking: false });
        let mut named = Vec::from_iter(self.domains.of(var).iter().map(|&code| self.machine.value(slot, code)));
        named.sort_unstable();
        self.machine.slots[slot].named = named;
        self.slots.insert(var, slot);
        slot
    }

    pub fn translate(&mut self, formula: Formula) -> Formula {
        let positive = !formula.is_negated();
        if let Some(known) = self.translated.get(&formula.signed(positive)) {
            return known.signed(positive);
        }
        let translated = match self.task.logic.node(formula) {
            Node::Atom(atom) => self.atom(*atom),
            Node::And(parts) => self.all(parts, |this, &part| this.translate(part)),
            Node::Sum(parts, least) => {
                let parts = parts.iter().map(|&(part, weight)| (self.translate(part), weight)).collect();
                self.sum(parts, *least)
            }
        };
        self.translated.insert(formula.signed(positive), translated);
        translated.signed(positive)
    }

    /// The one room in which `item` can ever lie, by itself or inside others, or `Some(None)` if there is none.
    fn only_room(&self, item: ItemId) -> Option<Option<RoomId>> {
        let (mut items, mut next, mut only) = (vec![item], 0, None);
        while let Some(&item) = items.get(next) {
            for place in self.domains.of(Var::Place(item)).iter().map(|&code| Place::from_code(code)) {
                match place {
                    _ if self.domains.roaming[item] || items.len() > MANY_VALUES => return None,
                    Place::Room(room) if *only.get_or_insert(room) != room => return None,
                    Place::Container(holder) if !items.contains(&holder) => items.push(holder),
                    _ => {}
                }
            }
            next += 1;
        }
        Some(only)
    }

    fn nested(&mut self, item: ItemId, root: Root, lids: Lids) -> Formula {
        let lids = if self.domains.containers_of(item).next().is_some() { lids } else { Lids::None };
        let mut open = Vec::from_iter((lids != Lids::None).then_some(item));
        while let Some(inner) = open.pop() {
            if !std::mem::replace(&mut self.is_nested[inner.index()], true) {
                for holder in Vec::from_iter(self.domains.containers_of(inner)) {
                    let (lid, places) = (Var::Open(Thing::Item(holder)), &self.machine.places);
                    let number = (places.value(Place::Container(holder)) - places.all_rooms().end) as usize;
                    let lid = (self.domains.of(lid) != [1]).then(|| self.slot(lid));
                    self.machine.places.containers[number] = Container { place: self.slot(Var::Place(holder)), lid };
                    open.push(holder);
                }
            }
        }
        let slot = self.slot(Var::Place(item));
        self.machine.logic.atom(Test::Within(slot, root, lids))
    }

    /// Makes one test of the parts that each rule out one room.
    fn merge_rooms(&mut self, parts: &mut Vec<Formula>) {
        let machine = &mut self.machine;
        let barred = |part: &Formula| match *machine.logic.node(*part) {
            Node::Atom(Test::Is(ROOM, room)) if part.is_negated() => Some(room as usize),
            _ => None,
        };
        if parts.iter().filter_map(barred).count() >= MANY_VALUES {
            let mut rooms = set_of(machine.places.size(), |_| false);
            rooms.extend(parts.iter().filter_map(barred));
            parts.retain(|part| barred(part).is_none());
            parts.push(!machine.logic.atom(Test::Among(ROOM, machine.sets.len())));
            machine.sets.push(rooms);
        }
    }
}

impl Machine {
    /// What the machine holds where the game holds `code`.
    pub fn value(&self, slot: Slot, code: i32) -> Value {
        let Variable { var, size, least, .. } = self.slots[slot];
        match var {
            Var::Room => self.places.of_room(RoomId::from_code(code)),
            Var::Place(_) => self.places.value(Place::from_code(code)),
            _ => (i64::from(code) - i64::from(least)).clamp(0, size as i64 - 1) as Value,
        }
    }
}

impl Judge for Translator<'_> {
    type Truth = Formula;

    fn atom(&mut self, atom: Atom) -> Formula {
        derived::atom(self, atom)
    }

    fn sum(&mut self, parts: Vec<(Formula, u32)>, least: u64) -> Formula {
        self.machine.logic.sum(parts, least)
    }

    fn all<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut judge: impl FnMut(&mut Self, T) -> Formula,
    ) -> Formula {
        let mut parts: Vec<_> = parts.into_iter().map(|part| judge(self, part)).collect();
        self.merge_rooms(&mut parts);
        self.machine.logic.and(parts)
    }
}

impl<'a> Valuation<'a> for Translator<'a> {
    type Room = Room;

    fn world(&self) -> &'a World {
        self.task.world
    }

    fn is(&mut self, var: Var, code: i32) -> Formula {
        match self.domains.of(var) {
            _ if !self.domains.allows(var, code) => FALSE,
            [_] if !self.domains.roams(var) => TRUE,
            // A descent tells two kinds of locked apart.
            _ if matches!(var, Var::Locked(_)) => self.at_least(var, 1).signed(code == 1),
            _ => {
                let slot = self.slot(var);
                self.machine.logic.atom(Test::Is(slot, self.machine.value(slot, code)))
            }
        }
    }

    fn at_least(&mut self, var: Var, bound: i32) -> Formula {
        match self.domains.range(var) {
            (least, _) if least >= bound => TRUE,
            (_, most) if most < bound => FALSE,
            _ => {
                let slot = self.slot(var);
                self.machine.logic.atom(Test::AtLeast(slot, self.machine.value(slot, bound)))
            }
        }
    }

    fn within(&mut self, item: ItemId, place: Place, lids: Lids) -> Formula {
        if lids == Lids::None || self.domains.containers_of(item).next().is_none() {
            return self.is(Var::Place(item), place.code());
        }
        self.nested(item, Root::Place(self.machine.places.value(place)), lids)
    }

    fn within_room(&mut self, item: ItemId, room: Room, lids: Lids) -> Formula {
        match room {
            Room::Named(room) => self.within(item, Place::Room(room), lids),
            Room::Beside(_) => self.nested(item, Root::Here, lids),
        }
    }

    /// The darkness is judged by where the item lies, so that the relaxation knows which items take a light to find.
    fn needs_light(&mut self, room: Room) -> Formula {
        match room {
            Room::Named(room) => self.translate(self.task.darkness[room]),
            Room::Beside(_) if !self.has_darkness => FALSE,
            Room::Beside(item) => {
                let is_bright = self.nested(item, Root::Bright, Lids::OpenOrNot);
                let is_light_now = self.any(self.twilit.clone(), |this, room| {
                    let parts = [this.is(Var::Room, room.code()), !this.translate(this.task.darkness[room])];
                    this.machine.logic.and(parts)
                });
                !self.machine.logic.or([is_bright, is_light_now])
            }
        }
    }

    fn in_room(&mut self, item: ItemId, mut judge: impl FnMut(&mut Self, Room) -> Formula) -> Formula {
        match self.only_room(item) {
            None => judge(self, Room::Beside(item)),
            Some(only) => self.any(only, |this, room| {
                let is_there = this.is(Var::Room, room.code());
                this.and(is_there, |this| judge(this, room.into()))
            }),
        }
    }
}
