//! The writer's map: the whole pack as it starts, with nothing kept secret.

mod graphs;
mod links;
mod picture;
mod plan;
mod sheet;
mod text;

use std::collections::BTreeMap;

use super::Drawing;
use super::label::flatten;
use super::layout::{Cell, Layout};
use super::travel::{Travel, travels};
use crate::model::{RoomId, Table, World};
use links::Link;

pub struct Atlas<'a> {
    world: &'a World,
    /// Counted from the corner of each floor, with empty rows and columns left out.
    cells: Table<RoomId, Cell>,
    /// From the top down.
    floors: Vec<Floor>,
    /// From 1, in reading order, so that a number is easy to find.
    numbers: Table<RoomId, usize>,
    reachable: Table<RoomId, bool>,
    links: Vec<Link<'a>>,
    travels: Vec<Travel>,
    /// The travel that pictures show.
    shortcuts: Vec<Travel>,
}

struct Floor {
    level: i32,
    /// In reading order.
    rooms: Vec<RoomId>,
    columns: usize,
    rows: usize,
}

impl<'a> Atlas<'a> {
    pub fn new(world: &'a World, reachable: Table<RoomId, bool>) -> Self {
        let mut cells = Layout::new(world).cells;
        let mut by_level = BTreeMap::<i32, Vec<RoomId>>::new();
        cells.iter().for_each(|(room, cell)| by_level.entry(cell.floor).or_default().push(room));
        let mut floors = Vec::new();
        for (level, mut rooms) in by_level.into_iter().rev() {
            rooms.sort_by_key(|&room| (cells[room].y, cells[room].x));
            let columns = squeeze(&mut cells, &rooms, |cell| &mut cell.x);
            let rows = squeeze(&mut cells, &rooms, |cell| &mut cell.y);
            floors.push(Floor { level, rooms, columns, rows });
        }
        let mut numbers = world.rooms.map(|_| 0);
        floors.iter().flat_map(|floor| &floor.rooms).zip(1..).for_each(|(&room, number)| numbers[room] = number);
        let travels = travels(world);
        let shortcuts = shortcuts(world, &travels);
        Self { world, cells, floors, numbers, reachable, links: links::links(world), travels, shortcuts }
    }

    fn title(&self) -> String {
        flatten(&self.world.title)
    }

    fn name(&self, room: RoomId) -> String {
        flatten(&self.world.rooms[room].name.value)
    }

    fn numbered_name(&self, room: RoomId) -> String {
        format!("{} {}", self.numbers[room], self.name(room))
    }

    /// What sets a room apart.
    fn traits(&self, room: RoomId) -> Vec<Trait> {
        let dark = self.world.rooms[room].dark.as_ref();
        let traits = [
            (room == self.world.start).then_some(Trait::Start),
            dark.map(|when| if when.is_empty() { Trait::Dark } else { Trait::SometimesDark }),
            (!self.reachable[room]).then_some(Trait::Unreachable),
        ];
        traits.into_iter().flatten().collect()
    }
}

impl Drawing for Atlas<'_> {
    fn text(&self, width: usize) -> String {
        text::text(self, width)
    }

    fn dot(&self) -> String {
        graphs::dot(self)
    }

    fn mermaid(&self) -> String {
        graphs::mermaid(self)
    }

    fn svg(&self) -> String {
        picture::svg(self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trait {
    Start,
    Dark,
    SometimesDark,
    Unreachable,
}

impl Trait {
    const ALL: [Self; 4] = [Self::Start, Self::Dark, Self::SometimesDark, Self::Unreachable];

    fn words(self) -> &'static str {
        ["start", "dark", "sometimes dark", "unreachable"][self as usize]
    }

    /// In SVG and Mermaid.
    fn class(self) -> &'static str {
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
