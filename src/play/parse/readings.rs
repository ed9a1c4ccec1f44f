//! The verbs that a line may begin with.

use std::cmp::Reverse;

use crate::lang::Grammar;
use crate::model::VerbId;
use crate::play::phrase::{Token, Word, bracketed, words};
use crate::play::verbs::{Verbs, length_at_start};
use crate::rules::{Command, NO_WORDS};

pub struct Reading {
    pub verb: VerbId,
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

/// The first `length` words of a line, with the preposition after them: "talk to".
pub fn verb_as_typed(grammar: &Grammar, line: &str, length: usize) -> String {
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
    let reading = |verb, length, end| Reading { verb, length, rest: rest(length, end), only_by_words: false };
    for (at, first) in tokens[..leading].iter().enumerate() {
        for &verb in verbs.starting(&first.text) {
            let spelling = &verbs.spellings[verb];
            if let Some(length) = length_at_start(grammar, &spelling.key, tokens) {
                found.push((length, reading(verb, length, tokens.len())));
                continue;
            }
            let Some((stem, particle)) = spelling.key.split_once(' ') else { continue };
            let may_part =
                (spelling.meaning.is_none() || spelling.is_separable) && grammar.particles.contains(particle);
            if may_part && ends_in_particle(&tokens[at + 1..], particle) {
                found.push((at + 2, reading(verb, at + 1, tokens.len() - 1)));
                if let Some(own) = verbs.id(stem).filter(|_| spelling.is_separable && verbs.meaning(stem).is_none()) {
                    // `turn dial off`, where `off` is among the `words` of the dial's own `turn`.
                    found.push((at + 3, Reading { only_by_words: true, ..reading(own, at + 1, tokens.len()) }));
                }
            } else if grammar.links.contains(particle)
                && spelling.meaning.or(verbs.meaning(stem)).is_none()
                && tokens.len() > at + 1
            {
                // Before a phrase, the `in` of `climb in` is a filler like any other.
                found.push((at, reading(verb, at + 1, tokens.len())));
            }
        }
    }
    found.sort_by_key(|(length, reading)| (Reverse(*length), verbs.spellings[reading.verb].meaning.is_none()));
    found.into_iter().map(|(_, reading)| reading).collect()
}

/// Never in a line with `[id]`, whose words mean what they would without this freedom.
fn ends_in_particle(after_verb: &[Token], particle: &str) -> bool {
    let is_last = matches!(after_verb, [_, .., last] if last.text == particle);
    is_last && after_verb.iter().all(|token| bracketed(&token.text).is_none())
}
