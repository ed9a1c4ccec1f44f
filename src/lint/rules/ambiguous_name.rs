//! `ambiguous-name`.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::{ItemId, Place, Thing, World};
use crate::play::{self, normalise, written};
use crate::source::Str;
use crate::words::{fold, last_word};

pub const RULE: Rule = Rule {
    name: "ambiguous-name",
    group: Group::Names,
    summary: "No words tell two things apart, or an id hides the noun of another thing.",
    explanation: "\
Things that start in one room and have the same name, aliases and adjectives can only be chosen by number, from a list
in which they look alike. Give each an adjective or a name of its own. Doors are also told apart by direction.

The exact id of a thing always wins. So with the ids `key` and `iron_key` both present, `drop key` drops the first
without asking. Give the first a fuller id, such as `brass_key`. Things that can never be together are left alone.",
    example: "\
# rooms.yaml
- {id: hall, name: Hall, description: Two keys lie here., items: [cellar_key, attic_key]}
# items.yaml
- {id: cellar_key, name: key}
- {id: attic_key, name: key}
",
    check: Check::Design(check),
};

/// Containers are followed outwards this far to find the room that a thing starts in.
const DEEPEST: usize = 8;

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let groups = look_alikes(context);
    let reported: FxHashSet<Thing> = groups.iter().flat_map(|(_, things)| things).copied().collect();
    let mut hidden: Vec<(Thing, Thing)> = Vec::new();
    for thing in context.world.things() {
        let hiders = hiders(context, thing).filter(|hider| !(reported.contains(hider) && reported.contains(&thing)));
        hidden.extend(hiders.map(|hider| (hider, thing)));
    }
    hidden.sort_unstable();
    hidden.dedup();
    let alike = groups.iter().map(|(place, things)| alike(context.world, *place, things));
    alike.chain(hidden.chunk_by(|a, b| a.0 == b.0).map(|pairs| hiding(context.world, pairs))).collect()
}

/// The sets of things that start in one place and answer to the same words.
fn look_alikes(context: &Context<'_>) -> Vec<(Place, Vec<Thing>)> {
    let world = context.world;
    let items = world.items.ids().map(|item| (outermost(world, item), Thing::Item(item)));
    let doors = world.rooms.iter().flat_map(|(id, room)| {
        let without_exit =
            room.standing_doors.iter().filter(|&&door| room.exits.iter().all(|exit| exit.door != Some(door)));
        without_exit.map(move |&door| (Place::Room(id), Thing::Door(door)))
    });
    // Descriptions are only read for things that share a place and a noun.
    let noun = |thing| FxBuildHasher.hash_one(fold(last_word(written(world, thing).0.trim())));
    let placed = items.chain(doors).filter(|&(place, _)| place != Place::Nowhere);
    let mut things: Vec<_> = placed.map(|(place, thing)| (place, noun(thing), thing)).collect();
    things.sort_unstable();
    let mut groups = Vec::new();
    for same_noun in things.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).filter(|same_noun| same_noun.len() > 1) {
        let mut described: Vec<_> = same_noun.iter().map(|&(_, _, thing)| (words_for(context, thing), thing)).collect();
        described.sort_unstable();
        let alike = described.chunk_by(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1);
        groups.extend(alike.map(|alike| (same_noun[0].0, alike.iter().map(|&(_, thing)| thing).collect())));
    }
    groups
}

/// Every word that a player could use for `thing` at the start, which leaves out an id that is never shown.
fn words_for(context: &Context<'_>, thing: Thing) -> BTreeSet<Str> {
    let world = context.world;
    let ((name, aliases, ..), naming) = (written(world, thing), context.lexicon.naming(world, thing));
    let mut words: BTreeSet<Str> = naming.adjectives.iter().chain(&naming.weak_adjectives).cloned().collect();
    for noun in aliases.iter().chain([name]) {
        words.extend(normalise(world.grammar(), noun).split(' ').map(Str::from));
    }
    let fits = |states: &[_]| world.latch(thing).is_some_and(|latch| states.contains(&latch.start));
    words.extend(world.grammar().states.iter().filter(|(_, state)| fits(state)).map(|(word, _)| word.clone()));
    words.extend(thing.item().is_none().then(|| world.grammar().door_noun()));
    words
}

/// The things whose id is a noun of `thing`, and that can be present together with it.
fn hiders<'a>(context: &'a Context<'_>, thing: Thing) -> impl Iterator<Item = Thing> + 'a {
    let world = context.world;
    let (name, aliases, ..) = written(world, thing);
    let door = thing.item().is_none().then(|| world.grammar().door.as_str());
    let nouns = aliases.iter().map(Str::as_str).chain([last_word(name.trim())]).chain(door);
    let owners = nouns.filter_map(|noun| world.names.things.get(noun)).filter(move |&owner| owner != thing);
    owners.filter(move |&owner| {
        can_be_together(context, owner, thing)
            && play::nouns(world, thing).iter().any(|noun| *noun == *fold(world.thing_id(owner)))
    })
}

fn can_be_together(context: &Context<'_>, a: Thing, b: Thing) -> bool {
    let changes = context.reach().changes();
    // A torch and the lit torch that it becomes.
    let replaces = |new: Thing, old: Thing| {
        new.item().is_some_and(|new| context.world.items[new].start == Place::Nowhere)
            && old.item().is_some_and(|old| changes.items[old].removed)
    };
    changes.can_meet(a, b) && !changes.is_missing(a) && !changes.is_missing(b) && !replaces(a, b) && !replaces(b, a)
}

fn alike(world: &World, place: Place, things: &[Thing]) -> Diagnostic {
    let place = causes::place_name(world, place);
    let message = format!("no words tell {} apart in {place}", ids(world, things.iter().copied()));
    RULE.warn(world.thing_span(things[1]), message)
        .related(world.thing_span(things[0]), format!("this is also called `{}`", written(world, things[0]).0))
        .help("give each its own `name` or `adjectives`")
}

fn hiding(world: &World, pairs: &[(Thing, Thing)]) -> Diagnostic {
    let (id, hidden) = (world.thing_id(pairs[0].0), pairs.iter().map(|&(_, hidden)| hidden));
    let message = format!("the id `{id}` hides the noun of {}", ids(world, hidden.clone()));
    let others = hidden.take(causes::MOST_RELATED).map(|thing| world.thing_span(thing));
    RULE.warn(world.thing_span(pairs[0].0), message)
        .all_related(others, &format!("this also answers to `{id}`"))
        .note(format!("while they are together, `{id}` alone always means this one, and the game never asks which"))
        .help(format!("give it a fuller id, and keep `{id}` in its `name`"))
}

fn ids(world: &World, things: impl ExactSizeIterator<Item = Thing>) -> String {
    causes::some_names(things.map(|thing| format!("`{}`", world.thing_id(thing))))
}

fn outermost(world: &World, item: ItemId) -> Place {
    let outwards = |place: &Place| Some(world.items[place.container()?].start);
    std::iter::successors(Some(world.items[item].start), outwards).take(DEEPEST).last().unwrap_or(Place::Nowhere)
}
