//! Four families of games that grow with their number of puzzles, each with or without one planted dead end.

use std::collections::BTreeMap;
use std::fmt::Write;

use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Locked vaults, each with its key in another room and a gem inside. The win needs every gem.
    Hub,
    /// The same, with each key made from two ingredients that are used up.
    Crafting,
    /// Five hubs, joined by one-way exits that require what is needed later.
    Chapters,
    /// Five chapters on a random map with loops, five rooms to a puzzle. It has crafted keys, dark rooms and a lamp,
    /// containers, optional treasure, deadly actions and quests.
    Mixed,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Hub, Self::Crafting, Self::Chapters, Self::Mixed];

    /// The pack as one text, with a line such as `# rooms.yaml` before each file.
    ///
    /// The planted dead end is a furnace that burns a key in a game of one chapter, and otherwise a one-way exit that
    /// forgets to ask for one gem.
    pub fn pack(self, puzzles: usize, is_planted: bool) -> String {
        let chapters = if matches!(self, Self::Hub | Self::Crafting) { 1 } else { puzzles.min(5) };
        let mut pack =
            Pack { family: self, rng: Rng::with_seed(puzzles as u64), rooms: Vec::new(), files: BTreeMap::new() };
        let mut last_room = None;
        for chapter in 0..chapters {
            let (first, end) = (chapter * puzzles / chapters, (chapter + 1) * puzzles / chapters);
            let mut open = vec![pack.room(false)];
            if let Some(from) = last_room {
                let is_forgotten = |&gem: &usize| is_planted && chapter == chapters / 2 && gem == first - 1;
                let gems = has_gems((0..first).filter(|gem| !is_forgotten(gem)));
                let lamp = if self == Self::Mixed { "{has: lamp}, " } else { "" };
                pack.exit(from, "down", format!("{{to: r{}, one_way: true, requires: [{lamp}{gems}]}}", open[0]));
            } else if self == Self::Mixed {
                pack.item(Some(0), "lamp", ", light: true, switchable: true");
            }
            (first..end).for_each(|puzzle| pack.puzzle(puzzle, &mut open));
            if self == Self::Mixed {
                pack.add_loops(&open);
                let gems = has_gems(first..end);
                pack.add("quests", format!("{{id: chapter{chapter}, title: Chapter {chapter}, done_when: [{gems}]}}"));
            }
            last_room = open.last().copied();
        }
        if is_planted && chapters == 1 {
            let key = format!("key{}", puzzles / 2);
            pack.item(Some(0), "furnace", ", portable: false");
            pack.add("combinations", format!("{{a: {key}, b: furnace, consume: [{key}], response: It melts.}}"));
        }
        let quests = (0..chapters).filter(|_| self == Self::Mixed).map(|it| format!("{{quest_done: chapter{it}}}, "));
        let goal = String::from_iter(quests) + &has_gems(0..puzzles);
        pack.add("endings", format!("{{id: rich, outcome: win, when: [{goal}], text: You have them all.}}"));
        if self == Self::Mixed {
            pack.add("endings", "{id: dead, outcome: lose, text: That was unwise.}".into());
        }
        pack.text()
    }
}

const WAYS: [[&str; 2]; 4] =
    [["north", "south"], ["east", "west"], ["northeast", "southwest"], ["southeast", "northwest"]];

#[derive(Default)]
struct Room {
    is_dark: bool,
    exits: BTreeMap<&'static str, String>,
    items: Vec<String>,
}

struct Pack {
    family: Family,
    rng: Rng,
    rooms: Vec<Room>,
    files: BTreeMap<&'static str, String>,
}

