//! Which built-in `drop`s, `put`s, `close`s, `lock`s and switchings off provably cannot help.
//!
//! Picture a second player who copies the first, but lets a turn pass instead of each such move. They hold more, and
//! more is open, unlocked and switched on for them. If no rule holds that against them, they can copy every other move
//! too, and win whenever the first does. So a move is careless unless some rule reads what it undoes the wrong way.

use rustc_hash::FxHashSet;

use super::{Branch, FAILED, Fact, Op, Rules, SUCCEEDED, Watcher, changes, holdable, place_of_code};
use crate::engine::{Builtin, Var};
use crate::model::{Change, Id, ItemId, Place, RoomId, Table, Thing, World};
use crate::prove::logic::Formula;

pub struct Careless {
    /// Items that are never better off out of the player's hands, but for the places that are watched.
    loose: Table<ItemId, bool>,
    /// The places of each item that some rule asks about.
    watched: Table<ItemId, Vec<Place>>,
    closing: FxHashSet<Thing>,
    locking: FxHashSet<Thing>,
    switching_off: FxHashSet<ItemId>,
}

impl Careless {
    pub fn none(world: &World) -> Self {
        Self {
            loose: world.items.map(|_| false),
            watched: world.items.map(|_| Vec::new()),
            closing: FxHashSet::default(),
            locking: FxHashSet::default(),
            switching_off: FxHashSet::default(),
        }
    }

    /// Starts from every such move being careless, and takes back those that the remaining rules can tell apart.
    pub fn of(rules: &Rules<'_>) -> Self {
        let mut readings = Readings::new(rules);
        let mut branches: Vec<&Branch> = rules.branches.iter().collect();
        let mut watchers: Vec<&Watcher> = rules.watchers.iter().collect();
        for &darkness in rules.darkness.values() {
            // Light is a help, so what makes a room dark is read against the player.
            readings.note(!darkness);
        }
        loop {
            let (before, careless) = (readings.seen.len(), readings.conclude());
            let count = branches.len() + watchers.len();
            branches.retain(|branch| careless.covers(branch) || readings.note_branch(branch));
            watchers.retain(|watcher| readings.note_watcher(watcher));
            if readings.seen.len() == before && branches.len() + watchers.len() == count {
                return careless;
            }
        }
    }

    /// Whether `builtin`, taking effect in `room` with no action before it, is left out of careful play.
    pub fn rules_out(&self, builtin: Builtin, room: RoomId) -> bool {
        let leaves = |item: ItemId, place| self.loose[item] && !self.watched[item].contains(&place);
        match builtin {
            Builtin::Drop(Thing::Item(item)) => leaves(item, Place::Room(room)),
            Builtin::Put(Thing::Item(item), Thing::Item(container)) => leaves(item, Place::Container(container)),
            Builtin::Close(thing) => self.closing.contains(&thing),
            Builtin::Lock(thing, _) => self.locking.contains(&thing),
            Builtin::Switch(Thing::Item(item), false) => self.switching_off.contains(&item),
            _ => false,
        }
    }

    pub fn is_loose(&self, item: ItemId) -> bool {
        self.loose[item]
    }

    pub(super) fn watched_rooms(&self, item: ItemId) -> Vec<RoomId> {
        self.watched[item].iter().filter_map(|&it| if let Place::Room(room) = it { Some(room) } else { None }).collect()
    }

    pub(super) fn watched_containers(&self, item: ItemId) -> Vec<ItemId> {
        let container = |&place: &Place| if let Place::Container(item) = place { Some(item) } else { None };
        self.watched[item].iter().filter_map(container).collect()
    }

    /// Whether `branch` is careless wherever it happens.
    fn covers(&self, branch: &Branch) -> bool {
        match branch.builtin.filter(|_| branch.action.is_none()) {
            Some(Builtin::Drop(Thing::Item(item))) => self.loose[item] && self.watched[item].is_empty(),
            Some(builtin) => self.rules_out(builtin, RoomId::from_index(0)),
            None => false,
        }
    }
}

/// The directions in which the rules read each fact.
struct Readings<'a> {
    rules: &'a Rules<'a>,
    /// A fact and true, if its holding can help; a fact and false, if its failing can.
    seen: FxHashSet<(Fact, bool)>,
    noted: FxHashSet<Formula>,
    cleared: FxHashSet<Var>,
    holdable: Table<ItemId, bool>,
    /// For each item, the containers that the pack itself puts it in.
    holders: Table<ItemId, Vec<ItemId>>,
    may_lie_in_the_dark: Table<ItemId, bool>,
}

impl<'a> Readings<'a> {
    fn new(rules: &'a Rules<'a>) -> Self {
        let world = rules.world;
        let mut is_holdable = world.items.map(|_| false);
        holdable(world).for_each(|item| is_holdable[item] = true);
        let has_darkness = world.rooms.values().any(|room| room.dark.is_some());
        let mut in_the_dark: Table<ItemId, bool> =
            world.items.iter().map(|(id, item)| has_darkness && is_holdable[id] && item.droppable).collect();
        let (mut holders, mut cleared) = (world.items.map(|_| Vec::new()), FxHashSet::default());
        for change in world.items.iter().map(|(id, item)| Change::Move(id, item.start)).chain(changes(world)) {
            match change {
                Change::Flag(flag, false) => _ = cleared.insert(Var::Flag(flag)),
                Change::Move(item, Place::Room(room)) => in_the_dark[item] |= world.rooms[room].dark.is_some(),
                Change::Move(item, Place::Container(holder)) => {
                    holders[item].push(holder);
                    in_the_dark[item] |= has_darkness;
                }
                Change::Drop(item) => in_the_dark[item] |= has_darkness,
                _ => {}
            }
        }
        let (seen, noted) = Default::default();
        Self { rules, seen, noted, cleared, holdable: is_holdable, holders, may_lie_in_the_dark: in_the_dark }
    }

