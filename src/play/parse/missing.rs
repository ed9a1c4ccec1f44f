//! What to say about a line that is no command. An absent thing and an unknown word get the same answer.

use super::{Parser, Stop, verb_as_typed};
use crate::lang::say;
use crate::play::phrase::{Link, Word, bracketed, text_of, words};
use crate::rules::{Command, NO_WORDS};
use crate::words::{last_word, nearest};

impl Parser<'_> {
    pub(super) fn unknown_verb(self) -> Stop {
        let Some(first) = self.tokens.first() else {
            return Stop::Say(say!(self, "line-empty"));
        };
        if self.grammar().common_verbs.contains(&first.text) {
            return self.no_candidate(&first.text, 1, &words(self.grammar(), &self.tokens[1..]));
        }
        let words = words(self.grammar(), self.tokens);
        if let Some(mention) = self.scope.mention_at(&words, 0).filter(|mention| mention.words.end == words.len())
            && let [thing] = mention.things[..]
        {
            return Stop::Say(say!(self, "needs-verb", thing = self.name(thing)));
        }
        // Only built-ins are suggested: a pack's verb may be the answer to a puzzle.
        let names =
            self.verbs().spellings.iter().filter(|(id, spelling)| spelling.meaning.is_some() && spelling.name == *id);
        let verbs = names.map(|(_, spelling)| spelling.key.as_str());
        Stop::Say(match nearest(&first.text, verbs).filter(|&verb| first.text != verb && first.text.len() > 2) {
            Some(verb) => say!(self, "line-misspelt", verb),
            None => say!(self, "line-not-understood"),
        })
    }

    pub(super) fn leftover(self, leftover: &[Word]) -> Stop {
        let understood = self.tokens.iter().take_while(|token| leftover.iter().all(|word| word.span != token.span));
        let understood: Vec<&str> = understood.map(|token| token.text.as_str()).collect();
        let end = understood.iter().rposition(|word| !self.grammar().is_filler(word)).map_or(1, |at| at + 1);
        Stop::Say(say!(self, "line-partly-understood", words = understood[..end.min(understood.len())].join(" ")))
    }

    /// For a pack's verb that nothing here listens to.
    pub(super) fn no_candidate(self, verb: &str, length: usize, words: &[Word]) -> Stop {
        let command = self.verbs().id(verb).map(|verb| Command::new(verb, None, NO_WORDS));
        let listens = |&thing: &_| command.is_some_and(|command| self.listens(thing, command));
        let mentions: Vec<_> = self.scope.mentions(words).collect();
        let names_a_listener = mentions.iter().flat_map(|mention| &mention.things).any(listens);
        let (grammar, is_asking) = (self.grammar(), self.grammar().asking.iter().any(|it| it == verb));
        let lacks_target = words.first().is_none_or(|word| word.after != Link::Nothing && is_asking);
        match mentions.first() {
            _ if lacks_target && self.scope.present.iter().any(listens) && !names_a_listener => Stop::Say(match verb {
                _ if grammar.talking.contains(verb) => say!(self, "needs-listener", verb),
                _ if is_asking => say!(self, "needs-person", verb),
                _ => say!(self, "needs-thing", verb = verb_as_typed(grammar, self.line, length)),
            }),
            None if self.lexicon().names_a_thing(self.world(), &text_of(words)) || self.is_pronoun(words) => {
                self.not_seen(words)
            }
            Some(first) if first.words.start > 0 && self.is_misdescribed(words, first) => self.not_seen(words),
            Some(first) if !names_a_listener => Stop::Say(match first.things[..] {
                [thing] => say!(self, "cannot-do-with", thing = self.name(thing)),
                _ => say!(self, "cannot-do"),
            }),
            _ => Stop::Say(say!(self, "nothing-happens")),
        }
    }

    /// For something to be used that `words` begin with, and that is not present.
    pub(super) fn no_tool(self, words: &[Word]) -> Stop {
        if self.is_pronoun(words) {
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
        Stop::Say(say!(self, "absent-tool", words = self.typed(phrase)))
    }

    pub(super) fn not_seen(self, words: &[Word]) -> Stop {
        let phrase = self.first_phrase(words);
        let (text, has_no_door) = (text_of(phrase), self.scope.present.iter().all(|thing| thing.item().is_some()));
        Stop::Say(match phrase.first().and_then(|word| self.scope.memory.referent(self.world(), &word.text)) {
            Some(it) => say!(self, "absent-thing", thing = self.name(it)),
            None if self.is_pronoun(phrase) => say!(self, "absent-pronoun", words = text),
            _ if has_no_door && self.grammar().door == last_word(&text) => say!(self, "absent-door"),
            _ if self.grammar().me.contains(&text) => say!(self, "self-named"),
            _ => say!(self, "absent-words", words = self.typed(phrase).to_lowercase()),
        })
    }

    /// `words` as they stand in the line, fillers between them included.
    pub(super) fn typed(self, words: &[Word]) -> String {
        let (Some(first), Some(last)) = (words.first(), words.last()) else { return String::new() };
        let typed = self.line.get(first.span.start..last.span.end).unwrap_or_default();
        typed.split_whitespace().map(|word| bracketed(word).unwrap_or(word)).collect::<Vec<_>>().join(" ")
    }

    fn is_pronoun(self, words: &[Word]) -> bool {
        words.first().is_some_and(|word| self.grammar().pronouns.contains(&word.text))
    }

    /// Up to the next preposition, or to the end of the first noun of a present thing.
    fn first_phrase(self, words: &[Word]) -> &[Word] {
        let linked = words.iter().skip(1).position(|word| word.after != Link::Nothing);
        let phrase = &words[..linked.map_or(words.len(), |at| at + 1)];
        self.scope.mentions(phrase).next().map_or(phrase, |mention| &phrase[..mention.words.end])
    }
}
