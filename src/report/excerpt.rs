//! Source lines with their spans underlined, drawn by miette.
//!
//! miette gets only the few lines to show, already shortened and made printable. Left to itself it reads each file
//! from the top for each label, counts columns in bytes, and passes control characters through.

use std::ops::Range;

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, MietteError, MietteSpanContents, SourceCode,
    SourceSpan, SpanContents,
};

use super::{Location, Style};
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::{SourceFile, Sources, Span};
use crate::words::{one_line, steers_terminal};

/// A longer span is underlined on its first line only.
const MOST_LINES_IN_A_SPAN: usize = 4;
/// Labels this near to each other share an excerpt.
const NEAR_LINES: usize = 5;
const WIDTH_OFF_A_TERMINAL: usize = 140;
const GUTTER: usize = 12;

/// A place to underline, and its label.
type Mark<'a> = (Span, Option<&'a str>);

pub fn draw(sources: &Sources, found: &Diagnostic, style: Style) -> String {
    let related = found.related.iter().map(|related| (related.span, Some(&*related.message)));
    let line = |span: Span| sources[span.file].line_of(span.start as usize);
    let mut groups: Vec<Vec<Mark<'_>>> = Vec::new();
    for (span, label) in std::iter::once((found.span, found.label.as_deref())).chain(related) {
        let mark = (shortened(&sources[span.file], span), label);
        let is_near =
            |&(other, _): &Mark<'_>| other.file == span.file && line(other).abs_diff(line(span)) <= NEAR_LINES;
        match groups.iter_mut().find(|group| group.iter().any(is_near)) {
            Some(group) => group.push(mark),
            None => groups.push(vec![mark]),
        }
    }
    groups.iter().map(|marks| draw_group(sources, marks, found.severity, style)).collect()
}

fn shortened(file: &SourceFile, span: Span) -> Span {
    let first = file.line_of(span.start as usize);
    match file.line_of(span.end as usize) - first < MOST_LINES_IN_A_SPAN {
        true => span,
        false => Span { end: span.start.max((file.line_start(first) + file.line(first).len()) as u32), ..span },
    }
}

fn draw_group(sources: &Sources, marks: &[Mark<'_>], severity: Severity, style: Style) -> String {
    let file = &sources[marks[0].0.file];
    let location = Location::of(sources, marks[0].0);
    if file.text.is_empty() {
        return format!("   ─[{}]\n", one_line(&location.file));
    }
    let width = style.width.unwrap_or(WIDTH_OFF_A_TERMINAL).saturating_sub(GUTTER).max(20);
    let excerpt = Excerpt::new(file, marks, width, location);
    let labels = marks.iter().map(|(span, label)| {
        let range = excerpt.offset(span.start)..excerpt.offset(span.end);
        LabeledSpan::new_with_span(label.map(|label| one_line(label).into_owned()), range)
    });
    let diagnostic = MietteDiagnostic::new("").with_labels(labels.collect::<Vec<_>>());
    let mut theme = if style.colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    if style.colour {
        theme.styles = miette::ThemeStyles::ansi();
        let paint = if severity == Severity::Error { theme.styles.error } else { theme.styles.warning };
        theme.styles.highlights = vec![paint];
    }
    let mut drawn = String::new();
    let report = miette::Report::new(diagnostic).with_source_code(excerpt);
    // Writing to a string cannot fail, and neither can reading an excerpt.
    let _ = GraphicalReportHandler::new_themed(theme)
        .without_syntax_highlighting()
        .render_report(&mut drawn, report.as_ref());
    // The first line is for a message, which has been written already.
    drawn.lines().skip(1).flat_map(|line| [line.trim_end(), "\n"]).collect()
}

struct Excerpt {
    text: String,
    first_line: usize,
    /// For each character shown, its offset in the file and in `text`.
    offsets: Vec<(usize, usize)>,
    location: Location,
}

impl Excerpt {
    fn new(file: &SourceFile, marks: &[Mark<'_>], width: usize, location: Location) -> Self {
        let edges = || marks.iter().flat_map(|(span, _)| [span.start as usize, span.end as usize]);
        let (first, last) = (file.line_of(edges().min().unwrap_or(0)), file.line_of(edges().max().unwrap_or(0)));
        // One line above, to say which entry this is.
        let first_line = if first > 0 && !file.line(first - 1).trim().is_empty() { first - 1 } else { first };
        let mut excerpt = Self { text: String::new(), first_line, offsets: Vec::new(), location };
        for line in first_line..=last {
            let whole = file.line_start(line)..file.line_start(line) + file.line(line).len();
            let focus = edges().find(|edge| (whole.start..=whole.end).contains(edge)).unwrap_or(whole.start);
            excerpt.push_line(&file.text, whole, focus, width);
        }
        excerpt
    }

    /// Adds at most about `width` characters of a line, among which is the one at `focus`.
    fn push_line(&mut self, text: &str, whole: Range<usize>, focus: usize, width: usize) {
        let is_short = text[whole.clone()].chars().nth(width).is_none();
        let before = text[whole.start..focus].char_indices().rev().nth(width * 2 / 3).filter(|_| !is_short);
        let start = before.map_or(whole.start, |(at, _)| whole.start + at);
        let end = text[start..whole.end].char_indices().nth(width).map_or(whole.end, |(at, _)| start + at);
        self.text.extend((start > whole.start).then_some('…'));
        for (at, character) in text[start..end].char_indices() {
            self.offsets.push((start + at, self.text.len()));
            self.text.push(match character {
                '\t' => '→',
                '\u{FEFF}' | '\u{2028}' | '\u{2029}' => char::REPLACEMENT_CHARACTER,
                _ if steers_terminal(character) => char::REPLACEMENT_CHARACTER,
                _ => character,
            });
        }
        self.text.extend((end < whole.end).then_some('…'));
        self.offsets.push((whole.end, self.text.len()));
        // The space gives a span at the end of the line something to stand under.
        self.text.push_str(" \n");
    }

    fn offset(&self, in_file: u32) -> usize {
        let position = self.offsets.partition_point(|&(offset, _)| offset < in_file as usize);
        self.offsets.get(position).or(self.offsets.last()).map_or(0, |&(_, offset)| offset)
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        lines_before: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // miette asks without context only to print the position.
        let start = self.location.start;
        let (line, column) = if lines_before == 0 { (start.line - 1, start.column - 1) } else { (self.first_line, 0) };
        let (name, whole) = (one_line(&self.location.file).into_owned(), (0..self.text.len()).into());
        let (bytes, lines) = (self.text.as_bytes(), self.text.lines().count());
        Ok(Box::new(MietteSpanContents::new_named(name, bytes, whole, line, column, lines)))
    }
}
