//! Files as people really save them, and things that only look like files.

use crate::support::Folder;
use crate::validate::{CLEAN, findings};

const ACCENTED: &str = "\
# rooms.yaml
- id: café
  name: Café Noël
  description: >
    Crème, thé,
    and 𝄞.

    More.
  items: [clé]
# items.yaml
- id: clé
  description: |
    Très
    petite.
  light: no
";

type Saving = fn(&str) -> Vec<u8>;

const SAVINGS: [(&str, Saving); 9] = [
    ("a byte order mark", |text| format!("\u{FEFF}{text}").into()),
    ("UTF-16 LE", |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ("UTF-16 BE", |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("a leading ---", |text| format!("---\n{text}").into()),
    ("no final newline", |text| text.trim_end().into()),
    ("decomposed accents", |text| text.replace('é', "e\u{301}").replace('è', "e\u{300}").into()),
    ("some accents decomposed", |text| text.replacen('é', "e\u{301}", 1).into()),
];

#[test]
fn every_way_of_saving_gives_the_same_game_and_the_same_findings() {
    let outcome = |save: Saving| {
        let folder = Folder::empty();
        for (path, text) in crate::fixture::split(ACCENTED) {
            folder.write(std::path::Path::new("Mes jeux/été 1").join(path), save(&text));
        }
        let codes: Vec<_> =
            findings(&folder).iter().map(|found| found.rsplit_once(' ').unwrap().0.to_owned()).collect();
        (codes, folder.run_with_input(&["play", "--format", "json", "Mes jeux/été 1"], "x clé\ntake clé\n").stdout)
    };
    let clean = outcome(|text| text.into());
    assert!(clean.0.contains(&"warning yaml11-boolean".into()) && clean.1.contains("[\"clé\"]"), "{clean:?}");
    for (name, save) in SAVINGS {
        assert_eq!(outcome(save), clean, "{name}");
    }
}

#[test]
fn other_encodings_are_named_and_cause_no_further_errors() {
    let unmarked: Vec<u8> = "- id: torch\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases = [
        (
            &b"- id: torch\n  description: It\x92s caf\xE9.\n"[..],
            "items.yaml:2:18: error[invalid-encoding]: this file is not UTF-8: byte 0x92 looks like `’` saved as Windows-1252\n",
        ),
        (&unmarked, "items.yaml:1:1: error[invalid-encoding]: this file looks like UTF-16 without a byte order mark\n"),
    ];
    for (bytes, expected) in cases {
        let folder = Folder::pack(CLEAN);
        folder.write("items.yaml", bytes);
        assert_eq!(folder.run(&["validate", "--fix", "--format", "short"]).stdout, expected);
        assert_eq!(std::fs::read(folder.path().join("items.yaml")).unwrap(), bytes);
    }
}

#[test]
fn sizes_past_the_limits_are_refused_unread() {
    let with_sparse_files = |count: usize, mebibytes: u64| {
        let folder = Folder::pack(CLEAN);
        for name in (0..count).map(|number| format!("events/{number}.yaml")) {
            folder.write(&name, "");
            std::fs::File::create(folder.path().join(name)).unwrap().set_len(mebibytes << 20).unwrap();
        }
        folder.run(&["validate", "--format", "short"]).stdout
    };
    assert_eq!(
        with_sparse_files(1, 257),
        "events/0.yaml:1:1: error[limit-exceeded]: this file is 257 MiB, past the limit of 256 MiB for a file\n"
    );
    assert_eq!(
        with_sparse_files(5, 250),
        "world.yaml:1:1: error[limit-exceeded]: this pack is 1251 MiB, past the limit of 1 GiB for a pack\n"
    );
}

#[cfg(unix)]
#[test]
fn pipes_and_bad_links_are_refused_without_waiting() {
    let cases = [
        ("mkfifo events.yaml", "not a regular file"),
        ("rm world.yaml && mkfifo world.yaml", "not a regular file"),
        ("ln -s /dev/zero events.yaml", "not a regular file"),
        ("ln -s gone events.yaml", "a link to nothing"),
        ("ln -s events.yaml events.yaml", "symbolic links"),
        ("mkdir events && ln -s . events/again", "a link to a folder that holds it"),
        ("cp world.yaml world.yml", "both `world.yaml` and `world.yml`"),
    ];
    for (setup, words) in cases {
        let folder = Folder::pack(CLEAN);
        assert!(
            std::process::Command::new("sh").args(["-c", setup]).current_dir(folder.path()).status().unwrap().success()
        );
        let run = folder.run(&["validate"]);
        assert!(run.code == 1 && run.stdout.contains(words), "{setup}: {run:?}");
        assert_eq!(findings(&folder), ["error unreadable-file 1"], "{setup}");
    }
}
