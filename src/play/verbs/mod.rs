//! Compiling a pack's verbs and `words`, with the grammar's, to the numbers by which commands are dispatched.

mod forms;

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::phrase::{NONSENSE, Token, join, normalise};
use super::synonyms::{Family, Synonyms, family};
use crate::lang::Grammar;
use crate::model::{ActionId, Direction, Format, Owner, Table, TopicId, VerbId, World};
use crate::rules::library::{self, GO};
use crate::rules::{self, Builtin, Dispatch, NO_WORDS, OTHER_WORDS, Pattern, Rest};
use crate::sorting::Sorting;
use crate::source::{Spanned, Str};
use crate::words::first_word;

/// What a spelling means, if it is not the pack's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Builtin(&'static Builtin),
    /// A direction, alone or after a verb for going.
    Walk(Direction),
    Meta(Meta),
}

/// A command about the game and not in it. In lower case, its name is its id in the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Meta {
    Again,
    Undo,
    Exits,
    About,
    Credits,
    Verbose,
    Brief,
    Oops,
    #[serde(untagged)]
    Request(Request),
}

/// A command that the game alone cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Help,
    Save,
    Load,
    Saves,
    Hint,
    Restart,
    Quit,
    Transcript,
    Unscript,
}

impl Meta {
    pub fn with_id(id: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Error>::new(id)).ok()
    }
}

pub struct Spelling {
    /// Normalised.
    pub key: Str,
    pub meaning: Option<Meaning>,
    /// The first spelling of the same meaning.
    pub name: VerbId,
    /// The verb that the rules know it as. That is itself, unless it is a synonym that no action singles out.
    pub stands_for: VerbId,
    pub preposition: Str,
    /// Whether its last word may follow the thing.
    pub is_separable: bool,
}

/// An action's verbs and `words`, in the order in which they were written.
pub struct Phrases {
    pub verbs: Vec<VerbId>,
    pub topics: Vec<TopicId>,
}

#[derive(Default)]
pub struct Verbs {
    grammar: Arc<Grammar>,
    pub spellings: Table<VerbId, Spelling>,
    /// Normalised.
    pub topics: Table<TopicId, Str>,
    pub actions: Table<ActionId, Phrases>,
    verb_ids: FxHashMap<Str, VerbId>,
    topic_ids: FxHashMap<Str, TopicId>,
    /// By the grammar's `index_key`, in a language that inflects.
    topics_by_key: FxHashMap<Str, Vec<TopicId>>,
    /// The first words of the pack's own verbs, by each of their stems.
    stems: FxHashMap<Str, Str>,
    /// The verbs that a line may begin with, by their first word. The grammar's come first.
    by_first_word: FxHashMap<Str, Vec<VerbId>>,
    /// What the dispatch is to know of each spelling.
    compiled: Table<VerbId, rules::Verb>,
}

impl Verbs {
    pub fn compile(world: &World) -> (Self, Dispatch) {
        let (grammar, mut verbs) =
            (world.grammar(), Self { grammar: Arc::clone(&world.language().grammar), ..Self::default() });
        verbs.add_topic(Str::new());
        verbs.add_topic(NONSENSE.into());
        verbs.add_builtins(grammar, world.format);
        verbs.add_walks(grammar);
        let mut known = FxHashMap::<&str, (Str, Option<Family>)>::default();
        for written in world.actions.values().flat_map(|action| &action.verbs) {
            known.entry(written).or_insert_with(|| {
                let key = verbs.key_of(world, written);
                (key.clone(), family(world, &key))
            });
        }
        let in_library =
            |written: &Spanned<Str>| Some(&known[written.as_str()]).and_then(|it| Some((it.0.clone(), it.1?)));
        let synonyms = Synonyms::of(world, |action| action.verbs.iter().filter_map(in_library).collect());
        let families =
            FxHashMap::from_iter(synonyms.used.keys().map(|&family| (family, verbs.add_family(&synonyms, family))));
        let mut patterns = Vec::new();
        for (id, action) in world.actions.iter() {
            let (mut own, mut heard) = (Vec::with_capacity(action.verbs.len()), Vec::new());
            for (key, family) in action.verbs.iter().map(|written| &known[written.as_str()]) {
                let verb = verbs.id(key).unwrap_or_else(|| verbs.add_own_verb(key));
                own.push(verb);
                heard.push(verbs.spellings[verb].stands_for);
                let is_heard =
                    |verb: &VerbId| synonyms.unheard.get(&id).is_none_or(|it| !it.contains(verbs.key(*verb)));
                heard.extend(family.iter().flat_map(|family| &families[family]).copied().filter(is_heard));
            }
            if world.format != Format::One {
                let mut seen = FxHashSet::default();
                heard.retain(|&verb| seen.insert(verb));
            }
            let mut topics: Vec<_> =
                action.words.iter().map(|words| verbs.add_topic(normalise(grammar, words))).collect();
            // A topic's id may be all filler.
            topics.retain(|&topic| topic != NO_WORDS || action.is_plain());
            verbs.actions.push(Phrases { verbs: own, topics });
            verbs.add_patterns(world, id, heard, &mut patterns);
        }
        for ids in verbs.by_first_word.values_mut() {
            ids.order_by_key(|&id| verbs.spellings[id].meaning.is_none().then(|| verbs.spellings[id].key.clone()));
        }
        let dispatch = Dispatch::new(world, std::mem::take(&mut verbs.compiled), patterns);
        (verbs, dispatch)
    }

