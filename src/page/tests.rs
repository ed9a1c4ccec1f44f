//! A page's game, without a browser. Each goes through the bytes that `world publish` would write.

use std::sync::{Arc, Mutex};

use super::frame::Frame;
use super::player::Player;
use super::story::Story;
use crate::console::{Console, Debugging, MemoryStore, Options, Outlook, Store, Unsaved};
use crate::load::fixture_world;
use crate::play::transcript::Transcript;
use crate::play::{Random, Request, Tap, modernised, seeds};
use crate::source::Sources;

const HOUSE: &str = "
    # world.yaml
    {format: 2, title: House, start: hall, inventory: [lamp], messages: {wait-done: Tick *tock*.}}
    # rooms.yaml
    - id: hall
      name: Hall
      description: Shadows gather under the stairs.
      items: [stairs, cache, spare_key, brass_key, ring, statue, bust, red_cup, blue_cup]
      exits: {east: den, down: cellar}
    - {id: den, name: Den, description: Snug., exits: {west: hall, east: garden}}
    - {id: garden, name: Garden, description: Green.}
    - {id: cellar, name: Cellar, description: Damp., dark: true, items: [rat], exits: {up: hall}}
    # items.yaml
    - {id: lamp, name: lamp}
    - {id: stairs, name: secret staircase, aliases: [stairs], scenery: true, description: There is a dark cache.}
    - {id: cache, name: dark cache, scenery: true}
    - {id: spare_key, name: spare key, scenery: true}
    - {id: brass_key, name: brass key}
    - {id: ring, name: diamond ring, appearance: Something glints.}
    - {id: statue, name: statue, person: {topics: [{id: art, words: [art], response: Hm.}]}}
    - {id: bust, name: bust}
    - {id: red_cup, name: red cup}
    - {id: blue_cup, name: blue cup}
    - {id: rat, name: rat}
    # endings.yaml
    - {id: out, outcome: win, when: [{in: garden}], text: Out.}
";

/// What a browser keeps from one visit to the next.
#[derive(Clone, Default)]
struct Browser(Arc<Mutex<MemoryStore>>);

impl Store for Browser {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        self.0.lock().unwrap().read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Unsaved> {
        self.0.lock().unwrap().write(key, text)
    }

    fn remove(&mut self, key: &str) {
        self.0.lock().unwrap().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().keys()
    }
}

impl Browser {
    fn open(&self, pack: &str) -> (Player, String) {
        let (player, opening) = Player::open(published(pack), self.clone());
        (player, text(&opening))
    }
}

fn published(pack: &str) -> Story {
    let world = fixture_world(pack);
    let seeds = Some(seeds(&world, ["> east\n> east\n".into()], &|| false));
    let story = Story::from_bytes(&Story { world, seeds: seeds.clone() }.to_bytes().unwrap()).unwrap();
    assert_eq!(story.seeds, seeds);
    story
}

fn text(frame: &Frame) -> String {
    let lines = frame.exchanges.iter().flat_map(|exchange| &exchange.passages).flat_map(|passage| &passage.lines);
    Vec::from_iter(lines.map(|line| String::from_iter(line.runs.iter().map(|run| &*run.0)))).join("\n")
}

/// Returns the last reply.
fn play(player: &mut Player, lines: &[&str]) -> String {
    let reply = |line: &&str| {
        let frame = player.submit(line);
        player.keep();
        text(&frame)
    };
    lines.iter().map(reply).last().unwrap_or_default()
}

fn around(player: &Player) -> Vec<String> {
    player.panes().around.into_iter().map(|shown| shown.label).collect()
}

/// Every command that tapping `label` leads to.
fn offered(player: &Player, label: &str) -> Vec<String> {
    fn lines(tap: Tap) -> Vec<String> {
        match tap {
            Tap::Command { line, .. } => vec![line],
            Tap::Menu { taps, .. } => taps.into_iter().flat_map(lines).collect(),
        }
    }
    let panes = player.panes();
    let shown = panes.around.iter().chain(&panes.carried).find(|shown| shown.label == label).unwrap();
    player.taps(shown.thing).into_iter().flat_map(lines).collect()
}

fn saves(player: &Player) -> Vec<String> {
    player.saves().into_iter().map(|save| format!("{}: {}", save.name, save.progress)).collect()
}

/// As `world test` does.
fn replays(pack: &str, transcript: &str) -> bool {
    let options = Options { debug: Debugging::Unlisted, ..Options::default() };
    let mut console = Console::new(fixture_world(pack), Sources::default(), options);
    let reply = |line: Option<&str>| match line {
        Some(line) => console.submit(line).text(),
        None => console.new_game().text(),
    };
    Transcript::replay(transcript, reply).differences().is_empty()
}

