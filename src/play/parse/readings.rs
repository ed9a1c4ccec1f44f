//! The verbs that a line may begin with.

use std::cmp::Reverse;

use crate::model::Direction;
use crate::play::lexicon::Lexicon;
use crate::play::phrase::{Token, Word, bracketed, first_word, is_filler, words};
use crate::play::verbs::{SPELLINGS, Verb, length_at_start};
use crate::source::Str;
use crate::words::{FILLERS, LINKING_FILLERS};

/// Second words of a verb that may also follow the thing: `take coat off`.
const PARTICLES: [&str; 9] = ["on", "off", "up", "down", "in", "out", "away", "over", "back"];

pub struct Reading {
    /// `None` for a pack's own verb.
    pub verb: Option<Verb>,
    /// The spelling, normalised.
    pub key: Str,
    /// The tokens that it takes up at the start of the line.
    pub length: usize,
    pub rest: Vec<Word>,
    /// Whether it counts only for actions whose `words` match.
    pub only_by_words: bool,
}

impl Reading {
    /// The verb as typed, with the preposition after it: "talk to".
    pub fn typed(&self, line: &str) -> String {
        let mut typed = line.split_whitespace();
        let verb: Vec<&str> = typed.by_ref().take(self.length).collect();
        let preposition = typed.take(1).filter(|word| is_filler(word) && !["the", "a", "an"].contains(word));
        verb.into_iter().chain(preposition).collect::<Vec<_>>().join(" ")
    }
}

/// Longest first and, at one length, built-ins first.
pub fn readings(lexicon: &Lexicon, tokens: &[Token]) -> Vec<Reading> {
    let leading = tokens.iter().position(|token| !FILLERS.contains(&&*token.text)).map_or(tokens.len(), |at| at + 1);
    let mut found: Vec<(usize, Reading)> = Vec::new();
    for (at, first) in tokens[..leading].iter().enumerate() {
        let reading = |verb, key: &str, length: usize, end: usize| Reading {
            verb,
            key: key.into(),
            length,
            rest: words(&tokens[length..end]),
            only_by_words: false,
        };
        let built_in = SPELLINGS.iter().flat_map(|&(verb, keys)| keys.iter().map(move |&key| (Some(verb), key)));
        let direction = Direction::from_word(&first.text).map(|direction| (Some(Verb::Walk(direction)), &*first.text));
        let own = lexicon.pack_verbs_starting(&first.text);
        let keys =
            built_in.filter(|(_, key)| key.starts_with(&*first.text) && first.text == first_word(key)).chain(direction);
        for (verb, key) in keys.chain(own.iter().map(|key| (None, key.as_str()))) {
            if let Some(length) = length_at_start(key, tokens) {
                found.push((length, reading(verb, key, length, tokens.len())));
                continue;
            }
            let Some((stem, particle)) = key.split_once(' ') else { continue };
            if matches!(verb, None | Some(Verb::Switch(_))) && ends_in_particle(&tokens[at + 1..], particle) {
                found.push((at + 2, reading(verb, key, at + 1, tokens.len() - 1)));
                if verb.is_some() && own.iter().any(|key| key == stem) {
                    // `turn dial off`, where `off` is among the `words` of the dial's own `turn`.
                    found.push((at + 3, Reading { only_by_words: true, ..reading(None, stem, at + 1, tokens.len()) }));
                }
            } else if LINKING_FILLERS.contains(&particle) && Verb::spelled(stem).is_none() && tokens.len() > at + 1 {
                // Before a phrase, the `in` of `climb in` is a filler like any other.
                found.push((at, reading(verb, key, at + 1, tokens.len())));
            }
        }
    }
    found.sort_by_key(|(length, reading)| (Reverse(*length), reading.verb.is_none()));
    found.into_iter().map(|(_, reading)| reading).collect()
}

/// Never in a line with `[id]`, whose words mean what they would without this freedom.
fn ends_in_particle(after_verb: &[Token], particle: &str) -> bool {
    let is_last = matches!(after_verb, [_, .., last] if last.text == particle);
    is_last && PARTICLES.contains(&particle) && after_verb.iter().all(|token| bracketed(&token.text).is_none())
}
