//! A large pack with prose of real length, and no errors or warnings.
//!
//! Rooms `room_0`, `room_1`… fill a grid row by row. Each row is a corridor from west to east, and every fifth column
//! joins it to the next row. Locked doors open by themselves for a key that lies earlier in the row; dark rooms need
//! the lamp that the player starts with. Of each five items, two make a third by a recipe.

use std::fmt::Write;
use std::path::Path;

pub const ROW: usize = 100;

const ADJECTIVES: [&str; 12] = [
    "damp", "narrow", "vaulted", "silent", "crooked", "pale", "draughty", "sunken", "panelled", "bare", "smoky", "cold",
];
const PLACES: [&str; 8] = ["gallery", "cellar", "landing", "cloister", "pantry", "passage", "chapel", "loft"];
const NOUNS: [&str; 10] =
    ["ladle", "ribbon", "thimble", "ledger", "whistle", "candle", "buckle", "mirror", "spool", "flask"];
const SENTENCES: [&str; 8] = [
    "Water has found a way in somewhere overhead, and keeps time on the flagstones.",
    "Somebody swept here once, then thought better of it.",
    "The walls lean together as if they had something to discuss.",
    "A row of hooks waits for coats that are not coming back.",
    "It smells of candle ends, wet wool and last year's apples.",
    "Pale squares on the plaster show where the pictures used to hang.",
    "Every footstep returns a moment later, slightly altered.",
    "Dust lies so evenly that it might have been laid by a tradesman.",
];

pub struct BigPack {
    /// The number of rooms and of items, a multiple of [`ROW`]. There are a fifth as many recipes.
    pub size: usize,
    /// How many files the rooms are split over, and as many the items.
    pub parts: usize,
    /// Whether each room misspells one reference.
    pub with_errors: bool,
}

impl BigPack {
    pub fn of(size: usize) -> Self {
        Self { size, parts: 1, with_errors: false }
    }

    /// Returns the number of bytes written.
    pub fn write(&self, folder: &Path) -> usize {
        let last = self.size - 1;
        let mut files = vec![
            (
                "world.yaml".to_owned(),
                "format: 1\ntitle: The Long House\nstart: room_0\ninventory: [item_3]\n".to_owned(),
            ),
            ("doors.yaml".into(), (0..self.size).filter(|&room| has_door_to_the_east(room)).map(door).collect()),
            ("combinations.yaml".into(), (0..self.size / 5).map(recipe).collect()),
            (
                "endings.yaml".into(),
                format!(
                    "- id: out_at_last\n  outcome: win\n  when: [{{in: room_{last}}}, {{has: item_2}}]\n  text: You are out.\n"
                ),
            ),
        ];
        for part in 0..self.parts {
            let numbers = part * self.size / self.parts..(part + 1) * self.size / self.parts;
            let name =
                |kind| if self.parts == 1 { format!("{kind}.yaml") } else { format!("{kind}/part_{part:03}.yaml") };
            files.push((name("rooms"), numbers.clone().map(|number| self.room(number)).collect()));
            files.push((name("items"), numbers.map(item).collect()));
        }
        for (name, text) in &files {
            std::fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            std::fs::write(folder.join(name), text).unwrap();
        }
        files.iter().map(|(_, text)| text.len()).sum()
    }

    fn room(&self, number: usize) -> String {
        let (adjective, place) = (ADJECTIVES[number % 12], PLACES[number % 8]);
        let mut text = format!(
            "- id: room_{number}\n  name: The {adjective} {place} {number}\n  description: >\n    A {adjective} {place}. {}\n    {}\n    {}\n",
            SENTENCES[number % 8],
            SENTENCES[(number / 8 + 1) % 8],
            SENTENCES[(number / 64 + 3) % 8],
        );
        // Products start nowhere, and the lamp in the inventory.
        if number % 5 != 2 && number != 3 {
            writeln!(text, "  items: [item_{number}]").unwrap();
        }
        if number % 23 == 22 {
            text += "  dark: true\n";
        }
        text += "  exits:\n";
        let column = number % ROW;
        let exits = [
            ("north", number.checked_sub(ROW).filter(|_| column.is_multiple_of(5))),
            ("east", Some(number + 1).filter(|_| column + 1 < ROW)),
            ("south", Some(number + ROW).filter(|&to| column.is_multiple_of(5) && to < self.size)),
            ("west", number.checked_sub(1).filter(|_| column > 0)),
        ];
        let mut prefix = if self.with_errors { "rom" } else { "room" };
        for (direction, to) in exits.into_iter().filter_map(|(direction, to)| Some((direction, to?))) {
            let west_side = number.min(to);
            match number.abs_diff(to) == 1 && has_door_to_the_east(west_side) {
                true => writeln!(text, "    {direction}: {{to: {prefix}_{to}, door_id: door_{west_side}}}").unwrap(),
                false => writeln!(text, "    {direction}: {prefix}_{to}").unwrap(),
            }
            prefix = "room";
        }
        text
    }
}

pub fn has_door_to_the_east(room: usize) -> bool {
    room % 20 == 12
}

fn door(room: usize) -> String {
    format!(
        "- id: door_{room}\n  description: A heavy oak door, black with age.\n  locked: true\n  key: item_{room}\n  auto_open: true\n"
    )
}

fn item(number: usize) -> String {
    let mut text = format!(
        "- id: item_{number}\n  name: {} {}\n  description: Small enough for a pocket. {}\n",
        ADJECTIVES[number / 10 % 12],
        NOUNS[number % 10],
        SENTENCES[number % 8],
    );
    if number == 3 {
        text += "  light: true\n";
    } else if number % 10 == 4 {
        write!(
            text,
            "  actions:\n    - verbs: [shake, rattle]\n      requires: [{{not: {{flag: shaken_{number}}}}}]\n      \
             effects: [{{set: shaken_{number}}}]\n      response: Something inside comes loose.\n      fail_text: It is quiet now.\n"
        )
        .unwrap();
    }
    text
}

fn recipe(group: usize) -> String {
    let [a, b, product] = [0, 1, 2].map(|offset| group * 5 + offset);
    format!(
        "- a: item_{a}\n  b: item_{b}\n  consume: [item_{a}, item_{b}]\n  produce: item_{product}\n  \
         response: The two fit together as though they had been waiting for it.\n"
    )
}
