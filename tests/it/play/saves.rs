//! Saving and loading.

use serde_json::{Value, json};

use super::{TOWER, edit, output, play, said};
use crate::support::Folder;

const FROZEN: &str = include_str!("../../saves/format-1.yaml");
/// Touches every kind of thing that a save holds.
const BUSY: &str = "take key; open chest; take coin; use lamp; take lamp; use coin on lamp; put lamp in chest; \
                    open door; north; pray; south; take lamp; put key in chest; north";

fn without_words(line: &Value) -> Value {
    let mut line = line.clone();
    (line["input"], line["output"]) = (Value::Null, Value::Null);
    line
}

#[test]
fn a_loaded_game_goes_on_as_the_saved_one_would() {
    let folder = Folder::pack(TOWER);
    let rest = "x behind door; i; quests; s; n; go to quay; n; u";
    let played = play(&folder, &[], &format!("{BUSY}; save My Game; {rest}"));
    let resumed = play(&folder, &["--load", "my game"], rest);
    assert_eq!(played[played.len() - 8..], resumed[1..]);
    assert_eq!(resumed[8]["ending"], "lit");
}

#[test]
fn a_save_of_each_format_still_loads() {
    for frozen in [FROZEN, include_str!("../../saves/format-2.yaml")] {
        let folder = Folder::pack(TOWER);
        folder.write("saves/old.yaml", frozen);
        let state = "/state; x behind door";
        let played = play(&folder, &["--debug"], &format!("{BUSY}; {state}"));
        assert_eq!(played[played.len() - 2..], play(&folder, &["--debug", "--load", "old"], state)[1..]);
        let saved_again = play(&folder, &["--debug", "--load", "old"], &format!("save; load; {state}"));
        assert_eq!(played[played.len() - 2..], saved_again[3..]);
    }
}

#[test]
fn without_a_name_load_takes_the_quicksave_or_else_the_newest() {
    let folder = Folder::pack(TOWER);
    assert_eq!(said(&folder, &[], "load"), "There are no saves of this game.");
    assert!(said(&folder, &[], "take key; quit").contains("Goodbye"));
    assert!(said(&folder, &[], "load").starts_with("Loaded 'autosave'."));
    assert!(said(&folder, &[], "save; down; save deep; load").starts_with("Loaded 'quicksave'.\n\nQuay"));
    assert!(said(&folder, &[], "saves").contains("deep: Cave, turn 1"));
    assert_eq!(said(&folder, &[], "load deap"), "There is no save called 'deap'. Did you mean 'deep'?");
    let run = folder.run(&["play", "--load", "nothing"]);
    assert!(run.code == 2 && run.stderr.contains("there is no save called 'nothing'"), "{run:#?}");
}

#[test]
fn a_name_cannot_leave_the_folder() {
    let folder = Folder::pack(TOWER);
    let absolute = folder.path().join("stray");
    for name in ["../stray", "..", "a/b", "a\\b", "c:x", absolute.to_str().unwrap(), ".hidden", &"x".repeat(300)] {
        for verb in ["save", "load"] {
            assert!(said(&folder, &[], &format!("{verb} {name}")).starts_with("A save's name is"), "{verb} {name}");
        }
    }
    for name in ["NUL", "com1", "com¹", "LPT³"] {
        assert!(said(&folder, &[], &format!("save {name}")).starts_with("Windows keeps"), "{name}");
    }
    assert!(!folder.path().join("saves").exists() && !folder.path().join("stray.yaml").exists());
}

#[test]
fn a_save_survives_edits_to_the_pack() {
    let folder = Folder::pack(TOWER);
    play(&folder, &["--debug"], "take key; take lamp; down; drop lamp; /counter oil 4; save");
    edit(&folder, "rooms.yaml", "[key, lamp, chest]", "[rope, lamp, chest]");
    edit(&folder, "rooms.yaml", "    down: cave\n", "");
    edit(&folder, "rooms.yaml", "- {id: cave, name: Cave, description: No way up.}\n", "");
    edit(&folder, "items.yaml", "id: key, name: iron key", "id: rope");
    edit(&folder, "doors.yaml", ", key: key", "");
    edit(&folder, "world.yaml", "start: 3, max: 5", "max: 2");
    let loaded = &play(&folder, &[], "load")[1];
    let expected = "Loaded 'quicksave'.\n\nThe game has changed since this was saved. It no longer has item `key` and room `cave`.\n\n\
                    Quay\nWet stones.\n\nYou can see a rope, a lamp and a chest (closed) here.";
    assert!(output(loaded).starts_with(expected), "{loaded}");
    assert_eq!((&loaded["counters"], &loaded["turn"]), (&json!({"oil": 2}), &json!(4)));
}

