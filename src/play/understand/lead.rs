//! The verb that a line begins with, and what the pack and the library know of it.

use super::reader::{Gap, Reader};
use crate::lang::{Grammar, LibraryVerb};
use crate::model::{Format, Owner, Thing, VerbId};
use crate::play::parse;
use crate::play::phrase::{Token, Word, words};
use crate::play::scope::Scope;
use crate::play::synonyms::family;
use crate::play::verbs::{Meaning, Meta, length_at_start};
use crate::rules::library::{GO, TALK};
use crate::rules::{Builtin, Command, NO_WORDS, Pattern, Rest};
use crate::source::Str;

/// The longest verb that a line begins with.
pub(super) struct Lead<'a> {
    pub key: Str,
    /// `None` for a verb of the library that no action has.
    pub spelled: Option<VerbId>,
    pub builtin: Option<&'static Builtin>,
    pub library: Option<&'a LibraryVerb>,
    /// The byte of the line at which it ends, apart from any particle that comes last.
    pub end: usize,
    /// Without a last preposition.
    pub rest: Vec<Word>,
}

impl Lead<'_> {
    pub fn is(&self, builtin: &Builtin) -> bool {
        self.builtin == Some(builtin)
    }

    pub fn command(&self, first: Option<Thing>) -> Option<Command> {
        self.spelled.map(|verb| Command::new(verb, first, NO_WORDS))
    }
}

impl Reader<'_> {
    /// Whether it begins as a command does, in a pack of any format.
    pub(super) fn begins_with_verb(&self) -> bool {
        let (grammar, Some(first)) = (self.grammar(), self.words.first()) else { return false };
        let starts_idiom =
            |line: &Str| line.split(' ').next().is_some_and(|it| it.split('|').any(|it| first.text == it));
        self.lead.is_some()
            || library_lead(grammar, &self.tokens).is_some()
            || grammar.common_verbs.contains(&first.text)
            || grammar.idioms.iter().flat_map(|idiom| &idiom.lines).any(starts_idiom)
            || self.late_verb().is_some()
    }

    /// Its verb, or the first word if that is one that every game knows.
    pub(super) fn verb(&self) -> Option<&str> {
        let common = || Some(self.tokens.first()?.text.as_str()).filter(|&it| self.grammar().common_verbs.contains(it));
        self.lead.as_ref().map(|lead| lead.key.as_str()).or_else(common)
    }

    pub(super) fn is_command(&self) -> bool {
        self.begins_with_verb() || self.with_verb_first().is_some()
    }

    pub(super) fn meta(&self) -> Option<Meta> {
        match self.scope.lexicon.verbs.spellings[self.lead.as_ref()?.spelled?].meaning? {
            Meaning::Meta(meta) => Some(meta),
            Meaning::Builtin(_) | Meaning::Walk(_) => None,
        }
    }

    /// Whether what follows is a direction or a room, and no thing.
    pub(super) fn is_walk(&self) -> bool {
        self.lead.as_ref().is_some_and(|lead| lead.is(&GO) && !self.grammar().shifting.contains(&lead.key))
    }

    /// What follows the verb, without its usual prepositions.
    pub(super) fn operands(&self, lead: &Lead<'_>) -> Vec<Word> {
        lead.library.map_or_else(|| lead.rest.clone(), |verb| parse::without_prepositions(self.scope, verb, &lead.rest))
    }

    /// Whether the library has this reply for the verb, such as `alone`.
    pub(super) fn has_reply(&self, lead: &Lead<'_>, kind: &str) -> bool {
        lead.library.is_some_and(|verb| self.language().has(&format!("{}-{kind}", verb.id)))
    }

    pub(super) fn is_asking(&self) -> bool {
        let (grammar, Some(verb)) = (self.grammar(), self.verb()) else { return false };
        let family = grammar.library_position(verb);
        grammar.asking.iter().any(|it| it == verb || family.is_some() && grammar.library_position(it) == family)
    }

    /// Whether what follows the verb, or its first thing, may be any words.
    pub(super) fn takes_text(&self) -> bool {
        let Some(verb) = self.verb() else { return false };
        let is_text = self.grammar().library_verb(verb).is_some_and(|it| it.kind.is_text());
        is_text || self.lead.as_ref().is_some_and(|lead| lead.is(&TALK))
    }

    pub(super) fn listens(&self, lead: &Lead<'_>, thing: Thing) -> bool {
        lead.command(Some(thing))
            .is_some_and(|command| self.scope.lexicon.dispatch.listens(Owner::Thing(thing), command))
    }

    /// Whether `thing` has an action for the verb whose rest is of this kind.
    pub(super) fn has_rest(&self, lead: &Lead<'_>, thing: Thing, is_of_kind: fn(Rest) -> bool) -> bool {
        let dispatch = &self.scope.lexicon.dispatch;
        let is_heard = |it: &Pattern| lead.spelled.is_some_and(|verb| dispatch.verbs[verb].heard_as.contains(&it.verb));
        dispatch.all_patterns(Owner::Thing(thing)).any(|it| is_heard(it) && is_of_kind(it.rest))
    }

    pub(super) fn second_preposition<'l>(&'l self, lead: &'l Lead<'_>, thing: Thing) -> &'l str {
        let (grammar, verbs) = (self.grammar(), &self.scope.lexicon.verbs);
        let phrased =
            || grammar.phrasings.tool.get(&lead.key)?.split(' ').nth(1).filter(|_| self.world().traits(thing).portable);
        let typed = self
            .tokens
            .last()
            .map(|last| last.text.as_str())
            .filter(|&last| grammar.is_preposition(last) && !lead.key.ends_with(last));
        let own =
            lead.spelled.filter(|_| lead.builtin.is_some()).map(|verb| verbs.spellings[verb].preposition.as_str());
        typed
            .or(own)
            .or(lead.library.and_then(|verb| verb.second.as_deref()).filter(|_| self.world().traits(thing).portable))
            .or_else(phrased)
            .unwrap_or(&grammar.preposition)
    }

    /// After all that was typed, but before a particle that has to come last.
    pub(super) fn gap_at_end(&self, lead: &Lead<'_>, preposition: &str) -> Gap {
        let grammar = self.grammar();
        let is_particle = |last: &&Token| {
            lead.key.rsplit_once(' ').is_some_and(|(_, it)| last.text == it) && grammar.particles.contains(&last.text)
        };
        let particle =
            self.tokens.last().filter(is_particle).filter(|_| grammar.particles_come_last || !lead.rest.is_empty());
        let end = self.tokens.iter().map(|token| token.span.end).max().unwrap_or(0);
        let (before, after) = self.line[..end].split_at(particle.map_or(end, |particle| particle.span.start));
        Gap { before: format!("{before} {preposition}"), after: after.into() }
    }
}

