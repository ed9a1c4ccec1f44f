//! Directions, and `go to`.

use super::{Intent, Parsed, Parser, Reading, Stop};
use crate::lang::say;
use crate::model::{Direction, Exit, RoomId, Var};
use crate::play::phrase::{Link, Word, join, text_of};
use crate::rules::Command;

impl<'a> Parser<'a> {
    pub(super) fn go(self, reading: &Reading) -> Parsed {
        let (world, verbs, rest) = (self.world(), self.verbs(), &reading.rest);
        let (key, go) = (verbs.key(reading.verb), verbs.spellings[reading.verb].name);
        let walk =
            self.first_direction(rest).and_then(|(word, after)| Some((verbs.id(&join([key, word]))?, text_of(after))));
        let walking = |verb, leftover| {
            let command = Command::new(verb, None, verbs.topic(leftover));
            let made = self.resolve(command);
            self.note_unused(command, &made, self.first_direction(rest).map_or(&[], |(_, after)| after));
            Ok(Intent::Move(made))
        };
        if let Some((verb, leftover)) = &walk
            && leftover.is_empty()
        {
            return walking(*verb, "");
        }

        // `go` never hears a room's name, visited or not.
        let names_room = !self.lexicon().rooms_called(world, rest, |_| true).is_empty();
        let also = Some(go).filter(|_| !names_room && walk.is_none() && !rest.is_empty());
        if (also.is_some() || reading.verb != go)
            && let Some(intent) = self.by_actions(reading, Command { also, ..reading.command() }, false)?
        {
            return Ok(intent);
        }
        if rest.is_empty() {
            return Err(Stop::Say(say!(self, "needs-direction")));
        }
        let rooms = self.known_rooms(rest);
        match &walk {
            _ if !rooms.is_empty() => Ok(Intent::Travel(rooms)),
            Some((verb, leftover)) => walking(*verb, if names_room { "" } else { leftover }),
            None if self.grammar().shifting.contains(key) && self.scope.mention_at(rest, 0).is_some() => {
                Err(self.no_candidate(key, reading.length, rest))
            }
            None if self.grammar().shifting.contains(key) && rest[0].after == Link::Nothing => Err(self.not_seen(rest)),
            None => Err(Stop::Say(say!(self, "absent-place", words = self.typed(rest)))),
        }
    }

    /// Those of this name that the player has been to.
    pub(super) fn known_rooms(self, name: &[Word]) -> Vec<RoomId> {
        let (world, state) = (self.world(), self.scope.view.state);
        self.lexicon().rooms_called(world, name, |it| state.bit(Var::Visited(it)) && world.rooms[it].mapped)
    }

    pub(super) fn bare_direction(self, reading: &Reading) -> Parsed {
        if let Some(made) = self.targeted(reading, reading.command())? {
            return Ok(Intent::Move(made));
        }
        let leftover = text_of(&reading.rest);
        let command = Command { topic: self.verbs().topic(&leftover), ..reading.command() };
        let made = self.resolve(command);
        self.note_unused(command, &made, &reading.rest);
        let is_heard = || !made.actions.is_empty() && !self.lexicon().names_a_thing(self.world(), &leftover);
        if reading.rest.is_empty() || is_heard() { Ok(Intent::Move(made)) } else { Err(self.leftover(&reading.rest)) }
    }

    /// By the exit that leads to the room before. In a maze, only by the one that faces the way that the player came.
    pub(super) fn back(self) -> Parsed {
        let (world, view) = (self.world(), self.scope.view);
        let Some(before) = self.scope.memory.came_from else { return Err(Stop::Say(say!(self, "back-nowhere"))) };
        let faces =
            |exit: &&Exit| world.rooms[before].exits_toward(exit.direction.opposite()).any(|it| it.to == view.room);
        let exits = || view.exits().filter(|exit| exit.to == before);
        let is_known = world.rooms[before].mapped && world.rooms[view.room].mapped;
        match exits().find(faces).or_else(|| exits().next().filter(|_| is_known)) {
            Some(exit) => self.reread(&self.grammar().walk(exit.direction), self.scope.memory),
            None => Err(Stop::Say(say!(self, "back-no-way"))),
        }
    }

    /// The direction that `words` begin with, as typed, and the words after it.
    fn first_direction(self, words: &'a [Word]) -> Option<(&'a str, &'a [Word])> {
        let (first, after) = words.split_first()?;
        match self.grammar().direction(&first.text) {
            Some(_) => Some((&first.text, after)),
            None => (first.after == Link::In).then(|| (self.grammar().direction_name(Direction::In), words)),
        }
    }
}
