//! One floor drawn in characters: rooms in brackets, with lines, stubs and doors in the gaps between them.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::layout::{Cell, Step, compass_step};
use crate::lang::Language;
use crate::model::{Direction, LatchState};

/// Columns between two rooms.
pub const GAP: i32 = 3;

/// What a mark stands for, so that a terminal can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Room,
    Here,
    Line,
    Unexplored,
    Door,
    Lock,
}

/// Text at a place. No two marks of a sketch overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub column: i32,
    pub row: i32,
    pub text: String,
    pub ink: Ink,
}

/// A room to draw.
pub struct Spot {
    pub cell: Cell,
    pub label: String,
    /// Without them, the label may be two columns wider.
    pub has_brackets: bool,
    pub ink: Ink,
    pub ways: Vec<Way>,
}

/// An exit to draw.
#[derive(serde::Serialize)]
pub struct Way {
    pub direction: Direction,
    /// `None` while unexplored.
    pub to: Option<Cell>,
    pub door: Option<LatchState>,
    /// Whether the opposite direction leads back.
    pub returns: bool,
}

pub struct Sketch {
    /// By row, then column.
    marks: BTreeMap<(i32, i32), (String, Ink)>,
    first_x: i32,
    /// Where each column of rooms starts, and where one more would.
    starts: Vec<i32>,
    taken: FxHashSet<Cell>,
    signs: FxHashSet<char>,
}

/// Each sign, or the signs of one kind, with the id of its meaning.
const LEGEND: [(&str, &str); 10] = [
    ("?", "legend-unexplored"),
    ("□", "legend-open-door"),
    ("■", "legend-closed-door"),
    ("#", "legend-locked-door"),
    ("▲", "legend-up"),
    ("▼", "legend-down"),
    ("◆", "legend-in-or-out"),
    ("·", "legend-way-in"),
    ("→←↑↓↗↘↙↖", "legend-one-way"),
    ("~", "legend-winding"),
];

impl Mark {
    /// The part that lies in the columns from 0 up to `width`, with an ellipsis where it is cut.
    pub fn cropped(self, width: i32) -> Option<Self> {
        let end = self.column + self.text.width() as i32;
        let (before, after) = (if self.column < 0 { "…" } else { "" }, if end > width { "…" } else { "" });
        let (from, to) = (before.width() as i32, width - after.width() as i32);
        let mut next = self.column;
        let placed = self.text.graphemes(true).map(|letter| {
            let start = next;
            next += letter.width() as i32;
            (start, next, letter)
        });
        let mut inside = placed.filter(|&(start, end, _)| start >= from && end <= to).peekable();
        let column = inside.peek()?.0 - from;
        let kept: String = inside.map(|(_, _, letter)| letter).collect();
        Some(Self { column, text: format!("{before}{kept}{after}"), ..self })
    }
}

fn door_sign(door: LatchState) -> (char, Ink) {
    match door {
        LatchState::Open => ('□', Ink::Door),
        LatchState::Closed => ('■', Ink::Door),
        LatchState::Locked => ('#', Ink::Lock),
    }
}

/// The signs that go in a room's label, for the exits that no compass point can show.
pub fn label_signs(ways: &[Way]) -> String {
    let mut signs = String::new();
    for way in ways.iter().filter(|way| needs_sign(way, ways)) {
        let sign = match way.direction {
            Direction::Up => '▲',
            Direction::Down => '▼',
            _ => '◆',
        };
        let shut = way.door.filter(|&door| door != LatchState::Open);
        if !signs.contains(sign) || shut.is_some() {
            signs.push(sign);
            signs.extend(shut.map(|door| door_sign(door).0));
        }
    }
    signs
}

/// False for compass exits, and for an `in` or `out` that is a second name for another exit.
fn needs_sign(way: &Way, all: &[Way]) -> bool {
    let repeats = |other: &Way| other.direction < Direction::In && other.to.is_some() && other.to == way.to;
    way.direction >= Direction::Up && !(way.direction >= Direction::In && all.iter().any(repeats))
}

