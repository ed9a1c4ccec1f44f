//! `world upgrade`.

use crate::support::{Folder, repository};

const SIGNS: &str = r#"
# world.yaml
format: 1   # the old one
title: Stars * and {braces}
start: hall
# rooms.yaml
# A comment with * and { in it.
- id: hall
  name: The *Hall*
  description: >   # a * here too
    "Five * three," it says,
    in {braces}.
  items: [chest, key]
  actions:
    - {verbs: [sit, ponder], response: "*\\* \x2A"}
# items.yaml
- id: key
  appearance: &glint 'A key* glints \{here}'
  description: [*glint, ', you think.']
- id: chest
  container: {locked: true, key: key}
"#;

fn played(folder: &Folder) -> String {
    folder.run_with_input(&["play"], "ponder\nlook\n").stdout
}

#[test]
fn every_pack_in_the_repository_keeps_all_its_bytes_and_its_warnings() {
    let files = ["worlds", "tests/packs", "src"].into_iter().flat_map(|top| walkdir::WalkDir::new(repository(top)));
    let mut upgraded = 0;
    for path in files.map(|entry| entry.unwrap().into_path()) {
        let folder = match path.parent().unwrap() {
            parent if path.ends_with("world.yaml") => Folder::copy_of(parent),
            parent if parent.ends_with("shortcuts") => Folder::pack(&std::fs::read_to_string(&path).unwrap()),
            _ => continue,
        };
        let codes = || {
            let found = folder.run(&["validate", "--format", "json"]).json();
            Vec::from_iter(found["diagnostics"].as_array().unwrap().iter().map(|it| it["code"].clone()))
        };
        let (before, warnings, run) = (folder.contents(), codes(), folder.run(&["upgrade"]));
        assert_eq!(run.code, 0, "{path:?}: {run:?}");
        upgraded += usize::from(run.stdout.starts_with("The pack is now in format 2."));
        let bare = |text: &str| text.replace('\\', "").replace("format: 1", "format: 2");
        assert!(folder.contents().iter().all(|(name, text)| bare(text) == bare(&before[name])), "{path:?}");
        assert!(folder.read("world.yaml").contains("format: 2"), "{path:?}");
        assert_eq!(codes(), warnings, "{path:?}");
        if folder.path().join("tests/win.txt").exists() {
            folder.run(&["test", "--bless"]);
            assert!(
                ["ou have won ***", "gewonnen ***"].iter().any(|it| folder.read("tests/win.txt").contains(it)),
                "{path:?}"
            );
        }
    }
    assert!(upgraded >= 30, "{upgraded}");
}

#[test]
fn text_reads_as_before_and_the_other_differences_are_listed() {
    let folder = Folder::pack(SIGNS);
    let (before, run) = (played(&folder), folder.run(&["upgrade"]));
    assert!(before.contains(r"A key* glints \{here}") && played(&folder) == before, "{}", played(&folder));
    let places = Vec::from_iter(run.stdout.lines().filter_map(|line| line.strip_prefix("  ")));
    let expected = [
        "items.yaml:4  chest",
        "items.yaml:1  key",
        "rooms.yaml:9  sit",
        "rooms.yaml:9  ponder",
        "items.yaml:3  , you think.",
    ];
    assert_eq!((run.code, &places[..5]), (0, &expected[..]), "{run:?}");
    assert!(places[5..] == [r"items.yaml:2  A key* glints \{here}"] && run.stdout.contains("In 3 texts"), "{run:?}");
    assert!(folder.read("rooms.yaml").starts_with(
        "# A comment with * and { in it.\n- id: hall\n  name: The *Hall*\n  description: >   # a * here too\n    \"Five \\* three"
    ));
    let once = folder.contents();
    assert_eq!(
        (folder.run(&["upgrade"]).stdout.as_str(), folder.contents()),
        ("This pack is in format 2 already.\n", once)
    );
}

#[test]
fn encodings_and_line_endings_stay() {
    let (plain, folder) = (Folder::pack(SIGNS), Folder::pack(SIGNS));
    let saved = |text: String| {
        Vec::from_iter(format!("\u{FEFF}{text}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes))
    };
    let names = ["world.yaml", "rooms.yaml", "items.yaml"];
    names.into_iter().for_each(|name| folder.write(name, saved(plain.read(name))));
    assert_eq!(folder.run(&["upgrade"]).stdout, plain.run(&["upgrade"]).stdout);
    for name in names {
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), saved(plain.read(name)), "{name}");
    }
}

#[test]
fn a_save_outlives_it() {
    let folder = Folder::pack(SIGNS);
    folder.run_with_input(&["play"], "take key\nopen chest\nsave mine\n");
    folder.run(&["upgrade"]);
    let frame = folder.run(&["play", "--format", "json", "--load", "mine"]).json();
    assert_eq!((&frame["inventory"], &frame["turn"]), (&serde_json::json!(["key"]), &2.into()));
}

#[test]
fn it_cures_the_errors_that_ask_for_it_and_writes_nothing_while_there_are_others() {
    let timed = format!(
        "{SIGNS}  actions: [{{verbs: [wind], effects: [{{start: fuse}}]}}]\n# timers.yaml\n- {{id: fuse, turns: 2}}\n"
    );
    let folder = Folder::pack(&timed);
    assert!(folder.run(&["validate"]).stdout.contains("run `world upgrade`"));
    assert!(folder.run(&["upgrade"]).stdout.contains("now hold its timers:\n  timers.yaml:1\n"));
    assert_eq!(folder.run(&["validate"]).code, 0);

    for broken in
        [timed.replace("start: fuse", "start: fues"), SIGNS.replace("key]", "key"), SIGNS.replace("format: 1", "")]
    {
        let folder = Folder::pack(&broken);
        let (before, run) = (folder.contents(), folder.run(&["upgrade"]));
        assert!(
            run.code == 1 && run.stdout.starts_with("error[") && run.stdout.contains("Nothing was changed"),
            "{run:?}"
        );
        assert_eq!(folder.contents(), before);
    }
}

#[test]
fn an_id_that_format_2_keeps_is_reported() {
    let folder = Folder::pack(&SIGNS.replace("chest", "other"));
    let run = folder.run(&["upgrade"]);
    assert!(
        run.code == 1 && run.stdout.contains("error[reserved-id]") && run.stdout.contains("items.yaml:4  other"),
        "{run:?}"
    );
    assert!(folder.read("world.yaml").starts_with("format: 2   # the old one"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_puts_the_other_files_back() {
    let folder = Folder::pack(&format!("{SIGNS}# {}\n", "x ".repeat(2000)));
    let (before, run) = (folder.contents(), folder.run_with_space(1, "upgrade", ""));
    assert!(run.code == 2 && run.stderr.contains("cannot write `items.yaml`"), "{run:?}");
    assert_eq!(folder.contents(), before);
}
