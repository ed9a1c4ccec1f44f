//! The verdicts of a proof, and lists of moves in words.

use crate::diagnostic::Diagnostic;
use crate::model::{CounterId, ItemId};
use crate::prove::task::Play;
use crate::prove::verdicts::Reached;
use crate::words::count;

pub struct Proof {
    /// `None` is unknown.
    pub winnable: Option<bool>,
    pub walkthrough: Option<Vec<String>>,
    pub careful_play: Safety,
    pub any_play: Safety,
    /// One for each cause, with the least careless kind of play that comes to it.
    pub dead_ends: Vec<(Play, Vec<String>)>,
    /// For each of `proof.needs`: `None` if unknown, and otherwise a win without it, if there is one.
    pub bypasses: Vec<Option<Option<Vec<String>>>>,
    pub reached: Reached,
    /// The items that the player is meant to be able to carry, or can.
    pub carriable: Vec<ItemId>,
    /// Each of `proof.budgets`, with how much of it the walkthrough leaves to spare.
    pub assumes: Vec<(CounterId, Option<i64>)>,
    pub states: u64,
    pub diagnostics: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    Safe,
    DeadEnd,
    Unknown,
}

/// "TITLE (5 moves): take key, go north, wait (3 times)". A long list keeps only its two ends.
pub fn listing(title: &str, moves: &[String]) -> String {
    const SHOWN: usize = 60;
    let mut parts = summarised(moves);
    if parts.len() > SHOWN {
        parts.splice(SHOWN / 3..parts.len() - 2 * SHOWN / 3, ["... (`--format json` has them all)".to_owned()]);
    }
    format!("{title} ({}): {}", count(moves.len(), "move"), parts.join(", "))
}

/// Each of `moves` on one line, with runs of three or more as one entry.
pub fn summarised(moves: &[String]) -> Vec<String> {
    let each = moves.chunk_by(|a, b| a == b).flat_map(|run| match run.len() {
        ..3 => run.to_vec(),
        times => vec![format!("{} ({times} times)", run[0])],
    });
    each.map(|line| line.replace('\n', " and answer ")).collect()
}
