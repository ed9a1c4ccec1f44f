//! Results as GitHub and code scanning read them, and packs that CI must not pass over.

use serde_json::Value;

use crate::support::{Folder, Run};
use crate::validate::CLEAN;

fn sarif(folder: &Folder) -> Value {
    folder.run(&["validate", "--format", "sarif"]).json()["runs"][0].clone()
}

#[test]
fn every_annotation_starts_with_its_place() {
    let unknown: String = (0..15).map(|number| format!("\n  - thing{number}")).collect();
    let run = Folder::pack(&CLEAN.replace("[torch]", &unknown)).run(&["validate", "--format", "github"]);
    let places = run.stdout.lines().map(|line| line.split("::").nth(2).unwrap().split(": ").next().unwrap());
    assert_eq!(Vec::from_iter(places), Vec::from_iter((5..20).map(|line| format!("rooms.yaml:{line}:5"))));
}

#[test]
fn paths_for_github_start_at_the_top_of_the_repository() {
    let broken = CLEAN.replace("- id: torch", "- id: torch\n- id: torch");
    let stuck = CLEAN.replace("south: hall", "south:");
    for (command, fixture, file) in
        [("validate", &broken, "items"), ("prove", &broken, "items"), ("prove", &stuck, "rooms")]
    {
        for has_git in [true, false] {
            let folder = Folder::empty();
            folder.write_pack("games/one", fixture);
            folder.write("games/one/tests/README.md", "");
            folder.write(if has_git { ".git/HEAD" } else { "README.md" }, "");
            for (here, pack) in [("", "games/one"), ("games", "one"), ("games/one", "."), ("games/one/tests", ".")] {
                let run = |format| {
                    let mut world = folder.command(&[command, "--format", format, pack]);
                    world.envs((!has_git).then(|| ("GITHUB_WORKSPACE", folder.path())));
                    Run::of(world.current_dir(folder.path().join(here)), "")
                };
                let (path, github) = (format!("games/one/{file}.yaml"), run("github").stdout);
                assert!(github.starts_with(&format!("::error file={path},")) && !github.contains("../"), "{github}");
                let place = &run("sarif").json()["runs"][0]["results"][0]["locations"][0]["physicalLocation"];
                assert_eq!(place["artifactLocation"]["uri"], path);
                let seen_from_here = run("json").json()["diagnostics"][0]["file"].as_str().unwrap().to_owned();
                assert!(folder.path().join(here).join(seen_from_here).exists());
            }
        }
    }
}

#[test]
fn no_title_is_a_command_in_the_log() {
    for title in ["::notice::x", "\u{a0}::notice::x", "The ##[error]x"] {
        let folder = Folder::pack(&format!("{CLEAN}# world.yaml\n{{format: 1, title: \"{title}\", start: hall}}"));
        folder.write("tests/a.txt", format!("{}\n\nHall\nWarm.\n\n> z\n", title.trim()));
        for command in [&["prove", "--format", "github"][..], &["prove"], &["test"]] {
            let log = folder.run(command).stdout;
            let is_command = |line: &str| line.trim_start().starts_with("::") || line.contains("##[");
            assert!(log.contains(&title[title.len() - 7..]) && !log.lines().any(is_command), "{log}");
        }
    }
    let folder = Folder::pack(&CLEAN.replace("[torch]", "['###[error]']"));
    for format in ["human", "short", "json", "sarif"] {
        assert!(!folder.run(&["validate", "--format", format]).stdout.contains("##["), "{format}");
    }
    let json = folder.run(&["validate", "--format", "json"]).json();
    assert_eq!(json["diagnostics"][0]["message"], "there is no item `###[error]`");
}

#[test]
fn sarif_describes_each_rule_and_knows_a_finding_again_when_it_has_moved() {
    let folder = Folder::pack(&CLEAN.replace("[torch]", "[torch, rope, rope]"));
    let fingerprints = || {
        Vec::from_iter(sarif(&folder)["results"].as_array().unwrap().iter().map(|it| it["partialFingerprints"].clone()))
    };
    let before = fingerprints();
    assert!(before[0]["primaryLocationLineHash"].is_string() && before[0] != before[1], "{before:?}");
    folder.write("rooms.yaml", format!("# A new line.\n{}", folder.read("rooms.yaml")).replace('\n', "\r\n"));
    assert_eq!(fingerprints(), before);
    let rule = &sarif(&folder)["tool"]["driver"]["rules"][0];
    let [short, full] = ["shortDescription", "fullDescription"].map(|key| rule[key]["text"].as_str().unwrap());
    assert!(full.starts_with(short) && (short.len() + 1..=1024).contains(&full.len()), "{rule}");
}

#[test]
fn a_manifest_with_the_wrong_name_is_named_and_its_pack_is_not_passed_over() {
    for name in ["World.yaml", "world.yaml.txt", "world.YML", "worlds.yaml"] {
        let folder = Folder::empty();
        ["good", "bad"].iter().for_each(|pack| folder.write_pack(pack, CLEAN));
        // In two steps, as a change of case alone may be taken for none.
        for (from, to) in [("world.yaml", "aside"), ("aside", name)] {
            std::fs::rename(folder.path().join("bad").join(from), folder.path().join("bad").join(to)).unwrap();
        }
        for command in [&["validate"][..], &["validate", "bad"], &["test", "bad"], &["play", "bad/rooms.yaml"]] {
            let run = folder.run(command);
            assert!(run.code == 2 && run.stderr.contains(name) && run.stderr.contains("rename it"), "{run:?}");
        }
    }
    let folder = Folder::empty();
    folder.write_pack("game", CLEAN);
    folder.write("atlas/World.yaml", "not: ours");
    assert_eq!(folder.run(&["validate"]).code, 0);
}