    pub fn id(&self, key: &str) -> Option<VerbId> {
        self.verb_ids.get(key).copied()
    }

    pub fn meaning(&self, key: &str) -> Option<Meaning> {
        self.spellings[self.id(key)?].meaning
    }

    pub fn key(&self, verb: VerbId) -> &Str {
        &self.spellings[verb].key
    }

    /// The key of the first spelling that means the same.
    pub fn name(&self, verb: VerbId) -> &Str {
        self.key(self.spellings[verb].name)
    }

    /// The first spelling of `meaning`.
    pub fn named(&self, meaning: Meaning) -> Option<VerbId> {
        self.spellings.values().find(|spelling| spelling.meaning == Some(meaning)).map(|spelling| spelling.name)
    }

    pub fn topic(&self, words: &str) -> TopicId {
        let inflected = || {
            let alike = self.topics_by_key.get(&*self.grammar.index_key(words))?;
            alike.iter().find(|&&topic| self.grammar.is_form_of_phrase(words.split(' '), &self.topics[topic]))
        };
        self.topic_ids.get(words).or_else(inflected).copied().unwrap_or(OTHER_WORDS)
    }

    pub fn starting(&self, word: &str) -> &[VerbId] {
        self.by_first_word.get(word).map_or(&[], Vec::as_slice)
    }

    /// Adds every word of a verb of the library. Returns those that the rules must know apart.
    fn add_family(&mut self, synonyms: &Synonyms, family: Family) -> Vec<VerbId> {
        let grammar = Arc::clone(&self.grammar);
        let (verb, mut distinct, mut usual) = (&grammar.library[family], Vec::new(), None);
        let preposition = verb.second.as_ref().unwrap_or(&grammar.preposition);
        for key in verb.words.iter().chain(&synonyms.used[&family]) {
            let known = self.id(key);
            let id = known.unwrap_or_else(|| self.add_spelling(key.clone(), None, None, preposition));
            // The parser treats `move`, and the `turn` of `turn dial off`, in ways of their own.
            let is_special = self.starting(key).iter().any(|&it| self.spellings[it].meaning.is_some());
            let is_apart = synonyms.apart.contains(key);
            match usual.filter(|_| !is_apart && !is_special) {
                Some(usual) if known.is_none() => {
                    (self.spellings[id].stands_for, self.spellings[id].name) = (usual, usual)
                }
                _ if self.spellings[id].stands_for != id || distinct.contains(&id) => {}
                _ => distinct.push(id),
            }
            usual = usual.or(Some(id).filter(|_| !is_apart && self.spellings[id].meaning.is_none()));
        }
        distinct
    }

    fn add_topic(&mut self, words: Str) -> TopicId {
        *self.topic_ids.entry(words).or_insert_with_key(|words| {
            let topic = self.topics.push(words.clone());
            if self.grammar.inflects() {
                self.topics_by_key.entry(self.grammar.index_key(words).as_ref().into()).or_default().push(topic);
            }
            topic
        })
    }

    /// A verb that only its own spelling hears, and that does nothing by itself.
    fn add_spelling(&mut self, key: Str, meaning: Option<Meaning>, name: Option<VerbId>, preposition: &Str) -> VerbId {
        let id = self.spellings.next_id();
        let is_typed_whole = !matches!(meaning, Some(Meaning::Walk(_))) || !key.contains(' ');
        if *self.verb_ids.entry(key.clone()).or_insert(id) == id && is_typed_whole && !key.is_empty() {
            self.by_first_word.entry(first_word(&key).into()).or_default().push(id);
        }
        let (name, preposition) = (name.unwrap_or(id), preposition.clone());
        self.spellings.push(Spelling { key, meaning, name, stands_for: id, preposition, is_separable: false });
        let (builtin, direction, with_more) = (None, None, None);
        self.compiled.push(rules::Verb {
            builtin,
            direction,
            heard_as: vec![id],
            family: name,
            with_more,
            is_reserved: false,
        })
    }

