//! The word of a line that was probably mistyped, for `oops` and for a suggestion.

use super::reader::{Failure, Gap, Reader};
use crate::lang::say;
use crate::play::parse::not_seen;
use crate::play::phrase::Word;
use crate::words::{fold, last_word, nearest};

/// A shorter word with one slip in it is more likely to be another word.
const SHORT_WORD: usize = 4;
/// The same, with two.
const LONG_WORD: usize = 8;

impl Reader<'_> {
    /// Only the words of present things are suggested, so that none gives away what is elsewhere.
    pub(super) fn with_slip(&self, problem: String) -> Failure {
        let Some(word) = self.unknown_word() else { return Failure::Say(problem, None) };
        let (world, gap) = (self.world(), Gap::at(self.line, word.span.clone()));
        let namings = self.scope.present.iter().map(|&thing| self.scope.lexicon.naming(world, thing));
        let known =
            namings.flat_map(|it| it.heads.iter().chain(&it.words).chain(&it.adjectives).chain(&it.weak_adjectives));
        let helps = |near: &&str| !matches!(self.reread(&gap.filled(near)), Err(Failure::Say(..)));
        let is_close = |near: &&str| match word.text.len().max(near.len()) {
            ..SHORT_WORD => false,
            SHORT_WORD..LONG_WORD => strsim::damerau_levenshtein(&word.text, near) == 1,
            _ => true,
        };
        let is_a_word = self.verb().is_none() || self.scope.lexicon.in_vocabulary(world, &word.text);
        let near =
            nearest(&word.text, known.map(|it| last_word(it)).filter(is_close)).filter(|_| !is_a_word).filter(helps);
        let Some(near) = near else { return Failure::Say(problem, Some(gap)) };
        let problem = not_seen(self.scope, self.line, std::slice::from_ref(word));
        Failure::Say(say!(self, "absent-misspelt", problem, near = self.as_written(near)), Some(gap))
    }

    /// With the capital that a present thing's name gives it.
    fn as_written(&self, word: &str) -> String {
        let mut names = self.scope.present.iter().map(|&thing| self.name(thing).text);
        names
            .find_map(|name| Some(name.split(' ').find(|it| fold(it) == word)?.to_owned()))
            .unwrap_or_else(|| word.into())
    }

    fn unknown_word(&self) -> Option<&Word> {
        let (grammar, Some(_)) = (self.grammar(), self.verb()) else { return self.words.first() };
        let start = self.lead.as_ref().map_or(1, |lead| self.words.partition_point(|word| word.span.end <= lead.end));
        let words = self.words.get(start..)?;
        let mentions = Vec::from_iter((0..words.len()).filter_map(|at| self.any_mention_at(words, at)));
        let sets = [&grammar.particles, &grammar.and, &grammar.all, &grammar.but, &grammar.me];
        let unnamed = words.iter().enumerate().filter(|(at, word)| {
            let is_small = sets.iter().any(|set| set.contains(&word.text))
                || grammar.is_preposition(&word.text)
                || grammar.paraphrases.contains_key(&word.text);
            !is_small && !mentions.iter().any(|mention| mention.words.contains(at))
        });
        let unnamed = Vec::from_iter(unnamed.map(|(_, word)| word));
        let describes =
            |word: &Word| self.scope.present.iter().any(|&thing| self.scope.is_described_by(thing, &word.text));
        unnamed.iter().find(|word| !describes(word)).or(unnamed.last()).copied()
    }
}
