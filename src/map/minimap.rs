//! The player's map: visited rooms, and the exits that can be seen from them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::label::{flatten, shorten};
use super::layout::{Cell, LONGEST_LINE, Layout};
use super::sketch::{self, GAP, Ink, Mark, Sketch, Spot, Way, label_signs};
use crate::engine::{State, View};
use crate::lang::{Language, say};
use crate::model::{Exit, RoomId, Thing, Var, World};
use crate::sorting::Sorting;

/// In a narrower label, letters are worth more than brackets.
const BRACKETED: usize = 9;

/// What the `map` command prints: the visited floors nearest to the player, from the top down, and a legend.
pub fn minimap_text(world: &World, state: &State) -> String {
    const SIZE: (i32, i32) = (76, 41);
    const MOST_FLOORS: usize = 7;
    let layout = Layout::new(world);
    let map = Minimap { view: View::new(world, state), layout: &layout };
    let mut floors = map.floors();
    floors.order_by_key(|floor| (floor - map.floor()).abs());
    floors.truncate(MOST_FLOORS);
    floors.order_by_key(|floor| -floor);
    let pictures: Vec<_> = floors.iter().map(|&floor| map.fitted(floor, SIZE, (0, 0))).collect();
    let mut text = String::new();
    for (&floor, picture) in floors.iter().zip(&pictures) {
        if floors.len() > 1 {
            text += &format!("{}:\n", world.language().floor_name(floor));
        }
        text += &sketch::to_text(&picture.marks);
        text.push('\n');
    }
    text + &Picture::legend(world.language(), &pictures, SIZE.0 as usize).join("\n") + "\n"
}

#[derive(Clone, Copy)]
pub struct Minimap<'a> {
    /// Its room gets the marker.
    pub view: View<'a>,
    pub layout: &'a Layout,
}

/// The part of a floor that fits a window.
pub struct Picture {
    /// Counted from the window's top left corner, and wholly inside it.
    pub marks: Vec<Mark>,
    /// How far the window was moved: no further than the edge of the map.
    pub pan: (i32, i32),
    sketch: Sketch,
}

impl Picture {
    /// Lines of at most `width` columns that explain the signs in `pictures`.
    pub fn legend(language: &Language, pictures: &[Self], width: usize) -> Vec<String> {
        let is_drawn = |sign| pictures.iter().flat_map(|picture| picture.sketch.signs()).any(|drawn| drawn == sign);
        sketch::legend(language, &[("@", &say!(language, "legend-you"))], is_drawn, width)
    }
}

