//! Straightening a finished layout, such as a loop whose sides have different numbers of rooms.

use super::board::Board;
use super::ties::{Rank, Wish};
use super::{Cell, Step, ring};
use crate::model::RoomId;

const PASSES: usize = 8;
const LARGEST_PUSH: usize = 32;
/// The most rooms and ties to weigh in all, so that a huge maze takes no longer than a large one.
const EFFORT: usize = 400_000;

impl Board<'_> {
    /// Makes every small move that lowers the strain.
    pub fn tidy(&mut self) {
        self.effort = 0;
        for _ in 0..PASSES {
            let mut moved = false;
            for room in self.cells.ids() {
                moved |= self.effort <= EFFORT && self.improve(room);
            }
            if !moved {
                return;
            }
        }
    }

    fn improve(&mut self, room: RoomId) -> bool {
        let Some(cell) = self.cells[room].filter(|_| !self.settled.contains(&room)) else { return false };
        let ties = &self.ties[room];
        let strained = ties.iter().filter(|tie| tie.rank != Rank::Travel && self.tie_strain(cell, tie) > 0);
        let neighbours: Vec<Cell> = strained.take(8).filter_map(|tie| self.cells[tie.to]).collect();
        if neighbours.is_empty() {
            return false;
        }
        let mut moved = false;
        for target in neighbours.into_iter().flat_map(|neighbour| ring(1).map(move |step| neighbour.shifted(step))) {
            moved |= self.is_free(target) && self.try_moves(&[(room, target)]);
        }
        for step in ring(1) {
            for far in 1..=3 {
                moved |= self.push(room, step, far).is_some_and(|moves| self.try_moves(&moves));
            }
        }
        moved
    }

    /// The moves that take `room` some steps along, with all that is in its way or must stay in line with it.
    fn push(&mut self, room: RoomId, (x, y): Step, far: i32) -> Option<Vec<(RoomId, Cell)>> {
        let mut group = vec![room];
        let mut moves = Vec::new();
        while let Some(&next) = group.get(moves.len()) {
            let from = self.cells[next].filter(|_| !self.settled.contains(&next))?;
            let to = from.shifted((x * far, y * far));
            moves.push((next, to));
            self.effort += 1 + self.ties[next].len() / 4;
            let in_line = self.ties[next].iter().filter(|tie| match (tie.rank, tie.wish, self.cells[tie.to]) {
                (Rank::Firm, Wish::Towards(step), Some(other)) => {
                    from.sees(other, step, |_| true) && !to.sees(other, step, |_| true)
                }
                _ => false,
            });
            for other in in_line.map(|tie| tie.to).chain(self.rooms.get(&to).copied()) {
                if !group.contains(&other) {
                    group.push(other);
                }
            }
            if group.len() > LARGEST_PUSH {
                return None;
            }
        }
        Some(moves)
    }

    /// Keeps the moves if they lower the strain.
    fn try_moves(&mut self, moves: &[(RoomId, Cell)]) -> bool {
        let undo: Vec<_> = moves.iter().filter_map(|&(room, _)| Some((room, self.cells[room]?))).collect();
        let before = self.apply(&undo);
        let better = self.apply(moves) < before;
        if !better {
            self.apply(&undo);
        }
        better
    }

    /// Moves the rooms, and returns their strain with each tie counted once.
    fn apply(&mut self, moves: &[(RoomId, Cell)]) -> i64 {
        moves.iter().for_each(|&(room, _)| self.lift(room));
        let mut strain = 0;
        for &(room, cell) in moves {
            self.effort += 1 + self.ties[room].len() / 4;
            strain += self.strain(room, cell);
            self.put(room, cell);
        }
        strain
    }
}
