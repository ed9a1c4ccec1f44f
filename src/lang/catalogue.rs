//! The replies that a pack can replace, and whether a translation of them can be used.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::functions::{FUNCTIONS, HAS};
use super::language::Language;
use super::outline::{self, Use, WORDS_FOR_KEYS};
use super::read::{Fault, File};
use crate::words::nearest;

/// What `verbs.ftl` and `library.ftl` say that each of their messages is given.
const OF_A_MOVE: [&str; 14] = [
    "thing",
    "second",
    "two_things",
    "state",
    "key",
    "holder",
    "contents",
    "surface",
    "seat",
    "direction",
    "door",
    "door_state",
    "doors",
    "described",
];
const OF_A_LIBRARY_VERB: [&str; 2] = ["thing", "second"];
/// Given to these messages for other languages, since English has no use for them.
const FOR_OTHERS: [(&str, &str); 4] =
    [("which-thing", "kind"), ("which-second", "kind"), ("which-container", "kind"), ("examine-contents", "surface")];
/// How the last part of the id of a library verb's reply says what it is for.
pub const LIBRARY_REPLIES: [&str; 6] = ["alone", "thing", "person", "fixed", "held", "second"];

#[derive(Debug)]
pub struct Message<'l> {
    pub id: &'l str,
    /// The file of the language that has it, without its ending.
    pub group: &'static str,
    /// In its most usual variant, as it would be written under `messages`.
    pub text: String,
    pub placeholders: Vec<&'l str>,
}

impl Message<'_> {
    /// For an editor.
    pub fn summary(&self) -> String {
        let placeholders = Vec::from_iter(self.placeholders.iter().map(|name| format!("{{{name}}}"))).join(", ");
        let text = self.text.lines().next().unwrap_or_default();
        if placeholders.is_empty() { text.into() } else { format!("{text} (Placeholders: {placeholders})") }
    }
}

