//! What every format is given: diagnostics, their locations, and a style.

use crate::diagnostic::Diagnostic;
use crate::source::{Position, Sources, Span, with_slashes};

/// The diagnostics of one pack.
#[derive(Clone, Copy)]
pub struct Findings<'a> {
    pub sources: &'a Sources,
    pub diagnostics: &'a [Diagnostic],
}

/// How human output is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub colour: bool,
    /// The width at which messages wrap, on a terminal.
    pub width: Option<usize>,
}

impl Style {
    /// `text` in `paint`, if there is colour.
    pub fn paint(self, paint: anstyle::Style, text: &str) -> String {
        if self.colour { format!("{paint}{text}{paint:#}") } else { text.into() }
    }

    pub fn bold(self, text: &str) -> String {
        self.paint(anstyle::Style::new().bold(), text)
    }
}

pub fn each<'a>(packs: &[Findings<'a>]) -> impl Iterator<Item = (&'a Sources, &'a Diagnostic)> {
    packs.iter().flat_map(|&pack| pack.diagnostics.iter().map(move |found| (pack.sources, found)))
}

/// A span as a path with `/` between its parts, and two positions.
pub struct Location {
    pub file: String,
    pub start: Position,
    pub end: Position,
}

impl Location {
    pub fn of(sources: &Sources, span: Span) -> Self {
        let file = &sources[span.file];
        let [start, end] = [span.start, span.end].map(|offset| file.position(offset as usize));
        Self { file: with_slashes(&file.path), start, end }
    }
}

/// The message, its notes and its help, for formats that have one field for all three.
pub fn whole_message(found: &Diagnostic) -> String {
    let help = found.help.iter().map(|help| format!("help: {help}"));
    [found.message.clone()].into_iter().chain(found.notes.iter().cloned()).chain(help).collect::<Vec<_>>().join("\n")
}
