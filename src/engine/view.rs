//! What is true in a state, and which rule would run in it.

use rustc_hash::FxHashMap;

use super::state::State;
use crate::model::{
    Atom, Binding, Compound, Condition, Direction, DoorId, Effect, EndingId, Exit, Id, ItemId, Place, RoomId, Thing,
    Var, World,
};
use crate::rules::derived::{self, Judge, Lids, Valuation};
use crate::rules::{Call, Check, Need, Refusal, Rule, Trigger};

/// A state, read against its world.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub world: &'a World,
    pub state: &'a State,
    /// Where the player stands: the state's room, unless a route is being planned from elsewhere.
    pub room: RoomId,
    pub binding: Binding,
}

impl<'a> View<'a> {
    pub fn new(world: &'a World, state: &'a State) -> Self {
        Self { world, state, room: state.room(), binding: Binding::default() }
    }

    /// The same state, as if the player stood in `room`.
    pub fn standing_in(self, room: RoomId) -> Self {
        Self { room, ..self }
    }

    pub fn with(self, binding: Binding) -> Self {
        Self { binding, ..self }
    }

    /// What the player is in or on.
    pub fn seat(self) -> Option<ItemId> {
        self.world.seats.iter().map(|&(seat, _)| seat).find(|&seat| self.state.bit(Var::Occupied(seat)))
    }

    pub fn wears(self, item: ItemId) -> bool {
        self.world.items[item].wearable && self.state.bit(Var::Worn(item))
    }

    pub fn score(self) -> u64 {
        self.world.awards.iter().filter(|&&(var, _)| self.state.bit(var)).map(|&(_, points)| u64::from(points)).sum()
    }

    pub fn all_hold(mut self, conditions: &[Condition]) -> bool {
        self.conditions(conditions)
    }

    pub fn holds(mut self, condition: &Condition) -> bool {
        self.condition(condition)
    }

    pub fn has(mut self, item: ItemId) -> bool {
        self.atom(Atom::Has(item))
    }

    pub fn is_dark(mut self, room: RoomId) -> bool {
        derived::is_dark(self.world, &mut self, room)
    }

    pub fn is_lit(mut self, room: RoomId) -> bool {
        self.atom(Atom::Lit(room))
    }

    pub fn is_present(mut self, thing: Thing) -> bool {
        self.atom(Atom::Present(thing))
    }

