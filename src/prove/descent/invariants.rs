//! What is known to hold in every state that play reaches, while the game goes on and is not excused.

use std::cell::RefCell;
use std::rc::Rc;

use super::cover::Cover;
use crate::graphs::{clusters, reachable};
use crate::model::Var;
use crate::prove::budget::{Meter, Search, attempt};
use crate::prove::machine::{
    Bounds, Conditions, Cube, HELD, Machine, NOWHERE, Projection, ROOM, STATUS, Slot, Stages, Step, Value, ValueSet,
    contains, set_of,
};
use crate::prove::plan::Planner;
use crate::prove::task::{PLAYING, Play};
use crate::rules::Phase;
use crate::sorting::Sorting;

/// How often a projection takes in the slots that are written together with its own, and how many it may have.
const REFINEMENTS: usize = 3;
const MOST_KEYS: usize = 24;
pub const QUICK_LOOK: u64 = 200_000;
const SEAT_EFFORT: u64 = 20 * QUICK_LOOK;

/// A slot, with the values that are told from the rest, or `None` if all are told apart.
type Key = (Slot, Option<ValueSet>);

pub struct Invariants {
    machine: Rc<Machine>,
    play: Play,
    start: Vec<Value>,
    pub possible: Bounds,
    /// While a slot has one of the values of its first stage, the state is within the bounds.
    held_back: Vec<(Slot, ValueSet, Bounds)>,
    /// No reachable state is in any of these.
    pub refuted: Vec<Cube>,
}

impl Invariants {
    pub fn new(planner: &mut Planner, stages: &Stages, start: &[Value], meter: &Meter<'_>) -> Search<Self> {
        let (machine, relaxed, mut held_back) = (planner.machine.clone(), &mut planner.relaxed, Vec::new());
        for (slot, variable) in
            machine.slots.iter().enumerate().filter(|(slot, it)| *slot != STATUS && !it.is_counter())
        {
            let leaving = relaxed.writers[slot].iter().filter(|it| stages.advances(&machine, it.1, start));
            let banned = Vec::from_iter(leaving.map(|it| it.0));
            if !banned.is_empty() {
                relaxed.explore(&machine, start, &banned, meter)?;
                let stage = |value| stages.of(&machine, slot, value);
                let first =
                    set_of(variable.size, |it| machine.tables().all.has(slot, it) && stage(it) == stage(start[slot]));
                held_back.push((slot, first, relaxed.bounds(&machine, start)));
            }
        }
        relaxed.explore(&machine, start, &[], meter)?;
        let mut possible = relaxed.bounds(&machine, start);
        possible.fix(STATUS, PLAYING);
        machine.excuse.into_iter().for_each(|slot| possible.fix(slot, 0));
        let mut invariants =
            Self { machine, play: planner.play, start: start.to_vec(), possible, held_back, refuted: Vec::new() };
        for (locked, variable) in invariants.machine.clone().slots.iter().enumerate() {
            let is_lid =
                |it: Var| matches!((it, variable.var), (Var::Open(ours), Var::Locked(theirs)) if ours == theirs);
            if let Some(open) = invariants.machine.slots.iter().position(|it| is_lid(it.var)) {
                let both = vec![(open, set_of(2, |it| it == 1)), (locked, set_of(variable.size, |it| it > 0))];
                invariants.refuted.extend(invariants.is_closed(&both, &[], meter)?.then_some(both));
            }
        }
        invariants.tie_clothes_to_player(meter)?;
        invariants.tie_seats_to_player(meter)?;
        invariants.tie_gear_to_player(planner, meter)?;
        Ok(invariants)
    }

    /// Each slot that says whether an item is worn or occupied, with the slot of that item's place.
    fn uses_of_items(&self, is_use: fn(Var) -> bool) -> Vec<(Slot, Slot)> {
        let slots = &self.machine.slots;
        let place_of = |used: Slot| {
            let item = Some(slots[used].var).filter(|&var| is_use(var))?.thing()?.item()?;
            Some((used, slots.iter().position(|it| it.var == Var::Place(item))?))
        };
        (0..slots.len()).filter_map(place_of).collect()
    }

