//! The one spelling by which a verb is known, in whatever form a player or a writer gives it.

use std::sync::Arc;

use super::Verbs;
use crate::lang::{Grammar, Language};
use crate::model::{VerbId, World};
use crate::play::phrase::{Token, join, pack_tokens, tokens};
use crate::play::synonyms::family;
use crate::source::Str;
use crate::words::first_word;

impl Verbs {
    /// Those of a command, with its verb as it is spelled here, and its particle where the language has it.
    pub fn tokens(&self, line: &str) -> Vec<Token> {
        let (grammar, mut tokens) = (&*self.grammar, tokens(&self.grammar, line));
        let Some(at) = tokens.iter().position(|token| !grammar.is_skipped(&token.text)) else { return tokens };
        tokens[at].text = self.respelled(&tokens[at].text);
        if grammar.particles_come_last {
            while tokens
                .pop_if(|last| grammar.is_skipped(&last.text) && !grammar.particles.contains(&last.text))
                .is_some()
            {}
            // `schließ die Tür auf mit dem Schlüssel`
            let is_early = |pair: &[Token]| {
                grammar.particles.contains(&pair[0].text)
                    && grammar.is_preposition(&pair[1].text)
                    && self.knows(&join([&*tokens[at].text, &pair[0].text]))
            };
            if let Some(early) = tokens.windows(2).skip(at + 2).position(is_early) {
                tokens[at + 2 + early..].rotate_left(1);
            }
        }
        tokens
    }

    fn knows(&self, key: &str) -> bool {
        self.id(key).is_some() || self.grammar.library_position(key).is_some()
    }

    /// The first word of the verb that `word` is a form of.
    fn respelled(&self, word: &str) -> Str {
        let grammar = &self.grammar;
        if grammar.endings.verb.is_empty()
            || self.by_first_word.contains_key(word)
            || grammar.library_words.contains_key(word)
        {
            return word.into();
        }
        let stems = grammar.stems_of_verb(word);
        stems
            .iter()
            .find_map(|stem| self.stems.get(stem).or(grammar.verb_stems.get(stem)))
            .cloned()
            .unwrap_or(word.into())
    }

    /// What an action means by a verb: some form of one of the language's, the English word for one, or its own.
    pub(super) fn key_of(&mut self, world: &World, written: &str) -> Str {
        let grammar = world.grammar();
        let key = self.normalise(grammar, written);
        if world.language().is_english() && !grammar.inflects() || self.knows(&key) {
            return key;
        }
        let english = &Language::english().grammar;
        let built_in = english
            .verbs
            .iter()
            .find(|verb| !verb.late && verb.words.contains(&key) && !english.shifting.contains(&key));
        let direction =
            english.direction(key.strip_prefix("go ").unwrap_or(&key)).map(|way| grammar.direction_name(way));
        if let Some(name) = built_in.map(|verb| grammar.verb_name(&verb.id)).or(direction) {
            return name.into();
        } else if family(world, &key).is_some() {
            return key;
        }
        let parted = grammar.parted(&key).map(|(stem, particle)| join([&*self.respelled(stem), particle]));
        if let Some(known) = Vec::from_iter(parted).into_iter().find(|it| self.knows(it)) {
            return known;
        }
        let first = self.respelled(first_word(&key));
        for stem in grammar.stems_of_verb(&first).into_iter().filter(|stem| !grammar.verb_stems.contains_key(stem)) {
            self.stems.entry(stem).or_insert_with(|| first.clone());
        }
        join([&*first, key.split_once(' ').unwrap_or_default().1])
    }

    /// An infinitive such as `aufziehen` is also typed as `zieh … auf`.
    pub(super) fn add_own_verb(&mut self, key: &Str) -> VerbId {
        let grammar = Arc::clone(&self.grammar);
        let verb = self.add_spelling(key.clone(), None, None, &grammar.preposition);
        for (stem, particle) in grammar.parted(key).filter(|_| !key.contains(' ')) {
            let first = self.respelled(stem);
            grammar
                .stems_of_verb(&first)
                .into_iter()
                .for_each(|it| _ = self.stems.entry(it).or_insert_with(|| first.clone()));
            let parted = self.add_spelling(join([&*first, particle]), None, Some(verb), &grammar.preposition);
            self.spellings[parted].stands_for = verb;
        }
        verb
    }

    /// A pack's verb in the form in which it is compared. Fillers go, unless a built-in would be left (`put on`).
    fn normalise(&self, grammar: &Grammar, written: &str) -> Str {
        let tokens = pack_tokens(grammar, written);
        let keeping = |keep: &dyn Fn(usize, &str) -> bool| {
            join(tokens.iter().enumerate().filter(|(at, token)| keep(*at, &token.text)).map(|(_, token)| &*token.text))
        };
        let is_particle = |at: usize, word: &str| {
            at + 1 == tokens.len() && grammar.particles_come_last && grammar.particles.contains(word)
        };
        let whole = keeping(&|at, word| !grammar.articles.contains(word) || is_particle(at, word));
        // A last `in` stands between no two phrases: `jump in` is not `jump`.
        let bare = keeping(&|at, word| {
            !grammar.is_filler(word)
                || (at + 1 == tokens.len() && grammar.links.contains(word))
                || is_particle(at, word)
        });
        if whole.is_empty() {
            keeping(&|_, _| true)
        } else if bare.is_empty() || self.meaning(&bare).is_some() || self.meaning(&whole).is_some() {
            whole
        } else {
            bare
        }
    }
}
