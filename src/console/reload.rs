//! Taking in an edit to the pack, and replaying the game so far in it.

use super::{Console, Piece, Reply, Style};
use crate::lang::say;
use crate::model::World;
use crate::play::{Pick, Session, Typed};
use crate::source::Sources;

/// The pack after an edit.
pub enum Edit {
    Loaded(Box<World>, Sources),
    /// With its errors, drawn without colour.
    Broken(String),
}

impl Console {
    pub fn reload(&mut self, edit: Edit) -> Reply {
        let (world, sources) = match edit {
            Edit::Loaded(world, sources) => (*world, sources),
            Edit::Broken(errors) => {
                let notice = say!(self, "reload-broken");
                return Reply::of(Style::Verbatim, errors).then(Reply::of(Style::Error, notice));
            }
        };
        let old = std::mem::replace(&mut self.session, Session::new(world));
        (self.sources, self.plan, self.seeds, self.last) = (sources, Vec::new(), None, Default::default());
        let mut notices = vec![String::new()];
        match self.origin.as_ref().map(|origin| origin.save.clone()).map(|save| self.resume(save)) {
            Some(Ok(notice)) => notices.push(notice),
            Some(Err(_)) | None => {
                self.origin = None;
                self.session.begin();
            }
        }
        let (made, difference) = self.replay(&old);
        notices[0] = say!(self, "reload-done", commands = made);
        notices.extend(difference);
        notices.retain(|notice| !notice.is_empty());
        let mut reply = Reply::of(Style::Notice, notices.join(" ")).then(self.session.scene());
        self.seen_words.learn(&self.session, "", &reply);
        if made > 0 {
            self.record(Piece::Unasked, "\n# The pack was edited here.\n", &mut reply);
        }
        reply
    }

    /// Plays the steps of `old`. Returns their number, and a sentence on the first that went another way.
    fn replay(&mut self, old: &Session) -> (usize, Option<String>) {
        let steps = old.history().steps();
        let mut state = old.state().clone();
        let mut rooms_after = Vec::new();
        for step in steps.iter().rev() {
            rooms_after.push(state.room());
            step.revert(&mut state);
        }
        let mut difference = None;
        for (step, room) in steps.iter().zip(rooms_after.into_iter().rev()) {
            let (line, before) = (&step.typed.line, self.session.history().steps().len());
            if self.debug(line).is_none() {
                let renamed = |pick: &Pick| {
                    Some(Pick { thing: self.world().names.things.get(old.world().thing_id(pick.thing))?, ..*pick })
                };
                let picks = step.typed.picks.iter().filter_map(renamed).collect();
                self.session.replay(Typed { picks, ..step.typed.clone() });
            }
            let (was, is) = (&old.world().rooms[room].id, &self.world().rooms[self.state().room()].id);
            if difference.is_none() && self.session.history().steps().len() == before {
                difference = Some(say!(self, "reload-left-out", line));
            } else if difference.is_none() && was != is {
                difference = Some(say!(self, "reload-other-room", line, is, was));
            }
        }
        (steps.len(), difference)
    }
}
