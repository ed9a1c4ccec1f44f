//! What `help` adds for a writer who is debugging.

use super::debug::COMMANDS;
use super::{Reply, Style};

pub fn debug_help() -> Reply {
    let line = |(name, operands, job): &(&str, &str, &str)| format!("{:<22}{job}", format!("{name} {operands}"));
    Reply::of(Style::Listing, COMMANDS.iter().map(line).collect::<Vec<_>>().join("\n"))
}
