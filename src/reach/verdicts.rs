//! What is within reach, with the causes of the rest worked out when they are first asked for.

use std::sync::OnceLock;

use super::blame::Blame;
use super::causes::Cause;
use super::facts::Fact;
use super::relaxed::Relaxed;
use crate::model::{RoomId, World};
use crate::relaxation::Node;
use crate::rules::Dispatch;

pub struct Reach<'a> {
    relaxed: Relaxed<'a>,
    blame: OnceLock<Blame>,
}

impl<'a> Reach<'a> {
    pub fn new(world: &'a World, dispatch: &'a Dispatch) -> Self {
        Self::starting_in(world, dispatch, world.start, None)
    }

    /// As if the game began in `start`, and the player could also get to `also`.
    pub fn starting_in(world: &'a World, dispatch: &'a Dispatch, start: RoomId, also: Option<RoomId>) -> Self {
        Self { relaxed: Relaxed::new(world, dispatch, start, also), blame: OnceLock::new() }
    }

    /// The faults from which everything that is out of reach follows.
    pub fn causes(&self) -> &[Cause] {
        if self.reached.nodes.order.len() == self.network.graph.labels.len() { &[] } else { &self.blame().causes }
    }

    /// The fault that keeps `fact` from coming true, if it is out of reach and something asks about it.
    pub fn cause_of(&self, fact: Fact) -> Option<&Cause> {
        let node = self.network.find(fact).filter(|&node| !self.reached.has(node))?;
        self.blame().cause_of(node)
    }

    /// The nodes in the order in which they come true, and then in which they would if every cause were mended.
    pub fn order_if_mended(&self) -> &[Node] {
        if self.causes().is_empty() { &self.reached.nodes.order } else { &self.blame().reached.nodes.order }
    }

    pub(super) fn blame(&self) -> &Blame {
        self.blame.get_or_init(|| Blame::new(self))
    }
}

impl<'a> std::ops::Deref for Reach<'a> {
    type Target = Relaxed<'a>;

    fn deref(&self) -> &Relaxed<'a> {
        &self.relaxed
    }
}
