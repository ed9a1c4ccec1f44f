//! Tab completion. It offers a pack's word only after the game has shown it, or the player has used it.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::naming::directions_of;
use super::phrase::tokens;
use super::reply::{Reply, Style};
use super::session::Session;
use super::verbs::{Meaning, length_at_start};
use crate::engine::View;
use crate::lang::Grammar;
use crate::model::{Format, Thing, Var};
use crate::rules::Happening;
use crate::rules::library::GO;
use crate::sorting::Sorting;
use crate::source::Str;
use crate::words::{fold, steers_terminal};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Completions {
    /// The byte of the line from which an option replaces it.
    pub start: usize,
    pub options: Vec<String>,
}

/// What the player has seen.
#[derive(Default)]
pub struct SeenWords {
    words: FxHashSet<Str>,
    verbs: BTreeSet<Str>,
}

/// The longest name that is completed from its first word.
const LONGEST_NAME: usize = 8;

impl SeenWords {
    pub fn learn(&mut self, session: &Session, line: &str, reply: &Reply) {
        let grammar = session.world().grammar();
        // A refusal may only repeat what was typed.
        for paragraph in reply.paragraphs.iter().filter(|paragraph| paragraph.style != Style::Refusal) {
            self.words.extend(
                tokens(grammar, &paragraph.text).into_iter().map(|token| Str::from(&*grammar.index_key(&token.text))),
            );
        }
        let typed = session.lexicon().verbs.tokens(line);
        for traced in session.trace() {
            if let Happening::ActionRan(action) | Happening::ActionRefused(action) = traced.happening {
                let known = &session.lexicon().verbs;
                let verbs = known.actions[action].verbs.iter().map(|&verb| known.key(verb));
                self.verbs.extend(verbs.filter(|key| length_at_start(grammar, key, &typed).is_some()).cloned());
            }
        }
    }

    /// The ways to finish `line`, which ends at the cursor.
    pub fn complete(&self, session: &Session, line: &str) -> Completions {
        let (view, verbs, grammar) = (session.view(), &session.lexicon().verbs, session.world().grammar());
        let directions = || view.exits().map(|exit| grammar.direction_name(exit.direction).to_owned()).collect();
        let present = view.present();
        let mut starts: Vec<usize> =
            line.split_whitespace().map(|word| word.as_ptr().addr() - line.as_ptr().addr()).collect();
        if line.is_empty() || line.ends_with(char::is_whitespace) {
            starts.push(line.len());
        }
        for &start in &starts[starts.len().saturating_sub(LONGEST_NAME)..] {
            let (before, partial) = (verbs.tokens(&line[..start]), fold(&line[start..]));
            let before: Vec<&str> = before.iter().map(|token| token.text.as_str()).collect();
            let things = || self.things(session, &present, &partial);
            let mut options = match (session.question(), &before[..]) {
                (Some(question), _) => self.answers(session, &question.options),
                (None, []) => self.verbs(session),
                (None, [go, rest @ ..]) if verbs.meaning(go) == Some(Meaning::Builtin(&GO)) => match rest {
                    [] if grammar.shifting.contains(*go) => [self.places(view), directions(), things()].concat(),
                    [] if partial.is_empty() => [directions(), vec![grammar.towards.to_string()]].concat(),
                    [] => [directions(), self.places(view)].concat(),
                    _ if rest.iter().all(|word| grammar.is_filler(word)) => self.places(view),
                    _ => Vec::new(),
                },
                (None, _) => things(),
            };
            options.retain(|option| fold(option).starts_with(&*partial) && !option.contains(is_unsafe));
            options.order_by_key(|option| fold(option).into_owned());
            options.dedup();
            if !options.is_empty() {
                return Completions { start, options };
            }
        }
        Completions { start: line.len(), options: Vec::new() }
    }

    /// The built-in ones without their abbreviations, the library's by their names, and the pack's that the player has used.
    fn verbs(&self, session: &Session) -> Vec<String> {
        let (verbs, world) = (&session.lexicon().verbs, session.world());
        let late = world.grammar().verbs.iter().filter(|verb| verb.late).map(|verb| &verb.words);
        let names =
            late.chain(world.grammar().library.iter().map(|verb| &verb.words)).filter_map(|words| words.first());
        let names = names.filter(|_| world.format != Format::One);
        let built_in = verbs.spellings.iter().filter(|&(id, spelling)| match spelling.meaning {
            Some(Meaning::Walk(_)) => spelling.name == id,
            meaning => {
                meaning.is_some()
                    && (spelling.name == id || !verbs.name(id).starts_with(&*spelling.key) && spelling.key.len() > 2)
            }
        });
        built_in.map(|(_, spelling)| &spelling.key).chain(names).chain(&self.verbs).map(Str::to_string).collect()
    }

    /// Whole names and, once a word is begun, other nouns that those do not begin with.
    fn things(&self, session: &Session, present: &[Thing], partial: &str) -> Vec<String> {
        let (world, mut options) = (session.world(), Vec::new());
        for &thing in present {
            let name = session.describer().name(thing).text;
            let article = name.split_once(' ').filter(|&(first, _)| world.grammar().articles.contains(first));
            let name = article.map_or(&*name, |(_, rest)| rest);
            let is_carried = thing.item().is_some_and(|item| session.view().has(item));
            let knows_name = is_carried || self.has_seen(world.grammar(), name);
            if knows_name && fold(name).starts_with(partial) {
                options.push(name.into());
            } else {
                let nouns = session
                    .lexicon()
                    .naming(world, thing)
                    .nouns
                    .iter()
                    .filter(|noun| self.has_seen(world.grammar(), noun));
                options.extend(nouns.filter(|noun| noun.starts_with(partial)).take(1).map(Str::to_string));
            }
        }
        options
    }

    fn places(&self, view: View<'_>) -> Vec<String> {
        let visited = view.world.rooms.iter().filter(|&(id, _)| id != view.room && view.state.bit(Var::Visited(id)));
        let known = visited.filter(|(_, room)| {
            room.mapped && (room.dark.is_none() || self.has_seen(view.world.grammar(), &room.name))
        });
        known.map(|(_, room)| view.world.grammar().bare_room(room.name.trim()).into()).collect()
    }

    fn answers(&self, session: &Session, options: &[Thing]) -> Vec<String> {
        let (world, grammar) = (session.world(), session.world().grammar());
        let labels = options.iter().filter_map(|&thing| session.lexicon().naming(world, thing).label.as_ref());
        let labels = labels.filter(|label| self.has_seen(grammar, label)).map(Str::to_string);
        let directions = options.iter().flat_map(|&thing| directions_of(session.view(), thing));
        labels
            .chain(directions.map(|way| grammar.direction_name(way).into()))
            .chain([grammar.cancel.to_string()])
            .collect()
    }

    fn has_seen(&self, grammar: &Grammar, phrase: &str) -> bool {
        tokens(grammar, phrase).iter().all(|token| self.words.contains(&*grammar.index_key(&token.text)))
    }
}

fn is_unsafe(character: char) -> bool {
    character.is_control() || steers_terminal(character)
}
