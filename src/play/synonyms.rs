//! Which words of the library's verbs each action hears.
//!
//! An action that has one word of a verb hears them all, unless its owner keeps two of them apart. Words that no owner
//! keeps apart are one verb to the rules, so that synonyms cost a proof nothing.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lang::Language;
use crate::model::{Action, ActionId, Format, Owner, Selector, World};
use crate::sorting::Sorting;
use crate::source::Str;

/// A position in the language's library.
pub type Family = usize;

#[derive(Default)]
pub struct Synonyms {
    /// The verbs that some action has, each with the words that the pack adds to it.
    pub used: BTreeMap<Family, Vec<Str>>,
    /// The words that some owner keeps apart from another of their verb.
    pub apart: FxHashSet<Str>,
    /// For an action, the words that belong to other actions of its owner.
    pub unheard: FxHashMap<ActionId, Vec<Str>>,
}

/// Actions compete for a word only if they hear the same rest of a command.
type Contest<'w> = (Owner, Family, Vec<&'w str>, Vec<Selector>);

/// The verb of the library that has `key`. In any language, an action may have an English word for it.
pub fn family(world: &World, key: &str) -> Option<Family> {
    let (grammar, english) = (world.grammar(), &Language::english().grammar);
    let by_english = || english.library_verb(key).and_then(|it| grammar.library.iter().position(|own| own.id == it.id));
    (world.format != Format::One).then(|| grammar.library_position(key).or_else(by_english))?
}

impl Synonyms {
    /// `keys` has each action's verbs in the form in which they are compared, and its `family`.
    pub fn of(world: &World, keys: impl Fn(&Action) -> Vec<(Str, Family)>) -> Self {
        let (mut found, mut contests) =
            (Self::default(), FxHashMap::<Contest<'_>, Vec<(ActionId, Vec<Str>)>>::default());
        for (id, action) in world.actions.iter().take_while(|_| world.format != Format::One) {
            let mut keys = keys(action);
            keys.order_by(|a, b| (a.1, &a.0).cmp(&(b.1, &b.0)));
            for words in keys.chunk_by(|a, b| a.1 == b.1) {
                let (family, words) = (words[0].1, Vec::from_iter(words.iter().map(|it| it.0.clone())));
                let added = found.used.entry(family).or_default();
                added.extend(Vec::from_iter(words.iter().filter(|word| !added.contains(word)).cloned()));
                if world.actions_of(action.owner).len() > 1 {
                    let rest = action.words.iter().map(|words| words.as_str()).collect();
                    let things = action.with.iter().chain(&action.target).map(|it| it.value).collect();
                    contests.entry((action.owner, family, rest, things)).or_default().push((id, words));
                }
            }
        }
        for actions in contests.values().filter(|actions| actions.len() > 1) {
            let lists = FxHashSet::from_iter(actions.iter().map(|(_, words)| words));
            for (id, own) in actions {
                for others in lists.iter().filter(|others| others.iter().all(|word| !own.contains(word))) {
                    found.apart.extend(others.iter().cloned());
                    found.unheard.entry(*id).or_default().extend(others.iter().cloned());
                }
            }
        }
        found
    }
}
