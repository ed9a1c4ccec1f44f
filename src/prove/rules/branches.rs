//! From the moves that a player can type to the ways in which each can go. This mirrors the step function.

use rustc_hash::FxHashSet;

use super::{Branch, Fact, Kind, Op, Rules, place_code};
use crate::engine::{Builtin, Move, Var};
use crate::model::{Change, Darkness, Direction, Id, ItemId, Place, RecipeId, RoomId, Table, Thing, World};
use crate::play::{Offer, Repertoire};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{FALSE, Formula, TRUE};

/// Past this many careless `drop`s and `put`s, no search that tries them all could finish.
const MOST_CARELESS_MOVES: usize = 60_000;
/// Every set of an offer's rivals is tried.
const MOST_RIVALS: usize = 8;

/// One way in which a built-in can take effect.
struct Way {
    builtin: Builtin,
    /// The pack's own conditions on it.
    requires: Formula,
    allowed: Formula,
    body: Vec<Op>,
}

impl Rules<'_> {
    pub(super) fn add_moves(&mut self, repertoire: &Repertoire<'_>, meter: &Meter<'_>) -> Search<()> {
        let world = self.world;
        let homes = fixed_homes(world);
        let in_rooms =
            world.rooms.ids().flat_map(|room| repertoire.in_room(room).iter().map(move |it| (Some(room), it)));
        let on_things = world.things().flat_map(|thing| repertoire.on_thing(thing)).map(|offer| (None, offer));
        let mut seen = FxHashSet::default();
        for (room, offer) in in_rooms.chain(on_things) {
            meter.spend(300)?;
            for (command, typed_when) in self.readings(repertoire, room, offer)? {
                if self.can_matter(&command) && seen.insert((room, command.clone(), typed_when)) {
                    let home = command.things.iter().find_map(|thing| homes[thing.item()?]);
                    self.add_move(command, room.or(home), typed_when);
                }
            }
        }
        // An action on `put` alone is a candidate for every container.
        let containers = containers(world);
        for item in holdable(world).filter(|&item| !world.items[item].actions.is_empty()) {
            meter.spend(containers.len() * 10)?;
            for &container in &containers {
                let command = repertoire.put(item, container);
                if !command.actions.is_empty() && item != container && seen.insert((None, command.clone(), TRUE)) {
                    self.add_move(command, homes[container], TRUE);
                }
            }
        }
        Ok(())
    }

    /// Adds the plain `put`s, and tells the careless branches from the careful.
    pub(super) fn mark_careless_moves(&mut self, repertoire: &Repertoire<'_>) {
        let world = self.world;
        let (containers, homes) = (containers(world), fixed_homes(world));
        let items: Vec<_> = holdable(world).filter(|&item| world.items[item].droppable).collect();
        self.lists_every_move = items.len() * (containers.len() + world.rooms.len()) <= MOST_CARELESS_MOVES;
        for item in items {
            let watched = self.careless.watched_containers(item);
            let is_limited = !self.lists_every_move && self.careless.is_loose(item);
            for &container in if is_limited { &watched } else { &containers } {
                let command = repertoire.put(item, container);
                if command.actions.is_empty() && item != container {
                    self.add_move(command, homes[container], TRUE);
                }
            }
        }
        for index in 0..self.branches.len() {
            let branch = &self.branches[index];
            let Some(builtin) = branch.builtin.filter(|_| branch.action.is_none()) else { continue };
            if let Builtin::Drop(Thing::Item(item)) = builtin
                && self.careless.is_loose(item)
            {
                let (everywhere, only) = (branch.clone(), branch.room);
                let rooms =
                    self.careless.watched_rooms(item).into_iter().filter(|&room| only.is_none_or(|it| it == room));
                self.branches.extend(rooms.map(|room| Branch { room: Some(room), ..everywhere.clone() }));
                self.branches[index].is_careless = true;
            } else {
                self.branches[index].is_careless = self.careless.rules_out(builtin, world.start);
            }
        }
    }

    /// The moves that an offer's words can make, each with the presence of rivals that makes them do so.
    fn readings(
        &mut self,
        repertoire: &Repertoire<'_>,
        room: Option<RoomId>,
        offer: &Offer,
    ) -> Search<Vec<(Move, Formula)>> {
        if offer.rivals.is_empty() {
            return Ok(vec![(offer.command.clone(), TRUE)]);
        }
        if offer.rivals.len() > MOST_RIVALS {
            return Err(Halt::Unable);
        }
        let mut readings: Vec<(Move, Vec<Formula>)> = Vec::new();
        let cases = 1_usize << offer.rivals.len();
        for case in 0..cases {
            let is_present = |index: usize| case >> index & 1 == 1;
            let rivals = || offer.rivals.iter().copied().enumerate();
            let present: Vec<_> = rivals().filter(|&(index, _)| is_present(index)).map(|(_, rival)| rival).collect();
            let parts: Vec<_> = rivals().map(|(index, rival)| self.present(rival).signed(is_present(index))).collect();
            let when = self.logic.and(parts);
            for command in repertoire.meanings(room, offer, &present).ok_or(Halt::Unable)? {
                match readings.iter_mut().find(|(known, _)| *known == command) {
                    Some((_, whens)) if whens.last() != Some(&when) => whens.push(when),
                    Some(_) => {}
                    None => readings.push((command, vec![when])),
                }
            }
        }
        let named: Vec<_> = offer.command.things.iter().map(|&thing| self.present(thing)).collect();
        let mut join = |whens: Vec<Formula>| {
            let when = if whens.len() == cases { TRUE } else { self.logic.or(whens) };
            self.logic.and(named.iter().copied().chain([when]))
        };
        Ok(readings.into_iter().map(|(command, whens)| (command, join(whens))).collect())
    }

    fn can_matter(&self, command: &Move) -> bool {
        command.builtin.is_some() || command.actions.iter().any(|&id| !self.world.actions[id].effects.is_empty())
    }

    fn add_move(&mut self, command: Move, room: Option<RoomId>, typed_when: Formula) {
        let actions = &self.world.actions;
        let mut parts: Vec<_> = command.things.iter().map(|&thing| self.present(thing)).collect();
        parts.push(typed_when);
        let mut untried = self.logic.and(parts);
        let add = |rules: &mut Self, choice, allowed, body: Vec<Op>, action, builtin| {
            let choice = rules.logic.tighten(choice);
            if choice != FALSE && allowed != FALSE && !body.is_empty() {
                let kind = Kind::Move(command.clone());
                rules.branches.push(Branch { kind, room, choice, allowed, body, action, builtin, is_careless: false });
            }
        };
        for &id in &command.actions {
            let requires = self.all(&actions[id].requires);
            let mut body = self.effects(&actions[id].effects);
            let builtin = command.builtin.filter(|_| actions[id].continues);
            let choice = self.logic.and([untried, requires]);
            match builtin {
                Some(builtin) if body.is_empty() => {
                    for way in self.ways(builtin, room) {
                        let choice = self.logic.and([choice, way.requires]);
                        add(self, choice, way.allowed, way.body, None, Some(way.builtin));
                    }
                }
                _ => {
                    if let Some(builtin) = builtin {
                        self.continue_with(builtin, room, &mut body);
                    }
                    add(self, choice, TRUE, body, Some(id), builtin);
                }
            }
            untried = self.logic.and([untried, !requires]);
        }
        let is_refused = command.actions.iter().any(|&id| actions[id].fail_text.is_some());
        for way in command.builtin.filter(|_| !is_refused).map(|it| self.ways(it, room)).unwrap_or_default() {
            let choice = self.logic.and([untried, way.requires]);
            add(self, choice, way.allowed, way.body, None, Some(way.builtin));
        }
    }

    /// Appends the built-in to the effects of an action with `continue`.
    fn continue_with(&mut self, builtin: Builtin, room: Option<RoomId>, body: &mut Vec<Op>) {
        let world = self.world;
        let hides_nothing = |var: &Var| matches!(var, Var::Flag(_) | Var::Counter(_));
        let darkness_is_fixed = || world.rooms.values().all(|room| room.dark.as_ref().is_none_or(|it| it.is_empty()));
        let stays_present = builtin.things().all(|thing| thing.item().is_some())
            && Op::written(body).iter().all(hides_nothing)
            && darkness_is_fixed();
        let present: Vec<_> = builtin.things().filter(|_| !stays_present).map(|thing| self.present(thing)).collect();
        let present = self.logic.and(present);

        // The effects may have moved the player, and a walk starts from where they now are.
        let arrival =
            |op: &Op| if let &Op::Set(Var::Room, to) = op { Some(RoomId::from_index(to as usize)) } else { None };
        let room = body.iter().rev().find_map(arrival).or(room);
        let mut otherwise = Vec::new();
        for way in self.ways(builtin, room).into_iter().rev() {
            // Taking what is already carried changes nothing, so there is no need to ask.
            let allowed = if matches!(builtin, Builtin::Take(_)) { TRUE } else { way.allowed };
            otherwise = match self.logic.and([present, way.requires, allowed]) {
                TRUE => way.body,
                when => vec![Op::If(when, way.body, otherwise)],
            };
        }
        body.extend(otherwise);
    }

    /// At most two, which never both hold. A way may be allowed where it changes nothing.
    fn ways(&mut self, builtin: Builtin, room: Option<RoomId>) -> Vec<Way> {
        let world = self.world;
        let way = |builtin, allowed, body| Way { builtin, requires: TRUE, allowed, body };
        let item_that =
            |thing: Thing, test: fn(&crate::model::Item) -> bool| thing.item().filter(|&it| test(&world.items[it]));
        let ways = match builtin {
            Builtin::Go(direction) => room.and_then(|room| self.walk(room, direction)),
            Builtin::Take(thing) => item_that(thing, |it| it.portable).map(|item| {
                way(builtin, !self.lies(item, Place::Inventory), self.change(Change::Move(item, Place::Inventory)))
            }),
            Builtin::Drop(thing) => item_that(thing, |it| it.droppable)
                .map(|item| way(builtin, self.lies(item, Place::Inventory), vec![Op::Leave(item)])),
            Builtin::Put(thing, holder) => match item_that(holder, |it| it.container.is_some()) {
                None => return self.combinations(thing, holder),
                Some(container) => item_that(thing, |it| it.droppable).map(|item| {
                    let inside = Place::Container(container);
                    let needs =
                        [self.lies(item, Place::Inventory), self.fits(item, inside), self.bit(Var::Open(holder))];
                    way(builtin, self.logic.and(needs), vec![Op::Set(Var::Place(item), place_code(inside))])
                }),
            },
            Builtin::Open(thing) => {
                world.latch(thing).map(|_| way(builtin, self.can_open(thing), self.change(Change::Open(thing))))
            }
            Builtin::Close(thing) => {
                world.latch(thing).map(|_| way(builtin, self.bit(Var::Open(thing)), self.change(Change::Close(thing))))
            }
            Builtin::Unlock(thing, named) => self.turn_key(thing, named, false),
            Builtin::Lock(thing, named) => self.turn_key(thing, named, true),
            Builtin::Switch(thing, on) => item_that(thing, |it| it.switchable)
                .map(|item| way(builtin, TRUE, self.change(Change::Switch(item, on)))),
            Builtin::Use(thing) => {
                let Some(item) = item_that(thing, |it| it.switchable) else { return Vec::new() };
                let is_on = self.bit(Var::Switch(item));
                let mut toggle =
                    |on| way(Builtin::Switch(thing, on), is_on.signed(!on), self.change(Change::Switch(item, on)));
                return vec![toggle(true), toggle(false)];
            }
            Builtin::Combine(first, second) => return self.combinations(first, second),
            Builtin::Examine(_) | Builtin::Wait | Builtin::Report(_) => None,
        };
        ways.into_iter().collect()
    }

    fn walk(&mut self, room: RoomId, direction: Direction) -> Option<Way> {
        let world = self.world;
        let exit = world.rooms[room].exit(direction)?;
        let (mut needs, mut body) = (Vec::new(), Vec::new());
        if let Some(id) = exit.door {
            let door = Thing::Door(id);
            if world.doors[id].auto_open {
                // An open door is never locked.
                needs.push(self.can_open(door));
                body = self.change(Change::Open(door));
            } else {
                needs.push(self.bit(Var::Open(door)));
            }
        }
        if world.darkness == Darkness::Blocks && world.rooms[exit.to].dark.is_some() {
            needs.push(self.logic.atom(Fact::Lit(exit.to)));
        }
        body.extend(self.change(Change::Goto(exit.to)));
        body.extend(self.effects(&exit.effects));
        let (requires, allowed) = (self.all(&exit.requires), self.logic.and(needs));
        Some(Way { builtin: Builtin::Go(direction), requires, allowed, body })
    }

    fn can_open(&mut self, thing: Thing) -> Formula {
        let key = self.world.key_of(thing).map_or(FALSE, |key| self.logic.atom(Fact::AtHand(key)));
        let unlocked = !self.bit(Var::Locked(thing));
        self.logic.or([unlocked, key])
    }

    fn turn_key(&mut self, thing: Thing, named: Option<Thing>, lock: bool) -> Option<Way> {
        let key = self.world.key_of(thing).filter(|&key| named.is_none_or(|named| named == Thing::Item(key)))?;
        let locked = self.bit(Var::Locked(thing));
        let state = if lock { !self.bit(Var::Open(thing)) } else { locked };
        let at_hand = self.logic.atom(Fact::AtHand(key));
        let builtin = if lock { Builtin::Lock(thing, named) } else { Builtin::Unlock(thing, named) };
        let body = vec![Op::Set(Var::Locked(thing), lock.into())];
        Some(Way { builtin, requires: TRUE, allowed: self.logic.and([state, at_hand]), body })
    }

    fn combinations(&mut self, first: Thing, second: Thing) -> Vec<Way> {
        if let Some(recipe) = self.world.recipe_for(first, second) {
            return vec![self.follow(recipe)];
        }
        let mut ways: Vec<Way> = Vec::new();
        for (lock, key) in [(first, second), (second, first)] {
            let earlier = ways.first().map_or(FALSE, |way| way.allowed);
            if let Some(way) = self.turn_key(lock, Some(key), false) {
                // Only two boxes that are each other's key come here twice.
                ways.push(Way { requires: !earlier, ..way });
            }
        }
        ways
    }

    fn follow(&mut self, id: RecipeId) -> Way {
        let recipe = &self.world.recipes[id];
        let is_operand = |item: &ItemId| [recipe.a.value, recipe.b.value].contains(&Thing::Item(*item));
        let (operands, others): (Vec<_>, Vec<_>) = recipe.consume.iter().map(|it| it.value).partition(is_operand);
        let others: Vec<_> = others.into_iter().map(|item| (self.logic.atom(Fact::Here(item)), item)).collect();
        let mut body = if others.is_empty() { Vec::new() } else { vec![Op::Consume(others)] };
        body.extend(operands.into_iter().map(|item| Op::Set(Var::Place(item), place_code(Place::Nowhere))));
        body.extend(recipe.produce.map(|item| Op::Set(Var::Place(item.value), place_code(Place::Inventory))));
        body.extend(self.effects(&recipe.effects));
        let builtin = Builtin::Combine(recipe.a.value, recipe.b.value);
        Way { builtin, requires: self.all(&recipe.requires), allowed: TRUE, body }
    }
}

