//! A world as a graph, with one node for each fact that anything asks about.

use rustc_hash::FxHashMap;

use super::graph::{ALWAYS, Graph, Node};
use super::{Clash, Fact, Site, Survey};
use crate::model::{Id, ItemId, Place, RoomId, Thing, World};
use crate::source::Span;

pub struct Network<'a> {
    pub world: &'a World,
    pub start: RoomId,
    pub survey: Survey<'a>,
    pub graph: Graph,
    pub passages: Vec<Passage>,
    pub uses: Vec<Use>,
    pub clashes: Vec<Clash>,
    /// Where effects put items.
    pub placements: Vec<(ItemId, Place)>,
    /// The nodes of the facts that have a [`slot`](Self::slot), with `ALWAYS` for none yet.
    slots: Vec<Node>,
    others: FxHashMap<Fact, Node>,
}

/// A way in which the player comes to a room.
#[derive(Clone, Copy)]
pub struct Passage {
    /// `None` if it is not tied to one room.
    pub from: Option<RoomId>,
    pub to: RoomId,
    pub site: Site,
    /// False if a later `goto` of the same move carries the player on.
    pub stays: bool,
    /// True once the player can take it.
    pub node: Node,
}

/// A condition, as written, that is not true from the start.
#[derive(Clone, Copy)]
pub struct Use {
    pub node: Node,
    pub span: Span,
    pub site: Site,
}

const PER_ROOM: usize = 4;
const PER_THING: usize = 3;
const PER_ITEM: usize = 7;

impl<'a> Network<'a> {
    pub fn new(world: &'a World, start: RoomId, also: Option<RoomId>) -> Self {
        let (rooms, items, doors) = (world.rooms.len(), world.items.len(), world.doors.len());
        let slots = PER_ROOM * rooms + (PER_THING + PER_ITEM) * items + PER_THING * doors + world.flags.len();
        let mut network = Self {
            world,
            start,
            survey: Survey::new(world),
            graph: Graph::with_capacity(rooms + 3 * (items + doors)),
            passages: Vec::with_capacity(world.rooms.values().map(|room| room.exits.len()).sum()),
            uses: Vec::new(),
            clashes: Vec::new(),
            placements: Vec::new(),
            slots: vec![ALWAYS; slots],
            others: FxHashMap::default(),
        };
        network.graph.add(Fact::All);
        std::iter::once(start).chain(also).for_each(|room| network.supply(ALWAYS, Fact::In(room)));
        network.lower_rules();
        for room in world.rooms.ids() {
            network.node(Fact::Visited(room));
        }
        for item in world.items.ids() {
            if network.survey.is_collectible(item) || network.survey.items[item].contained {
                network.node(Fact::Has(item));
            }
            // All that is lost for want of a missing item is blamed on this fact.
            if network.survey.is_missing(Thing::Item(item)) {
                network.node(Fact::Found(item));
            }
        }
        network.define_facts();
        network
    }

    /// The node of `fact`, which is added if need be. Callers know the kind of fact, so inlining leaves little of this.
    #[inline(always)]
    pub fn node(&mut self, fact: Fact) -> Node {
        let Some(fact) = self.canonical(fact) else { return ALWAYS };
        let Some(slot) = self.slot(fact) else {
            return self.node_without_slot(fact);
        };
        if self.slots[slot] == ALWAYS {
            self.slots[slot] = self.graph.add(fact);
        }
        self.slots[slot]
    }

    /// The node of `fact`, if anything asked about it.
    pub fn find(&self, fact: Fact) -> Option<Node> {
        let Some(fact) = self.canonical(fact) else { return Some(ALWAYS) };
        match self.slot(fact) {
            Some(slot) => Some(self.slots[slot]).filter(|&node| node != ALWAYS),
            None => self.others.get(&fact).copied(),
        }
    }

    /// Lets `from` make `fact` true.
    pub fn supply(&mut self, from: Node, fact: Fact) {
        let to = self.node(fact);
        self.graph.link(from, to);
    }

    /// A node that needs all of `inputs`.
    pub fn all(&mut self, inputs: &[Node]) -> Node {
        let mut open = inputs.iter().filter(|&&input| input != ALWAYS);
        match (open.next(), open.next()) {
            (None, _) => ALWAYS,
            (Some(&only), None) => only,
            _ => self.graph.join(Fact::All, inputs),
        }
    }

