//! Areas: the sets of rooms that open up together, between the obstacles of a new game.

use std::collections::VecDeque;

use crate::engine::{State, Var, View};
use crate::map::travel::{action_rooms, destination};
use crate::model::{Action, ActionId, Direction, Exit, RoomId, Table, Thing, World};
use crate::words::fold;

/// Numbered in the order found, from the start's, which is 0.
pub struct Areas {
    pub of: Table<RoomId, usize>,
    pub areas: Vec<Area>,
}

pub struct Area {
    /// In the order found.
    pub rooms: Vec<RoomId>,
    /// Whether the player already needed a light to get here.
    past_darkness: bool,
}

impl Areas {
    pub fn new(world: &World, start: &State) -> Self {
        let view = View::new(world, start);
        let mut jumps = world.rooms.map(|_| Vec::new());
        for (id, action) in world.actions.iter() {
            if let Some(to) = destination(&action.effects) {
                for from in action_rooms(world, action) {
                    let is_first = action_blockers(view.standing_in(from), id).is_empty();
                    jumps[from].push((to, is_first && action.requires.is_empty() && action.with.is_empty()));
                }
            }
        }
        let mut found = Self { of: world.rooms.map(|_| usize::MAX), areas: Vec::new() };
        let mut entrances = VecDeque::from([(world.start, false)]);
        let mut others = world.rooms.ids().map(|room| (room, false));
        while let Some((first, past_darkness)) = entrances.pop_front().or_else(|| others.next()) {
            if found.of[first] != usize::MAX {
                continue;
            }
            let always_dark = world.rooms[first].dark.as_ref().is_some_and(|when| when.is_empty());
            let mut area = Area { rooms: vec![first], past_darkness: past_darkness || always_dark };
            found.of[first] = found.areas.len();
            let mut next = 0;
            while let Some(&room) = area.rooms.get(next) {
                next += 1;
                let exits = world.rooms[room].exits.iter().map(|exit| (exit.to, is_open(view.standing_in(room), exit)));
                for (to, is_free) in exits.chain(jumps[room].iter().copied()) {
                    if found.of[to] != usize::MAX {
                        continue;
                    }
                    if is_free && (area.past_darkness || view.is_lit(to)) {
                        found.of[to] = found.areas.len();
                        area.rooms.push(to);
                    } else {
                        entrances.push_back((to, area.past_darkness));
                    }
                }
            }
            found.areas.push(area);
        }
        found
    }

    /// Whether a player who has reached `room` must already have found a light.
    pub fn is_past_darkness(&self, room: RoomId) -> bool {
        self.areas[self.of[room]].past_darkness
    }
}

/// The room's actions that would take over a walk through `exit` now.
pub fn exit_blockers<'a>(view: View<'a>, exit: &Exit) -> Vec<&'a Action> {
    let walks = |action: &Action| {
        action.verbs.iter().any(|verb| Direction::from_word(&fold(&verb.value)) == Some(exit.direction))
    };
    blockers(view, &view.world.rooms[view.room].actions, walks)
}

/// The earlier actions that would run now in place of this one.
pub fn action_blockers(view: View<'_>, id: ActionId) -> Vec<&Action> {
    /// Variants of an action are written together, and looking at every earlier one would be quadratic.
    const NEAR: usize = 16;
    let action = &view.world.actions[id];
    let siblings = view.world.actions_of(action.owner);
    let place = siblings.partition_point(|&other| other < id);
    let competes = |other: &Action| {
        other.verbs.iter().any(|verb| action.verbs.first().is_some_and(|ours| ours.value == verb.value))
    };
    blockers(view, &siblings[place.saturating_sub(NEAR)..place], competes)
}

fn blockers<'a>(view: View<'a>, actions: &[ActionId], competes: impl Fn(&Action) -> bool) -> Vec<&'a Action> {
    let catches_all = |action: &Action| action.words.is_empty() && action.with.is_empty() && !action.continues;
    let actions = actions.iter().map(|&id| &view.world.actions[id]);
    actions.filter(|action| catches_all(action) && competes(action) && view.all_hold(&action.requires)).collect()
}

fn is_open(view: View<'_>, exit: &Exit) -> bool {
    let is_locked = exit.door.is_some_and(|door| view.state.bit(Var::Locked(Thing::Door(door))));
    !is_locked && view.all_hold(&exit.requires) && exit_blockers(view, exit).is_empty()
}
