//! From the ground actions to the ways in which each can go.

use rustc_hash::{FxHashMap, FxHashSet};

use super::branch::{Branch, Kind, Op};
use super::formulas::Task;
use crate::model::{ActionId, Atom, Binding, ItemId, Place, RoomId, Thing, Var, World, destinations};
use crate::play::{GroundAction, Grounding};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{FALSE, Formula, Logic, TRUE};
use crate::rules::derived::Judge;
use crate::rules::{Call, Move, Sequel, Site, library};
use crate::sorting::Sorting;

/// Past this many careless `drop`s and `put`s, no search that tries them all could finish.
const MOST_CARELESS_MOVES: usize = 60_000;
/// Every set of the things that an action's words may name is tried.
const MOST_NAMED: usize = 8;
/// How many failed `requires` a guard lists side by side.
const WIDEST_GUARD: usize = 32;

/// What is kept while the moves are listed.
struct Listing<'a> {
    meter: &'a Meter<'a>,
    /// Those that have been added. Many commands may lead to one.
    cases: FxHashSet<ActionCase>,
    stays: Vec<Stay>,
}

/// An action in a room, with the built-in that follows it and the two parts of its guard.
type ActionCase = (Option<RoomId>, ActionId, Binding, Option<Call>, [Formula; 2]);

/// An action that runs before a walk which is then refused.
struct Stay {
    branch: Branch,
    refused: Formula,
    /// As in [`Untried`].
    earlier: Formula,
}

/// That a move can be typed, and none of its candidates so far has run: `recent` and `earlier` both hold.
///
/// One flat list in each guard would grow with the square of the candidates, so full lists are folded into one part.
struct Untried {
    typed: Formula,
    recent: Formula,
    earlier: Formula,
    /// The parts of `recent`, and then those of `earlier` by how often they have been folded.
    levels: Vec<Vec<Formula>>,
}

impl Untried {
    fn new(typed: Formula) -> Self {
        Self { typed, recent: typed, earlier: TRUE, levels: Vec::new() }
    }

    /// Adds that `requires` fails. False if no later case can then happen.
    fn exclude(&mut self, logic: &mut Logic<Atom>, requires: Formula) -> bool {
        self.recent = logic.and([self.recent, !requires]);
        if self.recent == FALSE {
            return false;
        }
        let mut part = Some(!requires);
        for level in &mut self.levels {
            let Some(new) = part else { break };
            part = (level.len() == WIDEST_GUARD).then(|| {
                // The same as `all`, but a disjunction, which `and` does not spread out again.
                let all = logic.and(level.drain(..));
                let with_next = logic.and([all, !requires]);
                logic.or([all, with_next])
            });
            level.push(new);
        }
        self.levels.extend(part.map(|part| vec![part]));
        if let ([_], [_, ..]) = (&self.levels[0][..], &self.levels[1..]) {
            self.recent = logic.and([self.typed, !requires]);
            self.earlier = logic.and(self.levels[1..].concat());
        }
        true
    }
}

