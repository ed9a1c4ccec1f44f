//! `world validate` with all rules on, beside a bare parse and two schema checkers, and at ten times the size.
//!
//! Needs `check-jsonschema` and `ajv` on the PATH, and GNU time. A peer that is missing is reported as such.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints its table, and fails by panicking")]

mod support;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use support::big_pack::BigPack;
use support::{BINARY, median, medians, milliseconds, scratch, tagged_pack, time, world};

// The baseline gets the same allocator as the product.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const KINDS: [&str; 6] = ["world", "rooms", "items", "doors", "combinations", "endings"];

fn main() {
    let [small, large, faulty, more_faulty, schemas] =
        ["small", "large", "faulty", "more-faulty", "schemas"].map(scratch);
    let small_bytes = BigPack::of(10_000).write(&small);
    let large_bytes = BigPack::of(100_000).write(&large);
    BigPack { with_errors: true, ..BigPack::of(10_000) }.write(&faulty);
    BigPack { with_errors: true, ..BigPack::of(100_000) }.write(&more_faulty);
    time(&mut world(&["schema", "--out"], &schemas), 0);

    let validate = |pack: &Path, code| time(&mut world(&["validate", "--deny-warnings"], pack), code);
    let [ours, parse, tenfold, errors, more_errors] = medians(11, || {
        [
            validate(&small, 0),
            parse_to_events(&small),
            validate(&large, 0),
            validate(&faulty, 1),
            validate(&more_faulty, 1),
        ]
    });
    let ratio = |a: Duration, b: Duration| a.as_secs_f64() / b.as_secs_f64();
    println!("| Run | Time | Ratio |\n|---|---|---|");
    println!("| `world validate`, {:.1} MB | {} | |", small_bytes as f64 / 1e6, milliseconds(ours));

    println!(
        "| parsing to events, one thread | {} | validate takes {:.2}x as long |",
        milliseconds(parse),
        ratio(ours, parse)
    );

    let peers: [(&str, &[&str], &[&str]); 2] =
        [("check-jsonschema", &["--schemafile"], &[]), ("ajv", &["validate", "--strict=false", "-s"], &["-d"])];
    for (program, before_schema, before_file) in peers {
        if Command::new(program).arg("help").output().is_err() {
            println!("| `{program}` | not installed | |");
            continue;
        }
        let check = |kind: &str| {
            let mut command = Command::new(program);
            command.args(before_schema).arg(schemas.join(format!("{kind}.schema.json")));
            time(command.args(before_file).arg(small.join(format!("{kind}.yaml"))), 0)
        };
        let theirs = median(1, || KINDS.into_iter().map(check).sum());
        println!(
            "| `{program}`, one call a file | {} | validate is {:.0}x faster |",
            milliseconds(theirs),
            ratio(theirs, ours)
        );
    }

    println!(
        "| ten times the pack, {:.1} MB | {} | {:.1}x the time |",
        large_bytes as f64 / 1e6,
        milliseconds(tenfold),
        ratio(tenfold, ours)
    );
    println!(
        "| 10,000 errors, each with a suggestion | {} | {:.1}x the clean pack |",
        milliseconds(errors),
        ratio(errors, ours)
    );
    println!(
        "| 100,000 errors in the larger pack | {} | {:.1}x the time of 10,000 |",
        milliseconds(more_errors),
        ratio(more_errors, errors)
    );

    let tagged = [10_000, 100_000].map(|size| {
        let folder = scratch(&format!("tagged-{size}"));
        tagged_pack::write(&folder, size);
        folder
    });
    let [few, many] = medians(5, || tagged.each_ref().map(|pack| validate(pack, 0)));
    println!(
        "| 10,000 rules on a tag of 10,000 things | {} | {:.1}x the plain pack |",
        milliseconds(few),
        ratio(few, ours)
    );
    println!(
        "| 100,000 rules on a tag of 100,000 things | {} | {:.1}x the time of 10,000 |",
        milliseconds(many),
        ratio(many, few)
    );

    for (pack, bytes) in [(&small, small_bytes), (&large, large_bytes)] {
        match peak_memory(pack) {
            Some(peak) => println!(
                "| peak memory on {:.1} MB | {:.0} MB | {:.1}x the pack |",
                bytes as f64 / 1e6,
                peak / 1e6,
                peak / bytes as f64
            ),
            None => println!("| peak memory | GNU time is not installed | |"),
        }
    }
}

fn parse_to_events(pack: &Path) -> Duration {
    let start = Instant::now();
    for kind in KINDS {
        let text = std::fs::read_to_string(pack.join(format!("{kind}.yaml"))).unwrap();
        let options = granit_parser::options! { emit_comments: false };
        for event in granit_parser::Parser::new_from_str_with_options(&text, options) {
            std::hint::black_box(event.unwrap());
        }
    }
    start.elapsed()
}

fn peak_memory(pack: &Path) -> Option<f64> {
    let output = Command::new("time").args(["--format", "%M", BINARY, "validate"]).arg(pack).output().ok()?;
    Some(String::from_utf8_lossy(&output.stderr).lines().last()?.parse::<f64>().ok()? * 1024.0)
}
