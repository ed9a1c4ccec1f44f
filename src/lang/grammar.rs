//! The words that players type, as `en/grammar.yaml` gives and explains them.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use crate::model::{Direction, Gender, LatchState, Thing, World};
use crate::source::Str;

pub type Words = FxHashSet<Str>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grammar {
    pub verbs: Vec<VerbWords>,
    pub preposition: Str,
    pub directions: [Vec<Str>; 12],
    direction_ending: Str,
    pub towards: Str,
    pub out_of: Words,
    pub articles: Words,
    pub fillers: Words,
    pub links: Words,
    pub variants: FxHashMap<Str, Str>,
    pub particles: Words,
    pub pronouns: Words,
    pub gendered: FxHashMap<Str, Gender>,
    pub me: Words,
    pub all: Words,
    pub but: Words,
    pub door: Str,
    pub one: Str,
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
    pub phrasings: Phrasings,
    pub other_words: Str,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct VerbWords {
    pub id: Str,
    pub words: Vec<Str>,
    pub preposition: Option<Str>,
    pub separable: bool,
    pub with_more: Option<Str>,
    pub reserved: bool,
}

#[derive(Deserialize)]
pub struct Idiom {
    pub lines: Vec<Str>,
    pub means: Sense,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sense {
    Command(Str),
    Lamp(Str),
    Walk(Str),
    Direction,
    Door,
    Enter,
    Glance,
    Me,
}

/// Templates for [`fill`], by verb.
#[derive(Deserialize)]
pub struct Phrasings {
    pub thing: FxHashMap<Str, Str>,
    pub words: FxHashMap<Str, Str>,
    tool: FxHashMap<Str, Str>,
    container: FxHashMap<Str, Str>,
}

impl Grammar {
    /// The usual word for the built-in verb or command with this id.
    pub fn verb_name(&self, id: &str) -> &str {
        self.verbs.iter().find(|verb| verb.id == id).and_then(|verb| verb.words.first()).map_or("", Str::as_str)
    }

    /// A verb with the small word that goes before its thing: "sit on".
    pub fn before_thing(&self, verb: &str) -> String {
        let small = self.phrasings.thing.get(verb).and_then(|it| it.split('{').next()).unwrap_or_default();
        format!("{verb} {small}").trim_end().into()
    }

    pub fn direction_name(&self, direction: Direction) -> &str {
        &self.directions[direction as usize][0]
    }

    pub fn direction(&self, word: &str) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.directions[way as usize].iter().any(|known| known == word))
    }

    /// The direction that `north`, `n` or `northern` means in front of a noun.
    pub fn direction_adjective(&self, word: &str) -> Option<Direction> {
        let named = |name| Direction::ALL.into_iter().find(|&way| self.direction_name(way) == name);
        self.direction(word).or_else(|| named(word.strip_suffix(&*self.direction_ending)?))
    }

    /// `verb` with an action's owner and a thing of its `with`, in the order in which a player would type them.
    pub fn on_two(&self, world: &World, verb: &str, pair: [Thing; 2], name: impl Fn(Thing) -> String) -> String {
        let is_container = |thing: Thing| thing.item().is_some_and(|item| world.items[item].container.is_some());
        let is_fixed = |thing: Thing| thing.item().is_none_or(|item| !world.items[item].portable);
        let Phrasings { tool: usual, container, .. } = &self.phrasings;
        // The action may belong to either: to the gift, or to the one who gets it.
        let stays = |thing| (is_fixed(thing), is_container(thing) && container.contains_key(verb));
        let [owner, other] = pair;
        let [thing, tool] = if stays(other) > stays(owner) { [other, owner] } else { pair };
        match container.get(verb).filter(|_| is_container(thing)).or(usual.get(verb)) {
            Some(phrasing) => {
                format!("{verb} {}", fill(phrasing, &[("{thing}", &name(thing)), ("{tool}", &name(tool))]))
            }
            None => format!("{verb} {} {} {}", name(owner), self.preposition, name(other)),
        }
    }

    /// Whether `word` describes a door by its state or direction.
    pub fn is_state_or_direction(&self, word: &str) -> bool {
        self.states.contains_key(word) || self.direction_adjective(word).is_some()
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