pub(super) fn lead<'a>(scope: Scope<'a>, tokens: &[Token]) -> Option<Lead<'a>> {
    let (world, verbs, grammar) = (scope.view.world, &scope.lexicon.verbs, scope.view.world.grammar());
    let reading = parse::readings(grammar, verbs, tokens).into_iter().find(|reading| !reading.only_by_words);
    let spelled = reading.map(|reading| {
        let builtin = match verbs.spellings[reading.verb].meaning {
            Some(Meaning::Builtin(builtin)) => Some(builtin),
            Some(Meaning::Walk(_)) => Some(&GO),
            Some(Meaning::Meta(_)) | None => None,
        };
        let (key, end) = (verbs.key(reading.spelled).clone(), tokens[reading.length - 1].span.end);
        let library = family(world, &key).map(|family| &grammar.library[family]);
        Lead { key, spelled: Some(reading.verb), builtin, library, end, rest: reading.rest }
    });
    let library = library_lead(grammar, tokens).filter(|_| world.format != Format::One);
    let length = |lead: &Lead<'_>| lead.key.split(' ').count();
    let mut lead = match (spelled, library) {
        (Some(spelled), Some(library)) if length(&library) > length(&spelled) => library,
        (spelled, library) => spelled.or(library)?,
    };
    lead.rest.pop_if(|last| grammar.is_preposition(&last.text));
    Some(lead)
}

fn library_lead<'a>(grammar: &'a Grammar, tokens: &[Token]) -> Option<Lead<'a>> {
    let at = tokens.iter().position(|token| !grammar.is_skipped(&token.text))?;
    let lead = |(key, family): &'a (Str, usize)| {
        let parted = parse::parted_length(grammar, key, tokens);
        let whole = length_at_start(grammar, key, tokens)
            .filter(|&length| parse::may_stay_whole(grammar, key, &tokens[length..]));
        let (length, end) =
            parted.map(|length| (length, tokens.len() - 1)).or(whole.map(|length| (length, tokens.len())))?;
        let (library, rest) = (Some(&grammar.library[*family]), words(grammar, &tokens[length..end]));
        Some(Lead { key: key.clone(), spelled: None, builtin: None, library, end: tokens[length - 1].span.end, rest })
    };
    grammar.library_words.get(&tokens[at].text)?.iter().filter_map(lead).max_by_key(|lead| lead.key.len())
}
