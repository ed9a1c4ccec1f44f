//! The things that a player can tap, and the commands that are then offered.
//!
//! A thing is called only what the story has called it. The verbs depend on nothing that the player cannot see, so a
//! statue that talks has the same ones as any other statue.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::describe::name_of;
use super::grounding::Grounding;
use super::phrase::{Word, normalise, pack_tokens, text_of, words};
use super::reply::{Reply, Style};
use super::session::Session;
use crate::engine::View;
use crate::lang::Grammar;
use crate::model::{LatchState, RoomId, Thing};
use crate::rules::Builtin;
use crate::rules::library::{CLOSE, DROP, EXAMINE, GIVE, OPEN, TAKE, TALK, UNLOCK, USE};
use crate::sorting::Sorting;
use crate::source::Str;
use crate::words::{fold, one_line};

/// What the story has called each thing while it was present.
#[derive(Default)]
pub struct Noticed(FxHashMap<(Thing, Option<RoomId>), Called>);

enum Called {
    ByName,
    /// By another of its nouns, as that stood in the text.
    ByNoun(String),
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Tap {
    Command {
        label: String,
        line: String,
    },
    /// A verb that needs a second thing.
    Menu {
        label: String,
        taps: Vec<Tap>,
    },
}

impl Noticed {
    pub fn learn(&mut self, session: &Session, reply: &Reply) {
        let (view, world, grammar) = (session.view(), session.world(), session.world().grammar());
        let present = view.present();
        // The inventory shows the name of all that is carried.
        let carried = present.iter().filter(|&&thing| is_carried(view, thing));
        self.0.extend(carried.map(|&thing| (key(view, thing), Called::ByName)));
        if present.iter().all(|&thing| matches!(self.called(view, thing), Some(Called::ByName))) {
            return;
        }
        // What came before the last heading is of another room, and a refusal may only repeat what was typed.
        let told = reply.paragraphs.rsplit(|it| it.style == Style::Heading).next().unwrap_or_default();
        let told = told.iter().filter(|it| matches!(it.style, Style::Story | Style::Listing | Style::Aside));
        let text = Vec::from_iter(told.map(|it| it.text.replace(['[', ']', '—'], " "))).join("\n");
        let mut prose = Prose::new(grammar, &text);
        // Whole names first, so that "the brass key" says nothing of another key.
        for &thing in &present {
            if prose.claim(&session.lexicon().name(world, thing).text) {
                self.0.insert(key(view, thing), Called::ByName);
            }
        }
        for &thing in &present {
            if self.called(view, thing).is_some() {
                continue;
            }
            let name = normalise(grammar, name_of(world, thing));
            // A door's plain name has not been tried, since it is known by its adjective too.
            let is_untried = |noun: &&Str| **noun != name || thing.item().is_none();
            let mut nouns = session.lexicon().naming(world, thing).nouns.iter().filter(is_untried);
            if let Some(shown) = nouns.find_map(|noun| prose.unclaimed(noun)) {
                let keeps_capitals = name_of(world, thing).contains(char::is_uppercase);
                let noun = if keeps_capitals { text[shown].into() } else { text[shown].to_lowercase() };
                self.0.insert(key(view, thing), Called::ByNoun(noun));
            }
        }
    }

    /// The present things that the player knows of and does not carry, one for each label.
    pub fn around(&self, session: &Session) -> Vec<(Thing, String)> {
        self.labelled(session, session.view().present().into_iter().filter(|&it| !is_carried(session.view(), it)))
    }

