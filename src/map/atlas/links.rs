//! Exits paired with their ways back, and what stands in their way, in words.

use rustc_hash::FxHashSet;

use crate::map::label::{flatten, selector_name, thing_name};
use crate::model::{
    Atom, Compound, Condition, Direction, DoorId, Exit, Id, LatchState, Place, Probe, Query, Role, RoomId, Selector,
    Spot, Test, Thing, Var, World, conjuncts,
};

#[derive(Clone, Copy)]
pub struct Link<'a> {
    pub from: RoomId,
    pub exit: &'a Exit,
    /// `None` for a passage that goes one way.
    pub back: Option<&'a Exit>,
}

/// Every exit, in exactly one link. Opposite directions are paired before any others.
pub fn links(world: &World) -> Vec<Link<'_>> {
    let mut links = Vec::new();
    let mut paired = FxHashSet::default();
    for opposites_only in [true, false] {
        for (from, exit) in world.exits() {
            if paired.contains(&(from, exit.direction)) {
                continue;
            }
            let back = world.rooms[exit.to].exits.iter().find(|back| {
                let alike = (back.direction < Direction::Up) == (exit.direction < Direction::Up);
                let suits = back.direction == exit.direction.opposite() || (!opposites_only && alike);
                back.to == from && exit.to != from && suits && !paired.contains(&(exit.to, back.direction))
            });
            if back.is_some() || !opposites_only {
                paired.insert((from, exit.direction));
                paired.extend(back.map(|back| (exit.to, back.direction)));
                links.push(Link { from, exit, back });
            }
        }
    }
    links
}

impl<'a> Link<'a> {
    /// Each exit, with the room that it leaves.
    pub fn ends(self) -> impl Iterator<Item = (RoomId, &'a Exit)> {
        std::iter::once((self.from, self.exit)).chain(self.back.map(|back| (self.exit.to, back)))
    }

    /// The doors and conditions of both exits, once each.
    pub fn obstacles(self, world: &World) -> Vec<String> {
        let mut phrases = obstacles(world, self.exit);
        for phrase in self.back.iter().flat_map(|back| obstacles(world, back)) {
            if !phrases.contains(&phrase) {
                phrases.push(phrase);
            }
        }
        phrases
    }

    pub fn is_hidden(self) -> bool {
        self.ends().any(|(_, exit)| is_hidden(exit))
    }

    pub fn is_gated(self) -> bool {
        self.ends().any(|(_, exit)| !exit.requires.is_empty())
    }

    pub fn door(self) -> Option<DoorId> {
        self.ends().find_map(|(_, exit)| exit.door)
    }
}

/// An exit's door, that door's lock and the exit's conditions, a phrase each.
pub fn obstacles(world: &World, exit: &Exit) -> Vec<String> {
    let mut phrases = exit.door.map(|door| door_phrases(world, door)).unwrap_or_default();
    let repeats_the_door = |condition: &&Condition| {
        let door = exit.door.map(Thing::Door);
        match conjuncts(std::slice::from_ref(condition))[..] {
            [(Atom::Is(Var::Open(thing), _), true) | (Atom::Is(Var::Locked(thing), _), false)] => door == Some(thing),
            _ => false,
        }
    };
    let wanted = exit.requires.iter().filter(|condition| is_hidden(exit) || !repeats_the_door(condition));
    let wanted: Vec<_> = wanted.map(|condition| describe(world, condition)).collect();
    if !wanted.is_empty() {
        phrases.push(format!("{} {}", if is_hidden(exit) { "hidden until" } else { "if" }, wanted.join(" and ")));
    }
    phrases
}

/// The obstacles of an exit from `room`, after "one way" if no exit leads back.
pub fn remarks(world: &World, room: RoomId, exit: &Exit) -> Vec<String> {
    let is_one_way = world.rooms[exit.to].exits.iter().all(|back| back.to != room);
    is_one_way.then(|| "one way".into()).into_iter().chain(obstacles(world, exit)).collect()
}

/// A door's name, and then its lock if it has one.
pub fn door_phrases(world: &World, door: DoorId) -> Vec<String> {
    let key = world.key_of(Thing::Door(door)).map(|key| thing_name(world, Thing::Item(key)));
    let lock = match (world.doors[door].latch.start == LatchState::Locked, key) {
        (true, Some(key)) => Some(format!("needs {key}")),
        (true, None) => Some("locked".into()),
        (false, key) => key.map(|key| format!("locks with {key}")),
    };
    std::iter::once(thing_name(world, Thing::Door(door))).chain(lock).collect()
}

fn is_hidden(exit: &Exit) -> bool {
    exit.hidden && !exit.requires.is_empty()
}

