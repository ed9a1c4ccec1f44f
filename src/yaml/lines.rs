//! YAML seen as lines, for text that does not parse and for comments, which the tree does not hold.

use std::ops::Range;

/// One line, without its line ending.
#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    whole: &'t str,
    pub start: usize,
    pub text: &'t str,
}

impl<'t> Line<'t> {
    /// The line of `whole` that holds `offset`.
    pub fn at(whole: &'t str, offset: usize) -> Self {
        let start = memchr::memrchr2(b'\n', b'\r', &whole.as_bytes()[..offset]).map_or(0, |at| at + 1);
        let length = memchr::memchr2(b'\n', b'\r', &whole.as_bytes()[start..]).unwrap_or(whole.len() - start);
        Self { whole, start, text: &whole[start..start + length] }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Where the next line starts.
    pub fn end_with_break(self) -> usize {
        let rest = &self.whole[self.end()..];
        self.end() + if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) }
    }

    /// This line and those after it.
    pub fn onwards(self) -> impl Iterator<Item = Line<'t>> {
        std::iter::successors(Some(self), |line| {
            (line.end() < line.whole.len()).then(|| Self::at(line.whole, line.end_with_break()))
        })
    }

    /// The lines before this one, nearest first.
    pub fn above(self) -> impl Iterator<Item = Line<'t>> {
        let previous = |line: &Self| {
            let before = &line.whole[..line.start];
            let ending = if before.ends_with("\r\n") { 2 } else { 1 };
            Some(Self::at(line.whole, before.len().checked_sub(ending)?))
        };
        std::iter::successors(previous(&self), previous)
    }

    pub fn next_content(self) -> Option<Self> {
        self.onwards().skip(1).find(|line| line.has_content())
    }

    pub fn previous_content(self) -> Option<Self> {
        self.above().find(|line| line.has_content())
    }

    /// Whether it holds more than spaces and a comment.
    pub fn has_content(self) -> bool {
        !matches!(self.text.trim_start().chars().next(), None | Some('#'))
    }

    pub fn indent(self) -> usize {
        self.text.len() - self.text.trim_start_matches(' ').len()
    }

    pub fn is_list_item(self) -> bool {
        self.body_column() > self.indent()
    }

    /// The column after the indentation and any list dashes.
    pub fn body_column(self) -> usize {
        let mut body = self.text.trim_start_matches(' ');
        while let Some(rest) = body.strip_prefix('-').filter(|rest| rest.is_empty() || rest.starts_with(' ')) {
            body = rest.trim_start_matches(' ');
        }
        self.text.len() - body.len()
    }

    /// Its text from the body's column on, without trailing spaces.
    pub fn body(self) -> Range<usize> {
        let start = self.start + self.body_column();
        start..(self.start + self.text.trim_end().len()).max(start)
    }

    /// For `key: value`, where the key is one word: the key, and where the rest of the line is.
    pub fn key_and_value(self) -> Option<(&'t str, Range<usize>)> {
        let body = self.body();
        let (key, rest) = self.whole[body.clone()].split_once(':')?;
        let word = key.trim_end().trim_matches(['"', '\'']);
        let is_word = !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || "_-<".contains(letter));
        (is_word && (rest.is_empty() || rest.starts_with([' ', '\t'])))
            .then(|| (word, body.end - rest.trim_start().len()..body.end))
    }

    /// The last line of the list item or the key that starts on this line.
    pub fn last_of_block(self) -> Line<'t> {
        let belongs = |line: &Self| {
            // A key's list may stand at the key's own indentation.
            line.indent() > self.indent()
                || (line.indent() == self.indent() && line.is_list_item() && !self.is_list_item())
        };
        self.onwards().skip(1).filter(|line| line.has_content()).take_while(belongs).last().unwrap_or(self)
    }
}

/// The first line that has content, after any `---`.
pub fn first_content(text: &str) -> Option<Line<'_>> {
    Line::at(text, 0).onwards().find(|line| line.has_content() && line.text.trim_end() != "---")
}

/// Whether an id may have this character. Many scripts write vowels as combining marks.
pub fn is_id_character(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-') || unicode_normalization::char::is_combining_mark(letter)
}

/// The word after each `key:` in text that may not parse.
pub fn words_after<'t>(key: &'t str, text: &'t str) -> impl Iterator<Item = Range<usize>> {
    memchr::memmem::find_iter(text.as_bytes(), key).filter_map(move |at| {
        let before = text[..at].strip_suffix('-').unwrap_or(&text[..at]);
        let rest = &text[at + key.len()..];
        let value = rest.trim_start_matches([':', '=', ' ', '\t', '"', '\'', '“', '‘', '\u{A0}']);
        let start = text.len() - value.len();
        let length = value.find(|letter| !is_id_character(letter)).unwrap_or(value.len());
        (!before.ends_with(is_id_character) && value.len() < rest.len() && length > 0).then_some(start..start + length)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_ends_where_the_indentation_returns() {
        let text = "items:\r\n- a\r\n\r\n# note\r\n- b\r\nname: x\r\n";
        assert_eq!(Line::at(text, 0).last_of_block().text, "- b");
        assert_eq!(Line::at(text, 8).last_of_block().text, "- a");
        assert_eq!(Line::at(text, 8).above().map(|line| line.text).collect::<Vec<_>>(), ["items:"]);
    }

    #[test]
    fn ids_are_found_in_broken_text() {
        let text = "- id: quay\n  door_id: gate\n-id:\"yard\"\n- {id: café, name: idle";
        assert_eq!(words_after("id", text).map(|range| &text[range]).collect::<Vec<_>>(), ["quay", "yard", "café"]);
    }
}
