//! The nouns and adjectives that a thing answers to, whatever the state of the game.

use super::phrase::{ARTICLES, is_filler, last_word, normalise, pack_tokens};
use crate::model::{Direction, Text, Thing, World};
use crate::source::Str;
use crate::words::fold;

/// Adjectives that the state of the game gives, and a description never does.
pub const STATE_WORDS: [&str; 5] = ["open", "closed", "shut", "locked", "unlocked"];
/// Adjectives that the last walk gives, with their eighths of a turn clockwise from it.
pub const SIDES: [(&str, usize); 4] = [("ahead", 0), ("right", 2), ("behind", 4), ("left", 6)];
/// Words that may stand before a noun without describing it.
const GRAMMAR: [&str; 18] = [
    "of", "and", "or", "but", "is", "are", "by", "this", "that", "these", "those", "one", "another", "its", "his",
    "her", "your", "no",
];

/// All but `label` are normalised.
#[derive(Debug)]
pub struct Naming {
    /// The id, the name, its last word, the aliases and, for any door, `door`.
    pub nouns: Vec<Str>,
    /// Its `adjectives`, the other words of its name, and those that its description puts before its noun.
    pub adjectives: Vec<Str>,
    /// Found elsewhere in its description. A thing that matches only by these loses to one that needs none.
    pub weak_adjectives: Vec<Str>,
    /// The one adjective by which the game refers to it.
    pub label: Option<Str>,
    /// Whether a noun has a preposition inside it, as "man in black" has.
    pub has_linked_noun: bool,
}

/// [`Naming::nouns`], without the cost of reading a description.
pub fn nouns(world: &World, thing: Thing) -> Vec<Str> {
    let written = Written::of(world, thing);
    let name = normalise(written.name);
    let all = [fold(world.thing_id(thing)).as_ref().into(), name.clone(), last_word(&name).into()]
        .into_iter()
        .chain(written.aliases.iter().map(|alias| normalise(alias)))
        .chain(thing.item().is_none().then(|| "door".into()));
    distinct(all)
}

/// The direction that `north`, `n` or `northern` means in front of a noun.
pub fn direction_adjective(word: &str) -> Option<Direction> {
    Direction::from_word(word).or_else(|| Direction::from_name(word.strip_suffix("ern")?))
}

impl Naming {
    pub(super) fn read(world: &World, thing: Thing, in_vocabulary: impl Fn(&str) -> bool) -> Self {
        let written = Written::of(world, thing);
        let nouns = nouns(world, thing);
        let prose = written.description.map(prose).unwrap_or_default();
        let is_noun = |word: &ProseWord| nouns.iter().any(|noun| word.folded == last_word(noun));
        let name = normalise(written.name);
        let describes = |word: &&ProseWord| may_describe(&word.folded) && word.folded != last_word(&name);
        // The id `oak` is no noun in "an oak door".
        let is_qualifier = |at: usize| prose.get(at + 1).is_some_and(|next| is_noun(next) && !next.opens_sentence);
        let noun_places = || (0..prose.len()).filter(|&at| is_noun(&prose[at]) && !is_qualifier(at));

        let mut runs = noun_places().map(|at| after_article(&prose[..=at]).iter().filter(describes).collect());
        let before_noun: Vec<&ProseWord> = runs.find(|run: &Vec<_>| !run.is_empty()).unwrap_or_default();
        let just_before = || {
            let inside = noun_places().filter(|&at| !prose[at].opens_sentence);
            inside.filter_map(|at| prose.get(at.checked_sub(1)?)).find(describes)
        };
        let known = || prose.iter().filter(describes).filter(|word| in_vocabulary(&word.folded));
        let capitalised = || prose.iter().filter(describes).find(|word| word.is_proper());
        let found = before_noun.last().copied().or_else(just_before).or_else(|| known().next()).or_else(capitalised);

        let given = written.adjectives.iter().map(|adjective| normalise(adjective));
        let given: Vec<Str> = given.chain(name.rsplit_once(' ').map(|(front, _)| front.into())).collect();
        let given = given.iter().flat_map(|phrase| phrase.split(' ')).map(Str::from);
        let adjectives = distinct(given.chain(before_noun.iter().map(|word| word.folded.clone())));
        let parts = prose.iter().filter(describes).flat_map(|word| word.folded.split('-'));
        let weak = known().chain(found).map(|word| word.folded.clone());
        let weak = weak.chain(parts.filter(|part| in_vocabulary(part)).map(Str::from));
        let is_linked = |text: &Str| {
            pack_tokens(text).iter().any(|token| is_filler(&token.text) && !ARTICLES.contains(&&*token.text))
        };
        Self {
            weak_adjectives: distinct(weak.filter(|word| !adjectives.contains(word))),
            adjectives,
            label: written.adjectives.first().cloned().or_else(|| found.map(ProseWord::shown)),
            has_linked_noun: is_linked(written.name) || written.aliases.iter().any(is_linked),
            nouns,
        }
    }
}

