//! A line that is being read: its words, the verb that it begins with, and what can come of it.

use std::ops::Range;

use super::lead::{Lead, lead};
use crate::lang::{Grammar, Language, Name, say};
use crate::model::{Format, Thing, World};
use crate::play::memory::Group;
use crate::play::parse::{self, Intent, Named, Pick, Question, Sentence};
use crate::play::phrase::{self, MARKS, Token, Word, words};
use crate::play::scope::{Mention, Scope};
use crate::rules::Move;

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
    /// The verb's default reply. It is said if no action of the move can run or refuse, and after a glance.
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

    pub(super) fn made(&self) -> Option<&Move> {
        if let Intent::Move(made) = &self.intent { Some(made) } else { None }
    }

    /// Whether it is a move on two things that an action hears.
    pub(super) fn is_heard_pair(&self) -> bool {
        self.made().is_some_and(|made| made.things.len() == 2 && !made.actions.is_empty())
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
        let is_attached = self.after.starts_with(MARKS);
        let after = format!("{}{}", if is_attached { "" } else { " " }, self.after.trim());
        format!("{} {}{after}", self.before.trim_end(), words.trim()).trim().into()
    }
}

impl<'a> Reader<'a> {
    pub fn new(Setting { scope, group, picks }: Setting<'a>, line: &'a str, rewordings: usize) -> Self {
        let grammar = scope.view.world.grammar();
        let tokens = scope.lexicon.verbs.tokens(line);
        let words = words(grammar, &phrase::tokens(grammar, line));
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

    pub fn is_format_1(&self) -> bool {
        self.world().format == Format::One
    }

    /// What the parser alone makes of the line.
    pub fn as_typed(&self) -> Option<Sentence> {
        parse::parse_for_player(self.scope, self.line, self.picks).ok()
    }

    /// Whether it is one command as it stands, with no word to spare.
    pub fn uses_every_word(&self) -> bool {
        self.as_typed().is_some_and(|parsed| parsed.unused.is_none())
    }

    /// Whether an action hears the move by its `words`.
    pub fn is_heard_by_words(&self, made: &Move) -> bool {
        made.actions.iter().any(|&it| !self.world().actions[it].words.is_empty())
    }

    /// Whether the released parser carried it out, so that it may be read anew only where that was a misreading.
    pub fn is_promised(&self) -> bool {
        self.is_format_1() && self.as_typed().is_some()
    }

    /// The command for a built-in verb on one thing or two.
    pub fn exact_line(&self, verb: &str, thing: Thing, second: Option<Thing>) -> String {
        let (grammar, first) = (self.grammar(), self.exact(thing));
        let both = second.map(|second| format!("{first} {} {}", grammar.preposition, self.exact(second)));
        grammar.line(grammar.verb_name(verb), &both.unwrap_or(first))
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
