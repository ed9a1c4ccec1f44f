//! Gives each room a cell on a grid of floors, by breadth-first search from the start.
//!
//! A search along two-way compass exits makes a *block*, and stops wherever a cell is taken. Each block is then set
//! down whole, as near as it fits to where the exit that leads to it points. So any pack gets a layout, and one that
//! fits a grid gets that grid.

mod board;
mod cell;
mod tidy;
mod ties;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{RoomId, Table, World};
use board::Board;
use cell::ring;
pub use cell::{Cell, LONGEST_LINE, Step, compass_step};
use ties::{Rank, Tie, Wish};

/// Depends on the pack alone, so no room moves as a player explores.
pub struct Layout {
    pub cells: Table<RoomId, Cell>,
}

impl Layout {
    pub fn new(world: &World) -> Self {
        let ties = ties::ties(world);
        let (rooms, settled, east_edges, leads, found) = Default::default();
        let board = Board { ties: &ties, cells: world.rooms.map(|_| None), rooms, settled, effort: 0 };
        let mut search = Search { board, east_edges, leads, found };
        for room in std::iter::once(world.start).chain(world.rooms.ids()) {
            search.spread_from(room);
        }
        search.board.tidy();
        Self { cells: search.board.cells.map(|cell| cell.unwrap_or_default()) }
    }
}

struct Search<'a> {
    board: Board<'a>,
    /// The last column in use on each floor.
    east_edges: FxHashMap<i32, i32>,
    /// Positions in `found`, best rank first and then oldest first.
    leads: BinaryHeap<Reverse<(Rank, usize)>>,
    /// Ties from placed rooms to rooms that were not yet placed.
    found: Vec<(RoomId, Tie)>,
}