impl Language {
    /// In the order of the English files.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        Self::grouped_ids().map(|(_, id)| id)
    }

    /// Those that a pack can replace, without any replacements.
    pub fn catalogue(&self) -> impl Iterator<Item = Message<'_>> {
        Self::grouped_ids().filter_map(|(group, id)| self.describe(group, id))
    }

    pub fn message(&self, id: &str) -> Option<Message<'_>> {
        Self::grouped_ids().find(|it| it.1 == id).and_then(|(group, id)| self.describe(group, id))
    }

    /// The messages that a player of this language would get in English.
    pub fn untranslated(&self) -> Vec<&'static str> {
        let has_verb = |id: &str| {
            let verb = id.rsplit_once('-').filter(|(_, kind)| LIBRARY_REPLIES.contains(kind)).map(|it| it.0);
            self.grammar.library.iter().any(|known| verb.is_none_or(|verb| known.id == verb))
        };
        let needed = Self::grouped_ids().filter(|&(group, id)| group != "library" || has_verb(id));
        needed.map(|(_, id)| id).filter(|id| !self.has_own(id)).collect()
    }

    /// What is wrong with `resource`, which was read from `file` and is one of this language's own.
    pub(super) fn faults(&self, file: File<'_>, resource: &FluentResource) -> Vec<Fault> {
        let fault = |name: &str, message: String, known: &mut dyn Iterator<Item = &str>| {
            let at = name.as_ptr().addr() - resource.source().as_ptr().addr();
            Fault { near: nearest(name, known).map(String::from), ..Fault::new(file, at..at + name.len(), message) }
        };
        let entries = || self.own_resources().iter().flat_map(|resource| resource.entries());
        let all_uses = Vec::from_iter(entries().filter_map(parts).flat_map(|(_, pattern)| outline::uses(pattern)));
        let mut faults = Vec::new();
        for (entry, (id, pattern)) in resource.entries().filter_map(|entry| Some((entry, parts(entry)?))) {
            let given = self.given(id).filter(|_| matches!(entry, Entry::Message(_)));
            if given.is_none() && !all_uses.contains(&Use::Message(id)) && !all_uses.contains(&Use::Term(id)) {
                faults.push(fault(id, format!("there is no message `{id}`, and no other uses it"), &mut Self::ids()));
            }
            let functions = || FUNCTIONS.iter().map(|it| it.0).chain([HAS]);
            let is_term = |name| entries().any(|it| matches!(it, Entry::Term(term) if term.id.name == name));
            for used in outline::uses(pattern) {
                faults.extend(match used {
                    Use::Argument { name, .. } => given
                        .as_ref()
                        .filter(|given| !given.contains(&name))
                        .map(|given| fault(name, format!("`{id}` is not given `${name}`"), &mut given.iter().copied())),
                    Use::Function(name) => (functions().all(|known| known != name))
                        .then(|| fault(name, format!("there is no function `{name}`"), &mut functions())),
                    Use::Case(name) => self.grammar.nouns.case(name).is_none().then(|| {
                        let mut cases = self.grammar.nouns.cases.iter().map(|case| case.as_str());
                        fault(name, format!("`{name}` is not among the `cases` of `nouns.yaml`"), &mut cases)
                    }),
                    Use::Message(name) if !self.has(name) => {
                        Some(fault(name, format!("there is no message `{name}`"), &mut Self::ids()))
                    }
                    Use::Message(name) => {
                        let mut needed = outline::arguments(self.bundle(), name).into_iter().map(|it| it.0);
                        let lacking = given.as_ref().and_then(|given| needed.find(|it| !given.contains(it)));
                        let message = |it| format!("`{name}` needs `${it}`, which `{id}` is not given");
                        lacking.map(|it| fault(name, message(it), &mut std::iter::empty()))
                    }
                    Use::Term(name) => (!is_term(name))
                        .then(|| fault(name, format!("there is no term `-{name}`"), &mut std::iter::empty())),
                });
            }
        }
        faults
    }

    /// The arguments of a message that the program asks for. `None` for any other.
    pub(super) fn given(&self, id: &str) -> Option<Vec<&'static str>> {
        let is_reply =
            |(verb, kind)| LIBRARY_REPLIES.contains(&kind) && self.grammar.library.iter().any(|it| it.id == verb);
        let group = Self::grouped_ids().find(|it| it.1 == id).map(|it| it.0);
        Some(match group.or_else(|| id.rsplit_once('-').is_some_and(is_reply).then_some("library"))? {
            "verbs" => OF_A_MOVE.into(),
            "library" => OF_A_LIBRARY_VERB.into(),
            _ => {
                let used = outline::arguments(Self::english().bundle(), id).into_iter().map(|it| it.0);
                used.chain(FOR_OTHERS.iter().filter(|it| it.0 == id).map(|it| it.1)).collect()
            }
        })
    }

    fn describe(&self, group: &'static str, id: &'static str) -> Option<Message<'_>> {
        let shown = outline::arguments(Self::english().bundle(), id).into_iter().filter(|it| it.1).map(|it| it.0);
        let natural: &[&str] = match group {
            "verbs" if id.starts_with("go-") || id == "cannot-go" => &["direction"],
            "verbs" if ["put-", "give-"].iter().any(|verb| id.starts_with(verb)) => &["thing", "second"],
            "verbs" if id != "wait-done" => &["thing"],
            "library" if id.ends_with("-second") => &["thing", "second"],
            "library" if !id.ends_with("-alone") => &["thing"],
            _ => &[],
        };
        let mut placeholders: Vec<&str> = Vec::new();
        let own = outline::arguments(self.unreplaced().bundle(), id).into_iter().filter(|it| it.1).map(|it| it.0);
        for name in natural.iter().copied().chain(shown).chain(own) {
            placeholders.extend((!placeholders.contains(&name)).then_some(name));
        }
        let text = outline::as_written(self.unreplaced().bundle(), id);
        let is_a_reply = WORDS_FOR_KEYS.iter().all(|it| it.0 != id) && !text.is_empty();
        is_a_reply.then_some(Message { id, group, text, placeholders })
    }

    fn grouped_ids() -> impl Iterator<Item = (&'static str, &'static str)> {
        let groups = Self::built_in_files("en").iter().filter_map(|file| file.0.strip_suffix(".ftl"));
        let resources = groups.zip(Self::english().own_resources());
        resources.flat_map(|(group, resource)| ids_in(resource).map(move |id| (group, id)))
    }
}

fn ids_in(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource
        .entries()
        .filter_map(|entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None })
}

fn parts<'e, 's>(entry: &'e Entry<&'s str>) -> Option<(&'s str, &'e fluent_syntax::ast::Pattern<&'s str>)> {
    match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        Entry::Term(term) => Some((term.id.name, &term.value)),
        _ => None,
    }
}
