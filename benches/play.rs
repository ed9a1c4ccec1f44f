//! A move and a `go to` in a pack of 10,000 rooms, each beside the time to load it, and the memory that `undo` keeps.
//!
//! A command's time is that of a long run less that of an empty one, shared out. Memory is read from Linux's `/proc`.
#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "a benchmark prints its table, and fails by panicking")]

mod support;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use support::big_pack::{BigPack, ROW, has_door_to_the_east};
use support::{median, milliseconds, scratch, time, world};

const ROOMS: usize = 10_000;
const COMMANDS: usize = 10_000;
const MOVES_REMEMBERED: usize = 50_000;

struct Game {
    pack: PathBuf,
    saves: PathBuf,
}

fn main() {
    let game = Game { pack: scratch("play-pack"), saves: scratch("play-saves") };
    BigPack::of(ROOMS).write(&game.pack);
    game.save_with_everything_explored();

    let load = median(21, || time(world(&["play"], &game.pack).stdin(Stdio::null()), 0));
    println!("| Run | Time | Share of loading |\n|---|---|---|");
    println!("| loading {ROOMS} rooms and showing the first | {} | |", milliseconds(load));
    let idle = game.time("");
    for (name, there_and_back) in [
        ("a walk", "east\nwest\n".to_owned()),
        ("`take` or `drop`", "take item_0\ndrop item_0\n".into()),
        ("a line of two commands", "take item_0, then drop it\neast. west\n".into()),
        ("a line that is not understood", "push the unicorn and my itme_0\nfrobnicate item_0\n".into()),
        ("a walk or its `undo`", "east\nundo\n".into()),
        ("`go to`, 10 rooms away", "go to room_10\ngo to room_0\n".into()),
        ("`go to`, corner to corner, all rooms visited", format!("go to room_{}\ngo to room_0\n", ROOMS - 1)),
    ] {
        let each = game.time(&there_and_back.repeat(COMMANDS / 2)).saturating_sub(idle) / COMMANDS as u32;
        println!("| {name} | {} µs | {:.2}% |", each.as_micros(), 100.0 * each.as_secs_f64() / load.as_secs_f64());
    }
    for (name, line, reply) in [
        ("a `go to` by name", "go to the narrow cellar 25\n", "You make your way"),
        ("with an unknown word", "take my unicorn\n", "You don't see"),
    ] {
        let first = median(9, || game.first_reply(line, reply));
        let share = 100.0 * first.as_secs_f64() / load.as_secs_f64();
        println!("| the first command of a game, {name} | {} µs | {share:.2}% |", first.as_micros());
    }
    match game.growth_for_each_move() {
        Some(bytes) => println!("| memory kept for each of {MOVES_REMEMBERED} moves | {bytes} bytes | |"),
        None => println!("| memory kept for each move | needs Linux | |"),
    }
}

impl Game {
    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = world(arguments, &self.pack);
        command.arg("--save-dir").arg(&self.saves).stderr(Stdio::null());
        command
    }

    fn script(&self, lines: &str) -> File {
        let path = self.saves.join("script.txt");
        fs::write(&path, lines).unwrap();
        File::open(path).unwrap()
    }

    fn time(&self, lines: &str) -> Duration {
        // One move, so that the empty run too ends with an autosave.
        let lines = format!("wait\n{lines}");
        median(5, || time(self.command(&["play", "--load", "explored"]).stdin(self.script(&lines)), 0))
    }

    /// Every room visited and every door open, so that a route has the whole map to search.
    fn save_with_everything_explored(&self) {
        time(self.command(&["play"]).stdin(self.script("save explored\n")), 0);
        let path = self.saves.join("explored.yaml");
        let visited: String = (0..ROOMS).map(|room| format!("- room_{room}\n")).collect();
        let doors = (0..ROOMS).filter(|&room| has_door_to_the_east(room));
        let latches: String = doors.map(|room| format!("\n  door_{room}: open")).collect();
        let save = fs::read_to_string(&path).unwrap().replace("- room_0\n", &visited);
        let save = save.replace("latches: {}", &format!("latches:{latches}"));
        fs::write(&path, save).unwrap();
        let journey = self.script(&format!("go to room_{}\n", ROOMS - 1));
        let output = self.command(&["play", "--load", "explored", "--format", "json"]).stdin(journey).output().unwrap();
        let arrived = format!("\"room\":\"room_{}\"", ROOMS - 1);
        assert!(String::from_utf8_lossy(&output.stdout).contains(&arrived), "{} rows were not crossed", ROOMS / ROW);
    }

    fn first_reply(&self, line: &str, expected: &str) -> Duration {
        let mut command = self.command(&["play", "--load", "explored", "--format", "json"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        replies.next();
        let start = Instant::now();
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        let reply = replies.next().unwrap();
        let elapsed = start.elapsed();
        assert!(reply.contains(expected), "{reply}");
        // Killed, so that no autosave is written.
        child.kill().unwrap();
        child.wait().unwrap();
        elapsed
    }

    fn growth_for_each_move(&self) -> Option<usize> {
        let mut command = self.command(&["play", "--format", "json"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut replies = output.lines().skip(1);
        let status = Path::new("/proc").join(child.id().to_string()).join("status");
        let mut resident_after_more_moves = || {
            for _ in 0..MOVES_REMEMBERED / 2 {
                input.write_all(b"east\nwest\n").unwrap();
                assert_eq!(replies.by_ref().take(2).count(), 2);
            }
            let status = fs::read_to_string(&status).ok()?;
            let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
            Some(kilobytes.trim_end_matches("kB").trim().parse::<usize>().ok()? * 1024)
        };
        // The first moves only fill the memory that loading left free.
        let (before, after) = (resident_after_more_moves(), resident_after_more_moves());
        drop(input);
        child.wait().unwrap();
        Some(after?.saturating_sub(before?) / MOVES_REMEMBERED)
    }
}
