//! Areas: the sets of rooms that open up together, between the obstacles of a new game.

use std::collections::VecDeque;

use crate::engine::{State, Var, View};
use crate::map::travel::{action_rooms, destination};
use crate::model::{Exit, RoomId, Table, Thing, World};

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
        for action in world.actions.values() {
            if let Some(to) = destination(&action.effects) {
                let is_free = action.requires.is_empty() && action.with.is_empty();
                action_rooms(world, action).into_iter().for_each(|from| jumps[from].push((to, is_free)));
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

fn is_open(view: View<'_>, exit: &Exit) -> bool {
    view.all_hold(&exit.requires) && exit.door.is_none_or(|door| !view.state.bit(Var::Locked(Thing::Door(door))))
}