impl Minimap<'_> {
    /// The marker's floor.
    pub fn floor(self) -> i32 {
        self.layout.cells[self.view.room].floor
    }

    /// The floors that have a visited room, from the bottom up.
    pub fn floors(self) -> Vec<i32> {
        self.visited().map(|(_, cell)| cell.floor).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The marker's floor with labels of one width, so that nothing changes size as more is explored.
    pub fn steady(self, label_width: usize, size: (i32, i32)) -> Picture {
        self.picture(self.floor(), size, (0, 0), label_width >= BRACKETED, |_| label_width)
    }

    /// A floor with labels as long as the window allows, and the window moved by `pan` columns and rows.
    pub fn fitted(self, floor: i32, size: (i32, i32), pan: (i32, i32)) -> Picture {
        const LONGEST: usize = 28;
        let mut wanted = FxHashMap::<i32, usize>::default();
        for (room, cell) in self.visited().filter(|(_, cell)| cell.floor == floor) {
            let width = self.label(room, &self.ways(room), LONGEST).width();
            let widest = wanted.entry(cell.x).or_default();
            *widest = width.max(*widest);
        }
        let width = |x, most: usize| {
            let brackets_saved = if most < BRACKETED { 2 } else { 0 };
            wanted.get(&x).map_or(1, |width| width.saturating_sub(brackets_saved).clamp(1, most))
        };
        let columns = wanted.keys().copied().min().unwrap_or(0)..=wanted.keys().copied().max().unwrap_or(0);
        let fits = |&most: &usize| columns.clone().map(|x| width(x, most) as i32 + 2 + GAP).sum::<i32>() + 5 <= size.0;
        let most = (5..=LONGEST).rev().find(fits).unwrap_or(BRACKETED);
        self.picture(floor, size, pan, most >= BRACKETED, |x| width(x, most))
    }

    /// A room that is unlit now may never have been seen, so it keeps its name to itself.
    pub fn name(self, room: RoomId) -> String {
        if self.view.standing_in(room).is_lit(room) {
            flatten(&self.view.world.rooms[room].name.value)
        } else {
            say!(self.view.world, "room-dark-name")
        }
    }

    /// The exits of the marker's room that the map shows, each with whether it leads to a visited room.
    pub fn exits(&self) -> impl Iterator<Item = (&Exit, bool)> {
        self.known_exits(self.view.room).map(|exit| (exit, self.is_visited(exit.to)))
    }

    fn picture(
        self,
        floor: i32,
        size: (i32, i32),
        pan: (i32, i32),
        has_brackets: bool,
        width: impl Fn(i32) -> usize,
    ) -> Picture {
        let on_floor: Vec<_> = self.visited().filter(|(_, cell)| cell.floor == floor).collect();
        let marker = self.layout.cells[self.view.room];
        let focus = on_floor.iter().map(|&(_, cell)| cell).min_by_key(|cell| cell.distance(marker)).unwrap_or(marker);
        // No room further off can reach into the window, even by a line.
        let reach = ((size.0 + pan.0.abs()) / (3 + GAP) + LONGEST_LINE, (size.1 + pan.1.abs()) / 2 + LONGEST_LINE);
        let is_near = |cell: &Cell| (cell.x - focus.x).abs() <= reach.0 && (cell.y - focus.y).abs() <= reach.1;
        let spot = |&(room, cell): &(RoomId, Cell)| {
            let ways = self.ways(room);
            let ink = if room == self.view.room { Ink::Here } else { Ink::Room };
            let label = self.label(room, &ways, width(cell.x) + if has_brackets { 0 } else { 2 });
            Spot { cell, label, has_brackets, ink, ways }
        };
        let spots: Vec<_> = on_floor.iter().filter(|(_, cell)| is_near(cell)).map(spot).collect();
        let sketch = Sketch::new(&spots, &width);
        let all: Vec<_> = sketch.marks().collect();
        let centre = if spots.is_empty() { (0, 0) } else { sketch.centre(focus) };
        let columns = all.iter().map(|mark| (mark.column, mark.column + mark.text.width() as i32));
        let (left, across) = window_start(columns, centre.0, size.0, pan.0);
        let (top, down) = window_start(all.iter().map(|mark| (mark.row, mark.row + 1)), centre.1, size.1, pan.1);
        let moved = all.into_iter().map(|mark| Mark { column: mark.column - left, row: mark.row - top, ..mark });
        let marks = moved.filter(|mark| (0..size.1).contains(&mark.row)).filter_map(|mark| mark.cropped(size.0));
        Picture { marks: marks.collect(), pan: (across, down), sketch }
    }

    /// A room that is kept off the map never counts as visited.
    fn is_visited(self, room: RoomId) -> bool {
        self.view.state.bit(Var::Visited(room)) && self.view.world.rooms[room].mapped
    }

    pub fn visited(self) -> impl Iterator<Item = (RoomId, Cell)> {
        self.layout.cells.iter().filter(move |&(room, _)| self.is_visited(room)).map(|(room, &cell)| (room, cell))
    }

    /// In the dark, those are only the doors and the ways to visited rooms.
    fn known_exits(&self, room: RoomId) -> impl Iterator<Item = &Exit> {
        let view = self.view.standing_in(room);
        let lit = view.is_lit(room);
        view.exits().filter(move |exit| lit || exit.door.is_some() || self.is_visited(exit.to))
    }

    pub fn ways(self, room: RoomId) -> Vec<Way> {
        let way = |exit: &Exit| Way {
            direction: exit.direction,
            to: self.is_visited(exit.to).then(|| self.layout.cells[exit.to]),
            door: exit.door.map(|door| self.view.state.latch(Thing::Door(door))),
            returns: self.view.standing_in(exit.to).exit(exit.direction.opposite()).is_some_and(|back| back.to == room),
        };
        self.known_exits(room).map(way).collect()
    }

    fn label(self, room: RoomId, ways: &[Way], width: usize) -> String {
        let marker = if room == self.view.room { "@" } else { "" };
        let signs: String = label_signs(ways).chars().take(width.saturating_sub(marker.len())).collect();
        let name =
            shorten(self.view.world.grammar(), &self.name(room), width.saturating_sub(marker.len() + signs.width()));
        let parts: Vec<_> = [marker, &name, &signs].into_iter().filter(|part| !part.is_empty()).collect();
        Some(parts.join(" ")).filter(|spaced| spaced.width() <= width).unwrap_or_else(|| parts.concat())
    }
}

