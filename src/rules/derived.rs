//! What conditions and derived atoms mean. The engine reads these definitions as true or false, and the prover as formulas.

use std::ops::Not;

use crate::model::{Atom, Binding, Compound, Condition, DoorId, Exit, ItemId, Place, RoomId, Test, Thing, Var, World};

/// A way to judge conditions, given a way to judge atoms.
pub trait Judge: Sized {
    type Truth: Copy + PartialEq + Not<Output = Self::Truth>;

    fn atom(&mut self, atom: Atom) -> Self::Truth;

    /// It may stop at a part that is false.
    fn all<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        judge: impl FnMut(&mut Self, T) -> Self::Truth,
    ) -> Self::Truth;

    /// Whether the weights of the parts that hold come to at least `least`.
    fn sum(&mut self, parts: Vec<(Self::Truth, u32)>, least: u64) -> Self::Truth;

    /// What `it` and `other` stand for.
    fn binding(&self) -> Binding {
        Binding::default()
    }

    fn any<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut judge: impl FnMut(&mut Self, T) -> Self::Truth,
    ) -> Self::Truth {
        !self.all(parts, |this, part| !judge(this, part))
    }

    fn constant(&mut self, value: bool) -> Self::Truth {
        let truth = self.all(None, |_, part| part);
        if value { truth } else { !truth }
    }

    /// Asks for the second only if the first may hold.
    fn and(&mut self, first: Self::Truth, second: impl FnOnce(&mut Self) -> Self::Truth) -> Self::Truth {
        if first == self.constant(false) {
            return first;
        }
        let parts = [first, second(self)];
        self.all(parts, |_, part| part)
    }

    fn or(&mut self, first: Self::Truth, second: impl FnOnce(&mut Self) -> Self::Truth) -> Self::Truth {
        !self.and(!first, |this| !second(this))
    }

    fn condition(&mut self, condition: &Condition) -> Self::Truth {
        match &condition.test {
            Test::Atom(atom) => self.atom(*atom),
            Test::Not(inner) => !self.condition(inner),
            Test::Any(parts) => self.any(parts, Self::condition),
            Test::All(parts) => self.conditions(parts),
        }
    }

    fn conditions(&mut self, conditions: &[Condition]) -> Self::Truth {
        self.all(conditions, Self::condition)
    }
}

/// [`Judge::sum`], for a judge that answers true or false.
pub fn weighs_at_least(parts: Vec<(bool, u32)>, least: u64) -> bool {
    parts.into_iter().filter(|&(holds, _)| holds).map(|(_, weight)| u64::from(weight)).sum::<u64>() >= least
}

/// A judge that can look at the variables.
pub trait Valuation<'w>: Judge {
    /// How it names a room. That need not be by its id, where "the player's room" will do.
    type Room: Copy + From<RoomId>;

    fn world(&self) -> &'w World;

    fn is(&mut self, var: Var, value: i32) -> Self::Truth;

    fn at_least(&mut self, var: Var, bound: i32) -> Self::Truth;

    /// Whether `item` lies in `place`, or in containers that do.
    fn within(&mut self, item: ItemId, place: Place, lids: Lids) -> Self::Truth;

    /// As [`within`](Self::within), for a room.
    fn within_room(&mut self, item: ItemId, room: Self::Room, lids: Lids) -> Self::Truth;

    fn needs_light(&mut self, room: Self::Room) -> Self::Truth;

    /// Whether `judge`, which is false unless `item` is there, holds of the player's room.
    fn in_room(&mut self, item: ItemId, judge: impl FnMut(&mut Self, Self::Room) -> Self::Truth) -> Self::Truth;
}

/// Which containers may lie between an item and a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lids {
    None,
    Open,
    OpenOrNot,
}

pub fn atom<'w, V: Valuation<'w>>(values: &mut V, atom: Atom) -> V::Truth {
    match atom {
        Atom::Is(var, value) => values.is(var, value),
        Atom::AtLeast(var, bound) => values.at_least(var, bound),
        Atom::Has(item) => values.within(item, Place::Inventory, Lids::OpenOrNot),
        Atom::AtHand(item) => values.within(item, Place::Inventory, Lids::Open),
        Atom::Inside(item, container) if item == container => values.constant(true),
        Atom::Inside(item, container) => values.within(item, Place::Container(container), Lids::OpenOrNot),
        Atom::Beside(item) => values.in_room(item, |values, room| values.within_room(item, room, Lids::None)),
        Atom::InRoom(item, Some(room)) => values.within(item, Place::Room(room), Lids::OpenOrNot),
        Atom::InRoom(item, None) => {
            values.in_room(item, |values, room| values.within_room(item, room, Lids::OpenOrNot))
        }
        Atom::Compound(asked) => compound(values.world(), values, asked),
        Atom::Lit(room) => lit(values, room.into()),
        Atom::Present(Thing::Door(door)) => door_is_present(values.world(), values, door),
        Atom::Present(Thing::Item(item)) => {
            let at_hand = values.within(item, Place::Inventory, Lids::Open);
            let is_near = values.or(at_hand, |it| it.in_room(item, |values, room| is_seen_in(values, item, room)));
            let source = &values.world().items[item];
            match (source.enterable, &source.rooms[..]) {
                // What the player is in can be felt in the dark.
                (true, _) => values.or(is_near, |values| values.is(Var::Occupied(item), 1)),
                (_, [first, others @ ..]) => {
                    values.or(is_near, |values| is_backdrop_seen(values, item, *first, others))
                }
                _ => is_near,
            }
        }
    }
}

