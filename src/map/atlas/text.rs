//! The writer's map in characters: each floor's grid, then whatever a grid cannot say.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::links::{door_phrases, remarks};
use super::{Atlas, Floor, Trait};
use crate::map::label::{floor_name, shorten};
use crate::map::layout::{Cell, compass_step};
use crate::map::sketch::{self, GAP, Ink, Mark, Sketch, Spot, Way, label_signs};
use crate::map::travel::Travel;
use crate::model::{Exit, RoomId, Table};
use crate::words::count;

/// Below this, a room is shown by its number alone.
const SHORTEST_NAME: usize = 4;
const LONGEST_NAME: usize = 24;
const SIGNS: [(&str, &str); 3] = [("@", "start"), ("*", "dark"), ("!", "unreachable")];

pub fn text(atlas: &Atlas<'_>, width: usize) -> String {
    let mut travels = atlas.world.rooms.map(|_| Vec::new());
    atlas.travels.iter().for_each(|travel| travels[travel.from.unwrap_or(travel.to)].push(travel));
    let page = Page { atlas, width, taken: atlas.cells.values().copied().collect(), travels };
    let (rooms, floors) = (count(atlas.world.rooms.len(), "room"), count(atlas.floors.len(), "floor"));
    let mut text = format!("{}: {rooms} on {floors}\n", atlas.title());
    let mut drawn = FxHashSet::default();
    for floor in &atlas.floors {
        text += &format!("\n{}\n\n", floor_name(floor.level));
        let (sketch, name_width) = page.sketch(floor);
        drawn.extend(sketch.signs());
        text += &page.strips(&sketch);
        text += &page.notes(floor, name_width);
    }
    drawn.extend(atlas.traits.values().flatten().copied().map(Trait::sign));
    let legend = sketch::legend(crate::lang::Language::english(), &SIGNS, |sign| drawn.contains(&sign), width);
    format!("{text}\n{}\n", legend.join("\n"))
}

struct Page<'a> {
    atlas: &'a Atlas<'a>,
    width: usize,
    taken: FxHashSet<Cell>,
    /// By where they start, or else where they end.
    travels: Table<RoomId, Vec<&'a Travel>>,
}

