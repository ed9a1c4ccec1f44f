//! The text of a pack's files, and places in it.

mod encoding;
mod files;
#[cfg(test)]
pub mod fixture;
mod overlay;

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

pub use encoding::{Decoded, Encoding};
#[cfg(test)]
pub use files::Memory;
pub use files::{Entry, EntryKind, Files};
pub use overlay::Overlay;

/// A path as it is shown, which is the same on every system.
pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// A string that is cheap to clone, and needs no allocation when it is as short as most ids.
pub type Str = ecow::EcoString;

/// A file's position in its pack's [`Sources`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FileId(pub u32);

/// A range of bytes in a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// Offsets fit 32 bits because larger files are refused before they are read.
    pub fn new(file: FileId, range: std::ops::Range<usize>) -> Self {
        Self { file, start: range.start as u32, end: range.end as u32 }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, other: Span) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

/// A value and the place where it was written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> std::ops::Deref for Spanned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// A place as people count it: from 1, with columns in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// One file, decoded, without its byte order mark.
#[derive(Debug, Default)]
pub struct SourceFile {
    /// The path to open and to show: the pack's folder as it was given, joined with `name`.
    pub path: PathBuf,
    /// The path inside the pack, with `/` between its parts.
    pub name: String,
    pub text: String,
    pub encoding: Encoding,
    line_starts: OnceLock<Vec<u32>>,
}

impl SourceFile {
    pub fn new(path: PathBuf, name: String, text: String, encoding: Encoding) -> Self {
        Self { path, name, text, encoding, line_starts: OnceLock::new() }
    }

    /// The line, counted from 0, that holds `offset`.
    pub fn line_of(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start as usize <= offset) - 1
    }

    /// Where a line counted from 0 begins; the end of the text for a line past the last.
    pub fn line_start(&self, line: usize) -> usize {
        self.line_starts().get(line).map_or(self.text.len(), |&start| start as usize)
    }

    /// A line counted from 0, without its line ending.
    pub fn line(&self, line: usize) -> &str {
        self.text[self.line_start(line)..self.line_start(line + 1)].trim_end_matches(['\n', '\r'])
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line_of(offset);
        Position { line: line + 1, column: self.text[self.line_start(line)..offset].chars().count() + 1 }
    }

    /// The line ending that new lines in this file should have.
    pub fn newline(&self) -> &'static str {
        match &self.text[self.line(0).len()..self.line_start(1)] {
            "\r\n" => "\r\n",
            "\r" => "\r",
            _ => "\n",
        }
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes)
                .filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'));
            std::iter::once(0).chain(breaks.map(|at| at as u32 + 1)).collect()
        })
    }
}

/// Every file of one pack. `world.yaml` is the first.
#[derive(Clone, Debug, Default)]
pub struct Sources(pub Vec<Arc<SourceFile>>);

impl Sources {
    pub fn iter(&self) -> impl Iterator<Item = (FileId, &SourceFile)> {
        (0..).map(FileId).zip(self.0.iter().map(|file| &**file))
    }

    pub fn text(&self, span: Span) -> &str {
        &self[span.file].text[span.range()]
    }

    /// `path:line`, to name a place inside a sentence.
    pub fn place(&self, span: Span) -> String {
        let file = &self[span.file];
        format!("{}:{}", with_slashes(&file.path), file.line_of(span.start as usize) + 1)
    }
}

impl std::ops::Index<FileId> for Sources {
    type Output = SourceFile;

    fn index(&self, id: FileId) -> &SourceFile {
        &self.0[id.0 as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(text: &str) -> SourceFile {
        SourceFile::new(PathBuf::new(), String::new(), text.into(), Encoding::Utf8)
    }

    #[test]
    fn every_line_ending_starts_one_line() {
        let file = file("a\r\nb\rc\nd");
        assert_eq!((0..4).map(|line| file.line(line)).collect::<Vec<_>>(), ["a", "b", "c", "d"]);
        assert_eq!(file.newline(), "\r\n");
    }

    #[test]
    fn columns_count_characters() {
        assert_eq!(file("x\né𝄞z").position(8), Position { line: 2, column: 3 });
    }
}
