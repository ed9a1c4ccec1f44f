//! Measures this build and the baseline on each pack, and prints them side by side as Markdown.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::hints::{self, Hints};
use crate::proof::{DEFAULT_TIMEOUT, Expected, Proof, SHORT_TIMEOUT};
use crate::{folders, support};

const NO_BASELINE: &str = "`WORLD_RELEASED` is not set";

pub struct Bench {
    scratch: PathBuf,
    baseline: Option<PathBuf>,
    baseline_timeout: Duration,
    /// Kept for the end, so that one fault does not cost the other rows.
    faults: Vec<String>,
}

impl Bench {
    pub fn new() -> Self {
        let baseline = std::env::var_os("WORLD_RELEASED").filter(|path| !path.is_empty()).map(PathBuf::from);
        Self { scratch: support::scratch("prove"), baseline, baseline_timeout: SHORT_TIMEOUT, faults: Vec::new() }
    }

    /// Where the pack of a row may be written.
    pub fn folder(&self, name: &str) -> PathBuf {
        self.scratch.join(name.replace(", ", "-").replace(|it: char| !it.is_alphanumeric(), "-"))
    }

    pub fn start(&mut self, title: &str, baseline_timeout: Duration) {
        self.baseline_timeout = baseline_timeout;
        let seconds = baseline_timeout.as_secs();
        println!("\n## {title}\n\nVerdicts are on the win, careful play and any play. The baseline has {seconds} s.\n");
        let columns = "Rooms | Dead ends | Time | Memory";
        println!("| Game | Verdicts | {columns} | Baseline | {columns} | Ratio |");
        println!("|---|---|--:|--:|--:|--:|---|--:|--:|--:|--:|--:|");
    }

    pub fn row(&mut self, name: &str, pack: &Path, expected: Expected) {
        let new = Proof::fastest(support::BINARY.as_ref(), pack, DEFAULT_TIMEOUT);
        let old = self.baseline_on(name, pack);
        let old = old.map(|(binary, pack)| Proof::fastest(binary, &pack, self.baseline_timeout));
        // A baseline that refuses the pack's format has no time to compare with.
        let ratio = old.as_ref().map(|old| match (old.verdicts(), &old.run.output) {
            (None, Some(_)) => String::new(),
            _ => ratio([&new, old].map(|it| (it.run.time, it.is_settled()))),
        });
        print_row(name, new.cells(), old.as_ref().map(Proof::cells), ratio);
        if new.verdicts().is_none() {
            self.faults.push(format!("{name}: this build gave no verdicts"));
        }
        for (build, proof) in [("this build", Some(&new)), ("the baseline", old.as_ref())] {
            if let Some(found) = proof.filter(|proof| proof.contradicts(expected)).and_then(Proof::verdicts) {
                let expected = expected.map(|verdict| verdict.unwrap_or("anything"));
                self.faults.push(format!("{name}: {build} says {found:?}, and the generator {expected:?}"));
            }
        }
    }

    pub fn start_hints(&self) {
        let (points, win, seconds) = (hints::POINTS, hints::WIN, SHORT_TIMEOUT.as_secs());
        println!("\n## Hints\n\nThey are asked at {points} points along `{win}`. The baseline has {seconds} s.\n");
        println!("| Game | Answered | Slowest | Baseline | Slowest | Ratio |");
        println!("|---|---|--:|---|--:|--:|");
    }

    pub fn hint_row(&self, name: &str, pack: &Path) {
        let (win, saves) = (std::fs::read_to_string(pack.join(hints::WIN)).unwrap(), self.folder("saves"));
        let new = Hints::new(support::BINARY.as_ref(), pack, &win, &saves, DEFAULT_TIMEOUT);
        let old = self.baseline_on(name, pack);
        let old = old.map(|(binary, pack)| Hints::new(binary, &pack, &win, &saves, SHORT_TIMEOUT));
        let ratio = old.as_ref().map(|old| ratio([&new, old].map(|it| (it.slowest, it.is_settled()))));
        print_row(name, new.cells(), old.as_ref().map(Hints::cells), ratio);
    }

    /// Fails the run if any verdict was wrong or missing.
    pub fn finish(self) {
        assert!(self.faults.is_empty(), "\n{}", self.faults.join("\n"));
    }

    /// The baseline, and a form of `pack` that it can load.
    fn baseline_on(&self, name: &str, pack: &Path) -> Option<(&Path, PathBuf)> {
        Some((self.baseline.as_deref()?, folders::for_baseline(pack, &self.folder(&format!("{name}, baseline")))))
    }
}

/// This build's time over the baseline's. The time of a run that left something unknown is only a lower bound.
fn ratio([(new, is_new_settled), (old, is_old_settled)]: [(Duration, bool); 2]) -> String {
    let ratio = new.div_duration_f64(old);
    match (is_new_settled, is_old_settled) {
        _ if !ratio.is_finite() => String::new(),
        (true, true) => format!("{ratio:.2}x"),
        (true, false) => format!("under {:.2}x", ratio.max(0.01)),
        (false, true) => format!("over {ratio:.2}x"),
        (false, false) => String::new(),
    }
}

fn print_row<const N: usize>(name: &str, new: [String; N], old: Option<[String; N]>, ratio: Option<String>) {
    let old = old.unwrap_or_else(|| std::array::from_fn(|column| if column == 0 { NO_BASELINE } else { "" }.into()));
    println!("| {name} | {} | {} | {} |", new.join(" | "), old.join(" | "), ratio.unwrap_or_default());
}
