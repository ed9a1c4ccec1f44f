//! What a language knows of names, as `en/nouns.yaml` gives and explains it.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::source::Str;
use crate::terms::Gender;

pub type Words = FxHashSet<Str>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Nouns {
    pub cases: Vec<Str>,
    pub definite: Paradigm,
    pub indefinite: Paradigm,
    pub pronouns: Paradigm,
    pub adjective_endings: AdjectiveEndings,
    pub noun_endings: Vec<NounEnding>,
    pub adjectival_nouns: Words,
    pub possessives: Words,
    pub possessive_endings: Paradigm,
    pub contractions: FxHashMap<Str, Str>,
    pub cases_after: FxHashMap<Str, Str>,
    pub before_vowels: FxHashMap<Str, Str>,
    pub vowel_sounds: Words,
    pub consonant_sounds: Words,
    pub noun: Position,
    pub adjective_suffixes: Vec<Str>,
    pub has_compounds: bool,
    pub genders: FxHashMap<Class, Words>,
    pub determiners: Words,
    pub numbers: Words,
    pub prepositions: Words,
    pub plural_endings: Words,
    pub singular_endings: Words,
    pub irregular_plurals: Words,
    pub irregular_singulars: Words,
    pub uncountable: Words,
    pub capitals_are_proper: bool,
    pub titles: Words,
    pub owner_endings: Words,
    pub surfaces: Words,
    pub place_prepositions: Words,
    pub vague_places: Words,
}

/// What articles, adjectives and pronouns agree with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    Masculine,
    Feminine,
    Neuter,
    Plural,
    Uncountable,
    /// In a table, whatever has no row of its own. Of a name, that nothing is known.
    Other,
    /// Only a row of a table. Everywhere else such a name is `Plural`.
    FemininePlural,
}

/// A word or an ending, for each class and case.
#[derive(Default, Deserialize)]
pub struct Paradigm(pub FxHashMap<Class, Vec<Str>>);

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AdjectiveEndings {
    pub definite: Paradigm,
    pub indefinite: Paradigm,
    pub bare: Paradigm,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NounEnding {
    pub of: Vec<Class>,
    pub cases: Vec<Str>,
    #[serde(default)]
    pub after: Vec<Str>,
    pub add: Str,
}

/// Which word of a name is its noun.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Position {
    #[default]
    Last,
    First,
    Capitalised,
}

impl From<Gender> for Class {
    fn from(gender: Gender) -> Self {
        match gender {
            Gender::Masculine => Self::Masculine,
            Gender::Feminine => Self::Feminine,
            Gender::Neuter => Self::Neuter,
        }
    }
}

impl Class {
    pub const GENDERS: [Self; 3] = [Self::Masculine, Self::Feminine, Self::Neuter];

    pub fn name(self) -> &'static str {
        ["masculine", "feminine", "neuter", "plural", "uncountable", "other", "feminine-plural"][self as usize]
    }
}

impl Paradigm {
    /// A row that is too short repeats its first form.
    pub fn form(&self, class: Class, case: usize) -> &str {
        let wider = if class == Class::FemininePlural { Class::Plural } else { class };
        let row = [class, wider, Class::Other, Class::Masculine].into_iter().find_map(|class| self.0.get(&class));
        row.and_then(|row| row.get(case).or(row.first())).map_or("", Str::as_str)
    }

    pub fn has(&self, word: &str) -> bool {
        !word.is_empty() && self.0.values().any(|row| row.first().is_some_and(|form| form == word))
    }

    /// The gender of whatever has `form` in the first case, if only one class does.
    pub fn only_gender(&self, form: &str) -> Option<Class> {
        let mut classes = self.0.iter().filter(|(_, row)| row.first().is_some_and(|first| first == form));
        classes
            .next()
            .map(|(&class, _)| class)
            .filter(|class| Class::GENDERS.contains(class) && classes.next().is_none())
    }
}

impl Nouns {
    /// Whether a name's article or adjectives change with its case.
    pub fn declines(&self) -> bool {
        !self.noun_endings.is_empty() || self.definite.0.values().any(|row| row.len() > 1)
    }

    /// Whether a name's article depends on its gender.
    pub fn needs_genders(&self) -> bool {
        self.definite.0.contains_key(&Class::Feminine)
    }

    pub fn case(&self, name: &str) -> Option<usize> {
        self.cases.iter().position(|case| case == name)
    }

    /// Whether `noun`, in lower case, is one of `list` or a compound that ends in one.
    pub fn is_among(&self, list: &Words, noun: &str) -> bool {
        self.longest_among(list, noun).is_some()
    }

    /// The length of the longest of `list` that `noun` is, or is a compound of.
    pub fn longest_among(&self, list: &Words, noun: &str) -> Option<usize> {
        let starts = noun.char_indices().take(if self.has_compounds { usize::MAX } else { 1 });
        starts.map(|(at, _)| &noun[at..]).find(|&end| list.contains(end)).map(str::len)
    }

    /// `preposition` and `phrase`, with their first two words as one where the language does that.
    pub fn contracted(&self, preposition: &str, phrase: &str) -> String {
        let (article, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
        match self.contractions.get(&*format!("{preposition} {article}")).filter(|_| !rest.is_empty()) {
            Some(contraction) => format!("{contraction} {rest}"),
            None => format!("{preposition} {phrase}"),
        }
    }
}
