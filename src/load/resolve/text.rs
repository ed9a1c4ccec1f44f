//! Compiling text, and checking its markup.

use super::Resolver;
use crate::diagnostic::{Diagnostic, Safety};
use crate::lang::{Message, split_placeholder};
use crate::load::index::{Sort, Wanted};
use crate::model::markup::{self, Piece, Unpaired};
use crate::model::{Condition, Format, Series, SeriesId, Test, Text, TextPart};
use crate::pack::{self, NonEmpty, Prose};
use crate::source::{Span, Spanned, Str};
use crate::words::{list, nearest, quoted_list};
use crate::yaml::is_double_quoted;

/// The placeholders of every text. A counter of the same name wins.
const NUMBERS: [&str; 3] = ["score", "max_score", "turn"];
/// So many letters of a series' first line name it in saves.
const KEY_LENGTH: usize = 24;

impl Resolver<'_> {
    pub(super) fn text(&mut self, pack::Text(written): &pack::Text) -> Text {
        let mut parts = Vec::with_capacity(written.len());
        written.iter().for_each(|part| self.add_part(part, written.span, &mut parts));
        Text { parts, span: written.span }
    }

    pub(super) fn optional_text(&mut self, text: &Option<pack::Text>) -> Option<Text> {
        text.as_ref().map(|text| self.text(text))
    }

    fn add_part(&mut self, part: &pack::TextPart, whole: Span, parts: &mut Vec<TextPart>) {
        let (when, listed) = (self.conditions(&part.when), part.sequence.as_ref().or(part.cycle.as_ref()));
        let span = when.first().map_or(whole, |condition| condition.span);
        let [sequence, cycle] = [&part.sequence, &part.cycle].map(|lines| lines.as_ref().map(|lines| lines.span));
        self.at_most_one(("sequence", sequence), ("cycle", cycle));
        match (&part.text, listed) {
            (Some(text), Some(lines)) => {
                let key = if sequence.is_some() { "sequence" } else { "cycle" };
                self.at_most_one(("text", Some(text.0.span)), (key, Some(lines.span)));
            }
            (None, None) => {
                let error = Diagnostic::error("missing-key", span, "this part of a text has no `text`");
                self.conflict(error.help("add `text`, with the words to show"));
            }
            _ => {}
        }
        let otherwise = part.r#else.as_ref().map(|prose| {
            if when.is_empty() {
                let error = Diagnostic::error("missing-key", prose.0.span, "this `else` has no `when`");
                self.conflict(error.help("add `when`, with the conditions for `text`"));
            }
            let fails = !Condition { test: Test::All(when.clone()), span };
            TextPart { when: vec![fails], text: self.prose(prose), series: None }
        });
        let text = part.text.as_ref().map(|prose| self.prose(prose)).unwrap_or_default();
        parts.push(TextPart { when, text, series: listed.map(|lines| self.series(lines, sequence.is_none())) });
        parts.extend(otherwise);
    }

    fn series(&mut self, lines: &NonEmpty<Prose>, cycles: bool) -> SeriesId {
        let lines: Vec<_> = lines.0.iter().map(|line| self.prose(line)).collect();
        let first: String = lines.iter().flat_map(|line| line.chars()).take(KEY_LENGTH).collect();
        let key = self.unique("", first.trim());
        self.world.series.push(Series { key, lines, cycles })
    }

    fn prose(&mut self, Prose(text): &Prose) -> Str {
        if self.format == Some(Format::Two) && markup::has_marks(text) {
            match markup::pieces(text) {
                Ok(pieces) => {
                    let found = self.placeholders(&pieces, text.span);
                    found.into_iter().for_each(|(name, exact)| self.check_placeholder(name, exact, text.span));
                }
                Err(unpaired) => self.errors.push(self.unpaired(text, unpaired)),
            }
        } else if self.format == Some(Format::One)
            && (markup::has_marks(text) || markup::starts_with_closing_punctuation(text))
        {
            self.index.plain_texts.push(text.clone());
        }
        text.value.clone()
    }

    fn source(&self, span: Span) -> &str {
        &self.files[span.file.0 as usize].source.text[span.range()]
    }

    fn unpaired(&self, text: &Spanned<Str>, Unpaired { mark, at }: Unpaired) -> Diagnostic {
        // Quoting and folding keep the marks in their order.
        let (source, earlier) = (self.source(text.span), text[..at].matches(mark).count());
        let is_as_written = source.matches(mark).count() == text.matches(mark).count();
        let found = source.match_indices(mark).nth(earlier).filter(|_| is_as_written);
        let span = found.map_or(text.span, |(at, _)| part_of(text.span, at, 1));
        let (fault, usage) = match mark {
            '}' => ("closes nothing", "`{name}` shows a counter"),
            '{' => ("is never closed", "`{name}` shows a counter"),
            _ => ("is never closed", "`*this*` is emphasis"),
        };
        let slashes = if is_double_quoted(source, text) { r"\\" } else { r"\" };
        let error = Diagnostic::error("invalid-markup", span, format!("this `{mark}` {fault}"));
        error.help(format!("{usage}; for the sign itself, write `{slashes}{mark}`"))
    }

    /// Says whether `text` can stand for `message`.
    pub(super) fn check_message(&mut self, text: &Spanned<Str>, message: &Message<'_>) -> bool {
        let before = self.errors.len();
        let pieces = markup::pieces(text).map_err(|it| self.errors.push(self.unpaired(text, it))).unwrap_or_default();
        for (placeholder, exact) in self.placeholders(&pieces, text.span) {
            let (name, known) = (split_placeholder(placeholder).0, &message.placeholders);
            if known.contains(&name) {
                self.check_form(placeholder, exact, text.span);
                continue;
            }
            let span = exact.map_or(text.span, |exact| part_of(exact, 0, name.len()));
            let error = Diagnostic::error(
                "unknown-placeholder",
                span,
                format!("`{}` has no placeholder `{{{name}}}`", message.id),
            );
            self.errors.push(match nearest(name, known.iter().copied()).filter(|_| exact.is_some()) {
                Some(near) => error.did_you_mean(near, Safety::Unsafe),
                None if known.is_empty() => error.help(r"it has none; for plain braces, write `\{` and `\}`"),
                None => error.help(format!("it has {}", list(known.iter().map(|it| format!("`{{{it}}}`")), "and"))),
            });
        }
        self.errors.len() == before
    }

    /// Each with its place, unless escapes or line breaks hide that.
    fn placeholders<'t>(&self, pieces: &[Piece<'t>], whole: Span) -> Vec<(&'t str, Option<Span>)> {
        let (mut found, mut searched) = (Vec::new(), 0);
        for piece in pieces {
            let Piece::Placeholder(name) = *piece else { continue };
            let (source, written) = (self.source(whole), format!("{{{name}}}"));
            let mut places = source[searched..].match_indices(&written).map(|(at, _)| searched + at);
            let at = places.find(|&at| !source[..at].ends_with('\\'));
            searched = at.map_or(searched, |at| at + written.len());
            found.push((name, at.map(|at| part_of(whole, at + 1, name.len()))));
        }
        found
    }

    /// Checks the `dative` of `{it:dative}`.
    fn check_form(&mut self, placeholder: &str, exact: Option<Span>, whole: Span) {
        let grammar = self.world.grammar();
        let Some(word) = grammar.form(split_placeholder(placeholder).1).err().filter(|_| !self.has_lost_language)
        else {
            return;
        };
        let at = word.as_ptr().addr() - placeholder.as_ptr().addr();
        let span = exact.map_or(whole, |exact| part_of(exact, at, word.len()));
        let error = Diagnostic::error("unknown-placeholder", span, format!("a name has no form `{word}`"));
        self.errors.push(match nearest(word, grammar.form_words()).filter(|_| exact.is_some()) {
            Some(near) => error.did_you_mean(near, Safety::Unsafe),
            None => error.help(format!("use {}", quoted_list(grammar.form_words(), "or"))),
        });
    }

    fn check_placeholder(&mut self, mut name: &str, exact: Option<Span>, whole: Span) {
        if let role @ ("it" | "other") = split_placeholder(name).0
            && role != name
        {
            self.check_form(name, exact, whole);
            name = role;
            if self.pronoun(name, exact.unwrap_or(whole), "unknown-placeholder").is_some() {
                return;
            }
        }
        let span = exact.unwrap_or(whole);
        if let Some(symbol) = self.look_up(Sort::Counter, name).filter(|&symbol| self.index[symbol].id == name) {
            self.index.references.extend(exact.map(|span| (span, symbol)));
            self.shown.push(self.as_counter(symbol));
        } else if !NUMBERS.contains(&name) && self.pronoun(name, span, "unknown-placeholder").is_none() {
            let counters = self.index.candidates(Wanted::Counter).map(|(_, counter)| counter.id.as_str());
            let error = Diagnostic::error("unknown-placeholder", span, format!("there is no placeholder `{{{name}}}`"));
            // Comparing with every counter is worth it only for the errors that anyone will read.
            let near =
                nearest(name, counters.take(if self.errors.len() < 100 { usize::MAX } else { 0 }).chain(NUMBERS));
            let error = match near.filter(|_| exact.is_some()) {
                Some(near) => error.did_you_mean(near, Safety::Unsafe),
                None => error.help(r"use a counter, a timer, `score`, `max_score`, `turn`, `it` or `other`; for plain braces, write `\{` and `\}`"),
            };
            self.errors.push(error);
        }
    }
}

fn part_of(whole: Span, offset: usize, length: usize) -> Span {
    let start = whole.start as usize + offset;
    Span::new(whole.file, start..start + length)
}
