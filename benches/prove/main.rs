//! `world prove` on four families of games, beside the exhaustive search on the same packs.
//!
//! `cargo bench --bench prove` runs everything. Numbers after `--` choose the sizes, as in `-- 10 200`.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints its results, and stops at a fault")]

mod families;
#[path = "../../src/source/fixture.rs"]
mod fixture;
#[path = "../support/mod.rs"]
mod support;

use std::io::Read;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use families::Family;
use serde_json::Value;

const SIZES: [usize; 6] = [2, 5, 10, 50, 200, 1000];
/// The exhaustive search gets this many seconds, and is not tried on a larger pack once it has failed.
const PATIENCE: &str = "10";

struct Measure {
    time: Duration,
    /// The most memory that the process was seen to hold, where the system tells.
    megabytes: Option<u64>,
    results: Value,
}

fn main() {
    let chosen: Vec<usize> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let scratch = support::scratch("prove");
    println!(
        "| Family | Puzzles | Rooms | Winnable | Careful play | Any play | Time | Memory | States | Exhaustive search |"
    );
    println!("|---|--:|--:|---|---|---|--:|--:|--:|---|");
    for (family, is_planted) in Family::ALL.into_iter().flat_map(|family| [(family, false), (family, true)]) {
        let name = format!("{family:?}{}", if is_planted { ", planted" } else { "" }).to_lowercase();
        let mut is_exhausted = false;
        for &puzzles in if chosen.is_empty() { &SIZES[..] } else { &chosen } {
            let pack = scratch.join(format!("{}-{puzzles}", name.replace(", ", "-")));
            std::fs::create_dir_all(&pack).unwrap();
            for (path, text) in fixture::split(&family.pack(puzzles, is_planted)) {
                std::fs::write(pack.join(path), text).unwrap();
            }
            let Measure { time, megabytes, results } = measure(&pack, &[]);
            let [winnable, careful, any] =
                ["winnable", "careful_play", "any_play"].map(|it| results[it].as_str().unwrap());
            assert!(winnable != "no" && careful != if is_planted { "safe" } else { "dead_end" }, "{name}: {results}");
            let is_tried = !is_exhausted && puzzles <= 50;
            let baseline = is_tried.then(|| exhaustive(&pack, careful)).flatten();
            is_exhausted = baseline.is_none();
            println!(
                "| {name} | {puzzles} | {} | {winnable} | {careful} | {any} | {} | {} | {} | {} |",
                results["rooms"].as_object().unwrap().values().map(|it| it.as_array().unwrap().len()).sum::<usize>(),
                support::milliseconds(time),
                megabytes.map_or("?".into(), |megabytes| format!("{megabytes} MB")),
                results["states"],
                baseline.unwrap_or_else(|| if is_tried { format!("over {PATIENCE} s") } else { "not tried".into() }),
            );
        }
    }
}

/// How far the exhaustive search gets, if it settles careful play.
fn exhaustive(pack: &Path, careful: &str) -> Option<String> {
    let Measure { time, results, .. } = measure(pack, &["--exhaustive", "--timeout", PATIENCE]);
    assert!([careful, "unknown"].contains(&results["careful_play"].as_str().unwrap()), "{results}");
    match [&results["careful_play"], &results["any_play"]].map(|verdict| verdict != "unknown") {
        [false, _] => None,
        _ if time.as_secs() >= PATIENCE.parse().unwrap() => Some(format!("careful play only, in {PATIENCE} s")),
        _ => Some(format!("{}, {} states", support::milliseconds(time), results["states"])),
    }
}

fn measure(pack: &Path, flags: &[&str]) -> Measure {
    let mut command = support::world(&[&["prove", "--format", "json"], flags].concat(), pack);
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (mut stdout, status) = (child.stdout.take().unwrap(), format!("/proc/{}/status", child.id()));
    let reader = std::thread::spawn(move || {
        let mut text = String::new();
        stdout.read_to_string(&mut text).unwrap();
        (text, start.elapsed())
    });
    let mut megabytes = None;
    while !reader.is_finished() {
        megabytes = peak_memory(&status).or(megabytes);
        std::thread::sleep(Duration::from_millis(2));
    }
    child.wait().unwrap();
    let (text, time) = reader.join().unwrap();
    Measure { time, megabytes, results: serde_json::from_str(&text).unwrap() }
}

fn peak_memory(status: &str) -> Option<u64> {
    let text = std::fs::read_to_string(status).ok()?;
    let kilobytes = text.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kilobytes.parse::<u64>().ok()? / 1024)
}
