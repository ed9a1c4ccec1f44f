//! `hint` and `/winnable`.

use super::{TOWER, output, play, said};
use crate::support::Folder;

#[test]
fn following_the_hints_wins() {
    let folder = Folder::pack(TOWER);
    let mut commands = String::from("take lamp; open chest; put lamp in chest; close chest;");
    for _ in 0..12 {
        let lines = play(&folder, &[], &format!("{commands} hint"));
        let last = lines.last().unwrap();
        if last["ending"] == "lit" {
            return;
        }
        assert_eq!(last["turn"], lines[lines.len() - 2]["turn"]);
        commands += output(last).strip_prefix("Try '").and_then(|hint| hint.strip_suffix("'.")).unwrap();
        commands += ";";
    }
    panic!("no win after {commands}");
}

#[test]
fn hints_keep_up_with_a_player_who_strays() {
    let commands = "hint; take lamp; take key; open chest; open door; n; hint; pray; hint; s; drop lamp; n; hint";
    let lines = play(&Folder::pack(TOWER), &[], commands);
    assert_eq!([7, 9, 13].map(|at| output(&lines[at])), ["Try 'pray'.", "Try 'go up'.", "Try 'go south'."]);
}

#[test]
fn a_lost_game_says_how_many_moves_to_undo() {
    let folder = Folder::pack(TOWER);
    let lost = "take key; down; wait; look; drop key";
    assert_eq!(
        said(&folder, &[], &format!("{lost}; hint")),
        "The game can no longer be won. Undo 3 moves, to before 'down'."
    );
    assert!(said(&folder, &[], &format!("{lost}; undo; undo; undo; hint")).starts_with("Try '"));
    assert!(said(&folder, &[], "down; save; load; hint").ends_with("load an earlier save, or restart."));
    let hopeless = Folder::pack(&TOWER.replace("outcome: win", "outcome: lose"));
    assert_eq!(said(&hopeless, &[], "wait; hint"), "This game cannot be won, even from its start.");
}

#[test]
fn winnable_shows_a_whole_way_from_the_present_state() {
    let folder = Folder::pack(TOWER);
    let answer = said(&folder, &["--debug"], "/teleport hall; /fetch lamp; /winnable");
    assert_eq!(answer, "The game can be won from here, for example in 2 moves: pray, go up.");
    assert!(said(&folder, &["--debug"], "/teleport hall; /winnable").starts_with("The game can no longer be won."));
}

/// No search can finish: a win is two thousand million moves away.
#[cfg(unix)]
const ENDLESS: &str = "
    # world.yaml
    {format: 1, title: Endless, start: hill, counters: {steps: {max: 2000000000}}}
    # rooms.yaml
    - {id: hill, name: Hill, description: Steep., actions: [{verbs: [climb], effects: [{counter: {name: steps, add: 1}}]}]}
    # endings.yaml
    - {id: top, outcome: win, when: [{counter: {name: steps, at_least: 2000000000}}], text: At last.}
";

#[cfg(unix)]
#[test]
fn ctrl_c_stops_a_slow_hint_and_the_game_goes_on() {
    use crate::terminal::{CONTROL_C, Terminal};
    for (mode, code) in [(&[][..], 0), (&["--plain"], 0), (&["--format", "json"], 130)] {
        let folder = Folder::pack(ENDLESS);
        play(&folder, &[], "save");
        let command = folder.command(&[&["play", "--save-dir", "saves", "--load", "quicksave"], mode].concat());
        let mut terminal = Terminal::start(&command, 200, 40);
        terminal.wait_for("Steep.").enter("hint").wait_for("Thinking…");
        terminal.send(CONTROL_C).wait_for("Stopped looking for a hint.").enter("wait").wait_for("Time passes.");
        if mode == ["--plain"] {
            terminal.wait_for("Time passes.\n\n>");
        }
        assert_eq!(terminal.send(CONTROL_C).finish(), code, "{mode:?}");
        assert!(folder.read("saves/autosave.yaml").contains("turn: 1"));
    }
}
