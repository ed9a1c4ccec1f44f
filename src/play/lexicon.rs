//! A pack's verbs and names in the form in which typed words are compared with them.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::naming::{Naming, nouns, written};
use super::phrase::{Word, join, normalise, text_of};
use super::verbs::{Meaning, Verbs};
use crate::lang::{Name, capitalises_everything};
use crate::model::{ItemId, RoomId, Thing, World};
use crate::rules::library::GO;
use crate::rules::{Command, Dispatch};
use crate::source::Str;

/// Every method takes the world that it was made for. Whatever grows with rooms or things is built when first needed.
pub struct Lexicon {
    pub verbs: Verbs,
    pub dispatch: Dispatch,
    pub people: Vec<ItemId>,
    vocabulary: FxHashSet<Str>,
    namings: Vec<OnceLock<Box<Naming>>>,
    things_by_noun: OnceLock<FxHashMap<Str, Vec<Thing>>>,
    rooms_by_name: OnceLock<FxHashMap<Str, Vec<RoomId>>>,
    capitalises_everything: OnceLock<bool>,
}

impl Lexicon {
    pub fn new(world: &World) -> Self {
        let (verbs, dispatch) = Verbs::compile(world);
        let own_words = world.vocabulary.iter().map(|word| normalise(world.grammar(), word));
        Self {
            verbs,
            dispatch,
            people: world.items.iter().filter(|(_, item)| item.person.is_some()).map(|(id, _)| id).collect(),
            vocabulary: world.grammar().adjectives.values().flatten().cloned().chain(own_words).collect(),
            namings: world.things().map(|_| OnceLock::new()).collect(),
            things_by_noun: OnceLock::new(),
            rooms_by_name: OnceLock::new(),
            capitalises_everything: OnceLock::new(),
        }
    }

    /// With its indexes built at once, so that no command of a game has to wait for one.
    pub fn for_playing(world: &World) -> Self {
        let lexicon = Self::new(world);
        lexicon.things_by_noun(world);
        lexicon.rooms_by_name(world);
        lexicon.capitalises_everything(world);
        lexicon
    }

    pub fn naming(&self, world: &World, thing: Thing) -> &Naming {
        self.namings[world.thing_index(thing)]
            .get_or_init(|| Box::new(Naming::read(world, thing, |word| self.in_vocabulary(word))))
    }

    /// "brass lamp", "wooden door".
    pub fn name(&self, world: &World, thing: Thing) -> Name {
        let name = written(world, thing).0.trim();
        match thing.item().map(|item| &world.items[item]) {
            Some(item) => Name::new(name, !self.capitalises_everything(world)).declared(item.proper, item.plural),
            None => self.qualified(world, thing, Name::new(name, false)),
        }
    }

    /// `name` with the thing's one adjective.
    pub fn qualified(&self, world: &World, thing: Thing, name: Name) -> Name {
        self.naming(world, thing).label.iter().fold(name, |name, label| name.qualified(label))
    }

    pub fn in_vocabulary(&self, word: &str) -> bool {
        self.vocabulary.contains(word)
    }

    /// Whether normalised `words` name a thing anywhere in the world. If so, they cannot be the `words` of a room's or
    /// the world's action on a built-in verb.
    pub fn names_a_thing(&self, world: &World, words: &str) -> bool {
        !self.things_named(world, words).is_empty()
    }

    /// Whether `command` can be worded so that only the actions that have its topic hear it.
    pub fn may_need_topic(&self, world: &World, command: Command) -> bool {
        let (verbs, spelling) = (&self.verbs, &self.verbs.spellings[command.verb]);
        match spelling.meaning {
            Some(Meaning::Builtin(builtin)) => command.first.is_none() || builtin == &GO,
            Some(Meaning::Walk(_) | Meaning::Meta(_)) => true,
            // `turn dial off` is the built-in, unless `off` is among an action's words.
            None if verbs.starting(&spelling.key).iter().any(|&verb| verbs.spellings[verb].is_separable) => true,
            None => command.first.is_none() && self.names_a_thing(world, &verbs.topics[command.topic]),
        }
    }

    /// The things, present or not, that have a noun somewhere in normalised `words`.
    pub(super) fn things_named(&self, world: &World, words: &str) -> Vec<Thing> {
        let words: Vec<&str> = words.split(' ').filter(|word| !word.is_empty()).collect();
        let mut things = Vec::new();
        for (start, word) in words.iter().enumerate() {
            if let Some(id) = super::phrase::bracketed(word) {
                things.extend(world.names.things.get(id));
                continue;
            }
            for end in start..words.len() {
                things.extend(self.things_by_noun(world).get(&join(words[start..=end].to_vec())).into_iter().flatten());
            }
        }
        things.sort();
        things.dedup();
        things
    }

    pub(super) fn capitalises_everything(&self, world: &World) -> bool {
        *self.capitalises_everything.get_or_init(|| capitalises_everything(world))
    }

    /// The room with this id if `allowed`, or else the allowed rooms with this name.
    pub(super) fn rooms_called(&self, world: &World, words: &[Word], allowed: impl Fn(RoomId) -> bool) -> Vec<RoomId> {
        let name = text_of(words);
        if let Some(room) = world.names.rooms.get(&name).filter(|&room| allowed(room)) {
            return vec![room];
        }
        self.rooms_by_name(world).get(&name).into_iter().flatten().copied().filter(|&room| allowed(room)).collect()
    }

    fn rooms_by_name(&self, world: &World) -> &FxHashMap<Str, Vec<RoomId>> {
        self.rooms_by_name
            .get_or_init(|| grouped(world.rooms.iter().map(|(id, room)| (normalise(world.grammar(), &room.name), id))))
    }

    fn things_by_noun(&self, world: &World) -> &FxHashMap<Str, Vec<Thing>> {
        self.things_by_noun.get_or_init(|| {
            grouped(world.things().flat_map(|thing| nouns(world, thing).into_iter().map(move |noun| (noun, thing))))
        })
    }
}

pub fn grouped<K: Eq + std::hash::Hash, V>(pairs: impl Iterator<Item = (K, V)>) -> FxHashMap<K, Vec<V>> {
    let mut groups = FxHashMap::<K, Vec<V>>::default();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    groups
}
