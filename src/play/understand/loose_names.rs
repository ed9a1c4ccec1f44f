//! Names that the parser does not know: any words of a thing's name in any order, and `her` in a pack of format 1.

use super::reader::{Outcome, Reader};
use crate::lang::Class;
use crate::model::Thing;
use crate::play::parse::Intent;
use crate::play::phrase::{Link, Word};
use crate::play::scope::Mention;
use crate::rules::library::EXAMINE;

/// A shorter word is too likely to be the end of another by chance.
const SHORTEST_PART: usize = 4;

/// How a word fits a thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// Its state, its direction or a word of its description, which alone name nothing.
    Hint,
    Word,
    Noun,
}

impl Reader<'_> {
    /// The line with `[id]` for its first loose name: `x morris`, for "Morris the night porter".
    pub(super) fn by_loose_name(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref();
        if self.is_walk() {
            return None;
        }
        let skipped = usize::from(self.verb().is_some()).min(self.words.len());
        let (words, mut start) = (lead.map_or(&self.words[skipped..], |lead| &lead.rest), 0);
        while start < words.len() {
            let strict = self.scope.mention_at(words, start).map_or(start, |mention| mention.words.end);
            if let Some(mention) = self.loose_mention_at(words, start).filter(|mention| mention.words.end > strict) {
                let thing = self.choose(words, &mention);
                return Some(thing.and_then(|thing| self.reread(&self.with_thing(&words[mention.words], thing))));
            } else if self.takes_text() && strict > start {
                break;
            }
            start = strict.max(start + 1);
        }
        None
    }

    /// Format 1 has no genders, so they are guessed, and only where `him` or `her` as the thing last named does nothing.
    pub(super) fn by_gender(&self, read_as: Option<&Intent>) -> Option<Outcome> {
        let (world, view) = (self.world(), self.scope.view);
        let is_gendered = |word: &&Word| {
            world.grammar().pronouns.get(&word.text).is_some_and(|it| it.len() == 1 && it[0] != Class::Plural)
        };
        let word = self.words.iter().find(is_gendered).filter(|_| self.is_format_1())?;
        let does_nothing = |intent: &Intent| match intent {
            Intent::Move(made) if made.actions.is_empty() => {
                made.builtin.is_some_and(|call| call.verb == &EXAMINE || view.rule_for(world, call).is_err())
            }
            _ => false,
        };
        let thing =
            self.scope.by_gender(&world.grammar().pronouns[&word.text]).filter(|_| read_as.is_none_or(does_nothing))?;
        Some(self.reread(&self.with_thing(std::slice::from_ref(word), thing)))
    }

    /// The longer of the strict and the loose one.
    pub(super) fn any_mention_at(&self, words: &[Word], start: usize) -> Option<Mention> {
        let found = [self.loose_mention_at(words, start), self.scope.mention_at(words, start)];
        found.into_iter().flatten().max_by_key(|mention| mention.words.end)
    }

    pub(super) fn whole_name(&self, words: &[Word]) -> Option<Mention> {
        self.any_mention_at(words, 0).filter(|mention| mention.words.end == words.len())
    }

    /// Whether no word at `end` could still belong to the name before it.
    pub(super) fn ends_phrase(&self, words: &[Word], end: usize) -> bool {
        let grammar = self.grammar();
        let is_small = |word: &str| grammar.particles.contains(word) || grammar.is_preposition(word);
        words.get(end).is_none_or(|next| next.after != Link::Nothing || is_small(&next.text))
    }

    fn loose_mention_at(&self, words: &[Word], start: usize) -> Option<Mention> {
        let (mut fitting, mut longest) = (Vec::from_iter(self.scope.present.iter().map(|&it| (it, Role::Hint))), None);
        for (at, word) in words.iter().enumerate().skip(start) {
            let is_another = || self.scope.mention_at(words, at).is_some();
            if at > start && word.after != Link::Nothing && is_another() {
                break;
            }
            let role = |&(thing, best): &(Thing, Role)| Some((thing, best.max(self.role(thing, &word.text)?)));
            fitting = fitting.iter().filter_map(role).collect();
            let Some(best) = fitting.iter().map(|&(_, role)| role).max() else { break };
            // The `brass` of `brass lamp` does not mean the brass key.
            if best == Role::Noun || (best == Role::Word && self.ends_phrase(words, at + 1)) {
                let things = fitting.iter().filter(|&&(_, role)| role == best).map(|&(thing, _)| thing).collect();
                longest = Some(Mention { words: start..at + 1, things, has_adjectives: at > start });
            }
        }
        longest
    }

    fn role(&self, thing: Thing, word: &str) -> Option<Role> {
        let (grammar, naming) = (self.grammar(), self.scope.lexicon.naming(self.world(), thing));
        let plain = grammar.plain(word);
        let is_compound = |noun: &str| {
            let noun = grammar.plain(noun);
            let front = plain.strip_suffix(&*noun).filter(|front| !front.is_empty());
            let is_end = plain.len() >= SHORTEST_PART && noun.ends_with(&*plain);
            grammar.nouns.has_compounds
                && (is_end || front.is_some_and(|front| self.scope.is_described_by_part(thing, front)))
        };
        let is_word = |known: &str| grammar.is_form_of_noun(word, known) || grammar.is_form_of_adjective(word, known);
        let is_small = grammar.not_adjectives.contains(word) || grammar.particles.contains(word);
        if naming.heads.iter().any(|noun| grammar.is_form_of_noun(word, noun) || is_compound(noun)) {
            Some(Role::Noun)
        } else if naming.words.iter().chain(&naming.adjectives).any(|known| is_word(known)) {
            Some(if is_small { Role::Hint } else { Role::Word })
        } else {
            self.scope.is_described_by(thing, word).then_some(Role::Hint)
        }
    }
}
