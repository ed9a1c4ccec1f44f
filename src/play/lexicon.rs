//! A pack's verbs and names in the form in which typed words are compared with them.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::naming::{Naming, nouns, written};
use super::phrase::{Word, join, normalise, text_of};
use super::verbs::{Meaning, Verbs};
use crate::lang::{Name, is_capital};
use crate::model::{ItemId, RoomId, Thing, World};
use crate::rules::library::GO;
use crate::rules::{Command, Dispatch, OTHER_WORDS};
use crate::sorting::Sorting;
use crate::source::Str;

/// Every method takes the world that it was made for. Whatever grows with rooms or things is built when first needed.
pub struct Lexicon {
    pub verbs: Verbs,
    pub dispatch: Dispatch,
    pub people: Vec<ItemId>,
    /// The pack's own.
    vocabulary: FxHashSet<Str>,
    namings: Vec<OnceLock<Box<Naming>>>,
    /// Both by the grammar's `index_key`.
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
            vocabulary: own_words.collect(),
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
        let read =
            || Naming::read(world, thing, &self.plain_name(world, thing), |word| self.in_vocabulary(world, word));
        self.namings[world.thing_index(thing)].get_or_init(|| Box::new(read()))
    }

    /// "brass lamp", "wooden door".
    pub fn name(&self, world: &World, thing: Thing) -> Name {
        let name = self.plain_name(world, thing);
        if thing.item().is_some() { name } else { self.qualified(world, thing, name) }
    }

    /// As written.
    pub fn plain_name(&self, world: &World, thing: Thing) -> Name {
        let capitals_count = thing.item().is_some() && !self.capitalises_everything(world);
        world.grammar().name(written(world, thing).0.trim(), world.agreement(thing), capitals_count)
    }

    /// `name` with the thing's one adjective.
    pub fn qualified(&self, world: &World, thing: Thing, name: Name) -> Name {
        self.naming(world, thing).label.iter().fold(name, |name, label| world.grammar().qualified(name, label))
    }

    pub fn in_vocabulary(&self, world: &World, word: &str) -> bool {
        let grammar = world.grammar();
        grammar.is_in_vocabulary(word)
            || self.vocabulary.contains(word)
            || grammar.inflects() && self.vocabulary.iter().any(|known| grammar.is_form_of_adjective(word, known))
    }

    /// The format has no word for a surface, so the noun decides.
    pub fn is_surface(&self, world: &World, thing: Thing) -> bool {
        world.latch(thing).is_none()
            && self.naming(world, thing).nouns.iter().any(|noun| world.grammar().is_surface(noun))
    }

    /// Whether normalised `words` are all of a room's name, or of an action's `words`.
    pub fn is_room_or_words(&self, world: &World, words: &str) -> bool {
        self.verbs.topic(words) != OTHER_WORDS || self.rooms_named(world, words).next().is_some()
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
                things.extend(self.things_called(world, &join(words[start..=end].to_vec())));
            }
        }
        things.order_by(Ord::cmp);
        things.dedup();
        things
    }

    /// Whether the writer gives capitals to most things that can be carried, so that a capital marks no proper name.
    fn capitalises_everything(&self, world: &World) -> bool {
        let portable = world.items.values().filter(|item| item.portable);
        let is_so = || 2 * portable.clone().filter(|item| is_capital(&item.name)).count() > portable.clone().count();
        *self.capitalises_everything.get_or_init(is_so)
    }

    /// The room with this id if `allowed`, or else the allowed rooms with this name.
    pub(super) fn rooms_called(&self, world: &World, words: &[Word], allowed: impl Fn(RoomId) -> bool) -> Vec<RoomId> {
        let name = text_of(words);
        if let Some(room) = world.names.rooms.get(&name).filter(|&room| allowed(room)) {
            return vec![room];
        }
        self.rooms_named(world, &name).filter(|&room| allowed(room)).collect()
    }

    fn rooms_named<'s>(&'s self, world: &'s World, words: &'s str) -> impl Iterator<Item = RoomId> + 's {
        let (grammar, name) = (world.grammar(), |room: RoomId| normalise(world.grammar(), &world.rooms[room].name));
        let rooms = self.rooms_by_name(world).get(&*grammar.index_key(words)).into_iter().flatten().copied();
        rooms.filter(move |&room| !grammar.inflects() || grammar.is_form_of_phrase(words.split(' '), &name(room)))
    }

    pub(super) fn things_called<'s>(&'s self, world: &'s World, words: &'s str) -> impl Iterator<Item = Thing> + 's {
        let grammar = world.grammar();
        let is_called =
            move |thing| nouns(world, thing).iter().any(|noun| grammar.is_form_of_phrase(words.split(' '), noun));
        let things = self.things_by_noun(world).get(&*grammar.index_key(words)).into_iter().flatten().copied();
        things.filter(move |&thing| !grammar.inflects() || is_called(thing))
    }

    fn rooms_by_name(&self, world: &World) -> &FxHashMap<Str, Vec<RoomId>> {
        let keys = world.rooms.iter().map(|(id, room)| (index_key(world, normalise(world.grammar(), &room.name)), id));
        self.rooms_by_name.get_or_init(|| grouped(keys))
    }

    fn things_by_noun(&self, world: &World) -> &FxHashMap<Str, Vec<Thing>> {
        let keys = |thing| nouns(world, thing).into_iter().map(move |noun| (index_key(world, noun), thing));
        self.things_by_noun.get_or_init(|| grouped(world.things().flat_map(keys)))
    }
}

fn index_key(world: &World, phrase: Str) -> Str {
    if world.grammar().inflects() { world.grammar().index_key(&phrase).as_ref().into() } else { phrase }
}

pub fn grouped<K: Eq + std::hash::Hash, V>(pairs: impl Iterator<Item = (K, V)>) -> FxHashMap<K, Vec<V>> {
    let mut groups = FxHashMap::<K, Vec<V>>::default();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    groups
}
