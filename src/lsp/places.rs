//! Spans as the protocol counts them: by URI, line and UTF-16 unit.

use std::collections::HashMap;

use gen_lsp_types as lsp;

use super::client::{offset_in, path_of};
use super::workspace::{Analysis, Workspace};
use crate::diagnostic::Edit;
use crate::load::Loaded;
use crate::source::{FileId, Span};

/// One pack, as the editor sees it.
#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub workspace: &'a Workspace,
    pub analysis: &'a Analysis,
    pub loaded: &'a Loaded,
}

impl Workspace {
    /// The file at `uri`, in the innermost pack around it.
    pub fn file(&self, uri: &lsp::Uri) -> Option<(Places<'_>, FileId)> {
        let path = path_of(uri)?;
        let analysis = path.ancestors().find_map(|folder| self.packs.get(folder)?.analysis.as_ref())?;
        let (id, _) = analysis.loaded.sources.iter().find(|(_, file)| file.path == path)?;
        Some((Places { workspace: self, analysis, loaded: &analysis.loaded }, id))
    }

    pub fn all(&self) -> impl Iterator<Item = Places<'_>> {
        let analyses = self.packs.values().filter_map(|pack| pack.analysis.as_ref());
        analyses.map(|analysis| Places { workspace: self, analysis, loaded: &analysis.loaded })
    }

    /// The pack and the empty span that a request points at.
    pub fn locate(&self, at: &lsp::TextDocumentPositionParams) -> Option<(Places<'_>, Span)> {
        let (places, file) = self.file(&at.text_document.uri)?;
        let offset = places.offset(file, at.position);
        Some((places, Span::new(file, offset..offset)))
    }
}

impl Places<'_> {
    pub fn offset(self, file: FileId, mut position: lsp::Position) -> usize {
        position.character = position.character.saturating_sub(self.mark_width(file, position.line));
        offset_in(&self.loaded.sources[file], position)
    }

    pub fn range(self, span: Span) -> lsp::Range {
        let file = &self.loaded.sources[span.file];
        let [start, end] = [span.start, span.end].map(|offset| {
            let offset = file.text.floor_char_boundary(offset as usize);
            let line = file.line_of(offset);
            let units = file.text[file.line_start(line)..offset].encode_utf16().count() as u32;
            lsp::Position::new(line as u32, units + self.mark_width(span.file, line as u32))
        });
        lsp::Range::new(start, end)
    }

    pub fn location(self, span: Span) -> Option<lsp::Location> {
        Some(lsp::Location::new(self.workspace.uri(&self.loaded.sources[span.file].path)?, self.range(span)))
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
        let buffer = || self.workspace.buffers.get(&self.loaded.sources[file].path);
        u32::from(line == 0 && buffer().is_some_and(|text| text.starts_with('\u{FEFF}')))
    }
}
