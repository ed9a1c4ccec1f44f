//! Workflow commands, which GitHub Actions shows as annotations on a pull request.

use super::{Location, whole_message};
use crate::diagnostic::Diagnostic;
use crate::source::Sources;
use crate::words::printable;

pub fn annotation(sources: &Sources, found: &Diagnostic) -> String {
    let Location { file, start, end } = Location::of(sources, found.span);
    // GitHub takes columns only for an annotation on one line.
    let columns =
        if start.line == end.line { format!(",col={},endColumn={}", start.column, end.column) } else { String::new() };
    // GitHub shows only ten annotations a step. The log has them all, with nothing but the message.
    let mut message = format!("{file}:{}:{}: {}", start.line, start.column, whole_message(found));
    for related in &found.related {
        let Location { file, start, .. } = Location::of(sources, related.span);
        message += &format!("\n{file}:{}:{}: {}", start.line, start.column, related.message);
    }
    let (level, file) = (found.severity.name(), escape(&file).replace(':', "%3A").replace(',', "%2C"));
    let place = format!("file={file},line={},endLine={}{columns}", start.line, end.line);
    format!("::{level} {place},title={}::{}\n", found.code, escape(&message))
}

/// Text in which GitHub finds no command. It takes `::` at the start of a line for one, and `##[` anywhere.
pub fn inert(text: &str) -> String {
    let mark = |line: &str| if line.trim_start().starts_with("::") { "\\" } else { "" };
    text.replace("##[", "##\\[").split_inclusive('\n').flat_map(|line| [mark(line), line]).collect()
}

/// Keeps text on its line, where it cannot begin a command of its own.
fn escape(text: &str) -> String {
    printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
}