    /// What is worn is held.
    fn tie_clothes_to_player(&mut self, meter: &Meter<'_>) -> Search<()> {
        for (worn, place) in self.uses_of_items(|var| matches!(var, Var::Worn(_))) {
            let elsewhere = set_of(self.machine.slots[place].size, |it| it != HELD);
            let cube = vec![(worn, set_of(2, |it| it == 1)), (place, elsewhere)];
            self.refuted.extend(self.is_closed(&cube, &[], meter)?.then_some(cube));
        }
        Ok(())
    }

    /// Finds where a vehicle can be for each room of the player, in it or not. No cube can say that two places are equal,
    /// so the game is run on just these three slots.
    fn tie_seats_to_player(&mut self, meter: &Meter<'_>) -> Search<()> {
        let machine = self.machine.clone();
        for (occupied, place) in self.uses_of_items(|var| matches!(var, Var::Occupied(_))) {
            let seen = RefCell::new(vec![
                [(); 2].map(|()| set_of(machine.slots[place].size, |_| false));
                machine.places.size()
            ]);
            let note = |bounds: &Bounds| {
                for (room, is_in) in
                    bounds.values(ROOM).flat_map(|room| bounds.values(occupied).map(move |it| (room, it)))
                {
                    seen.borrow_mut()[room as usize][is_in as usize].union_with(&bounds.get(place));
                }
                false
            };
            let projection = Projection::onto(&machine, self.play, vec![(ROOM, None), (occupied, None), (place, None)]);
            let run = || projection.avoids(self.possible.only(&self.start), note, |it| self.narrow(it, &[]), meter);
            if attempt(meter.share(SEAT_EFFORT, run))?.is_none() {
                continue;
            }
            let mut cubes: Vec<Cube> = Vec::new();
            for (room, is_in) in self.possible.values(ROOM).flat_map(|room| [(room, 0), (room, 1)]) {
                let never =
                    set_of(machine.slots[place].size, |it| !seen.borrow()[room as usize][is_in].contains(it as usize));
                let rest = [(occupied, set_of(2, |it| it as usize == is_in)), (place, never)];
                match cubes.iter_mut().find(|cube| cube[1..] == rest) {
                    Some(cube) => cube[0].1.insert(room as usize),
                    None => cubes.push(
                        [(ROOM, set_of(machine.places.size(), |it| it == room))].into_iter().chain(rest).collect(),
                    ),
                }
            }
            self.refuted.extend(cubes.into_iter().filter(|cube| self.possible.meets_cube(cube)));
        }
        Ok(())
    }

    /// Finds where each item that walks ask for can be, while the player is in the rooms behind those walks or is not.
    fn tie_gear_to_player(&mut self, Planner { relaxed, ways, .. }: &Planner, meter: &Meter<'_>) -> Search<()> {
        let (machine, mut users) = (self.machine.clone(), vec![Vec::new(); self.start.len()]);
        for walk in ways.routes.walks.iter().flatten() {
            let tests = relaxed.gates[walk.gate].conditions.iter().flat_map(|&when| machine.logic.literals(when));
            tests.for_each(|(test, _)| users[test.slot()].push(walk.gate));
        }
        for (slot, walks) in
            users.iter().enumerate().filter(|(slot, it)| !it.is_empty() && machine.slots[*slot].item().is_some())
        {
            meter.spend(20 * machine.places.rooms)?;
            let onward = |room: usize| {
                let all = ways.routes.walks[room].iter().chain(&ways.routes.walks[0]);
                all.filter(|walk| !walks.contains(&walk.gate)).map(|walk| walk.to as usize)
            };
            let is_free = reachable(machine.places.size(), vec![self.start[ROOM] as usize], onward);
            let is_behind = |it: Value| machine.places.is_room(it) && !is_free[it as usize];
            let places = |test: &dyn Fn(Value) -> bool| set_of(machine.places.size(), test);
            let (behind, before) = (places(&is_behind), places(&|it| machine.places.is_room(it) && !is_behind(it)));
            let is_of_use = |it| {
                walks
                    .iter()
                    .any(|&gate| relaxed.gates[gate].conditions.iter().all(|&when| machine.may_hold(when, slot, it)))
            };
            let items = [places(&|it| !is_of_use(it)), behind.clone(), before.clone(), places(&|it| it == HELD)];
            for (player, item) in [&behind, &before].into_iter().flat_map(|it| items.clone().map(|item| (it, item))) {
                let cube = vec![(ROOM, player.clone()), (slot, item)];
                if self.possible.meets_cube(&cube) && self.refute_by(&cube, 0, u64::MAX, meter)? {
                    self.refuted.push(cube);
                }
            }
        }
        Ok(())
    }

