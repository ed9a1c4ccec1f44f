//! What to say about a line that is no command. An absent thing and an unknown word get the same answer.

use super::{Heard, Parser, Reading, Stop};
use crate::model::{Direction, Owner};
use crate::play::english::{capitalised, indefinite_article, takes_some};
use crate::play::phrase::{Link, Word, bracketed, is_filler, last_word, text_of, words};
use crate::play::scope::PRONOUNS;
use crate::play::verbs::{SPELLINGS, Verb};
use crate::words::nearest;

pub const NOT_UNDERSTOOD: &str = "I don't understand that. Type 'help' for the commands.";
/// Verbs that players try in any game. They get the answer of a pack's verb that has no candidate.
const FAMILIAR_VERBS: &str = "ask attack break burn climb cut dig drink eat feel fill hit jump kick kill kiss knock lift \
    light listen pour press pull push read remove ring rub say search shake show sing sit sleep smell speak swim talk \
    taste tell throw tie touch turn wave wear";

impl Parser<'_> {
    pub(super) fn unknown_verb(self) -> Stop {
        let Some(first) = self.tokens.first() else {
            return Stop::Say("Type a command, or 'help' for the commands.".into());
        };
        if FAMILIAR_VERBS.split(' ').any(|verb| first.text == verb) {
            let rest = words(&self.tokens[1..]);
            return self.no_candidate(&Reading {
                verb: None,
                key: first.text.clone(),
                length: 1,
                rest,
                only_by_words: false,
            });
        }
        let words = words(self.tokens);
        if let Some(mention) = self.scope.mention_at(&words, 0).filter(|mention| mention.words.end == words.len())
            && let [thing] = mention.things[..]
        {
            return Stop::Say(format!("What do you want to do with {}?", self.scope.the(thing)));
        }
        // Only built-ins are suggested: a pack's verb may be the answer to a puzzle.
        let verbs = SPELLINGS.iter().map(|(verb, _)| verb.name()).chain(Direction::NAMES);
        Stop::Say(match nearest(&first.text, verbs).filter(|&verb| first.text != verb && first.text.len() > 2) {
            Some(verb) => format!("I don't understand that. Did you mean '{verb}'?"),
            None => NOT_UNDERSTOOD.into(),
        })
    }

    pub(super) fn leftover(self, leftover: &[Word]) -> Stop {
        let understood = self.tokens.iter().take_while(|token| leftover.iter().all(|word| word.span != token.span));
        let understood: Vec<&str> = understood.map(|token| token.text.as_str()).collect();
        let end = understood.iter().rposition(|word| !is_filler(word)).map_or(1, |at| at + 1);
        Stop::Say(format!("I only understood you as far as '{}'.", understood[..end.min(understood.len())].join(" ")))
    }

    /// For a pack's verb that nothing here listens to.
    pub(super) fn no_candidate(self, reading: &Reading) -> Stop {
        let (words, heard) = (&reading.rest, Heard { by: &[&reading.key], by_words: &[] });
        let listens = |&thing: &_| self.listeners(Owner::Thing(thing), heard).next().is_some();
        let mentions: Vec<_> = self.scope.mentions(words).collect();
        let names_a_listener = mentions.iter().flat_map(|mention| &mention.things).any(listens);
        let lacks_target =
            words.first().is_none_or(|word| word.after != Link::Nothing && matches!(&*reading.key, "ask" | "tell"));
        match mentions.first() {
            _ if lacks_target && self.scope.present.iter().any(listens) && !names_a_listener => {
                match reading.key.as_str() {
                    "talk" | "speak" => Stop::Say(format!("{} to whom?", capitalised(&reading.key))),
                    "ask" | "tell" => Stop::Say(format!("{} whom?", capitalised(&reading.key))),
                    _ => self.what(&reading.typed(self.line).to_lowercase()),
                }
            }
            None if self.lexicon().names_a_thing(self.world(), &text_of(words)) || self.is_pronoun(words) => {
                self.not_seen(words)
            }
            Some(first) if first.words.start > 0 && self.is_misdescribed(words, first) => self.not_seen(words),
            Some(first) if !names_a_listener => Stop::Say(match first.things[..] {
                [thing] => format!("You can't do that with {}.", self.scope.the(thing)),
                _ => "You can't do that.".into(),
            }),
            _ => Stop::Say("Nothing happens.".into()),
        }
    }

    /// For an operand of `verb` that `words` begin with, and that is not present.
    pub(super) fn missing(self, verb: Verb, words: &[Word]) -> Stop {
        if !matches!(verb, Verb::Use | Verb::Give | Verb::Combine) || self.is_pronoun(words) {
            return self.not_seen(words);
        }
        let mut phrase = self.first_phrase(words);
        // In `use matches torch`, only the matches may be missing.
        if let Some(next) = self.scope.mentions(phrase).next()
            && let front @ [.., last] = &phrase[..next.words.start]
            && (self.lexicon().names_a_thing(self.world(), &last.text) || !self.is_misdescribed(phrase, &next))
        {
            phrase = front;
        }
        Stop::Say(format!("There is no '{}' here or in your inventory.", self.typed(phrase)))
    }

    pub(super) fn not_seen(self, words: &[Word]) -> Stop {
        let phrase = self.first_phrase(words);
        let text = text_of(phrase);
        Stop::Say(match self.scope.memory.it {
            Some(it) if self.is_pronoun(phrase) => format!("You don't see {} here.", self.scope.the(it)),
            None if self.is_pronoun(phrase) => format!("I'm not sure what '{text}' means."),
            _ if last_word(&text) == "door" && self.scope.present.iter().all(|thing| thing.item().is_some()) => {
                "There is no door here.".into()
            }
            _ if ["me", "myself", "self"].contains(&text.as_str()) => "You had better leave yourself out of it.".into(),
            _ => {
                let typed = self.typed(phrase).to_lowercase();
                let article = if takes_some(&typed) { "any" } else { indefinite_article(&typed) };
                format!("You don't see {article} {typed} here.")
            }
        })
    }

    /// `words` as they stand in the line, fillers between them included.
    pub(super) fn typed(self, words: &[Word]) -> String {
        let (Some(first), Some(last)) = (words.first(), words.last()) else { return String::new() };
        let typed = self.line.get(first.span.start..last.span.end).unwrap_or_default();
        typed.split_whitespace().map(|word| bracketed(word).unwrap_or(word)).collect::<Vec<_>>().join(" ")
    }

    fn is_pronoun(self, words: &[Word]) -> bool {
        words.first().is_some_and(|word| PRONOUNS.contains(&word.text.as_str()))
    }

    /// Up to the next preposition, or to the end of the first noun of a present thing.
    fn first_phrase(self, words: &[Word]) -> &[Word] {
        let linked = words.iter().skip(1).position(|word| word.after != Link::Nothing);
        let phrase = &words[..linked.map_or(words.len(), |at| at + 1)];
        self.scope.mentions(phrase).next().map_or(phrase, |mention| &phrase[..mention.words.end])
    }
}
