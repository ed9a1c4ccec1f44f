//! Diagnostics as JSON. These keys are a promise made to programs, so they are not derived from the internal types.

use serde_json::{Value, json};

use super::{Findings, Location, each};
use crate::diagnostic::{Diagnostic, Edit, Fix, Related, Safety};
use crate::source::Sources;

/// The `diagnostics` list of the JSON outputs.
pub fn json_diagnostics(packs: &[Findings<'_>]) -> Value {
    each(packs).map(|(sources, found)| diagnostic(sources, found)).collect()
}

fn diagnostic(sources: &Sources, found: &Diagnostic) -> Value {
    let at = |span, mut object: Value| {
        let Location { file, start, end } = Location::of(sources, span);
        object["file"] = file.into();
        (object["line"], object["column"]) = (start.line.into(), start.column.into());
        (object["end_line"], object["end_column"]) = (end.line.into(), end.column.into());
        object
    };
    let related = |related: &Related| at(related.span, json!({"message": related.message}));
    let edit = |edit: &Edit| at(edit.span, json!({"text": edit.text}));
    let fix = |Fix { title, safety, edits }: &Fix| json!({"title": title, "safe": *safety == Safety::Safe, "edits": Value::from_iter(edits.iter().map(edit))});
    let Diagnostic { code, severity, message, help, .. } = found;
    let mut object =
        at(found.span, json!({"code": code, "severity": severity.name(), "message": message, "help": help}));
    object["related"] = found.related.iter().map(related).collect();
    object["notes"] = json!(found.notes);
    object["fixes"] = found.fixes.iter().map(fix).collect();
    object
}
