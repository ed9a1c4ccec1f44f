//! The commands of `--debug`.

use serde_json::json;

use super::{TOWER, output, play, said};
use crate::support::Folder;

#[test]
fn they_exist_only_with_the_flag() {
    let lines = play(&Folder::pack(TOWER), &[], "/teleport hall");
    assert!(lines[1]["room"] == "quay" && output(&lines[1]).starts_with("I don't understand"));
}

#[test]
fn help_lists_them_but_a_recording_of_it_still_replays() {
    let folder = Folder::pack(TOWER);
    assert!(said(&folder, &["--debug", "--record", "tests/a.txt"], "/fetch coin; help").contains("/teleport ROOM"));
    assert_eq!(folder.run(&["test"]).code, 0);
}

#[test]
fn teleport_fetch_set_clear_and_counter_change_the_state_and_can_be_undone() {
    let commands = "/teleport Hall; /fetch coin; /set blessed; /clear tide; /counter oil 5; /state; undo; undo";
    let lines = play(&Folder::pack(TOWER), &["--debug"], commands);
    let state = "Room: hall, turn 0\nCarried: coin\nLocked: gate\nFlags: blessed\nCounters: oil = 5\nQuests: turn_tide (started)";
    assert_eq!(output(&lines[6]), state);
    assert_eq!((&lines[8]["flags"], &lines[8]["counters"]), (&json!(["blessed", "tide"]), &json!({"oil": 3})));
}

#[test]
fn a_wrong_operand_is_explained() {
    let lines = play(&Folder::pack(TOWER), &["--debug"], "/teleport hal; /fetch gate; /set; /counter oil 9");
    assert_eq!(
        lines[1..].iter().map(output).collect::<Vec<_>>(),
        [
            "There is no room `hal`. Did you mean `hall`?",
            "There is no item `gate`.",
            "Which flag? Give its id.",
            "`oil` takes a number from 0 to 5."
        ]
    );
}

#[test]
fn why_names_what_stood_in_the_way_with_its_file_and_line() {
    let folder = Folder::pack(TOWER);
    for (commands, expected) in [
        (
            "/teleport hall; /fetch lamp; up",
            "rooms.yaml:13: the exit up is barred\n  rooms.yaml:17: `not: {flag: tide}` does not hold\n\
             events.yaml:1: the event `echo` fired",
        ),
        ("north", "doors.yaml:1: `gate` needs `key`, which lies in `quay`"),
        ("take chest", "items.yaml:3: `chest` is not `portable`"),
        ("use key on lamp", "items.yaml:1: `key` has no recipe with `lamp`"),
        (
            "pray",
            "'pray' was not a move: no built-in and no action took it. Actions with that verb:\n  \
             rooms.yaml:19: `pray` in `hall`",
        ),
    ] {
        assert_eq!(said(&folder, &["--debug"], &format!("{commands}; /why")), expected);
    }
}
