//! The facts about a world that several rules share, each worked out once.

use crate::model::World;
use crate::source::Sources;

pub struct Context<'a> {
    pub world: &'a World,
    pub sources: &'a Sources,
}

impl<'a> Context<'a> {
    pub fn new(world: &'a World, sources: &'a Sources) -> Self {
        Self { world, sources }
    }
}
