//! Turning a pack of format 1 into one of format 2, in memory.

mod differences;
mod escape;

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

pub use differences::Difference;

use super::fix::{Fixed, apply};
use crate::diagnostic::Edit;
use crate::load::{self, Loaded};
use crate::model::markup;
use crate::source::{FileId, Files, Overlay};

pub struct Upgrade {
    /// The files to write, with `world.yaml` first.
    pub files: Vec<Fixed>,
    /// How many texts have a sign that is now escaped.
    pub escaped: usize,
    /// `None` if the pack loads neither before nor after, so that nothing can be said of how it plays.
    pub differences: Option<Vec<Difference>>,
    pub after: Loaded,
}

/// `before` is the pack as `files` hold it, and is in format 1. Writes nothing.
pub fn upgrade(files: impl Files, root: &Path, before: &Loaded) -> io::Result<Upgrade> {
    let mut edits = BTreeMap::<FileId, BTreeMap<u32, Edit>>::new();
    let mut add = |edit: Edit| _ = edits.entry(edit.span.file).or_default().insert(edit.span.start, edit);
    for text in before.index.plain_texts.iter().filter(|text| markup::has_marks(text)) {
        add(Edit { span: text.span, text: escape::scalar(before.sources.text(text.span), text) });
    }
    before.files[0].format.into_iter().for_each(|format| add(Edit { span: format.span, text: "2".into() }));

    let mut overlay = Overlay::new(files);
    let change = |(file, edits): (FileId, BTreeMap<u32, Edit>)| {
        let original = Arc::clone(&before.files[file.0 as usize].source);
        let text = apply(&original.text, edits.values());
        overlay.set(original.path.clone(), &text);
        Fixed { original, text, fixes: edits.len() }
    };
    let files = Vec::from_iter(edits.into_iter().map(change));
    let after = load::reload(&overlay, root, &before.files)?;
    let escaped = files.iter().map(|file| file.fixes).sum::<usize>().saturating_sub(1);
    Ok(Upgrade { files, escaped, differences: differences::between(before, &after), after })
}
