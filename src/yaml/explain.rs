//! Syntax errors in a writer's terms. The parser says where it gave up; the cause is often a line or two before.

use std::ops::Range;

use granit_parser::{ErrorKind, ScanError};

use super::lines::{Line, is_id_character};
use super::quoted;
use crate::diagnostic::{Diagnostic, Safety};
use crate::source::{FileId, Span};

/// Keys whose value, when it stands on the same line, can only be meant as text.
const PROSE_KEYS: [&str; 18] = [
    "description",
    "appearance",
    "intro",
    "response",
    "fail_text",
    "failText",
    "text",
    "name",
    "title",
    "author",
    "reason",
    "else",
    "say",
    "unknown_topic",
    "arrives",
    "leaves",
    "subtitle",
    "blurb",
];
const QUOTE_IT: &str = "put the whole text in quotes, or write `>` after the key and the text on the lines below";

/// Faults that the parser would misread rather than refuse.
pub fn check_before_parsing(file: FileId, text: &str) -> Result<(), Box<Diagnostic>> {
    let markers =
        ["<<<<<<<", ">>>>>>>"].into_iter().flat_map(|marker| memchr::memmem::find_iter(text.as_bytes(), marker));
    if let Some(at) = markers.into_iter().find(|&at| at == 0 || text[..at].ends_with(['\n', '\r'])) {
        let span = Span::new(file, at..Line::at(text, at).end());
        let error = Diagnostic::error("merge-conflict", span, "this file has an unresolved merge conflict");
        let help = "keep the lines that you want, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines";
        return Err(Box::new(error.help(help)));
    }
    match memchr::memchr(0, text.as_bytes()) {
        Some(at) => Err(Box::new(control_character(Span::new(file, at..at + 1), '\0'))),
        None => Ok(()),
    }
}

pub fn tag(span: Span, tag: &str) -> Diagnostic {
    Diagnostic::error("syntax-error", span, format!("YAML reads `{tag}` as a tag, and packs have no tags"))
        .help("text that starts with `!` needs quotes; to negate a condition, write `not:`")
}

fn control_character(span: Span, character: char) -> Diagnostic {
    let message = format!("the invisible character U+{:04X} is not allowed in YAML", u32::from(character));
    Diagnostic::error("syntax-error", span, message).help("delete it").rewrite(Safety::Unsafe, "Delete it", "")
}

/// Where the parser stopped, and what it had seen.
pub struct Fault<'t> {
    pub file: FileId,
    pub text: &'t str,
    pub at: usize,
    pub last_scalar: Range<usize>,
    /// The innermost `[` or `{` that is still open.
    pub open_bracket: Option<usize>,
}

impl<'t> Fault<'t> {
    pub fn explain(&self, error: &ScanError) -> Diagnostic {
        let kind = error.kind();
        self.odd_character(kind)
            .or_else(|| self.pasted_text())
            .or_else(|| self.odd_indentation(kind))
            .or_else(|| self.quotes(kind))
            .or_else(|| self.prose_that_needs_quotes())
            .or_else(|| self.markup_that_needs_quotes())
            .or_else(|| self.brackets(kind))
            .or_else(|| self.layout(kind))
            .unwrap_or_else(|| {
                self.error_at(self.at, format!("this is not valid YAML: {}", error.info()))
                    .help("check the indentation here, and put text that has punctuation in quotes")
            })
    }

    fn odd_character(&self, kind: &ErrorKind) -> Option<Diagnostic> {
        let character = match *kind {
            ErrorKind::UnexpectedCharacter { character } if !character.is_ascii_graphic() => character,
            ErrorKind::BomInsideDocument => '\u{FEFF}',
            _ => return None,
        };
        let at = self.at + self.text[self.at..].find(character)?;
        Some(control_character(self.span(self.one_character(at)), character))
    }

