//! A pack's verbs and names in the form in which typed words are compared with them.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::english::capitalises_everything;
use super::naming::{Naming, nouns};
use super::phrase::{Word, first_word, join, normalise, text_of};
use super::verbs::{Verb, normalise_verb};
use super::vocabulary::built_in_words;
use crate::engine::{Builtin, Move};
use crate::model::{ActionId, Direction, Id, Owner, RoomId, Table, Thing, World};
use crate::source::Str;

/// Every method takes the world that it was made for. Whatever grows with rooms or things is built when first needed.
pub struct Lexicon {
    patterns: Table<ActionId, Pattern>,
    /// The verbs that are not built in, by their first word.
    pack_verbs: FxHashMap<Str, Vec<Str>>,
    vocabulary: FxHashSet<Str>,
    namings: Vec<OnceLock<Box<Naming>>>,
    things_by_noun: OnceLock<FxHashMap<Str, Vec<Thing>>>,
    rooms_by_name: OnceLock<FxHashMap<Str, Vec<RoomId>>>,
    capitalises_everything: OnceLock<bool>,
}

/// What an action listens for, normalised.
#[derive(Debug)]
pub struct Pattern {
    pub verbs: Vec<Str>,
    pub words: Vec<Str>,
    /// Whether one of the verbs is `go` or a direction.
    pub hears_walks: bool,
}

/// A walk as it was typed, since an action may name one spelling alone.
#[derive(Clone, Copy)]
pub struct TypedWalk<'a> {
    /// `go`, a synonym of it, or nothing.
    pub verb: &'a str,
    pub word: &'a str,
    pub direction: Direction,
    pub leftover: &'a str,
}

impl From<Direction> for TypedWalk<'_> {
    fn from(direction: Direction) -> Self {
        Self { verb: "go", word: direction.name(), direction, leftover: "" }
    }
}

