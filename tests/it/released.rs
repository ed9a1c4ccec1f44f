//! Play is the same as in a released build, frame for frame, for every line that it carried out.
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

/// In what the released build said of a line that it did not carry out.
const NOT_UNDERSTOOD: [&str; 17] = [
    "I don't understand",
    "I only understood",
    "You don't see",
    "There is no '",
    "There is no door here",
    "I'm not sure what",
    "You don't know any place",
    "You can't do that",
    "Nothing happens.",
    "What do you want to do with",
    " what?",
    " whom?",
    "Go where?",
    "Try ",
    "You could examine",
    "You had better leave yourself",
    "Never mind.",
];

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
    ///
    /// A line that was not understood may have come to be. It changed nothing, so the game is tried again without it. At
    /// one that was misread the games part, and no more is compared.
    fn difference(&self) -> Result<usize, String> {
        let parsed = |frame: &String| serde_json::from_str::<Value>(frame).unwrap();
        let (folder, mut frames) = (Folder::pack(&self.pack), self.frames.clone());
        loop {
            let values = Vec::from_iter(frames.iter().map(parsed));
            let lines = Vec::from_iter(values.iter().filter_map(|it| Some(it["input"].as_str()?.to_owned() + "\n")));
            let _ = std::fs::remove_dir_all(folder.path().join(".saves"));
            let run = folder.run_with_input(&PLAY, lines.concat());
            let found: Vec<String> = run.stdout.lines().map(without_newer_fields).collect();
            let pair =
                |at: usize| (frames.get(at).map_or("", String::as_str), found.get(at).map_or("", String::as_str));
            let Some(at) = (0..found.len().max(frames.len())).find(|&at| pair(at).0 != pair(at).1) else {
                return Ok(frames.len());
            };
            let output = |at: usize| values.get(at).and_then(|it| it["output"].as_str()).unwrap_or_default();
            let is_question = |at: usize| output(at).contains("\n2. ");
            let first = (1..at).rev().take_while(|&before| is_question(before)).last().unwrap_or(at);
            let last = (at..frames.len()).find(|&after| !is_question(after)).unwrap_or(frames.len() - 1);
            let is_idle = at > 0 && at < frames.len() && values[last]["turn"] == values[at - 1]["turn"];
            if is_idle
                && (last + 1 == frames.len() && is_question(last)
                    || NOT_UNDERSTOOD.iter().any(|it| output(last).contains(it)))
            {
                frames.drain(first..=last);
            } else if at > 0 && at < frames.len() && was_misread(&lines[first - 1]) {
                return Ok(at);
            } else {
                let (Self { name, pack, .. }, (released, now), typed) = (self, pair(at), &lines[..at.min(lines.len())]);
                let stderr = run.stderr;
                return Err(format!(
                    "{pack}\nlines: {typed:?}\n{name}, line {at}\nreleased: {released}\nnow:      {now}\n{stderr}"
                ));
            }
        }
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

/// Whether it may be a list, or use `them` for one, or has a direction in two words. The released build took the first
/// thing or word, or the thing last named.
fn was_misread(line: &str) -> bool {
    line.split_whitespace().any(|word| ["and", "them"].contains(&word) || word.ends_with(','))
        || ["north east", "north west", "south east", "south west"].iter().any(|way| line.contains(way))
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
    let results = Vec::from_iter(games.iter().map(Game::difference));
    assert_same(&Vec::from_iter(results.iter().filter_map(|it| it.clone().err())), games.len());
    let (compared, all) =
        (results.iter().flatten().sum::<usize>(), games.iter().map(|it| it.frames.len()).sum::<usize>());
    assert!(10 * compared > 8 * all, "only {compared} of {all} frames were compared");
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
            frames += game.difference().map_err(|difference| differences.push(difference)).unwrap_or(0);
            record.iter_mut().for_each(|file| file.write_all(game.write().as_bytes()).unwrap());
            (games, left) = (games + 1, left + 1 - game.frames.len());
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
        expired follows_when forms free from gender grace if ifid inside language leaves lit mapped messages on_enter once person player plural \
        points proper relockable route running say score sequence stop subtitle tags take_off target then topics turns \
        unknown_topic vehicle version warnings wear wearable wearing wears weight while within";
    let packs = String::from_iter((0..300).map(|seed| Pack::random(seed).text()));
    let mut keys = BTreeSet::new();
    for file in std::fs::read_dir(repository("schemas")).unwrap() {
        let schema: Value = serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        // The keys under `lint` and `messages` are the names of rules and of replies.
        for map in pack::maps(&schema).into_iter().filter_map(|map| map.get("properties")?.as_object()) {
            keys.extend(
                map.keys().filter(|_| !map.contains_key("unused-item") && !map.contains_key("cannot-go")).cloned(),
            );
        }
    }
    assert!(keys.contains("auto_open") && keys.contains("quest_done"));
    keys.retain(|key| !packs.contains(&format!("\"{key}\":")));
    assert_eq!(Vec::from_iter(keys).join(" "), NEWER, "the keys that no random pack uses");
}
