//! The cover: an image inside the pack.

use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::source::{Files, Spanned, Str};
use crate::words::fold;

pub fn fault(files: &dyn Files, root: &Path, cover: &Spanned<Str>) -> Option<Diagnostic> {
    let path = cover.as_str();
    let (message, help) = if path.contains(['\\', ':']) || path.split('/').any(|part| ["", ".."].contains(&part)) {
        (format!("`{path}` is not a path inside the pack"), "give it from the pack's folder, with `/`: `art/cover.png`")
    } else if ![".png", ".jpg", ".jpeg"].iter().any(|ending| fold(path).ends_with(ending)) {
        (format!("`{path}` is not a PNG or JPEG image"), "save the cover as `.png` or `.jpg`")
    } else if !files.has(&root.join(path)) {
        (format!("the pack has no file `{path}`"), "put the image in the pack's folder, or remove `cover`")
    } else {
        return None;
    };
    Some(Diagnostic::error("invalid-value", cover.span, message).help(help))
}
