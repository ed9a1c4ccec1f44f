//! A game being generated: its map, its things and what the win needs.

use std::collections::BTreeMap;
use std::fmt::Write;

use fastrand::Rng;

/// The map uses only these, which leaves `up`, `down`, `in` and `out` to the features.
const WAYS: [[&str; 2]; 4] =
    [["north", "south"], ["east", "west"], ["northeast", "southwest"], ["southeast", "northwest"]];

pub const START: usize = 0;

#[derive(Default)]
pub struct Room {
    pub is_dark: bool,
    pub actions: Vec<String>,
    exits: BTreeMap<&'static str, String>,
    items: Vec<String>,
}

pub struct Item {
    pub id: String,
    pub is_portable: bool,
    /// Further keys, each after a comma.
    pub keys: &'static str,
    pub actions: Vec<String>,
}

pub struct Draft {
    pub rng: Rng,
    pub puzzles: usize,
    pub rooms: Vec<Room>,
    pub items: Vec<Item>,
    /// The rooms numbered below this are joined by plain exits, so nothing can ever part them.
    pub grounds: usize,
    /// The rooms that the map may grow from, and that furniture may stand in.
    pub open: Vec<usize>,
    /// Rooms behind a feature, in which portable things may lie too.
    pub nooks: Vec<usize>,
    /// The conditions of the win.
    pub goal: Vec<String>,
    counters: Vec<String>,
    files: BTreeMap<&'static str, String>,
}

impl Draft {
    pub fn new(puzzles: usize, seed: u64) -> Self {
        let grounds = 2 + puzzles / 3;
        let mut draft = Self {
            rng: Rng::with_seed(seed),
            puzzles,
            rooms: vec![Room::default()],
            items: Vec::new(),
            grounds,
            open: vec![START],
            nooks: Vec::new(),
            goal: vec![format!("{{in: r{START}}}"), format!("{{visited: r{}}}", grounds - 1)],
            counters: Vec::new(),
            files: BTreeMap::new(),
        };
        for number in 1..grounds {
            let (_, room) = draft.branch("");
            if number.is_multiple_of(5) {
                draft.add_loop(room, "");
            }
            draft.open.push(room);
        }
        draft
    }

    /// A room with no exits yet.
    pub fn room(&mut self) -> usize {
        self.rooms.push(Room::default());
        self.rooms.len() - 1
    }

    /// An open room, and a new room beside it. The exits both ways get `keys`.
    pub fn branch(&mut self, keys: &str) -> (usize, usize) {
        let room = self.room();
        loop {
            let from = self.open_room();
            if self.join(from, room, keys) {
                return (from, room);
            }
        }
    }

    /// A new open room, whose `up`, `down`, `in` and `out` are the caller's.
    pub fn site(&mut self) -> usize {
        let (_, room) = self.branch("");
        self.open.push(room);
        room
    }

    /// Tries once to join a room that is not yet open to one that is.
    pub fn add_loop(&mut self, room: usize, keys: &str) {
        let other = self.open_room();
        self.join(other, room, keys);
    }

    /// Says whether the two had a free pair of directions.
    fn join(&mut self, a: usize, b: usize, keys: &str) -> bool {
        let ways = WAYS.into_iter().flat_map(|[there, back]| [[there, back], [back, there]]);
        let is_free = |room: usize, way| !self.rooms[room].exits.contains_key(way);
        let free = Vec::from_iter(ways.filter(|&[there, back]| is_free(a, there) && is_free(b, back)));
        let Some([there, back]) = self.rng.choice(free) else { return false };
        self.exit(a, there, b, keys);
        self.exit(b, back, a, keys);
        true
    }

    /// `keys` are further keys, each after a comma.
    pub fn exit(&mut self, from: usize, direction: &'static str, to: usize, keys: &str) {
        let old = self.rooms[from].exits.insert(direction, format!("{{to: r{to}{keys}}}"));
        assert!(old.is_none(), "r{from} has two exits {direction}");
    }

    pub fn open_room(&mut self) -> usize {
        self.open[self.rng.usize(..self.open.len())]
    }

