//! Facts about reach, light and presence, spelled out over the places where each item can be.

use rustc_hash::FxHashMap;

use super::{Atom, Slot, Values};
use crate::engine::Var;
use crate::model::{Id, ItemId, Place, RoomId, Thing};
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{FALSE, Formula, Logic, Node, TRUE};
use crate::prove::rules::{Branch, Fact, Rules, Watcher, place_code, place_of_code};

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
    must_be_open: bool,
    depth: usize,
}

pub struct Expander<'a> {
    rules: &'a Rules<'a>,
    pub values: Values,
    pub logic: Logic<Atom>,
    /// The variable of each slot. A variable gets one when it is first read.
    pub vars: Vec<Var>,
    slots: FxHashMap<Var, Slot>,
    expanded: FxHashMap<(Formula, Standing), Formula>,
    nestings: FxHashMap<Nesting, Formula>,
    holders: FxHashMap<ItemId, Vec<ItemId>>,
    /// The most containers that can be around one item.
    depth: usize,
    is_too_deep: bool,
    work: usize,
}

impl<'a> Expander<'a> {
    pub fn new(rules: &'a Rules<'a>, values: Values) -> Self {
        let world = rules.world;
        let holder = |&code: &i32| if let Place::Container(it) = place_of_code(code) { Some(it) } else { None };
        let holders: FxHashMap<ItemId, Vec<ItemId>> = world
            .items
            .ids()
            .map(|item| (item, values.of(Var::Place(item)).iter().filter_map(holder).collect()))
            .collect();
        let nestable = world.items.iter().filter(|(id, item)| item.container.is_some() && !holders[id].is_empty());
        let depth = nestable.count() + 1;
        let (logic, vars, slots, expanded, nestings) = Default::default();
        let mut expander =
            Self { rules, values, logic, vars, slots, expanded, nestings, holders, depth, is_too_deep: false, work: 0 };
        expander.slot(Var::Room);
        expander.slot(Var::Ending);
        expander
    }

    /// Pays for the work since the last time.
    pub fn pay(&mut self, meter: &Meter<'_>) -> Search<()> {
        if self.is_too_deep {
            return Err(Halt::Unable);
        }
        meter.hold(40 * self.logic.weight() + 30 * self.expanded.len() + 50 * self.nestings.len())?;
        meter.spend(10 * std::mem::take(&mut self.work) + 10)
    }

    /// `None` for a variable that nothing reads.
    pub fn slot_of(&self, var: Var) -> Option<Slot> {
        self.slots.get(&var).copied()
    }

    /// Makes every room and every item matter.
    pub fn survey(&mut self) {
        let world = self.rules.world;
        for item in world.items.ids() {
            self.within(item, Place::Inventory, false);
        }
    }

    pub fn has(&mut self, item: ItemId) -> Formula {
        self.within(item, Place::Inventory, false)
    }

    pub fn guard(&mut self, branch: &Branch, standing: Standing) -> Formula {
        let parts = [self.expand(branch.choice, standing), self.expand(branch.allowed, standing)];
        let guard = self.logic.and(parts);
        self.logic.tighten(guard)
    }

    /// When `watcher` fires.
    pub fn trigger(&mut self, watcher: &Watcher, standing: Standing) -> Formula {
        let parts = [self.expand(watcher.when, standing), watcher.latch.map_or(TRUE, |latch| !self.is(latch, 1))];
        self.logic.and(parts)
    }

