//! The places where a line may part into commands, or into the things of a list.

use std::ops::Range;

use super::reader::{Reader, span_of};
use crate::lang::Grammar;
use crate::model::Thing;
use crate::play::naming::written;
use crate::play::phrase::{MARKS, Word, bracketed, text_of};
use crate::source::Str;
use crate::words::fold;

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
/// No name or `words` of more words than this is looked for across a break.
const LONGEST_PHRASE: usize = 10;

/// Punctuation, `then` or `and`, or several of them in a row.
#[derive(Clone, Debug)]
pub(super) struct Break {
    pub span: Range<usize>,
    /// A comma and `and` may also stand in a list. All others end a command.
    pub is_final: bool,
    pub has_word: bool,
}

impl Reader<'_> {
    /// From left to right, without those that are part of a name, a verb or an action's `words`.
    pub(super) fn breaks(&self) -> impl Iterator<Item = Break> {
        all_breaks(self.grammar(), self.line).into_iter().filter(|it| !self.is_inside_phrase(it))
    }

    fn is_inside_phrase(&self, Break { span, has_word, is_final }: &Break) -> bool {
        let (words, grammar) = (&self.words[..], self.grammar());
        let before = words.iter().rposition(|word| word.span.start < span.start + usize::from(*has_word));
        let after = words.iter().position(|word| word.span.end + usize::from(*has_word) > span.end);
        let (Some(before), Some(after)) = (before, after) else { return false };
        let (first, last) = (before.min(after), before.max(after));
        let is_title =
            |word: &Word| grammar.nouns.titles.iter().any(|title| fold(title) == word.text.as_str() && title.len() < 4);
        if &self.line[span.clone()] == "." && is_title(&words[before]) && self.scope.mention_at(words, before).is_some()
        {
            return true;
        }
        // The verb is no part of a name, though `north` and `open` are adjectives too.
        let verb_end = self.lead.as_ref().map_or(0, |lead| words.partition_point(|word| word.span.end <= lead.end));
        let is_stop = *is_final && !has_word && first != last;
        // `open gate. light lamp` names no gate light.
        let may_span = |thing: Thing| {
            let (word, (name, aliases, ..)) = (&words[before].text, written(self.world(), thing));
            let has_mark = |name: &Str| fold(name).split(word.as_str()).skip(1).any(|after| after.starts_with(MARKS));
            let is_initial = word.chars().count() == 1 && grammar.direction(word).is_none();
            !is_stop || is_initial || aliases.iter().chain([name]).any(has_mark)
        };
        // `cross bridge. east` is two commands, though a room is called Bridge East.
        let is_two_commands = |end: usize| {
            let part = |range: Range<usize>| Reader::new(self.setting(), &self.line[range], 0);
            is_stop && part(span.end..end).is_command() && !part(0..end).uses_every_word()
        };
        let is_known = |words: &[Word]| {
            let (lexicon, text) = (self.scope.lexicon, text_of(words));
            lexicon.things_called(self.world(), &text).any(may_span)
                || (lexicon.is_room_or_words(self.world(), &text) && !is_two_commands(span_of(words).end))
        };
        let covers = |start: usize| {
            self.scope
                .mention_at(&words[..words.len().min(start + LONGEST_PHRASE)], start)
                .is_some_and(|it| it.words.end > last && it.things.into_iter().any(may_span))
                || (last..words.len().min(start + LONGEST_PHRASE)).any(|end| is_known(&words[start..=end]))
        };
        (last < verb_end && (*has_word || first == last))
            || (verb_end.max(last.saturating_sub(LONGEST_PHRASE))..=first).any(covers)
    }
}

fn all_breaks(grammar: &Grammar, line: &str) -> Vec<Break> {
    let mut breaks: Vec<Break> = Vec::new();
    let mut add = |span: Range<usize>, is_final, has_word| match breaks.last_mut() {
        Some(last) if line[last.span.end..span.start].trim().is_empty() => {
            *last = Break {
                span: last.span.start..span.end,
                is_final: last.is_final || is_final,
                has_word: last.has_word || has_word,
            };
        }
        _ => breaks.push(Break { span, is_final, has_word }),
    };
    // A quotation that is never closed protects nothing.
    let (mut quotes_left, mut is_quoted) = (line.matches(QUOTES).count(), false);
    for typed in line.split_whitespace() {
        let mut at = typed.as_ptr().addr() - line.as_ptr().addr();
        let pieces = if bracketed(typed.trim_end_matches(MARKS)).is_some() { typed.rfind(']') } else { None };
        let (id, rest) = typed.split_at(pieces.map_or(0, |end| end + 1));
        at += id.len();
        for piece in rest.split_inclusive(MARKS) {
            let (word, end) = (piece.trim_end_matches(MARKS), at + piece.len());
            for _ in word.matches(QUOTES) {
                (is_quoted, quotes_left) = (!is_quoted && quotes_left > 1, quotes_left - 1);
            }
            let (folded, is_digit) = (fold(word), |letter: char| letter.is_ascii_digit());
            let folded = grammar.respellings.get(&*folded).map_or(&*folded, |it| it.as_str());
            if !is_quoted && (grammar.then.contains(folded) || grammar.and.contains(folded)) {
                add(at..at + word.len(), grammar.then.contains(folded), true);
            }
            let is_in_number = word.ends_with(is_digit) && line[end..].starts_with(is_digit);
            if word.len() < piece.len() && !is_quoted && !is_in_number {
                add(at + word.len()..end, !piece.ends_with(','), false);
            }
            at = end;
        }
    }
    breaks
}
