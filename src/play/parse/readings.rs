//! The verbs that a line may begin with.

use std::cmp::Reverse;

use crate::lang::{Grammar, VerbWords};
use crate::model::VerbId;
use crate::play::phrase::{Token, Word, bracketed, words};
use crate::play::verbs::{Verbs, length_at_start};
use crate::rules::{Command, NO_WORDS};
use crate::sorting::Sorting;

pub struct Reading {
    pub verb: VerbId,
    /// As it was typed, which may be a synonym of `verb`.
    pub spelled: VerbId,
    /// The tokens that it takes up at the start of the line.
    pub length: usize,
    pub rest: Vec<Word>,
    /// Whether it counts only for actions whose `words` match.
    pub only_by_words: bool,
}

impl Reading {
    /// With no things and no words yet.
    pub fn command(&self) -> Command {
        Command { needs_topic: self.only_by_words, ..Command::new(self.verb, None, NO_WORDS) }
    }
}

/// The first `length` words of a line, with the preposition after them: "talk to". A verb that has forms is its `key`.
pub fn verb_as_typed(grammar: &Grammar, line: &str, length: usize, key: &str) -> String {
    if !grammar.endings.verb.is_empty() {
        return key.into();
    }
    let mut typed = line.split_whitespace();
    let verb: Vec<&str> = typed.by_ref().take(length).collect();
    let preposition = typed.take(1).filter(|word| grammar.is_preposition(word));
    verb.into_iter().chain(preposition).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Longest first and, at one length, built-ins first.
pub fn readings(grammar: &Grammar, verbs: &Verbs, tokens: &[Token]) -> Vec<Reading> {
    let leading = tokens.iter().position(|token| !grammar.is_skipped(&token.text)).map_or(tokens.len(), |at| at + 1);
    let mut found: Vec<(usize, Reading)> = Vec::new();
    let rest = |start, end| words(grammar, &tokens[start..end]);
    let reading = |spelled: VerbId, length, end| Reading {
        verb: verbs.spellings[spelled].stands_for,
        spelled,
        length,
        rest: rest(length, end),
        only_by_words: false,
    };
    for (at, first) in tokens[..leading].iter().enumerate() {
        for &verb in verbs.starting(&first.text) {
            let spelling = &verbs.spellings[verb];
            let parted = parted_length(grammar, &spelling.key, tokens)
                .filter(|_| spelling.meaning.is_none() || spelling.is_separable);
            let whole = length_at_start(grammar, &spelling.key, tokens)
                .filter(|_| parted.is_none() || !grammar.particles_come_last);
            if let Some(length) = whole.filter(|&length| may_stay_whole(grammar, &spelling.key, &tokens[length..])) {
                found.push((length, reading(verb, length, tokens.len())));
                continue;
            }
            let Some((stem, particle)) = spelling.key.split_once(' ') else { continue };
            if let Some(length) = parted.map(|length| length.max(at + 1)) {
                found.push((length + 1, reading(verb, length, tokens.len() - 1)));
                if let Some(own) = verbs.id(stem).filter(|_| spelling.is_separable && verbs.meaning(stem).is_none()) {
                    // `turn dial off`, where `off` is among the `words` of the dial's own `turn`.
                    found.push((at + 3, Reading { only_by_words: true, ..reading(own, at + 1, tokens.len()) }));
                }
            } else if grammar.links.contains(particle)
                && !grammar.particles_come_last
                && spelling.meaning.or(verbs.meaning(stem)).is_none()
                && tokens.len() > at + 1
            {
                // Before a phrase, the `in` of `climb in` is a filler like any other.
                found.push((at, reading(verb, at + 1, tokens.len())));
            }
        }
    }
    found.order_by_key(|(length, reading)| (Reverse(*length), verbs.spellings[reading.verb].meaning.is_none()));
    found.into_iter().map(|(_, reading)| reading).collect()
}

/// Whether the verb `key` can be meant with `rest` after its last word. `zieh an dem Seil` is to pull, and not to put on.
pub fn may_stay_whole(grammar: &Grammar, key: &str, rest: &[Token]) -> bool {
    let Some((stem, particle)) = key.split_once(' ').filter(|_| grammar.particles_come_last && !rest.is_empty()) else {
        return true;
    };
    let is_preposition =
        grammar.library_verb(stem).is_some_and(|verb| verb.prepositions.iter().any(|it| it == particle));
    !is_preposition && !grammar.articles.contains(particle) && !grammar.always_parted.contains(key)
}

/// The program's command that `tokens` begin with, of those that give way to any other meaning, and its length.
pub fn length_of_late_verb<'g>(grammar: &'g Grammar, tokens: &[Token]) -> Option<(&'g VerbWords, usize)> {
    let words =
        grammar.verbs.iter().filter(|verb| verb.late).flat_map(|verb| verb.words.iter().map(move |word| (verb, word)));
    words
        .filter_map(|(verb, word)| Some((verb, length_at_start(grammar, word, tokens)?)))
        .max_by_key(|&(_, length)| length)
}

/// How many tokens the verb `key` takes up without its particle, if that is the last of them and something is between.
pub fn parted_length(grammar: &Grammar, key: &str, tokens: &[Token]) -> Option<usize> {
    let (stem, particle) = if grammar.particles_come_last { key.rsplit_once(' ') } else { key.split_once(' ') }?;
    let length = length_at_start(grammar, stem, tokens).filter(|_| grammar.particles.contains(particle))?;
    // Where the particle is free to come first, a line with `[id]` means what it would without this freedom.
    let is_free = grammar.particles_come_last || tokens[length..].iter().all(|token| bracketed(&token.text).is_none());
    (is_free && matches!(&tokens[length..], [_, .., last] if last.text == particle)).then_some(length)
}
