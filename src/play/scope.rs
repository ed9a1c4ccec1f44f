//! Which present things some words name.

use std::ops::Range;

use super::lexicon::Lexicon;
use super::memory::Memory;
use super::naming::{Naming, directions_of};
use super::phrase::{Link, Word, bracketed};
use crate::engine::View;
use crate::lang::Class;
use crate::model::{Direction, Format, Thing};
use crate::words::last_word;

/// What a command can refer to.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub view: View<'a>,
    pub lexicon: &'a Lexicon,
    pub present: &'a [Thing],
    pub memory: Memory,
    /// Whether a move on a thing keeps the candidates of every room, as it must to be grounded once for all of them.
    pub is_anywhere: bool,
}

/// Some words of a command, and the things that they fit equally well.
#[derive(Debug)]
pub struct Mention {
    pub words: Range<usize>,
    pub things: Vec<Thing>,
    pub has_adjectives: bool,
}

/// How well a word describes a thing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Weak,
    Strong,
}

impl Scope<'_> {
    /// From left to right, each as long as it can be.
    pub fn mentions(self, words: &[Word]) -> impl Iterator<Item = Mention> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let mention = (next..words.len()).find_map(|start| self.mention_at(words, start))?;
            next = mention.words.end;
            Some(mention)
        })
    }

    /// The longest mention that begins with the word at `start`.
    pub fn mention_at(self, words: &[Word], start: usize) -> Option<Mention> {
        let first = words.get(start)?;
        let single = |thing| Mention { words: start..start + 1, things: vec![thing], has_adjectives: false };
        let by_id = |id| self.view.world.names.things.get(id).filter(|thing| self.present.contains(thing));
        if let Some(id) = bracketed(&first.text) {
            return by_id(id).map(single);
        }
        let exact = by_id(&first.text);
        let mut longest = exact.or_else(|| self.meant_by(&first.text)).map(single);
        let mut past_a_preposition = false;
        for end in start + usize::from(longest.is_some())..words.len() {
            // In `use lamp on oil` the preposition parts two things, though `lamp oil` may name a third.
            past_a_preposition |= longest.is_some() && words[end].after != Link::Nothing;
            let Some((mut mention, fit)) = self.spanning(words, start..end + 1) else { continue };
            mention
                .things
                .retain(|&it| !past_a_preposition || self.lexicon.naming(self.view.world, it).has_linked_noun);
            if !mention.things.is_empty() && (exact.is_none() || fit == Fit::Strong) {
                longest = Some(mention);
            }
        }
        longest
    }

    /// Those of `things` that all of `adjectives` describe, in the same order.
    pub fn described(self, things: &[Thing], adjectives: &[Word]) -> Vec<Thing> {
        self.best(things.iter().map(|&thing| (thing, adjectives)).collect()).0
    }

    /// Whether `word` is one of its adjectives, of any kind.
    pub fn is_described_by(self, thing: Thing, word: &str) -> bool {
        self.fit(thing, word).is_some()
    }

    /// As the `Nord` of `Nordtür`, or the `Holz` of `Holztür`.
    pub fn is_described_by_part(self, thing: Thing, part: &str) -> bool {
        let grammar = self.view.world.grammar();
        let part = grammar.respellings.get(part).map_or(part, |it| it.as_str());
        self.is_described_by(thing, part) || self.fit_as_beginning(thing, part).is_some()
    }

    /// The last thing named that is of one of `classes`. If that is not here, it may be the only such thing that is.
    pub fn by_gender(self, classes: &[Class]) -> Option<Thing> {
        let (world, is_present) = (self.view.world, |thing: &Thing| self.present.contains(thing));
        let fits = |thing: &Thing| classes.contains(&self.lexicon.naming(world, *thing).class);
        let named = self.memory.by_gender(world, self.lexicon, classes).filter(is_present);
        let only = |must_be_person: bool| {
            let suits = |it: &Thing| fits(it) && (!must_be_person || self.lexicon.naming(world, *it).is_person);
            let mut fitting = self.present.iter().copied().filter(suits);
            fitting.next().filter(|_| fitting.next().is_none())
        };
        named.filter(fits).or_else(|| only(false)).or(named).or_else(|| only(true))
    }

    /// What a pronoun stands for here.
    fn meant_by(self, pronoun: &str) -> Option<Thing> {
        let world = self.view.world;
        match &world.grammar().pronouns.get(pronoun).filter(|_| !self.memory.is_unused)?[..] {
            classes @ [first, ..] if *first != Class::Plural && world.format != Format::One => self.by_gender(classes),
            _ => self.memory.referent(world, self.lexicon, pronoun).filter(|it| self.present.contains(it)),
        }
    }

    fn spanning(self, words: &[Word], range: Range<usize>) -> Option<(Mention, Fit)> {
        let (phrase, grammar) = (&words[range.clone()], self.view.world.grammar());
        let last = phrase.last()?;
        let (mut readings, mut inflected) = (Vec::new(), Vec::new());
        for &thing in self.present {
            let nouns = self.lexicon.naming(self.view.world, thing).nouns.iter();
            for noun in nouns.filter(|noun| grammar.is_form_of_noun(&last.text, last_word(noun))) {
                let Some(front) = phrase.len().checked_sub(noun.split(' ').count()) else { continue };
                if grammar.is_form_of_phrase(phrase[front..].iter().map(|word| word.text.as_str()), noun) {
                    let is_exact = grammar.plain(&last.text) == grammar.plain(last_word(noun));
                    if is_exact { &mut readings } else { &mut inflected }.push((thing, &phrase[..front]));
                }
            }
        }
        // `Karten` is the cards, and only failing those a form of `Karte`.
        if !inflected.is_empty() && self.best(readings.clone()).0.is_empty() {
            readings = inflected;
        }
        let (mut things, fit) = self.best(readings);
        let lies_in = |&thing: &Thing| directions_of(self.view, thing).any(|direction| direction == Direction::In);
        let inward = phrase.iter().any(|word| word.after == Link::In) && things.iter().any(lies_in);
        if inward {
            things.retain(lies_in);
        }
        (!things.is_empty())
            .then_some((Mention { words: range, things, has_adjectives: inward || phrase.len() > 1 }, fit))
    }

    /// The things whose adjectives fit best. A thing may have several readings, one after another.
    fn best(self, readings: Vec<(Thing, &[Word])>) -> (Vec<Thing>, Fit) {
        // Every reading's adjectives are the first words of one phrase.
        let words = readings.iter().map(|&(_, words)| words).max_by_key(|words| words.len()).unwrap_or_default();
        let matches_nothing = |word: &&Word| readings.iter().all(|&(thing, _)| self.fit(thing, &word.text).is_none());
        let unmatched: Vec<&str> = words.iter().filter(matches_nothing).map(|word| word.text.as_str()).collect();
        let fit_of = |thing: Thing, word: &Word| match unmatched.contains(&word.text.as_str()) {
            true => self.fit_as_beginning(thing, &word.text),
            false => self.fit(thing, &word.text),
        };
        let weakest = |&(thing, words): &(Thing, &[Word])| {
            let fit = words.iter().try_fold(Fit::Strong, |worst, word| Some(worst.min(fit_of(thing, word)?)))?;
            Some((thing, fit))
        };
        let fits: Vec<(Thing, Fit)> = readings.iter().filter_map(weakest).collect();
        let best = fits.iter().map(|&(_, fit)| fit).max().unwrap_or(Fit::Weak);
        let mut things: Vec<Thing> = fits.into_iter().filter(|&(_, fit)| fit == best).map(|(thing, _)| thing).collect();
        things.dedup();
        (things, best)
    }

    fn fit(self, thing: Thing, word: &str) -> Option<Fit> {
        let in_state = self.view.world.latch(thing).is_some()
            && self
                .view
                .world
                .grammar()
                .states_meant(word)
                .is_some_and(|it| it.contains(&self.view.state.latch(thing)));
        let lies_there =
            || self.direction_meant(word).is_some_and(|way| directions_of(self.view, thing).any(|it| it == way));
        let is_form = |adjective: &str| self.view.world.grammar().is_form_of_adjective(word, adjective);
        if in_state || lies_there() { Some(Fit::Strong) } else { self.fit_by(thing, is_form) }
    }

    /// `wood` for `wooden`.
    fn fit_as_beginning(self, thing: Thing, word: &str) -> Option<Fit> {
        let may_begin = word.chars().count() >= 4 && !self.view.world.grammar().is_state_or_direction(word);
        self.fit_by(thing, |adjective| may_begin && adjective.starts_with(word))
    }

    fn fit_by(self, thing: Thing, matches: impl Fn(&str) -> bool) -> Option<Fit> {
        let Naming { adjectives, weak_adjectives, .. } = self.lexicon.naming(self.view.world, thing);
        let lists = [(adjectives, Fit::Strong), (weak_adjectives, Fit::Weak)];
        lists.into_iter().find(|(list, _)| list.iter().any(|adjective| matches(adjective))).map(|(_, fit)| fit)
    }

    fn direction_meant(self, word: &str) -> Option<Direction> {
        let grammar = self.view.world.grammar();
        let side = || Some(Direction::ALL[(self.memory.heading? as usize + grammar.side_meant(word)?) % 8]);
        grammar.direction_adjective(word).or_else(side)
    }
}
