//! Small jobs on words that every layer shares: comparing, suggesting, listing and showing them safely.

mod suggest;

use std::borrow::Cow;
use std::fmt::Display;

use unicode_normalization::UnicodeNormalization;

pub use suggest::{Suggester, nearest};

/// The form in which accents are composed, so that text from any editor compares equal.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || unicode_normalization::is_nfc(text) {
        text.into()
    } else {
        text.nfc().collect::<String>().into()
    }
}

/// The form in which ids and typed words are compared: composed and in lower case.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    if text.is_ascii() {
        return text.to_ascii_lowercase().into();
    }
    // One letter at a time, so that a Greek final sigma folds alike wherever it stands.
    let lower = text.nfc().flat_map(char::to_lowercase).map(|letter| if letter == 'ς' { 'σ' } else { letter });
    lower.nfc().collect::<String>().into()
}

/// A title without its case, spaces and punctuation, which may change while it stays the same game's.
pub fn bare_title(title: &str) -> String {
    fold(title).replace(|letter: char| !letter.is_alphanumeric(), "")
}

/// `text` with every character that could steer a terminal written as an escape. Line feeds and tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(steers_terminal) {
        return text.into();
    }
    let shown = |it: char| if steers_terminal(it) { it.escape_unicode().to_string() } else { it.into() };
    text.chars().map(shown).collect::<String>().into()
}

/// As [`printable`], with line feeds escaped too, for text that must not start a line of its own.
pub fn one_line(text: &str) -> Cow<'_, str> {
    if text.contains('\n') { printable(text).replace('\n', "\\n").into() } else { printable(text) }
}

/// Control characters, and the marks that reorder the text after them.
pub fn steers_terminal(character: char) -> bool {
    (character.is_control() && !matches!(character, '\n' | '\t'))
        || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Whether Windows takes a file or folder of this name, given in lower case, for a device.
pub fn is_windows_device(name: &str) -> bool {
    match name.strip_prefix("com").or(name.strip_prefix("lpt")) {
        Some(number) => number.chars().count() == 1 && "0123456789¹²³".contains(number),
        None => ["con", "prn", "aux", "nul"].contains(&name),
    }
}

/// "a", "a and b", "a, b and c", with `conjunction` for "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// As [`list`], with each name in backticks.
pub fn quoted_list<T: Display>(names: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    list(names.into_iter().map(|name| format!("`{name}`")), conjunction)
}

/// "1 room", "2 rooms".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn first_word(phrase: &str) -> &str {
    phrase.split(' ').next().unwrap_or_default()
}

pub fn last_word(phrase: &str) -> &str {
    phrase.rsplit(' ').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_and_composition() {
        assert_eq!(fold("CAFE\u{301}"), "café");
        assert_eq!(fold("ΟΔΟΣ"), fold("οδος"));
    }

    #[test]
    fn control_characters_become_escapes() {
        assert_eq!(printable("a\x1b[2J\n\u{9b}\u{202e}"), "a\\u{1b}[2J\n\\u{9b}\\u{202e}");
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(quoted_list(["a", "b", "c"], "or"), "`a`, `b` or `c`");
        assert_eq!(list(["a"], "and"), "a");
    }
}
