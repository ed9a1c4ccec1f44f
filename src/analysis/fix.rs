//! Applying safe fixes, in memory, until none is left.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{Diagnostic, Edit, Safety};
use crate::load;
use crate::source::{Encoding, FileId, Files, Overlay, SourceFile};

/// One fix can uncover another, as when a file first parses. Each mends a fault, so this limit is only a precaution.
const MOST_ROUNDS: usize = 100;

/// A file that fixes have changed.
pub struct Fixed {
    pub original: Arc<SourceFile>,
    pub text: String,
    pub fixes: usize,
}

/// Writes nothing.
pub fn fix(files: impl Files, root: &Path) -> io::Result<Vec<Fixed>> {
    let mut overlay = Overlay::new(files);
    let mut loaded = load::load(&overlay, root)?;
    let mut fixed = BTreeMap::new();
    for _ in 0..MOST_ROUNDS {
        let diagnostics = super::check(&loaded);
        let mut round = safe_edits(&diagnostics);
        // Such a file's text is a guess, and writing it back could spoil it.
        round.retain(|&file, _| loaded.sources[file].encoding != Encoding::Guessed);
        if round.is_empty() {
            break;
        }
        for (file, edits) in round {
            let source = &loaded.files[file.0 as usize].source;
            let first_round = || Fixed { original: Arc::clone(source), text: String::new(), fixes: 0 };
            let entry = fixed.entry(source.path.clone()).or_insert_with(first_round);
            entry.text = apply(&source.text, edits.values().copied());
            entry.fixes += edits.len();
            overlay.set(source.path.clone(), &entry.text);
        }
        loaded = load::reload(&overlay, root, &loaded.files)?;
    }
    Ok(fixed.into_values().collect())
}

/// For each file, edits that do not touch each other, by where they start. The others wait for the next round.
fn safe_edits(diagnostics: &[Diagnostic]) -> BTreeMap<FileId, BTreeMap<u32, &Edit>> {
    let mut chosen = BTreeMap::<FileId, BTreeMap<u32, &Edit>>::new();
    for fix in diagnostics.iter().filter_map(|found| found.fixes.iter().find(|fix| fix.safety == Safety::Safe)) {
        let is_free = |edit: &Edit| {
            let before = chosen.get(&edit.span.file).and_then(|edits| edits.range(..=edit.span.end).next_back());
            before.is_none_or(|(_, other)| other.span.end < edit.span.start)
        };
        if fix.edits.iter().all(is_free) {
            fix.edits
                .iter()
                .for_each(|edit| _ = chosen.entry(edit.span.file).or_default().insert(edit.span.start, edit));
        }
    }
    chosen
}

/// The edits are in order, and do not overlap.
pub(super) fn apply<'a>(text: &str, edits: impl Iterator<Item = &'a Edit>) -> String {
    let mut result = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in edits {
        result += &text[copied..edit.span.start as usize];
        result += &edit.text;
        copied = edit.span.end as usize;
    }
    result + &text[copied..]
}
