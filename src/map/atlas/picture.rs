//! The writer's map as SVG.

use std::collections::BTreeMap;

use super::links::{Link, obstacles};
use super::plan::{Line, Plan, Port, Tag, line_class};
use super::sheet::Sheet;
use super::{Atlas, Trait};
use crate::map::label::floor_name;
use crate::map::layout::compass_step;
use crate::map::svg::{Point, Sample, Svg};
use crate::model::{Exit, RoomId};

/// A room with more crooked exits than this is part of a maze, where numbers are clearer than curves.
const MOST_CURVES: usize = 3;

pub fn svg(atlas: &Atlas<'_>) -> String {
    let plan = Plan::new(atlas);
    let sheet = Sheet::new(atlas, |room| plan.space(room));
    let mut pen = Pen { atlas, plan: &plan, sheet: &sheet, svg: Svg::default(), tags: Vec::new(), has_stubs: false };
    for (floor, &frame) in atlas.floors.iter().zip(&sheet.floors) {
        pen.svg.rect("panel", frame, 10);
        pen.svg.text("heading", (frame.x + 14, frame.y + 23), &floor_name(floor.level));
    }
    plan.lines.iter().for_each(|line| pen.line(line));
    plan.bends.iter().for_each(|&link| pen.bend(link));
    atlas.floors.iter().flat_map(|floor| &floor.rooms).for_each(|&room| pen.room(room));
    pen.captions();
    for (class, at, lines) in std::mem::take(&mut pen.tags) {
        pen.svg.tag(class, at, &lines);
    }
    let legend = pen.legend();
    pen.svg.finish(&atlas.title(), sheet.corner, &legend)
}

struct Pen<'a> {
    atlas: &'a Atlas<'a>,
    plan: &'a Plan<'a>,
    sheet: &'a Sheet,
    svg: Svg,
    /// Drawn last, over the lines.
    tags: Vec<(&'static str, Point, Vec<String>)>,
    has_stubs: bool,
}

