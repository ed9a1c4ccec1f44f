//! Atoms about reach, light and presence, spelled out over the places where each item can be.

use rustc_hash::FxHashMap;

use super::model::{Comparison, Slot};
use super::values::{Values, distinct};
use crate::model::{Atom, Id, ItemId, Place, RoomId, Table, Thing, Var, World};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{FALSE, Formula, Logic, Node, TRUE};
use crate::prove::task::{Branch, Task, Trigger};
use crate::rules::derived::{self, Judge, Lids, Valuation};

/// Containers that can lie deeper than this inside one another are left to the plain search.
const DEEPEST_NESTING: usize = 40;

/// What is known of the player's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    In(RoomId),
    /// In none of the rooms that the formula names.
    Elsewhere,
    Anywhere,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Nesting {
    item: ItemId,
    outermost: Place,
    lids: Lids,
    depth: usize,
}

pub struct Expander<'a> {
    task: &'a Task<'a>,
    pub values: Values,
    pub logic: Logic<Comparison>,
    /// The variable of each slot. A variable gets one when it is first read.
    pub vars: Vec<Var>,
    slots: FxHashMap<Var, Slot>,
    expanded: FxHashMap<(Formula, Standing), Formula>,
    nestings: FxHashMap<Nesting, Formula>,
    holders: Table<ItemId, Vec<ItemId>>,
    /// The most containers that can be around one item.
    depth: usize,
    is_unable: bool,
    work: usize,
}

impl<'a> Expander<'a> {
    pub fn new(task: &'a Task<'a>, values: Values) -> Self {
        let world = task.world;
        let holder = |&code: &i32| Place::from_code(code).container();
        let holders_of = |item| values.of(Var::Place(item)).iter().filter_map(holder).collect();
        let holders: Table<ItemId, Vec<ItemId>> = world.items.ids().map(holders_of).collect();
        let nestable = world.items.iter().filter(|(id, item)| item.container.is_some() && !holders[*id].is_empty());
        let depth = nestable.count() + 1;
        let (logic, vars, slots, expanded, nestings) = Default::default();
        let mut expander =
            Self { task, values, logic, vars, slots, expanded, nestings, holders, depth, is_unable: false, work: 0 };
        expander.slot(Var::Room);
        expander.slot(Var::Ending);
        expander
    }

    /// Pays for the work since the last time.
    pub fn pay(&mut self, meter: &Meter<'_>) -> Search<()> {
        if self.is_unable {
            return Err(Halt::Unable);
        }
        meter.hold(40 * self.logic.weight() + 30 * self.expanded.len() + 50 * self.nestings.len())?;
        meter.spend(10 * std::mem::take(&mut self.work) + 4 * self.logic.visits.take() + 10)
    }

    /// `None` for a variable that nothing reads.
    pub fn slot_of(&self, var: Var) -> Option<Slot> {
        self.slots.get(&var).copied()
    }

    pub fn guard(&mut self, branch: &Branch, standing: Standing) -> Formula {
        let parts = [self.expand(branch.choice, standing), self.expand(branch.allowed, standing)];
        let guard = self.logic.and(parts);
        self.logic.tighten(guard)
    }

    /// When `trigger` fires.
    pub fn trigger(&mut self, trigger: &Trigger, standing: Standing) -> Formula {
        let parts = [self.expand(trigger.when, standing), trigger.once.map_or(TRUE, |once| !self.is(once, 1))];
        self.logic.and(parts)
    }

    pub fn expand(&mut self, formula: Formula, standing: Standing) -> Formula {
        let positive = !formula.is_negated();
        let key = (formula.signed(positive), standing);
        self.work += 1;
        let node = self.task.logic.node(formula);
        let is_plain = matches!(node, Node::Atom(Atom::Is(..) | Atom::AtLeast(..)));
        if !is_plain && let Some(known) = self.expanded.get(&key) {
            return known.signed(positive);
        }
        let expanded = match node {
            Node::Atom(atom) => InRoom { expander: self, standing }.atom(*atom),
            Node::Sum(..) => self.give_up(),
            Node::And(parts) => {
                let parts: Vec<_> = parts.iter().map(|&part| self.expand(part, standing)).collect();
                self.logic.and(parts)
            }
        };
        if !is_plain {
            self.expanded.insert(key, expanded);
        }
        expanded.signed(positive)
    }

    pub fn is(&mut self, var: Var, value: i32) -> Formula {
        match self.values.of(var) {
            &[only] => Formula::constant(only == value),
            values if values.binary_search(&value).is_err() => FALSE,
            _ => {
                let slot = self.slot(var);
                self.logic.atom(Comparison::Is(slot, value))
            }
        }
    }

    /// A sum ties together all that it reads, so no moves would commute.
    fn give_up(&mut self) -> Formula {
        self.is_unable = true;
        TRUE
    }

