//! What the pack and the library know of the verb that a line begins with.

use super::lead::{Lead, library_lead};
use super::reader::{Gap, Reader};
use crate::model::{Owner, Thing};
use crate::play::parse;
use crate::play::phrase::{Token, Word};
use crate::play::verbs::{Meaning, Meta};
use crate::rules::library::{GO, TALK};
use crate::rules::{Pattern, Rest};
use crate::source::Str;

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
