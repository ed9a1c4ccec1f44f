//! The words that players type, as `en/grammar.yaml` and `en/library.yaml` give and explain them.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::nouns::{Class, Nouns, Words};
use crate::source::Str;
use crate::terms::{Direction, LatchState};
use crate::words::{first_word, last_word};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grammar {
    pub verbs: Vec<VerbWords>,
    pub preposition: Str,
    pub directions: [Vec<Str>; 12],
    pub direction_adjectives: Vec<Str>,
    pub towards: Str,
    pub out_of: Words,
    pub articles: Words,
    pub fillers: Words,
    pub links: Words,
    pub variants: FxHashMap<Str, Str>,
    pub particles: Words,
    pub particles_come_last: bool,
    pub always_parted: Words,
    pub paraphrases: FxHashMap<Str, Str>,
    pub then: Words,
    pub and: Words,
    pub letters: FxHashMap<char, Str>,
    pub respellings: FxHashMap<Str, Str>,
    pub endings: Endings,
    pub infinitives: FxHashMap<Str, Str>,
    pub infinitive_endings: Vec<(Str, Str)>,
    pub adjective_stems: FxHashMap<Str, Str>,
    pub invariable: Words,
    pub pronouns: FxHashMap<Str, Vec<Class>>,
    pub me: Words,
    pub all: Words,
    pub but: Words,
    pub door: Str,
    pub each: Words,
    pub one: Str,
    pub ordinals: Vec<Str>,
    pub cancel: Str,
    pub states: FxHashMap<Str, Vec<LatchState>>,
    pub sides: FxHashMap<Str, usize>,
    pub not_adjectives: Words,
    pub always_capitalised: Words,
    pub adjectives: FxHashMap<Str, Vec<Str>>,
    pub common_verbs: Words,
    pub asking: Vec<Str>,
    pub talking: Words,
    pub shifting: Words,
    pub idioms: Vec<Idiom>,
    pub addresses: Vec<Idiom>,
    pub phrasings: Phrasings,
    pub other_words: Str,
    #[serde(skip)]
    pub library: Vec<LibraryVerb>,
    #[serde(skip)]
    pub nouns: Nouns,
    /// Each word of `library` with its verb's position, by the word that it begins with.
    #[serde(skip)]
    pub library_words: FxHashMap<Str, Vec<(Str, usize)>>,
    /// The first word of every verb, by each of its stems.
    #[serde(skip)]
    pub verb_stems: FxHashMap<Str, Str>,
    /// All of `adjectives`.
    #[serde(skip)]
    pub vocabulary: Words,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VerbWords {
    pub id: Str,
    pub words: Vec<Str>,
    pub preposition: Option<Str>,
    pub separable: bool,
    pub with_more: Option<Str>,
    pub reserved: bool,
    pub late: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LibraryVerb {
    pub id: Str,
    pub words: Vec<Str>,
    pub prepositions: Vec<Str>,
    pub second: Option<Str>,
    pub to_person: bool,
    pub means: Option<Str>,
    pub tries: Option<Str>,
    pub kind: VerbKind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum VerbKind {
    #[default]
    Deed,
    Sense,
    Search,
    Loose,
    Text,
    Speech,
}

impl VerbKind {
    /// Whether the words after the verb are what is said or entered.
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Speech)
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Endings {
    pub verb: Vec<Str>,
    pub noun: Vec<Str>,
    pub adjective: Vec<Str>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Idiom {
    pub lines: Vec<Str>,
    #[serde(with = "serde_yaml::with::singleton_map")]
    pub means: Sense,
    /// Whether it is only for packs of format 1, which have no library.
    #[serde(default)]
    pub old: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sense {
    Command(Str),
    Action(Str),
    Lamp(Str),
    Walk(Str),
    Exit(Str),
    Reply(Str),
    Direction,
    Door,
    Room,
    Enter,
    Glance,
    Me,
    Back,
}

/// Templates for [`fill`], by verb.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Phrasings {
    pub walks: Vec<Str>,
    pub thing: FxHashMap<Str, Str>,
    pub words: FxHashMap<Str, Str>,
    pub tool: FxHashMap<Str, Str>,
    pub container: FxHashMap<Str, Str>,
}

impl Grammar {
    /// The usual word for the built-in verb or command with this id.
    pub fn verb_name(&self, id: &str) -> &str {
        self.verbs.iter().find(|verb| verb.id == id).and_then(|verb| verb.words.first()).map_or("", Str::as_str)
    }

    /// The position in `library` of the verb that has this word.
    pub fn library_position(&self, word: &str) -> Option<usize> {
        self.library_words.get(first_word(word))?.iter().find(|(known, _)| known == word).map(|&(_, at)| at)
    }

    pub fn library_verb(&self, word: &str) -> Option<&LibraryVerb> {
        self.library_position(word).map(|at| &self.library[at])
    }

    /// A command: `verb` and `rest`, with a particle where the language puts it.
    pub fn line(&self, verb: &str, rest: &str) -> String {
        let parts = match verb.rsplit_once(' ') {
            Some((stem, particle)) if self.particles_come_last && self.particles.contains(particle) => {
                [stem, rest.trim(), particle]
            }
            _ => [verb, rest.trim(), ""],
        };
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" ")
    }

    /// The usual command for a walk.
    pub fn walk(&self, direction: Direction) -> String {
        let phrasing = self.phrasings.walks.get(direction as usize);
        self.line(self.verb_name("go"), phrasing.map_or(self.direction_name(direction), Str::as_str))
    }

    /// A verb with the small word that goes before its thing: "sit on".
    pub fn before_thing(&self, verb: &str) -> String {
        let small = self.phrasings.thing.get(verb).and_then(|it| it.split('{').next()).unwrap_or_default();
        format!("{verb} {small}").trim_end().into()
    }

    /// The small word between a verb's thing and its topic: "about".
    pub fn before_topic(&self, verb: &str) -> &str {
        let name = self.library_verb(verb).and_then(|it| it.words.first()).map_or(verb, Str::as_str);
        self.phrasings.words.get(name).and_then(|it| it.split(' ').find(|it| !it.starts_with('{'))).unwrap_or_default()
    }

    pub fn direction_name(&self, direction: Direction) -> &str {
        &self.directions[direction as usize][0]
    }

    pub fn direction(&self, word: &str) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.directions[way as usize].iter().any(|known| known == word))
    }

    pub fn door_noun(&self) -> Str {
        last_word(&crate::words::fold(&self.door)).into()
    }

    /// Whether `word` means nothing wherever it stands.
    pub fn is_skipped(&self, word: &str) -> bool {
        self.articles.contains(word) || self.fillers.contains(word)
    }

    pub fn is_preposition(&self, word: &str) -> bool {
        self.fillers.contains(word) || self.links.contains(word)
    }

    /// Whether `word` means nothing between two phrases.
    pub fn is_filler(&self, word: &str) -> bool {
        self.articles.contains(word) || self.is_preposition(word)
    }
}

/// `template` with each placeholder, such as `{thing}`, replaced by its value.
pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let value = |word| values.iter().find(|&&(placeholder, _)| placeholder == word).map_or(word, |&(_, value)| value);
    template.split(' ').map(value).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
