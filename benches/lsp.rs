//! How soon `world lsp` answers one edit in a large pack, beside a cold `world validate` of the same pack.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints its table, and fails by panicking")]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/it/client.rs"]
mod client;
mod support;

use std::process::Command;
use std::time::{Duration, Instant};

use client::Client;
use support::big_pack::BigPack;
use support::{BINARY, median, milliseconds, scratch, time, world};

const FILE: &str = "rooms/part_025.yaml";

fn main() {
    let pack = scratch("split");
    BigPack { parts: 50, ..BigPack::of(10_000) }.write(&pack);
    let cold = median(41, || time(&mut world(&["validate", "--deny-warnings"], &pack), 0));
    println!("| Run | Time | Ratio |\n|---|---|---|");
    println!("| cold `world validate`, 104 files | {} | |", milliseconds(cold));

    let mut server = Command::new(BINARY);
    server.arg("lsp");
    let mut client = Client::initialized(server, &pack);
    let text = std::fs::read_to_string(pack.join(FILE)).unwrap();
    client.open(FILE, &text);
    client.next_diagnostics(FILE);

    let line_of = |part: &str| text.lines().position(|line| line.contains(part)).unwrap() as u32;
    // Each edit types one more letter, so that every version differs from the one before.
    let edits = [
        ("prose", (line_of("description") + 1, 8), 0),
        ("a reference, making an error", (line_of("east: room"), 12), 1),
    ];
    for (name, at, expected) in edits {
        let warm = median(41, || {
            // A typist's pace, which lets the server finish freeing the version before.
            std::thread::sleep(Duration::from_millis(50));
            let start = Instant::now();
            let version = client.change(FILE, [at, at], "x");
            let published = client.next_diagnostics(FILE);
            let elapsed = start.elapsed();
            assert_eq!(
                (published["version"].as_i64(), published["diagnostics"].as_array().unwrap().len()),
                (Some(version), expected)
            );
            elapsed
        });
        println!(
            "| diagnostics after an edit to {name} | {} | {:.2} of cold |",
            milliseconds(warm),
            warm.as_secs_f64() / cold.as_secs_f64()
        );
    }
}
