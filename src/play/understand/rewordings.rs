//! Other words for a whole line.

use super::reader::{Failure, Gap, Outcome, Reader, Understood};
use crate::lang::Sense;
use crate::play::parse::{Intent, Pick, fitted, is_text, length_of_late_verb, parse_for_player};
use crate::play::phrase::{Link, Word};
use crate::play::verbs::Meta;
use crate::source::Str;

impl Reader<'_> {
    /// The program's commands that give way to any other meaning of their words.
    pub(super) fn late_verb(&self) -> Option<Outcome> {
        let (verb, length) = length_of_late_verb(self.grammar(), &self.tokens)?;
        let (meta, rest) = (Meta::with_id(&verb.id)?, self.line[self.tokens[length - 1].span.end..].trim());
        let has_rest = self.tokens[length..].iter().any(|token| !self.grammar().is_skipped(&token.text));
        let argument = rest.trim_start_matches([',', ':', '!', ' ']).into();
        (meta == Meta::Oops || !has_rest).then(|| Ok(Understood::new(Intent::Meta(meta, argument), Default::default())))
    }

    /// The parser has tried the idioms, but a line in their words may need all of this too.
    pub(super) fn by_idiom(&self) -> Option<Outcome> {
        let (grammar, is_old) = (self.grammar(), self.is_format_1());
        let line = grammar.idioms.iter().filter(|idiom| is_old || !idiom.old).find_map(|idiom| {
            let Sense::Command(line) = &idiom.means else { return None };
            idiom.lines.iter().find_map(|pattern| fitted(grammar, pattern, &self.tokens, line))
        })?;
        let is_new = Reader::new(self.setting(), &line, 0).verb() != self.verb();
        is_new.then(|| self.reworded(&line))?
    }

    /// `launch boat`, where it is the room that has an action for `launch`.
    pub(super) fn for_the_room(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref().filter(|lead| lead.builtin.is_none() && !lead.rest.is_empty())?;
        let rest = self.operands(lead);
        let mentions = Vec::from_iter(self.scope.mentions(&rest));
        let is_all_named = mentions.iter().map(|mention| mention.words.len()).sum::<usize>() == rest.len();
        let has_listener = mentions.iter().flat_map(|mention| &mention.things).any(|&thing| self.listens(lead, thing));
        let made = self.scope.lexicon.dispatch.resolve(self.scope.view.room, lead.command(None)?);
        if !is_all_named || has_listener || made.actions.is_empty() {
            return None;
        }
        let understood = self.reread(&lead.key).ok().filter(|it| matches!(it.intent, Intent::Move(_)))?;
        Some(Ok(understood.taken_as(self.world(), &lead.key)))
    }

    /// `Tür aufschließen`, in a language whose verbs may come last.
    pub(super) fn verb_last(&self) -> Option<Outcome> {
        let line = self.with_verb_first().filter(|_| self.rewordings <= 1)?;
        // `Karte lesen` begins with a command, too.
        self.reworded(&line)
    }

    pub(super) fn with_verb_first(&self) -> Option<String> {
        let grammar = self.grammar();
        let last = self.tokens.last().filter(|_| grammar.particles_come_last)?;
        let (before, word) = (&self.line[..last.span.start], last.text.as_str());
        let whole = (!before.trim().is_empty()).then(|| format!("{word} {before}"));
        let parted = grammar.parted(word).map(|(stem, particle)| format!("{stem} {before} {particle}"));
        whole.into_iter().chain(parted).find(|line| Reader::new(self.setting(), line, 0).begins_with_verb())
    }

    /// `please open my bag using this key`
    pub(super) fn paraphrased(&self) -> Option<Outcome> {
        let paraphrases = &self.grammar().paraphrases;
        let line = self.with_words_replaced(&self.words, |word| paraphrases.get(word))?;
        (!line.is_empty()).then(|| self.reread(&line))
    }

    /// `throw ball over fence`, for an action on the two.
    pub(super) fn with_plain_preposition(&self) -> Option<Outcome> {
        let (lead, plain) = (self.lead.as_ref()?, &self.grammar().preposition);
        let usual = &lead.library?.prepositions;
        let line = self.with_words_replaced(&lead.rest, |word| usual.contains(word).then_some(plain))?;
        let is_taken = self.has_words(self.line, self.picks);
        (!is_taken).then(|| self.reread(&line)).filter(|outcome| outcome.as_ref().is_ok_and(Understood::is_heard_pair))
    }

    /// `ask Pim about it`
    pub(super) fn with_named_topic(&self) -> Option<Outcome> {
        let is_topic = self.is_asking() && !self.is_format_1() && !is_text(self.scope, &self.words);
        let [_, .., pronoun] = &self.lead.as_ref().filter(|_| is_topic)?.rest[..] else { return None };
        let thing = self.scope.memory.referent(self.world(), self.scope.lexicon, &pronoun.text)?;
        let name = self.scope.lexicon.plain_name(self.world(), thing).text;
        let is_whole_topic = pronoun.after != Link::Nothing;
        is_whole_topic.then(|| self.reread(&Gap::at(self.line, pronoun.span.clone()).filled(&name)))
    }

    /// `line` is this one with `[id]` for a thing. The parser lets no English particle follow that: `turn [lamp] on`.
    pub(super) fn unparted(&self, line: &str) -> String {
        let joined = || {
            let lead = self.lead.as_ref().filter(|_| !self.grammar().particles_come_last)?;
            let (_, particle) = lead.key.split_once(' ')?;
            let last = self.tokens.last().filter(|last| last.text == particle && last.span.start >= lead.end)?;
            let middle = line.strip_prefix(&self.line[..lead.end])?.strip_suffix(&self.line[last.span.clone()])?;
            (middle.contains('[') && !self.has_words(line, &[])).then(|| format!("{} {}", lead.key, middle.trim()))
        };
        joined().unwrap_or_else(|| line.into())
    }

    /// Whether an action hears `line`, as the parser alone reads it, by its `words`.
    fn has_words(&self, line: &str, picks: &[Pick]) -> bool {
        parse_for_player(self.scope, line, picks)
            .is_ok_and(|parsed| matches!(&parsed.intent, Intent::Move(made) if self.is_heard_by_words(made)))
    }

    /// `line` in place of this one. If that fails too, a line that began with a verb keeps its own complaint.
    fn reworded(&self, line: &str) -> Option<Outcome> {
        Some(self.reread(line)).filter(|outcome| !matches!(outcome, Err(Failure::Say(..))) || self.lead.is_none())
    }

    /// `None` if `replacement` changes none of `words`.
    fn with_words_replaced<'r>(&self, words: &[Word], replacement: impl Fn(&Str) -> Option<&'r Str>) -> Option<String> {
        let named = Vec::from_iter(self.scope.mentions(words).flat_map(|mention| mention.words));
        let free = words.iter().enumerate().filter(|(at, _)| !named.contains(at));
        let mut changes =
            Vec::from_iter(free.filter_map(|(_, word)| Some((word.span.clone(), replacement(&word.text)?))));
        changes.dedup_by_key(|(span, _)| span.clone());
        let mut line = (!changes.is_empty()).then(|| self.line.to_owned())?;
        changes.into_iter().rev().for_each(|(span, words)| line.replace_range(span, words));
        Some(line.trim_matches([' ', ',']).into())
    }
}