    pub fn taps(&self, session: &Session, thing: Thing) -> Vec<Tap> {
        let (view, world, grammar) = (session.view(), session.world(), session.world().grammar());
        let present = view.present();
        if !present.contains(&thing) || self.called(view, thing).is_none() {
            return Vec::new();
        }
        let verbs: &[&Builtin] = match (thing, is_carried(view, thing)) {
            (Thing::Item(_), true) => &[&EXAMINE, &DROP, &OPEN, &USE],
            (Thing::Item(_), false) => &[&EXAMINE, &TAKE, &OPEN, &USE, &TALK],
            (Thing::Door(_), _) => match view.state.latch(thing) {
                LatchState::Open => &[&EXAMINE, &CLOSE],
                LatchState::Closed => &[&EXAMINE, &OPEN],
                LatchState::Locked => &[&EXAMINE, &UNLOCK, &OPEN],
            },
        };
        let grounding = Grounding::new(world, session.lexicon());
        let naming = |thing, before: &str| match self.called(view, thing) {
            Some(Called::ByNoun(noun)) => noun.clone(),
            _ => grammar.in_command(&session.lexicon().name(world, thing), before),
        };
        let command = |verb: &&Builtin| Tap::Command {
            label: grammar.verb_name(verb.id).into(),
            line: grounding.usual_line(verb, thing, None, &naming),
        };
        let mut others = self.labelled(session, present.into_iter().filter(|&other| other != thing));
        others.order_by_key(|&(other, _)| is_carried(view, other));
        let menu = |verb: &Builtin| {
            let blanks = |it, _: &str| if it == thing { String::new() } else { "…".into() };
            let label = grounding.usual_line(verb, others.first()?.0, Some(thing), &blanks).replace("  ", " ");
            let tap = |(other, label): &(Thing, String)| Tap::Command {
                label: label.clone(),
                line: grounding.usual_line(verb, *other, Some(thing), &naming),
            };
            Some(Tap::Menu { label, taps: others.iter().map(tap).collect() })
        };
        let menus = [&USE, &GIVE].into_iter().filter(|_| is_carried(view, thing)).filter_map(menu);
        verbs.iter().filter(|verb| verb.since <= world.format).map(command).chain(menus).collect()
    }

    fn labelled(&self, session: &Session, things: impl Iterator<Item = Thing>) -> Vec<(Thing, String)> {
        let label = |thing| match self.called(session.view(), thing)? {
            Called::ByName => Some((thing, one_line(&session.lexicon().name(session.world(), thing).text).into())),
            Called::ByNoun(noun) => Some((thing, one_line(noun).into())),
        };
        let mut seen = FxHashSet::default();
        things.filter_map(label).filter(|(_, label): &(_, String)| seen.insert(fold(label).into_owned())).collect()
    }

    fn called(&self, view: View<'_>, thing: Thing) -> Option<&Called> {
        self.0.get(&key(view, thing))
    }
}

/// No room lists its scenery, so to have seen it in one says nothing of the next.
fn key(view: View<'_>, thing: Thing) -> (Thing, Option<RoomId>) {
    (thing, thing.item().is_some_and(|item| view.world.items[item].scenery).then_some(view.room))
}

fn is_carried(view: View<'_>, thing: Thing) -> bool {
    thing.item().is_some_and(|item| view.has(item))
}

/// A text, in which some words are known to be part of a name.
struct Prose<'a> {
    grammar: &'a Grammar,
    words: Vec<Word>,
    is_claimed: Vec<bool>,
}

impl<'a> Prose<'a> {
    /// `text` has no square brackets.
    fn new(grammar: &'a Grammar, text: &str) -> Self {
        let words = words(grammar, &pack_tokens(grammar, text));
        Self { grammar, is_claimed: vec![false; words.len()], words }
    }

    /// Says whether it has `name`, with its small words: "gold in the chest" names no gold chest.
    fn claim(&mut self, name: &str) -> bool {
        let own = words(self.grammar, &pack_tokens(self.grammar, name));
        let is_alike = |(own, found): (&Word, &Word)| own.after == found.after;
        let mut places = self.places(&text_of(&own));
        places.retain(|place| own.iter().zip(&self.words[place.clone()]).skip(1).all(is_alike));
        places.iter().for_each(|place| self.is_claimed[place.clone()].fill(true));
        !places.is_empty()
    }

    /// The bytes at which a normalised `noun` stands outside any name.
    fn unclaimed(&self, noun: &str) -> Option<Range<usize>> {
        let place = self.places(noun).into_iter().find(|place| !self.is_claimed[place.clone()].contains(&true))?;
        Some(self.words[place.start].span.start..self.words[place.end - 1].span.end)
    }

    fn places(&self, phrase: &str) -> Vec<Range<usize>> {
        let parts = Vec::from_iter(phrase.split(' '));
        let is_phrase = |words: &[Word]| match self.grammar.inflects() {
            true => self.grammar.is_form_of_phrase(words.iter().map(|word| word.text.as_str()), phrase),
            false => words.iter().map(|word| word.text.as_str()).eq(parts.iter().copied()),
        };
        let places = self.words.windows(parts.len()).enumerate().filter(|(_, words)| is_phrase(words));
        places.map(|(at, _)| at..at + parts.len()).collect()
    }
}