fn describe(world: &World, condition: &Condition) -> String {
    let joined = |parts: &[Condition], word| {
        format!("({})", parts.iter().map(|part| describe(world, part)).collect::<Vec<_>>().join(word))
    };
    match (&condition.test, &conjuncts(std::slice::from_ref(condition))[..]) {
        (Test::Atom(atom), _) => describe_atom(world, *atom),
        (_, &[(Atom::AtLeast(var, bound), false)]) => format!("{} ≤ {}", name(world, var), bound.saturating_sub(1)),
        (_, &[(Atom::AtLeast(var, least), true), (Atom::AtLeast(_, above), false)]) if condition.is_one_test() => {
            let (name, most) = (name(world, var), above - 1);
            if least == most { format!("{name} = {least}") } else { format!("{least} ≤ {name} ≤ {most}") }
        }
        (Test::Not(inner), _) => format!("not {}", describe(world, inner)),
        (Test::Any(parts), _) => joined(parts, " or "),
        (Test::All(parts), _) => joined(parts, " and "),
    }
}

fn describe_atom(world: &World, atom: Atom) -> String {
    let item = |item| name(world, Var::Place(item));
    let room = |room| name(world, Var::Visited(room));
    match atom {
        Atom::Has(held) | Atom::AtHand(held) => format!("carrying {}", item(held)),
        Atom::Present(thing) => format!("{} here", thing_name(world, thing)),
        Atom::Lit(lit) => format!("{} lit", room(lit)),
        Atom::Inside(inner, holder) => format!("{} in {}", item(inner), item(holder)),
        Atom::Beside(near) | Atom::InRoom(near, None) => format!("{} in the room", item(near)),
        Atom::InRoom(inner, Some(place)) => format!("{} in {}", item(inner), room(place)),
        Atom::Compound(Compound::LitHere) => "lit".into(),
        Atom::Compound(Compound::Score(bound)) => format!("score ≥ {bound}"),
        Atom::Compound(Compound::HandsFull | Compound::TooHeavy(_) | Compound::Overfills(..)) => "overloaded".into(),
        Atom::Compound(Compound::Query(query)) => describe_query(world, &world.queries[query]),
        Atom::AtLeast(var, bound) => format!("{} ≥ {bound}", name(world, var)),
        Atom::Is(var, code) => match (var, name(world, var)) {
            (Var::Room, _) => format!("in {}", room(RoomId::from_code(code))),
            (Var::Place(_), name) => match Place::from_code(code) {
                Place::Room(place) => format!("{name} in {}", room(place)),
                Place::Container(holder) => format!("{name} in {}", item(holder)),
                Place::Inventory | Place::Nowhere => name,
            },
            (Var::Visited(_), name) => format!("visited {name}"),
            (Var::Open(_), name) => format!("{name} open"),
            (Var::Locked(_), name) => format!("{name} locked"),
            (Var::Switch(_), name) => format!("{name} on"),
            (Var::Worn(_), name) => format!("wearing {name}"),
            (Var::Occupied(_), name) => format!("in {name}"),
            (Var::Flag(flag), _) => world.flags[flag].state(true),
            (Var::QuestDone(_), name) => format!("{name} done"),
            (_, name) => name,
        },
    }
}

fn describe_query(world: &World, query: &Query) -> String {
    let things = match (query.role, &query.among[..]) {
        (Role::Every, &[Selector::Tag(tag)]) => format!("every {}", world.tags[tag].id),
        (_, among) => Vec::from_iter(among.iter().map(|&it| selector_name(world, it))).join(" or "),
    };
    match query.what {
        Probe::Has => format!("carrying {things}"),
        Probe::Present => format!("{things} here"),
        Probe::At(spot) | Probe::Within(spot) => match spot {
            Spot::Place(Place::Room(room)) => format!("{things} in {}", name(world, Var::Visited(room))),
            Spot::Place(Place::Container(holder)) => format!("{things} in {}", name(world, Var::Place(holder))),
            Spot::Place(Place::Inventory | Place::Nowhere) | Spot::Here | Spot::Bound(_) => {
                format!("{things} in the room")
            }
        },
        Probe::Open => format!("{things} open"),
        Probe::Locked => format!("{things} locked"),
        Probe::On => format!("{things} on"),
        Probe::Worn => format!("wearing {things}"),
        Probe::Occupied => format!("in {things}"),
    }
}

fn name(world: &World, var: Var) -> String {
    match (var, var.thing()) {
        (_, Some(thing)) => thing_name(world, thing),
        (Var::Visited(room), _) => flatten(&world.rooms[room].name.value),
        _ => world.id_of(var).into(),
    }
}
