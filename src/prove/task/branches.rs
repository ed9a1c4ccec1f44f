//! From the ground actions to the ways in which each can go.

use rustc_hash::FxHashSet;

use super::branch::{Branch, Kind, Op};
use super::formulas::Task;
use crate::model::{Atom, ItemId, Place, RoomId, Thing, Var, World, destinations};
use crate::play::{GroundAction, Grounding};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{FALSE, Formula, TRUE};
use crate::rules::derived::Judge;
use crate::rules::{Call, Move, Sequel, Site, library};

/// Past this many careless `drop`s and `put`s, no search that tries them all could finish.
const MOST_CARELESS_MOVES: usize = 60_000;
/// Every set of the things that an action's words may name is tried.
const MOST_NAMED: usize = 8;

impl Task<'_> {
    pub(super) fn add_moves(&mut self, grounding: &Grounding<'_>, meter: &Meter<'_>) -> Search<()> {
        let world = self.world;
        let in_rooms =
            world.rooms.ids().flat_map(|room| grounding.in_room(room).iter().map(move |it| (Some(room), it)));
        let on_things = world.things().flat_map(|thing| grounding.on_thing(thing)).map(|action| (None, action));
        let mut seen = FxHashSet::default();
        for (room, action) in in_rooms.chain(on_things) {
            meter.spend(300)?;
            for (command, typed_when) in self.meanings(grounding, room, action)? {
                if self.can_matter(&command) && seen.insert((room, command.clone(), typed_when)) {
                    let home = command.things.iter().find_map(|&thing| self.changes.home(Thing::Item(thing.item()?)));
                    self.add_move(command, room.or(home), typed_when);
                }
            }
        }
        // An action on `put` alone is a candidate for every container.
        let containers = containers(world);
        for item in world.items.ids().filter(|&item| !world.items[item].actions.is_empty()) {
            let containers = if self.changes.is_holdable(item) { &containers[..] } else { continue };
            meter.spend(containers.len() * 10)?;
            for &container in containers {
                let command = grounding.put(item, container);
                if !command.actions.is_empty() && item != container && seen.insert((None, command.clone(), TRUE)) {
                    self.add_move(command, self.changes.home(Thing::Item(container)), TRUE);
                }
            }
        }
        Ok(())
    }

    /// Adds the plain `put`s, and tells the careless branches from the careful.
    pub(super) fn mark_careless_moves(&mut self, grounding: &Grounding<'_>) {
        let world = self.world;
        let containers = containers(world);
        let items: Vec<_> = world.items.ids().filter(|&item| self.changes.is_droppable(item)).collect();
        self.lists_every_move = items.len() * (containers.len() + world.rooms.len()) <= MOST_CARELESS_MOVES;
        for item in items {
            let watched = Vec::from_iter(self.careless.watched[item].iter().filter_map(|place| place.container()));
            let is_limited = !self.lists_every_move && self.careless.loose[item];
            for &container in if is_limited { &watched } else { &containers } {
                let command = grounding.put(item, container);
                if command.actions.is_empty() && item != container {
                    self.add_move(command, self.changes.home(Thing::Item(container)), TRUE);
                }
            }
        }
        for index in 0..self.branches.len() {
            let branch = &self.branches[index];
            let Some(builtin) = branch.builtin.filter(|_| branch.action.is_none()) else { continue };
            if let Some(Thing::Item(item)) = builtin.of(&library::DROP)
                && self.careless.loose[item]
            {
                let (everywhere, only) = (branch.clone(), branch.room);
                let watched = self.careless.watched[item].iter().filter_map(|place| place.room());
                let rooms = watched.filter(|&room| only.is_none_or(|it| it == room));
                self.branches.extend(rooms.map(|room| Branch { room: Some(room), ..everywhere.clone() }));
                self.branches[index].is_careless = true;
            } else {
                self.branches[index].is_careless = self.careless.rules_out(builtin, world.start);
            }
        }
    }

    /// The moves that an action's words can make, each with the presence of things that makes them do so.
    fn meanings(
        &mut self,
        grounding: &Grounding<'_>,
        room: Option<RoomId>,
        action: &GroundAction,
    ) -> Search<Vec<(Move, Formula)>> {
        if action.named.is_empty() {
            return Ok(vec![(action.made.clone(), TRUE)]);
        }
        if action.named.len() > MOST_NAMED {
            return Err(Halt::Unable);
        }
        let mut meanings: Vec<(Move, Vec<Formula>)> = Vec::new();
        let cases = 1_usize << action.named.len();
        for case in 0..cases {
            let is_present = |index: usize| case >> index & 1 == 1;
            let named = || action.named.iter().copied().enumerate();
            let present: Vec<_> = named().filter(|&(index, _)| is_present(index)).map(|(_, thing)| thing).collect();
            let parts: Vec<_> = named().map(|(index, thing)| self.present([thing]).signed(is_present(index))).collect();
            let when = self.logic.and(parts);
            for command in grounding.meanings(room, action, &present).ok_or(Halt::Unable)? {
                match meanings.iter_mut().find(|(known, _)| *known == command) {
                    Some((_, whens)) if whens.last() != Some(&when) => whens.push(when),
                    Some(_) => {}
                    None => meanings.push((command, vec![when])),
                }
            }
        }
        let present = self.present(action.made.things.iter().copied());
        let mut join = |whens: Vec<Formula>| {
            let when = if whens.len() == cases { TRUE } else { self.logic.or(whens) };
            self.logic.and([present, when])
        };
        Ok(meanings.into_iter().map(|(command, whens)| (command, join(whens))).collect())
    }

    fn can_matter(&self, command: &Move) -> bool {
        command.builtin.is_some() || command.actions.iter().any(|&id| !self.world.actions[id].effects.is_empty())
    }

    fn present(&mut self, things: impl IntoIterator<Item = Thing>) -> Formula {
        self.all(things, |task, thing| task.atom(Atom::Present(thing)))
    }

    fn add_move(&mut self, command: Move, room: Option<RoomId>, typed_when: Formula) {
        let world = self.world;
        let present = self.present(command.things.iter().copied());
        let mut untried = self.logic.and([present, typed_when]);
        let add = |task: &mut Self, branch: Branch| {
            let choice = task.logic.tighten(branch.choice);
            if choice != FALSE && branch.allowed != FALSE && !branch.body.is_empty() {
                task.branches.push(Branch { room, choice, ..branch });
            }
        };
        let kind = || Kind::Move(command.clone());
        for case in command.cases(world) {
            let action = case.action.map(|id| &world.actions[id]);
            let requires = action.map_or(TRUE, |action| self.conditions(&action.requires));
            let mut body = self.ops(action.iter().flat_map(|action| &action.effects).map(|effect| &effect.op));
            let builtin = if let Sequel::Builtin(call) = case.sequel { Some(call) } else { None };
            let choice = self.logic.and([untried, requires]);
            match (case.action, builtin) {
                (_, Some(call)) if body.is_empty() => {
                    for way in self.ways(call, room) {
                        let choice = self.logic.and([choice, way.choice]);
                        add(self, Branch { kind: kind(), choice, ..way });
                    }
                }
                (Some(id), _) => {
                    builtin.into_iter().for_each(|call| self.continue_with(call, room, &mut body));
                    add(
                        self,
                        Branch { action: Some(id), builtin, ..Branch::new(kind(), Site::Action(id), choice, body) },
                    );
                }
                (None, _) => {}
            }
            untried = self.logic.and([untried, !requires]);
        }
    }

    /// Appends the built-in to the effects of an action with `continue`.
    fn continue_with(&mut self, call: Call, room: Option<RoomId>, body: &mut Vec<Op>) {
        let world = self.world;
        let hides_nothing = |var: &Var| matches!(var, Var::Flag(_) | Var::Counter(_));
        let darkness_is_fixed = || world.rooms.values().all(|room| room.dark.as_ref().is_none_or(|it| it.is_empty()));
        let stays_present = call.things().all(|thing| thing.item().is_some())
            && Op::written(body).iter().all(hides_nothing)
            && darkness_is_fixed();
        let present = self.present(call.things().filter(|_| !stays_present));

        // The effects may have moved the player, and a walk starts from where they now are.
        let rooms =
            if call.direction().is_some() { destinations(&Op::writes(&*body), room) } else { vec![world.start] };
        let ways_in = |&room: &RoomId| self.ways(call, Some(room)).into_iter().map(move |way| (room, way));
        let ways: Vec<_> = rooms.iter().flat_map(ways_in).collect();
        let mut otherwise = Vec::new();
        for (room, way) in ways.into_iter().rev() {
            let present = if rooms.len() > 1 { self.atom(Atom::stands_in(room)) } else { present };
            // Picking up what is already carried changes nothing, so there is no need to ask.
            let is_needless = matches!(way.body[..], [Op::Set(var @ Var::Place(_), code)]
                if code == Place::Inventory.code() && way.allowed == !self.atom(Atom::Is(var, code)));
            otherwise = match self.logic.and([present, way.choice, if is_needless { TRUE } else { way.allowed }]) {
                TRUE => way.body,
                when => vec![Op::If(when, way.body, otherwise)],
            };
        }
        body.extend(otherwise);
    }

    /// A branch for each rule of a built-in. No two ever hold at once, and one may be allowed where it changes nothing.
    fn ways(&mut self, call: Call, room: Option<RoomId>) -> Vec<Branch> {
        let (world, mut untried) = (self.world, TRUE);
        let way = |rule: crate::rules::Rule<'_>| {
            let (written, allowed) =
                (self.conditions(rule.written_needs()), self.all(rule.own_needs(), Self::condition));
            let is_implied = self.logic.and([allowed, untried]) == allowed;
            let requires = if is_implied { written } else { self.logic.and([written, untried]) };
            let holds = self.logic.and([written, allowed]);
            untried = self.logic.and([untried, !holds]);
            let branch = Branch::new(Kind::Move(call.into()), rule.site, requires, self.ops(rule.ops()));
            Branch { allowed, builtin: Some(rule.does), ..branch }
        };
        call.rules(world, room.unwrap_or(world.start)).into_iter().map(way).collect()
    }
}

fn containers(world: &World) -> Vec<ItemId> {
    world.items.iter().filter(|(_, item)| item.container.is_some()).map(|(id, _)| id).collect()
}
