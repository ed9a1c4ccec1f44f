//! Line mode and JSON mode, on pipes and on a terminal.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use super::{TOWER, WIN, output, play};
use crate::support::{Folder, repository};

#[test]
fn json_mode_prints_a_line_for_the_start_and_each_input_until_the_game_ends() {
    let lines = play(&Folder::pack(TOWER), &[], &format!(";{WIN}; look"));
    assert_eq!(lines.len(), 8);
    assert!(lines[0]["input"].is_null() && output(&lines[0]).starts_with("The Tower\n\nQuay\nWet stones."));
    assert_eq!(
        lines[2],
        json!({"input": "take key", "output": "You take the iron key.", "room": "quay", "inventory": ["key"],
               "flags": ["tide"], "counters": {"oil": 3}, "turn": 1, "ending": null,
               "score": 0, "worn": [], "choices": []})
    );
    assert_eq!((&lines[7]["ending"], &lines[7]["flags"]), (&json!("lit"), &json!(["blessed"])));
}

#[test]
fn piped_line_mode_prints_a_transcript_whatever_the_bytes() {
    let folder = Folder::pack(TOWER);
    let run = folder.run_with_input(&["play"], b"\xef\xbb\xbftake key\r\ntake \xff\x1b[2J\nquit\nlook\n");
    let expected = "\n\n> take key\nYou take the iron key.\n\n> take \u{fffd}\\u{1b}[2J\nYou don't see a \u{fffd}\\u{1b}[2j here.\n\n> quit\nGoodbye.\n";
    assert!(run.code == 0 && run.stdout.ends_with(expected), "{run:#?}");
}

#[test]
fn a_pack_with_errors_is_reported_and_not_played() {
    let folder = Folder::pack(&TOWER.replace("down: cave", "down: caev"));
    for command in ["play", "test"] {
        let run = folder.run(&[command]);
        assert!(run.code == 1 && run.stdout.contains("did you mean `cave`?"), "{run:#?}");
    }
    assert_eq!(folder.run(&["play", "--format", "json"]).json()["diagnostics"][0]["code"], "unknown-room");
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let folder = Folder::pack(TOWER);
    let mut command = folder.command(&["play"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"look\n").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn on_a_terminal_line_mode_wraps_completes_remembers_and_outlives_an_ending() {
    let folder = Folder::pack(&TOWER.replace("Wet stones.", "Wet stones stretch away towards the lighthouse."));
    let mut terminal = crate::terminal::Terminal::start(&folder.command(&["play", "--plain"]), 40, 100);
    let mut type_keys = |keys: &str, reply: &str| {
        terminal.wait_until("the prompt", |screen| screen.trim_end().ends_with('>'));
        terminal.send(keys).wait_for(reply);
    };
    type_keys("", "Wet stones stretch away towards the\nlighthouse.");
    type_keys("take ir\t\r", "You take the iron key.");
    type_keys("\x1b[A\r", "You already have the iron key.");
    type_keys("wait\rx chest\r", "The chest is closed.");
    type_keys("ake lamp\x01t\r", "You take the lamp.");
    type_keys("\x1b[200~open door\nn\npray\nu\n\x1b[201~\r", "You can undo");
    type_keys("undo\r", "Undone: u");
    type_keys("\x04", "");
    assert_eq!(terminal.finish(), 0);
    let resumed = folder.run_with_input(&["play", "--load", "autosave"], "");
    assert!(resumed.stdout.contains("Hall\nDry stones."), "{resumed:#?}");
}

#[cfg(unix)]
#[test]
fn a_signal_in_line_mode_saves_the_game_and_restores_the_terminal() {
    let folder = Folder::pack(TOWER);
    let mut terminal =
        crate::terminal::Terminal::start(&folder.command(&["play", "--plain", "--save-dir", "."]), 80, 40);
    terminal.wait_for("\n>").enter("down").wait_for("no obvious exits.\n\n>").signal("TERM");
    assert_eq!(terminal.finish(), 143);
    assert!(folder.read("autosave.yaml").contains("room: cave"));
}

#[test]
fn the_reference_lists_every_word_of_the_vocabulary() {
    let words = |path, from: &str, to: &str| -> Vec<String> {
        let text = std::fs::read_to_string(repository(path)).unwrap();
        let table = text.split_once(from).unwrap().1.split_once(to).unwrap().0;
        table.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
    };
    assert_eq!(
        words("docs/playing.md", "| Materials", "\n\n"),
        words("src/lang/en/grammar.yaml", "Materials:", "\n\n")
    );
}