impl Pack {
    /// `open` are the rooms of this chapter in which things may be put.
    fn puzzle(&mut self, number: usize, open: &mut Vec<usize>) {
        let is_mixed = self.family == Family::Mixed;
        for _ in 0..if is_mixed { 4 } else { 1 } {
            let is_dark = is_mixed && self.rng.usize(..8) == 0;
            let room = self.room(is_dark);
            self.attach(room, open, "");
            open.push(room);
        }
        let key = format!("key{number}");
        if self.family == Family::Crafting || (is_mixed && self.rng.bool()) {
            let parts = [format!("bow{number}"), format!("bit{number}")];
            parts.iter().for_each(|part| self.hide(part, open));
            self.item(None, &key, "");
            let [a, b] = parts;
            self.add(
                "combinations",
                format!("{{a: {a}, b: {b}, consume: [{a}, {b}], produce: {key}, response: They fit.}}"),
            );
        } else {
            self.hide(&key, open);
        }
        let vault = self.room(false);
        self.attach(vault, open, &format!(", door_id: door{number}"));
        self.add("doors", format!("{{id: door{number}, description: A vault door., locked: true, key: {key}}}"));
        self.item(Some(vault), &format!("gem{number}"), "");
        if is_mixed {
            self.hide(&format!("trinket{number}"), open);
            if number.is_multiple_of(4) {
                let room = open[self.rng.usize(..open.len())];
                let action = "{verbs: [pull], effects: [{end: dead}], response: The roof falls.}";
                self.item(Some(room), &format!("prop{number}"), &format!(", portable: false, actions: [{action}]"));
            }
            // Later puzzles may then depend on this one.
            open.insert(0, vault);
        }
    }

    /// Puts an item in one of the rooms, and in the mixed family sometimes in a closed box there.
    fn hide(&mut self, id: &str, rooms: &[usize]) {
        let room = rooms[self.rng.usize(..rooms.len())];
        let is_boxed = self.family == Family::Mixed && self.rng.usize(..4) == 0;
        if is_boxed {
            self.item(
                Some(room),
                &format!("box_{id}"),
                &format!(", portable: false, container: {{items: [{id}], open: false}}"),
            );
        }
        self.item((!is_boxed).then_some(room), id, "");
    }

    fn attach(&mut self, room: usize, to: &[usize], door: &str) {
        loop {
            let other = to[self.rng.usize(..to.len())];
            if self.join(other, room, door) {
                return;
            }
        }
    }

    /// A loop may lead round a door, which makes its key one of several ways in.
    fn add_loops(&mut self, rooms: &[usize]) {
        for _ in 0..rooms.len() / 10 {
            let [a, b] = [(); 2].map(|()| rooms[self.rng.usize(..rooms.len())]);
            if a != b {
                self.join(a, b, "");
            }
        }
    }

    /// Says whether the two had a free pair of directions.
    fn join(&mut self, a: usize, b: usize, door: &str) -> bool {
        let mut ways = WAYS.into_iter().flat_map(|[there, back]| [[there, back], [back, there]]);
        let free = ways
            .find(|[there, back]| !self.rooms[a].exits.contains_key(there) && !self.rooms[b].exits.contains_key(back));
        let Some([there, back]) = free else { return false };
        self.exit(a, there, format!("{{to: r{b}{door}}}"));
        self.exit(b, back, format!("{{to: r{a}{door}}}"));
        true
    }

    fn room(&mut self, is_dark: bool) -> usize {
        self.rooms.push(Room { is_dark, ..Room::default() });
        self.rooms.len() - 1
    }

    fn exit(&mut self, from: usize, direction: &'static str, exit: String) {
        self.rooms[from].exits.insert(direction, exit);
    }

    fn item(&mut self, room: Option<usize>, id: &str, more: &str) {
        room.into_iter().for_each(|room| self.rooms[room].items.push(id.into()));
        self.add("items", format!("{{id: {id}{more}}}"));
    }

    fn add(&mut self, kind: &'static str, entry: String) {
        let _ = writeln!(self.files.entry(kind).or_default(), "- {entry}");
    }

    fn text(mut self) -> String {
        for (number, room) in std::mem::take(&mut self.rooms).into_iter().enumerate() {
            let exits =
                Vec::from_iter(room.exits.iter().map(|(direction, exit)| format!("{direction}: {exit}"))).join(", ");
            let (items, is_dark) = (room.items.join(", "), room.is_dark);
            let entry = format!("id: r{number}, name: Room {number}, description: Bare stone., dark: {is_dark}");
            self.add("rooms", format!("{{{entry}, items: [{items}], exits: {{{exits}}}}}"));
        }
        let files = self.files.iter().map(|(kind, text)| format!("# {kind}.yaml\n{text}"));
        format!("# world.yaml\nformat: 1\ntitle: {:?}\nstart: r0\n{}", self.family, String::from_iter(files))
    }
}

fn has_gems(gems: impl Iterator<Item = usize>) -> String {
    Vec::from_iter(gems.map(|gem| format!("{{has: gem{gem}}}"))).join(", ")
}
