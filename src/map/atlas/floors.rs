//! Rooms on their floors, numbered and joined, for every format to draw.

use std::collections::BTreeMap;

use super::links::{self, Link};
use crate::map::label::flatten;
use crate::map::layout::{Cell, Layout};
use crate::map::travel::{Travel, travels};
use crate::model::{RoomId, Table, World};
use crate::reach::Reach;
use crate::sorting::Sorting;

pub struct Atlas<'a> {
    pub(super) world: &'a World,
    /// Counted from the corner of each floor, with empty rows and columns left out.
    pub(super) cells: Table<RoomId, Cell>,
    /// From the top down.
    pub(super) floors: Vec<Floor>,
    /// From 1, in reading order, so that a number is easy to find.
    pub(super) numbers: Table<RoomId, usize>,
    /// What sets each room apart.
    pub(super) traits: Table<RoomId, Vec<Trait>>,
    pub(super) links: Vec<Link<'a>>,
    pub(super) travels: Vec<Travel>,
    /// The travel that pictures show.
    pub(super) shortcuts: Vec<Travel>,
}

pub(super) struct Floor {
    pub(super) level: i32,
    /// In reading order.
    pub(super) rooms: Vec<RoomId>,
    pub(super) columns: usize,
    pub(super) rows: usize,
}

impl<'a> Atlas<'a> {
    pub fn new(reach: &Reach<'a>) -> Self {
        let world = reach.world;
        let traits = world.rooms.iter().map(|(id, room)| {
            let dark = room.dark.as_ref().map(|when| if when.is_empty() { Trait::Dark } else { Trait::SometimesDark });
            let unreachable = (!reach.room(id)).then_some(Trait::Unreachable);
            [(id == world.start).then_some(Trait::Start), dark, unreachable].into_iter().flatten().collect()
        });
        let mut cells = Layout::new(world).cells;
        let mut by_level = BTreeMap::<i32, Vec<RoomId>>::new();
        cells.iter().for_each(|(room, cell)| by_level.entry(cell.floor).or_default().push(room));
        let mut floors = Vec::new();
        for (level, mut rooms) in by_level.into_iter().rev() {
            rooms.order_by_key(|&room| (cells[room].y, cells[room].x));
            let columns = squeeze(&mut cells, &rooms, |cell| &mut cell.x);
            let rows = squeeze(&mut cells, &rooms, |cell| &mut cell.y);
            floors.push(Floor { level, rooms, columns, rows });
        }
        let mut numbers = world.rooms.map(|_| 0);
        floors.iter().flat_map(|floor| &floor.rooms).zip(1..).for_each(|(&room, number)| numbers[room] = number);
        let travels = travels(world);
        let shortcuts = shortcuts(world, &travels);
        Self { world, cells, floors, numbers, traits: traits.collect(), links: links::links(world), travels, shortcuts }
    }

    pub(super) fn title(&self) -> String {
        flatten(&self.world.title)
    }

    pub(super) fn name(&self, room: RoomId) -> String {
        flatten(&self.world.rooms[room].name.value)
    }

    pub(super) fn numbered_name(&self, room: RoomId) -> String {
        format!("{} {}", self.numbers[room], self.name(room))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trait {
    Start,
    Dark,
    SometimesDark,
    Unreachable,
}

impl Trait {
    pub(super) const ALL: [Self; 4] = [Self::Start, Self::Dark, Self::SometimesDark, Self::Unreachable];

    pub(super) fn words(self) -> &'static str {
        ["start", "dark", "sometimes dark", "unreachable"][self as usize]
    }

    /// In text.
    pub(super) fn sign(self) -> char {
        ['@', '*', '*', '!'][self as usize]
    }

    /// In SVG and Mermaid.
    pub(super) fn class(self) -> &'static str {
        ["start", "dark", "dim", "unreachable"][self as usize]
    }
}

/// One entry for each pair of rooms, with all its labels, and none that only repeats a plain exit.
fn shortcuts(world: &World, travels: &[Travel]) -> Vec<Travel> {
    let mut labels = BTreeMap::<_, Vec<&str>>::new();
    for travel in travels {
        let mut exits = travel.from.iter().flat_map(|&from| &world.rooms[from].exits);
        if !exits.any(|exit| exit.to == travel.to && exit.requires.is_empty()) {
            labels.entry((travel.from, travel.to)).or_default().push(&travel.label);
        }
    }
    labels.into_iter().map(|((from, to), labels)| Travel { from, to, label: labels.join(", ") }).collect()
}

/// Renumbers one axis from 0 without gaps, and returns its length.
fn squeeze(cells: &mut Table<RoomId, Cell>, rooms: &[RoomId], axis: fn(&mut Cell) -> &mut i32) -> usize {
    let mut used: Vec<i32> = rooms.iter().map(|&room| *axis(&mut cells[room])).collect();
    used.sort_unstable();
    used.dedup();
    for &room in rooms {
        let place = axis(&mut cells[room]);
        *place = used.partition_point(|other| other < place) as i32;
    }
    used.len()
}
