//! A pack of format 2 in which every rule is about every thing.

use std::fmt::Write as _;
use std::path::Path;

/// `size` rooms in a row, each with a treasure, and with one of several kinds of rule on all the treasures.
pub fn write(folder: &Path, size: usize) {
    let (mut rooms, mut items) = (String::new(), String::from("- {id: case, portable: false, container: {}}\n"));
    for room in 0..size {
        let rule = match room % 6 {
            0 => format!("requires: [{{within: {{item: {{any: treasure}}, room: r{room}}}}}]"),
            1 => format!("effects: [{{move: {{item: {{every: treasure}}, room: r{room}}}}}]"),
            2 => format!("target: [{{any: treasure}}], effects: [{{move: {{item: it, room: r{room}}}}}]"),
            3 => "target: anything, with: [{any: treasure}], requires: [{has: other}], effects: [{give: other}]".into(),
            4 => format!("effects: [{{empty: {{from: player, to: {{room: r{room}}}}}}}]"),
            _ => format!("requires: [{{not: {{at: {{item: {{every: treasure}}, room: r{room}}}}}}}]"),
        };
        let ways = [("west", room.checked_sub(1)), ("east", Some(room + 1).filter(|&next| next < size))];
        let exits =
            Vec::from_iter(ways.into_iter().filter_map(|(way, to)| Some(format!("{way}: r{}", to?)))).join(", ");
        let case = if room == 0 { ", case" } else { "" };
        writeln!(rooms, "- id: r{room}\n  name: Room {room}\n  description: Bare.\n  exits: {{{exits}}}").unwrap();
        writeln!(rooms, "  items: [gem{room}{case}]\n  actions: [{{verbs: [rub], {rule}, response: Done.}}]").unwrap();
        writeln!(items, "- {{id: gem{room}, tags: [treasure], points: 1}}").unwrap();
    }
    let ending = "- {id: won, outcome: win, when: [{at: {item: {every: treasure}, container: case}}], text: Won.}\n";
    let manifest = "{format: 2, title: Tags, start: r0}\n";
    for (kind, text) in [("world", manifest), ("rooms", &rooms), ("items", &items), ("endings", ending)] {
        std::fs::write(folder.join(format!("{kind}.yaml")), text).unwrap();
    }
}