impl Pen<'_> {
    fn room(&mut self, room: RoomId) {
        let (atlas, frame) = (self.atlas, self.sheet.rooms[room]);
        let traits = &atlas.traits[room];
        let classes: String = traits.iter().map(|it| format!(" {}", it.class())).collect();
        let ink = if traits.contains(&Trait::Dark) { " dark" } else { "" };
        let texts = self.plan.texts[room].iter().map(|(class, text)| (format!("{}{ink}", class.trim()), text.clone()));
        let mut tooltip = format!("{} ({})", atlas.name(room), atlas.world.rooms[room].id);
        tooltip.extend(traits.iter().map(|it| format!(", {}", it.words())));
        for exit in &atlas.world.rooms[room].exits {
            tooltip += &format!("\n{} → {}", exit.direction, atlas.numbered_name(exit.to));
            tooltip.extend(obstacles(atlas.world, exit).iter().map(|phrase| format!(", {phrase}")));
        }
        self.svg.with_tooltip(&tooltip, |svg| {
            svg.rect(&format!("room{classes}"), frame, 6);
            svg.text(&format!("number{ink}"), (frame.x + 6, frame.y + 13), &atlas.numbers[room].to_string());
            svg.lines(frame, &texts.collect::<Vec<_>>());
        });
    }

    fn point(&self, (room, step): Port) -> Point {
        self.sheet.rooms[room].port(step)
    }

    /// Where a one-way line ends: beside the port, if one of the room's own exits leaves by it.
    fn arrival(&self, port @ (room, (x, y)): Port) -> Point {
        let (left, top) = self.point(port);
        let leaves = |exit: &Exit| compass_step(exit.direction) == Some((x, y));
        match (x, y) {
            _ if !self.atlas.world.rooms[room].exits.iter().any(leaves) => (left, top),
            (0, _) => (left + 26 * y, top),
            (_, 0) => (left, top - 17 * x),
            _ => (left - 26 * x, top),
        }
    }

    fn line(&mut self, line: &Line) {
        let (from, to) =
            (self.point(line.from), if line.one_way { self.arrival(line.to) } else { self.point(line.to) });
        self.svg.path(line.class, &[from, to]);
        if line.one_way {
            self.svg.arrowhead(line.class, from, to);
        }
        // A long line's tag lies in the first gap, where no other line crosses.
        let parts = 4 * self.atlas.cells[line.from.0].distance(self.atlas.cells[line.to.0]) - 2;
        self.tag(&line.tag, (from.0 + (to.0 - from.0) / parts, from.1 + (to.1 - from.1) / parts));
    }

    fn tag(&mut self, tag: &Tag, at: Point) {
        if !tag.lines.is_empty() {
            self.tags.push((tag.class, at, tag.lines.clone()));
        }
    }

    fn bend(&mut self, link: Link<'_>) {
        let (class, tag) = (line_class(link), self.plan.tag(link));
        if let Some(curve) = self.curve(link) {
            self.svg.path(class, &curve);
            if link.back.is_none() {
                self.svg.arrowhead(class, along(curve, 0.9), curve[3]);
            }
            return self.tag(&tag, along(curve, 0.5));
        }
        self.has_stubs = true;
        for (room, exit) in link.ends() {
            let step = compass_step(exit.direction).unwrap_or_default();
            let from = self.point((room, step));
            let length = if step.0 != 0 && step.1 != 0 { 16 } else { 21 };
            let to = (from.0 + length * step.0, from.1 + length * step.1);
            self.svg.path(class, &[from, to]);
            let is_barred = exit.door.is_some() || !exit.requires.is_empty();
            let number = self.atlas.numbers[exit.to];
            let text = if is_barred { format!("{number}*") } else { number.to_string() };
            self.tags.push((if exit.door.is_some() { tag.class } else { "" }, to, vec![text]));
        }
    }

    /// A short curve from port to port that touches no room, if there is one.
    fn curve(&self, link: Link<'_>) -> Option<[Point; 4]> {
        let (from, to) = (link.from, link.exit.to);
        let (here, there) = (self.atlas.cells[from], self.atlas.cells[to]);
        let is_maze = self.plan.bent_exits[from].max(self.plan.bent_exits[to]) > MOST_CURVES;
        if from == to || is_maze || here.floor != there.floor || here.distance(there) > 2 {
            return None;
        }
        let leaves = compass_step(link.exit.direction)?;
        let enters = link.back.map_or(Some(there.step_to(here)), |back| compass_step(back.direction))?;
        let start = self.point((from, leaves));
        let end = if link.back.is_some() { self.point((to, enters)) } else { self.arrival((to, enters)) };
        let around = (-3..=3).flat_map(|x| (-3..=3).map(move |y| here.shifted((x, y))));
        let rooms: Vec<_> = around.filter_map(|cell| self.plan.rooms_by_cell.get(&cell)).collect();
        let is_clear = |curve: &[Point; 4]| {
            let mut points = (1..24).map(|step| along(*curve, f64::from(step) / 24.0));
            let margin = |room| if room == from || room == to { 0 } else { 10 };
            points.all(|point| rooms.iter().all(|&&room| !self.sheet.rooms[room].comes_within(margin(room), point)))
        };
        let pulled = |(x, y): Point, step: Point, pull: i32| (x + step.0 * pull, y + step.1 * pull);
        let curves = [44, 72, 100].map(|pull| [start, pulled(start, leaves, pull), pulled(end, enters, pull), end]);
        curves.into_iter().find(is_clear)
    }

    fn captions(&mut self) {
        let mut by_port = BTreeMap::<Port, Vec<&str>>::new();
        self.plan.captions.iter().for_each(|(port, word)| by_port.entry(*port).or_default().push(word));
        for (port @ (_, (x, y)), words) in by_port {
            let ((left, top), text) = (self.point(port), words.join(", "));
            let half = 3 * text.len() as i32;
            let at = match (x, y) {
                (0, _) => (left - y * (half + 12), top + 4 + 9 * y),
                (_, 0) => (left + x * (half + 3), top + 4 + 14 * x),
                _ => (left + x * (half + 6), top + 4 - 4 * y),
            };
            self.svg.text("note", at, &text);
        }
    }

    fn legend(&self) -> Vec<(Sample, &'static str)> {
        let atlas = self.atlas;
        let has_trait = |it| atlas.traits.values().any(|traits| traits.contains(&it));
        let samples = ["room start", "room dark", "room dim", "room unreachable"];
        let traits = Trait::ALL.map(|it| (has_trait(it), Sample::Box(samples[it as usize]), it.words()));
        let has_line = |class| self.plan.lines.iter().any(|line| line.class == class);
        let has_tag = |class| self.plan.lines.iter().any(|line| line.tag.class == class);
        let lines = [
            (has_tag("door"), Sample::Box("door"), "door"),
            (has_tag("locked"), Sample::Box("locked"), "locked door"),
            (self.plan.lines.iter().any(|line| line.one_way && line.class != "travel"), Sample::Arrow(""), "one way"),
            (has_line("gated"), Sample::Line("gated"), "has a condition"),
            (has_line("hidden"), Sample::Line("hidden"), "hidden"),
            (!atlas.shortcuts.is_empty(), Sample::Arrow("travel"), "travel by an action or event"),
            (atlas.floors.len() > 1, Sample::Sign("▲▼"), "up or down, to that room"),
            (self.has_stubs, Sample::Sign("7"), "leads to room 7 (* past a door or condition)"),
        ];
        traits.into_iter().chain(lines).filter(|entry| entry.0).map(|(_, sample, meaning)| (sample, meaning)).collect()
    }
}

/// The point at this fraction of a cubic curve.
fn along(curve: [Point; 4], t: f64) -> Point {
    let u = 1.0 - t;
    let weights = [u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t];
    let mix = |axis: fn(Point) -> i32| curve.iter().zip(weights).map(|(&p, w)| f64::from(axis(p)) * w).sum::<f64>();
    (mix(|point| point.0).round() as i32, mix(|point| point.1).round() as i32)
}
