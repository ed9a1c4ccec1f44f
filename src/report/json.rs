//! Diagnostics as JSON. These types are the promise made to programs, and are kept apart from the internal ones.

use serde::Serialize;

use super::{Findings, Location, each};
use crate::diagnostic::{Diagnostic, Safety};
use crate::source::{Sources, Span};

/// The `diagnostics` list of the JSON outputs.
pub fn json_diagnostics(packs: &[Findings<'_>]) -> serde_json::Value {
    each(packs).map(|(sources, found)| serde_json::json!(JsonDiagnostic::new(sources, found))).collect()
}

#[derive(Serialize)]
struct JsonDiagnostic<'a> {
    code: &'a str,
    severity: &'a str,
    message: &'a str,
    help: Option<&'a str>,
    #[serde(flatten)]
    place: JsonPlace,
    related: Vec<JsonRelated<'a>>,
    notes: &'a [String],
    fixes: Vec<JsonFix<'a>>,
}

#[derive(Serialize)]
struct JsonPlace {
    file: String,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

#[derive(Serialize)]
struct JsonRelated<'a> {
    message: &'a str,
    #[serde(flatten)]
    place: JsonPlace,
}

#[derive(Serialize)]
struct JsonFix<'a> {
    title: &'a str,
    safe: bool,
    edits: Vec<JsonEdit<'a>>,
}

#[derive(Serialize)]
struct JsonEdit<'a> {
    text: &'a str,
    #[serde(flatten)]
    place: JsonPlace,
}

impl<'a> JsonDiagnostic<'a> {
    fn new(sources: &Sources, found: &'a Diagnostic) -> Self {
        let place = |span: Span| {
            let Location { file, start, end } = Location::of(sources, span);
            JsonPlace { file, line: start.line, column: start.column, end_line: end.line, end_column: end.column }
        };
        let fixes = found.fixes.iter().map(|fix| JsonFix {
            title: &fix.title,
            safe: fix.safety == Safety::Safe,
            edits: fix.edits.iter().map(|edit| JsonEdit { text: &edit.text, place: place(edit.span) }).collect(),
        });
        Self {
            code: found.code,
            severity: found.severity.name(),
            message: &found.message,
            help: found.help.as_deref(),
            place: place(found.span),
            related: found
                .related
                .iter()
                .map(|related| JsonRelated { message: &related.message, place: place(related.span) })
                .collect(),
            notes: &found.notes,
            fixes: fixes.collect(),
        }
    }
}
