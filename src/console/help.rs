//! The `help` command.

use super::debug::COMMANDS;
use super::{Reply, Style};

const PLAYING: &str = "\
Moving    north (n), southwest (sw), up (u), in, out ...; go to ROOM
Looking   look (l), examine THING (x), inventory (i), exits, map, quests
Things    take, drop, put X in Y, take all, use X, use X on Y, give X to Y
Doors     open, close, unlock, lock: 'open iron door', 'open east door'
Switches  switch on, switch off
Time      wait (z), again (g), undo
The game  hint, save [NAME], load [NAME], saves, restart, help, quit";

const ADVICE: &str = "A game may know other verbs, so try what comes to mind. 'it' is the last thing that you named.";

pub fn help() -> Reply {
    Reply::of(Style::Listing, PLAYING).then(Reply::of(Style::Story, ADVICE))
}

pub fn debug_help() -> Reply {
    let line = |(name, operands, job): &(&str, &str, &str)| format!("{:<22}{job}", format!("{name} {operands}"));
    Reply::of(Style::Listing, COMMANDS.iter().map(line).collect::<Vec<_>>().join("\n"))
}
