//! Play is the same as in a released build, frame for frame.
//!
//! `WORLD_RELEASED=path/to/world SEEDS=0..2000 cargo test --test it released -- --ignored --nocapture` compares random
//! games with that build. `RECORD=FILE` also writes them in the form of `tests/games/released.txt`, the sample that is
//! replayed without it.

#[path = "../../src/play/tests/random.rs"]
mod colliding;
mod pack;
mod player;
#[path = "../../src/prove/tests/random_pack.rs"]
mod puzzles;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Map, Value, json};

use self::pack::Pack;
use self::player::Player;
use crate::support::{Folder, repository};

const PLAY: [&str; 5] = ["play", "--format", "json", "--save-dir", ".saves"];
const LINES_PER_PACK: usize = 120;

struct Game {
    name: String,
    pack: String,
    /// As printed. Each but the first holds the line that led to it.
    frames: Vec<String>,
}

impl Game {
    /// Plays until the game ends, or for `most` lines.
    fn play(binary: &str, name: String, pack: &Pack, player: &mut Player, most: usize) -> Self {
        let text = pack.text();
        let folder = Folder::pack(&text);
        let mut command = Command::new(binary);
        command.args(PLAY).current_dir(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut frames = Vec::new();
        for frame in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
            let value: Value = serde_json::from_str(&frame).unwrap();
            frames.push(frame);
            if frames.len() > most || !value["ending"].is_null() {
                break;
            }
            writeln!(input, "{}", player.line(&value)).unwrap();
        }
        drop(input);
        child.wait().unwrap();
        assert!(!frames.is_empty(), "{name} does not load:\n{text}");
        Self { name, pack: text, frames }
    }

    /// The first frame that this build gives differently, with all that is needed to repeat it.
    fn difference(&self) -> Option<String> {
        let input = |frame: &String| serde_json::from_str::<Value>(frame).unwrap()["input"].as_str().map(str::to_owned);
        let lines: Vec<String> = self.frames.iter().filter_map(input).map(|line| line + "\n").collect();
        let run = Folder::pack(&self.pack).run_with_input(&PLAY, lines.concat());
        let found: Vec<String> = run.stdout.lines().map(without_newer_fields).collect();
        let pair =
            |at: usize| (self.frames.get(at).map_or("", String::as_str), found.get(at).map_or("", String::as_str));
        let at = (0..found.len().max(self.frames.len())).find(|&at| pair(at).0 != pair(at).1)?;
        let (Self { name, pack, .. }, (released, now), typed) = (self, pair(at), &lines[..at.min(lines.len())]);
        Some(format!(
            "{pack}\nlines: {typed:?}\n{name}, line {at}\nreleased: {released}\nnow:      {now}\n{}",
            run.stderr
        ))
    }

    fn write(&self) -> String {
        let mut text = format!("=== {}\n{}---\n", self.name, self.pack);
        let mut before = Map::new();
        for frame in &self.frames {
            let frame: Map<String, Value> = serde_json::from_str(frame).unwrap();
            let mut changed = frame.clone();
            changed.retain(|key, value| key != "input" && key != "output" && before.get(key) != Some(value));
            text += &format!("{}\n", json!([frame["input"], frame["output"], changed]));
            before = frame;
        }
        text
    }

    fn read(text: &str) -> Self {
        let (name, rest) = text.split_once('\n').unwrap();
        let (pack, frames) = rest.split_once("---\n").unwrap();
        let mut frame = Map::new();
        let whole = |line| {
            let (input, output, changed): (Value, Value, Map<_, _>) = serde_json::from_str(line).unwrap();
            frame.extend([("input".into(), input), ("output".into(), output)].into_iter().chain(changed));
            serde_json::to_string(&frame).unwrap()
        };
        Self { name: name.into(), pack: pack.into(), frames: frames.lines().map(whole).collect() }
    }
}

/// Later releases may add fields, after those that there were.
fn without_newer_fields(frame: &str) -> String {
    frame.rsplit_once(",\"score\":0,\"worn\":[],\"choices\":").map_or(frame.into(), |(older, _)| format!("{older}}}"))
}

/// Shows the shortest of the differences.
fn assert_same(differences: &[String], games: usize) {
    if let Some(shortest) = differences.iter().min_by_key(|it| it.len()) {
        panic!("{shortest}\n{} of {games} games differ", differences.len());
    }
}

#[test]
fn the_frozen_games_give_the_same_frames() {
    let text = std::fs::read_to_string(repository("tests/games/released.txt")).unwrap().replace("\r\n", "\n");
    let games: Vec<Game> = text.split("\n=== ").skip(1).map(Game::read).collect();
    assert!(games.len() >= 24);
    assert_same(&Vec::from_iter(games.iter().filter_map(Game::difference)), games.len());
}

#[test]
#[ignore = "needs a released build, named by WORLD_RELEASED"]
fn random_games_give_the_same_frames() {
    let binary = std::env::var("WORLD_RELEASED").expect("WORLD_RELEASED is the absolute path of a released `world`");
    let seeds = std::env::var("SEEDS").unwrap_or("0..200".into());
    let (first, end) = seeds.split_once("..").expect("SEEDS is a range, such as 0..200");
    let mut record = std::env::var_os("RECORD").map(|path| std::fs::File::create(path).unwrap());
    let (mut games, mut frames, mut differences) = (0, 0, Vec::new());
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let pack = Pack::random(seed);
        let mut player = Player::new(&pack, seed);
        let mut left = LINES_PER_PACK;
        // A game that ends early is played again, unless it ends before the first line.
        for round in 1..=4 {
            let game = Game::play(&binary, format!("seed {seed}, game {round}"), &pack, &mut player, left);
            differences.extend(game.difference());
            record.iter_mut().for_each(|file| file.write_all(game.write().as_bytes()).unwrap());
            (games, frames, left) = (games + 1, frames + game.frames.len(), left + 1 - game.frames.len());
            if left == 0 || game.frames.len() == 1 {
                break;
            }
        }
    }
    assert_same(&differences, games);
    writeln!(std::io::stdout(), "{games} games and {frames} frames are the same").unwrap();
}

#[test]
fn the_random_packs_use_every_key_of_format_1() {
    const NEWER: &str = "arrives blurb budgets capacity carry cover cycle discussed else empty enterable equals every \
        expired follows_when free from gender grace if ifid inside leaves lit mapped on_enter once person player plural \
        points proper relockable route running say score sequence stop subtitle tags take_off target then topics turns \
        unknown_topic vehicle version warnings wear wearable wearing wears weight while within";
    let packs = String::from_iter((0..300).map(|seed| Pack::random(seed).text()));
    let mut keys = BTreeSet::new();
    for file in std::fs::read_dir(repository("schemas")).unwrap() {
        let schema: Value = serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        // The keys under `lint` are the names of rules, which play does not read.
        for map in pack::maps(&schema).into_iter().filter_map(|map| map.get("properties")?.as_object()) {
            keys.extend(map.keys().filter(|_| !map.contains_key("unused-item")).cloned());
        }
    }
    assert!(keys.contains("auto_open") && keys.contains("quest_done"));
    keys.retain(|key| !packs.contains(&format!("\"{key}\":")));
    assert_eq!(Vec::from_iter(keys).join(" "), NEWER, "the keys that no random pack uses");
}
