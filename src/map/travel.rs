//! The ways to move that are not exits: every `goto` effect, and where it can be set off.

use rustc_hash::FxHashSet;

use super::label::{flatten, thing_name};
use crate::model::{Action, Change, Condition, Effect, Owner, Place, Recipe, RoomId, Test, Thing, World};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Travel {
    /// `None` if nothing ties it to a room.
    pub from: Option<RoomId>,
    pub to: RoomId,
    /// What the player types, or the event or quest that carries them.
    pub label: String,
}

/// Once each: actions, then recipes, exits, events and quests.
pub fn travels(world: &World) -> Vec<Travel> {
    let mut found = Vec::new();
    let mut add = |effects: &[Effect], describe: &dyn Fn() -> (Vec<RoomId>, String)| {
        let Some(to) = destination(effects) else { return };
        let (origins, label) = describe();
        if origins.is_empty() {
            found.push(Travel { from: None, to, label: label.clone() });
        }
        let elsewhere = origins.into_iter().filter(|&from| from != to);
        found.extend(elsewhere.map(|from| Travel { from: Some(from), to, label: label.clone() }));
    };
    for action in world.actions.values() {
        add(&action.effects, &|| (action_rooms(world, action), action_command(world, action)));
    }
    for recipe in world.recipes.values() {
        add(&recipe.effects, &|| (recipe_rooms(world, recipe), recipe_command(world, recipe)));
    }
    for (id, room) in world.rooms.iter() {
        for exit in &room.exits {
            add(&exit.effects, &|| (vec![id], format!("go {}", exit.direction)));
        }
    }
    for event in world.events.values() {
        add(&event.effects, &|| (required_rooms(&event.when), format!("event {}", event.id)));
    }
    for quest in world.quests.values() {
        add(&quest.effects, &|| (required_rooms(&quest.done_when), format!("quest {}", quest.id)));
    }
    let mut seen = FxHashSet::default();
    found.retain(|travel| seen.insert(travel.clone()));
    found
}

/// The room in which `effects` leave the player, if they move them.
pub fn destination(effects: &[Effect]) -> Option<RoomId> {
    effects.iter().rev().find_map(|effect| match effect.change {
        Change::Goto(room) => Some(room),
        _ => None,
    })
}

/// The rooms where an action can be tried. Empty for anywhere.
pub fn action_rooms(world: &World, action: &Action) -> Vec<RoomId> {
    let required = required_rooms(&action.requires);
    match action.owner {
        Owner::Room(room) => vec![room],
        Owner::Thing(thing) if required.is_empty() => fixed_rooms(world, thing),
        _ => required,
    }
}

/// The rooms where a recipe can be followed. Empty for anywhere.
pub fn recipe_rooms(world: &World, recipe: &Recipe) -> Vec<RoomId> {
    let clues =
        [required_rooms(&recipe.requires), fixed_rooms(world, recipe.a.value), fixed_rooms(world, recipe.b.value)];
    clues.into_iter().find(|rooms| !rooms.is_empty()).unwrap_or_default()
}

/// One way to type an action, such as "pull lever".
pub fn action_command(world: &World, action: &Action) -> String {
    let mut words: Vec<String> = action.verbs.iter().take(1).map(|verb| flatten(&verb.value)).collect();
    if let Owner::Thing(thing) = action.owner {
        words.push(thing_name(world, thing));
    }
    if let Some(rest) = action.words.first() {
        let rest = flatten(&rest.value);
        words.push(if matches!(action.owner, Owner::Thing(_)) { format!("({rest})") } else { rest });
    }
    if let Some(tool) = action.with.first() {
        let tool = thing_name(world, tool.value);
        match words[0].as_str() {
            "give" | "show" | "offer" | "hand" => words.insert(1, format!("{tool} to")),
            "put" | "use" => words.insert(1, format!("{tool} on")),
            _ => words.push(format!("with {tool}")),
        }
    }
    words.join(" ")
}

pub fn recipe_command(world: &World, recipe: &Recipe) -> String {
    format!("use {} on {}", thing_name(world, recipe.a.value), thing_name(world, recipe.b.value))
}

/// Where a door stands, or an item that cannot be carried starts.
fn fixed_rooms(world: &World, thing: Thing) -> Vec<RoomId> {
    match thing {
        Thing::Door(door) => world.doors[door].rooms.clone(),
        Thing::Item(item) => match world.items[item].start {
            Place::Room(room) if !world.items[item].portable => vec![room],
            _ => Vec::new(),
        },
    }
}

/// The rooms in one of which the player must stand for `conditions` to hold. Empty if they do not say.
fn required_rooms(conditions: &[Condition]) -> Vec<RoomId> {
    let rooms_of = |condition: &Condition| match &condition.test {
        Test::In(room) => vec![*room],
        Test::All(parts) => required_rooms(parts),
        Test::Any(parts) => {
            let each: Vec<_> = parts.iter().map(|part| required_rooms(std::slice::from_ref(part))).collect();
            if each.iter().any(Vec::is_empty) { Vec::new() } else { each.concat() }
        }
        _ => Vec::new(),
    };
    conditions.iter().map(rooms_of).find(|rooms| !rooms.is_empty()).unwrap_or_default()
}