    pub fn item(&mut self, room: Option<usize>, id: &str) -> &mut Item {
        room.into_iter().for_each(|room| self.rooms[room].items.push(id.into()));
        let index = self.items.len();
        self.items.push(Item { id: id.into(), is_portable: true, keys: "", actions: Vec::new() });
        &mut self.items[index]
    }

    /// Leaves a portable item somewhere that can be reached by now.
    pub fn hide(&mut self, id: &str) -> &mut Item {
        let rooms = [&self.open[..], &self.nooks].concat();
        let room = self.rng.choice(rooms);
        self.item(room, id)
    }

    pub fn furniture(&mut self, room: usize, id: &str) -> &mut Item {
        let item = self.item(Some(room), id);
        item.is_portable = false;
        item
    }

    /// An item that has to be brought to the altar at the start, so that the win needs the feature that guards it.
    pub fn offering(&mut self, room: Option<usize>, id: &str) {
        if !self.items.iter().any(|item| item.id == "altar") {
            self.furniture(START, "altar");
        }
        self.item(room, id);
        self.recipe(id, "altar", &format!("consume: [{id}], effects: [{{set: {id}_offered}}]"));
        self.need(&format!("{id}_offered"));
    }

    pub fn need(&mut self, flag: &str) {
        self.goal.push(format!("{{flag: {flag}}}"));
    }

    pub fn counter(&mut self, name: &str, start: usize, max: usize) {
        self.counters.push(format!("{name}: {{start: {start}, max: {max}}}"));
    }

    pub fn recipe(&mut self, a: &str, b: &str, keys: &str) {
        self.add("combinations", format!("{{a: {a}, b: {b}, {keys}, response: That works.}}"));
    }

    /// An event that fires after every move while `when` holds.
    pub fn each_turn(&mut self, id: &str, when: &str, effects: &str) {
        self.add("events", format!("{{id: {id}, repeat: true, when: [{when}], effects: [{effects}]}}"));
    }

    pub fn add(&mut self, kind: &'static str, entry: String) {
        let _ = writeln!(self.files.entry(kind).or_default(), "- {entry}");
    }

    pub fn text(mut self) -> String {
        for (number, room) in std::mem::take(&mut self.rooms).into_iter().enumerate() {
            let exits = Vec::from_iter(room.exits.iter().map(|(way, exit)| format!("{way}: {exit}"))).join(", ");
            let dark = if room.is_dark { ", dark: true" } else { "" };
            let lists = list("items", &room.items) + &list("actions", &room.actions);
            let entry = format!("id: r{number}, name: Room {number}, description: Bare stone.{dark}{lists}");
            self.add("rooms", format!("{{{entry}, exits: {{{exits}}}}}"));
        }
        for Item { id, is_portable, keys, actions } in std::mem::take(&mut self.items) {
            let fixed = if is_portable { "" } else { ", portable: false" };
            self.add("items", format!("{{id: {id}{fixed}{keys}{}}}", list("actions", &actions)));
        }
        self.add("endings", format!("{{id: won, outcome: win{}, text: All is done.}}", list("when", &self.goal)));
        let files = String::from_iter(self.files.iter().map(|(kind, text)| format!("# {kind}.yaml\n{text}")));
        let world = format!("format: 1\ntitle: Features\nstart: r{START}\ndarkness: hides");
        format!("# world.yaml\n{world}\ncounters: {{{}}}\n{files}", self.counters.join(", "))
    }
}

pub fn action(verb: &str, requires: &str, effects: &str) -> String {
    format!("{{verbs: [{verb}], requires: [{requires}], effects: [{effects}], response: Done.}}")
}

/// An action that can run once, and sets `flag` when it does.
pub fn once(verb: &str, flag: &str, effects: &str) -> String {
    action(verb, &format!("{{not: {{flag: {flag}}}}}"), &format!("{{set: {flag}}}, {effects}"))
}

/// A condition or an effect on a counter, as `key` has it.
pub fn counter(name: &str, key: &str, number: impl std::fmt::Display) -> String {
    format!("{{counter: {{name: {name}, {key}: {number}}}}}")
}

fn list(key: &str, entries: &[String]) -> String {
    if entries.is_empty() { String::new() } else { format!(", {key}: [{}]", entries.join(", ")) }
}
