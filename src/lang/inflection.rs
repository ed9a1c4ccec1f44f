//! Whether a typed word is a form of a known one. In a language with no `endings` or `letters`, only if it is equal.

use std::borrow::Cow;

use super::grammar::Grammar;
use crate::source::Str;
use crate::terms::{Direction, LatchState};

/// An ending is not taken off a word that would be left shorter than this.
const SHORTEST_STEM: usize = 2;

impl Grammar {
    pub fn inflects(&self) -> bool {
        !(self.letters.is_empty() && self.endings.noun.is_empty() && self.endings.adjective.is_empty())
    }

    /// As it is typed on a keyboard that lacks the language's own letters.
    pub fn plain<'w>(&self, word: &'w str) -> Cow<'w, str> {
        if self.letters.is_empty() || word.is_ascii() {
            return word.into();
        }
        let plain = |letter: char| self.letters.get(&letter).map_or_else(|| letter.to_string(), Str::to_string);
        word.chars().map(plain).collect::<String>().into()
    }

    /// Equal for any two phrases of which one [is a form](Self::is_form_of_phrase) of the other, and for some more.
    pub fn index_key<'p>(&self, phrase: &'p str) -> Cow<'p, str> {
        if !self.inflects() {
            return phrase.into();
        }
        let endings = || self.endings.noun.iter().chain(&self.endings.adjective);
        let key = |word| {
            let word = self.plain(self.adjective_stems.get(word).map_or(word, Str::as_str));
            word.trim_end_matches(|letter| endings().any(|ending| ending.contains(letter))).to_owned()
        };
        Vec::from_iter(phrase.split(' ').map(key)).join(" ").into()
    }

    /// A noun is known by its plainest form, so only `typed` may have an ending: a `Fischer` is no `Fisch`.
    pub fn is_form_of_noun(&self, typed: &str, noun: &str) -> bool {
        typed == noun
            || self.may_be_alike(typed, noun)
                && (stems(&self.plain(typed), &self.endings.noun).any(|it| it == self.plain(noun))
                    || self.is_adjectival(noun) && self.is_form_of_adjective(typed, noun))
    }

    /// What `noun` may be the plural of.
    pub fn singulars<'a>(&'a self, noun: &'a str) -> impl Iterator<Item = Str> {
        let stems = self.nouns.plural_endings.iter().filter_map(move |ending| noun.strip_suffix(&**ending));
        // `boxes` has a letter more.
        stems.flat_map(|stem| [Some(stem), stem.strip_suffix('e')]).flatten().map(Str::from)
    }

    pub fn is_form_of_adjective(&self, typed: &str, adjective: &str) -> bool {
        typed == adjective
            || self.may_be_alike(typed, adjective) && {
                let [typed, known] =
                    [typed, adjective].map(|it| self.plain(self.adjective_stems.get(it).map_or(it, Str::as_str)));
                let endings = &self.endings.adjective;
                stems(&typed, endings).any(|stem| stems(&known, endings).any(|other| stem == other))
            }
    }

    /// Any word but the last may be an adjective.
    pub fn is_form_of_phrase<'w>(&self, typed: impl IntoIterator<Item = &'w str>, phrase: &str) -> bool {
        let (mut typed, mut known) = (typed.into_iter(), phrase.split(' ').peekable());
        while let Some(word) = known.next() {
            let is_last = known.peek().is_none();
            let fits =
                |typed| self.is_form_of_noun(typed, word) || (!is_last && self.is_form_of_adjective(typed, word));
            if !typed.next().is_some_and(fits) {
                return false;
            }
        }
        typed.next().is_none()
    }

    /// What the forms of a verb's first word have in common. The word itself comes first.
    pub fn stems_of_verb(&self, word: &str) -> Vec<Str> {
        let forms = [word].into_iter().chain(self.infinitives.get(word).map(Str::as_str));
        forms.flat_map(|form| Vec::from_iter(stems(&self.plain(form), &self.endings.verb).map(Str::from))).collect()
    }

    /// `aufheben` as `heben` and `auf`, in a language that parts its verbs.
    pub fn parted<'w>(&self, word: &'w str) -> impl Iterator<Item = (&'w str, &Str)> {
        let particles = self.particles.iter().filter(|_| self.particles_come_last);
        let parts =
            particles.filter_map(|it| Some((word.strip_prefix(&*self.plain(it)).or(word.strip_prefix(&**it))?, it)));
        parts.filter(|(stem, _)| stem.len() > SHORTEST_STEM)
    }

    /// `aufheben`, for `heb auf`.
    pub fn infinitive(&self, verb: &str) -> String {
        let mut words: Vec<_> = verb.split(' ').collect();
        let first = words.remove(0);
        let ending = self.infinitive_endings.iter().find(|(after, _)| first.ends_with(&**after));
        let regular = || format!("{first}{}", ending.map_or("", |(_, ending)| ending));
        let particle = words.pop_if(|last| self.particles.contains(*last)).unwrap_or_default();
        let infinitive = particle.to_owned() + &self.infinitives.get(first).map_or_else(regular, Str::to_string);
        words.retain(|word| !self.is_preposition(word));
        [&words[..], &[&*infinitive]].concat().join(" ")
    }

    /// Whether `word` is one of `adjectives`, with or without an ending.
    pub fn is_in_vocabulary(&self, word: &str) -> bool {
        self.vocabulary.contains(word)
            || self.inflects() && self.vocabulary.iter().any(|known| self.is_form_of_adjective(word, known))
    }

    pub fn states_meant(&self, word: &str) -> Option<&[LatchState]> {
        let inflected = || self.states.iter().find(|(known, _)| self.is_form_of_adjective(word, known)).map(|it| it.1);
        self.states.get(word).or_else(|| self.inflects().then(inflected)?).map(Vec::as_slice)
    }

    /// The eighths of a turn that `left` or `ahead` means.
    pub fn side_meant(&self, word: &str) -> Option<usize> {
        let inflected = || self.sides.iter().find(|(known, _)| self.is_form_of_adjective(word, known)).map(|it| it.1);
        self.sides.get(word).or_else(|| self.inflects().then(inflected)?).map(|eighths| eighths % 8)
    }

    /// The direction that `north`, `n` or `northern` means in front of a noun.
    pub fn direction_adjective(&self, word: &str) -> Option<Direction> {
        let mut adjectives = Direction::ALL.into_iter().zip(&self.direction_adjectives);
        self.direction(word).or_else(|| Some(adjectives.find(|(_, known)| self.is_form_of_adjective(word, known))?.0))
    }

    /// Whether `word` describes a door by its state or direction.
    pub fn is_state_or_direction(&self, word: &str) -> bool {
        self.states_meant(word).is_some() || self.direction_adjective(word).is_some()
    }

    /// A quick test, which most pairs of words fail.
    fn may_be_alike(&self, typed: &str, known: &str) -> bool {
        let differ = |(a, b): (u8, u8)| a != b && a.is_ascii() && b.is_ascii();
        !typed.bytes().zip(known.bytes()).next().is_some_and(differ) && self.inflects()
    }
}

/// `word`, and what is left of it without each of `endings` that it has.
pub(super) fn stems<'a>(word: &'a str, endings: &'a [Str]) -> impl Iterator<Item = &'a str> {
    let cut = endings.iter().filter_map(move |ending| word.strip_suffix(&**ending));
    [word].into_iter().chain(cut.filter(|stem| stem.len() >= SHORTEST_STEM))
}
