//! `world init`, `--help` and shell completions.

use crate::support::Folder;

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
    let workflow: serde_yaml::Value =
        serde_yaml::from_str(&folder.read("my game/.github/workflows/world.yml")).unwrap();
    let steps = workflow["jobs"]["check"]["steps"].as_sequence().unwrap();
    let commands: Vec<_> = steps.iter().filter_map(|step| step["run"].as_str()?.strip_prefix("world ")).collect();
    assert_eq!(commands.len(), 3);
    for command in commands {
        let arguments: Vec<_> = command.split(' ').chain(["my game"]).collect();
        assert_eq!(folder.run(&arguments).code, 0, "{command}");
    }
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
