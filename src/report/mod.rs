//! Diagnostics as people and programs read them. Each format escapes a writer's text in its own way.

mod excerpt;
mod findings;
mod fingerprint;
mod github;
mod human;
mod json;
mod sarif;

pub use findings::{Findings, Style, whole_message};
use findings::{Location, each};
pub use github::inert;
pub use json::json_diagnostics;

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
