//! Areas: the sets of rooms that open up together, between the obstacles of a new game.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::needs::{Milestone, Reader};
use super::setbacks::barred_items;
use crate::model::{RoomId, Table};
use crate::reach::{Fact, Passage, Reach};
use crate::relaxation::Node;

/// Asking what can be reached without some nodes explores the whole graph. In all, this many nodes and edges may be.
const MOST_WORK: usize = 300_000_000;

pub struct Areas {
    /// In the order found, from the start's.
    pub areas: Vec<Area>,
    pub numbers: Table<RoomId, usize>,
    /// Whether the pack is small enough to explore again for each box.
    pub is_exact: bool,
}

pub struct Area {
    /// In the order found.
    pub rooms: Vec<RoomId>,
    /// Whether the player already needed a light to get here.
    pub is_past_darkness: bool,
}

/// A passage that has no obstacle, but perhaps for the dark.
#[derive(Clone, Copy)]
struct Opening {
    to: RoomId,
    needs_light: bool,
}

impl Areas {
    pub fn new(reach: &Reach<'_>) -> Self {
        let world = reach.world;
        let (openings, unlit) = openings(reach);
        let boxes =
            world.rooms.len() + world.items.len() + world.actions.len() + world.recipes.len() + world.flags.len();
        let is_exact = boxes.saturating_mul(reach.network.graph.size()) <= MOST_WORK;
        let mut found = Self { areas: Vec::new(), numbers: world.rooms.map(|_| usize::MAX), is_exact };
        let room = |&node: &Node| if let Fact::In(room) = reach.fact(node) { Some(room) } else { None };
        for first in reach.order_if_mended().iter().filter_map(room).chain(world.rooms.ids()) {
            if found.numbers[first] != usize::MAX {
                continue;
            }
            let before = reach.network.find(Fact::In(first)).and_then(|node| reach.unlocked_in(node));
            let was_dark =
                before.and_then(|room| found.areas.get(found.numbers[room])).is_some_and(|it| it.is_past_darkness);
            let is_past_darkness = was_dark || (unlit.contains(&first) && first != world.start);
            let is_open = |opening: &&Opening| is_past_darkness || !opening.needs_light;
            let onward = |room: RoomId| openings[room].iter().filter(is_open).map(|opening| opening.to);
            let mut rooms = spread(first, |room| onward(room).filter(|&to| found.numbers[to] == usize::MAX).collect());
            if is_exact && first != world.start && reach.room(first) {
                // A room beyond a one-way passage is part of the area only if nothing else leads there.
                let mut back = FxHashMap::<RoomId, Vec<RoomId>>::default();
                rooms.iter().for_each(|&from| onward(from).for_each(|to| back.entry(to).or_default().push(from)));
                let core = spread(first, |room| back.get(&room).cloned().unwrap_or_default());
                let without = reach.without(core.iter().filter_map(|&room| reach.network.find(Fact::In(room))));
                rooms.retain(|&room| reach.network.find(Fact::In(room)).is_none_or(|node| !without.has(node)));
            }
            rooms.iter().for_each(|&room| found.numbers[room] = found.areas.len());
            found.areas.push(Area { rooms, is_past_darkness });
        }
        found
    }

    /// How `need` is drawn: a room as its area, and neither the first area nor a light that is known to be there.
    pub fn drawn_as(&self, need: Milestone, has_light: bool) -> Option<Milestone> {
        match need {
            Milestone::Area(room) => (self.numbers[room] > 0).then(|| Milestone::Area(self.of(room).rooms[0])),
            Milestone::Light if has_light => None,
            _ => Some(need),
        }
    }

    pub fn of(&self, room: RoomId) -> &Area {
        &self.areas[self.numbers[room]]
    }
}

/// For each room, the passages from it that have no obstacle; and the rooms that cannot be entered without a light.
fn openings(reach: &Reach<'_>) -> (Table<RoomId, Vec<Opening>>, FxHashSet<RoomId>) {
    let is_possible = |node| !matches!(reach.fact(node), Fact::Clash(_));
    let (mut openings, mut unlit) = (reach.world.rooms.map(|_| Vec::new()), FxHashSet::default());
    for &Passage { from, to, site, node, .. } in reach.passages() {
        let Some(from) = from else { continue };
        let needs = |has_light: bool| {
            let is_given = |need| need == Milestone::Area(from) || (has_light && need == Milestone::Light);
            Reader::new(reach, None, &|need| (!is_given(need)).then_some(need), &is_possible).passage(node)
        };
        let Some(in_the_dark) = needs(false) else { continue };
        unlit.extend(in_the_dark.required.contains(&Milestone::Light).then_some(to));
        let needs_light = !in_the_dark.is_empty();
        if (!needs_light || needs(true).is_some_and(|needs| needs.is_empty())) && barred_items(reach, site).is_empty() {
            openings[from].push(Opening { to, needs_light });
        }
    }
    (openings, unlit)
}

/// The rooms that `next` leads to from `first`, nearest first.
fn spread(first: RoomId, next: impl Fn(RoomId) -> Vec<RoomId>) -> Vec<RoomId> {
    let (mut seen, mut waiting, mut rooms) = (FxHashSet::from_iter([first]), VecDeque::from([first]), Vec::new());
    while let Some(room) = waiting.pop_front() {
        rooms.push(room);
        waiting.extend(next(room).into_iter().filter(|&to| seen.insert(to)));
    }
    rooms
}
