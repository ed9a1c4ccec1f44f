//! The verb that a line begins with.

use crate::lang::{Grammar, LibraryVerb};
use crate::model::{Format, Thing, VerbId};
use crate::play::parse;
use crate::play::phrase::{Token, Word, words};
use crate::play::scope::Scope;
use crate::play::synonyms::family;
use crate::play::verbs::{Meaning, length_at_start};
use crate::rules::library::GO;
use crate::rules::{Builtin, Command, NO_WORDS};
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

pub(super) fn library_lead<'a>(grammar: &'a Grammar, tokens: &[Token]) -> Option<Lead<'a>> {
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