#[test]
fn a_random_game_reads_as_in_the_terminal_and_is_taken_up_where_it_was_left() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let pack = if seed % 2 == 0 { random.pack() } else { modernised(&random.pack(), seed, 9) };
        if crate::load::fixture(&pack).errors.iter().any(|error| error.code == "endless-goto") {
            continue;
        }
        let mut console = Console::new(fixture_world(&pack), Sources::default(), Options::default());
        let browser = Browser::default();
        let (mut player, opening) = browser.open(&pack);
        let words = |text: &str| Vec::from_iter(text.split_whitespace().map(String::from));
        assert_eq!(words(&opening), words(&console.new_game().text()), "{pack}");
        for turn in 1..=60 {
            let line = random.line();
            let mut expected = console.submit(&line);
            console.autosave_now().unwrap();
            expected.paragraphs.retain(|it| it.style != crate::play::Style::Map);
            let mut reply = play(&mut player, &[&line]);
            if console.requests().iter().any(|it| it.request == Request::Hint) {
                reply += &format!(" {}", text(&player.advise(published(&pack).outlook(&player.inquiry(), &|| false))));
            }
            assert_eq!(words(&reply), words(&expected.text()), "{line} in {pack}");
            if turn % 20 == 0 {
                player = browser.open(&pack).0;
            }
        }
        assert!(replays(&pack, &player.transcript()), "{pack}");
    }
}

#[test]
fn a_language_and_its_replaced_messages_reach_the_page() {
    let german =
        HOUSE.replace("start: hall", "start: hall, language: de") + "    # language/own.ftl\n    undo-nothing = Nix.";
    let german = german.replace("\n    - {id: bust,", "\n    - {id: bust, gender: feminine,");
    let (mut player, _) = Browser::default().open(&german);
    assert_eq!([play(&mut player, &["undo"]), play(&mut player, &["warte"])], ["Nix.", "Tick tock."]);
    assert_eq!(offered(&player, "bust")[..2], ["untersuch die bust", "nimm die bust"]);
}

#[test]
fn a_thing_is_offered_only_by_what_the_story_has_called_it() {
    let (mut player, _) = Browser::default().open(HOUSE);
    assert_eq!(around(&player), ["stairs", "brass key", "statue", "bust", "red cup", "blue cup"]);
    assert_eq!(offered(&player, "stairs")[0], "examine stairs");
    assert!(offered(&player, "lamp").iter().all(|line| !line.contains("ring") && !line.contains("secret")));
    // A refusal repeats these words, and shows no thing.
    play(&mut player, &["x spare key of the diamond ring", "x stairs"]);
    assert_eq!(around(&player)[..4], ["stairs", "dark cache", "brass key", "statue"]);
    let unseen = fixture_world(HOUSE).things().position(|it| fixture_world(HOUSE).thing_id(it) == "ring").unwrap();
    assert!(player.taps(unseen).is_empty());
}

#[test]
fn a_name_is_not_seen_in_its_scattered_words_and_what_was_carried_stays_known() {
    let pack = HOUSE.replace("Shadows gather under the stairs", "There is a secret in the staircase");
    let (mut player, _) = Browser::default().open(&pack.replace("wait-done: Tick *tock*", "drop-done: Dropped"));
    assert_eq!(play(&mut player, &["drop lamp"]), "Dropped.");
    assert_eq!(around(&player)[..2], ["lamp", "staircase"]);
}

#[test]
fn the_verbs_do_not_tell_which_statue_talks() {
    let (player, _) = Browser::default().open(HOUSE);
    assert_eq!(offered(&player, "statue").join(", ").replace("statue", "bust"), offered(&player, "bust").join(", "));
}

#[test]
fn the_dark_hides_things_and_the_name_on_the_map() {
    let (mut player, _) = Browser::default().open(&HOUSE.replace("start: hall", "start: hall, darkness: hides"));
    play(&mut player, &["down"]);
    assert_eq!(around(&player), [""; 0]);
    let places = Vec::from_iter(player.chart().places.into_iter().map(|place| (place.name, place.line)));
    assert_eq!(places, [("Hall".into(), Some("go to Hall".into())), ("Darkness".into(), None)]);
}

#[test]
fn a_place_that_shares_its_name_cannot_be_tapped_since_the_walk_might_end_at_the_other() {
    let (mut player, _) = Browser::default().open(&HOUSE.replace("name: Den", "name: Hall"));
    play(&mut player, &["east"]);
    assert_eq!(Vec::from_iter(player.chart().places.into_iter().map(|place| place.line)), [None, None]);
}