    /// What comes along when YAML is copied from a web page or a chat.
    fn pasted_text(&self) -> Option<Diagnostic> {
        let line = self.line();
        if line.text.starts_with("```") {
            let error = self.error(line.start..line.end(), "this line is a Markdown fence, not YAML");
            return Some(error.help("delete it, and the one at the other end"));
        }
        let gap = |line: Line<'_>| {
            let colon = line.text.find(':')?;
            line.text[colon..].starts_with(":\u{A0}").then_some(line.start + colon + 1)
        };
        let above = line.previous_content().filter(|above| above.start <= self.last_scalar.start);
        let at = gap(line).or_else(|| gap(above?))?;
        let error = self.error_at(at, "this colon is followed by a non-breaking space");
        Some(error.help("use a plain space").rewrite(Safety::Unsafe, "Use a plain space", " "))
    }

    fn odd_indentation(&self, kind: &ErrorKind) -> Option<Diagnostic> {
        use ErrorKind::*;
        let odd_space = |line: Line<'_>| {
            let lead = line.text.len() - line.text.trim_start_matches(|c: char| c.is_whitespace() || c == '-').len();
            let at = line.text[..lead].find(|c: char| c.is_whitespace() && c != ' ')?;
            line.has_content().then_some(line.start + at)
        };
        let about_tabs = matches!(
            kind,
            TabNotAllowed | TabInBlockIndentation | TabAtBlockScalarStart | TabInIndentation | TabInPlainScalar
        );
        let at = self.line().onwards().take(if about_tabs { usize::MAX } else { 1 }).find_map(odd_space)?;
        let name = if self.text[at..].starts_with('\t') { "a tab" } else { "a non-breaking space" };
        let error = self.error_at(at, format!("this line is indented with {name}"));
        Some(error.label(name).help("YAML is indented with plain spaces only: two for each level is usual"))
    }

    fn quotes(&self, kind: &ErrorKind) -> Option<Diagnostic> {
        use ErrorKind::*;
        let quote = match kind {
            InvalidTrailingDoubleQuotedScalar => '"',
            InvalidTrailingSingleQuotedScalar => '\'',
            UnclosedQuotedScalar | InvalidQuotedScalarIndent | DocumentIndicatorInQuotedScalar => {
                return Some(self.unclosed_quote(self.opening_quote(self.one_character(self.at).end, &['"', '\''])?));
            }
            UnknownQuotedScalarEscape | InvalidQuotedScalarHexEscape | InvalidUnicodeEscape => {
                return self.bad_escape();
            }
            _ => return None,
        };
        let closing = self.text[..self.at].rfind(quote)?;
        let opening = self.opening_quote(closing, &[quote])?;
        let first = Line::at(self.text, opening);
        let leaves_its_entry = || first.next_content().is_some_and(|next| next.indent() <= first.body_column());
        if opening < self.line().start && (self.starts_a_value(closing) || leaves_its_entry()) {
            return Some(self.unclosed_quote(opening));
        }
        let is_apostrophe =
            quote == '\'' && closing + 1 == self.at && self.text[self.at..].starts_with(char::is_alphabetic);
        if is_apostrophe {
            let error = self.error_at(closing, "this apostrophe ends the quoted text");
            return Some(error.help("put the text in double quotes, or write the apostrophe twice: `''`"));
        }
        let help = "write `>` after the key and the text on the lines below, or put it all in the other kind of quotes";
        let rest = self.at..self.line().body().end.max(self.at);
        let error = self.error(rest, "the text goes on after its closing quote").help(help);
        let error = error.related(self.span(opening..opening + 1), "YAML takes this quote to hold the whole text");
        Some(self.with_quoting_fix(error, Safety::Unsafe))
    }

    /// The last of `quotes` before `end` that stands where a value starts.
    fn opening_quote(&self, end: usize, quotes: &[char]) -> Option<usize> {
        self.text[..end].rmatch_indices(quotes).map(|(at, _)| at).find(|&at| self.starts_a_value(at))
    }

    fn starts_a_value(&self, at: usize) -> bool {
        let before = self.text[..at].trim_end_matches(' ');
        let spaced = before.len() < at;
        before.is_empty() || before.ends_with(['\n', '\r', '[', '{']) || (spaced && before.ends_with([':', '-', ',']))
    }

    fn unclosed_quote(&self, opening: usize) -> Diagnostic {
        let quote = &self.text[opening..=opening];
        let line = Line::at(self.text, opening);
        let help = if line.text.trim_end().ends_with(['”', '’']) {
            format!("the curly quote at the end of the line does not close it: use a straight `{quote}`")
        } else {
            format!("add a `{quote}` where the text ends")
        };
        self.error_at(opening, "this quote is never closed").label("opened here").help(help)
    }

    fn bad_escape(&self) -> Option<Diagnostic> {
        let mut at = self.at;
        loop {
            at += self.text[at..].find('\\')?;
            let next = self.one_character(at + 1);
            if !"0abtnvfre \"/\\N_LP\r\n".contains(&self.text[next.clone()]) || next.is_empty() {
                let message = format!("`{}` is not an escape that double quotes allow", &self.text[at..next.end]);
                let error = self.error(at..next.end, message);
                return Some(error.help("write a backslash as `\\\\`, or use single quotes"));
            }
            at = next.end;
        }
    }

    /// A fault inside the value of a `key: value` line, which quotes around the value would mend.
    fn prose_that_needs_quotes(&self) -> Option<Diagnostic> {
        let (key, range) = self.line().key_and_value().filter(|(_, value)| value.contains(&self.at))?;
        let value = &self.text[range.clone()];
        let first = value.chars().next()?;
        // `else` may hold effects too.
        let is_prose = PROSE_KEYS.contains(&key) && !(key == "else" && first == '[');
        if matches!(first, '“' | '‘' | '„' | '«') && value.ends_with(['”', '’', '“', '»']) {
            let inner = &value[first.len_utf8()..value.floor_char_boundary(value.len() - 1).max(first.len_utf8())];
            let error = self.error(range, "curly quotes are not YAML quotes, so the `: ` between them starts a map");
            let error = error.help("use straight quotes (`\"`), and turn off smart quotes in your editor");
            return Some(error.rewrite(Safety::Unsafe, "Use straight quotes", quoted(inner)));
        }
        if matches!(first, '|' | '>') {
            let message = format!("text cannot follow `{first}` on the same line");
            return Some(self.error(range, message).help("start the text on the next line, indented"));
        }
        let is_flow_text = value.starts_with("[{") || value.contains("text:");
        if "@`%*&-?,]}".contains(first) || (is_prose && matches!(first, '[' | '{') && !is_flow_text) {
            let help =
                if first == '-' && !is_prose { "a list starts on the next line, or goes in `[ ]`" } else { QUOTE_IT };
            let error = self.error_at(range.start, format!("unquoted text cannot start with `{first}`"));
            return Some(self.with_quoting_fix(error.help(help), Safety::Unsafe));
        }
        if !self.text[self.at..].starts_with(':') || self.open_bracket.is_some() || "[{\"'".contains(first) {
            return None;
        }
        if !is_prose {
            let error = self.error_at(self.at, "a second `: ` cannot follow a key on the same line");
            let help = "put the inner key on a line of its own or in `{ }`; if this is text, put it in quotes";
            return Some(error.help(help));
        }
        let error = self.colon_in_prose();
        // One word before the colon may be a key that lost its line.
        let is_plainly_prose = self.text[range.start..self.at].contains(' ') && !value.contains(" #");
        Some(self.with_quoting_fix(error, if is_plainly_prose { Safety::Safe } else { Safety::Unsafe }))
    }

    /// A placeholder or emphasis where YAML takes it for a map or an alias: at the start of a text, or between brackets.
    fn markup_that_needs_quotes(&self) -> Option<Diagnostic> {
        let line = self.line();
        let marks = line.text.match_indices(['{', '*']).map(|(at, _)| line.start + at).filter(|&at| at <= self.at);
        marks.rev().find_map(|at| {
            let (mark, rest) = self.text[at..line.end()].split_at(1);
            let after_name = rest.trim_start_matches(is_id_character);
            let is_markup = match mark {
                "{" => after_name.len() < rest.len() && after_name.starts_with('}'),
                _ => rest.split([',', ']', '}']).next().is_some_and(|words| words.contains('*')),
            };
            let is_first = self.starts_a_value(at) && !self.text[line.start..at].contains(['"', '\'']);
            let message = match is_markup {
                true if is_first => format!("unquoted text cannot start with `{mark}`"),
                true if mark == "{" && at == self.at => "between brackets, unquoted text cannot hold a `{`".into(),
                _ => return None,
            };
            Some(self.error_at(at, message).help("put the whole text in quotes"))
        })
    }

    fn colon_in_prose(&self) -> Diagnostic {
        self.error_at(self.at, "a colon in unquoted text").label("YAML reads this as the end of a key").help(QUOTE_IT)
    }

    /// Offers to quote the value, if all of it is on this line.
    fn with_quoting_fix(&self, error: Diagnostic, safety: Safety) -> Diagnostic {
        let line = self.line();
        match line.key_and_value() {
            Some((_, value)) if line.next_content().is_none_or(|next| next.indent() <= line.body_column()) => {
                error.fix(safety, "Put the text in quotes", self.span(value.clone()), quoted(&self.text[value]))
            }
            _ => error,
        }
    }

    fn brackets(&self, kind: &ErrorKind) -> Option<Diagnostic> {
        let never_closed = |at: usize| {
            let (open, close) = if self.text[at..].starts_with('[') { ('[', ']') } else { ('{', '}') };
            self.error_at(at, format!("this `{open}` is never closed")).help(format!("add a `{close}` where it ends"))
        };
        let here = self.text[self.at..].chars().next();
        match (kind, self.open_bracket) {
            (ErrorKind::MisplacedFlowCollectionEnd, _) => {
                Some(self.error_at(self.at, "this bracket closes nothing").help("remove it, or open it"))
            }
            (ErrorKind::MismatchedFlowCollectionEnd { .. } | ErrorKind::UnclosedFlowCollection { .. }, _)
                if matches!(here, Some('[' | '{')) =>
            {
                Some(never_closed(self.at))
            }
            (_, Some(open)) if self.is_unbalanced(open) => Some(never_closed(open)),
            (_, Some(_)) => Some(self.error_at(self.at, "a comma or a closing bracket is expected here").help(
                "inside `[ ]` and `{ }`, commas divide the parts, and text with `:`, `,` or brackets needs quotes",
            )),
            // The parser reports nothing of a collection that might yet have been a key.
            _ => {
                let lines = std::iter::once(self.line()).chain(self.line().previous_content());
                let mut values = lines.map(|line| line.key_and_value().map_or(line.body(), |(_, value)| value).start);
                values.find(|&at| self.text[at..].starts_with(['[', '{']) && self.is_unbalanced(at)).map(never_closed)
            }
        }
    }

    /// Whether the bracket at `open` is still open at the end of the block in which it stands.
    fn is_unbalanced(&self, open: usize) -> bool {
        let last = Line::at(self.text, open).last_of_block();
        let closer = last.onwards().nth(1).filter(|line| line.text.trim_start().starts_with([']', '}']));
        let mut depth = 0_i64;
        self.text[open..closer.unwrap_or(last).end()].bytes().all(|byte| {
            depth += i64::from(matches!(byte, b'[' | b'{')) - i64::from(matches!(byte, b']' | b'}'));
            depth > 0
        })
    }

    fn layout(&self, kind: &ErrorKind) -> Option<Diagnostic> {
        use ErrorKind::*;
        let line = self.line();
        match kind {
            SimpleKeyExpected => Some(self.not_a_key(line)),
            MappingValueNotAllowed if self.last_scalar.start < line.start => Some(self.key_inside_text(line)),
            CommentInterceptedScalar => Some(
                self.error(self.at..line.end(), "a `#` starts a comment in the middle of this text").help(QUOTE_IT),
            ),
            ExpectedBlockSequenceEntry
            | ExpectedBlockMappingKey
            | InvalidIndentation
            | InvalidBlockScalarIndent
            | ExpectedDocumentStart
            | BlockSequenceEntryNotAllowed => Some(self.misaligned(line)),
            _ => None,
        }
    }

    fn not_a_key(&self, line: Line<'_>) -> Diagnostic {
        let body = line.body();
        let text = &self.text[body.clone()];
        let word = text.find(|letter: char| !(letter.is_alphanumeric() || letter == '_')).unwrap_or(text.len());
        let (gap, message) = match text[word..].chars().next() {
            Some(':') if word > 0 => (body.start + word, "a space is missing after this colon"),
            Some('-') if word == 0 => (body.start, "a space is missing after this dash"),
            _ => {
                return self.error(body, "this line is neither `key: value` nor part of the text above").help(
                    "write a colon and a space after the key or, if the text above goes on here, indent this line further",
                );
            }
        };
        let mark = &self.text[gap..=gap];
        let error = self.error_at(gap, message).help(format!("write `{mark} `"));
        error.rewrite(Safety::Unsafe, "Add the space", format!("{mark} "))
    }

    /// A `key: value` line that the parser took for more of the unquoted text above it.
    fn key_inside_text(&self, line: Line<'_>) -> Diagnostic {
        let first = Line::at(self.text, self.last_scalar.start);
        let first_body = &self.text[first.body()];
        match first.key_and_value() {
            Some((key, _)) if first_body.starts_with('-') && key.len() > 1 => self.not_a_key(first),
            None if !first_body.contains(' ') || first.is_list_item() => self.not_a_key(first),
            Some(_) if line.key_and_value().is_some() && line.indent() != first.body_column() => self
                .error(line.body(), "this key is indented further than the one above it")
                .related(self.span(first.body()), "this already has a value, so nothing can go inside it")
                .help(format!("line the two up; if this line is more of the text above, {QUOTE_IT}")),
            _ => self.colon_in_prose(),
        }
    }

    fn misaligned(&self, line: Line<'_>) -> Diagnostic {
        let previous = line.previous_content();
        let lacks_space = |line: &Line<'_>| {
            line.text.trim_start().strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
        };
        if let Some(line) = previous.into_iter().chain([line]).find(lacks_space) {
            return self.not_a_key(line);
        }
        let error =
            self.error(line.start + line.indent()..line.body().end, "this line does not line up with those above it");
        match previous {
            Some(previous) if !line.is_list_item() && previous.body_column() != line.indent() => error.help(format!(
                "it is indented by {} and the line above by {}; keys of one entry start in one column, and a new entry starts with `- `",
                line.indent(),
                previous.body_column()
            )),
            _ => error.help("the dashes of one list start in one column, as do the keys of one entry, and the two do not mix"),
        }
    }

    fn line(&self) -> Line<'t> {
        Line::at(self.text, self.at)
    }

    fn one_character(&self, at: usize) -> Range<usize> {
        at..self.text.ceil_char_boundary(at + 1)
    }

    fn error_at(&self, at: usize, message: impl Into<String>) -> Diagnostic {
        self.error(self.one_character(at), message)
    }

    fn error(&self, bytes: Range<usize>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error("syntax-error", self.span(bytes), message)
    }

    fn span(&self, bytes: Range<usize>) -> Span {
        Span::new(self.file, bytes)
    }
}
