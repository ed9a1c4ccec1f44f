//! What can be reached if nothing is ever lost: every fact that was once true is taken to stay true.
//!
//! So what this calls unreachable is certain, and what it calls reachable may still be out of reach. The work is
//! linear in the size of the pack.

mod assumptions;
mod blame;
mod conditions;
mod facts;
#[cfg(test)]
pub mod fixture;
mod gauges;
mod graph;
mod lower;
mod network;
mod physics;
mod reasons;
mod routes;
pub mod scripts;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use blame::{Cause, Loss};
pub use facts::{Clash, Fact, Site};
pub use network::{Passage, Use};
pub use routes::{Routes, Step};
pub use survey::Survey;

use crate::model::{EndingId, ItemId, RoomId, Table, World};
use blame::Blame;
use graph::{Flood, Neighbours, Node};
use network::Network;

/// For each room, false if it is certain that no player can ever enter it.
pub fn reachable_rooms(world: &World) -> Table<RoomId, bool> {
    let reach = Reach::new(world);
    world.rooms.ids().map(|room| reach.room(room)).collect()
}

pub struct Reach<'a> {
    pub world: &'a World,
    network: Network<'a>,
    outputs: Neighbours,
    flood: Flood,
    blame: OnceLock<Blame>,
}

impl<'a> Reach<'a> {
    pub fn new(world: &'a World) -> Self {
        Self::starting_in(world, world.start, None)
    }

    /// As if the game began in `start`, and the player could also get to `also`.
    pub fn starting_in(world: &'a World, start: RoomId, also: Option<RoomId>) -> Self {
        let network = Network::new(world, start, also);
        let outputs = network.graph.outputs();
        let mut flood = Flood::new(world, &network.graph);
        flood.spread(&network.graph, &outputs, |_, _| {});
        Self { world, network, outputs, flood, blame: OnceLock::new() }
    }

    /// Whether the player may visit `room`, if only in the middle of a move.
    pub fn room(&self, room: RoomId) -> bool {
        self.can(Fact::Visited(room))
    }

    /// Whether the player may carry `item`. `None` for furniture that no rule gives.
    pub fn item(&self, item: ItemId) -> Option<bool> {
        let reached = self.can(Fact::Has(item));
        (reached || self.survey().is_collectible(item)).then_some(reached)
    }

    pub fn ending(&self, ending: EndingId) -> bool {
        self.can(Fact::Ended(ending))
    }

    pub fn survey(&self) -> &Survey<'a> {
        &self.network.survey
    }

    /// Every way into a room that the pack describes, whether or not it can be taken.
    pub fn passages(&self) -> &[Passage] {
        &self.network.passages
    }

    /// The faults from which everything that is out of reach follows.
    pub fn causes(&self) -> &[Cause] {
        if self.flood.order.len() == self.network.graph.facts.len() { &[] } else { &self.blame().causes }
    }

    /// The fault that keeps `fact` from coming true, if it is out of reach and something asks about it.
    pub fn cause_of(&self, fact: Fact) -> Option<&Cause> {
        let node = self.network.find(fact).filter(|&node| !self.flood.has(node))?;
        self.blame().cause_of(node)
    }

    /// False for a fact about which nothing asks, too.
    fn can(&self, fact: Fact) -> bool {
        self.network.find(fact).is_some_and(|node| self.flood.has(node))
    }

    fn fact(&self, node: Node) -> Fact {
        self.network.graph.facts[node]
    }

    fn blame(&self) -> &Blame {
        self.blame.get_or_init(|| Blame::new(self))
    }
}
