//! The markup of format 2: `{placeholders}`, `*emphasis*`, `**strength**` and backslashes.

use std::borrow::Cow;

/// In rendered text, these turn emphasis and strength on and off. Unicode keeps them for a program's own use.
pub const EMPHASIS: char = '\u{FDD0}';
pub const STRENGTH: char = '\u{FDD1}';

pub const MARKS: [char; 3] = ['{', '}', '*'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Plain(&'a str),
    Placeholder(&'a str),
    /// Turns emphasis on or off.
    Emphasis,
    Strength,
}

/// A mark that has no partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unpaired {
    pub mark: char,
    /// Its byte in the text.
    pub at: usize,
}

/// A backslash is special only in a run that ends at a mark, where each pair stands for one and an odd one escapes.
pub fn pieces(text: &str) -> Result<Vec<Piece<'_>>, Unpaired> {
    let (mut pieces, mut next) = (Vec::new(), 0);
    let (mut emphasis, mut strength) = (None, None);
    while let Some(at) = text[next..].find(MARKS).map(|offset| next + offset) {
        let slashes = trailing_backslashes(&text[next..at]);
        pieces.push(Piece::Plain(&text[next..at - slashes.div_ceil(2)]));
        next = at + 1;
        let toggle = |open: &mut Option<usize>| *open = open.xor(Some(at));
        pieces.push(match text.as_bytes()[at] {
            _ if slashes % 2 == 1 => Piece::Plain(&text[at..next]),
            b'*' if text[next..].starts_with('*') => {
                next += 1;
                toggle(&mut strength);
                Piece::Strength
            }
            b'*' => {
                toggle(&mut emphasis);
                Piece::Emphasis
            }
            b'{' => {
                let length = text[next..].find(['{', '}']).filter(|&length| text[next + length..].starts_with('}'));
                let name = &text[next..next + length.ok_or(Unpaired { mark: '{', at })?];
                next += name.len() + 1;
                Piece::Placeholder(name)
            }
            _ => return Err(Unpaired { mark: '}', at }),
        });
    }
    pieces.push(Piece::Plain(&text[next..]));
    emphasis.or(strength).map_or(Ok(pieces), |at| Err(Unpaired { mark: '*', at }))
}

pub fn without_marks(rendered: &str) -> Cow<'_, str> {
    if rendered.contains([EMPHASIS, STRENGTH]) {
        rendered.replace([EMPHASIS, STRENGTH], "").into()
    } else {
        rendered.into()
    }
}

pub fn has_marks(text: &str) -> bool {
    memchr::memchr3(b'{', b'}', b'*', text.as_bytes()).is_some()
}

/// The markup that shows `text` as it is.
pub fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len() + 8);
    for character in text.chars() {
        if MARKS.contains(&character) {
            markup += &"\\".repeat(trailing_backslashes(&markup) + 1);
        }
        markup.push(character);
    }
    markup
}

/// Whether a part of a text that begins so follows the one before it without a space.
pub fn starts_with_closing_punctuation(text: &str) -> bool {
    let stands_alone = |rest: &str| !rest.starts_with(|next: char| next.is_alphanumeric() || next == '.');
    text.starts_with([',', ';', ':', '!', '?', ')', ']', '”', '»'])
        || text.strip_prefix(['.', '’']).is_some_and(stands_alone)
        || text.strip_prefix(['"', '\'']).is_some_and(|rest| rest.chars().next().is_none_or(char::is_whitespace))
}

fn trailing_backslashes(text: &str) -> usize {
    text.len() - text.trim_end_matches('\\').len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> Result<String, Unpaired> {
        let show = |piece| match piece {
            Piece::Plain(text) => text.to_owned(),
            Piece::Placeholder(name) => format!("<{name}>"),
            Piece::Emphasis => "/".into(),
            Piece::Strength => "!".into(),
        };
        Ok(pieces(text)?.into_iter().map(show).collect())
    }

    #[test]
    fn marks_come_in_pairs_unless_they_are_escaped() {
        assert_eq!(shown("a *b* **c** ***d*** {e}").unwrap(), "a /b/ !c! !/d!/ <e>");
        assert_eq!(shown(r"\* \{x\} c:\\dir \\{x} \\\*").unwrap(), r"* {x} c:\\dir \<x> \*");
        assert_eq!(shown("5 * 3"), Err(Unpaired { mark: '*', at: 2 }));
        assert_eq!(shown("{a {b}"), Err(Unpaired { mark: '{', at: 0 }));
        assert_eq!(shown("a}"), Err(Unpaired { mark: '}', at: 1 }));
    }

    #[test]
    fn any_text_is_shown_as_it_was_once_it_is_escaped() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let text: String = (0..8).map(|_| random.choice(['\\', '*', '{', '}', 'é', ' ']).unwrap()).collect();
            assert_eq!(shown(&escaped(&text)).unwrap(), text);
        }
    }
}
