//! Common ways of putting things, tried only for a line that otherwise means nothing.

use super::{Intent, Parsed, Parser, Stop};
use crate::lang::say;
use crate::model::{Direction, Owner, Thing};
use crate::play::phrase::{join, words};
use crate::rules::Pattern;
use crate::rules::library::EXAMINE;

impl Parser<'_> {
    pub(super) fn idiom(self) -> Option<Parsed> {
        let typed: Vec<&str> = self.tokens.iter().map(|token| token.text.as_str()).collect();
        let with = |verb: &str, rest: &[&str]| join([verb].into_iter().chain(rest.iter().copied()));
        let is_free =
            |verb: &str| self.verbs().starting(verb).iter().all(|&it| self.verbs().spellings[it].meaning.is_some());
        let line = match typed[..] {
            ["open", ref rest @ ..] => match &words(&self.tokens[1..])[..] {
                [word] if word.text != "in" && Direction::from_word(&word.text).is_some() => with("go", rest),
                _ => return None,
            },
            ["put", "down", ref rest @ ..] | ["put", ref rest @ .., "down"] => with("drop", rest),
            ["pick", ref rest @ .., "up"] => with("pick up", rest),
            ["look" | "l", "around"] => "look".into(),
            // A pack's verb with no candidate is no move, so where the pack has the verb, the player gets only a nudge.
            [verb @ ("enter" | "exit" | "leave")] | [verb @ "climb", "up" | "down"] => {
                let way = typed.get(1).copied().unwrap_or(if verb == "enter" { "in" } else { "out" });
                if !is_free(verb) {
                    let direction = self.scope.view.exit(Direction::from_name(way)?)?.direction;
                    return Some(Err(Stop::Say(say!(self, "try-direction", direction))));
                }
                with("go", &[way])
            }
            ["enter", _, ..] if is_free("enter") => {
                return self.through_door(1).or_else(|| Some(Err(Stop::Say(say!(self, "try-any-direction")))));
            }
            ["x" | "examine", "me" | "myself" | "self"] => {
                return Some(Err(Stop::Say(say!(self, "self-examined"))));
            }
            [verb @ ("light" | "extinguish"), _, ..] if is_free(verb) => {
                let lamp = &self.world().items[self.only_thing(1)?.ok()?.item()?];
                let position = if verb == "light" { "on" } else { "off" };
                (lamp.light && lamp.switchable).then(|| format!("switch {position} [{}]", lamp.id))?.into()
            }
            ["go" | "walk", "through", _, ..] => return self.through_door(2),
            ["read" | "search", _, ..] => return self.glance(1),
            ["look" | "l", "out", "of", _, ..] => return self.glance(3),
            ["look" | "l", "out" | "under" | "behind" | "inside" | "through", _, ..] => return self.glance(2),
            _ => return None,
        };
        Some(self.reread(&line, self.scope.memory))
    }

    fn through_door(self, verb_length: usize) -> Option<Parsed> {
        let walk =
            |door| Some(self.reread(&format!("go {}", self.scope.directions_of(door).next()?), self.scope.memory));
        self.only_thing(verb_length)?.map_or_else(|question| Some(Err(question)), walk)
    }

    fn glance(self, verb_length: usize) -> Option<Parsed> {
        let glance = |thing| {
            // What such an action would say or hide cannot be told without making the move.
            let examines = |pattern: &Pattern| self.dispatch().verbs[pattern.verb].builtin == Some(&EXAMINE);
            if self.dispatch().patterns(Owner::Thing(thing)).iter().any(examines) {
                return Err(Stop::Say(say!(self, "try-examine", thing = self.scope.name(thing))));
            }
            Ok(Intent::Glance(thing))
        };
        Some(self.only_thing(verb_length)?.and_then(glance))
    }

    /// The thing that all the words after the verb name.
    fn only_thing(self, verb_length: usize) -> Option<Result<Thing, Stop>> {
        let (verb, rest) = self.tokens.split_at(verb_length);
        let rest = words(rest);
        let Some(mention) = self.scope.mention_at(&rest, 0) else {
            return (!rest.is_empty() && verb[0].text != "go").then(|| Err(self.not_seen(&rest)));
        };
        let question = |words: &str| self.which(words, &join(verb.iter().map(|token| token.text.as_str())));
        (mention.words.end == rest.len()).then(|| self.choose(&rest, &mention, question))
    }
}