impl Search<'_> {
    fn spread_from(&mut self, first: RoomId) {
        if self.board.cells[first].is_some() {
            return;
        }
        let block = self.block(first);
        self.set_down(&block, self.beyond_the_edge(&block, Cell::default()));
        while let Some(Reverse((_, lead))) = self.leads.pop() {
            let (from, tie) = self.found[lead];
            if tie.rank >= Rank::Hidden {
                self.settle();
            }
            if let (Some(from), None) = (self.board.cells[from], self.board.cells[tie.to]) {
                let wanted = match tie.wish {
                    Wish::Towards(step) => from.shifted(step),
                    Wish::Beside => from,
                    Wish::Floors(up) => Cell { floor: from.floor + up, ..from },
                };
                let block = self.block(tie.to);
                let origin = self.best_fit(&block, wanted).unwrap_or_else(|| self.beyond_the_edge(&block, wanted));
                self.set_down(&block, origin);
            }
        }
        self.settle();
    }

    /// The first time, tidies what is placed and fixes it there, so that hidden exits cannot affect the rest.
    fn settle(&mut self) {
        if self.board.settled.is_empty() {
            self.board.tidy();
            for (room, cell) in self.board.cells.clone().iter().filter_map(|(room, &cell)| Some((room, cell?))) {
                self.board.settled.insert(room);
                self.put(room, cell);
            }
        }
    }

    fn put(&mut self, room: RoomId, cell: Cell) {
        self.board.put(room, cell);
        let edge = self.east_edges.entry(cell.floor).or_insert(cell.x);
        *edge = cell.x.max(*edge);
    }

    /// The unplaced rooms that firm ties join to `first`, each with its offset from it.
    fn block(&self, first: RoomId) -> Vec<(RoomId, Step)> {
        let mut block = vec![(first, (0, 0))];
        let mut members = FxHashSet::from_iter([first]);
        let mut taken = FxHashSet::from_iter([(0, 0)]);
        let mut next = 0;
        while let Some(&(room, (x, y))) = block.get(next) {
            next += 1;
            for tie in &self.board.ties[room] {
                if let (Rank::Firm, Wish::Towards((east, south))) = (tie.rank, tie.wish)
                    && self.board.cells[tie.to].is_none()
                    && !members.contains(&tie.to)
                    && taken.insert((x + east, y + south))
                {
                    members.insert(tie.to);
                    block.push((tie.to, (x + east, y + south)));
                }
            }
        }
        block
    }

    /// The origin near `wanted` at which the block fits with least strain.
    fn best_fit(&self, block: &[(RoomId, Step)], wanted: Cell) -> Option<Cell> {
        let mut best: Option<(i64, Cell)> = None;
        let mut last_radius = 5 + block.len().min(10) as i32;
        for radius in 0.. {
            for origin in ring(radius).map(|offset| wanted.shifted(offset)) {
                if block.iter().all(|&(_, offset)| self.board.is_free(origin.shifted(offset))) {
                    let strains = block.iter().map(|&(room, offset)| self.board.strain(room, origin.shifted(offset)));
                    let strain = strains.sum();
                    if best.is_none_or(|(least, _)| strain < least) {
                        best = Some((strain, origin));
                    }
                    last_radius = last_radius.min(radius + 2);
                }
            }
            if radius >= last_radius || best.is_some_and(|(strain, _)| strain == 0) {
                break;
            }
        }
        best.map(|(_, origin)| origin)
    }

    /// An origin that puts the block east of everything on its floor.
    fn beyond_the_edge(&self, block: &[(RoomId, Step)], wanted: Cell) -> Cell {
        let west = block.iter().map(|&(_, (x, _))| x).min().unwrap_or(0);
        self.east_edges.get(&wanted.floor).map_or(wanted, |edge| Cell { x: edge + 2 - west, ..wanted })
    }

    fn set_down(&mut self, block: &[(RoomId, Step)], origin: Cell) {
        block.iter().for_each(|&(room, offset)| self.put(room, origin.shifted(offset)));
        for &(room, _) in block {
            for &tie in self.board.ties[room].iter().filter(|tie| self.board.cells[tie.to].is_none()) {
                self.leads.push(Reverse((tie.rank, self.found.len())));
                self.found.push((room, tie));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::fixture_world;
    use crate::model::Direction::{self, *};
    use crate::model::Id;

    /// Rooms `r0` to `rN`, with an exit each way for each passage whose directions are still free.
    fn world_of(rooms: usize, passages: &[(usize, Direction, usize)]) -> World {
        let mut exits = vec![std::collections::BTreeMap::new(); rooms];
        for &(from, direction, to) in passages {
            exits[from].entry(direction).or_insert(to);
            exits[to].entry(direction.opposite()).or_insert(from);
        }
        let mut pack = String::from("# rooms.yaml\n");
        for (room, exits) in exits.iter().enumerate() {
            let exits: Vec<_> = exits.iter().map(|(direction, to)| format!("{direction}: r{to}")).collect();
            pack += &format!("- {{id: r{room}, name: R, description: R, exits: {{{}}}}}\n", exits.join(", "));
        }
        fixture_world(&pack)
    }

    fn assert_straight(rooms: usize, passages: &[(usize, Direction, usize)]) {
        let cells = Layout::new(&world_of(rooms, passages)).cells;
        let free = |cell| cells.values().all(|&taken| taken != cell);
        for &(from, direction, to) in passages {
            let (from, to) = (cells[RoomId::from_index(from)], cells[RoomId::from_index(to)]);
            assert!(from.sees(to, compass_step(direction).unwrap(), free), "{direction} in {cells:?}");
        }
    }

    #[test]
    fn a_loop_with_unequal_sides_is_stretched_until_straight() {
        assert_straight(5, &[(0, East, 1), (1, East, 2), (2, South, 3), (3, West, 4), (4, North, 0)]);
        let long_way_round = [(0, East, 1), (1, East, 2), (2, East, 3), (3, South, 4), (4, South, 5)];
        assert_straight(7, &[&long_way_round[..], &[(5, West, 6), (6, North, 0)]].concat());
    }

    #[test]
    fn two_rooms_that_want_one_cell_both_get_straight_lines() {
        assert_straight(5, &[(0, East, 1), (0, South, 2), (1, South, 3), (2, East, 4)]);
    }

    #[test]
    fn stairs_lead_to_the_cell_above() {
        let layout = Layout::new(&world_of(3, &[(0, East, 1), (1, Up, 2)]));
        assert_eq!(layout.cells[RoomId::from_index(2)], Cell { floor: 1, x: 1, y: 0 });
    }

    #[test]
    fn no_two_rooms_of_a_maze_share_a_cell() {
        for seed in 0..25 {
            let mut random = fastrand::Rng::with_seed(seed);
            let rooms = random.usize(1..40);
            let mut passage = || (random.usize(..rooms), Direction::ALL[random.usize(..12)], random.usize(..rooms));
            let passages: Vec<_> = (0..rooms * (1 + seed as usize % 3)).map(|_| passage()).collect();
            let layout = Layout::new(&world_of(rooms, &passages));
            assert_eq!(layout.cells.values().collect::<FxHashSet<_>>().len(), rooms, "seed {seed}");
        }
    }
}
