//! `transcript`: a player's own record of their game. It starts at the beginning, so that `world test` can replay it.

use super::{Console, Reply, Style};
use crate::lang::say;

impl Console {
    pub(super) fn start_transcript(&mut self) -> Result<Reply, String> {
        if self.transcript.file.is_some() {
            return Ok(Reply::of(Style::Notice, say!(self, "transcript-already-on")));
        }
        let begun = self.options.store.begin_transcript(&self.transcript.text);
        self.transcript.file = Some(begun.map_err(|why| say!(self, "transcript-failed", why))?);
        Ok(Reply::of(Style::Notice, say!(self, "transcript-on")))
    }

    pub(super) fn stop_transcript(&mut self) -> Reply {
        let was_on = self.transcript.file.take().is_some();
        Reply::of(Style::Notice, say!(self, "transcript-off", was_on))
    }

    pub(super) fn transcript_place(&self) -> Reply {
        let place = self.transcript.file.as_ref().and_then(|(_, place)| place.as_ref());
        place.map(|place| Reply::of(Style::Notice, say!(self, "transcript-place", place))).unwrap_or_default()
    }

    pub(super) fn add_to_transcript(&mut self, text: &str, reply: &mut Reply) {
        self.transcript.text += text;
        if let Some(Err(why)) = self.transcript.file.as_mut().map(|(write, _)| write(text)) {
            self.transcript.file = None;
            reply.say(Style::Error, say!(self, "recording-stopped", why));
        }
    }
}
