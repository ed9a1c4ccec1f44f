//! `world prove` on generated and written games, beside a baseline build.
//!
//! `cargo bench --bench prove` runs everything. Words after `--` choose among the sections `features`, `written`,
//! `families` and `packs`, and numbers choose the sizes of the families, as in `-- families 10 200`.
//!
//! `WORLD_RELEASED` is the path of the baseline. `PROVE_BENCH_PACKS` lists the folders for `packs`, as `PATH` would.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints its results, and stops at a fault")]

mod families;
mod features;
#[path = "../../src/source/fixture.rs"]
mod fixture;
mod folders;
mod hints;
mod process;
mod proof;
#[path = "../support/mod.rs"]
mod support;
mod table;

use std::path::{Path, PathBuf};

use families::Family;
use features::{Fault, Feature};
use proof::Expected;
use table::Bench;

const SECTIONS: [&str; 4] = ["features", "written", "families", "packs"];
const SIZES: [usize; 4] = [10, 50, 200, 1000];
const PUZZLES: usize = 30;
const SEED: u64 = 1;

const SAFE: Expected = [Some("yes"), Some("safe"), Some("safe")];
const CAREFUL_DEAD_END: Expected = [Some("yes"), Some("dead_end"), Some("dead_end")];
const CARELESS_DEAD_END: Expected = [Some("yes"), Some("safe"), Some("dead_end")];
const ANYTHING: Expected = [None; 3];

fn main() {
    // Cargo adds `--bench`.
    let arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--"));
    let (sizes, sections): (Vec<_>, Vec<_>) = arguments.partition(|argument| argument.parse::<usize>().is_ok());
    let sizes = Vec::from_iter(sizes.iter().map(|size| size.parse().unwrap()));
    assert!(sections.iter().all(|it| SECTIONS.contains(&it.as_str())), "{sections:?} are not all among {SECTIONS:?}");
    let is_chosen = |section: &str| sections.is_empty() || sections.iter().any(|it| it == section);
    let mut bench = Bench::new();
    if is_chosen("features") {
        features(&mut bench);
    }
    if is_chosen("written") {
        written(&mut bench);
    }
    if is_chosen("families") {
        families(&mut bench, if sizes.is_empty() { &SIZES } else { &sizes });
    }
    if is_chosen("packs") {
        packs(&mut bench);
    }
    bench.finish();
}

fn features(bench: &mut Bench) {
    bench.start(&format!("Features, with {PUZZLES} puzzles"), proof::SHORT_TIMEOUT);
    let mut row = |name: &str, features: &[Feature], planted: Option<Feature>| {
        let expected = planted.map_or(SAFE, |feature| match feature.fault(features) {
            Fault::Careful => CAREFUL_DEAD_END,
            Fault::Careless => CARELESS_DEAD_END,
        });
        let pack = folders::write(&bench.folder(name), &features::pack(PUZZLES, features, planted, SEED));
        bench.row(name, &pack, expected);
    };
    row("plain", &[], None);
    for feature in Feature::ALL {
        row(feature.name(), &[feature], None);
        row(&format!("{}, planted", feature.name()), &[feature], Some(feature));
    }
    row("all twelve", &Feature::ALL, None);
}

fn written(bench: &mut Bench) {
    bench.start("Written games", proof::SHORT_TIMEOUT);
    for parent in ["worlds", "tests/packs/written", "tests/packs/styles"] {
        for pack in folders::packs_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(parent)) {
            let name = format!("{parent}/{}", pack.file_name().unwrap().display());
            bench.row(&name, &pack, ANYTHING);
        }
    }
}

fn families(bench: &mut Bench, sizes: &[usize]) {
    bench.start("Families", proof::DEFAULT_TIMEOUT);
    for (family, is_planted) in Family::ALL.into_iter().flat_map(|family| [(family, false), (family, true)]) {
        let expected = match (family, is_planted) {
            (_, true) => CAREFUL_DEAD_END,
            // The lamp can be left in the dark, if the map happens to have a dark room.
            (Family::Mixed, false) => [Some("yes"), Some("safe"), None],
            (Family::Hub | Family::Crafting | Family::Chapters, false) => SAFE,
        };
        for &puzzles in sizes {
            let name = format!("{family:?} {puzzles}{}", if is_planted { ", planted" } else { "" }).to_lowercase();
            let pack = folders::write(&bench.folder(&name), &family.pack(puzzles, is_planted));
            bench.row(&name, &pack, expected);
        }
    }
}

fn packs(bench: &mut Bench) {
    let list = std::env::var_os("PROVE_BENCH_PACKS").unwrap_or_default();
    let packs = Vec::from_iter(std::env::split_paths(&list).filter(|pack| !pack.as_os_str().is_empty()));
    if packs.is_empty() {
        println!("\nNo further packs: `PROVE_BENCH_PACKS` names none.");
        return;
    }
    // The last folder alone may be no more than `timed`.
    let name = |pack: &Path| {
        let parts = Vec::from_iter(pack.components());
        PathBuf::from_iter(&parts[parts.len().saturating_sub(2)..]).display().to_string()
    };
    bench.start("Further packs", proof::SHORT_TIMEOUT);
    for pack in &packs {
        bench.row(&name(pack), pack, ANYTHING);
        let unaided = format!("{}, without tests", name(pack));
        let copy = folders::copy_without_tests(pack, &bench.folder(&unaided));
        bench.row(&unaided, &copy, ANYTHING);
    }
    let won = Vec::from_iter(packs.iter().filter(|pack| pack.join(hints::WIN).is_file()));
    if !won.is_empty() {
        bench.start_hints();
        won.into_iter().for_each(|pack| bench.hint_row(&name(pack), pack));
    }
}