#[test]
fn what_the_player_never_changed_follows_the_pack() {
    let folder = Folder::pack(TOWER);
    folder.write("events/start.yaml", "- {id: dawn, when: [{in: quay}], effects: [{set: cold}]}");
    play(&folder, &[], "take lamp; save");
    edit(&folder, "rooms.yaml", "[key, lamp, chest]", "[chest]");
    edit(&folder, "rooms.yaml", "description: Wind.", "description: Wind., items: [key, lamp]");
    edit(&folder, "doors.yaml", "locked: true", "locked: false");
    edit(&folder, "items.yaml", "switchable: true", "switchable: true, switched_on: true");
    edit(&folder, "world.yaml", "flags: [tide]", "flags: []");
    edit(&folder, "world.yaml", "start: 3", "start: 5");
    edit(&folder, "events/start.yaml", "cold", "warm");
    let state = |commands| said(&folder, &["--debug"], commands).split_once('\n').unwrap().1.to_owned();
    assert_eq!(state("load quicksave; /state"), state("/fetch lamp; /state"));
    assert!(said(&folder, &[], "load quicksave; open door; north; up").contains("You are there."));
}

#[test]
fn what_the_player_changed_and_changed_back_stays_through_later_saves() {
    let folder = Folder::pack(TOWER);
    play(&folder, &[], "take key; drop key; open chest; close chest; take lamp; undo; save");
    play(&folder, &[], "load; wait; save");
    edit(&folder, "rooms.yaml", "[key, lamp, chest]", "[chest]");
    edit(&folder, "items.yaml", "open: false", "open: true");
    assert!(said(&folder, &[], "load").contains("You can see an iron key and a chest (closed) here."));
}

#[test]
fn a_container_that_the_pack_now_starts_inside_its_contents_is_put_beside_the_player() {
    let folder = Folder::pack(&TOWER.replace("light: true,", "container: {items: []},"));
    play(&folder, &[], "take lamp; open chest; put lamp in chest; down; save");
    edit(&folder, "rooms.yaml", "[key, lamp, chest]", "[key, lamp]");
    edit(&folder, "items.yaml", "items: []", "items: [chest]");
    assert!(said(&folder, &["--debug"], "load; /state").contains("Moved: lamp (in chest), chest (in cave)\n"));
}

#[test]
fn a_game_whose_title_gains_punctuation_loads_its_saves_and_makes_new_ones() {
    let folder = Folder::pack(TOWER);
    play(&folder, &[], "down; save");
    let old = folder.read("saves/quicksave.yaml");
    edit(&folder, "world.yaml", "The Tower", "The Tower!");
    let lines = play(&folder, &[], "load; wait; save; wait; quit");
    assert!(output(&lines[1]).contains("when the game was called \"The Tower\".\n\nCave"), "{lines:?}");
    assert_eq!(output(&lines[3]), "Saved as 'quicksave'.");
    assert_eq!(["quicksave", "autosave"].map(|name| play(&folder, &["--load", name], "")[0]["turn"].clone()), [2, 3]);
    assert_eq!(folder.read("saves/quicksave.yaml"), old);
}