impl Task<'_> {
    pub(super) fn add_moves(&mut self, grounding: &Grounding<'_>, meter: &Meter<'_>) -> Search<()> {
        let world = self.world;
        let in_rooms =
            world.rooms.ids().flat_map(|room| grounding.in_room(room).iter().map(move |it| (Some(room), it)));
        let on_things = world.things().flat_map(|thing| grounding.on_thing(thing)).map(|action| (None, action));
        let mut seen = FxHashSet::default();
        let mut listing = Listing { meter, cases: FxHashSet::default(), stays: Vec::new() };
        for (room, action) in in_rooms.chain(on_things) {
            meter.spend(300 + 10 * action.made.actions.len())?;
            for (command, typed_when) in self.meanings(grounding, room, action, meter)? {
                if self.can_matter(&command) && seen.insert((room, command.clone(), typed_when)) {
                    let home = command.things.iter().find_map(|&thing| self.changes.home(Thing::Item(thing.item()?)));
                    self.add_move(command, room.or(home), typed_when, &mut listing)?;
                }
            }
        }
        // An action on `put` alone is a candidate for every container.
        let containers = containers(world);
        for item in world.items.ids().filter(|&item| grounding.is_heard(Thing::Item(item))) {
            let containers = if self.changes.is_holdable(item) { &containers[..] } else { continue };
            for &container in containers {
                meter.spend(30)?;
                let command = grounding.put(item, container);
                if !command.actions.is_empty() && item != container && seen.insert((None, command.clone(), TRUE)) {
                    self.add_move(command, self.changes.home(Thing::Item(container)), TRUE, &mut listing)?;
                }
            }
        }
        self.add_stays(listing.stays, meter)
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
                    let (room, present) =
                        (self.changes.home(Thing::Item(container)), self.present(command.things.clone()));
                    self.add_builtin(&command, room, present);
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
        meter: &Meter<'_>,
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
            meter.spend(200 + 10 * action.made.actions.len())?;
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

    fn add_move(
        &mut self,
        command: Move,
        room: Option<RoomId>,
        typed_when: Formula,
        listing: &mut Listing<'_>,
    ) -> Search<()> {
        let present = self.present(command.things.iter().copied());
        let mut untried = Untried::new(self.logic.and([present, typed_when]));
        for case in command.cases(self.world) {
            listing.meter.spend(40)?;
            let action = case.action.map(|id| &self.world.actions[id]);
            self.binding = case.action.map(|id| command.binding(self.world, id)).unwrap_or_default();
            let is_there = self.all(case.room, |task, room| task.atom(Atom::stands_in(room)));
            let requires = self.and(is_there, |task| action.map_or(TRUE, |action| task.conditions(&action.requires)));
            let body = self.ops(action.iter().flat_map(|action| &action.effects).map(|effect| &effect.op));
            let builtin = if let Sequel::Builtin(call) = case.sequel { Some(call) } else { None };
            let (choice, first) = (self.logic.and([untried.recent, requires]), self.branches.len());
            match case.action.filter(|_| !body.is_empty()) {
                _ if choice == FALSE => {}
                None if builtin.is_some() => self.add_builtin(&command, room, choice),
                Some(id) if listing.cases.insert((room, id, self.binding, builtin, [choice, untried.earlier])) => {
                    listing.meter.spend(80)?;
                    let acts = Branch::new(Kind::Move(command.clone()), Site::Action(id), choice, body);
                    let stay = self.add_action(Branch { room, action: Some(id), builtin, ..acts });
                    listing.stays.extend(stay.map(|stay| Stay { earlier: untried.earlier, ..stay }));
                }
                _ => {}
            }
            self.restrict_from(first, untried.earlier);
            if !untried.exclude(&mut self.logic, requires) {
                break;
            }
        }
        Ok(())
    }

    fn add(&mut self, branch: Branch) {
        let choice = self.logic.tighten(branch.choice);
        if choice != FALSE && branch.allowed != FALSE && !branch.body.is_empty() {
            self.branches.push(Branch { choice, ..branch });
        }
    }

    /// Adds `guard` to the choice of each branch from `first` on.
    fn restrict_from(&mut self, first: usize, guard: Formula) {
        for branch in self.branches[first..].iter_mut().filter(|_| guard != TRUE) {
            branch.choice = self.logic.and([branch.choice, guard]);
        }
    }

    fn add_builtin(&mut self, command: &Move, room: Option<RoomId>, choice: Formula) {
        for way in command.builtin.map(|call| self.ways(call, room)).unwrap_or_default() {
            let choice = self.logic.and([choice, way.choice]);
            self.add(Branch { kind: Kind::Move(command.clone()), room, choice, ..way });
        }
    }

    /// Adds an action with whatever built-in follows it. A walk that the action cannot affect keeps its own guard and
    /// site, so that its needs are read one way only. The case in which it is refused is then returned.
    fn add_action(&mut self, mut acts: Branch) -> Option<Stay> {
        let walk = acts.builtin.filter(|call| call.direction().is_some() && acts.room.is_some());
        let (walks, written) = (walk.map(|call| self.ways(call, acts.room)), Op::written(&acts.body));
        let is_affected =
            |way: &Branch| self.depends_on(way.choice, &written) || self.depends_on(way.allowed, &written);
        let Some(walks) = walks.filter(|ways| !written.contains(&Var::Room) && !ways.iter().any(is_affected)) else {
            acts.builtin.into_iter().for_each(|call| self.continue_with(call, acts.room, &mut acts.body));
            self.add(acts);
            return None;
        };
        let mut refused = TRUE;
        for way in walks {
            let (choice, goes) = (self.logic.and([acts.choice, way.choice]), self.logic.and([way.choice, way.allowed]));
            refused = self.logic.and([refused, !goes]);
            let body = [&acts.body[..], &way.body].concat();
            self.add(Branch { kind: acts.kind.clone(), room: acts.room, action: acts.action, choice, body, ..way });
        }
        Some(Stay { branch: Branch { builtin: None, ..acts }, refused, earlier: TRUE })
    }

    /// Leaves out each that the player can have anyway, by walking where there is no exit.
    fn add_stays(&mut self, mut stays: Vec<Stay>, meter: &Meter<'_>) -> Search<()> {
        stays.order_by_key(|stay| stay.refused != TRUE);
        let mut kept = FxHashMap::<_, Vec<Formula>>::default();
        for Stay { branch, refused, earlier } in stays {
            let others = kept.entry((branch.room, branch.action)).or_default();
            meter.spend(20 + 10 * others.len())?;
            let (choice, first) = (self.logic.and([branch.choice, refused]), self.branches.len());
            let guard = self.logic.and([choice, earlier]);
            if !others.iter().any(|&other| self.logic.and([guard, other]) == guard) {
                others.push(guard);
                self.add(Branch { choice, ..branch });
                self.restrict_from(first, earlier);
            }
        }
        Ok(())
    }

    /// Whether a change to `written` may change `formula`.
    fn depends_on(&self, formula: Formula, written: &[Var]) -> bool {
        let changes_things = || written.iter().any(|var| var.thing().is_some());
        self.logic.literals(formula).into_iter().any(|(atom, _)| match atom {
            Atom::Is(var, _) | Atom::AtLeast(var, _) => written.contains(&var),
            Atom::Has(_) | Atom::AtHand(_) | Atom::Inside(..) => changes_things(),
            Atom::Lit(room) => changes_things() || self.depends_on(self.darkness[room], written),
            Atom::Present(_) | Atom::Beside(_) | Atom::InRoom(..) | Atom::Compound(_) => !written.is_empty(),
        })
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
            let chosen = self.conditions(rule.choice_needs());
            let written = self.logic.and([written, chosen]);
            let is_implied = self.logic.and([allowed, chosen, untried]) == self.logic.and([allowed, chosen]);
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

#[test]
fn a_long_list_of_candidates_gives_short_guards_that_mean_the_same() {
    use crate::model::{FlagId, Id};
    let flag = |index| Atom::bit(Var::Flag(FlagId::from_index(index)));
    let mut logic = Logic::default();
    let mut untried = Untried::new(logic.atom(flag(0)));
    for last in 1..1200 {
        let requires = logic.atom(flag(last));
        assert!(untried.exclude(&mut logic, requires));
        let guard = logic.and([untried.recent, untried.earlier]);
        assert!(logic.conjuncts(&guard).len() <= 3 * WIDEST_GUARD);
        assert!(!logic.holds(guard, &|_| false));
        for set in [1, last / 2 + 1, last, last + 1] {
            assert_eq!(logic.holds(guard, &|atom| atom == flag(0) || atom == flag(set)), set > last);
        }
    }
}