    pub fn add_to(&self, cover: &mut Cover, meter: &Meter<'_>) -> Search<()> {
        let holds_back =
            |a: usize, b: usize| !self.held_back[a].2.exceeds(self.held_back[b].0, self.held_back[b].1.as_slice());
        for (index, (held, first, bounds)) in self.held_back.iter().enumerate() {
            meter.spend(self.held_back.len() * (4 + bounds.weight() / 8) + 50 * self.start.len())?;
            // The rooms that a later fact already keeps an item out of need no clause here.
            let mut unsaid = self.possible.clone();
            for later in
                (0..self.held_back.len()).filter(|&it| holds_back(index, it) && (it < index || !holds_back(it, index)))
            {
                unsaid.intersect(&self.held_back[later].2);
            }
            for slot in
                (0..self.start.len()).filter(|slot| slot != held && self.possible.exceeds(*slot, bounds.words(*slot)))
            {
                let is_said =
                    |it| self.machine.slots[slot].roams && self.machine.places.is_room(it) && !unsaid.has(slot, it);
                let excluded = set_of(self.machine.slots[slot].size, |it| !bounds.has(slot, it) && !is_said(it));
                cover.add(
                    &vec![(*held, first.clone()), (slot, excluded)],
                    self.machine.slots[slot].roams.then_some(slot),
                );
            }
        }
        self.refuted.iter().for_each(|cube| cover.add(cube, None));
        Ok(())
    }

    /// Whether `state` meets them all. Only the `changed` slots may differ from a state that does.
    pub fn allow(&self, state: &[Value], changed: &[Slot]) -> bool {
        let is_within = |bounds: &Bounds| changed.iter().all(|&slot| bounds.has(slot, state[slot]));
        is_within(&self.possible)
            && self
                .held_back
                .iter()
                .all(|(slot, first, bounds)| !first.contains(state[*slot] as usize) || is_within(bounds))
            && !self.refuted.iter().any(|cube| contains(cube, state))
    }

    /// A cube around `state` that the engine never leaves a game in, if there is one: containers are inside each other,
    /// or an ending or an event that happens once is due.
    pub fn absurdity(&self, state: &[Value]) -> Option<Cube> {
        let machine = &*self.machine;
        let holder =
            |slot: Slot| machine.slots[slot].item().and(machine.places.container(state[slot])).map(|it| it.place);
        for slot in machine.places.containers.iter().map(|container| container.place) {
            let mut around =
                std::iter::successors(holder(slot), |&it| holder(it)).take(machine.places.containers.len());
            if let Some(length) = around.position(|it| it == slot) {
                let ring = Vec::from_iter(std::iter::successors(Some(slot), |&it| holder(it)).take(length + 1));
                let inside = set_of(machine.places.size(), |place| ring.iter().any(|&it| state[it] == place));
                return Some(ring.into_iter().map(|slot| (slot, inside.clone())).collect());
            }
        }
        let mut settling = machine.triggers.iter().filter(|it| matches!(it.phase, Phase::Rounds | Phase::Last));
        let (due, mut conditions) = (settling.find(|it| machine.holds(it.when, state))?, Conditions::none(machine));
        conditions.justify(due.when, state);
        Some(conditions.cube())
    }

    /// A cube around `cube` that no move leads into from outside, and that lacks the start, if `effort` finds one.
    pub fn close(&self, cube: Cube, effort: u64, meter: &Meter<'_>) -> Search<Option<Cube>> {
        Ok(attempt(meter.share(effort, || self.closure(cube, meter)))?.flatten())
    }

    /// The cube grows by each way in, as a clause shrinks in IC3 (Bradley, 2011).
    fn closure(&self, cube: Cube, meter: &Meter<'_>) -> Search<Option<Cube>> {
        let grow = |mut cube: Cube| {
            while !contains(&cube, &self.start) {
                let Some((index, values)) = self.way_in(&cube, &[], meter)? else { return Ok(Some(cube)) };
                cube[index].1.union_with(&values);
                cube.retain(|(slot, set)| self.possible.exceeds(*slot, set.as_slice()));
            }
            Ok(None)
        };
        let Some(mut cube) = grow(cube)? else { return Ok(None) };
        for slot in Vec::from_iter(cube.iter().rev().map(|literal| literal.0)) {
            let wider = Vec::from_iter(cube.iter().filter(|literal| literal.0 != slot).cloned());
            cube = if wider.len() < cube.len() { grow(wider)?.unwrap_or(cube) } else { cube };
        }
        Ok(Some(cube))
    }

