//! What can be reached if nothing is ever lost.

use crate::model::{Change, RoomId, Table, World};

/// For each room, false if it is certain that no player can ever enter it.
pub fn reachable_rooms(world: &World) -> Table<RoomId, bool> {
    let exits = world.rooms.values().flat_map(|room| &room.exits).map(|exit| &exit.effects);
    let effects = exits
        .chain(world.actions.values().map(|action| &action.effects))
        .chain(world.recipes.values().map(|recipe| &recipe.effects))
        .chain(world.events.values().map(|event| &event.effects))
        .chain(world.quests.values().map(|quest| &quest.effects));
    let mut waiting = vec![world.start];
    for effect in effects.flatten() {
        if let Change::Goto(room) = effect.change {
            waiting.push(room);
        }
    }
    let mut reached = world.rooms.map(|_| false);
    while let Some(room) = waiting.pop() {
        if !std::mem::replace(&mut reached[room], true) {
            waiting.extend(world.rooms[room].exits.iter().map(|exit| exit.to));
        }
    }
    reached
}
