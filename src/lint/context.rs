//! The facts about a world that several rules share, each worked out once.

use std::sync::OnceLock;

use super::flags::Flags;
use super::mentions::Mentions;
use super::overlaps::{self, Overlap};
use crate::model::World;
use crate::play::Lexicon;
use crate::reach::Reach;
use crate::source::Sources;

pub struct Context<'a> {
    pub world: &'a World,
    pub lexicon: &'a Lexicon,
    pub sources: &'a Sources,
    reach: OnceLock<Reach<'a>>,
    mentions: OnceLock<Mentions>,
    flags: OnceLock<Flags>,
    overlaps: OnceLock<Vec<Overlap>>,
}

impl<'a> Context<'a> {
    pub fn new(world: &'a World, lexicon: &'a Lexicon, sources: &'a Sources) -> Self {
        let (reach, mentions, flags, overlaps) = Default::default();
        Self { world, lexicon, sources, reach, mentions, flags, overlaps }
    }

    pub fn reach(&self) -> &Reach<'a> {
        self.reach.get_or_init(|| Reach::new(self.world, &self.lexicon.dispatch))
    }

    pub fn mentions(&self) -> &Mentions {
        self.mentions.get_or_init(|| Mentions::new(self.world))
    }

    pub fn flags(&self) -> &Flags {
        self.flags.get_or_init(|| Flags::new(self.world, self.mentions()))
    }

    pub fn overlaps(&self) -> &[Overlap] {
        self.overlaps.get_or_init(|| overlaps::overlaps(self.world, self.lexicon))
    }
}
