//! Common ways of putting things, tried only for a line that otherwise means nothing.

use std::ops::Range;

use super::{Intent, Parsed, Parser, Stop};
use crate::lang::{Sense, fill, say};
use crate::model::{Direction, Owner, Thing};
use crate::play::naming::directions_of;
use crate::play::phrase::{Token, join, text, words};
use crate::rules::Pattern;
use crate::rules::library::{EXAMINE, GO};

impl Parser<'_> {
    pub(super) fn idiom(self) -> Option<Parsed> {
        let grammar = self.grammar();
        let mut lines = grammar.idioms.iter().flat_map(|idiom| idiom.lines.iter().map(|line| (line, &idiom.means)));
        let (gap, sense) = lines.find_map(|(line, sense)| Some((fit(line, self.tokens)?, sense)))?;
        let (verb_length, rest) = (gap.start, &self.tokens[gap]);
        let verbs = self.verbs().starting(&self.tokens.first()?.text);
        let is_packs_verb = verbs.iter().any(|&it| self.verbs().spellings[it].meaning.is_none());
        let reread = |line: &str| Some(self.reread(line, self.scope.memory));
        let advise = |text| Some(Err(Stop::Say(text)));
        match sense {
            Sense::Lamp(_) | Sense::Enter if is_packs_verb => None,
            // A pack's verb with no candidate is no move, so the player gets only advice.
            Sense::Walk(way) if is_packs_verb => advise(say!(
                self,
                "try-direction",
                direction = self.scope.view.exit(grammar.direction(way)?)?.direction
            )),
            Sense::Walk(way) => Some(self.walk(way)),
            Sense::Command(line) => reread(&fill(line, &[("{words}", &text(rest)), ("{thing}", &text(rest))])),
            Sense::Lamp(line) => {
                let lamp = &self.world().items[self.only_thing(verb_length)?.ok()?.item()?];
                let line = (lamp.light && lamp.switchable).then_some(line)?;
                reread(&fill(line, &[("{thing}", &format!("[{}]", lamp.id))]))
            }
            Sense::Direction => {
                let [word] = &words(grammar, rest)[..] else { return None };
                grammar.direction(&word.text).filter(|&way| way != Direction::In).map(|_| self.walk(&text(rest)))
            }
            Sense::Door => self.through_door(verb_length),
            Sense::Enter => self.through_door(verb_length).or_else(|| advise(say!(self, "try-any-direction"))),
            Sense::Glance => self.glance(verb_length),
            Sense::Me if self.world().player_description.is_some() => Some(Ok(Intent::Me)),
            Sense::Me => advise(say!(self, "self-examined")),
        }
    }

    fn walk(self, way: &str) -> Parsed {
        self.reread(&join([self.grammar().verb_name(GO.id), way]), self.scope.memory)
    }

    fn through_door(self, verb_length: usize) -> Option<Parsed> {
        self.only_thing(verb_length)?.map_or_else(|question| Some(Err(question)), |door| self.walk_through(door))
    }

    pub(super) fn walk_through(self, door: Thing) -> Option<Parsed> {
        Some(self.walk(self.grammar().direction_name(directions_of(self.scope.view, door).next()?)))
    }

    fn glance(self, verb_length: usize) -> Option<Parsed> {
        let glance = |thing| {
            // What such an action would say or hide cannot be told without making the move.
            let examines = |pattern: &Pattern| self.dispatch().verbs[pattern.verb].builtin == Some(&EXAMINE);
            if self.dispatch().all_patterns(Owner::Thing(thing)).any(examines) {
                return Err(Stop::Say(say!(self, "try-examine", thing = self.name(thing))));
            }
            Ok(Intent::Glance(thing))
        };
        Some(self.only_thing(verb_length)?.and_then(glance))
    }

    /// The thing that all the words after the verb name.
    fn only_thing(self, verb_length: usize) -> Option<Result<Thing, Stop>> {
        let (verb, rest) = self.tokens.split_at(verb_length);
        let rest = words(self.grammar(), rest);
        let Some(mention) = self.scope.mention_at(&rest, 0) else {
            return (!rest.is_empty() && verb[0].text != self.grammar().verb_name(GO.id))
                .then(|| Err(self.not_seen(&rest)));
        };
        let question = |words: &str| self.which(words, &text(verb));
        (mention.words.end == rest.len()).then(|| self.choose(&rest, &mention, question))
    }
}

/// The tokens that stand for the placeholder of an idiom's `line`, if they fit it.
fn fit(line: &str, tokens: &[Token]) -> Option<Range<usize>> {
    let (before, rest) = line.split_once('{').unwrap_or((line, ""));
    let (placeholder, after) = rest.split_once('}').unwrap_or_default();
    let (before, after) = (before.split_whitespace(), after.split_whitespace());
    let gap = before.clone().count()..tokens.len().checked_sub(after.clone().count())?;
    let is_right_length = match (placeholder, tokens.get(gap.clone())?.len()) {
        ("", length) => length == 0,
        (_, length) => length > 0 || placeholder == "words",
    };
    let mut pairs = before.zip(tokens).chain(after.zip(&tokens[gap.end..]));
    (is_right_length && pairs.all(|(choice, token)| choice.split('|').any(|word| token.text == word))).then_some(gap)
}
