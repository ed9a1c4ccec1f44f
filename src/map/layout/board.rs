//! Rooms being placed, and the score of how well their places suit their exits.

use rustc_hash::{FxHashMap, FxHashSet};

use super::ties::{Rank, Tie, Wish};
use super::{Cell, LONGEST_LINE, Step};
use crate::model::{RoomId, Table};

pub struct Board<'a> {
    pub ties: &'a Table<RoomId, Vec<Tie>>,
    pub cells: Table<RoomId, Option<Cell>>,
    pub rooms: FxHashMap<Cell, RoomId>,
    /// The rooms that can be found without a hidden exit, once they are all placed. They never move again.
    pub settled: FxHashSet<RoomId>,
    /// How many rooms and ties the current tidying has weighed.
    pub effort: usize,
}

/// The price of a line that cannot be drawn straight, against 2 for each cell by which a line is stretched.
const CROOKED: i64 = 12;

impl Board<'_> {
    pub fn put(&mut self, room: RoomId, cell: Cell) {
        self.cells[room] = Some(cell);
        self.rooms.insert(cell, room);
    }

    pub fn lift(&mut self, room: RoomId) {
        if let Some(cell) = self.cells[room].take() {
            self.rooms.remove(&cell);
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        !self.rooms.contains_key(&cell)
    }

    /// How badly `room` would lie at `cell`, among the rooms that are placed. Zero is perfect.
    pub fn strain(&self, room: RoomId, cell: Cell) -> i64 {
        self.ties[room].iter().map(|tie| self.tie_strain(cell, tie)).sum::<i64>() + self.obstruction(cell)
    }

    pub fn tie_strain(&self, from: Cell, tie: &Tie) -> i64 {
        let Some(to) = self.cells[tie.to].filter(|to| to.floor == from.floor) else { return 0 };
        if tie.rank == Rank::Hidden && self.settled.is_empty() {
            return 0;
        }
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let stretch = 2 * i64::from(from.distance(to) - 1).max(0);
        let strain = match tie.wish {
            Wish::Towards(step) if from.sees(to, step, |cell| self.is_free(cell)) => stretch,
            Wish::Towards((x, y)) => CROOKED + stretch + CROOKED / 2 * i64::from(1 - (dx * x + dy * y).signum()),
            _ if tie.rank == Rank::Travel => return (stretch / 2).min(2),
            Wish::Beside | Wish::Floors(_) => 3 * stretch + i64::from(dx != 0 && dy != 0),
        };
        match tie.rank {
            Rank::Firm => 4 * strain,
            Rank::Inside => 2 * strain,
            _ => strain,
        }
    }

    /// The price of the stretched lines that a room at `cell` would cut.
    fn obstruction(&self, cell: Cell) -> i64 {
        let nearest =
            |(x, y): Step| (1..LONGEST_LINE / 2).find_map(|far| self.rooms.get(&cell.shifted((x * far, y * far))));
        let cuts = |&(x, y): &Step| {
            let (Some(&before), Some(&after)) = (nearest((-x, -y)), nearest((x, y))) else { return false };
            let straight = |tie: &Tie| {
                tie.to == after && tie.rank != Rank::Hidden && matches!(tie.wish, Wish::Towards(step) if step == (x, y))
            };
            // A room with more ties than this is one that a whole maze leads to, and has no line worth keeping.
            self.ties[before].iter().take(24).any(straight)
        };
        4 * CROOKED * [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter(cuts).count() as i64
    }
}
