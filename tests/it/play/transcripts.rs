//! `--record` and `world test`.

use super::{TOWER, WIN, edit};
use crate::support::{Folder, Run};

fn record(folder: &Folder, file: &str, commands: &str) -> String {
    folder.run_with_input(&["play", "--record", file], commands.replace("; ", "\n")).stdout
}

#[test]
fn a_recording_is_what_line_mode_prints_and_passes_as_a_test() {
    let folder = Folder::pack(&TOWER.replace("Wet stones.", r##""# Sign\n> Arrow\n>""##));
    folder.write("tests/deep/win.txt", "> wait\nAn old recording, far longer than the new one.\n".repeat(100));
    let printed = record(&folder, "tests/deep/win.txt", &format!("help; map; ; save; down; load; restart; {WIN}"));
    assert_eq!(folder.read("tests/deep/win.txt"), printed);
    assert!(printed.contains("Quay\n # Sign\n > Arrow\n >\n"));
    let run = folder.run(&["test"]);
    assert_eq!((run.code, run.stdout.as_str()), (0, "ok      tests/deep/win.txt\n\n1 transcript: 1 passed.\n"));
}

#[test]
fn an_old_transcript_stays_until_there_is_a_game_to_replace_it() {
    let folder = Folder::pack(TOWER);
    record(&folder, "tests/win.txt", WIN);
    let before = folder.contents();
    for commands in ["", "quit", "; quit"] {
        record(&folder, "tests/win.txt", commands);
        assert_eq!(folder.contents(), before, "{commands}");
    }
    assert_eq!(record(&folder, "tests/win.txt", "; look"), folder.read("tests/win.txt"));
    assert_eq!(record(&folder, "tests/opening.txt", "quit"), folder.read("tests/opening.txt"));
    assert_eq!(folder.path().join("tests").read_dir().unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_during_a_recording_leaves_a_whole_transcript() {
    let folder = Folder::pack(TOWER);
    let old = record(&folder, "tests/old.txt", WIN);
    for name in ["old", "new"] {
        let run = folder.run_with_space(2, &format!("play --record tests/{name}.txt"), &"look\n".repeat(100));
        assert!(run.code == 2 && run.stdout.matches("Recording has stopped").count() == 1, "{run:?}");
    }
    assert!(folder.read("tests/old.txt") == old && folder.read("tests/new.txt").contains("> look"));
    assert!(folder.run(&["test"]).stdout.ends_with("2 transcripts: 2 passed.\n"));
}

#[test]
fn bless_keeps_notes_and_says_why() {
    for (text, cause) in [
        ("These tests cover the gate.\n", "a.txt:1: this file has no command"),
        ("take key\nnorth\n", "a.txt:1: this file has no command"),
        ("# Tests\n\n> Keep them short.\n\nThey cover the gate.\n", "a.txt:5: this text stands apart"),
        ("# To do.\n", "a.txt:1: this file has no command"),
        (
            "# Gate.\nA note on the gate.\n\n> z\nTime passes.\n",
            "a.txt:2: no line of the text before the first command",
        ),
    ] {
        let folder = Folder::pack(TOWER);
        folder.write("tests/a.txt", text);
        for command in [&["test"][..], &["test", "--bless"]] {
            let run = folder.run(command);
            assert!(run.code == 1 && run.stdout.contains(cause) && !run.stdout.contains("--bless"), "{run:?}");
        }
        assert_eq!(folder.read("tests/a.txt"), text);
    }
}

#[test]
fn a_command_needs_no_space_after_its_mark() {
    let folder = Folder::pack(&TOWER.replace("No way up.", r#""Signs:\n>down\n>>> EXIT""#));
    folder.write("tests/a.txt", ">take key\n>\tdown\n>z\n");
    assert_eq!(folder.run(&["test", "--bless"]).code, 0);
    let blessed = folder.read("tests/a.txt");
    assert_eq!(blessed, record(&folder, "tests/b.txt", "take key; down; z"));
    assert!(blessed.contains("Signs:\n >down\n >>> EXIT\n"));
    folder.write("tests/a.txt", blessed.replace("\n> ", "\n>"));
    assert_eq!(folder.run(&["test"]).code, 0);
}

#[test]
fn stored_transcripts_pass_with_a_bare_mark_in_a_reply_or_with_only_the_opening() {
    let folder = Folder::pack(&TOWER.replace("No way up.", "'>EXIT<'"));
    folder.write("tests/a.txt", "> down\nCave\n>EXIT<\n\nThere are no obvious exits.\n");
    folder.write("tests/b.txt", folder.run(&["play"]).stdout);
    assert!(folder.run(&["test"]).stdout.ends_with("2 transcripts: 2 passed.\n"));
}

#[test]
fn a_difference_is_shown_with_its_file_and_line() {
    let folder = Folder::pack(TOWER);
    folder.write("tests/a.txt", "# Going down.\n> down\nCave\nNo way\x1b out.\n\nThere are no obvious exits.\n");
    folder.write("tests/b.txt", b"> take key\ncaf\xe9\n");
    let run = folder.run(&["test"]);
    let expected = "FAILED  tests/a.txt\n\ntests/a.txt:4: the reply to `down` differs (- expected, + found)\n  \
                    Cave\n- No way\\u{1b} out.\n+ No way up.\n\n  There are no obvious exits.\n";
    assert!(run.code == 1 && run.stdout.starts_with(expected), "{}", run.stdout);
    assert!(
        run.stdout.contains("tests/b.txt:2: this file is not UTF-8") && run.stdout.contains("2 transcripts: 2 failed.")
    );
}

#[test]
fn comments_trailing_spaces_and_line_endings_do_not_count_and_play_may_go_on_past_an_ending() {
    let folder = Folder::pack(TOWER);
    let printed = record(&folder, "tests/win.txt", WIN)
        + "> undo\nUndone: up\n\nHall\nDry stones.\n\nExits: south (oak door, open), up.";
    folder.write("tests/win.txt", format!("\u{feff}{}", printed.replace('\n', "  \r\n# A remark.\r\n")));
    assert_eq!(folder.run(&["test"]).code, 0);
}

#[test]
fn bless_rewrites_only_the_output() {
    let folder = Folder::pack(TOWER);
    folder.write("tests/a.txt", "# Title.\r\n> take key\r\n# About the key.\r\nWrong.\r\n\r\n# Next.\r\n> z\r\n");
    folder.write("tests/b.txt", "# Only commands.\n> z\n# Again.\n> z\n");
    assert!(folder.run(&["test", "--bless"]).stdout.ends_with("2 transcripts: 2 blessed.\n"));
    let blessed = "# Title.\n\n> take key\n# About the key.\nYou take the iron key.\n\n# Next.\n> z\nTime passes.\n";
    assert_eq!(folder.read("tests/a.txt"), blessed.replace('\n', "\r\n"));
    let filled = folder.read("tests/b.txt");
    assert!(
        filled.starts_with("# Only commands.\nThe Tower\n")
            && filled.ends_with("> z\nTime passes.\n\n# Again.\n> z\nTime passes.\n")
    );
    assert_eq!(folder.run(&["test"]).code, 0);

    edit(&folder, "rooms.yaml", "Wet stones.", "Slimy stones.");
    assert!(folder.run(&["test", "--bless"]).stdout.ends_with("1 passed, 1 blessed.\n"));
    assert_eq!(folder.read("tests/b.txt"), filled.replace("Wet", "Slimy"));
}

#[test]
fn coverage_lists_what_no_transcript_reaches() {
    let folder = Folder::pack(TOWER);
    record(&folder, "tests/a.txt", "down");
    let run = folder.run(&["test", "--coverage"]);
    let expected = "Coverage\n  rooms    2 of 4\n  recipes  0 of 1\n  actions  0 of 1\n  events   0 of 1\n  endings  0 of 1\n\n\
        No transcript reaches:\n  rooms.yaml:8: room `hall`\n  rooms.yaml:22: room `top`\n  combinations.yaml:1: recipe `coin` + `lamp`\n  \
        rooms.yaml:19: action `pray` in `hall`\n  events.yaml:1: event `echo`\n  endings.yaml:1: ending `lit`\n";
    assert!(run.code == 0 && run.stdout.ends_with(expected), "{}", run.stdout);
    assert_eq!(folder.run(&["test", "--deny-uncovered"]).code, 1);

    record(&folder, "tests/b.txt", &format!("open chest; use coin on lamp; {WIN}"));
    let run = folder.run(&["test", "--deny-uncovered"]);
    assert!(run.code == 0 && run.stdout.ends_with("The transcripts reach everything.\n"), "{}", run.stdout);
}

#[test]
fn a_pack_with_no_transcripts_is_told_how_to_make_one() {
    let run = Folder::pack(TOWER).run(&["test"]);
    assert!(run.code == 0 && run.stdout.contains("`world play --record tests/first.txt`"), "{run:#?}");
}

#[test]
fn in_ci_a_pack_with_no_transcripts_fails() {
    let folder = Folder::pack(TOWER);
    folder.write("tests/README.md", "None yet.\n");
    let run = Run::of(folder.command(&["test"]).env("CI", "true"), "");
    assert!(run.code == 2 && run.stderr.contains("tested nothing"), "{run:#?}");
    assert_eq!(Run::of(folder.command(&["test"]).env("CI", "false"), "").code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn transcripts_under_the_wrong_name_fail_with_the_cause() {
    for (file, cure, fails_beside_others) in [
        ("Tests/win.txt", "rename the folder `Tests` to `tests`", true),
        ("test/deep/win.txt", "rename the folder `test` to `tests`", false),
        ("Transcripts/win.txt", "rename the folder `Transcripts`", false),
        ("tests/win.log", "ends in `.txt`", false),
        ("win.txt", "move it", false),
    ] {
        let folder = Folder::pack(TOWER);
        record(&folder, file, WIN);
        let run = folder.run(&["test"]);
        assert!(run.code == 2 && run.stderr.contains(file) && run.stderr.contains(cure), "{run:#?}");
        record(&folder, "tests/other.txt", WIN);
        assert_eq!(folder.run(&["test"]).code != 0, fails_beside_others, "{file}");
    }
}

#[test]
fn a_players_transcript_starts_at_the_beginning_and_replays() {
    let folder = Folder::pack(super::TOWER);
    let frames = super::play(
        &folder,
        &[],
        "take key. save a. take lamp. load a. i; transcript; open door; transcript off; z; script",
    );
    assert!(super::output(&frames[1]).ends_with("You are carrying:\n  an iron key"), "{frames:?}");
    assert!(
        super::output(&frames[2]).ends_with("transcript-1.txt")
            && super::output(&frames[6]).ends_with("transcript-2.txt")
    );
    let written = folder.read("saves/transcript-1.txt");
    assert!(
        written.starts_with("The Tower") && written.contains("> open door") && !written.contains("> z"),
        "{written}"
    );
    folder.write("tests/played.txt", folder.read("saves/transcript-2.txt"));
    assert_eq!(folder.run(&["test"]).code, 0);
    assert!(super::said(&folder, &[], "load none. take key").ends_with("Not done: 'take key'."));
}
