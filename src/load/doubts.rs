//! Fixes to syntax that look safe where they are made, and could change what a file means.

use crate::diagnostic::{Diagnostic, Edit, Safety};
use crate::pack::{Kind, intended_key};
use crate::schema;

/// Quotes around `Empty shelves. dark: true` would make prose of a key that has lost its line.
pub fn doubt_quotes_around_keys(kind: Kind, text: &str, error: &mut Diagnostic) {
    let keys = schema::all_keys(kind);
    let is_key = |before: &str, after: &str| {
        let word = before.rsplit([' ', '\t', '.', ',']).next().unwrap_or_default();
        let value = after.trim();
        matches!(intended_key(word, &keys), Some((_, Safety::Safe)))
            // What is left of the indentation, or a value that no sentence goes on with.
            || before[..before.len() - word.len()].ends_with("  ")
            || value.starts_with(['[', '{'])
            || ["true", "false"].contains(&value)
    };
    let holds_key = |edit: &Edit| {
        let prose = &text[edit.span.range()];
        prose.match_indices(':').any(|(at, _)| is_key(&prose[..at], &prose[at + 1..]))
    };
    for fix in error.fixes.iter_mut().filter(|fix| fix.edits.iter().any(holds_key)) {
        fix.safety = Safety::Unsafe;
    }
}
