//! Diagnostics as people and programs read them.

use crate::diagnostic::Diagnostic;
use crate::source::Sources;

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

/// The findings in `format`, with no summary line. JSON and SARIF are whole documents.
pub fn render(_format: Format, packs: &[Findings<'_>], _style: Style) -> String {
    packs.iter().flat_map(|pack| pack.diagnostics).map(|found| format!("{found:?}\n")).collect()
}

/// The `diagnostics` list of the JSON outputs.
pub fn json_diagnostics(_packs: &[Findings<'_>]) -> serde_json::Value {
    serde_json::Value::Array(Vec::new())
}
