//! A line that is being read: its words, the verb that it begins with, and what can come of it.

use std::ops::Range;

use crate::lang::{Grammar, Language, LibraryVerb, Name, say};
use crate::model::{Format, Thing, VerbId, World};
use crate::play::memory::Group;
use crate::play::parse::{self, Intent, Named, Pick, Question};
use crate::play::phrase::{Token, Word, words};
use crate::play::scope::{Mention, Scope};
use crate::play::verbs::{Meaning, length_at_start};
use crate::rules::library::GO;
use crate::rules::{Builtin, Command, NO_WORDS};
use crate::source::Str;

/// All that a line's meaning depends on.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub scope: Scope<'a>,
    pub group: &'a Group,
    pub picks: &'a [Pick],
}

pub type Outcome = Result<Understood, Failure>;

#[derive(Debug)]
pub struct Understood {
    pub intent: Intent,
    pub named: Named,
    /// What was inferred or left out, to be said before the reply.
    pub notes: Vec<String>,
    /// The reply if no action of the move can run or refuse.
    pub unheard: Option<String>,
    /// Whether every word made a difference.
    pub is_whole: bool,
}

#[derive(Debug)]
pub enum Failure {
    Ask(Question),
    /// A question whose answer goes in the gap.
    Lacks(String, Gap),
    /// With the gap of the word that `oops` would replace.
    Say(String, Option<Gap>),
}

/// A line with room for some words.
#[derive(Clone, Debug)]
pub struct Gap {
    pub before: String,
    pub after: String,
}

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

pub(super) struct Reader<'a> {
    pub scope: Scope<'a>,
    pub group: &'a Group,
    pub picks: &'a [Pick],
    pub line: &'a str,
    pub tokens: Vec<Token>,
    pub words: Vec<Word>,
    pub lead: Option<Lead<'a>>,
    pub rewordings: usize,
}

impl Understood {
    pub(super) fn new(intent: Intent, named: Named) -> Self {
        Self { intent, named, notes: Vec::new(), unheard: None, is_whole: true }
    }

    pub(super) fn noting(mut self, note: String) -> Self {
        self.notes.insert(0, note);
        self
    }

    pub(super) fn taken_as(self, world: &World, line: &str) -> Self {
        Self { is_whole: false, ..self.noting(say!(world, "line-taken-as", line)) }
    }
}

impl Gap {
    pub(super) fn at(line: &str, range: Range<usize>) -> Self {
        Self { before: line[..range.start].into(), after: line[range.end..].into() }
    }

    pub fn filled(&self, words: &str) -> String {
        let is_attached = self.after.starts_with([',', '.', ';']);
        let after = format!("{}{}", if is_attached { "" } else { " " }, self.after.trim());
        format!("{} {}{after}", self.before.trim_end(), words.trim()).trim().into()
    }
}

impl Lead<'_> {
    pub fn is(&self, builtin: &Builtin) -> bool {
        self.builtin == Some(builtin)
    }

    pub fn command(&self, first: Option<Thing>) -> Option<Command> {
        self.spelled.map(|verb| Command::new(verb, first, NO_WORDS))
    }
}

impl<'a> Reader<'a> {
    pub fn new(Setting { scope, group, picks }: Setting<'a>, line: &'a str, rewordings: usize) -> Self {
        let grammar = scope.view.world.grammar();
        let tokens = scope.lexicon.verbs.tokens(line);
        let words = words(grammar, &crate::play::phrase::tokens(grammar, line));
        Self { scope, group, picks, line, lead: lead(scope, &tokens), tokens, words, rewordings }
    }

    pub fn setting(&self) -> Setting<'a> {
        Setting { scope: self.scope, group: self.group, picks: self.picks }
    }

    pub fn world(&self) -> &'a World {
        self.scope.view.world
    }

    pub fn language(&self) -> &'a Language {
        self.world().language()
    }

    pub fn grammar(&self) -> &'a Grammar {
        self.world().grammar()
    }

    pub fn name(&self, thing: Thing) -> Name {
        self.scope.lexicon.name(self.world(), thing)
    }

    /// The words by which no other thing can be meant.
    pub fn exact(&self, thing: Thing) -> String {
        format!("[{}]", self.world().thing_id(thing))
    }

    pub fn is_person(&self, thing: Thing) -> bool {
        self.scope.lexicon.naming(self.world(), thing).is_person
    }

    /// Whether it begins as a command does, in a pack of any format.
    pub fn begins_with_verb(&self) -> bool {
        let (grammar, Some(first)) = (self.grammar(), self.words.first()) else { return false };
        let starts_idiom =
            |line: &Str| line.split(' ').next().is_some_and(|it| it.split('|').any(|it| first.text == it));
        self.lead.is_some()
            || library_lead(grammar, &self.tokens).is_some()
            || grammar.common_verbs.contains(&first.text)
            || grammar.idioms.iter().flat_map(|idiom| &idiom.lines).any(starts_idiom)
            || parse::length_of_late_verb(grammar, &self.tokens).is_some()
    }

    /// Its verb, or the first word if that is one that every game knows.
    pub fn verb(&self) -> Option<&str> {
        let common = || Some(self.tokens.first()?.text.as_str()).filter(|&it| self.grammar().common_verbs.contains(it));
        self.lead.as_ref().map(|lead| lead.key.as_str()).or_else(common)
    }

    /// The one thing of `mention`, or the question that would settle it.
    pub fn choose(&self, words: &[Word], mention: &Mention) -> Result<Thing, Failure> {
        let (phrase, verb) = (&words[mention.words.clone()], self.verb().unwrap_or_default());
        let question = |words: &str, kind| say!(self, "which-thing", words, verb, kind);
        parse::chosen(self.scope, self.picks, phrase, &mention.things, question).map_err(Failure::Ask)
    }

    /// The line with `[id]` in place of `words`.
    pub fn with_thing(&self, words: &[Word], thing: Thing) -> String {
        Gap::at(self.line, span_of(words)).filled(&self.exact(thing))
    }

    pub fn not_seen(&self, words: &[Word]) -> Failure {
        Failure::Say(parse::not_seen(self.scope, self.line, words), None)
    }

    pub fn leftover(&self, words: &[Word]) -> Failure {
        Failure::Say(parse::leftover(self.scope, self.line, words), None)
    }
}

/// The bytes of their line that `words` cover.
pub(super) fn span_of(words: &[Word]) -> Range<usize> {
    let (starts, ends) = (words.iter().map(|word| word.span.start), words.iter().map(|word| word.span.end));
    starts.min().unwrap_or(0)..ends.max().unwrap_or(0)
}

fn lead<'a>(scope: Scope<'a>, tokens: &[Token]) -> Option<Lead<'a>> {
    let (world, verbs, grammar) = (scope.view.world, &scope.lexicon.verbs, scope.view.world.grammar());
    let reading = parse::readings(grammar, verbs, tokens).into_iter().find(|reading| !reading.only_by_words);
    let spelled = reading.map(|reading| {
        let builtin = match verbs.spellings[reading.verb].meaning {
            Some(Meaning::Builtin(builtin)) => Some(builtin),
            Some(Meaning::Walk(_)) => Some(&GO),
            Some(Meaning::Meta(_)) | None => None,
        };
        let (key, end) = (verbs.key(reading.spelled).clone(), tokens[reading.length - 1].span.end);
        let library = crate::play::synonyms::family(world, &key).map(|family| &grammar.library[family]);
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
