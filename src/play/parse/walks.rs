//! Directions, and `go to`.

use super::{Command, Heard, Parsed, Parser, Reading, Stop};
use crate::engine::Var;
use crate::model::Direction;
use crate::play::lexicon::{Lexicon, TypedWalk};
use crate::play::phrase::{Link, Word, text_of};

impl Parser<'_> {
    pub(super) fn go(self, reading: &Reading) -> Parsed {
        let Reading { key, rest, .. } = reading;
        let (world, view) = (self.world(), self.scope.view);
        let walk = first_direction(rest).map(|(word, direction, leftover)| (word, direction, text_of(leftover)));
        let walking = |word, direction, leftover| {
            Ok(Command::Move(self.lexicon().walk(world, view.room, TypedWalk { verb: key, word, direction, leftover })))
        };
        if let Some((word, direction, leftover)) = &walk
            && leftover.is_empty()
        {
            return walking(word, *direction, "");
        }

        // `go` never hears a room's name, visited or not. The test is skipped where nothing could listen.
        let may_listen = Lexicon::targetless_actions(world, view.room).any(|it| self.lexicon().pattern(it).hears_walks)
            || self.scope.mentions(rest).next().is_some();
        let names_room = may_listen && !self.lexicon().rooms_called(world, rest, |_| true).is_empty();
        let own = [key.as_str()];
        let heard = Heard {
            by: if key == "go" { &[] } else { &own },
            by_words: if names_room || walk.is_some() || rest.is_empty() { &[] } else { &["go"] },
        };
        if let Some(command) = self.by_actions(reading, heard)? {
            return Ok(command);
        }
        if rest.is_empty() {
            return Err(Stop::Say("Go where? Try 'go north' or 'go to <room>'.".into()));
        }
        let rooms = self.lexicon().rooms_called(world, rest, |room| view.state.bit(Var::Visited(room)));
        match &walk {
            _ if !rooms.is_empty() => Ok(Command::Travel(rooms)),
            Some((word, direction, leftover)) => walking(word, *direction, if names_room { "" } else { leftover }),
            None if key == "move" && self.scope.mention_at(rest, 0).is_some() => Err(self.no_candidate(reading)),
            None => Err(Stop::Say(format!("You don't know any place called '{}'.", self.typed(rest)))),
        }
    }

    pub(super) fn bare_direction(self, direction: Direction, reading: &Reading) -> Parsed {
        let Reading { key, rest, .. } = reading;
        if let Some(command) = self.targeted(reading, Heard { by: &[key, direction.name()], by_words: &[] })? {
            return Ok(Command::Move(command));
        }
        let leftover = text_of(rest);
        let typed = TypedWalk { verb: "", word: key, direction, leftover: &leftover };
        let command = self.lexicon().walk(self.world(), self.scope.view.room, typed);
        let is_heard = || !command.actions.is_empty() && !self.lexicon().names_a_thing(self.world(), &leftover);
        if rest.is_empty() || is_heard() { Ok(Command::Move(command)) } else { Err(self.leftover(rest)) }
    }
}

/// The direction that `words` begin with, as typed, and the words after it.
fn first_direction(words: &[Word]) -> Option<(&str, Direction, &[Word])> {
    let (first, after) = words.split_first()?;
    match Direction::from_word(&first.text) {
        Some(direction) => Some((&first.text, direction, after)),
        None => (first.after == Link::In).then_some(("in", Direction::In, words)),
    }
}
