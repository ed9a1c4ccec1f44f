//! `world init`, `--help` and shell completions.

use std::path::Path;

use crate::support::{Folder, Run};

#[test]
fn a_new_pack_passes_every_check() {
    let folder = Folder::empty();
    assert!(folder.run(&["init", "my game"]).stdout.contains("world play \"my game\""));
    for command in [&["validate", "--deny-warnings"][..], &["prove", "--strict"], &["test", "--deny-uncovered"]] {
        let run = folder.run(&[command, &["my game"]].concat());
        assert_eq!(run.code, 0, "{run:?}");
    }
    let rooms = folder.read("my game/rooms.yaml");
    let schema = rooms.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=").unwrap();
    assert_eq!(folder.read(format!("my game/{schema}")), folder.run(&["schema", "rooms"]).stdout);
}

fn workflow(folder: &Folder, path: &str) -> serde_yaml::Value {
    serde_yaml::from_str(&folder.read(path)).unwrap()
}

#[test]
fn the_workflow_is_where_github_looks_and_its_commands_pass() {
    for (git, here, typed, path, game) in [
        ("elsewhere/.git/HEAD", "", "my game", "my game/.github/workflows/world.yml", "."),
        (".git/HEAD", "", ".", ".github/workflows/world.yml", "."),
        (".git/HEAD", "", "games/1: été #2", ".github/workflows/world-games-1-été-2.yml", "games/1: été #2"),
        ("top/.git", "top/games", "../true", "top/.github/workflows/world-true.yml", "true"),
    ] {
        // Windows has no colons in names.
        let [typed, game] = [typed, game].map(|name| if cfg!(windows) { name.replace(':', "") } else { name.into() });
        let folder = Folder::empty();
        folder.write(git, "");
        folder.write(Path::new(here).join("notes.md"), "");
        let made = Run::of(folder.command(&["init", &typed]).current_dir(folder.path().join(here)), "");
        let (top, name) = path.split_once(".github/workflows/").unwrap();
        assert!(made.stdout.contains(name) && made.stdout.contains("fill in WORLD_ADDRESS"), "{made:?}");
        let workflows = folder.contents().into_keys().filter(|file| file.iter().any(|part| part == ".github"));
        assert_eq!(Vec::from_iter(workflows), [Path::new(path)]);

        let workflow = workflow(&folder, path);
        assert_eq!(workflow["env"]["GAME"], game);
        let steps = workflow["jobs"]["check"]["steps"].as_sequence().unwrap();
        let commands: Vec<_> = steps.iter().filter_map(|step| step["run"].as_str()?.strip_prefix("world ")).collect();
        assert_eq!(commands.len(), 4);
        let pack = folder.path().join(top).join(&game);
        for command in commands {
            let command = command.replace("$RUNNER_TEMP", "temp").replace('"', "");
            let run = Run::of(folder.command(&Vec::from_iter(command.split(' '))).current_dir(&pack), "");
            assert_eq!(run.code, 0, "{command}: {run:?}");
        }
        assert!(pack.join("temp/site/index.html").is_file());
    }
}

#[test]
fn the_workflow_is_pinned_runs_once_for_a_pull_request_and_needs_no_settings() {
    let folder = Folder::empty();
    folder.run(&["init", "."]);
    let path = ".github/workflows/world.yml";
    let (text, workflow) = (folder.read(path), workflow(&folder, path));
    assert_eq!(workflow["env"]["WORLD_VERSION"], concat!("v", env!("CARGO_PKG_VERSION")));
    assert_eq!(workflow["env"]["PUBLISH"], false);
    assert!(workflow["on"]["push"]["branches"].is_sequence() && workflow["on"].get("pull_request").is_some());
    assert!(!text.contains("vars.") && !text.contains("secrets."));
    // Its name is that of a pack's first file.
    assert_eq!(folder.run(&["validate", path]).code, 0);
}

#[test]
fn a_folders_name_is_no_expression_in_the_workflow() {
    let folder = Folder::empty();
    folder.write(".git/HEAD", "");
    folder.run(&["init", "${{ github.token }}"]);
    let workflow = workflow(&folder, ".github/workflows/world-github-token.yml");
    assert_eq!(workflow["env"]["GAME"], "${{ '${{' }} github.token }}");
}

#[test]
fn each_new_pack_is_in_the_newest_format_and_has_an_ifid_of_its_own() {
    let folder = Folder::empty();
    let [first, second] = ["first", "second"].map(|name| {
        folder.run(&["init", name]);
        serde_yaml::from_str::<serde_yaml::Value>(&folder.read(format!("{name}/world.yaml"))).unwrap()
    });
    assert!(first["format"] == 2 && first["ifid"].is_string() && first["ifid"] != second["ifid"], "{first:?}");
}

#[test]
fn nothing_is_ever_overwritten() {
    let folder = Folder::empty();
    folder.write("drafts/items.yml", "mine");
    let refused = folder.run(&["init", "drafts"]);
    assert!(refused.code == 2 && refused.stderr.contains("items.yml"), "{refused:?}");
    assert_eq!(std::fs::read_dir(folder.path().join("drafts")).unwrap().count(), 1);

    folder.write("game/.vscode/settings.json", "mine");
    assert!(folder.run(&["init", "game"]).stdout.contains("Left game/.vscode/settings.json as it was."));
    assert_eq!(folder.read("game/.vscode/settings.json"), "mine");
    assert!(folder.run(&["init", "game"]).stderr.contains("is a pack already"));
}

#[test]
fn every_command_has_examples_and_completions() {
    let folder = Folder::empty();
    let scripts = ["bash", "zsh", "fish", "powershell"].map(|shell| folder.run(&["completions", shell]).stdout);
    for command in [
        "init",
        "play",
        "validate",
        "prove",
        "test",
        "reach",
        "map",
        "explain",
        "messages",
        "schema",
        "lsp",
        "completions",
    ] {
        let help = folder.run(&[command, "--help"]);
        assert!(help.code == 0 && help.stdout.contains(&format!("Examples:\n  world {command}")), "{help:?}");
        assert!(scripts.iter().all(|script| script.contains(command)));
    }
}
