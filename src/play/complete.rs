//! Tab completion. It offers a pack's word only after the game has shown it, or the player has used it.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::phrase::{ARTICLES, is_filler, tokens};
use super::reply::{Reply, Style};
use super::scope::Scope;
use super::session::Session;
use super::verbs::{Meaning, Verbs, length_at_start};
use crate::model::{Thing, Var};
use crate::rules::Happening;
use crate::rules::library::GO;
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
        // A refusal may only repeat what was typed.
        for paragraph in reply.paragraphs.iter().filter(|paragraph| paragraph.style != Style::Refusal) {
            self.words.extend(tokens(&paragraph.text).into_iter().map(|token| token.text));
        }
        let typed = tokens(line);
        for traced in session.trace() {
            if let Happening::ActionRan(action) | Happening::ActionRefused(action) = traced.happening {
                let known = &session.lexicon().verbs;
                let verbs = known.actions[action].verbs.iter().map(|&verb| known.key(verb));
                self.verbs.extend(verbs.filter(|key| length_at_start(key, &typed).is_some()).cloned());
            }
        }
    }

    /// The ways to finish `line`, which ends at the cursor.
    pub fn complete(&self, session: &Session, line: &str) -> Completions {
        let present = session.view().present();
        let scope = session.scope(&present);
        let mut starts: Vec<usize> =
            line.split_whitespace().map(|word| word.as_ptr().addr() - line.as_ptr().addr()).collect();
        if line.is_empty() || line.ends_with(char::is_whitespace) {
            starts.push(line.len());
        }
        for &start in &starts[starts.len().saturating_sub(LONGEST_NAME)..] {
            let (before, partial) = (tokens(&line[..start]), fold(&line[start..]));
            let before: Vec<&str> = before.iter().map(|token| token.text.as_str()).collect();
            let mut options = match (session.question(), &before[..]) {
                (Some(question), _) => self.answers(scope, &question.options),
                (None, []) => self.verbs(&scope.lexicon.verbs),
                (None, [go, rest @ ..]) if scope.lexicon.verbs.meaning(go) == Some(Meaning::Builtin(&GO)) => match rest
                {
                    [] if *go == "move" => {
                        [self.places(scope), directions(scope), self.things(scope, &partial)].concat()
                    }
                    [] => [directions(scope), if partial.is_empty() { vec!["to".into()] } else { self.places(scope) }]
                        .concat(),
                    _ if rest.iter().all(|word| is_filler(word)) => self.places(scope),
                    _ => Vec::new(),
                },
                (None, _) => self.things(scope, &partial),
            };
            options.retain(|option| fold(option).starts_with(&*partial) && !option.contains(is_unsafe));
            options.sort_by_cached_key(|option| fold(option).into_owned());
            options.dedup();
            if !options.is_empty() {
                return Completions { start, options };
            }
        }
        Completions { start: line.len(), options: Vec::new() }
    }

    /// The built-in ones without their abbreviations, and the pack's that the player has used.
    fn verbs(&self, verbs: &Verbs) -> Vec<String> {
        let built_in = verbs.spellings.iter().filter(|&(id, spelling)| match spelling.meaning {
            Some(Meaning::Walk(_)) => spelling.name == id,
            meaning => {
                meaning.is_some()
                    && (spelling.name == id || !verbs.name(id).starts_with(&*spelling.key) && spelling.key.len() > 2)
            }
        });
        built_in.map(|(_, spelling)| &spelling.key).chain(&self.verbs).map(Str::to_string).collect()
    }

    /// Whole names and, once a word is begun, other nouns that those do not begin with.
    fn things(&self, scope: Scope<'_>, partial: &str) -> Vec<String> {
        let mut options = Vec::new();
        for &thing in scope.present {
            let name = scope.name(thing).text;
            let name =
                name.split_once(' ').filter(|(first, _)| ARTICLES.contains(first)).map_or(&*name, |(_, rest)| rest);
            let is_carried = thing.item().is_some_and(|item| scope.view.has(item));
            let knows_name = is_carried || self.has_seen(name);
            if knows_name && fold(name).starts_with(partial) {
                options.push(name.into());
            } else {
                let nouns = scope.naming(thing).nouns.iter().filter(|noun| self.has_seen(noun));
                options.extend(nouns.filter(|noun| noun.starts_with(partial)).take(1).map(Str::to_string));
            }
        }
        options
    }

    fn places(&self, scope: Scope<'_>) -> Vec<String> {
        let view = scope.view;
        let visited = view.world.rooms.iter().filter(|&(id, _)| id != view.room && view.state.bit(Var::Visited(id)));
        let known = visited.filter(|(_, room)| room.dark.is_none() || self.has_seen(&room.name));
        let bare = |name: &str| name.strip_prefix("The ").unwrap_or(name).to_owned();
        known.map(|(_, room)| bare(room.name.trim())).collect()
    }

    fn answers(&self, scope: Scope<'_>, options: &[Thing]) -> Vec<String> {
        let labels = options.iter().filter_map(|&thing| scope.naming(thing).label.as_ref());
        let labels = labels.filter(|label| self.has_seen(label)).map(Str::to_string);
        let directions = options.iter().flat_map(|&thing| scope.directions_of(thing)).map(|way| way.name().into());
        labels.chain(directions).chain(["cancel".into()]).collect()
    }

    fn has_seen(&self, phrase: &str) -> bool {
        tokens(phrase).iter().all(|token| self.words.contains(&token.text))
    }
}

fn directions(scope: Scope<'_>) -> Vec<String> {
    scope.view.exits().map(|exit| exit.direction.name().into()).collect()
}

fn is_unsafe(character: char) -> bool {
    character.is_control() || steers_terminal(character)
}