/// Where a window of `size` starts, and how much of `pan` that took.
///
/// It is around everything if that fits, or else as near as it can be to centring `focus`.
fn window_start(extents: impl Iterator<Item = (i32, i32)>, focus: i32, size: i32, pan: i32) -> (i32, i32) {
    let (start, end) = extents.fold((focus, focus), |(start, end), (from, to)| (start.min(from), end.max(to)));
    if end - start <= size {
        return (start - (size - (end - start)) / 2, 0);
    }
    let centred = (focus - size / 2).clamp(start, end - size);
    let panned = (centred + pan).clamp(start, end - size);
    (panned, panned - centred)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::fixture_world;

    const HOUSE: &str = "
        # rooms.yaml
        - id: hall
          name: Hall
          description: x
          exits:
            north: {to: study, door_id: oak_door}
            east: kitchen
            west: {to: vault, hidden: true, requires: [{flag: found}], door_id: panel}
            up: attic
        - {id: study, name: Study, description: x, exits: {south: {to: hall, door_id: oak_door}}}
        - {id: kitchen, name: Kitchen, description: x, exits: {west: hall, south: cellar, east: hall}}
        - {id: vault, name: Vault, description: x, exits: {east: {to: hall, door_id: panel}}}
        - {id: attic, name: Attic, description: x, exits: {down: hall}}
        - {id: cellar, name: Cellar, description: x, dark: true, exits: {south: study}}
        # doors.yaml
        - {id: oak_door, description: An oak door., locked: true}
        - {id: panel, description: A panel.}
    ";

    fn after_visiting(world: &World, rooms: &[&str]) -> State {
        let mut state = State::initial(world);
        rooms.iter().for_each(|id| state.enter(world.names.rooms.get(id).unwrap()));
        state
    }

    #[test]
    fn only_visited_rooms_and_visible_exits_are_shown() {
        let world = fixture_world(HOUSE);
        let mut state = State::initial(&world);
        assert_eq!(
            minimap_text(&world, &state),
            "      ?\n      #\n  [@ Hall ▲]─?\n\n@ you   ? unexplored   # locked door   ▲ up\n"
        );
        state.set_bit(Var::Flag(world.names.flags.get("found").unwrap()), true);
        assert!(minimap_text(&world, &state).contains("?■[@ Hall ▲]─?"));
    }

    #[test]
    fn floors_one_way_exits_and_exits_that_fit_no_grid_are_marked() {
        let world = fixture_world(HOUSE);
        let state = after_visiting(&world, &["attic", "kitchen", "cellar"]);
        let expected = "\
1 floor up:
  [Attic ▼]

Start floor:
     ?
     #
  [Hall ▲]───[ Kitchen  ]─~
                  ↓
             [@ Darkness]

@ you   ? unexplored   # locked door   ▲ up   ▼ down   ↓ one way
~ winds elsewhere
";
        assert_eq!(minimap_text(&world, &state), expected);
    }

    #[test]
    fn a_secret_room_leaves_no_trace() {
        let hall = "- {id: hall, name: Hall, description: x, exits: {east: den, in: nook}}";
        let others =
            "- {id: den, name: Den, description: x, exits: {west: hall}}\n- {id: nook, name: Nook, description: x}";
        let drawn = |rooms: String| {
            let world = fixture_world(&format!("# rooms.yaml\n{rooms}"));
            minimap_text(&world, &after_visiting(&world, &["den", "nook"]))
        };
        let plain = drawn(format!("{hall}\n{others}"));
        for direction in crate::model::Direction::ALL.into_iter().filter(|it| !matches!(it.name(), "east" | "in")) {
            let hall = hall.replace(
                "east:",
                &format!("{direction}: {{to: secret, hidden: true, requires: [{{flag: f}}]}}, east:"),
            );
            let secret =
                format!("- {{id: secret, name: Secret, description: x, exits: {{{}: hall}}}}", direction.opposite());
            assert_eq!(drawn(format!("{hall}\n{others}\n{secret}")), plain, "{direction}");
        }
    }

    #[test]
    fn rooms_keep_their_places_as_more_are_found() {
        let world = fixture_world(HOUSE);
        let layout = Layout::new(&world);
        let kitchen_from_hall = |rooms: &[&str]| {
            let state = after_visiting(&world, rooms);
            let marks = Minimap { view: View::new(&world, &state), layout: &layout }.steady(9, (70, 15)).marks;
            let [hall, kitchen] =
                ["Hall", "Kitchen"].map(|name| marks.iter().find(|mark| mark.text.contains(name)).unwrap());
            (kitchen.column - hall.column, kitchen.row - hall.row)
        };
        assert_eq!(kitchen_from_hall(&["kitchen"]), (14, 0));
        assert_eq!(kitchen_from_hall(&["kitchen", "vault", "cellar", "study"]), (14, 0));
    }

    #[test]
    fn a_large_map_is_cropped_around_the_player() {
        let room = |n: usize| {
            format!("- {{id: r{n}, name: 部屋{n}, description: x, exits: {{east: r{}}}}}\n", (n + 1).min(99))
        };
        let world = fixture_world(&format!("# rooms.yaml\n{}", (0..100).map(room).collect::<String>()));
        let mut state = State::initial(&world);
        world.rooms.ids().chain(world.names.rooms.get("r50")).for_each(|room| state.enter(room));
        let text = minimap_text(&world, &state);
        assert!(text.contains("部屋50") && text.lines().all(|line| line.width() <= 78), "{text}");
    }
}