    /// Whether `cube` is unreachable, given that the `assumed` cubes are until then.
    pub fn is_closed(&self, cube: &Cube, assumed: &[Cube], meter: &Meter<'_>) -> Search<bool> {
        Ok(!contains(cube, &self.start) && self.way_in(cube, assumed, meter)?.is_none())
    }

    /// A part of `cube` that is shown to be unreachable, and that has `state`. Things are often used up together with
    /// only a few others, so each such group is tried by itself. Each run gets `effort`.
    pub fn refute_part(&self, cube: &Cube, state: &[Value], effort: u64, meter: &Meter<'_>) -> Search<Option<Cube>> {
        let machine = &*self.machine;
        let together =
            self.bodies().map(|body| Step::all_writes(body).map(|it| it.slot()).filter(|&slot| slot > STATUS));
        let groups = clusters(state.len(), together);
        let mut literals = Vec::from_iter(
            cube.iter().filter(|it| it.0 != ROOM && !(machine.slots[it.0].roams && state[it.0] != NOWHERE)).cloned(),
        );
        for (_, set) in literals.iter_mut().filter(|literal| machine.slots[literal.0].roams) {
            *set = set_of(machine.places.size(), |it| it == NOWHERE);
        }
        literals.order_by_key(|literal| groups[literal.0]);
        meter.spend(20 * machine.moves.len())?;
        for part in literals.chunk_by(|a, b| groups[a.0] == groups[b.0]).filter(|part| part.len() > 1).map(Vec::from) {
            if self.refute(&part, effort, meter)? {
                return Ok(Some(part));
            }
        }
        Ok(None)
    }

    /// Shows that `cube` is unreachable by running the game on its slots, and on more and more of those that are written
    /// together with them. Each run gets `effort`.
    pub fn refute(&self, cube: &Cube, effort: u64, meter: &Meter<'_>) -> Search<bool> {
        if self.refute_by(cube, REFINEMENTS, effort, meter)? {
            return Ok(true);
        }
        // A disguise or a boat is left in one room and needed in the next, so each room is told apart.
        let mut uses = self.uses_of_items(|var| matches!(var, Var::Worn(_) | Var::Occupied(_)));
        uses.retain(|&(_, place)| cube.iter().any(|literal| literal.0 == place));
        if uses.is_empty() || contains(cube, &self.start) {
            return Ok(false);
        }
        let is_seat = |&&(used, _): &&(Slot, Slot)| matches!(self.machine.slots[used].var, Var::Occupied(_));
        let exact = Vec::from_iter(
            [ROOM].into_iter().chain(uses.iter().map(|it| it.0)).chain(uses.iter().filter(is_seat).map(|it| it.1)),
        );
        let others = self.keys_of(cube).filter(|key| !exact.contains(&key.0));
        let keys = exact.iter().map(|&slot| (slot, None)).chain(others).collect();
        Ok(self.is_avoided(cube, keys, effort, meter)? == Some(true))
    }

    fn bodies(&self) -> impl Iterator<Item = &[Step]> {
        let of_moves = self.machine.moves_of(self.play).map(|(_, made)| &made.body[..]);
        of_moves.chain(self.machine.triggers.iter().map(|it| std::slice::from_ref(&it.step)))
    }

    fn refute_by(&self, cube: &Cube, refinements: usize, effort: u64, meter: &Meter<'_>) -> Search<bool> {
        let machine = &*self.machine;
        let mut keys = Vec::from_iter(self.keys_of(cube));
        for _ in (0..=refinements).filter(|_| !contains(cube, &self.start)) {
            match self.is_avoided(cube, keys.clone(), effort, meter)? {
                Some(false) => {}
                // More slots would only take more effort.
                answer => return Ok(answer.is_some()),
            }
            let known = keys.len();
            for body in self.bodies() {
                let written = Step::all_writes(body).map(|write| write.slot());
                if written.clone().any(|slot| slot != ROOM && keys[..known].iter().any(|key| key.0 == slot)) {
                    for slot in written.filter(|&slot| slot != STATUS) {
                        let is_gone =
                            machine.slots[slot].roams.then(|| set_of(machine.places.size(), |it| it == NOWHERE));
                        keys.extend(keys.iter().all(|key| key.0 != slot).then_some((slot, is_gone)));
                    }
                }
            }
            if keys.len() == known || keys.len() > MOST_KEYS {
                break;
            }
        }
        Ok(false)
    }

