//! The nouns and adjectives that a thing answers to, whatever the state of the game.

use unicode_normalization::char::is_combining_mark;

use super::phrase::{normalise, pack_tokens};
use crate::engine::View;
use crate::lang::Grammar;
use crate::model::{Direction, Text, Thing, World};
use crate::source::Str;
use crate::words::{fold, last_word};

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
    let (grammar, (name, aliases, ..)) = (world.grammar(), written(world, thing));
    let name = normalise(grammar, name);
    let all = [fold(world.thing_id(thing)).as_ref().into(), name.clone(), last_word(&name).into()]
        .into_iter()
        .chain(aliases.iter().map(|alias| normalise(grammar, alias)))
        .chain(thing.item().is_none().then(|| grammar.door.clone()));
    distinct(all)
}

/// The directions in which a door lies from here, in compass order.
pub fn directions_of(view: View<'_>, thing: Thing) -> impl Iterator<Item = Direction> {
    view.exits().filter(move |exit| exit.door.map(Thing::Door) == Some(thing)).map(|exit| exit.direction)
}

impl Naming {
    pub(super) fn read(world: &World, thing: Thing, in_vocabulary: impl Fn(&str) -> bool) -> Self {
        let (written_name, aliases, written_adjectives, description) = written(world, thing);
        let (grammar, nouns) = (world.grammar(), nouns(world, thing));
        let prose = description.map(|text| prose(grammar, text)).unwrap_or_default();
        let is_noun = |word: &ProseWord| nouns.iter().any(|noun| word.folded == last_word(noun));
        let name = normalise(grammar, written_name);
        let describes = |word: &&ProseWord| may_describe(grammar, &word.folded) && word.folded != last_word(&name);
        // The id `oak` is no noun in "an oak door".
        let is_qualifier = |at: usize| prose.get(at + 1).is_some_and(|next| is_noun(next) && !next.opens_sentence);
        let noun_places = || (0..prose.len()).filter(|&at| is_noun(&prose[at]) && !is_qualifier(at));

        let mut runs = noun_places().map(|at| after_article(grammar, &prose[..=at]).iter().filter(describes).collect());
        let before_noun: Vec<&ProseWord> = runs.find(|run: &Vec<_>| !run.is_empty()).unwrap_or_default();
        let just_before = || {
            let inside = noun_places().filter(|&at| !prose[at].opens_sentence);
            inside.filter_map(|at| prose.get(at.checked_sub(1)?)).find(describes)
        };
        let known = || prose.iter().filter(describes).filter(|word| in_vocabulary(&word.folded));
        let capitalised = || prose.iter().filter(describes).find(|word| word.is_proper);
        let found = before_noun.last().copied().or_else(just_before).or_else(|| known().next()).or_else(capitalised);

        let given = written_adjectives.iter().map(|adjective| normalise(grammar, adjective));
        let given: Vec<Str> = given.chain(name.rsplit_once(' ').map(|(front, _)| front.into())).collect();
        let given = given.iter().flat_map(|phrase| phrase.split(' ')).map(Str::from);
        let adjectives = distinct(given.chain(before_noun.iter().map(|word| word.folded.clone())));
        let parts = prose.iter().filter(describes).flat_map(|word| word.folded.split('-'));
        let weak = known().chain(found).map(|word| word.folded.clone());
        let weak = weak.chain(parts.filter(|part| in_vocabulary(part)).map(Str::from));
        let shown =
            |word: &ProseWord| if word.is_proper { word.written.into() } else { word.written.to_lowercase().into() };
        let is_linked = |text: &Str| pack_tokens(text).iter().any(|token| grammar.is_preposition(&token.text));
        Self {
            weak_adjectives: distinct(weak.filter(|word| !adjectives.contains(word))),
            adjectives,
            label: written_adjectives.first().cloned().or_else(|| found.map(shown)),
            has_linked_noun: is_linked(written_name) || aliases.iter().any(is_linked),
            nouns,
        }
    }
}

/// The name, aliases, adjectives and description that the pack gives a thing.
pub fn written(world: &World, thing: Thing) -> (&Str, &[Str], &[Str], Option<&Text>) {
    match thing {
        Thing::Item(id) => {
            let item = &world.items[id];
            (&item.name, &item.aliases, &item.adjectives, item.description.as_ref())
        }
        Thing::Door(id) => {
            let door = &world.doors[id];
            (&door.name, &door.aliases, &door.adjectives, Some(&door.description))
        }
    }
}

struct ProseWord<'a> {
    written: &'a str,
    folded: Str,
    opens_sentence: bool,
    is_proper: bool,
}

/// The words of the parts that are always shown.
fn prose<'a>(grammar: &Grammar, text: &'a Text) -> Vec<ProseWord<'a>> {
    let parts = text.parts.iter().filter(|part| part.when.is_empty());
    let pieces = parts.flat_map(|part| part.text.split(|letter: char| letter.is_whitespace() || letter == '—'));
    let mut words = Vec::new();
    let mut opens_sentence = true;
    for piece in pieces {
        let written = piece.trim_matches(|letter: char| !letter.is_alphanumeric() && !is_combining_mark(letter));
        if !written.is_empty() {
            let is_marked = written.starts_with(char::is_uppercase) && !grammar.always_capitalised.contains(written);
            let is_proper = is_marked && !opens_sentence;
            words.push(ProseWord {
                written,
                folded: fold(written).replace('’', "'").into(),
                opens_sentence,
                is_proper,
            });
            opens_sentence = false;
        }
        opens_sentence |= piece.trim_end_matches(['"', '”', '\'', '’', ')']).ends_with(['.', '!', '?']);
    }
    words
}

/// The words between the last of `sentence`, a noun, and the nearest article before it.
fn after_article<'a, 'p>(grammar: &Grammar, sentence: &'a [ProseWord<'p>]) -> &'a [ProseWord<'p>] {
    /// Keeps the search linear in prose that has no articles.
    const LONGEST_RUN: usize = 16;
    let is_article = |word: &ProseWord| grammar.articles.contains(&word.folded);
    let near = &sentence[sentence.len().saturating_sub(LONGEST_RUN)..];
    match near.iter().rposition(|word| is_article(word) || word.opens_sentence) {
        Some(at) if is_article(&near[at]) => near.get(at + 1..near.len() - 1).unwrap_or_default(),
        _ => &[],
    }
}

fn may_describe(grammar: &Grammar, word: &str) -> bool {
    let comes_from_the_game = grammar.is_state_or_direction(word) || grammar.sides.contains_key(word);
    !comes_from_the_game && !grammar.is_filler(word) && !grammar.not_adjectives.contains(word)
}

fn distinct(words: impl Iterator<Item = Str>) -> Vec<Str> {
    let mut seen = rustc_hash::FxHashSet::default();
    words.filter(|word| !word.is_empty() && seen.insert(word.clone())).collect()
}
