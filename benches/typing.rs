//! The share of commands that get a reply made for their verb, weighted by how often people begin one with each word.
//!
//! `WORD_COUNTS` names a JSON object of words and counts, and `WORLD_RELEASED` a build to compare with.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints its table, and fails by panicking")]

mod support;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::process::Command;

use support::{BINARY, scratch};

/// What follows the word, in each way of using it. One way is enough, and all its lines must be answered.
const WAYS: [&[&str]; 6] = [
    &[""],
    &["north"],
    &["ball", "stone", "statue", "Anna"],
    &["ball in basket"],
    &["ball to Anna"],
    &["Anna about the weather"],
];
/// In a parser's error, a question back, or a reply that any verb might get.
const STOCK: [&str; 14] = [
    "I don't understand",
    "I only understood",
    "You don't see",
    "There is no '",
    "You don't know any place",
    "You can't do that",
    "Nothing happens.",
    "What do you want to do with",
    "I'm not sure what",
    " what?",
    " whom?",
    "Go where?",
    "Try a direction, such as",
    "Type a command",
];

fn main() {
    let Some(path) = std::env::var_os("WORD_COUNTS") else {
        return println!("Set WORD_COUNTS: see docs/benchmarks.md.");
    };
    let counts: BTreeMap<String, u64> = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let released = std::env::var("WORLD_RELEASED").ok();
    let runs = [("this build, format 2", BINARY, 2), ("this build, format 1", BINARY, 1)];
    println!("| Build | Answered, of {} commands |\n|---|--:|", counts.values().sum::<u64>());
    let mut missed = Vec::new();
    for (name, binary, format) in
        runs.into_iter().chain(released.as_deref().map(|binary| ("released, format 1", binary, 1)))
    {
        let answered = answered(binary, format, counts.keys());
        let (known, unknown): (Vec<_>, Vec<_>) = counts.iter().zip(answered).partition(|&(_, is_answered)| is_answered);
        let total = |words: &[((&String, &u64), bool)]| words.iter().map(|it| *it.0.1 as f64).sum::<f64>();
        println!("| {name} | {:.1}% |", 100.0 * total(&known) / (total(&known) + total(&unknown)));
        if format == 2 {
            missed = unknown.into_iter().map(|it| it.0).collect();
        }
    }
    missed.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    println!("\nMost missed: {}", Vec::from_iter(missed.iter().take(30).map(|it| it.0.as_str())).join(" "));
}

/// In a game that has no actions of its own.
fn answered<'w>(binary: &str, format: u32, words: impl Iterator<Item = &'w String> + Clone) -> Vec<bool> {
    let folder = scratch("typing");
    let person = if format == 2 { "person: {}" } else { "portable: false" };
    let files = [
        ("world.yaml", format!("{{format: {format}, title: T, start: hall, inventory: [ball]}}")),
        ("rooms.yaml", "[{id: hall, name: Hall, description: Bare., items: [stone, statue, basket, anna]}]".into()),
        (
            "items.yaml",
            format!(
                "[{{id: ball}}, {{id: stone}}, {{id: statue, portable: false}}, {{id: basket, container: {{}}}}, {{id: anna, name: Anna, {person}}}]"
            ),
        ),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    // `quit` would end the run, and is answered.
    let line = |word: &str, rest: &str| {
        format!("restart\n{} {rest}\n", if ["quit", "q"].contains(&word) { "look" } else { word })
    };
    let lines =
        words.clone().flat_map(|word| WAYS.iter().flat_map(move |way| way.iter().map(move |rest| line(word, rest))));
    fs::write(folder.join("lines.txt"), String::from_iter(lines)).unwrap();
    let mut play = Command::new(binary);
    play.args(["play", "--format", "json", "--save-dir", ".saves"]).current_dir(&folder);
    let output =
        String::from_utf8(play.stdin(File::open(folder.join("lines.txt")).unwrap()).output().unwrap().stdout).unwrap();
    let mut replies = output.lines().step_by(2).skip(1).map(|frame| {
        let frame: serde_json::Value = serde_json::from_str(frame).unwrap();
        !STOCK.iter().any(|words| frame["output"].as_str().unwrap().contains(words))
    });
    let mut is_way = |way: &[&str]| {
        Vec::from_iter(way.iter().map(|_| replies.next().unwrap())).iter().all(|&is_answered| is_answered)
    };
    words.map(|_| WAYS.map(&mut is_way).contains(&true)).collect()
}
