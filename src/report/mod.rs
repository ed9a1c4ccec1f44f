//! Diagnostics as people and programs read them. Each format escapes a writer's text in its own way.

mod excerpt;
mod fingerprint;
mod github;
mod human;
mod json;
mod sarif;

use std::path::Path;

pub use github::inert;
pub use json::json_diagnostics;

use crate::diagnostic::Diagnostic;
use crate::source::{Position, Sources, Span};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Source lines with the fault underlined
    #[default]
    Human,
    /// One line for each finding
    Short,
    /// For programs
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
}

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
}

/// The findings in `format`, with no summary line. JSON and SARIF are whole documents.
pub fn render(format: Format, packs: &[Findings<'_>], style: Style) -> String {
    match format {
        Format::Human => each(packs).map(|(sources, found)| inert(&human::full(sources, found, style))).collect(),
        Format::Short => each(packs).map(|(sources, found)| inert(&human::short(sources, found, style))).collect(),
        Format::Github => each(packs).map(|(sources, found)| github::annotation(sources, found)).collect(),
        Format::Json => json_text(&serde_json::json!({"version": 1, "diagnostics": json_diagnostics(packs)})),
        Format::Sarif => json_text(&sarif::log(packs)),
    }
}

/// Indented JSON with a final line feed, in which no character can steer a terminal.
pub fn json_text(value: &serde_json::Value) -> String {
    safe_json(&format!("{value:#}\n"))
}

/// As [`json_text`], on one line.
pub fn json_line(value: &serde_json::Value) -> String {
    safe_json(&format!("{value}\n"))
}

fn safe_json(json: &str) -> String {
    let mut text = String::new();
    // JSON itself escapes only the controls below U+0020, and nothing that a CI log takes for a command.
    for character in json.replace("##[", "#\\u0023[").chars() {
        match crate::words::steers_terminal(character) {
            true => text.push_str(&format!("\\u{:04x}", u32::from(character))),
            false => text.push(character),
        }
    }
    text
}

fn each<'a>(packs: &[Findings<'a>]) -> impl Iterator<Item = (&'a Sources, &'a Diagnostic)> {
    packs.iter().flat_map(|&pack| pack.diagnostics.iter().map(move |found| (pack.sources, found)))
}

/// A span as a path with `/` between its parts, and two positions.
struct Location {
    file: String,
    start: Position,
    end: Position,
}

impl Location {
    fn of(sources: &Sources, span: Span) -> Self {
        let file = &sources[span.file];
        Self {
            file: slashed(&file.path),
            start: file.position(span.start as usize),
            end: file.position(span.end as usize),
        }
    }
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The message, its notes and its help, for formats that have one field for all three.
pub fn whole_message(found: &Diagnostic) -> String {
    let help = found.help.iter().map(|help| format!("help: {help}"));
    [found.message.clone()].into_iter().chain(found.notes.iter().cloned()).chain(help).collect::<Vec<_>>().join("\n")
}
