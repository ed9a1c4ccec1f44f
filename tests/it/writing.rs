//! What every command that writes a file will and will not replace.

use crate::support::{Folder, repository};
use crate::validate::CLEAN;

/// Each command, up to the name of its file.
const WRITERS: [&[&str]; 3] = [&["prove", "--transcript"], &["play", "--record"], &["map", "--out"]];

const NOTES: [(&str, &str); 6] = [
    ("notes.txt", "Test\n\nIdeas for the yard.\n"),
    ("README.md", "# Test\n\n> A game of two rooms.\n\nPlay it.\n"),
    ("tests/README.txt", "Remember:\n\n> kill your darlings\n"),
    ("list.txt", "take torch\nnorth\n"),
    ("puzzles.txt", "Test: puzzles\n\nThe torch is too easy.\n"),
    ("cover.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\">\n<title>Test</title>\n<style>\n</style>\n</svg>\n"),
];

fn write_to(folder: &Folder, command: &[&str], file: &str) -> crate::support::Run {
    folder.run_with_input(&[command, &[file]].concat(), "take torch\nnorth\n")
}

#[test]
fn no_command_replaces_or_adds_a_file_of_a_pack() {
    let folder = Folder::pack(CLEAN);
    folder.write("doors.yaml", "");
    let before = folder.contents();
    for command in WRITERS {
        for file in ["rooms.yaml", "doors.yaml", "events.yml", "rooms/new.yaml", "tests/../World.YAML"] {
            let run = write_to(&folder, command, file);
            assert!(run.code == 2 && run.stderr.contains("part of a pack"), "{command:?} {file}: {run:?}");
        }
    }
    assert_eq!(folder.contents(), before);
}

#[test]
fn no_command_replaces_a_file_of_another_kind() {
    let folder = Folder::pack(CLEAN);
    NOTES.iter().for_each(|(name, text)| folder.write(name, text));
    folder.write("out/rooms.schema.json", "{\"title\": \"mine\"}");
    assert_eq!(write_to(&folder, WRITERS[0], "win.txt").code, 0);
    assert_eq!(write_to(&folder, WRITERS[2], "map.txt").code, 0);
    let before = folder.contents();
    let notes = WRITERS.into_iter().flat_map(|command| NOTES.map(|(name, _)| (command, name)));
    let mixed =
        [(WRITERS[0], "map.txt"), (WRITERS[1], "map.txt"), (WRITERS[2], "win.txt"), (&["schema", "--out"], "out")];
    for (command, file) in notes.chain(mixed) {
        let run = write_to(&folder, command, file);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(file), "{command:?} {file}: {run:?}");
    }
    assert_eq!(folder.contents(), before);
}

#[test]
fn each_command_replaces_what_it_wrote_for_any_game() {
    let folder = Folder::pack(CLEAN);
    folder.write_pack("empty", "# rooms.yaml\n- {id: hall, name: Hall, description: Cold.}\n");
    let showcase = repository("worlds/showcase");
    for pack in [showcase.to_str().unwrap(), "empty", "."] {
        for format in ["text", "dot", "mermaid", "svg"] {
            for what in [&[][..], &["--puzzles"]] {
                let run = folder.run(&[&["map", pack, "--format", format, "--out", "drawn"], what].concat());
                assert_eq!(run.code, 0, "{run:?}");
                // As git checks it out on Windows.
                folder.write("drawn", folder.read("drawn").replace('\n', "\r\n"));
            }
        }
        assert_eq!(folder.run(&["schema", "--pack", pack, "--out", "schemas"]).code, 0);
    }
    for old in [include_str!("../../src/cli/starter/tests/win.txt"), "# To do.\n> north\n", ""] {
        for command in [WRITERS[0], WRITERS[1]] {
            folder.write("game.log", old);
            assert_eq!([(); 2].map(|()| write_to(&folder, command, "game.log").code), [0, 0]);
            assert!(folder.read("game.log").contains("Free."));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_round_the_check_and_a_device_is_written_to() {
    let folder = Folder::pack(CLEAN);
    folder.write("doors.yaml", "");
    std::os::unix::fs::symlink("doors.yaml", folder.path().join("link.txt")).unwrap();
    for command in WRITERS {
        assert_eq!(write_to(&folder, command, "link.txt").code, 2);
        assert!(write_to(&folder, command, "/dev/stderr").stderr.contains("Yard"));
    }
    assert_eq!(folder.read("doors.yaml"), "");
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_every_command_fails_and_leaves_every_file_whole() {
    let folder = Folder::pack(&CLEAN.replace("- id: torch", "- id: torch\n  light: no"));
    folder.write("tests/win.txt", "> north\nWrong.\n");
    folder.run(&["map", "--out", "map.svg"]);
    folder.run(&["schema", "--out", "."]);
    folder.run_with_input(&["play", "--save-dir", ".saves"], "north\nsave\n");
    let before = folder.contents();
    for (command, input) in [
        ("prove --transcript tests/win.txt", ""),
        ("play --record tests/win.txt", "north"),
        ("play --record tests/new.txt", "north"),
        ("play --save-dir .saves", "save"),
        ("play --save-dir .saves --load autosave", "south"),
        ("map --out map.svg", ""),
        ("schema --out .", ""),
        ("test --bless", ""),
        ("validate --fix", ""),
    ] {
        let run = folder.run_with_space(0, command, input);
        assert!(run.code == 2 && run.stderr.contains("cannot write `"), "{command}: {run:?}");
        assert_eq!(folder.contents(), before, "{command}");
    }
}

#[cfg(unix)]
#[test]
fn init_works_after_a_run_on_a_full_disk() {
    let clean = Folder::empty();
    clean.run(&["init", "game"]);
    for blocks in [0, 1, 40] {
        let folder = Folder::empty();
        assert_eq!(folder.run_with_space(blocks, "init game", "").code, 2);
        let again = folder.run(&["init", "game"]);
        assert!(again.code == 0 && !again.stdout.contains("Left"), "{again:?}");
        assert_eq!(without_ifid(&folder), without_ifid(&clean));
    }
}

#[test]
fn init_finishes_a_pack_that_it_left_half_written() {
    let folder = Folder::empty();
    folder.run(&["init", "."]);
    let whole = without_ifid(&folder);
    folder.write("world.yaml", "");
    assert_eq!((folder.run(&["init", "."]).code, without_ifid(&folder)), (0, whole));
}

/// Each run of `init` makes a new one.
fn without_ifid(folder: &Folder) -> Vec<(std::path::PathBuf, String)> {
    let blank = |text: String| match text.split_once("\nifid: ") {
        Some((before, ifid)) => format!("{before}\nifid: {}", &ifid[36..]),
        None => text,
    };
    folder.contents().into_iter().map(|(name, text)| (name, blank(text))).collect()
}
