//! Escaping the signs of markup in a text as it is written, so that its quotes and line breaks stay.

use crate::model::markup;
use crate::yaml::is_double_quoted;
use crate::yaml::lines::Line;

/// `source` is how `text` is written.
pub fn scalar(source: &str, text: &str) -> String {
    if is_double_quoted(source, text) { double_quoted(source) } else { markup::escaped(source) }
}

/// Here a backslash is written twice, and any character may be given by its number.
fn double_quoted(mut source: &str) -> String {
    let (mut written, mut backslashes) = (String::new(), 0);
    while let Some(first) = source.chars().next() {
        let numbered = |length| {
            let number = source.get(2..length).and_then(|digits| u32::from_str_radix(digits, 16).ok());
            (length, number.and_then(char::from_u32))
        };
        let (length, meant) = match source.strip_prefix('\\').and_then(|rest| rest.chars().next()) {
            Some('x') => numbered(4),
            Some('u') => numbered(6),
            Some('U') => numbered(10),
            Some('\n' | '\r') => {
                let next_line = &source[Line::at(source, 0).end_with_break()..];
                (source.len() - next_line.trim_start_matches([' ', '\t']).len(), None)
            }
            Some(letter) => (1 + letter.len_utf8(), Some(letter)),
            None => (first.len_utf8(), Some(first)),
        };
        if meant.is_some_and(|meant| markup::MARKS.contains(&meant)) {
            written += &r"\\".repeat(backslashes + 1);
        }
        backslashes = meant.map_or(backslashes, |meant| if meant == '\\' { backslashes + 1 } else { 0 });
        let (piece, rest) = source.split_at(length);
        written += piece;
        source = rest;
    }
    written
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::FileId;
    use crate::yaml::{self, Top};

    /// The text of the key `a`, and where it is written.
    fn read(file: &str) -> Option<(String, std::ops::Range<usize>)> {
        let mut found = None;
        let parsed = yaml::parse(FileId::default(), file, |top| {
            if let Top::Whole(map) = top {
                found = map.get("a").filter(|it| it.scalar().is_some()).map(|it| (it.text().into(), it.span().range()));
            }
        });
        found.filter(|_| parsed.is_ok_and(|parsed| parsed.errors.is_empty()))
    }

    #[test]
    fn a_text_in_any_style_is_read_back_escaped_and_the_comments_beside_it_stay() {
        let pieces =
            ["*", "{", "}", "\\", "\\\\", "é", " ", "\n  ", "\r\n  ", "\\\n  ", "\\x2A", "\\u005c", "\\n", "''"];
        let pieces = Vec::from_iter(pieces.into_iter().chain(["\"", ">", "|", "\n\n  "]));
        let styles = [("w", ""), ("'", "'"), ("\"", "\""), ("&name \"", "\""), ("> # *\n  ", ""), ("|-\n  ", "")];
        let (mut random, mut tried) = (fastrand::Rng::with_seed(1), [0; 6]);
        for round in 0..30_000 {
            let (opening, closing) = styles[round % styles.len()];
            let body: String = (0..5).map(|_| *random.choice(&pieces).unwrap()).collect();
            let mut file = format!("a: {opening}{body}{closing}\n# *{{}}\n");
            let Some((text, place)) = read(&file) else { continue };
            let before = file.clone();
            file.replace_range(place.clone(), &scalar(&before[place], &text));
            assert_eq!(read(&file).map(|(text, _)| text), Some(markup::escaped(&text)), "{before}\n{file}");
            assert!(file.starts_with(&format!("a: {opening}")) && file.ends_with("\n# *{}\n"), "{before}\n{file}");
            tried[round % styles.len()] += 1;
        }
        assert!(tried.iter().all(|&times| times > 1000), "{tried:?}");
    }
}
