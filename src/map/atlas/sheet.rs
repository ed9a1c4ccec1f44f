//! Where each floor and room lies on the page.

use super::Atlas;
use crate::map::svg::{Frame, MARGIN, Point, TOP};
use crate::model::{RoomId, Table};

const ROOM_WIDTH: i32 = 136;
/// A room within this of the highest in its row is drawn as high.
const NEARLY_AS_HIGH: i32 = 26;
const PADDING: i32 = 44;
const HEADING: i32 = 14;
const BETWEEN_FLOORS: i32 = 18;
/// Small floors share a row up to this width, or up to that of the widest floor.
const PAGE_WIDTH: i32 = 1000;

pub struct Sheet {
    pub rooms: Table<RoomId, Frame>,
    /// In the order of the atlas's floors.
    pub floors: Vec<Frame>,
    pub corner: Point,
}

/// The space that a room asks for.
#[derive(Clone, Copy)]
pub struct Space {
    pub height: i32,
    /// The gaps to its west and east, and to its north and south.
    pub gaps: [[i32; 2]; 2],
}

impl Sheet {
    pub fn new(atlas: &Atlas<'_>, space: impl Fn(RoomId) -> Space) -> Self {
        let mut rooms = atlas.world.rooms.map(|_| Frame::default());
        let mut floors = Vec::new();
        for floor in &atlas.floors {
            let (mut columns, mut rows) = (Axis::new(floor.columns), Axis::new(floor.rows));
            for &room in &floor.rooms {
                let (cell, space) = (atlas.cells[room], space(room));
                columns.fit(cell.x, ROOM_WIDTH, space.gaps[0]);
                rows.fit(cell.y, space.height, space.gaps[1]);
            }
            let (lefts, tops) = (columns.starts(), rows.starts());
            for &room in &floor.rooms {
                let (x, y) = (atlas.cells[room].x as usize, atlas.cells[room].y as usize);
                let (own, highest) = (space(room).height, rows.sizes[y]);
                let height = if highest - own > NEARLY_AS_HIGH { own } else { highest };
                let middle = (lefts[x] + ROOM_WIDTH / 2, HEADING + tops[y] + rows.sizes[y] / 2);
                rooms[room] = Frame::around(middle, ROOM_WIDTH, height);
            }
            floors.push(Frame { x: 0, y: 0, width: lefts[floor.columns], height: tops[floor.rows] + HEADING });
        }
        let right = MARGIN + floors.iter().map(|floor| floor.width).fold(PAGE_WIDTH, i32::max);
        let (mut next, mut corner) = ((MARGIN, TOP), (MARGIN, TOP));
        for (frame, floor) in floors.iter_mut().zip(&atlas.floors) {
            if next.0 + frame.width > right {
                next = (MARGIN, corner.1 + BETWEEN_FLOORS);
            }
            (frame.x, frame.y) = next;
            for &room in &floor.rooms {
                rooms[room].x += frame.x;
                rooms[room].y += frame.y;
            }
            corner = (corner.0.max(frame.x + frame.width), corner.1.max(frame.y + frame.height));
            next.0 += frame.width + BETWEEN_FLOORS;
        }
        Self { rooms, floors, corner }
    }
}

/// The columns or the rows of a floor.
struct Axis {
    sizes: Vec<i32>,
    /// Before each, and after the last.
    gaps: Vec<i32>,
}

impl Axis {
    fn new(length: usize) -> Self {
        Self { sizes: vec![0; length], gaps: vec![0; length + 1] }
    }

    fn fit(&mut self, index: i32, size: i32, [before, after]: [i32; 2]) {
        let index = index as usize;
        self.sizes[index] = size.max(self.sizes[index]);
        self.gaps[index] = before.max(self.gaps[index]);
        self.gaps[index + 1] = after.max(self.gaps[index + 1]);
    }

    /// Where each starts, and then the length of the whole.
    fn starts(&self) -> Vec<i32> {
        let mut starts = vec![PADDING];
        for (index, size) in self.sizes.iter().enumerate() {
            let gap = if index + 1 == self.sizes.len() { PADDING } else { self.gaps[index + 1] };
            starts.push(starts[index] + size + gap);
        }
        starts
    }
}
