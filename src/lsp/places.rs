//! Spans as the protocol counts them: by URI, line and UTF-16 unit.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use gen_lsp_types as lsp;

use super::server::path_of;
use super::workspace::{Analysis, Workspace};
use crate::diagnostic::Edit;
use crate::load::Loaded;
use crate::source::{FileId, SourceFile, Span};

/// One pack, as the editor sees it.
#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub workspace: &'a Workspace,
    pub analysis: &'a Analysis,
}

/// A position past the end of its line, or of the file, means that end.
pub fn offset_in(file: &SourceFile, position: lsp::Position) -> usize {
    let line = file.line(position.line as usize);
    let mut units = 0;
    let column = line.char_indices().find(|(_, character)| {
        units += character.len_utf16();
        units > position.character as usize
    });
    file.line_start(position.line as usize) + column.map_or(line.len(), |(column, _)| column)
}

impl Workspace {
    /// The pack and the empty span that a request points at.
    pub fn locate(&self, at: &lsp::TextDocumentPositionParams) -> Option<(Places<'_>, Span)> {
        let (places, file) = self.file(&at.text_document.uri)?;
        let offset = places.offset(file, at.position);
        Some((places, Span::new(file, offset..offset)))
    }

    /// Notes how the editor spells a path and the folders above it, such as `c%3A` for `C:`. Returns the path.
    pub fn learn_spelling(&mut self, uri: &lsp::Uri) -> Option<PathBuf> {
        let (path, mut spelling) = (path_of(uri)?, uri.clone());
        for place in path.ancestors() {
            self.spellings.insert(place.into(), spelling.clone());
            spelling.path_segments_mut().ok()?.pop_if_empty().pop();
        }
        Some(path)
    }

    /// In the editor's spelling as far as that is known, since it may take another for another file.
    pub fn uri(&self, path: &Path) -> Option<lsp::Uri> {
        let (known, uri) = path.ancestors().find_map(|known| Some((known, self.spellings.get(known)?)))?;
        let (mut uri, rest) = (uri.clone(), path.strip_prefix(known).ok()?);
        uri.path_segments_mut().ok()?.pop_if_empty().extend(rest.iter().map(|part| part.to_string_lossy()));
        Some(uri)
    }
}

impl<'a> Places<'a> {
    pub fn loaded(self) -> &'a Loaded {
        &self.analysis.loaded
    }

    pub fn offset(self, file: FileId, mut position: lsp::Position) -> usize {
        position.character = position.character.saturating_sub(self.mark_width(file, position.line));
        offset_in(&self.loaded().sources[file], position)
    }

    pub fn range(self, span: Span) -> lsp::Range {
        let file = &self.loaded().sources[span.file];
        let [start, end] = [span.start, span.end].map(|offset| {
            let offset = file.text.floor_char_boundary(offset as usize);
            let line = file.line_of(offset);
            let units = file.text[file.line_start(line)..offset].encode_utf16().count() as u32;
            lsp::Position::new(line as u32, units + self.mark_width(span.file, line as u32))
        });
        lsp::Range::new(start, end)
    }

    pub fn location(self, span: Span) -> Option<lsp::Location> {
        Some(lsp::Location::new(self.workspace.uri(&self.loaded().sources[span.file].path)?, self.range(span)))
    }

    pub fn edit(self, edits: impl IntoIterator<Item = Edit>) -> lsp::WorkspaceEdit {
        let mut changes = HashMap::<_, Vec<_>>::new();
        for Edit { span, text } in edits {
            if let Some(place) = self.location(span) {
                changes.entry(place.uri).or_default().push(lsp::TextEdit::new(place.range, text));
            }
        }
        lsp::WorkspaceEdit { changes: Some(changes), ..Default::default() }
    }

    /// Most editors drop a byte order mark. One that leaves it in the buffer counts it as a column.
    fn mark_width(self, file: FileId, line: u32) -> u32 {
        let buffer = || self.workspace.buffers.get(&self.loaded().sources[file].path);
        u32::from(line == 0 && buffer().is_some_and(|text| text.starts_with('\u{FEFF}')))
    }
}
