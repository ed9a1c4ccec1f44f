//! `--record` and `world test`.

use super::{TOWER, WIN, edit};
use crate::support::Folder;

fn record(folder: &Folder, file: &str, commands: &str) -> String {
    folder.run_with_input(&["play", "--record", file], commands.replace("; ", "\n")).stdout
}

#[test]
fn a_recording_is_what_line_mode_prints_and_passes_as_a_test() {
    let folder = Folder::pack(&TOWER.replace("Wet stones.", r##""# Sign\n> Arrow\n>""##));
    folder.write("tests/deep/win.txt", "An old recording, far longer than the new one.\n".repeat(100));
    let printed = record(&folder, "tests/deep/win.txt", &format!("help; map; ; save; down; load; restart; {WIN}"));
    assert_eq!(folder.read("tests/deep/win.txt"), printed);
    assert!(printed.contains("Quay\n # Sign\n > Arrow\n >\n"));
    let run = folder.run(&["test"]);
    assert_eq!((run.code, run.stdout.as_str()), (0, "ok      tests/deep/win.txt\n\n1 transcript: 1 passed.\n"));
}

#[test]
fn a_recording_cannot_replace_a_file_of_the_pack() {
    let folder = Folder::pack(TOWER);
    assert_eq!(folder.run(&["play", "--record", "rooms.yaml"]).code, 2);
    assert!(folder.read("rooms.yaml").starts_with("- id: quay"));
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
