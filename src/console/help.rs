//! The list of debug commands, which `help` adds for a writer.

use crate::play::{Reply, Style};

/// The name, operands and job of each.
pub const COMMANDS: [(&str, &str, &str); 9] = [
    ("/teleport", "ROOM", "go straight to a room"),
    ("/fetch", "ITEM", "put an item in the inventory"),
    ("/set", "FLAG", "set a flag"),
    ("/clear", "FLAG", "clear a flag"),
    ("/counter", "NAME N", "give a counter a value"),
    ("/state", "", "show flags, counters, quests and moved items"),
    ("/why", "", "explain the last command, with files and lines"),
    ("/winnable", "", "ask the prover whether the game can still be won"),
    ("/help", "", "show this list"),
];

pub fn debug_help() -> Reply {
    let line = |(name, operands, job): &(&str, &str, &str)| format!("{:<22}{job}", format!("{name} {operands}"));
    Reply::of(Style::Listing, COMMANDS.iter().map(line).collect::<Vec<_>>().join("\n"))
}
