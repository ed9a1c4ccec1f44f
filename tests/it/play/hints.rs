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