#[test]
fn one_game_keeps_one_autosave_and_a_restart_keeps_the_old_game() {
    let browser = Browser::default();
    for line in ["wait", "wait", "east"] {
        play(&mut browser.open(HOUSE).0, &[line]);
    }
    let (mut player, _) = browser.open(HOUSE);
    assert_eq!(saves(&player), ["autosave: Den, turn 3"]);
    play(&mut player, &["restart", "restart", "wait"]);
    assert_eq!(saves(&player), ["autosave: Hall, turn 1", "autosave-1: Den, turn 3"]);
    assert!(!browser.open(HOUSE).1.contains("Den"));
}

#[test]
fn load_alone_takes_the_last_save_that_the_player_made() {
    let (mut player, _) = Browser::default().open(HOUSE);
    assert_eq!(play(&mut player, &["wait", "load"]), "There are no saves of this game.");
    assert!(play(&mut player, &["save mine", "east", "load", "east", "load"]).starts_with("Loaded 'mine'."));
    assert!(replays(HOUSE, &player.transcript()));
}

#[test]
fn an_ending_and_an_open_question_survive_a_reload() {
    let browser = Browser::default();
    play(&mut browser.open(HOUSE).0, &["take cup"]);
    let (mut player, _) = browser.open(HOUSE);
    play(&mut player, &["blue", "east", "east"]);
    let panes = browser.open(HOUSE).0.panes();
    assert_eq!((panes.ending.as_deref(), &*panes.carried[1].label), (Some("You have won"), "blue cup"));
}

#[test]
fn a_game_that_was_published_again_goes_on_from_its_autosave() {
    let browser = Browser::default();
    play(&mut browser.open(HOUSE).0, &["take bust", "east"]);
    let rebuilt = HOUSE.replace("east: den", "north: den");
    let (mut player, opening) = browser.open(&rebuilt);
    assert!(opening.starts_with("House\nLoaded 'autosave'.\nDen"), "{opening}");
    play(&mut player, &["west"]);
    assert_eq!(saves(&player), ["autosave: Hall, turn 3"]);
    assert!(player.transcript().starts_with("# `world test` cannot replay this"));
    play(&mut player, &["restart", "north"]);
    assert!(replays(&rebuilt, &player.transcript()));
}

#[test]
fn a_damaged_autosave_is_reported_and_kept() {
    let mut browser = Browser::default();
    assert!(browser.write("autosave", "format: 2\ngame: House\n").is_ok());
    let (mut player, opening) = browser.open(HOUSE);
    assert!(opening.contains("Shadows gather") && opening.contains("The save 'autosave' is damaged"), "{opening}");
    play(&mut player, &["east"]);
    assert_eq!(browser.read("autosave").unwrap().unwrap(), "format: 2\ngame: House\n");
    assert_eq!(browser.open(HOUSE).0.panes().room, "Den");
}

#[test]
fn a_hint_ends_its_line_and_is_a_comment_in_the_transcript() {
    let (mut player, _) = Browser::default().open(HOUSE);
    assert!(player.submit("east. hint. west").awaits_hint);
    let inquiry = postcard::from_bytes(&postcard::to_allocvec(&player.inquiry()).unwrap()).unwrap();
    let advice = text(&player.advise(published(HOUSE).outlook(&inquiry, &|| false)));
    assert!(advice.starts_with("Try 'go east'.\n") && advice.contains("'west'"), "{advice}");
    player.submit("hint");
    assert_eq!(text(&player.advise(Outlook::Interrupted)), "Stopped looking for a hint.");
    play(&mut player, &["/teleport hall", "", "transcript", "quit", "look\u{1b}"]);
    let transcript = player.transcript();
    assert!(transcript.contains("> east.\nDen") && transcript.contains("\n# > hint. west\n"), "{transcript}");
    assert!(replays(HOUSE, &transcript), "{transcript}");
}

#[test]
fn an_imported_file_gets_a_name_that_loads_and_replaces_nothing() {
    let (mut player, _) = Browser::default().open(HOUSE);
    play(&mut player, &["save mine", "east"]);
    let file = player.export("autosave").unwrap();
    let long = "ü".repeat(80);
    for (name, kept) in [
        ("mine.yaml", "mine-2"),
        ("Mine (1).yaml", "mine 1"),
        ("autosave.yaml", "imported"),
        ("../?.yaml", "imported"),
        (&long, &long[..90]),
    ] {
        let reply = text(&player.import(name, &file));
        assert!(reply.starts_with(&format!("Loaded '{kept}'.\nDen")), "{name}: {reply}");
    }
    let foreign = text(&player.import("a.yaml", &file.replace("House", "Barn")));
    assert_eq!(foreign, "The save 'a.yaml' belongs to another game, \"Barn\".");
    assert!(play(&mut player, &["load mine"]).contains("Hall"));
}
