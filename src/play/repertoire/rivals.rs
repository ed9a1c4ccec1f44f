//! What an offer's words mean while some of its rivals are present.

use super::{Offer, Repertoire};
use crate::engine::{Move, View};
use crate::model::{RoomId, Thing};
use crate::play::naming::{STATE_WORDS, direction_adjective};

impl Repertoire<'_> {
    /// The moves that `offer` can make while `present` are those of its rivals that are. `room` is the one that lists
    /// it, if any does. `None` if that depends on more, as it does for "the open box" or "the north door".
    pub fn meanings(&self, room: Option<RoomId>, offer: &Offer, present: &[Thing]) -> Option<Vec<Move>> {
        let varies = |word: &str| STATE_WORDS.contains(&word) || direction_adjective(word).is_some();
        let has_latch = |thing: &Thing| self.world.latch(*thing).is_some();
        if present.iter().any(has_latch) && offer.line.split(' ').skip(1).any(varies) {
            return None;
        }
        let view = View::new(self.world, &self.any_state).standing_in(room.unwrap_or(self.world.start));
        let mut present = [&offer.command.things, present].concat();
        present.sort();
        present.dedup();
        Some(self.outcomes(view, &present, &offer.line).into_iter().map(|(command, _)| command).collect())
    }
}