    fn keys_of(&self, cube: &Cube) -> impl Iterator<Item = Key> {
        cube.iter().map(|(slot, set)| (*slot, (!self.machine.slots[*slot].is_counter()).then(|| set.clone())))
    }

    /// Whether a run of the game on `keys` stays out of `cube`. `None` if `effort` is not enough.
    fn is_avoided(&self, cube: &Cube, keys: Vec<Key>, effort: u64, meter: &Meter<'_>) -> Search<Option<bool>> {
        let (projection, start) = (Projection::onto(&self.machine, self.play, keys), self.possible.only(&self.start));
        let run = || projection.avoids(start, |it| self.enters(it, cube), |it| self.narrow(it, &[]), meter);
        attempt(meter.share(effort, run))
    }

    /// The position of a literal, and values outside it from which a move may lead into `cube`.
    fn way_in(&self, cube: &Cube, assumed: &[Cube], meter: &Meter<'_>) -> Search<Option<(usize, ValueSet)>> {
        let machine = &*self.machine;
        let projection =
            Projection::onto(machine, self.play, cube.iter().map(|(slot, set)| (*slot, Some(set.clone()))).collect());
        let by_events =
            Vec::from_iter(cube.iter().map(|literal| projection.written_by_events().any(|it| it == literal.0)));
        meter.spend(2 * machine.moves.len() + projection.moves.len() * (20 + self.possible.weight() / 4))?;
        for &made in &projection.moves {
            let writes = |slot| Step::all_writes(&machine.moves[made].body).any(|write| write.slot() == slot);
            let is_written = |index: usize| by_events[index] || writes(cube[index].0);
            // Before the move, one of the slots that may be written is outside the cube, and those that are not are inside.
            for outside in (0..cube.len()).filter(|&index| is_written(index)) {
                let mut before = self.possible.clone();
                let mut kept = (0..cube.len()).filter(|&index| index == outside || !is_written(index));
                let guard = machine.moves[made].guard;
                if !kept.all(|index| before.keep(cube[index].0, cube[index].1.as_slice(), index != outside))
                    || !machine.narrow(guard, &mut before)
                {
                    continue;
                }
                let enters = |before: &Bounds| {
                    let mut after = Vec::new();
                    projection.act(made, before, &mut after);
                    let may_enter = by_events.contains(&true) || after.iter().any(|it| it.meets_cube(cube));
                    Ok(may_enter && projection.settle(after, meter)?.iter().any(|it| self.enters(it, cube)))
                };
                if enters(&before)? && self.narrow(&mut before, assumed) && enters(&before)? {
                    meter.spend(10 * (self.held_back.len() + self.refuted.len()))?;
                    return Ok(Some((outside, before.get(cube[outside].0))));
                }
            }
        }
        Ok(None)
    }

    fn enters(&self, bounds: &Bounds, cube: &Cube) -> bool {
        bounds.has(STATUS, PLAYING)
            && self.machine.excuse.is_none_or(|slot| bounds.has(slot, 0))
            && bounds.meets_cube(cube)
    }

    /// Removes values that the invariants rule out, and says whether any state is left.
    fn narrow(&self, bounds: &mut Bounds, assumed: &[Cube]) -> bool {
        bounds.intersect(&self.possible);
        loop {
            let before = bounds.clone();
            for (slot, first, allowed) in &self.held_back {
                if !bounds.exceeds(*slot, first.as_slice()) {
                    bounds.intersect(allowed);
                }
            }
            for cube in self.refuted.iter().chain(assumed) {
                let mut open = cube.iter().filter(|(slot, set)| bounds.exceeds(*slot, set.as_slice()));
                match (open.next(), open.next()) {
                    (None, _) => return false,
                    (Some((slot, set)), None) => _ = bounds.keep(*slot, set.as_slice(), false),
                    _ => {}
                }
            }
            if *bounds == before {
                return (0..self.start.len()).all(|slot| bounds.count(slot) > 0);
            }
        }
    }
}
