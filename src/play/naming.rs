//! The nouns and adjectives that a thing answers to, whatever the state of the game.

use unicode_normalization::char::is_combining_mark;

use super::phrase::{normalise, pack_tokens};
use crate::engine::View;
use crate::lang::{Class, Grammar, Name, Position, is_capital};
use crate::model::{Direction, Format, Text, Thing, World};
use crate::source::Str;
use crate::words::{first_word, fold, last_word};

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
    /// The words that can stand for it alone: each name's noun, and every word of a proper name.
    pub heads: Vec<Str>,
    /// Every word of its name and aliases.
    pub words: Vec<Str>,
    /// For pronouns.
    pub class: Class,
    pub is_person: bool,
}

/// [`Naming::nouns`], without the cost of reading a description.
pub fn nouns(world: &World, thing: Thing) -> Vec<Str> {
    let (grammar, (name, aliases, ..)) = (world.grammar(), written(world, thing));
    let head = (grammar.nouns.noun != Position::Last).then(|| normalise(grammar, &grammar.noun_of(name.trim())));
    let forms = world.agreement(thing).forms.iter().flat_map(|forms| forms.iter());
    let name = normalise(grammar, name);
    let all = [fold(world.thing_id(thing)).as_ref().into(), name.clone(), last_word(&name).into()]
        .into_iter()
        .chain(aliases.iter().map(|alias| normalise(grammar, alias)))
        .chain(head)
        .chain(forms.map(|(_, form)| normalise(grammar, last_word(form))))
        .chain(thing.item().is_none().then(|| grammar.door_noun()));
    distinct(all)
}

/// The directions in which a door lies from here, in compass order.
pub fn directions_of(view: View<'_>, thing: Thing) -> impl Iterator<Item = Direction> {
    view.exits().filter(move |exit| exit.door.map(Thing::Door) == Some(thing)).map(|exit| exit.direction)
}

impl Naming {
    pub(super) fn read(world: &World, thing: Thing, full_name: &Name, in_vocabulary: impl Fn(&str) -> bool) -> Self {
        let (written_name, aliases, written_adjectives, description) = written(world, thing);
        let (grammar, nouns) = (world.grammar(), nouns(world, thing));
        let prose = description.map(|text| prose(grammar, text)).unwrap_or_default();
        let is_compound = |word: &ProseWord, noun: &str| {
            grammar.nouns.has_compounds && is_capital(word.written) && word.folded.ends_with(noun)
        };
        let is_noun = |word: &ProseWord| {
            nouns.iter().map(|noun| last_word(noun)).any(|noun| word.folded == noun || is_compound(word, noun))
        };
        let name = normalise(grammar, written_name);
        let describes = |word: &&ProseWord| may_describe(grammar, word) && word.folded != last_word(&name);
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
        let is_linked = |text: &Str| pack_tokens(grammar, text).iter().any(|token| grammar.is_preposition(&token.text));
        let names = || aliases.iter().chain([written_name]).map(|name| name.trim());
        let words = Vec::from_iter(names().flat_map(|name| pack_tokens(grammar, name)).map(|token| token.text));
        let words = distinct(words.into_iter().filter(|word| !grammar.is_filler(word)));
        let is_own = |word: &&Str| {
            full_name.is_proper && !grammar.not_adjectives.contains(*word) && name.split(' ').any(|it| it == *word)
        };
        let heads =
            names().map(|name| normalise(grammar, &grammar.noun_of(name))).chain(words.iter().filter(is_own).cloned());
        let compounds = noun_places().filter(|_| grammar.nouns.has_compounds).map(|at| prose[at].folded.clone());
        let last_words = nouns.iter().skip(1).map(|noun| last_word(noun).into());
        let is_person = is_person(world, thing, full_name);
        Self {
            heads: distinct(heads.chain(compounds).chain(last_words).chain([last_word(&name).into()])),
            words,
            class: class(grammar, full_name, if is_person { &prose } else { &[] }),
            is_person,
            weak_adjectives: distinct(weak.filter(|word| !adjectives.contains(word))),
            adjectives,
            label: written_adjectives.first().cloned().or_else(|| found.map(shown)),
            has_linked_noun: is_linked(written_name) || aliases.iter().any(is_linked),
            nouns,
        }
    }
}

/// Format 1 has no `person`, so there it is whatever stays put and has a proper name, a gender or something to say.
fn is_person(world: &World, thing: Thing, name: &Name) -> bool {
    let (grammar, Some(item)) = (world.grammar(), thing.item().map(|item| &world.items[item])) else { return false };
    let is_social = |verb: &str| grammar.talking.contains(verb) || grammar.asking.iter().any(|it| it == verb);
    let mut verbs = item.actions.iter().flat_map(|&action| &world.actions[action].verbs);
    let has_gender = !grammar.nouns.needs_genders() && Class::GENDERS[..2].contains(&grammar.class(name));
    let is_owned = grammar.nouns.owner_endings.iter().any(|ending| first_word(&name.text).ends_with(&**ending));
    let is_named = world.format == Format::One && name.is_proper && !is_owned;
    item.person.is_some()
        || verbs.any(|verb| is_social(first_word(&fold(verb))))
        || (!item.portable && (has_gender || is_named))
}

/// Where the name does not tell, the first pronoun of a person's `description` does.
fn class(grammar: &Grammar, name: &Name, description: &[ProseWord<'_>]) -> Class {
    let is_form =
        |class, word: &ProseWord| grammar.nouns.pronouns.0.get(&class).is_some_and(|it| it.contains(&word.folded));
    let told = |word| Class::GENDERS[..2].iter().copied().find(|&class| is_form(class, word));
    match grammar.class(name) {
        Class::Other if !grammar.nouns.needs_genders() => description.iter().find_map(told).unwrap_or(Class::Other),
        class => class,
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

fn may_describe(grammar: &Grammar, ProseWord { folded: word, is_proper, .. }: &ProseWord<'_>) -> bool {
    let comes_from_the_game = grammar.is_state_or_direction(word) || grammar.side_meant(word).is_some();
    let is_noun = *is_proper && grammar.nouns.noun == Position::Capitalised;
    let endings = &grammar.endings.adjective;
    let has_ending =
        endings.is_empty() || endings.iter().any(|it| word.ends_with(&**it)) || grammar.is_in_vocabulary(word);
    !comes_from_the_game && !grammar.is_filler(word) && !grammar.not_adjectives.contains(word) && !is_noun && has_ending
}

fn distinct(words: impl Iterator<Item = Str>) -> Vec<Str> {
    let mut seen = rustc_hash::FxHashSet::default();
    words.filter(|word| !word.is_empty() && seen.insert(word.clone())).collect()
}