    /// The rule that `call` would run now, or why none would. It borrows from `world`, which outlives the state.
    pub fn rule_for(self, world: &World, call: Call) -> Result<Rule<'_>, Refusal> {
        let mut refusal = None;
        for rule in call.attempt(world, self.room).map_err(|message| Refusal { message, unmet: None })? {
            match rule.checks.iter().find(|check| !self.all_hold(check.need.conditions())) {
                Some(Check { need: Need::Choice(_), .. }) => {}
                Some(Check { need, refusal: message }) => {
                    let is_written = matches!(need, Need::Written(_)) || rule.site.barrier(world).is_some();
                    refusal = Some(Refusal { message, unmet: is_written.then_some(rule.site) });
                }
                None => return Ok(rule),
            }
        }
        Err(refusal.unwrap_or(Refusal::NOTHING_HAPPENS))
    }

    pub fn is_due(self, trigger: &Trigger<&[Condition], &[Effect]>) -> bool {
        let bit = |var| self.state.bit(var);
        !trigger.once.is_some_and(bit) && trigger.after.is_none_or(bit) && self.all_hold(trigger.when)
    }

    pub fn ending_that_holds(self) -> Option<EndingId> {
        let endings = &self.world.endings;
        endings.ids().find(|&id| endings[id].when.as_ref().is_some_and(|when| self.all_hold(when)))
    }

    /// Every present thing, in time that is linear however deep they nest: the items in file order, then the doors.
    pub fn present(self) -> Vec<Thing> {
        let here = Place::Room(self.room);
        let (lit, mut known) = (self.is_lit(self.room), FxHashMap::default());
        let items = self.world.items.ids().filter(|&item| match self.state.place(item) {
            Place::Container(_) => {
                let from = self.outermost(item, &mut known);
                from == Place::Inventory || (from == here && lit)
            }
            Place::Room(_) if !self.world.items[item].rooms.is_empty() => self.is_present(Thing::Item(item)),
            place => place == Place::Inventory || (place == here && (lit || self.is_present(Thing::Item(item)))),
        });
        items.map(Thing::Item).chain(self.doors().into_iter().map(Thing::Door)).collect()
    }

    /// The room's doors, once each: in compass order, then those without an exit.
    pub fn doors(self) -> Vec<DoorId> {
        let mut doors = Vec::new();
        let standing = self.world.rooms[self.room].standing_doors.iter().copied();
        let exits = self.world.rooms[self.room].exits.iter().filter(|exit| derived::is_shown(&mut { self }, exit));
        for door in exits.filter_map(|exit| exit.door).chain(standing) {
            if !doors.contains(&door) {
                doors.push(door);
            }
        }
        doors
    }

    /// The room's exits that exist for the player, in compass order. Of a list, it has the one that a walk would meet.
    pub fn exits(self) -> impl Iterator<Item = &'a Exit> {
        self.world.rooms[self.room]
            .exits
            .iter()
            .filter(move |exit| self.all_hold(exit.chosen_when()) && derived::is_shown(&mut { self }, exit))
    }

    pub fn exit(self, direction: Direction) -> Option<&'a Exit> {
        self.exits().find(|exit| exit.direction == direction)
    }

    /// The first place around `item` that is no open container. It notes the answer for each container on the way.
    fn outermost(self, item: ItemId, known: &mut FxHashMap<ItemId, Place>) -> Place {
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
}

impl Judge for View<'_> {
    type Truth = bool;

    fn atom(&mut self, atom: Atom) -> bool {
        // The definition goes through every dark room, to find the player's.
        derived::atom(self, if atom == Atom::Compound(Compound::LitHere) { Atom::Lit(self.room) } else { atom })
    }

    fn sum(&mut self, parts: Vec<(bool, u32)>, least: u64) -> bool {
        derived::weighs_at_least(parts, least)
    }

    fn binding(&self) -> Binding {
        self.binding
    }

    fn all<T>(&mut self, parts: impl IntoIterator<Item = T>, mut judge: impl FnMut(&mut Self, T) -> bool) -> bool {
        parts.into_iter().all(|part| judge(self, part))
    }
}

impl<'a> Valuation<'a> for View<'a> {
    type Room = RoomId;

    fn world(&self) -> &'a World {
        self.world
    }

    fn is(&mut self, var: Var, value: i32) -> bool {
        value == if var == Var::Room { self.room.code() } else { self.state.get(var) }
    }

    fn at_least(&mut self, var: Var, bound: i32) -> bool {
        self.state.get(var) >= bound
    }

    fn within(&mut self, item: ItemId, place: Place, lids: Lids) -> bool {
        let lets_through = |&holder: &ItemId| match lids {
            Lids::None => false,
            Lids::Open => self.state.bit(Var::Open(Thing::Item(holder))),
            Lids::OpenOrNot => true,
        };
        let around = |inner: &Place| Some(self.state.place(inner.container().filter(lets_through)?));
        std::iter::successors(Some(self.state.place(item)), around).any(|outer| outer == place)
    }

    fn within_room(&mut self, item: ItemId, room: RoomId, lids: Lids) -> bool {
        self.within(item, Place::Room(room), lids)
    }

    fn needs_light(&mut self, room: RoomId) -> bool {
        derived::is_dark(self.world, self, room)
    }

    fn in_room(&mut self, _: ItemId, mut judge: impl FnMut(&mut Self, RoomId) -> bool) -> bool {
        judge(self, self.room)
    }
}
