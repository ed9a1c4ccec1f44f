//! Finding the careless moves, from the direction in which the rules read each atom.

use rustc_hash::FxHashSet;

use super::branch::{Branch, FAILED, Goal, Op, SUCCEEDED, Trigger};
use super::careless::Careless;
use super::formulas::Task;
use crate::model::{Atom, Carry, ItemId, Place, Table, Thing, Var, Write};
use crate::prove::logic::{Formula, Node};
use crate::rules::library::{CLOSE, DROP, LOCK, PUT, SWITCH_OFF, SWITCH_ON, TAKE, UNLOCK};
use crate::rules::{Call, scripts};
use crate::sorting::Sorting;

/// Starts from every move that gives something up being careless, and takes back those that the remaining rules can tell apart.
pub fn find_careless_moves(task: &Task<'_>) -> Careless {
    let mut readings = Readings::new(task);
    let mut branches: Vec<&Branch> = task.branches.iter().collect();
    let mut triggers: Vec<&Trigger> = task.triggers.iter().collect();
    for &darkness in task.darkness.values() {
        // Light is a help, so what makes a room dark is read against the player.
        readings.note(!darkness);
    }
    loop {
        let (before, careless) = (readings.seen.len(), readings.conclude());
        let count = branches.len() + triggers.len();
        branches.retain(|branch| careless.covers(branch) || readings.note_branch(branch));
        triggers.retain(|trigger| readings.note_trigger(trigger));
        if readings.seen.len() == before && branches.len() + triggers.len() == count {
            return careless;
        }
    }
}

struct Readings<'a> {
    task: &'a Task<'a>,
    /// An atom and true, if its holding can help; an atom and false, if its failing can.
    seen: FxHashSet<(Atom, bool)>,
    noted: FxHashSet<Formula>,
    /// For each item, the containers that the pack itself puts it in.
    holders: Table<ItemId, Vec<ItemId>>,
    may_lie_in_the_dark: Table<ItemId, bool>,
}

impl<'a> Readings<'a> {
    fn new(task: &'a Task<'a>) -> Self {
        let world = task.world;
        let has_darkness = world.rooms.values().any(|room| room.dark.is_some());
        let is_left = |item| task.changes.is_droppable(item) || task.changes.items[item].left;
        let mut in_the_dark: Table<ItemId, bool> = world.items.ids().map(|it| has_darkness && is_left(it)).collect();
        let mut holders = world.items.map(|_| Vec::new());
        let mut note = |write| match write {
            Write::Move(item, Place::Room(room)) => in_the_dark[item] |= world.rooms[room].dark.is_some(),
            Write::Move(item, Place::Container(holder)) => {
                holders[item].push(holder);
                in_the_dark[item] |= has_darkness;
            }
            _ => {}
        };
        world.items.iter().for_each(|(id, item)| note(Write::Move(id, item.start)));
        world.sweeps.values().flat_map(|sweep| scripts::swept(world, sweep)).for_each(&mut note);
        scripts::for_each_write(world, &task.changes.displacing, note);
        for (id, item) in world.items.iter() {
            in_the_dark[id] |= item.rooms.iter().any(|&room| world.rooms[room].dark.is_some());
        }
        let (seen, noted) = Default::default();
        Self { task, seen, noted, holders, may_lie_in_the_dark: in_the_dark }
    }

    /// Notes that it can help for `formula` to hold.
    fn note(&mut self, formula: Formula) {
        // Each part is visited once, however many guards share it.
        if self.noted.insert(formula) {
            let (logic, is_positive) = (&self.task.logic, !formula.is_negated());
            match logic.node(formula) {
                Node::Atom(atom) => _ = self.seen.insert((*atom, is_positive)),
                node => node.parts().for_each(|part| self.note(part.signed(is_positive))),
            }
        }
    }

    fn note_both_ways(&mut self, formula: Formula) {
        self.note(formula);
        self.note(!formula);
    }

    /// Returns false, since there is nothing more to learn from it.
    fn note_branch(&mut self, branch: &Branch) -> bool {
        self.note(branch.choice);
        // Where the checks of these verbs stop the second player, they have what the move would give, or better.
        let is_spared = [&TAKE, &DROP, &PUT, &CLOSE, &UNLOCK, &LOCK, &SWITCH_ON, &SWITCH_OFF];
        // That is not so where they have more to carry, and there is a limit.
        let is_limited = |call: Call| call.verb == &TAKE && self.task.world.carry != Carry::default();
        if branch.builtin.is_some_and(|call| !is_spared.contains(&call.verb) || is_limited(call)) {
            self.note(branch.allowed);
        }
        Op::read(&branch.body).into_iter().copied().for_each(|formula| self.note_both_ways(formula));
        // The second player has no choice but to make this move too, so must not be any better off before it.
        match branch.builtin.filter(|_| branch.action.is_some()) {
            Some(call) if let Some(Thing::Item(item)) = call.of(&SWITCH_OFF) => {
                self.seen.insert((Atom::bit(Var::Switch(item)), false));
            }
            None => {}
            Some(call) if call.verb == &TAKE => {}
            Some(builtin) => {
                self.seen.extend(builtin.things().filter_map(Thing::item).map(|it| (Atom::Has(it), false)))
            }
        }
        false
    }