pub fn compound<J: Judge>(world: &World, judge: &mut J, asked: Compound) -> J::Truth {
    match asked {
        Compound::LitHere => judge.all(world.rooms.iter().filter(|(_, room)| room.dark.is_some()), |judge, (id, _)| {
            let is_there = judge.atom(Atom::stands_in(id));
            judge.or(!is_there, |judge| judge.atom(Atom::Lit(id)))
        }),
        Compound::Score(least) => {
            let awards = world.awards.iter().map(|&(var, points)| (judge.atom(Atom::bit(var)), points)).collect();
            judge.sum(awards, u64::try_from(least).unwrap_or(0))
        }
        Compound::HandsFull => judge.any(world.carry.items, |judge, most| {
            let is_held = |id| {
                let is_carried = judge.atom(Atom::lies(id, Place::Inventory));
                (
                    judge.and(is_carried, |it| {
                        !it.any(world.items[id].wearable.then_some(Atom::bit(Var::Worn(id))), J::atom)
                    }),
                    1,
                )
            };
            let held = world.items.ids().map(is_held).collect();
            judge.sum(held, most.into())
        }),
        Compound::TooHeavy(item) => judge.any(world.carry.weight, |judge, most| {
            let is_carried = judge.atom(Atom::Has(item));
            judge.and(!is_carried, |judge| exceeds(world, judge, item, most, |other| Some(Atom::Has(other))))
        }),
        Compound::Overfills(item, holder) => {
            let capacity = world.items[holder].container.as_ref().and_then(|container| container.capacity);
            let is_inside = |other| (other != holder).then_some(Atom::Inside(other, holder));
            judge.any(capacity, |judge, most| exceeds(world, judge, item, most, is_inside))
        }
        Compound::Query(query) => judge.condition(&world.condition_of(query, judge.binding())),
    }
}

/// Whether `added`, all that it holds and the items that are there already weigh more than `most`.
fn exceeds<J: Judge>(
    world: &World,
    judge: &mut J,
    added: ItemId,
    most: u32,
    is_there: impl Fn(ItemId) -> Option<Atom>,
) -> J::Truth {
    let holds_more = world.items[added].container.is_some();
    let weighed = world.items.iter().filter(|&(id, item)| id != added && item.weight > 0).map(|(id, item)| {
        let ways = is_there(id).into_iter().chain(holds_more.then_some(Atom::Inside(id, added)));
        (judge.any(ways, J::atom), item.weight)
    });
    let weighed = weighed.collect();
    judge.sum(weighed, (u64::from(most) + 1).saturating_sub(world.items[added].weight.into()))
}

/// Scenery that stands in several rooms lies in the first, and is seen from the others too.
fn is_backdrop_seen<J: Judge>(judge: &mut J, item: ItemId, first: RoomId, others: &[RoomId]) -> J::Truth {
    let is_in_place = judge.atom(Atom::lies(item, Place::Room(first)));
    judge.and(is_in_place, |judge| {
        judge.any(others, |judge, &room| judge.all([Atom::stands_in(room), Atom::Lit(room)], J::atom))
    })
}

pub fn door_is_present<J: Judge>(world: &World, judge: &mut J, door: DoorId) -> J::Truth {
    judge.any(&world.doors[door].rooms, |judge, &id| {
        let (room, is_there) = (&world.rooms[id], judge.atom(Atom::stands_in(id)));
        judge.and(is_there, |judge| match room.standing_doors.binary_search(&door) {
            Ok(_) => judge.constant(true),
            Err(_) => judge.any(room.exits.iter().filter(|exit| exit.door == Some(door)), is_shown),
        })
    })
}

/// Whether the exit exists for the player.
pub fn is_shown<J: Judge>(judge: &mut J, exit: &Exit) -> J::Truth {
    judge.conditions(if exit.hidden { &exit.requires } else { &[] })
}

/// Whether it takes a light to see in `room`.
pub fn is_dark<J: Judge>(world: &World, judge: &mut J, room: RoomId) -> J::Truth {
    judge.any(&world.rooms[room].dark, |judge, when| judge.conditions(when))
}

/// What a light needs in order to shine.
pub fn switch_of_light(world: &World, light: ItemId) -> Option<Atom> {
    world.items[light].switchable.then_some(Atom::bit(Var::Switch(light)))
}

fn lit<'w, V: Valuation<'w>>(values: &mut V, room: V::Room) -> V::Truth {
    let world = values.world();
    let lights_it = |values: &mut V, &light: &ItemId| {
        let at_hand = values.within(light, Place::Inventory, Lids::Open);
        let is_near = values.or(at_hand, |values| values.within_room(light, room, Lids::Open));
        values.and(is_near, |values| values.all(switch_of_light(world, light), V::atom))
    };
    let is_dark = values.needs_light(room);
    values.or(!is_dark, |values| values.any(&world.lights, lights_it))
}

/// A light that lies in the room can be found in the dark, even if it is off.
fn is_seen_in<'w, V: Valuation<'w>>(values: &mut V, item: ItemId, room: V::Room) -> V::Truth {
    let in_reach = values.within_room(item, room, Lids::Open);
    let is_felt = match values.world().items[item].light {
        true => values.within_room(item, room, Lids::None),
        false => values.constant(false),
    };
    if is_felt == in_reach {
        return is_felt;
    }
    let is_visible = values.and(in_reach, |values| lit(values, room));
    values.or(is_visible, |_| is_felt)
}
