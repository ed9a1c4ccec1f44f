//! Quoted and bracketed values of several lines. The parser's strict mode would refuse packs that load.

use std::ops::Range;

use super::lines::Line;
use crate::source::Span;

/// A value with lines that YAML 1.2 wants further in.
pub struct Unindented {
    /// Its first quote or bracket.
    pub opening: Span,
    /// That of its key or its dash.
    pub column: usize,
    /// Where each line at fault starts. There is one at least.
    pub lines: Vec<usize>,
}

/// `column` is that of the value's key or dash, and `quoted` are the quoted texts in it, in order.
pub fn check(text: &str, value: Span, column: usize, quoted: &[Range<usize>]) -> Option<Unindented> {
    let (start, end) = (value.start as usize, value.end as usize);
    let is_quoted =
        |at: usize| quoted.get(quoted.partition_point(|it| it.end <= at)).is_some_and(|it| it.contains(&at));
    let is_at_fault = |line: &Line<'_>| {
        // Editors allow the last bracket to be level with the key.
        let closes = line.indent() == column && line.start + column + 1 == end;
        let counts = if is_quoted(line.start) { !line.text.trim().is_empty() } else { line.has_content() && !closes };
        counts && line.indent() <= column
    };
    let later = Line::at(text, start).onwards().skip(1).take_while(|line| line.start < end);
    let lines: Vec<_> = later.filter(is_at_fault).map(|line| line.start).collect();
    (!lines.is_empty()).then(|| Unindented { opening: Span::new(value.file, start..start + 1), column, lines })
}