impl Sketch {
    /// `width` gives the room for a label in each column of the grid.
    pub fn new(spots: &[Spot], width: impl Fn(i32) -> usize) -> Self {
        let columns = spots.iter().map(|spot| spot.cell.x);
        let (first_x, last_x) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0));
        let mut starts = vec![0];
        for x in first_x..=last_x {
            starts.push(starts[starts.len() - 1] + width(x) as i32 + 2 + GAP);
        }
        let taken = spots.iter().map(|spot| spot.cell).collect();
        let mut sketch = Self { marks: BTreeMap::new(), first_x, starts, taken, signs: FxHashSet::default() };
        let mut stubs = Vec::new();
        for spot in spots {
            sketch.room(spot, width(spot.cell.x));
            for way in &spot.ways {
                let compass = compass_step(way.direction);
                let inside = way.direction >= Direction::In && needs_sign(way, &spot.ways);
                match (way.to, compass) {
                    (Some(to), Some(step)) if sketch.sees(spot.cell, to, step) => sketch.line(spot.cell, to, way),
                    (_, Some(step)) => stubs.push((spot.cell, step, way)),
                    (Some(to), None) if inside => sketch.dotted_line(spot.cell, to),
                    _ => {}
                }
            }
        }
        for (cell, step, way) in stubs {
            sketch.stub(cell, step, way);
        }
        sketch
    }

    /// In reading order.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.marks.iter().map(|(&(row, column), (text, ink))| Mark { column, row, text: text.clone(), ink: *ink })
    }

    /// The column and row of the middle of a cell that has a spot.
    pub fn centre(&self, cell: Cell) -> (i32, i32) {
        let (left, right) = self.sides(cell);
        ((left + right) / 2, 2 * cell.y)
    }

    /// The signs that were drawn, in no order.
    pub fn signs(&self) -> impl Iterator<Item = char> {
        self.signs.iter().copied()
    }

    fn sides(&self, cell: Cell) -> (i32, i32) {
        let column = (cell.x - self.first_x) as usize;
        (self.starts[column], self.starts[column + 1] - GAP - 1)
    }

    fn sees(&self, from: Cell, to: Cell, step: Step) -> bool {
        self.taken.contains(&to) && from.sees(to, step, |cell| !self.taken.contains(&cell))
    }

    /// The middle of the gap on one side of a cell.
    fn gap(&self, cell: Cell, (x, y): Step) -> (i32, i32) {
        let ((left, right), (middle, row)) = (self.sides(cell), self.centre(cell));
        ([left - 2, middle, right + 2][(x + 1) as usize], row + y)
    }

    fn room(&mut self, spot: &Spot, width: usize) {
        let [left, right] = if spot.has_brackets { ["[", "]"] } else { ["", ""] };
        let spare = (width + 2).saturating_sub(spot.label.width() + left.len() + right.len());
        let text = format!("{left}{}{}{}{right}", " ".repeat(spare / 2), spot.label, " ".repeat(spare - spare / 2));
        self.marks.insert((2 * spot.cell.y, self.sides(spot.cell).0), (text, spot.ink));
        self.signs.extend(label_signs(&spot.ways).chars().chain((spot.ink == Ink::Here).then_some('@')));
    }

    /// Every place on the straight way between two rooms.
    fn path(&self, from: Cell, to: Cell) -> Vec<(i32, i32)> {
        let step = from.step_to(to);
        if step.1 == 0 {
            let (west, east) = if step.0 > 0 { (from, to) } else { (to, from) };
            return (self.sides(west).1 + 1..self.sides(east).0).map(|column| (column, 2 * from.y)).collect();
        }
        let cells = (0..from.distance(to)).map(|far| from.shifted((step.0 * far, step.1 * far)));
        cells.flat_map(|cell| [self.centre(cell), self.gap(cell, step)]).skip(1).collect()
    }

    fn line(&mut self, from: Cell, to: Cell, way: &Way) {
        let step = from.step_to(to);
        for place in self.path(from, to) {
            let stroke = match (self.sign_at(place), stroke(step)) {
                (None | Some('·'), stroke) => stroke,
                (Some('─'), '│') | (Some('│'), '─') => '┼',
                (Some('╱'), '╲') | (Some('╲'), '╱') => '╳',
                _ => continue,
            };
            self.put(place, (stroke, Ink::Line));
        }
        // Both ends of a two-way line must choose the same place for its door.
        let (first, other) = if (from.y, from.x) < (to.y, to.x) { (from, to) } else { (to, from) };
        let door_place = self.gap(first, first.step_to(other));
        if let Some(door) = way.door {
            self.put(door_place, door_sign(door));
        }
        if !way.returns {
            let (column, row) = self.gap(to, (-step.0, -step.1));
            let tip = if step.1 == 0 { (column + step.0, row) } else { (column, row) };
            let arrow =
                [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']][(step.1 + 1) as usize][(step.0 + 1) as usize];
            if self.sign_at(tip) == Some(stroke(step)) {
                self.put(tip, (arrow, Ink::Line));
            } else {
                self.put_near(tip, (arrow, Ink::Line));
            }
        }
    }

    fn dotted_line(&mut self, from: Cell, to: Cell) {
        if self.sees(from, to, from.step_to(to)) {
            for place in self.path(from, to) {
                if self.sign_at(place).is_none() {
                    self.put(place, ('·', Ink::Line));
                }
            }
        }
    }

    fn stub(&mut self, cell: Cell, step: Step, way: &Way) {
        let end = if way.to.is_some() { ('~', Ink::Line) } else { ('?', Ink::Unexplored) };
        let root = way.door.map_or((stroke(step), end.1), door_sign);
        let (column, row) = self.gap(cell, step);
        let (near, far) = match step {
            (x, 0) => ((column - x, row), (column, row)),
            (x, y) => ((column, row), (column + 2 * x, row + y)),
        };
        let vacant = |place| self.sign_at(place).is_none_or(|sign| sign == '·');
        let has_space = !self.taken.contains(&cell.shifted(step)) && vacant(near);
        if has_space && (vacant(far) || self.sign_at(far) == Some(end.0)) {
            self.put(near, root);
            self.put(far, end);
        } else if step.1 == 0 {
            self.put(near, way.door.map_or(end, door_sign));
        } else {
            way.door.map(door_sign).into_iter().chain([end]).for_each(|sign| self.put_near(near, sign));
        }
    }

    fn sign_at(&self, (column, row): (i32, i32)) -> Option<char> {
        self.marks.get(&(row, column)).and_then(|(text, _)| text.chars().next())
    }

    fn put(&mut self, (column, row): (i32, i32), (sign, ink): (char, Ink)) {
        self.marks.insert((row, column), (sign.into(), ink));
        self.signs.insert(sign);
    }

    /// In a row between rooms, there is space beside a place that is taken.
    fn put_near(&mut self, (column, row): (i32, i32), sign: (char, Ink)) {
        let shifts: &[i32] = if row % 2 == 0 { &[0] } else { &[0, 1, -1] };
        if let Some(place) = shifts.iter().map(|shift| (column + shift, row)).find(|&at| self.sign_at(at).is_none()) {
            self.put(place, sign);
        }
    }
}