fn containers(world: &World) -> Vec<ItemId> {
    world.items.iter().filter(|(_, item)| item.container.is_some()).map(|(id, _)| id).collect()
}

/// Every change that the pack's effects and recipes can make.
pub fn changes(world: &World) -> impl Iterator<Item = Change> {
    let recipes = world.recipes.values().flat_map(|recipe| {
        let consumed = recipe.consume.iter().map(|item| Change::Move(item.value, Place::Nowhere));
        consumed.chain(recipe.produce.map(|item| Change::Move(item.value, Place::Inventory)))
    });
    crate::reach::scripts::effects(world).map(|effect| effect.change).chain(recipes)
}

/// The items that can ever be directly in the inventory.
pub fn holdable(world: &World) -> impl Iterator<Item = ItemId> + use<> {
    let mut holdable = world.items.map(|item| item.portable || item.start == Place::Inventory);
    for change in changes(world) {
        if let Change::Move(item, Place::Inventory) = change {
            holdable[item] = true;
        }
    }
    world.items.ids().filter(move |&item| holdable[item])
}

/// For each item that can only ever be in one room, that room.
fn fixed_homes(world: &World) -> Table<ItemId, Option<RoomId>> {
    let mut homes = world.items.map(|item| match item.start {
        Place::Room(room) if !item.portable => Some(room),
        _ => None,
    });
    for change in changes(world) {
        match change {
            Change::Move(_, Place::Nowhere) => {}
            Change::Move(item, _) | Change::Drop(item) => homes[item] = None,
            _ => {}
        }
    }
    homes
}
