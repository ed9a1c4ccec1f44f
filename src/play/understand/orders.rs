//! `Pim, hello`: words that are addressed to someone.

use super::reader::{Failure, Outcome, Reader, Understood};
use crate::lang::{Sense, VerbKind, say};
use crate::model::{Origin, Thing};
use crate::play::parse::{Intent, Named, fitted};
use crate::play::phrase::{Word, tokens};
use crate::play::scope::Mention;

impl Reader<'_> {
    /// The words before the first comma, what they name, and all that follows it.
    pub(super) fn addressee(&self) -> Option<(Vec<Word>, Mention, &str)> {
        let comma = self.breaks().next().filter(|it| !it.is_final && !it.has_word)?;
        let words = self.words_in(0..comma.span.start);
        let (mention, said) = (self.whole_name(&words)?, self.line[comma.span.end..].trim());
        (!said.is_empty()).then_some((words, mention, said))
    }

    pub(super) fn order(&self) -> Option<Outcome> {
        let Some((words, mention, said)) = self.addressee() else {
            let comma = self.breaks().next().filter(|it| !it.is_final && !it.has_word && !self.begins_with_verb())?;
            let (words, said) =
                (self.words_in(0..comma.span.start), Reader::new(self.setting(), &self.line[comma.span.end..], 0));
            return (!words.is_empty() && said.begins_with_verb()).then(|| Err(self.not_seen(&words)));
        };
        let answer = |thing: Thing| {
            let (name, is_order) = (self.name(thing), Reader::new(self.setting(), said, 0).is_deed());
            let refusal = |text| {
                Ok(Understood::new(
                    Intent::Reply { text, is_failure: true },
                    Named { last: Some(thing), ..Named::default() },
                ))
            };
            match self.heard_by(thing, said) {
                Some(outcome) => outcome,
                None if !self.is_person(thing) => refusal(say!(self, "order-no-person", thing = name)),
                None if is_order => refusal(say!(self, "order-refused", thing = name)),
                None => self
                    .told(thing, said)
                    .map(Ok)
                    .next()
                    .unwrap_or_else(|| refusal(say!(self, "topic-unknown", thing = name))),
            }
        };
        Some(self.choose(&words, &mention).and_then(answer))
    }

    /// What comes of saying this to `thing`, if the pack or the language has some meaning for those very words.
    pub(super) fn heard_by(&self, thing: Thing, said: &str) -> Option<Outcome> {
        let (world, grammar) = (self.world(), self.grammar());
        let is_order = Reader::new(self.setting(), said, 0).is_deed();
        // An order that holds a topic's word by chance is no question about it.
        let has_words = |understood: &Understood| match &understood.intent {
            Intent::Move(made) => made.actions.iter().map(|&id| &world.actions[id]).any(|action| match action.origin {
                Origin::Action => !action.words.is_empty(),
                Origin::Topic(_) => !is_order || action.words.iter().any(|words| words.eq_ignore_ascii_case(said)),
                Origin::UnknownTopic => false,
            }),
            _ => false,
        };
        let (typed, person) = (tokens(grammar, said), self.exact(thing));
        let by_idiom = grammar.addresses.iter().filter_map(|idiom| {
            let Sense::Command(line) = &idiom.means else { return None };
            let line = idiom
                .lines
                .iter()
                .find_map(|pattern| fitted(grammar, pattern, &typed, &line.replace("{person}", &person)))?;
            Some(self.reread(&line)).filter(|outcome| !matches!(outcome, Err(Failure::Say(..))))
        });
        self.told(thing, said).filter(has_words).map(Ok).chain(by_idiom).next()
    }

    /// The moves by each verb that can carry words to `thing`.
    fn told(&self, thing: Thing, said: &str) -> impl Iterator<Item = Understood> {
        let grammar = self.grammar();
        let saying = grammar
            .library
            .iter()
            .filter(|verb| verb.kind == VerbKind::Speech && verb.prepositions.contains(&grammar.towards));
        let verbs = grammar.asking.iter().rev().chain(saying.flat_map(|verb| verb.words.first()));
        verbs.filter_map(move |verb| {
            let line = grammar.line(verb, &format!("{} {said}", self.exact(thing)));
            let parsed = crate::play::parse::parse_for_player(self.scope, &line, &[]).ok()?;
            matches!(&parsed.intent, Intent::Move(made) if made.things.first() == Some(&thing))
                .then(|| Understood::new(parsed.intent, parsed.named))
        })
    }

    fn is_deed(&self) -> bool {
        self.begins_with_verb() && !self.takes_text()
    }
}