    fn stands_in(&mut self, room: RoomId, standing: Standing) -> Formula {
        match (standing, self.is(Var::Room, room.index() as i32)) {
            (Standing::In(here), _) => Formula::constant(here == room),
            (Standing::Elsewhere, there) if there != TRUE => FALSE,
            (_, there) => there,
        }
    }

    fn nested(&mut self, nesting: Nesting) -> Formula {
        let Nesting { item, outermost, lids, depth } = nesting;
        self.work += 1;
        let directly = self.is(Var::Place(item), outermost.code());
        self.is_unable |= depth > DEEPEST_NESTING;
        if lids == Lids::None || self.holders[item].is_empty() || depth == self.depth || self.is_unable {
            return directly;
        }
        if let Some(&known) = self.nestings.get(&nesting) {
            return known;
        }
        let mut ways = vec![directly];
        for holder in self.holders[item].clone() {
            let around = self.nested(Nesting { item: holder, depth: depth + 1, ..nesting });
            if around != FALSE {
                let open = if lids == Lids::Open { self.is(Var::Open(Thing::Item(holder)), 1) } else { TRUE };
                let parts = [self.is(Var::Place(item), Place::Container(holder).code()), open, around];
                ways.push(self.logic.and(parts));
            }
        }
        let formula = self.logic.or(ways);
        self.nestings.insert(nesting, formula);
        formula
    }

    /// The rooms in which `item` can lie, by itself or inside others.
    fn rooms_of(&self, item: ItemId) -> Vec<RoomId> {
        let (mut items, mut next) = (vec![item], 0);
        while let Some(&item) = items.get(next) {
            let new: Vec<_> = self.holders[item].iter().copied().filter(|it| !items.contains(it)).collect();
            items.extend(new);
            next += 1;
        }
        let room = |&code: &i32| Place::from_code(code).room();
        distinct(items.iter().flat_map(|&it| self.values.of(Var::Place(it))).filter_map(room))
    }

    fn slot(&mut self, var: Var) -> Slot {
        *self.slots.entry(var).or_insert_with(|| {
            self.vars.push(var);
            self.vars.len() - 1
        })
    }
}

/// An expander, and what it knows of the player's room.
struct InRoom<'e, 'a> {
    expander: &'e mut Expander<'a>,
    standing: Standing,
}

impl Judge for InRoom<'_, '_> {
    type Truth = Formula;

    fn atom(&mut self, atom: Atom) -> Formula {
        derived::atom(self, atom)
    }

    fn sum(&mut self, _: Vec<(Formula, u32)>, _: u64) -> Formula {
        self.expander.give_up()
    }

    fn all<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut judge: impl FnMut(&mut Self, T) -> Formula,
    ) -> Formula {
        let parts: Vec<_> = parts.into_iter().map(|part| judge(self, part)).collect();
        self.expander.logic.and(parts)
    }
}

impl<'a> Valuation<'a> for InRoom<'_, 'a> {
    type Room = RoomId;

    fn world(&self) -> &'a World {
        self.expander.task.world
    }

    fn is(&mut self, var: Var, value: i32) -> Formula {
        match var {
            Var::Room => self.expander.stands_in(RoomId::from_code(value), self.standing),
            _ => self.expander.is(var, value),
        }
    }

    fn at_least(&mut self, var: Var, bound: i32) -> Formula {
        match self.expander.values.bounds(var) {
            (least, _) if least >= bound => TRUE,
            (_, most) if most < bound => FALSE,
            _ => {
                let slot = self.expander.slot(var);
                self.expander.logic.atom(Comparison::AtLeast(slot, bound))
            }
        }
    }

    fn within(&mut self, item: ItemId, outermost: Place, lids: Lids) -> Formula {
        self.expander.nested(Nesting { item, outermost, lids, depth: 0 })
    }

    fn within_room(&mut self, item: ItemId, room: RoomId, lids: Lids) -> Formula {
        self.within(item, Place::Room(room), lids)
    }

    fn needs_light(&mut self, room: RoomId) -> Formula {
        derived::is_dark(self.world(), self, room)
    }

    fn in_room(&mut self, item: ItemId, mut judge: impl FnMut(&mut Self, RoomId) -> Formula) -> Formula {
        let outer = self.standing;
        let rooms = match outer {
            Standing::In(room) => vec![room],
            Standing::Elsewhere if self.expander.values.of(Var::Room).len() > 1 => Vec::new(),
            _ => self.expander.rooms_of(item),
        };
        let formula = self.any(rooms, |this, room| {
            this.standing = Standing::In(room);
            let parts = [this.expander.stands_in(room, outer), judge(this, room)];
            this.expander.logic.and(parts)
        });
        self.standing = outer;
        formula
    }
}
