//! Common ways of putting things, tried only for a line that otherwise means nothing.

use super::{Command, Parsed, Parser, Stop};
use crate::model::{Direction, Owner, Thing};
use crate::play::phrase::{join, words};
use crate::play::verbs::Verb;

impl Parser<'_> {
    pub(super) fn idiom(self) -> Option<Parsed> {
        let typed: Vec<&str> = self.tokens.iter().map(|token| token.text.as_str()).collect();
        let with = |verb: &str, rest: &[&str]| join([verb].into_iter().chain(rest.iter().copied()));
        let is_free = |verb: &str| self.lexicon().pack_verbs_starting(verb).is_empty();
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
                    self.scope.view.exit(Direction::from_name(way)?)?;
                    return Some(Err(Stop::Say(format!("Try '{way}'."))));
                }
                with("go", &[way])
            }
            ["enter", _, ..] if is_free("enter") => return self.through_door(1).or_else(|| Some(Err(nudge_to_walk()))),
            ["x" | "examine", "me" | "myself" | "self"] => {
                return Some(Err(Stop::Say("You look much as usual.".into())));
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
            let mut verbs =
                self.world().actions_of(Owner::Thing(thing)).iter().flat_map(|&it| &self.lexicon().pattern(it).verbs);
            if verbs.any(|key| Verb::spelled(key) == Some(Verb::Examine)) {
                return Err(Stop::Say(format!("You could examine {}.", self.scope.the(thing))));
            }
            Ok(Command::Glance(thing))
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
        let purpose = || join(verb.iter().map(|token| token.text.as_str())).into();
        (mention.words.end == rest.len()).then(|| self.choose(&rest, &mention, purpose))
    }
}

fn nudge_to_walk() -> Stop {
    Stop::Say("Try a direction, such as 'in'. 'exits' lists the ways from here.".into())
}
