//! What a page is given in place of the pack: the compiled world.

use serde::{Deserialize, Serialize};

use crate::console::{Inquiry, Outlook};
use crate::model::World;
use crate::play::{Lexicon, Seed};

/// Its bytes are no stable format. A page holds them beside the one build of the engine that reads them.
#[derive(Serialize, Deserialize)]
pub struct Story {
    pub world: World,
    /// The games from which hints may start, or `None` if there are to be no hints.
    pub seeds: Option<Vec<Seed>>,
}

impl Story {
    pub fn to_bytes(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_allocvec(self)
    }
}

#[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only a browser calls it"))]
impl Story {
    pub fn from_bytes(bytes: &[u8]) -> postcard::Result<Self> {
        postcard::from_bytes(bytes)
    }

    pub fn outlook(&self, inquiry: &Inquiry, should_stop: &dyn Fn() -> bool) -> Outlook {
        let seeds = self.seeds.as_deref().unwrap_or_default();
        inquiry.outlook(&self.world, &Lexicon::for_playing(&self.world), seeds, should_stop)
    }
}
