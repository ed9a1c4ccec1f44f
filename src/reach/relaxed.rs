//! The relaxed game, explored from its start.

use super::facts::Fact;
use super::intervals::Explored;
use super::network::{ALWAYS, Network, Passage};
use crate::model::{EndingId, ItemId, RoomId, Thing, World};
use crate::relaxation::Node;
use crate::rules::{Changes, Dispatch};

pub struct Relaxed<'a> {
    pub world: &'a World,
    pub network: Network<'a>,
    pub reached: Explored,
}

impl<'a> Relaxed<'a> {
    /// As if the game began in `start`, and the player could also get to `also`.
    pub fn new(world: &'a World, dispatch: &'a Dispatch, start: RoomId, also: Option<RoomId>) -> Self {
        let mut network = Network::new(world, dispatch, start);
        also.into_iter().for_each(|room| network.supply(ALWAYS, Fact::In(room)));
        network.lower_rules();
        world.rooms.ids().for_each(|room| _ = network.node(Fact::Visited(room)));
        for item in world.items.ids() {
            if network.changes.is_holdable(item) || network.changes.items[item].contained {
                network.node(Fact::Has(item));
            }
            // All that is lost for want of a missing item is blamed on this fact.
            if network.changes.is_missing(Thing::Item(item)) {
                network.node(Fact::Found(item));
            }
        }
        network.define_facts();
        Self { world, reached: Explored::new(world, &network.graph, None), network }
    }

    /// Whether the player may visit `room`, if only in the middle of a move.
    pub fn room(&self, room: RoomId) -> bool {
        self.can(Fact::Visited(room))
    }

    /// Whether the player may carry `item`. `None` for furniture that no rule gives.
    pub fn item(&self, item: ItemId) -> Option<bool> {
        let reached = self.can(Fact::Has(item));
        (reached || self.changes().is_holdable(item)).then_some(reached)
    }

    pub fn ending(&self, ending: EndingId) -> bool {
        self.can(Fact::Ended(ending))
    }

    pub fn changes(&self) -> &Changes<'a> {
        &self.network.changes
    }

    /// Every way into a room that the pack describes, whether or not it can be taken.
    pub fn passages(&self) -> &[Passage] {
        &self.network.passages
    }

    /// False for a fact about which nothing asks, too.
    pub fn can(&self, fact: Fact) -> bool {
        self.network.find(fact).is_some_and(|node| self.reached.has(node))
    }

    /// What could come true if the `banned` nodes never did.
    pub fn without(&self, banned: impl IntoIterator<Item = Node>) -> Explored {
        Explored::new(self.world, &self.network.graph, banned)
    }

    /// The last room whose discovery led to `node`.
    pub fn unlocked_in(&self, node: Node) -> Option<RoomId> {
        let supporter = |&node: &Node| self.reached.nodes.supporter(node);
        let room = |node| if let Fact::In(room) = self.fact(node) { Some(room) } else { None };
        std::iter::successors(supporter(&node), supporter).find_map(room)
    }

    pub fn needs_all(&self, node: Node) -> bool {
        matches!(self.fact(node), Fact::All | Fact::Rule(_))
    }

    pub fn fact(&self, node: Node) -> Fact {
        self.network.graph.labels[node]
    }

    pub fn inputs(&self, node: Node) -> &[Node] {
        self.network.graph.inputs(node)
    }
}
