//! The facts about a world that several rules share, each worked out once.

use std::sync::OnceLock;

use super::causes::{self, Fault};
use super::flags::Flags;
use super::hearing::{self, Contest};
use super::mentions::Mentions;
use crate::model::World;
use crate::play::Lexicon;
use crate::reach::{Cause, Reach};
use crate::source::Sources;

pub struct Context<'a> {
    pub world: &'a World,
    pub sources: &'a Sources,
    reach: OnceLock<Reach<'a>>,
    mentions: OnceLock<Mentions>,
    flags: OnceLock<Flags>,
    lexicon: OnceLock<Lexicon>,
    contests: OnceLock<Vec<Contest>>,
}

impl<'a> Context<'a> {
    pub fn new(world: &'a World, sources: &'a Sources) -> Self {
        Self {
            world,
            sources,
            reach: OnceLock::new(),
            mentions: OnceLock::new(),
            flags: OnceLock::new(),
            lexicon: OnceLock::new(),
            contests: OnceLock::new(),
        }
    }

    pub fn reach(&self) -> &Reach<'a> {
        self.reach.get_or_init(|| Reach::new(self.world))
    }

    pub fn mentions(&self) -> &Mentions {
        self.mentions.get_or_init(|| Mentions::new(self.world))
    }

    pub fn flags(&self) -> &Flags {
        self.flags.get_or_init(|| Flags::new(self.world, self.mentions()))
    }

    pub fn lexicon(&self) -> &Lexicon {
        self.lexicon.get_or_init(|| Lexicon::new(self.world))
    }

    pub fn contests(&self) -> &[Contest] {
        self.contests.get_or_init(|| hearing::contests(self.world, self.lexicon()))
    }

    /// The causes that the rule for `fault` reports. No other rule reports them, or what follows from them.
    pub fn causes(&self, fault: Fault) -> impl Iterator<Item = &Cause> {
        self.reach().causes().iter().filter(move |cause| causes::fault(self, cause) == Some(fault))
    }
}