    /// Returns whether it is still thought to be only a help or only a harm.
    fn note_trigger(&mut self, trigger: &Trigger) -> bool {
        let is_welcome =
            |var: Var| !self.task.changes.sets(var, false) && !self.seen.contains(&(Atom::Is(var, 1), false));
        let ends = |op: &Op, status| matches!(*op, Op::End(it) | Op::Set(Var::Ending, it) if it == status);
        let helps = |op: &Op| ends(op, SUCCEEDED) || matches!(*op, Op::Set(var @ Var::Flag(_), 1) if is_welcome(var));
        let is_once_welcome = trigger.once.is_none_or(is_welcome);
        let only_helps = is_once_welcome && trigger.body.iter().all(helps);
        let only_harms = !trigger.body.is_empty()
            && trigger.body.iter().all(|op| ends(op, FAILED))
            && !matches!(trigger.once, Some(Var::QuestDone(_)))
            && self.task.goal != Goal::Survey;
        if only_helps || only_harms {
            self.note(trigger.when.signed(only_helps));
            return true;
        }
        self.note_both_ways(trigger.when);
        Op::read(&trigger.body).into_iter().copied().for_each(|formula| self.note_both_ways(formula));
        false
    }

    fn conclude(&self) -> Careless {
        let world = self.task.world;
        let mut careless = Careless::none(world);
        // The items that can be better off out of the player's hands, and those that can be better off out of sight.
        let (mut pinned, mut hidden) = (world.items.map(|_| false), world.items.map(|_| false));
        let (mut darkness_helps, mut nesting_matters) = (false, false);
        let containers = world.items.iter().filter(|(_, item)| item.container.is_some());
        let containers: Vec<_> = containers.map(|(id, _)| Place::Container(id)).collect();
        for &(fact, positive) in &self.seen {
            match fact {
                Atom::Is(Var::Place(item), code) => match Place::from_code(code) {
                    Place::Inventory => pinned[item] |= !positive,
                    place => careless.watched[item].push(place),
                },
                Atom::Inside(item, _) | Atom::InRoom(item, Some(_)) => {
                    nesting_matters = true;
                    careless.watched[item].extend(&containers);
                    careless.watched[item].extend(if let Atom::InRoom(_, room) = fact {
                        room.map(Place::Room)
                    } else {
                        None
                    });
                }
                Atom::Beside(item) | Atom::InRoom(item, None) => pinned[item] |= positive,
                // Putting a thing down takes it off.
                Atom::Is(Var::Worn(item), _) => pinned[item] |= !positive,
                _ if positive => {}
                Atom::Has(item) => pinned[item] = true,
                Atom::AtHand(item) => hidden[item] = true,
                Atom::Present(Thing::Item(item)) => {
                    hidden[item] = true;
                    darkness_helps |= self.may_lie_in_the_dark[item];
                }
                Atom::Lit(_) => darkness_helps = true,
                Atom::Is(..) | Atom::AtLeast(..) | Atom::Present(Thing::Door(_)) | Atom::Compound(_) => {}
            }
        }
        for item in world.items.ids() {
            careless.watched[item].order_by(Ord::cmp);
            careless.watched[item].dedup();
            hidden[item] |= darkness_helps && world.items[item].light;
            pinned[item] |= hidden[item];
        }
        let (holds_pinned, holds_hidden) = (self.possible_holders(&pinned), self.possible_holders(&hidden));
        let helps_to_be = |var, value: bool| self.seen.contains(&(Atom::Is(var, 1), value));
        for (id, item) in world.items.iter() {
            careless.loose[id] = !(pinned[id] || holds_pinned[id] || (nesting_matters && item.container.is_some()));
            if !(helps_to_be(Var::Switch(id), false) || (item.light && darkness_helps)) {
                careless.latches.insert(Var::Switch(id));
            }
        }
        for thing in world.things().filter(|&thing| world.latch(thing).is_some()) {
            let locking_helps = world.key_of(thing).is_some() && helps_to_be(Var::Locked(thing), true);
            if !locking_helps {
                careless.latches.insert(Var::Locked(thing));
                if !helps_to_be(Var::Open(thing), false) && !thing.item().is_some_and(|item| holds_hidden[item]) {
                    careless.latches.insert(Var::Open(thing));
                }
            }
        }
        careless
    }

    /// The containers that may have one of `items` somewhere inside.
    fn possible_holders(&self, items: &Table<ItemId, bool>) -> Table<ItemId, bool> {
        let world = self.task.world;
        let mut is_holder = world.items.map(|_| false);
        let mut open: Vec<ItemId> = world.items.ids().filter(|&item| items[item]).collect();
        while let Some(item) = open.pop() {
            if self.task.changes.is_droppable(item) {
                return world.items.map(|item| item.container.is_some());
            }
            open.extend(self.holders[item].iter().filter(|&&holder| !std::mem::replace(&mut is_holder[holder], true)));
        }
        is_holder
    }
}
