//! What the editor can do, and how it writes paths and positions.

use std::path::PathBuf;

use gen_lsp_types as lsp;

use crate::source::SourceFile;

/// What the editor says that it can do.
#[derive(Clone, Copy, Default)]
pub struct Client {
    pub snippets: bool,
    pub creates_files: bool,
    pub nested_symbols: bool,
    pub plain_hover: bool,
}

impl Client {
    /// Reads only the few fields that matter, so that no other part of an editor's capabilities can fail the start.
    pub fn new(capabilities: &serde_json::Value) -> Self {
        let can = |path: &str| capabilities.pointer(path).cloned().unwrap_or_default();
        let operations = can("/workspace/workspaceEdit/resourceOperations");
        Self {
            snippets: can("/textDocument/completion/completionItem/snippetSupport") == true,
            creates_files: operations.as_array().is_some_and(|all| all.contains(&"create".into())),
            nested_symbols: can("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true,
            // The first is the one that it prefers.
            plain_hover: can("/textDocument/hover/contentFormat/0") == "plaintext",
        }
    }
}

pub fn path_of(uri: &lsp::Uri) -> Option<PathBuf> {
    // Other schemes, such as `git:`, show old versions of a file under its own path.
    (uri.scheme() == "file").then(|| uri.to_file_path().ok()).flatten()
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
