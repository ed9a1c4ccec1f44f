//! Finding the actions that hear a command: a thing's, or those of the room and the world.

use super::{Aimed, Intent, Parsed, Parser, Reading, Stop, around, verb_as_typed};
use crate::lang::say;
use crate::model::{Owner, Thing, VerbId};
use crate::play::memory::Memory;
use crate::play::phrase::{Link, Word, text, text_of};
use crate::play::scope::{Mention, Scope};
use crate::rules::library::USE;
use crate::rules::{Command, Move, OTHER_WORDS, Rest};

impl Parser<'_> {
    pub(super) fn pack_verb(self, reading: &Reading) -> Parsed {
        let unheard = || self.no_candidate(self.verbs().key(reading.verb), reading.length, &reading.rest);
        self.by_actions(reading, reading.command(), false)?.ok_or_else(unheard)
    }

    pub(super) fn by_actions(
        self,
        reading: &Reading,
        command: Command,
        built_in: bool,
    ) -> Result<Option<Intent>, Stop> {
        match self.targeted(reading, command)? {
            Some(made) => Ok(Some(Intent::Move(made))),
            None => self.targetless(reading, command, built_in),
        }
    }

    /// The move on the first present thing named that has candidates.
    pub(super) fn targeted(self, reading: &Reading, command: Command) -> Result<Option<Move>, Stop> {
        let words = &reading.rest;
        let mut previous_end = 0;
        for mention in self.scope.mentions(words) {
            let misdescribed = mention.words.start > previous_end && self.is_misdescribed(words, &mention);
            previous_end = mention.words.end;
            if !mention.things.iter().any(|&thing| self.listens(thing, command)) {
                continue;
            }
            let rest = around(words, &mention);
            if misdescribed && !mention.things.iter().any(|&thing| self.has_words(thing, command, &rest)) {
                continue;
            }
            let verb = || verb_as_typed(self.grammar(), self.line, reading.length, self.verbs().key(reading.spelled));
            let target = self.choose(words, &mention, |words, kind| self.which(words, kind, &verb()))?;
            let aimed = self.aim(target, command, &rest, None)?.command;
            let made = self.resolve(aimed);
            if rest.is_empty() && self.lacks_topic(&made) {
                let verb = self.verbs().key(reading.verb);
                return Err(Stop::Say(say!(self, "needs-topic", verb, thing = self.name(target))));
            } else if !made.actions.is_empty() {
                self.note_unused(aimed, &made, &rest);
                return Ok(Some(made));
            }
        }
        Ok(None)
    }

    /// Whether the word just before `mention` is an adjective that does not fit: the `red` of a blue lever.
    pub(super) fn is_misdescribed(self, words: &[Word], mention: &Mention) -> bool {
        let start = mention.words.start;
        let is_door = mention.things.iter().all(|thing| thing.item().is_none());
        let is_adjective = |word: &str| {
            self.lexicon().in_vocabulary(self.world(), word) || self.grammar().states_meant(word).is_some()
        };
        words[start].after == Link::Nothing && (is_door || is_adjective(&words[start - 1].text))
    }

    /// The move of the room's and the world's candidates, for a command with no target.
    pub(super) fn targetless(
        self,
        reading: &Reading,
        command: Command,
        built_in: bool,
    ) -> Result<Option<Intent>, Stop> {
        let rest = text_of(&reading.rest);
        let command = Command { topic: self.verbs().topic(&rest), ..command };
        let mut made = self.resolve(command);
        if !made.actions.is_empty() && self.lexicon().names_a_thing(self.world(), &rest) {
            made = if built_in { Move::default() } else { self.resolve(Command { needs_topic: true, ..command }) };
        }
        if made.actions.is_empty() {
            return Ok(None);
        }
        // Only the plainest spelling decides, so that fillers open no way to an action that grounding would miss.
        let words = if command.topic == OTHER_WORDS { &rest } else { &self.verbs().topics[command.topic] };
        let plain = self.grammar().line(self.verbs().key(reading.verb), words);
        let intent = match text(self.tokens) == plain {
            true => Intent::Move(made),
            false => Parser { unused: None, ..self }.reread(&plain, Memory::UNUSED)?,
        };
        if let Intent::Move(made) = &intent {
            self.note_unused(command, made, &reading.rest);
        }
        Ok(Some(intent))
    }

    pub(super) fn listens(self, thing: Thing, command: Command) -> bool {
        self.dispatch().listens(Owner::Thing(thing), Command { first: Some(thing), ..command })
    }

    pub(super) fn has_words(self, target: Thing, command: Command, rest: &[Word]) -> bool {
        let words = Rest::Words(self.verbs().topic(&text_of(rest)));
        self.dispatch().hears(Owner::Thing(target), Command { first: Some(target), ..command }, words)
    }

    /// `two_things` is the verb, if it takes a second thing of its own.
    pub(super) fn aim(
        self,
        target: Thing,
        command: Command,
        rest: &[Word],
        two_things: Option<VerbId>,
    ) -> Result<Aimed, Stop> {
        let mut command = Command { first: Some(target), topic: self.verbs().topic(&text_of(rest)), ..command };
        let worded = self.has_words(target, command, rest);
        if !worded && let Some(topic) = self.topic_among(target, command.verb, rest) {
            command.topic = topic;
        }
        // `words` ignore fillers, pronouns and endings, so what they name must not hang on any.
        let own = self.verbs().topics[command.topic].split(' ');
        let plain = Vec::from_iter(rest.iter().zip(own).map(|(it, text)| Word {
            after: Link::Nothing,
            text: text.into(),
            ..it.clone()
        }));
        let mention = match worded {
            true => Scope { memory: Memory::UNUSED, ..self.scope }.mention_at(&plain, 0),
            false => self.scope.mention_at(rest, 0),
        };
        let accepts = |&thing: &Thing| self.dispatch().hears(Owner::Thing(target), command, Rest::with(thing));
        let is_wanted = |thing: &Thing| two_things.is_some() || accepts(thing);
        let mut second_length = 0;
        if let Some(mention) = mention.filter(|mention| mention.things.iter().any(is_wanted)) {
            let question = |words: &str, kind| match two_things {
                Some(it) => {
                    let (verb, preposition) = (self.verbs().name(it), &self.verbs().spellings[it].preposition);
                    say!(self, "which-second", words, kind, verb, thing = self.name(target), preposition)
                }
                None => self.which(words, kind, self.grammar().verb_name(USE.id)),
            };
            (command.second, second_length) = (Some(self.choose(rest, &mention, question)?), mention.words.end);
        }
        Ok(Aimed { command, second_length, worded })
    }
}
