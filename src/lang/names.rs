//! A name as the writer wrote it, and what is guessed from it: its noun, gender and number, and whether it is proper.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::inflection::stems;
use super::nouns::{Class, Position};
use crate::source::Str;
use crate::terms::Gender;
use crate::words::{first_word, fold, last_word};

/// What a writer says of a name, in place of each guess.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub gender: Option<Gender>,
    pub plural: Option<bool>,
    pub proper: Option<bool>,
    /// Irregular forms, each with the position of its case.
    pub forms: Option<Arc<Vec<(usize, Str)>>>,
}

/// What a thing is called. A message picks the form in which it stands in a sentence.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Name {
    pub text: String,
    /// Where the name as written begins, after any adjective that was added.
    pub(super) start: usize,
    pub is_proper: bool,
    pub(super) agreement: Agreement,
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn is_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

impl Name {
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// As written: "door", whichever it is.
    pub(super) fn unqualified(self) -> Self {
        Self { text: self.text[self.start..].into(), start: 0, ..self }
    }
}

impl Grammar {
    /// "Captain Ellis" and "Ellis's log" are proper. So is "Old Tom" if `capitals_count`, but never "Persian rug".
    pub fn name(&self, text: &str, agreement: &Agreement, capitals_count: bool) -> Name {
        let text = &*self.spaced(text);
        let (nouns, first) = (&self.nouns, first_word(text));
        let has_title = text.contains(' ') && nouns.titles.contains(first.trim_end_matches('.'));
        let has_epithet = nouns.capitals_are_proper && text.split(' ').nth(1).is_some_and(|it| nouns.definite.has(it));
        let is_marked = has_title || has_epithet || nouns.owner_endings.iter().any(|end| first.ends_with(&**end));
        let has_capitals = nouns.capitals_are_proper && capitals_count && is_capital(last_word(text));
        let is_proper = agreement.proper.unwrap_or(is_capital(first) && (is_marked || has_capitals));
        Name { text: text.into(), start: 0, is_proper, agreement: agreement.clone() }
    }

    /// The position of the noun among the words of a name: that of `box` in "small box of matches".
    pub fn noun_position(&self, words: &[&str]) -> usize {
        let nouns = &self.nouns;
        let start = usize::from(words.len() > 1 && self.is_determiner(&fold(words[0])));
        let end = words.iter().position(|word| nouns.prepositions.contains(&*fold(word))).unwrap_or(words.len());
        let is_adjective = |at: usize| at + 1 < end && self.looks_like_adjective(fold(words[at]).trim_end_matches(','));
        let capitalised = || (start..end).find(|&at| is_capital(words[at]) && !is_adjective(at));
        match nouns.noun {
            Position::First => start,
            Position::Capitalised if let Some(at) = capitalised() => at,
            Position::Last | Position::Capitalised => end.saturating_sub(1),
        }
    }

    /// In lower case.
    pub fn noun_of(&self, name: &str) -> String {
        let name = self.spaced(name);
        let words: Vec<_> = name.split(' ').collect();
        let is_all_phrase = self.nouns.prepositions.contains(&*fold(words[0]));
        if is_all_phrase { String::new() } else { fold(words[self.noun_position(&words)]).into() }
    }

    pub fn is_plural(&self, name: &Name) -> bool {
        let is_person = name.is_proper && is_capital(last_word(&name.text));
        name.agreement.plural.unwrap_or_else(|| !is_person && self.looks_plural(&self.noun_of(&name.text)))
    }

    pub fn class(&self, name: &Name) -> Class {
        if self.is_plural(name) { Class::Plural } else { self.gender(name) }
    }

    /// The row that it has in a table of articles or endings.
    pub(super) fn row(&self, name: &Name) -> Class {
        match self.class(name) {
            Class::Plural if self.gender(name) == Class::Feminine => Class::FemininePlural,
            class => class,
        }
    }

    /// Whether `noun`, in lower case, takes the endings of an adjective: `Fremder`.
    pub(super) fn is_adjectival(&self, noun: &str) -> bool {
        stems(noun, &self.endings.adjective).skip(1).any(|stem| self.nouns.adjectival_nouns.contains(stem))
    }