    /// A node that needs one of `inputs`.
    pub fn any(&mut self, inputs: &[Node]) -> Node {
        match inputs {
            _ if inputs.contains(&ALWAYS) => ALWAYS,
            [] => self.clash(Clash::NotAlways),
            &[only] => only,
            _ => {
                let node = self.graph.add(Fact::Any);
                inputs.iter().for_each(|&input| self.graph.link(input, node));
                node
            }
        }
    }

    /// A node that needs `approach` and then `obstacle`, and that is blamed on `site` if the obstacle stays.
    pub fn gate(&mut self, site: Site, approach: Node, obstacle: Node) -> Node {
        if obstacle == ALWAYS { approach } else { self.graph.join(Fact::Rule(site), &[approach, obstacle]) }
    }

    pub fn clash(&mut self, clash: Clash) -> Node {
        self.clashes.push(clash);
        self.graph.add(Fact::Clash(self.clashes.len() as u32 - 1))
    }

    fn node_without_slot(&mut self, fact: Fact) -> Node {
        *self.others.entry(fact).or_insert_with(|| self.graph.add(fact))
    }

    /// `None` for a fact that is true at the start; otherwise the simplest fact that means the same.
    #[inline(always)]
    fn canonical(&self, fact: Fact) -> Option<Fact> {
        let world = self.world;
        let at_start = match fact {
            Fact::Seen(room) if world.rooms[room].dark.is_none() => return Some(Fact::In(room)),
            Fact::Visited(room) if !self.survey.passed[room] => return Some(Fact::In(room)),
            Fact::Has(item) | Fact::AtHand(item) if !self.survey.items[item].contained => {
                return (world.items[item].start != Place::Inventory).then_some(Fact::Carried(item));
            }
            Fact::Lit(room) => world.rooms[room].dark.is_none(),
            Fact::Open(thing, open) => world.latch(thing).is_none_or(|latch| latch.open) == open,
            Fact::Locked(thing, locked) => world.latch(thing).is_some_and(|latch| latch.locked) == locked,
            Fact::Carried(item) => world.items[item].start == Place::Inventory,
            Fact::Moved(item) => world.items[item].start == Place::Inventory && world.items[item].droppable,
            Fact::Switched(item, on) => world.items[item].switched_on == on,
            Fact::Placed(item, place) | Fact::At(item, place) => world.items[item].start == place,
            Fact::Flag(flag, set) => world.flags[flag].starts_set == set,
            Fact::Above(counter, bound) => world.counters[counter].start > bound,
            Fact::Below(counter, bound) => world.counters[counter].start < bound,
            _ => false,
        };
        (!at_start).then_some(fact)
    }

    /// The common facts are found by position. Of a pair of opposites, only the one that starts false has a node.
    #[inline(always)]
    fn slot(&self, fact: Fact) -> Option<usize> {
        let items = PER_ROOM * self.world.rooms.len();
        let doors = items + (PER_THING + PER_ITEM) * self.world.items.len();
        let of_room = |room: RoomId| PER_ROOM * room.index();
        let of_thing = |thing| match thing {
            Thing::Item(item) => items + (PER_THING + PER_ITEM) * item.index(),
            Thing::Door(door) => doors + PER_THING * door.index(),
        };
        let of_item = |item| of_thing(Thing::Item(item)) + PER_THING;
        Some(match fact {
            Fact::In(room) => of_room(room),
            Fact::Visited(room) => of_room(room) + 1,
            Fact::Lit(room) => of_room(room) + 2,
            Fact::Seen(room) => of_room(room) + 3,
            Fact::Present(thing) => of_thing(thing),
            Fact::Open(thing, _) => of_thing(thing) + 1,
            Fact::Locked(thing, _) => of_thing(thing) + 2,
            Fact::Found(item) => of_item(item),
            Fact::Carried(item) => of_item(item) + 1,
            Fact::Has(item) => of_item(item) + 2,
            Fact::AtHand(item) => of_item(item) + 3,
            Fact::Moved(item) => of_item(item) + 4,
            Fact::Glows(item) => of_item(item) + 5,
            Fact::Switched(item, _) => of_item(item) + 6,
            Fact::Flag(flag, _) => doors + PER_THING * self.world.doors.len() + flag.index(),
            _ => return None,
        })
    }
}
