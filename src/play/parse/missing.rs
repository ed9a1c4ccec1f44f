//! What to say about a line that is no command. An absent thing and an unknown word get the same answer.

use super::{Parser, Stop, verb_as_typed};
use crate::lang::say;
use crate::model::Format;
use crate::play::phrase::{Link, Token, Word, bracketed, text_of, tokens, words};
use crate::play::scope::Scope;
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
        // Only those of every game are suggested: a pack's verb may be the answer to a puzzle.
        let names =
            self.verbs().spellings.iter().filter(|(id, spelling)| spelling.meaning.is_some() && spelling.name == *id);
        let library = self.grammar().library.iter().filter(|_| self.world().format != Format::One);
        let verbs = names.map(|(_, spelling)| &spelling.key).chain(library.filter_map(|verb| verb.words.first()));
        let is_a_word = first.text.len() <= 2 || self.grammar().library_words.contains_key(&first.text);
        Stop::Say(
            match nearest(&first.text, verbs.map(|it| it.as_str())).filter(|&verb| first.text != verb && !is_a_word) {
                Some(verb) => say!(self, "line-misspelt", verb),
                None => say!(self, "line-not-understood"),
            },
        )
    }

    pub(super) fn leftover(self, leftover: &[Word]) -> Stop {
        Stop::Say(self::leftover(self.scope, self.line, leftover))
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
                _ => say!(self, "needs-thing", verb = verb_as_typed(grammar, self.line, length, verb)),
            }),
            // An idiom has taken the words for a thing.
            None if self.rereadings > 0 && !words.is_empty() => self.not_seen(words),
            None if self.lexicon().names_a_thing(self.world(), &text_of(words)) || is_pronoun(self.scope, words) => {
                self.not_seen(words)
            }
            Some(first) if first.words.start > 0 && self.is_misdescribed(words, first) => self.not_seen(words),
            // In `cut painting with knife`, it is the painting that is not here.
            Some(first)
                if first.words.start > 0 && words[first.words.start].after != Link::Nothing && !names_a_listener =>
            {
                self.not_seen(words)
            }
            Some(first) if !names_a_listener => Stop::Say(match first.things[..] {
                [thing] => say!(self, "cannot-do-with", thing = self.name(thing)),
                _ => say!(self, "cannot-do"),
            }),
            _ => Stop::Say(say!(self, "nothing-happens")),
        }
    }

    /// For something to be used that `words` begin with, and that is not present.
    pub(super) fn no_tool(self, words: &[Word]) -> Stop {
        if is_pronoun(self.scope, words) {
            return self.not_seen(words);
        }
        let mut phrase = first_phrase(self.scope, words);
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
        Stop::Say(not_seen(self.scope, self.line, words))
    }

    pub(super) fn typed(self, words: &[Word]) -> String {
        typed(self.line, words)
    }
}

/// For `line`, of which `leftover` and what follows mean nothing.
pub fn leftover(scope: Scope<'_>, line: &str, leftover: &[Word]) -> String {
    let (world, tokens) = (scope.view.world, tokens(scope.view.world.grammar(), line));
    let understood =
        Vec::from_iter(tokens.iter().take_while(|token| leftover.iter().all(|word| word.span != token.span)));
    let end = understood.iter().rposition(|token| !world.grammar().is_filler(&token.text)).map_or(1, |at| at + 1);
    let shown = |token: &&Token| match bracketed(&token.text).and_then(|id| world.names.things.get(id)) {
        Some(thing) => scope.lexicon.name(world, thing).text,
        None if world.grammar().inflects() => line[token.span.clone()].into(),
        None => token.text.to_string(),
    };
    let mut understood = understood[..end.min(understood.len())].to_vec();
    understood.dedup_by_key(|token| token.span.clone());
    say!(world, "line-partly-understood", words = Vec::from_iter(understood.iter().map(shown)).join(" "))
}

/// For a thing that `words` begin with, and that is not present.
pub fn not_seen(scope: Scope<'_>, line: &str, words: &[Word]) -> String {
    let (world, grammar, phrase) = (scope.view.world, scope.view.world.grammar(), first_phrase(scope, words));
    let (text, has_no_door) = (text_of(phrase), scope.present.iter().all(|thing| thing.item().is_some()));
    let by_id = |word: &Word| world.names.things.get(bracketed(&word.text)?).filter(|_| world.format != Format::One);
    // A thing of a list may have gone since it was named.
    let known = |word: &Word| by_id(word).filter(|it| scope.memory.named.contains(&Some(*it)));
    let is_no_noun = |word: &Word| grammar.particles.contains(&word.text) || !word.text.contains(char::is_alphanumeric);
    let words = typed(line, phrase);
    match phrase
        .first()
        .and_then(|word| scope.memory.referent(world, scope.lexicon, &word.text).or_else(|| known(word)))
    {
        Some(it) => say!(world, "absent-thing", thing = scope.lexicon.name(world, it)),
        None if is_pronoun(scope, phrase) => say!(world, "absent-pronoun", words = words.to_lowercase()),
        _ if has_no_door && grammar.is_form_of_noun(last_word(&text), &grammar.door_noun()) => {
            say!(world, "absent-door")
        }
        _ if !phrase.is_empty() && phrase.iter().all(is_no_noun) => leftover(scope, line, phrase),
        _ if grammar.me.contains(&text) => say!(world, "self-named"),
        _ if grammar.is_for_someone(&words) => say!(world, "absent-person"),
        _ => say!(world, "absent-words", words),
    }
}

/// `words` as they stand in the line, fillers between them included.
fn typed(line: &str, words: &[Word]) -> String {
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return String::new() };
    let typed = line.get(first.span.start..last.span.end).unwrap_or_default();
    typed.split_whitespace().map(|word| bracketed(word).unwrap_or(word)).collect::<Vec<_>>().join(" ")
}

fn is_pronoun(scope: Scope<'_>, words: &[Word]) -> bool {
    words.first().is_some_and(|word| scope.view.world.grammar().pronouns.contains_key(&word.text))
}

/// Up to the next preposition, or to the end of the first noun of a present thing.
fn first_phrase<'w>(scope: Scope<'_>, words: &'w [Word]) -> &'w [Word] {
    let linked = words.iter().skip(1).position(|word| word.after != Link::Nothing);
    let phrase = &words[..linked.map_or(words.len(), |at| at + 1)];
    scope.mentions(phrase).next().map_or(phrase, |mention| &phrase[..mention.words.end])
}