    fn add_builtins(&mut self, grammar: &Grammar, format: Format) {
        for verb in grammar.verbs.iter().filter(|verb| !verb.late) {
            let builtin = library::all(Format::Two).find(|builtin| builtin.id == verb.id);
            if builtin.is_some_and(|builtin| builtin.since > format) {
                continue;
            }
            let meta = Meta::with_id(&verb.id).map(Meaning::Meta);
            let (name, preposition) =
                (self.spellings.next_id(), verb.preposition.as_ref().unwrap_or(&grammar.preposition));
            let other = verb.with_more.as_ref().and_then(|other| self.id(grammar.verb_name(other)));
            for key in &verb.words {
                let id =
                    self.add_spelling(key.clone(), builtin.map(Meaning::Builtin).or(meta), Some(name), preposition);
                self.spellings[id].is_separable = verb.separable || (grammar.particles_come_last && key.contains(' '));
                self.compiled[id].is_reserved = verb.reserved && id == name;
                // Without a direction, the verbs for going are the pack's own: `move rug`.
                if builtin.is_some_and(|builtin| builtin != &GO) {
                    self.compiled[id].builtin = builtin;
                    self.compiled[id].heard_as.push(name);
                }
                if let Some(other) = other {
                    let longer = self.add_spelling(key.clone(), self.spellings[other].meaning, None, preposition);
                    (self.spellings[longer].name, self.compiled[longer].builtin) =
                        (other, self.compiled[other].builtin);
                    self.compiled[longer].heard_as = vec![id, name, other];
                    (self.compiled[id].with_more, self.compiled[id].family) = (Some(longer), other);
                }
            }
        }
    }

    fn add_walks(&mut self, grammar: &Grammar) {
        let going = grammar.verbs.iter().filter(|verb| verb.id == GO.id).flat_map(|verb| &verb.words);
        for (direction, words) in Direction::ALL.into_iter().zip(&grammar.directions) {
            // With its verb first, which is how a walkthrough says it.
            let verbs = going.clone().map(Str::as_str).chain([""]);
            let ways: Vec<_> =
                verbs.flat_map(|verb| words.iter().map(move |word| (join([verb, word]), word))).collect();
            let add =
                |(key, _): &(Str, _)| self.add_spelling(key.clone(), Some(Meaning::Walk(direction)), None, &Str::new());
            for (id, (_, word)) in ways.iter().map(add).collect::<Vec<_>>().into_iter().zip(&ways) {
                let [word, name] = [word, &words[0]].map(|key| self.verb_ids[key]);
                let verb = &mut self.compiled[id];
                (verb.builtin, verb.direction, verb.family) = (Some(&GO), Some(direction), name);
                verb.heard_as.extend([word, name]);
                self.spellings[id].name = name;
            }
        }
    }

    fn add_patterns(&mut self, world: &World, id: ActionId, verbs: Vec<VerbId>, patterns: &mut Vec<Pattern>) {
        let (action, topics) = (&world.actions[id], self.actions[id].topics.clone());
        let is_on_thing = matches!(action.owner, Owner::Thing(_)) || !action.target.is_empty();
        let mut rests: Vec<_> = topics.iter().map(|&topic| Rest::Words(topic)).collect();
        rests.extend(action.with.iter().map(|thing| Rest::With(thing.value)));
        rests.extend(rests.is_empty().then_some(Rest::Anything));
        for verb in verbs {
            let mut add = |verb, rest| patterns.push(Pattern { verb, rest, action: id });
            let Spelling { key, meaning, name, .. } = &self.spellings[verb];
            match meaning {
                _ if key.is_empty() => {}
                Some(Meaning::Walk(_)) if is_on_thing && key.contains(' ') => {}
                // `go` hears every direction, or those that its words begin with.
                Some(Meaning::Builtin(builtin)) if *builtin == &GO && verb == *name => {
                    topics.iter().for_each(|&topic| add(verb, Rest::Words(topic)));
                    let every = Direction::ALL.into_iter().filter(|_| topics.is_empty() && !is_on_thing);
                    every.filter_map(|it| self.named(Meaning::Walk(it))).for_each(|walk| add(walk, Rest::Anything));
                    for &topic in topics.iter().filter(|_| !is_on_thing) {
                        let words = self.topics[topic].clone();
                        let (word, leftover) = words.split_once(' ').unwrap_or((&words, ""));
                        let Some(walk) = world.grammar().direction(word).and(self.id(word)) else { continue };
                        // Alone it takes any leftover, so that an idle word does not slip past a guard.
                        let topic = (!leftover.is_empty()).then(|| self.add_topic(leftover.into()));
                        add(walk, topic.map_or(Rest::Anything, Rest::Words));
                    }
                }
                _ => rests.iter().for_each(|&rest| add(verb, rest)),
            }
        }
    }
}

/// How many tokens `key` takes up at the start of a line, fillers between its words included.
pub fn length_at_start(grammar: &Grammar, key: &str, tokens: &[Token]) -> Option<usize> {
    let mut length = 0;
    for wanted in key.split(' ') {
        let is_wanted =
            |token: &Token| token.text == wanted || grammar.variants.get(&token.text).is_some_and(|it| it == wanted);
        length += tokens[length..].iter().position(|token| is_wanted(token) || !grammar.is_filler(&token.text))?;
        if !is_wanted(&tokens[length]) {
            return None;
        }
        length += 1;
    }
    Some(length)
}