fn stroke(step: Step) -> char {
    match step {
        (_, 0) => '─',
        (0, _) => '│',
        (x, y) if x == y => '╲',
        _ => '╱',
    }
}

/// Marks in reading order as indented lines. A run of empty rows becomes one.
pub fn to_text(marks: &[Mark]) -> String {
    let left = marks.iter().map(|mark| mark.column).min().unwrap_or(0) - 2;
    let mut text = String::new();
    let mut last_row = None;
    for row in marks.chunk_by(|a, b| a.row == b.row) {
        if last_row.replace(row[0].row).is_some_and(|last| row[0].row > last + 1) {
            text.push('\n');
        }
        let mut column = left;
        for mark in row {
            text.extend((column..mark.column).map(|_| ' '));
            text += &mark.text;
            column = mark.column + mark.text.width() as i32;
        }
        text.push('\n');
    }
    text
}

/// Lines of at most `width` columns that explain the signs for which `is_drawn` holds, the caller's `own` first.
pub fn legend(language: &Language, own: &[(&str, &str)], is_drawn: impl Fn(char) -> bool, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let shared = LEGEND.map(|(signs, id)| (signs, language.format(id, &[])));
    for (signs, meaning) in own.iter().map(|&(signs, meaning)| (signs, meaning.into())).chain(shared) {
        let Some(sign) = signs.chars().find(|&sign| is_drawn(sign)) else { continue };
        let entry = format!("{sign} {meaning}");
        match lines.last_mut() {
            Some(line) if line.width() + 3 + entry.width() <= width => *line += &format!("   {entry}"),
            _ => lines.push(entry),
        }
    }
    lines
}
