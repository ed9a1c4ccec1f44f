//! The verbs that a line may begin with.

use std::cmp::Reverse;

use crate::model::VerbId;
use crate::play::phrase::{ARTICLES, Token, Word, bracketed, is_filler, words};
use crate::play::verbs::{Verbs, length_at_start};
use crate::rules::{Command, NO_WORDS};
use crate::words::{FILLERS, LINKING_FILLERS};

/// Second words of a verb that may also follow the thing: `take coat off`.
const PARTICLES: [&str; 9] = ["on", "off", "up", "down", "in", "out", "away", "over", "back"];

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
pub fn verb_as_typed(line: &str, length: usize) -> String {
    let mut typed = line.split_whitespace();
    let verb: Vec<&str> = typed.by_ref().take(length).collect();
    let preposition = typed.take(1).filter(|word| is_filler(word) && !ARTICLES.contains(word));
    verb.into_iter().chain(preposition).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Longest first and, at one length, built-ins first.
pub fn readings(verbs: &Verbs, tokens: &[Token]) -> Vec<Reading> {
    let leading = tokens.iter().position(|token| !FILLERS.contains(&&*token.text)).map_or(tokens.len(), |at| at + 1);
    let mut found: Vec<(usize, Reading)> = Vec::new();
    for (at, first) in tokens[..leading].iter().enumerate() {
        let reading =
            |verb, length, end| Reading { verb, length, rest: words(&tokens[length..end]), only_by_words: false };
        for &verb in verbs.starting(&first.text) {
            let spelling = &verbs.spellings[verb];
            if let Some(length) = length_at_start(&spelling.key, tokens) {
                found.push((length, reading(verb, length, tokens.len())));
                continue;
            }
            let Some((stem, particle)) = spelling.key.split_once(' ') else { continue };
            if (spelling.meaning.is_none() || spelling.is_separable) && ends_in_particle(&tokens[at + 1..], particle) {
                found.push((at + 2, reading(verb, at + 1, tokens.len() - 1)));
                if let Some(own) = verbs.id(stem).filter(|_| spelling.is_separable && verbs.meaning(stem).is_none()) {
                    // `turn dial off`, where `off` is among the `words` of the dial's own `turn`.
                    found.push((at + 3, Reading { only_by_words: true, ..reading(own, at + 1, tokens.len()) }));
                }
            } else if LINKING_FILLERS.contains(&particle) && verbs.meaning(stem).is_none() && tokens.len() > at + 1 {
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
    is_last && PARTICLES.contains(&particle) && after_verb.iter().all(|token| bracketed(&token.text).is_none())
}
