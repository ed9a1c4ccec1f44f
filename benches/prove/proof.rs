//! A run of `world prove`, and what it found.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

use crate::process::{self, Run};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
/// For the baseline, on games where it mostly runs out of time however much it has.
pub const SHORT_TIMEOUT: Duration = Duration::from_secs(5);
const RUNS: usize = 3;

/// The right verdicts on the win, careful play and any play, where they are known.
pub type Expected = [Option<&'static str>; 3];

pub struct Proof {
    pub run: Run,
    results: Value,
}

impl Proof {
    /// Of a few runs. One that leaves a verdict unknown is not repeated, since it only measures the timeout.
    pub fn fastest(binary: &Path, pack: &Path, timeout: Duration) -> Self {
        let first = Self::new(binary, pack, timeout);
        let more = Vec::from_iter((1..RUNS).filter(|_| first.is_settled()).map(|_| Self::new(binary, pack, timeout)));
        more.into_iter().fold(first, |best, next| if next.run.time < best.run.time { next } else { best })
    }

    fn new(binary: &Path, pack: &Path, timeout: Duration) -> Self {
        let mut command = Command::new(binary);
        command.args(["prove", "--format", "json", "--timeout", &timeout.as_secs().to_string()]).arg(pack);
        let run = process::run(&mut command, "", 2 * timeout);
        let results = run.output.as_ref().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        Self { run, results }
    }

    /// `None` if it was killed, crashed or could not load the pack.
    pub fn verdicts(&self) -> Option<[&str; 3]> {
        let verdict = |key| self.results[key].as_str();
        Some([verdict("winnable")?, verdict("careful_play")?, verdict("any_play")?])
    }

    pub fn is_settled(&self) -> bool {
        self.verdicts().is_some_and(|verdicts| !verdicts.contains(&"unknown"))
    }

    pub fn contradicts(&self, expected: Expected) -> bool {
        let mut pairs = self.verdicts().into_iter().flatten().zip(expected);
        pairs.any(|(found, right)| found != "unknown" && right.is_some_and(|right| right != found))
    }

    /// The verdicts, rooms reached, dead ends, time and memory.
    pub fn cells(&self) -> [String; 5] {
        let count = |list: &Value| list.as_array().map_or(0, Vec::len);
        let [reached, lost, unknown] =
            ["reachable", "unreachable", "unknown"].map(|key| count(&self.results["rooms"][key]));
        let [verdicts, rooms, dead_ends] = match self.verdicts() {
            Some(verdicts) => [
                verdicts.join(", ").replace('_', " "),
                format!("{reached} of {}", reached + lost + unknown),
                count(&self.results["dead_ends"]).to_string(),
            ],
            None => [if self.run.output.is_some() { "failed" } else { "killed" }, "", ""].map(String::from),
        };
        let memory = self.run.megabytes.map_or("?".into(), |megabytes| format!("{megabytes} MB"));
        [verdicts, rooms, dead_ends, seconds(self.run.time), memory]
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}
