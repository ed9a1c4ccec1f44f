//! A world as a graph, with one node for each fact that anything asks about.

use rustc_hash::FxHashMap;

use super::facts::{Clash, Fact};
use crate::engine::State;
use crate::model::{ActionId, CounterId, Deed, Id, ItemId, Place, Probe, Role, RoomId, Selector, Table, Thing, World};
use crate::relaxation::{Graph, Node};
use crate::rules::{Changes, Dispatch, Site};
use crate::source::Span;

/// The node of everything that is true from the start.
pub const ALWAYS: Node = Node::FIRST;

pub struct Network<'a> {
    pub world: &'a World,
    pub dispatch: &'a Dispatch,
    pub start: RoomId,
    initial: State,
    pub changes: Changes<'a>,
    pub graph: Graph<Fact>,
    pub passages: Vec<Passage>,
    pub uses: Vec<Use>,
    pub clashes: Vec<Clash>,
    /// Where effects put items.
    pub placements: Vec<(ItemId, Place)>,
    /// For each action, the node that says that its `requires` can fail, once there is one.
    pub skips: Table<ActionId, Option<Node>>,
    pub shared: Shared,
    /// The nodes of the facts that have a [`slot`](Self::slot), with `ALWAYS` for none yet.
    slots: Vec<Node>,
    others: FxHashMap<Fact, Node>,
}

/// The nodes that all rules about the same things share.
#[derive(Default)]
pub struct Shared {
    pub present: FxHashMap<Selector, Node>,
    /// With the value that is wanted.
    pub probes: FxHashMap<(Selector, Role, Probe, bool), Node>,
    /// With no deed for being strewn, and with true where only a present thing is meant.
    pub deeds: FxHashMap<(Selector, Option<Deed>, bool), Node>,
    /// The counter that stands for the score, once the awards add to it.
    pub score: Option<CounterId>,
    /// Whether a container can be moved, or lies in another.
    pub has_nesting: Option<bool>,
    /// How many more things may be spelled out for one room or container.
    pub allowance: usize,
}

impl Shared {
    fn new(world: &World) -> Self {
        Self { allowance: 20_000 + world.items.len() + world.actions.len(), ..Self::default() }
    }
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
const PER_ITEM: usize = 7;

impl<'a> Network<'a> {
    /// With nothing in it but the start.
    pub fn new(world: &'a World, dispatch: &'a Dispatch, start: RoomId) -> Self {
        let initial = State::initial(world);
        let slots =
            PER_ROOM * world.rooms.len() + PER_ITEM * world.items.len() + world.doors.len() + initial.cells().len();
        let mut network = Self {
            world,
            dispatch,
            start,
            initial,
            changes: Changes::new(world),
            graph: Graph::default(),
            passages: Vec::with_capacity(world.exits().count()),
            uses: Vec::new(),
            clashes: Vec::new(),
            placements: Vec::new(),
            skips: world.actions.map(|_| None),
            shared: Shared::new(world),
            slots: vec![ALWAYS; slots],
            others: FxHashMap::default(),
        };
        network.graph.all(Fact::All, &[]);
        network.supply(ALWAYS, Fact::In(start));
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
            self.slots[slot] = self.graph.any(fact, &[]);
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
        self.link(from, to);
    }

    pub fn link(&mut self, from: Node, to: Node) {
        if to != ALWAYS {
            self.graph.link(from, to);
        }
    }

    /// A node that needs all of `inputs`.
    pub fn all(&mut self, inputs: &[Node]) -> Node {
        let mut open = inputs.iter().filter(|&&input| input != ALWAYS);
        match (open.next(), open.next()) {
            (None, _) => ALWAYS,
            (Some(&only), None) => only,
            _ => self.graph.all(Fact::All, inputs),
        }
    }

    /// A node that needs one of `inputs`.
    pub fn any(&mut self, inputs: &[Node]) -> Node {
        match inputs {
            _ if inputs.contains(&ALWAYS) => ALWAYS,
            [] => self.clash(Clash::NotAlways),
            &[only] => only,
            _ => self.graph.any(Fact::Any, inputs),
        }
    }

    /// A node that needs `approach` and then `obstacle`, and that is blamed on `site` if the obstacle stays.
    pub fn gate(&mut self, site: Site, approach: Node, obstacle: Node) -> Node {
        if obstacle == ALWAYS { approach } else { self.graph.all(Fact::Rule(site), &[approach, obstacle]) }
    }

    pub fn clash(&mut self, clash: Clash) -> Node {
        self.clashes.push(clash);
        self.graph.any(Fact::Clash(self.clashes.len() as u32 - 1), &[])
    }

    fn node_without_slot(&mut self, fact: Fact) -> Node {
        *self.others.entry(fact).or_insert_with(|| self.graph.any(fact, &[]))
    }

    /// `None` for a fact that is true at the start; otherwise the simplest fact that means the same.
    #[inline(always)]
    fn canonical(&self, fact: Fact) -> Option<Fact> {
        let world = self.world;
        let at_start = match fact {
            Fact::Seen(room) if world.rooms[room].dark.is_none() => return Some(Fact::In(room)),
            Fact::Visited(room) if !self.changes.passed[room] => return Some(Fact::In(room)),
            Fact::Has(item) | Fact::AtHand(item) if !self.changes.items[item].contained => {
                return (world.items[item].start != Place::Inventory).then_some(Fact::Carried(item));
            }
            Fact::Lit(room) => world.rooms[room].dark.is_none(),
            Fact::Is(var, value) => self.initial.bit(var) == value,
            Fact::Carried(item) => world.items[item].start == Place::Inventory,
            Fact::Moved(item) => world.items[item].start == Place::Inventory && self.changes.items[item].put_down,
            Fact::Placed(item, place) | Fact::At(item, place) | Fact::Within(item, place) => {
                world.items[item].start == place
            }
            Fact::AtLeast(counter, bound) => world.counters[counter].start >= bound,
            Fact::Below(counter, bound) => world.counters[counter].start < bound,
            _ => false,
        };
        (!at_start).then_some(fact)
    }

    /// The common facts are found by position. Of a pair of opposites, only the one that starts false has a node.
    #[inline(always)]
    fn slot(&self, fact: Fact) -> Option<usize> {
        let items = PER_ROOM * self.world.rooms.len();
        let doors = items + PER_ITEM * self.world.items.len();
        let of_room = |room: RoomId| PER_ROOM * room.index();
        let of_item = |item: ItemId| items + PER_ITEM * item.index();
        Some(match fact {
            Fact::In(room) => of_room(room),
            Fact::Visited(room) => of_room(room) + 1,
            Fact::Lit(room) => of_room(room) + 2,
            Fact::Seen(room) => of_room(room) + 3,
            Fact::Present(Thing::Door(door)) => doors + door.index(),
            Fact::Found(item) => of_item(item),
            Fact::Carried(item) => of_item(item) + 1,
            Fact::Has(item) => of_item(item) + 2,
            Fact::AtHand(item) => of_item(item) + 3,
            Fact::Moved(item) => of_item(item) + 4,
            Fact::Glows(item) => of_item(item) + 5,
            Fact::Present(Thing::Item(item)) => of_item(item) + 6,
            Fact::Is(var, _) => doors + self.world.doors.len() + self.initial.cell(var),
            _ => return None,
        })
    }
}
