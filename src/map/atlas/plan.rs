//! How the picture shows each exit: as a line if one can be drawn cleanly, or else by the number of its room.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Atlas;
use super::links::{Link, door_phrases, obstacles, remarks};
use super::sheet::Space;
use crate::map::label::{clip, wrap};
use crate::map::layout::{Cell, Step, compass_step};
use crate::map::svg::lines_height;
use crate::map::travel::Travel;
use crate::model::{Direction, Exit, LatchState, RoomId, Table};

const NAME_COLUMNS: usize = 16;
const NOTE_COLUMNS: usize = 22;
const TAG_COLUMNS: usize = 16;

/// A side or corner of a room.
pub type Port = (RoomId, Step);

pub struct Plan<'a> {
    atlas: &'a Atlas<'a>,
    pub rooms_by_cell: FxHashMap<Cell, RoomId>,
    pub lines: Vec<Line>,
    /// Compass links that no straight line can show.
    pub bends: Vec<Link<'a>>,
    /// The ports that an exit leaves by.
    used: FxHashSet<Port>,
    /// Words beside a port, for directions that its place does not show.
    pub captions: Vec<(Port, String)>,
    /// The text in each room's box, with its classes.
    pub texts: Table<RoomId, Vec<(String, String)>>,
    /// How many of each room's exits are bends.
    pub bent_exits: Table<RoomId, usize>,
    /// The exits that are told in their rooms' boxes.
    noted: FxHashSet<(RoomId, Direction)>,
    gaps: Table<RoomId, [[i32; 2]; 2]>,
}

pub struct Line {
    pub from: Port,
    pub to: Port,
    pub class: &'static str,
    pub one_way: bool,
    pub tag: Tag,
}

/// Words on a line.
pub struct Tag {
    pub class: &'static str,
    pub lines: Vec<String>,
}

impl<'a> Plan<'a> {
    pub fn new(atlas: &'a Atlas<'a>) -> Self {
        let world = atlas.world;
        let name = |room| wrap(&atlas.name(room), NAME_COLUMNS, 3).into_iter().map(|line| ("name".into(), line));
        let mut plan = Self {
            atlas,
            rooms_by_cell: atlas.cells.iter().map(|(room, &cell)| (cell, room)).collect(),
            lines: Vec::new(),
            bends: Vec::new(),
            used: world.exits().filter_map(|(room, exit)| Some((room, compass_step(exit.direction)?))).collect(),
            captions: Vec::new(),
            texts: world.rooms.ids().map(|room| name(room).collect()).collect(),
            bent_exits: world.rooms.map(|_| 0),
            noted: FxHashSet::default(),
            gaps: world.rooms.map(|_| [[44; 2], [36; 2]]),
        };
        atlas.links.iter().for_each(|&link| plan.link(link));
        world.rooms.ids().for_each(|room| plan.note_exits(room));
        atlas.shortcuts.iter().for_each(|travel| plan.travel(travel));
        for (id, room) in world.rooms.iter() {
            room.standing_doors.iter().for_each(|&door| plan.note(id, "", &door_phrases(world, door).join(", ")));
        }
        plan
    }

    pub fn space(&self, room: RoomId) -> Space {
        Space { height: (lines_height(&self.texts[room]) + 30).max(52), gaps: self.gaps[room] }
    }

    pub fn tag(&self, link: Link<'_>) -> Tag {
        let world = self.atlas.world;
        let class = match link.door() {
            Some(door) if world.doors[door].latch.start == LatchState::Locked => "locked",
            Some(_) => "door",
            None => "note",
        };
        Tag { class, lines: link.obstacles(world).iter().flat_map(|phrase| wrap(phrase, TAG_COLUMNS, 3)).collect() }
    }

    fn link(&mut self, link: Link<'a>) {
        let (from, to) = (link.from, link.exit.to);
        let class = line_class(link);
        if let Some(step) = compass_step(link.exit.direction) {
            let is_opposite = |back: &Exit| back.direction == link.exit.direction.opposite();
            if link.back.is_none_or(is_opposite) && self.sees(from, to, step) {
                self.line(from, to, class, link.back.is_none(), self.tag(link));
            } else {
                self.bends.push(link);
                for (room, exit) in link.ends() {
                    self.bent_exits[room] += 1;
                    self.widen((room, compass_step(exit.direction).unwrap_or_default()), (76, 72));
                }
            }
            return;
        }
        let apart: Vec<_> = link.ends().filter(|&(room, exit)| !self.caption_as_second_name(room, exit)).collect();
        if apart.len() == link.ends().count() && self.claim_ports(from, to) {
            let step = self.line(from, to, class, link.back.is_none(), self.tag(link));
            self.widen((from, step), (64, 52));
            self.captions.push(((from, step), link.exit.direction.to_string()));
            self.captions.extend(link.back.map(|back| ((to, (-step.0, -step.1)), back.direction.to_string())));
            return;
        }
        self.noted.extend(apart.into_iter().map(|(room, exit)| (room, exit.direction)));
    }

