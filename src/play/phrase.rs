//! Cutting a line into words, the same way for what players type and for a pack's names, verbs and `words`.

use std::ops::Range;

use crate::lang::Grammar;
use crate::model::Direction;
use crate::source::Str;
use crate::words::fold;

/// Stands for words that mean nothing to the pack: no name or `words` can hold brackets.
pub const NONSENSE: &str = "[]";

/// These may part two commands.
pub const MARKS: [char; 5] = ['.', ',', ';', '!', '?'];

/// A word as typed, folded and without the punctuation around it. `[id]` keeps its brackets.
#[derive(Clone, Debug)]
pub struct Token {
    pub text: Str,
    /// Its bytes in the line.
    pub span: Range<usize>,
}

/// A token that is no filler.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: Str,
    pub span: Range<usize>,
    pub after: Link,
}

/// What stood before a word, articles aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Nothing,
    Preposition,
    /// `in`, which before a door's noun is a direction.
    In,
}

/// The id in `[id]`, which names that thing whatever else the line could mean.
pub fn bracketed(text: &str) -> Option<&str> {
    text.strip_prefix('[')?.strip_suffix(']')
}

/// A word that the grammar respells as several gives a token for each, all with its bytes.
pub fn tokens(grammar: &Grammar, line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    for typed in line.split_whitespace() {
        let bare = if bracketed(typed).is_some() { typed } else { without_punctuation(typed) };
        let start = bare.as_ptr().addr() - line.as_ptr().addr();
        let (folded, span) = (fold(bare), start..start + bare.len());
        let text: Str = if folded.contains('’') { folded.replace('’', "'").into() } else { folded.as_ref().into() };
        match grammar.respellings.get(&text) {
            Some(words) => tokens.extend(words.split(' ').map(|word| Token { text: word.into(), span: span.clone() })),
            None => tokens.push(Token { text, span }),
        }
    }
    tokens
}

/// The tokens of a pack's text, in which brackets mean nothing.
pub fn pack_tokens(grammar: &Grammar, text: &str) -> Vec<Token> {
    if text.contains(['[', ']']) { tokens(grammar, &text.replace(['[', ']'], " ")) } else { tokens(grammar, text) }
}

pub fn words(grammar: &Grammar, tokens: &[Token]) -> Vec<Word> {
    let last = tokens.iter().rposition(|token| !grammar.is_skipped(&token.text));
    let mut words = Vec::with_capacity(tokens.len());
    let mut after = Link::Nothing;
    for (index, Token { text, span }) in tokens.iter().enumerate() {
        if grammar.articles.contains(text) {
            continue;
        }
        if grammar.is_preposition(text) && Some(index) != last {
            after = if text == grammar.direction_name(Direction::In) { Link::In } else { Link::Preposition };
        } else {
            words.push(Word { text: text.clone(), span: span.clone(), after });
            after = Link::Nothing;
        }
    }
    words
}

/// A name or a `words` entry in the form in which it is compared: folded, without fillers, one space between words.
pub fn normalise(grammar: &Grammar, text: &str) -> Str {
    text_of(&words(grammar, &pack_tokens(grammar, text)))
}

pub fn text(tokens: &[Token]) -> Str {
    join(tokens.iter().map(|token| token.text.as_str()))
}

pub fn text_of(words: &[Word]) -> Str {
    join(words.iter().map(|word| word.text.as_str()))
}

pub fn join<'a>(words: impl IntoIterator<Item = &'a str>) -> Str {
    let mut text = Str::new();
    for word in words.into_iter().filter(|word| !word.is_empty()) {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}

/// A word of nothing but punctuation stays, since it may be a key on a keypad.
pub fn without_punctuation(word: &str) -> &str {
    let bare = word
        .trim_matches(['.', ',', ';', ':', '!', '?', '"', '\'', '“', '”', '‘', '’', '(', ')', '„', '«', '»', '¿', '¡']);
    if bare.is_empty() { word } else { bare }
}