impl Lexicon {
    pub fn new(world: &World) -> Self {
        let mut known = FxHashMap::<&str, (Str, bool)>::default();
        let mut pack_verbs = FxHashMap::<Str, Vec<Str>>::default();
        let mut learn = |written: &str| {
            let key = normalise_verb(written);
            let builtin = Verb::spelled(&key);
            if builtin.is_none() && !key.is_empty() {
                pack_verbs.entry(first_word(&key).into()).or_default().push(key.clone());
            }
            let walks = key == "go" || matches!(builtin, Some(Verb::Walk(_)));
            (key, walks)
        };
        let mut patterns = Table::default();
        for action in world.actions.values() {
            let words = action.words.iter().map(|words| normalise(words)).collect();
            let mut pattern = Pattern { verbs: Vec::new(), words, hears_walks: false };
            for written in &action.verbs {
                let (key, walks) = known.entry(written).or_insert_with(|| learn(written));
                pattern.verbs.push(key.clone());
                pattern.hears_walks |= *walks;
            }
            patterns.push(pattern);
        }
        for keys in pack_verbs.values_mut() {
            keys.sort();
            keys.dedup();
        }
        let own_words = world.vocabulary.iter().map(|word| normalise(word));
        Self {
            patterns,
            pack_verbs,
            vocabulary: built_in_words().map(Str::from).chain(own_words).collect(),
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

    pub fn pattern(&self, action: ActionId) -> &Pattern {
        &self.patterns[action]
    }

    pub fn naming(&self, world: &World, thing: Thing) -> &Naming {
        self.namings[thing_index(world, thing)]
            .get_or_init(|| Box::new(Naming::read(world, thing, |word| self.in_vocabulary(word))))
    }

    pub fn in_vocabulary(&self, word: &str) -> bool {
        self.vocabulary.contains(word)
    }

    /// Whether normalised `words` name a thing anywhere in the world. If so, they cannot be the `words` of a room's or
    /// the world's action on a built-in verb.
    pub fn names_a_thing(&self, world: &World, words: &str) -> bool {
        !self.things_named(world, words).is_empty()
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

    pub(super) fn pack_verbs_starting(&self, word: &str) -> &[Str] {
        self.pack_verbs.get(word).map_or(&[], Vec::as_slice)
    }

    /// The room with this id if `allowed`, or else the allowed rooms with this name.
    pub(super) fn rooms_called(&self, world: &World, words: &[Word], allowed: impl Fn(RoomId) -> bool) -> Vec<RoomId> {
        let name = text_of(words);
        if let Some(room) = world.names.rooms.get(&name).filter(|&room| allowed(room)) {
            return vec![room];
        }
        self.rooms_by_name(world).get(&name).into_iter().flatten().copied().filter(|&room| allowed(room)).collect()
    }

    /// The room's actions and then the world's.
    pub(super) fn targetless_actions(world: &World, room: RoomId) -> impl Iterator<Item = ActionId> + Clone {
        world.actions_of(Owner::Room(room)).iter().chain(world.actions_of(Owner::World)).copied()
    }

    /// A walk from `room`, with its candidates.
    pub fn walk(&self, world: &World, room: RoomId, typed: TypedWalk<'_>) -> Move {
        let TypedWalk { verb, word, direction, leftover } = typed;
        let hears = |&action: &ActionId| {
            let Pattern { verbs, words, hears_walks } = self.pattern(action);
            let rest_is = |rest: &str| words.is_empty() || words.iter().any(|words| words == rest);
            let names = [direction.name(), word];
            let hears_as = |key: &Str| match key.as_str() {
                // With or without the leftover, so that an idle word does not slip past a guard on a direction.
                "go" => names.iter().any(|name| rest_is(name) || rest_is(&join([*name, leftover]))),
                key => (names.contains(&key) || key.split_once(' ') == Some((verb, word))) && rest_is(leftover),
            };
            *hears_walks && verbs.iter().any(hears_as)
        };
        let actions = Self::targetless_actions(world, room).filter(hears).collect();
        Move { things: Vec::new(), actions, builtin: Some(Builtin::Go(direction)) }
    }

    /// `use`, `put`, `give` or `combine` with two things, and its candidates.
    pub(super) fn pair(&self, world: &World, verb: Verb, first: Thing, second: Thing) -> Move {
        let of = |owner: Thing, other: Thing| {
            world.actions_of(Owner::Thing(owner)).iter().copied().filter(move |&action| {
                world.actions[action].with.iter().any(|with| with.value == other)
                    && self.pattern(action).verbs.iter().any(|key| key == verb.name())
            })
        };
        let actions = of(first, second).chain(of(second, first).filter(|_| first != second)).collect();
        let builtin = if verb == Verb::Put { Builtin::Put(first, second) } else { Builtin::Combine(first, second) };
        Move { things: vec![first, second], actions, builtin: Some(builtin) }
    }

    fn rooms_by_name(&self, world: &World) -> &FxHashMap<Str, Vec<RoomId>> {
        self.rooms_by_name.get_or_init(|| grouped(world.rooms.iter().map(|(id, room)| (normalise(&room.name), id))))
    }

    fn things_by_noun(&self, world: &World) -> &FxHashMap<Str, Vec<Thing>> {
        self.things_by_noun.get_or_init(|| {
            grouped(world.things().flat_map(|thing| nouns(world, thing).into_iter().map(move |noun| (noun, thing))))
        })
    }
}

/// A thing's position among [`World::things`].
pub fn thing_index(world: &World, thing: Thing) -> usize {
    match thing {
        Thing::Item(item) => item.index(),
        Thing::Door(door) => world.items.len() + door.index(),
    }
}

pub fn grouped<K: Eq + std::hash::Hash, V>(pairs: impl Iterator<Item = (K, V)>) -> FxHashMap<K, Vec<V>> {
    let mut groups = FxHashMap::<K, Vec<V>>::default();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    groups
}