impl Page<'_> {
    /// The floor with the longest names that fit the page, and their length.
    fn sketch(&self, floor: &Floor) -> (Sketch, usize) {
        let atlas = self.atlas;
        let mut spots: Vec<_> = floor.rooms.iter().map(|&room| self.spot(room)).collect();
        let signs: Vec<_> = spots.iter_mut().map(|spot| std::mem::take(&mut spot.label)).collect();
        let names: Vec<_> = floor.rooms.iter().map(|&room| atlas.name(room)).collect();
        let mut widths = Vec::new();
        let mut name_width = 0;
        for most in (SHORTEST_NAME..=LONGEST_NAME).rev().chain([0]) {
            if most > 0 && floor.columns * (SHORTEST_NAME + GAP as usize) > self.width {
                continue;
            }
            (widths, name_width) = (vec![1; floor.columns], most);
            for (index, spot) in spots.iter_mut().enumerate() {
                let name = if most == 0 {
                    String::new()
                } else {
                    format!(" {}", shorten(atlas.world.grammar(), &names[index], most))
                };
                spot.label = format!("{}{name}{}", atlas.numbers[floor.rooms[index]], signs[index]);
                widths[spot.cell.x as usize] = spot.label.width().max(widths[spot.cell.x as usize]);
            }
            if widths.iter().map(|width| width + 2 + GAP as usize).sum::<usize>() + 4 <= self.width {
                break;
            }
        }
        (Sketch::new(&spots, |x| widths[x as usize]), name_width)
    }

    /// With only its signs for a label.
    fn spot(&self, room: RoomId) -> Spot {
        let (world, cells) = (self.atlas.world, &self.atlas.cells);
        let way = |exit: &Exit| Way {
            direction: exit.direction,
            to: Some(cells[exit.to]),
            door: exit.door.map(|door| world.doors[door].latch.start),
            returns: world.rooms[exit.to].exit(exit.direction.opposite()).is_some_and(|back| back.to == room),
        };
        let ways: Vec<_> = world.rooms[room].exits.iter().map(way).collect();
        let label = self.atlas.traits[room].iter().copied().map(Trait::sign).collect::<String>() + &label_signs(&ways);
        Spot { cell: cells[room], label, has_brackets: true, ink: Ink::Room, ways }
    }

    /// A floor that is wider than the page is cut into strips, from west to east.
    fn strips(&self, sketch: &Sketch) -> String {
        let marks: Vec<_> = sketch.marks().collect();
        let left = marks.iter().map(|mark| mark.column).min().unwrap_or(0);
        let right = marks.iter().map(|mark| mark.column + mark.text.width() as i32).max().unwrap_or(0);
        if right - left + 2 <= self.width as i32 {
            return sketch::to_text(&marks);
        }
        let widest = marks.iter().map(|mark| mark.text.width()).max().unwrap_or(0);
        let strip_width = self.width.saturating_sub(widest + 2).max(10) as i32;
        let mut strips = BTreeMap::<i32, Vec<Mark>>::new();
        marks.into_iter().for_each(|mark| strips.entry((mark.column - left) / strip_width).or_default().push(mark));
        let strip = |(index, marks): (usize, &Vec<Mark>)| {
            format!("  Part {} of {}, from the west:\n{}", index + 1, strips.len(), sketch::to_text(marks))
        };
        strips.values().enumerate().map(strip).collect::<Vec<_>>().join("\n")
    }

    /// Each room that has details, and then those that need only their full name or their traits.
    fn notes(&self, floor: &Floor, name_width: usize) -> String {
        let (mut text, mut others) = (String::new(), Vec::new());
        for &room in &floor.rooms {
            let traits: Vec<_> = self.atlas.traits[room].iter().map(|it| it.words().to_owned()).collect();
            let (number, name) = (self.atlas.numbers[room], self.atlas.name(room));
            let details: String = self.details(room).iter().map(|line| format!("        {line}\n")).collect();
            if !details.is_empty() {
                text += &format!("  {number:>3} {name}{}\n{details}", bracketed(&traits));
            } else if !traits.is_empty() || name.width() > name_width {
                others.push(format!("{number} {name}{}", bracketed(&traits)).replace(' ', "\u{a0}"));
            }
        }
        if !others.is_empty() {
            let options = textwrap::Options::new(self.width).initial_indent("  ").subsequent_indent("  ");
            let lead = if text.is_empty() { "" } else { "Also: " };
            text += &textwrap::fill(&format!("{lead}{}", others.join(", ")), options).replace('\u{a0}', " ");
            text.push('\n');
        }
        if text.is_empty() { text } else { format!("\n{text}") }
    }

    /// What the grid cannot say of the ways out of a room.
    fn details(&self, room: RoomId) -> Vec<String> {
        let (atlas, world) = (self.atlas, self.atlas.world);
        let mut lines = Vec::new();
        for exit in &world.rooms[room].exits {
            let phrases = remarks(world, room, exit);
            let is_line = |step| atlas.cells[room].sees(atlas.cells[exit.to], step, |cell| !self.taken.contains(&cell));
            if !phrases.is_empty() || !compass_step(exit.direction).is_some_and(is_line) {
                lines.push(format!("{} → {}{}", exit.direction, atlas.numbered_name(exit.to), bracketed(&phrases)));
            }
        }
        for travel in &self.travels[room] {
            lines.push(match travel.from {
                Some(_) => format!("\"{}\" → {}", travel.label, atlas.numbered_name(travel.to)),
                None => format!("\"{}\" leads here from anywhere", travel.label),
            });
        }
        let standing = world.rooms[room].standing_doors.iter();
        lines.extend(standing.map(|&door| format!("door with no exit: {}", door_phrases(world, door).join(", "))));
        lines
    }
}

fn bracketed(phrases: &[String]) -> String {
    if phrases.is_empty() { String::new() } else { format!(" ({})", phrases.join(", ")) }
}
