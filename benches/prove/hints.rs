//! Times `hint` at several points along a pack's winning transcript.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::process;
use crate::proof::seconds;

pub const WIN: &str = "tests/win.txt";
pub const POINTS: usize = 8;

pub struct Hints {
    pub slowest: Duration,
    /// How many named a move.
    answered: usize,
    /// Whether one was killed, in which case the later points were not tried.
    is_cut_short: bool,
}

impl Hints {
    /// Each hint gets a new game, so that none is answered from what an earlier one found.
    pub fn new(binary: &Path, pack: &Path, win: &str, saves: &Path, limit: Duration) -> Self {
        let commands = Vec::from_iter(win.lines().filter_map(|line| line.strip_prefix('>')));
        let play = |input: &str, limit| {
            process::run(Command::new(binary).arg("play").arg(pack).arg("--save-dir").arg(saves), input, limit)
        };
        let mut hints = Self { slowest: Duration::ZERO, answered: 0, is_cut_short: false };
        for point in 0..POINTS {
            let way = &commands[..commands.len() * point / POINTS];
            let way = String::from_iter(way.iter().map(|command| format!("{}\n", command.trim())));
            let without = play(&way, limit).time;
            let with = play(&format!("{way}hint\n"), without + limit);
            hints.slowest = hints.slowest.max(with.time.saturating_sub(without));
            let Some(output) = with.output else { return Self { is_cut_short: true, ..hints } };
            let reply = output.rsplit_once("> hint").map_or("", |(_, reply)| reply.trim());
            hints.answered += usize::from(reply.starts_with("Try "));
        }
        hints
    }

    pub fn is_settled(&self) -> bool {
        self.answered == POINTS
    }

    /// The hints that named a move, and the time of the slowest.
    pub fn cells(&self) -> [String; 2] {
        let killed = if self.is_cut_short { ", then killed" } else { "" };
        [format!("{} of {POINTS}{killed}", self.answered), seconds(self.slowest)]
    }
}
