//! SARIF 2.1.0, which code scanning services read.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{Findings, Location, each, fingerprint, whole_message};
use crate::diagnostic::{Diagnostic, Edit, Safety};
use crate::lint;
use crate::source::{Sources, Span};

const NOT_IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub fn log(packs: &[Findings<'_>]) -> Value {
    let codes: Vec<_> = each(packs).map(|(_, found)| found.code).collect::<BTreeSet<_>>().into_iter().collect();
    let fingerprints = packs.iter().flat_map(|&pack| fingerprint::of(pack));
    let results =
        each(packs).zip(fingerprints).map(|((sources, found), prints)| result(sources, found, &codes, prints));
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": "world",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": codes.iter().map(|code| rule(code)).collect::<Value>(),
            }},
            "columnKind": "unicodeCodePoints",
            "results": results.collect::<Value>(),
        }],
    })
}

fn rule(code: &str) -> Value {
    match lint::named(code) {
        Some(rule) => json!({
            "id": code,
            "shortDescription": plain_text(rule.summary),
            // Not all of it, since GitHub allows 1,024 characters.
            "fullDescription": plain_text(&[rule.summary, rule.explanation.split("\n\n").next().unwrap_or_default()].join(" ")),
            "help": plain_text(rule.explanation),
        }),
        None => json!({"id": code}),
    }
}

fn result(sources: &Sources, found: &Diagnostic, codes: &[&str], fingerprints: Value) -> Value {
    let location = |span| {
        let (artifact, region) = place(sources, span);
        json!({"artifactLocation": artifact, "region": region})
    };
    let related = found.related.iter().enumerate().map(|(id, related)| {
        json!({"id": id, "physicalLocation": location(related.span), "message": message(&related.message)})
    });
    let change = |edit: &Edit| {
        let (artifact, region) = place(sources, edit.span);
        json!({"artifactLocation": artifact, "replacements": [{"deletedRegion": region, "insertedContent": {"text": edit.text}}]})
    };
    let fixes = found.fixes.iter().filter(|fix| fix.safety == Safety::Safe).map(|fix| {
        json!({"description": message(&fix.title), "artifactChanges": fix.edits.iter().map(change).collect::<Value>()})
    });
    json!({
        "ruleId": found.code,
        "ruleIndex": codes.partition_point(|&code| code < found.code),
        "level": found.severity.name(),
        "message": message(&whole_message(found)),
        "locations": [{"physicalLocation": location(found.span)}],
        "partialFingerprints": fingerprints,
        "relatedLocations": related.collect::<Value>(),
        "fixes": fixes.collect::<Value>(),
    })
}

fn place(sources: &Sources, span: Span) -> (Value, Value) {
    let Location { file, start, end } = Location::of(sources, span);
    (
        json!({"uri": utf8_percent_encode(&file, NOT_IN_A_PATH).to_string()}),
        json!({"startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column}),
    )
}

/// In SARIF `{0}` is a placeholder, so braces are doubled.
fn plain_text(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}")})
}

/// In a message `[text](target)` is a link, so brackets are escaped too.
fn message(text: &str) -> Value {
    plain_text(&text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]"))
}