    /// Notes that it can help for `formula` to hold.
    fn note(&mut self, formula: Formula) {
        if self.noted.insert(formula) {
            self.seen.extend(self.rules.logic.literals(formula));
        }
    }

    fn note_both_ways(&mut self, formula: Formula) {
        self.note(formula);
        self.note(!formula);
    }

    /// Returns false, since there is nothing more to learn from it.
    fn note_branch(&mut self, branch: &Branch) -> bool {
        self.note(branch.choice);
        Op::read(&branch.body).into_iter().for_each(|formula| self.note_both_ways(formula));
        // The second player has no choice but to make this move too, so must not be any better off before it.
        match branch.builtin.filter(|_| branch.action.is_some()) {
            Some(Builtin::Switch(Thing::Item(item), false)) => {
                self.seen.insert((Fact::Is(Var::Switch(item), 1), false));
            }
            Some(Builtin::Take(_)) | None => {}
            Some(builtin) => {
                self.seen.extend(builtin.things().filter_map(Thing::item).map(|it| (Fact::Has(it), false)))
            }
        }
        false
    }

    /// Returns whether it is still thought to be only a help or only a harm.
    fn note_watcher(&mut self, watcher: &Watcher) -> bool {
        let is_welcome = |var: Var| !self.cleared.contains(&var) && !self.seen.contains(&(Fact::Is(var, 1), false));
        let ends = |op: &Op, status| matches!(*op, Op::End(it) | Op::Set(Var::Ending, it) if it == status);
        let helps = |op: &Op| ends(op, SUCCEEDED) || matches!(*op, Op::Set(var @ Var::Flag(_), 1) if is_welcome(var));
        let is_latch_welcome = watcher.latch.is_none_or(is_welcome);
        let only_helps = is_latch_welcome && watcher.body.iter().all(helps);
        let only_harms = !watcher.body.is_empty()
            && watcher.body.iter().all(|op| ends(op, FAILED))
            && !matches!(watcher.latch, Some(Var::QuestDone(_)))
            && self.rules.goal != super::Goal::Survey;
        if only_helps || only_harms {
            self.note(watcher.when.signed(only_helps));
            return true;
        }
        self.note_both_ways(watcher.when);
        Op::read(&watcher.body).into_iter().for_each(|formula| self.note_both_ways(formula));
        false
    }

    fn conclude(&self) -> Careless {
        let world = self.rules.world;
        let mut careless = Careless::none(world);
        // The items that can be better off out of the player's hands, and those that can be better off out of sight.
        let (mut pinned, mut hidden) = (world.items.map(|_| false), world.items.map(|_| false));
        let (mut darkness_helps, mut nesting_matters) = (false, false);
        for &(fact, positive) in &self.seen {
            match fact {
                Fact::Is(Var::Place(item), code) => match place_of_code(code) {
                    Place::Inventory => pinned[item] |= !positive,
                    place => careless.watched[item].push(place),
                },
                Fact::Inside(..) => nesting_matters = true,
                _ if positive => {}
                Fact::Has(item) => pinned[item] = true,
                Fact::AtHand(item) => hidden[item] = true,
                Fact::Here(item) => {
                    hidden[item] = true;
                    darkness_helps |= self.may_lie_in_the_dark[item];
                }
                Fact::Lit(_) => darkness_helps = true,
                Fact::Is(..) | Fact::AtLeast(..) => {}
            }
        }
        for item in world.items.ids() {
            careless.watched[item].sort();
            careless.watched[item].dedup();
            hidden[item] |= darkness_helps && world.items[item].light;
            pinned[item] |= hidden[item];
        }
        let (holds_pinned, holds_hidden) = (self.possible_holders(&pinned), self.possible_holders(&hidden));
        let helps_to_be = |var, value: bool| self.seen.contains(&(Fact::Is(var, 1), value));
        for (id, item) in world.items.iter() {
            careless.loose[id] = !(pinned[id] || holds_pinned[id] || (nesting_matters && item.container.is_some()));
            if !(helps_to_be(Var::Switch(id), false) || (item.light && darkness_helps)) {
                careless.switching_off.insert(id);
            }
        }
        for thing in world.things().filter(|&thing| world.latch(thing).is_some()) {
            let locking_helps = world.key_of(thing).is_some() && helps_to_be(Var::Locked(thing), true);
            if !locking_helps {
                careless.locking.insert(thing);
                if !helps_to_be(Var::Open(thing), false) && !thing.item().is_some_and(|item| holds_hidden[item]) {
                    careless.closing.insert(thing);
                }
            }
        }
        careless
    }

    /// The containers that may have one of `items` somewhere inside.
    fn possible_holders(&self, items: &Table<ItemId, bool>) -> Table<ItemId, bool> {
        let world = self.rules.world;
        let mut is_holder = world.items.map(|_| false);
        let mut open: Vec<ItemId> = world.items.ids().filter(|&item| items[item]).collect();
        while let Some(item) = open.pop() {
            if self.holdable[item] && world.items[item].droppable {
                return world.items.map(|item| item.container.is_some());
            }
            open.extend(self.holders[item].iter().filter(|&&holder| !std::mem::replace(&mut is_holder[holder], true)));
        }
        is_holder
    }
}