    /// Where words take endings, a no-break space parts them as any other does.
    fn spaced<'n>(&self, name: &'n str) -> Cow<'n, str> {
        if self.inflects() { Vec::from_iter(name.split_whitespace()).join(" ").into() } else { name.into() }
    }

    fn looks_like_adjective(&self, word: &str) -> bool {
        let has_suffix = |stem: &str| self.nouns.adjective_suffixes.iter().any(|suffix| stem.ends_with(&**suffix));
        self.is_in_vocabulary(word) || stems(word, &self.endings.adjective).skip(1).any(has_suffix)
    }

    /// As declared, or else by the name's article, adjective, title or noun.
    fn gender(&self, name: &Name) -> Class {
        if let Some(gender) = name.agreement.gender {
            return gender.into();
        }
        let (nouns, words) = (&self.nouns, Vec::from_iter(name.text[name.start..].split(' ')));
        let (at, first) = (self.noun_position(&words), fold(words[0].trim_end_matches(',')));
        let by_ending = || {
            let ending = self.endings.adjective.iter().find(|ending| first.ends_with(&***ending))?;
            nouns.adjective_endings.bare.only_gender(ending).filter(|_| at > 0 && !self.is_determiner(&first))
        };
        let by_word = |word: &str| {
            let found = |class| Some((nouns.longest_among(nouns.genders.get(&class)?, word)?, class));
            Class::GENDERS.into_iter().filter_map(found).max_by_key(|&(length, _)| length).map(|(_, class)| class)
        };
        let title = Some(words[0].trim_end_matches('.')).filter(|&title| nouns.titles.contains(title));
        (nouns.definite.only_gender(&first).or_else(|| nouns.indefinite.only_gender(&first)).or_else(by_ending))
            .or_else(|| by_word(&fold(title?)))
            .or_else(|| by_word(&fold(words[at])))
            .unwrap_or(Class::Other)
    }

    /// Whether typed `words` begin with a title, as "mrs ibbotson" does.
    pub fn is_for_someone(&self, words: &str) -> bool {
        words
            .split_once(' ')
            .is_some_and(|(first, _)| self.nouns.titles.contains(&*capitalised(&fold(first.trim_end_matches('.')))))
    }

    pub fn is_surface(&self, noun: &str) -> bool {
        self.nouns.is_among(&self.nouns.surfaces, noun)
    }

    /// "Old Quay", for "The Old Quay".
    pub fn bare_room<'n>(&self, name: &'n str) -> &'n str {
        let is_article = |first: &str| is_capital(first) && self.nouns.definite.has(&fold(first));
        name.split_once(' ')
            .filter(|&(first, _)| is_article(first) && !first.ends_with(char::is_uppercase))
            .map_or(name, |it| it.1)
    }

    /// "Great Hall" and "Hall", for "Great Hall of Mists".
    pub fn room_head<'n>(&self, name: &'n str) -> (String, &'n str) {
        let nouns = &self.nouns;
        let head: Vec<_> = name.split(' ').take_while(|&word| !nouns.place_prepositions.contains(word)).collect();
        (head.join(" "), head.into_iter().rfind(|word| !nouns.vague_places.contains(&*fold(word))).unwrap_or(name))
    }

    /// Whether a name that begins with `word` needs no article.
    pub(super) fn is_determiner(&self, word: &str) -> bool {
        let nouns = &self.nouns;
        nouns.determiners.contains(word)
            || nouns.definite.has(word)
            || self.is_indefinite(word)
            || self.possessive(word).is_some()
    }

    pub(super) fn is_indefinite(&self, word: &str) -> bool {
        let nouns = &self.nouns;
        nouns.indefinite.has(word)
            || nouns.before_vowels.iter().any(|(usual, it)| it == word && nouns.indefinite.has(usual))
    }

    /// `dein`, for `deine`.
    pub(super) fn possessive(&self, word: &str) -> Option<&Str> {
        self.nouns.possessives.iter().find(|known| self.is_form_of_adjective(word, known))
    }

    fn looks_plural(&self, noun: &str) -> bool {
        let (nouns, has) = (&self.nouns, |ending: &Str| noun.ends_with(&**ending));
        let has_ending =
            noun.len() > 2 && nouns.plural_endings.iter().any(has) && !nouns.singular_endings.iter().any(has);
        nouns.is_among(&nouns.irregular_plurals, noun) || (has_ending && !nouns.irregular_singulars.contains(noun))
    }
}