    pub fn expand(&mut self, formula: Formula, standing: Standing) -> Formula {
        let positive = !formula.is_negated();
        let key = (formula.signed(positive), standing);
        self.work += 1;
        let node = self.rules.logic.node(formula);
        let is_plain = matches!(node, Node::Atom(Fact::Is(..) | Fact::AtLeast(..)));
        if !is_plain && let Some(known) = self.expanded.get(&key) {
            return known.signed(positive);
        }
        let expanded = match node {
            Node::Atom(fact) => self.fact(*fact, standing),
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
                self.logic.atom(Atom::Is(slot, value))
            }
        }
    }

    fn fact(&mut self, fact: Fact, standing: Standing) -> Formula {
        match fact {
            Fact::Is(Var::Room, room) => self.stands_in(RoomId::from_index(room as usize), standing),
            Fact::Is(var, value) => self.is(var, value),
            Fact::AtLeast(var, bound) => match self.values.bounds(var) {
                (least, _) if least >= bound => TRUE,
                (_, most) if most < bound => FALSE,
                _ => {
                    let slot = self.slot(var);
                    self.logic.atom(Atom::AtLeast(slot, bound))
                }
            },
            Fact::Has(item) => self.has(item),
            Fact::AtHand(item) => self.within(item, Place::Inventory, true),
            Fact::Inside(item, container) => self.within(item, Place::Container(container), false),
            Fact::Lit(room) => self.lit(room, standing),
            Fact::Here(item) => {
                let rooms = match standing {
                    Standing::In(room) => vec![room],
                    Standing::Elsewhere if self.values.of(Var::Room).len() > 1 => Vec::new(),
                    _ => self.rooms_of(item),
                };
                let mut ways = vec![self.within(item, Place::Inventory, true)];
                for room in rooms {
                    let parts = [self.stands_in(room, standing), self.is_seen_in(item, room)];
                    ways.push(self.logic.and(parts));
                }
                self.logic.or(ways)
            }
        }
    }

    fn stands_in(&mut self, room: RoomId, standing: Standing) -> Formula {
        match (standing, self.is(Var::Room, room.index() as i32)) {
            (Standing::In(here), _) => Formula::constant(here == room),
            (Standing::Elsewhere, there) if there != TRUE => FALSE,
            (_, there) => there,
        }
    }

    fn is_seen_in(&mut self, item: ItemId, room: RoomId) -> Formula {
        let in_reach = self.within(item, Place::Room(room), true);
        if in_reach == FALSE {
            return FALSE;
        }
        let lying = self.is(Var::Place(item), place_code(Place::Room(room)));
        let is_light = self.rules.world.items[item].light;
        if is_light && lying == in_reach {
            return lying;
        }
        let parts = [in_reach, self.lit(room, Standing::In(room))];
        let ways = [self.logic.and(parts), if is_light { lying } else { FALSE }];
        self.logic.or(ways)
    }

    pub fn lit(&mut self, room: RoomId, standing: Standing) -> Formula {
        let world = self.rules.world;
        let mut ways = vec![!self.expand(self.rules.darkness[room], standing)];
        if ways[0] == TRUE {
            return TRUE;
        }
        for &light in &world.lights {
            let near = [self.within(light, Place::Inventory, true), self.within(light, Place::Room(room), true)];
            let near = self.logic.or(near);
            let shines =
                if near != FALSE && world.items[light].switchable { self.is(Var::Switch(light), 1) } else { TRUE };
            ways.push(self.logic.and([near, shines]));
        }
        self.logic.or(ways)
    }

    fn within(&mut self, item: ItemId, outermost: Place, must_be_open: bool) -> Formula {
        self.nested(Nesting { item, outermost, must_be_open, depth: 0 })
    }

    fn nested(&mut self, nesting: Nesting) -> Formula {
        let Nesting { item, outermost, must_be_open, depth } = nesting;
        self.work += 1;
        let directly = self.is(Var::Place(item), place_code(outermost));
        self.is_too_deep |= depth > DEEPEST_NESTING;
        if self.holders[&item].is_empty() || depth == self.depth || self.is_too_deep {
            return directly;
        }
        if let Some(&known) = self.nestings.get(&nesting) {
            return known;
        }
        let mut ways = vec![directly];
        for holder in self.holders[&item].clone() {
            let around = self.nested(Nesting { item: holder, depth: depth + 1, ..nesting });
            if around != FALSE {
                let open = if must_be_open { self.is(Var::Open(Thing::Item(holder)), 1) } else { TRUE };
                let parts = [self.is(Var::Place(item), place_code(Place::Container(holder))), open, around];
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
        while let Some(item) = items.get(next) {
            let new: Vec<_> = self.holders[item].iter().copied().filter(|it| !items.contains(it)).collect();
            items.extend(new);
            next += 1;
        }
        let room = |&code: &i32| if let Place::Room(room) = place_of_code(code) { Some(room) } else { None };
        let mut rooms: Vec<_> = items.iter().flat_map(|&it| self.values.of(Var::Place(it))).filter_map(room).collect();
        rooms.sort();
        rooms.dedup();
        rooms
    }

    fn slot(&mut self, var: Var) -> Slot {
        *self.slots.entry(var).or_insert_with(|| {
            self.vars.push(var);
            self.vars.len() - 1
        })
    }
}
