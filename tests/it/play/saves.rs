//! Saving, loading and the autosave.

use serde_json::{Value, json};

use super::{TOWER, WIN, edit, output, play, said};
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
fn a_save_of_format_1_still_loads() {
    let folder = Folder::pack(TOWER);
    folder.write("saves/old.yaml", FROZEN);
    let state = "/state; x behind door";
    let (played, loaded) =
        (play(&folder, &["--debug"], &format!("{BUSY}; {state}")), play(&folder, &["--debug", "--load", "old"], state));
    assert_eq!(played[played.len() - 2..], loaded[1..]);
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

#[cfg(target_os = "linux")]
#[test]
fn quitting_saves_to_the_data_folder_but_an_idle_game_or_a_spent_script_does_not() {
    let folder = Folder::pack(TOWER);
    let autosave = ".home/.local/share/world/saves/the-tower/autosave.yaml";
    folder.run_with_input(&["play"], "take key\nquit\n");
    let saved = folder.read(autosave);
    assert!(saved.contains("inventory:\n- key\n"));
    folder.run_with_input(&["play"], "look\nquit\n");
    folder.run_with_input(&["play"], "down\n");
    assert_eq!(folder.read(autosave), saved);
}

#[test]
fn after_an_ending_the_autosave_is_the_move_before() {
    let folder = Folder::pack(TOWER);
    play(&folder, &[], WIN);
    let resumed = &play(&folder, &["--load", "autosave"], "")[0];
    assert_eq!((&resumed["room"], &resumed["turn"], &resumed["ending"]), (&json!("hall"), &json!(5), &Value::Null));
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
    assert!(said(&folder, &[], "save NUL").starts_with("Windows keeps"));
    assert!(!folder.path().join("saves").exists() && !folder.path().join("stray.yaml").exists());
}

#[test]
fn a_save_survives_edits_to_the_pack() {
    let folder = Folder::pack(TOWER);
    play(&folder, &[], "take key; take lamp; down; drop lamp; save");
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
fn an_unusable_save_is_explained_and_changes_nothing() {
    let folder = Folder::pack(TOWER);
    let cut_short =
        (1..FROZEN.lines().count()).map(|lines| (FROZEN.lines().take(lines).collect::<Vec<_>>().join("\n"), "damaged"));
    let cases: Vec<(String, &str)> = [
        (String::new(), "is damaged: it is empty"),
        ("\x1b[2J: [".into(), "is damaged"),
        ("[".repeat(5000), "is damaged"),
        ("- id: quay".into(), "is not a saved game"),
        (FROZEN.replace("format: 1", "format: 2"), "needs a newer `world`"),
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
fn saving_never_overwrites_another_games_save_or_a_file_of_the_pack() {
    let folder = Folder::pack(TOWER);
    folder.write("other.yaml", FROZEN.replace("The Tower", "The Moat"));
    for name in ["other", "rooms", "world"] {
        let before = folder.read(format!("{name}.yaml"));
        let run = folder.run_with_input(&["play", "--save-dir", "."], format!("save {name}\n"));
        assert!(run.stdout.contains("Not saved"), "{run:#?}");
        assert_eq!(folder.read(format!("{name}.yaml")), before);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_save_whole() {
    let folder = Folder::pack(TOWER);
    folder.write("saves/old.yaml", FROZEN);
    // With no file allowed to grow, every write fails as it would on a full disk.
    let script = "trap '' XFSZ; ulimit -f 0; echo 'save old' | \"$0\" play --save-dir saves";
    let mut shell = std::process::Command::new("sh");
    let ended = shell.args(["-c", script, crate::support::BINARY]).current_dir(folder.path()).output().unwrap();
    assert!(String::from_utf8_lossy(&ended.stdout).contains("could not be saved as 'old'"), "{ended:?}");
    assert_eq!(folder.read("saves/old.yaml"), FROZEN);
    assert_eq!(folder.path().join("saves").read_dir().unwrap().count(), 1);
}