struct Written<'a> {
    name: &'a Str,
    aliases: &'a [Str],
    adjectives: &'a [Str],
    description: Option<&'a Text>,
}

impl<'a> Written<'a> {
    fn of(world: &'a World, thing: Thing) -> Self {
        let (name, aliases, adjectives, description) = match thing {
            Thing::Item(id) => {
                let item = &world.items[id];
                (&item.name, &item.aliases, &item.adjectives, item.description.as_ref())
            }
            Thing::Door(id) => {
                let door = &world.doors[id];
                (&door.name, &door.aliases, &door.adjectives, Some(&door.description))
            }
        };
        Self { name, aliases, adjectives, description }
    }
}

struct ProseWord<'a> {
    written: &'a str,
    folded: Str,
    opens_sentence: bool,
}

impl ProseWord<'_> {
    fn is_proper(&self) -> bool {
        !self.opens_sentence && self.written.starts_with(char::is_uppercase) && self.written != "I"
    }

    fn shown(&self) -> Str {
        if self.is_proper() { self.written.into() } else { self.written.to_lowercase().into() }
    }
}

/// The words of the parts that are always shown.
fn prose(text: &Text) -> Vec<ProseWord<'_>> {
    let parts = text.parts.iter().filter(|part| part.when.is_empty());
    let pieces = parts.flat_map(|part| part.text.split(|letter: char| letter.is_whitespace() || letter == '—'));
    let mut words = Vec::new();
    let mut opens_sentence = true;
    for piece in pieces {
        let written = piece.trim_matches(|letter: char| !letter.is_alphanumeric() && !is_accent(letter));
        if !written.is_empty() {
            words.push(ProseWord { written, folded: fold(written).replace('’', "'").into(), opens_sentence });
            opens_sentence = false;
        }
        opens_sentence |= piece.trim_end_matches(['"', '”', '\'', '’', ')']).ends_with(['.', '!', '?']);
    }
    words
}

fn is_accent(letter: char) -> bool {
    unicode_normalization::char::is_combining_mark(letter)
}

/// The words between the last of `sentence`, a noun, and the nearest article before it.
fn after_article<'a, 'p>(sentence: &'a [ProseWord<'p>]) -> &'a [ProseWord<'p>] {
    /// Keeps the search linear in prose that has no articles.
    const LONGEST_RUN: usize = 16;
    let is_article = |word: &ProseWord| ARTICLES.contains(&word.folded.as_str());
    let near = &sentence[sentence.len().saturating_sub(LONGEST_RUN)..];
    match near.iter().rposition(|word| is_article(word) || word.opens_sentence) {
        Some(at) if is_article(&near[at]) => near.get(at + 1..near.len() - 1).unwrap_or_default(),
        _ => &[],
    }
}

fn may_describe(word: &str) -> bool {
    let comes_from_the_game = STATE_WORDS.contains(&word)
        || SIDES.iter().any(|&(side, _)| side == word)
        || direction_adjective(word).is_some();
    !comes_from_the_game && !is_filler(word) && !GRAMMAR.contains(&word)
}

fn distinct(words: impl Iterator<Item = Str>) -> Vec<Str> {
    let mut seen = rustc_hash::FxHashSet::default();
    words.filter(|word| !word.is_empty() && seen.insert(word.clone())).collect()
}
