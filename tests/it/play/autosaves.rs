//! The saves that a player does not ask for.

use serde_json::{Value, json};

use super::{TOWER, WIN, edit, play, said};
use crate::support::Folder;

fn turn_of(folder: &Folder, name: &str) -> Value {
    play(folder, &["--load", name], "")[0]["turn"].clone()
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
fn a_long_game_outlives_any_number_of_short_ones() {
    let folder = Folder::pack(TOWER);
    play(&folder, &[], &"wait;".repeat(30));
    let run = folder.run_with_input(&["play", "--save-dir", "saves"], "down\nquit\n");
    assert_eq!(run.stderr, "The autosave of your earlier game is now 'autosave-1'.\n");
    assert_eq!(said(&folder, &[], "saves"), "autosave: Cave, turn 1\nautosave-1: Quay, turn 30");
    (2..12).for_each(|turns| _ = play(&folder, &[], &"wait;".repeat(turns)));
    let mut turns: Vec<u32> =
        said(&folder, &[], "saves").lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    turns.sort_unstable();
    assert_eq!((turns, turn_of(&folder, "autosave-1")), (vec![7, 8, 9, 10, 11, 30], json!(30)));
}

#[test]
fn only_a_game_that_went_on_from_the_autosave_replaces_it() {
    let folder = Folder::pack(TOWER);
    play(&folder, &[], "wait; wait");
    play(&folder, &[], "load; wait");
    assert_eq!(said(&folder, &[], "saves"), "autosave: Quay, turn 3");
    play(&folder, &[], "load; restart; wait");
    edit(&folder, "world.yaml", "The Tower", "The Tower!");
    play(&folder, &[], "wait; wait");
    assert_eq!(["autosave", "autosave-1", "autosave-2"].map(|name| turn_of(&folder, name)), [2, 3, 1]);
}

/// A console window that is closed on Windows ends the program just as suddenly.
#[cfg(unix)]
#[test]
fn a_game_at_a_terminal_outlives_a_kill() {
    use crate::terminal::Terminal;
    for mode in [&[][..], &["--plain"], &["--format", "json"]] {
        let folder = Folder::pack(TOWER);
        play(&folder, &[], "wait; wait; save start; wait");
        let command = folder.command(&[&["play", "--save-dir", "saves", "--load", "start"], mode].concat());
        let mut terminal = Terminal::start(&command, 200, 40);
        terminal.wait_for("Wet stones.").enter("take key").wait_for("You take").enter("down").wait_for("No way up.");
        // The checkpoint does not show among the saves.
        terminal.enter("saves").wait_for("start: Quay, turn 2").wait_for("autosave: Quay, turn 3").kill();
        let resumed = &play(&folder, &["--load", "autosave"], "")[0];
        assert_eq!((&resumed["room"], &resumed["inventory"]), (&json!("cave"), &json!(["key"])), "{mode:?}");
        assert_eq!(turn_of(&folder, "autosave-1"), 3);
        assert_eq!(folder.path().join("saves").read_dir().unwrap().count(), 3);
    }
}

#[cfg(unix)]
#[test]
fn a_signal_saves_a_game_that_a_program_drives() {
    for (signal, code) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        let folder = Folder::pack(TOWER);
        let command = folder.command(&["play", "--format", "json", "--save-dir", "saves"]);
        let mut terminal = crate::terminal::Terminal::start(&command, 200, 40);
        assert_eq!(terminal.enter("down").wait_for("No way up.").signal(signal).finish(), code);
        assert!(folder.read("saves/autosave.yaml").contains("room: cave"));
        assert_eq!(folder.path().join("saves").read_dir().unwrap().count(), 1);
    }
}