#[cfg(target_os = "linux")]
#[test]
fn games_that_share_a_folder_each_have_their_own_saves() {
    let folder = Folder::empty();
    let games = [("One", "take key"), ("Two", "take lamp")];
    for (part, command) in games.repeat(2) {
        let title = format!("The Remarkable Adventures of the Lighthouse Keeper, Part {part}");
        folder.write_pack(part, &TOWER.replace("The Tower", &title));
        let run = folder.run_with_input(&["play", part], format!("{command}\nsave\nsave mine\nquit\n"));
        assert_eq!((run.code, run.stdout.matches("Saved as").count(), &*run.stderr), (0, 2, ""));
    }
    for ((part, _), thing) in games.into_iter().zip(["key", "lamp"]) {
        for name in ["quicksave", "mine", "autosave"] {
            assert_eq!(
                folder.run(&["play", part, "--format", "json", "--load", name]).json()["inventory"],
                json!([thing])
            );
        }
        assert_eq!(folder.run_with_input(&["play", part], "saves\n").stdout.matches("Quay, turn 1").count(), 3);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_title_names_a_folder_that_windows_keeps_unless_saves_are_there_already() {
    let folder = Folder::pack(&TOWER.replace("The Tower", "Con"));
    folder.run_with_input(&["play"], "save\n");
    assert!(folder.read(".home/.local/share/world/saves/con_/quicksave.yaml").contains("game: Con"));
    folder.write(".home/.local/share/world/saves/con/com¹.yaml", FROZEN.replace("The Tower", "Con"));
    assert_eq!(folder.run(&["play", "--load", "com¹", "--format", "json"]).json()["turn"], 14);
}

#[test]
fn an_unusable_save_is_explained_and_changes_nothing() {
    let folder = Folder::pack(TOWER);
    let cut_short =
        (1..FROZEN.lines().count()).map(|lines| (FROZEN.lines().take(lines).collect::<Vec<_>>().join("\n"), "damaged"));
    let cases: Vec<(String, &str)> = [
        (String::new(), "is damaged: it is empty"),
        ("\x1b[2J: [".into(), "is damaged"),
        ("[".repeat(50_000), "is damaged: on line 1, lists and maps are nested past the limit"),
        ("- id: quay".into(), "is not a saved game"),
        (FROZEN.replace("format: 1", "format: 3"), "needs a newer `world`"),
        (FROZEN.replace("The Tower", "The Moat"), "belongs to another game, \"The Moat\""),
        (FROZEN.replace("turn: ", "turn: -"), "is damaged: turn: invalid"),
        (FROZEN.replace("key: chest", "chest: chest"), "has `chest` inside itself"),
    ]
    .into_iter()
    .chain(cut_short)
    .collect();
    cases.iter().enumerate().for_each(|(number, (text, _))| folder.write(format!("saves/{number}.yaml"), text));
    let loads: String = (0..cases.len()).map(|number| format!("load {number};")).collect();
    let lines = play(&folder, &[], &format!("take key; {loads} undo"));
    for (line, (text, complaint)) in lines[2..].iter().zip(&cases) {
        assert!(output(line).contains(complaint) && !output(line).contains('\x1b'), "{line} for {text}");
        assert_eq!(without_words(line), without_words(&lines[1]));
    }
    assert_eq!(output(lines.last().unwrap()), "Undone: take key");
}

#[test]
fn saving_overwrites_no_file_but_this_games_own_save() {
    let folder = Folder::pack(TOWER);
    let others = [
        ("moat", FROZEN.replace("The Tower", "The Moat")),
        ("newer", FROZEN.replace("format: 1", "format: 3")),
        ("damaged", FROZEN.replace("turn: ", "turn: [")),
        ("quicksave", "# Mine.\n".into()),
        ("autosave", "- mine\n".into()),
    ];
    let notes = [("broken", "ideas: [a: b: c\n"), ("comments", "# Ideas.\n"), ("prose", "Some ideas.\n")];
    others.iter().for_each(|(name, text)| folder.write(format!("{name}.yaml"), text));
    notes.iter().for_each(|(name, text)| folder.write(format!("{name}.yaml"), text));
    let before = folder.contents();
    let reply = |commands: String| folder.run_with_input(&["play", "--save-dir", "."], commands).stdout;
    for name in notes.map(|(name, _)| name).into_iter().chain(["rooms", "world"]) {
        assert!(reply(format!("save {name}\n")).contains("Not saved"), "{name}");
    }
    assert_eq!(folder.contents(), before);
    for (name, _) in others {
        assert!(
            reply(format!("down\nsave {name}\nrestart\nload {name}\n")).contains(&format!("Loaded '{name}'.\n\nCave"))
        );
    }
    let after = folder.contents();
    assert!(before.iter().all(|(path, text)| after[path] == *text));
}

#[test]
fn a_save_never_becomes_a_file_of_the_pack() {
    let folder = Folder::pack(crate::validate::CLEAN);
    let before = folder.contents();
    assert!(folder.run_with_input(&["play", "--save-dir", "."], "save events\n").stdout.contains("part of a pack"));
    let run = folder.run_with_input(&["play", "--save-dir", "rooms/saves"], "north\n");
    assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains("part of a pack"), "{run:?}");
    assert_eq!(folder.contents(), before);
    let elsewhere = play(&folder, &[], "save world; save rooms; save world");
    assert!(elsewhere[1..].iter().all(|line| output(line).starts_with("Saved as")));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_save_whole() {
    let folder = Folder::pack(TOWER);
    folder.write("saves/old.yaml", FROZEN);
    let run = folder.run_with_space(0, "play --save-dir saves", "save old\n");
    assert!(run.code == 2 && run.stdout.contains("could not be saved as 'old'"), "{run:?}");
    assert_eq!(folder.read("saves/old.yaml"), FROZEN);
    assert_eq!(folder.path().join("saves").read_dir().unwrap().count(), 1);
}
