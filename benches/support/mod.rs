//! What the benchmarks share: a large pack, and timing a command.
#![allow(dead_code, reason = "each benchmark uses its own part")]

pub mod big_pack;
pub mod tagged_pack;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const BINARY: &str = env!("CARGO_BIN_EXE_world");

/// An empty folder that outlives the run, so that a profiler can use what is written there.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The median of `runs` measurements, after one to warm the caches.
pub fn median(runs: usize, mut measure: impl FnMut() -> Duration) -> Duration {
    medians(runs, || [measure()])[0]
}

/// As [`median`], for things that are measured by turns, so that a slow spell of the machine falls on them alike.
pub fn medians<const N: usize>(runs: usize, mut measure: impl FnMut() -> [Duration; N]) -> [Duration; N] {
    measure();
    let mut rounds: Vec<_> = (0..runs).map(|_| measure()).collect();
    std::array::from_fn(|index| {
        rounds.sort_by_key(|round| round[index]);
        rounds[runs / 2][index]
    })
}

/// The time from starting `command` to its end, which must be with `code`.
pub fn time(command: &mut Command, code: i32) -> Duration {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
    let elapsed = start.elapsed();
    assert_eq!(status.code(), Some(code), "{command:?}");
    elapsed
}

pub fn world(arguments: &[&str], pack: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command.args(arguments).arg(pack);
    command
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