    /// Two directions that go the same way share a note.
    fn note_exits(&mut self, room: RoomId) {
        let world = self.atlas.world;
        let mut notes: Vec<(RoomId, Vec<String>, Vec<&str>)> = Vec::new();
        for exit in world.rooms[room].exits.iter().filter(|exit| self.noted.contains(&(room, exit.direction))) {
            let sign = match exit.direction {
                Direction::Up => "▲",
                Direction::Down => "▼",
                Direction::In => "in →",
                _ => "out →",
            };
            let phrases = remarks(world, room, exit);
            match notes.iter_mut().find(|note| note.0 == exit.to && note.1 == phrases) {
                Some(note) => note.2.push(sign),
                None => notes.push((exit.to, phrases, vec![sign])),
            }
        }
        for (to, phrases, signs) in notes {
            self.note(room, "", &clip(&format!("{} {}", signs.join(" "), self.atlas.numbered_name(to)), NOTE_COLUMNS));
            if !phrases.is_empty() {
                self.note(room, "", &format!("({})", phrases.join(", ")));
            }
        }
    }

    /// If a compass exit of the room goes the same way as `exit`, names `exit` beside it.
    fn caption_as_second_name(&mut self, room: RoomId, exit: &Exit) -> bool {
        let world = self.atlas.world;
        let same = |other: &&Exit| other.to == exit.to && obstacles(world, other) == obstacles(world, exit);
        let step = world.rooms[room].exits.iter().filter(same).find_map(|other| compass_step(other.direction));
        if let Some(step) = step {
            self.captions.push(((room, step), exit.direction.to_string()));
            self.widen((room, step), (84, 56));
        }
        step.is_some()
    }

    fn travel(&mut self, travel: &Travel) {
        match travel.from {
            Some(from) if self.claim_ports(from, travel.to) => {
                let tag = Tag { class: "travel", lines: wrap(&travel.label, TAG_COLUMNS, 3) };
                self.line(from, travel.to, "travel", true, tag);
            }
            Some(from) => {
                let whole = format!("{} → {}", travel.label, self.atlas.numbered_name(travel.to));
                if clip(&whole, NOTE_COLUMNS) == whole {
                    self.note(from, "travel", &whole);
                } else {
                    let label = clip(&travel.label, 2 * NOTE_COLUMNS);
                    self.note(from, "travel", &format!("{label}\u{a0}→\u{a0}{}", self.atlas.numbers[travel.to]));
                }
            }
            None => self.note(travel.to, "travel", &format!("{}, from anywhere", travel.label)),
        }
    }

    fn sees(&self, from: RoomId, to: RoomId, step: Step) -> bool {
        self.atlas.cells[from].sees(self.atlas.cells[to], step, |cell| !self.rooms_by_cell.contains_key(&cell))
    }

    /// Takes the facing ports of two neighbours, if both are free.
    fn claim_ports(&mut self, from: RoomId, to: RoomId) -> bool {
        let (here, there) = (self.atlas.cells[from], self.atlas.cells[to]);
        let ports = [(from, here.step_to(there)), (to, there.step_to(here))];
        let are_neighbours = here.floor == there.floor && here.distance(there) == 1;
        let free = are_neighbours && ports.iter().all(|port| !self.used.contains(port));
        if free {
            self.used.extend(ports);
        }
        free
    }

    fn line(&mut self, from: RoomId, to: RoomId, class: &'static str, one_way: bool, tag: Tag) -> Step {
        let step = self.atlas.cells[from].step_to(self.atlas.cells[to]);
        if !tag.lines.is_empty() {
            self.widen((from, step), (128, 13 * tag.lines.len() as i32 + 40));
        }
        self.lines.push(Line { from: (from, step), to: (to, (-step.0, -step.1)), class, one_way, tag });
        step
    }

    /// Asks for at least this gap outside a port.
    fn widen(&mut self, (room, step): Port, least: (i32, i32)) {
        for (axis, (towards, least)) in [(step.0, least.0), (step.1, least.1)].into_iter().enumerate() {
            if towards != 0 {
                let gap = &mut self.gaps[room][axis][usize::from(towards > 0)];
                *gap = least.max(*gap);
            }
        }
    }

    fn note(&mut self, room: RoomId, class: &str, text: &str) {
        self.texts[room].extend(wrap(text, NOTE_COLUMNS, 3).into_iter().map(|line| (format!("note {class}"), line)));
    }
}

pub fn line_class(link: Link<'_>) -> &'static str {
    match (link.is_hidden(), link.is_gated()) {
        (true, _) => "hidden",
        (_, true) => "gated",
        _ => "",
    }
}
