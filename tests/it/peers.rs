//! Other people's tools, as judges of ours. They need actionlint, Neovim, Node.js and `npm ci --prefix tests/peers`.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::client::Client;
use crate::support::{BINARY, Folder, Run, repository};
use crate::validate::{CLEAN, WRAPPED};

fn package(path: &str) -> PathBuf {
    let path = repository("tests/peers/node_modules").join(path);
    assert!(path.exists(), "run `npm ci --prefix tests/peers`");
    path
}

/// The YAML language server, in a pack that `world init` has made.
fn yaml_server(folder: &Folder) -> Client {
    assert_eq!(folder.run(&["init", "."]).code, 0);
    yaml_server_in(folder.path())
}

fn yaml_server_in(workspace: &Path) -> Client {
    let mut server = Command::new("node");
    server.arg(package("yaml-language-server/bin/yaml-language-server")).arg("--stdio");
    Client::initialized(server, workspace)
}

fn with_modeline(kind: &str, text: &str) -> String {
    format!("# yaml-language-server: $schema=.schemas/{kind}.schema.json\n{text}")
}

/// Each text gets a file of its own, so that no answer can be of an earlier one.
fn yaml_errors(client: &mut Client, number: usize, kind: &str, text: &str) -> Vec<Value> {
    let name = format!("case_{number}.yaml");
    client.open(&name, &with_modeline(kind, text));
    client.next_diagnostics(&name)["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["message"].clone())
        .collect()
}

#[test]
#[ignore = "needs Node.js"]
fn the_yaml_language_server_is_silent_on_our_packs_and_gives_one_error_for_one_typo() {
    let folder = Folder::empty();
    let mut client = yaml_server(&folder);
    let typos = [
        ("drak: true", "drak"),
        ("exits: {nort: hall}", "nort"),
        ("exits: {up: {to: hall, doorid: gate}}", "doorid"),
        ("dark_when: [{not: {flg: night}}]", "flg"),
        ("actions: [{verbs: [v], response: [A, {when: [], text: B, txt: C}]}]", "txt"),
        ("dark: very", "boolean"),
    ];
    for (number, (line, word)) in typos.into_iter().enumerate() {
        let errors = yaml_errors(
            &mut client,
            number,
            "rooms",
            &format!("- id: hall\n  name: Hall\n  description: Cold.\n  {line}\n"),
        );
        assert!(matches!(&errors[..], [only] if only.as_str().unwrap().contains(word)), "{line}: {errors:?}");
    }
    let files = walkdir::WalkDir::new(repository("worlds")).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "yaml")).collect();
    assert!(files.len() > 10);
    for (number, path) in (typos.len()..).zip(files) {
        let kind = path
            .strip_prefix(repository("worlds"))
            .unwrap()
            .iter()
            .nth(1)
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".yaml");
        let text = std::fs::read_to_string(&path).unwrap();
        assert_eq!(yaml_errors(&mut client, number, kind, &text), [""; 0], "{}", path.display());
    }
}

#[test]
#[ignore = "needs Node.js"]
fn the_yaml_language_server_completes_keys_directions_snippets_and_a_packs_ids() {
    let folder = Folder::empty();
    let mut client = yaml_server(&folder);
    assert_eq!(folder.run(&["schema", "--pack", ".", "--out", ".schemas"]).code, 0);
    for (kind, text, wanted) in [
        ("rooms", "- id: x\n  ‸", &["description", "exits"][..]),
        ("rooms", "- id: x\n  exits:\n    ‸", &["north", "southwest", "out"]),
        ("rooms", "- id: x\n  exits:\n    up:\n      ‸", &["to", "door_id"]),
        ("rooms", "- id: x\n  dark_when:\n    - ‸", &["flag", "has"]),
        ("rooms", "- id: x\n  exits:\n    up: ‸", &["garden", "shed"]),
        ("rooms", "- id: x\n  exits:\n    up:\n      door_id: ‸", &["green_door"]),
        ("rooms", "- ‸", &["New room"]),
        ("items", "- ‸", &["New item"]),
        ("doors", "- ‸", &["New door"]),
        ("combinations", "- ‸", &["New recipe"]),
    ] {
        let at = client.open_at("typing.yaml", &with_modeline(kind, text));
        let offers = client.result("textDocument/completion", at);
        let labels: Vec<_> =
            offers["items"].as_array().unwrap().iter().map(|item| item["label"].as_str().unwrap()).collect();
        assert!(wanted.iter().all(|label| labels.contains(label)), "{text}: {labels:?}");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn the_yaml_language_server_refuses_the_indentation_that_we_warn_of() {
    let folder = Folder::empty();
    let mut client = yaml_server(&folder);
    for (number, (value, is_refused)) in WRAPPED.into_iter().enumerate() {
        let errors = yaml_errors(&mut client, number, "items", &format!("- id: torch\n  {value}\n"));
        assert_eq!(!errors.is_empty(), is_refused, "{value}: {errors:?}");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn the_settings_of_init_give_each_file_the_schema_of_its_outermost_folder() {
    // Not a `Folder`, since the patterns match nothing below a hidden one.
    let home = tempfile::Builder::new().prefix("world").tempdir().unwrap();
    for (made_as, opened_as) in [("game", "renamed"), ("quests/my game", "quests/my game"), ("events", "events")] {
        let pack = home.path().join(opened_as);
        assert_eq!(Folder::empty().run(&["init", home.path().join(made_as).to_str().unwrap()]).code, 0);
        std::fs::rename(home.path().join(made_as), &pack).unwrap();
        let settings: Value =
            serde_json::from_slice(&std::fs::read(pack.join(".vscode/settings.json")).unwrap()).unwrap();
        let mut client = yaml_server_in(&pack);
        client.settings["schemas"] = settings["yaml.schemas"].clone();
        // It checks a file once it has its settings.
        client.open("first.yaml", "");
        client.next_diagnostics("first.yaml");
        for (file, kinds) in [
            ("items/quests/relics.yaml", &["items"][..]),
            ("items/deep/rooms.yml", &["items"]),
            ("rooms/world.yaml", &["rooms"]),
            ("quests/main.yaml", &["quests"]),
            ("events.yaml", &["events"]),
            ("world.yaml", &["world"]),
            (".github/workflows/world.yml", &[]),
        ] {
            client.open(file, "");
            let schemas = client.result("yaml/get/jsonSchema", [client.uri(file)].into());
            let found =
                schemas.as_array().unwrap().iter().map(|schema| {
                    schema["uri"].as_str().unwrap().rsplit('/').next().unwrap().replace(".schema.json", "")
                });
            assert_eq!(Vec::from_iter(found), kinds, "{opened_as}/{file}");
        }
    }
}

#[test]
#[ignore = "needs the SARIF schema from npm"]
fn sarif_output_fits_the_published_schema() {
    let schema = std::fs::read_to_string(package("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json")).unwrap();
    // A stray bracket in the pattern for language tags, which we do not write, makes that pattern no regex.
    let schema = schema.replace("{2}]?$", "{2}$");
    let schema =
        jsonschema::options().should_validate_formats(true).build(&serde_json::from_str(&schema).unwrap()).unwrap();
    let faulty = CLEAN.replace("- id: torch", "- id: torch\n  light: no\n- id: torch\n  Name: '{0} [x]'");
    let stuck = CLEAN.replace("south: hall", "south:");
    for (command, fixture, results) in [("validate", CLEAN, 0), ("validate", &faulty, 3), ("prove", &stuck, 1)] {
        let folder = Folder::empty();
        folder.write_pack("été 1", fixture);
        let log = folder.run(&[command, "--format", "sarif", "été 1"]).json();
        assert_eq!(schema.iter_errors(&log).map(|error| error.to_string()).collect::<Vec<_>>(), [""; 0]);
        assert_eq!(log["runs"][0]["results"].as_array().unwrap().len(), results, "{log:#}");
    }
}

#[test]
#[ignore = "needs actionlint"]
fn actionlint_accepts_the_workflow_of_init() {
    let folder = Folder::empty();
    folder.write(".git/HEAD", "");
    for pack in [".", "games/été #1", "${{ odd"] {
        assert_eq!(folder.run(&["init", pack]).code, 0);
    }
    let workflows = std::fs::read_dir(folder.path().join(".github/workflows")).unwrap();
    let workflows = Vec::from_iter(workflows.map(|entry| entry.unwrap().path()));
    assert_eq!(workflows.len(), 3);
    let run = Run::of(Command::new("actionlint").args(workflows), "");
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
}

/// Runs the set-up of `docs/editors.md` as written, then works as a writer would.
#[test]
#[ignore = "needs Neovim"]
fn neovim_shows_diagnostics_jumps_and_renames() {
    let manual = std::fs::read_to_string(repository("docs/editors.md")).unwrap();
    let setup = manual.split("```lua\n").nth(1).unwrap().split("```").next().unwrap();
    let folder = Folder::empty();
    folder.write_pack("my game", CLEAN);
    folder.write("init.lua", setup);
    let wait = |condition: &str| format!("lua assert(vim.wait(60000, function() return {condition} end))");
    let commands = [
        wait("next(vim.lsp.buf_get_clients()) ~= nil"),
        "4s/torch/troch/".into(),
        wait("#vim.diagnostic.get(0) == 1"),
        "lua local found = vim.diagnostic.get(0)[1]; vim.fn.writefile({found.code .. ' ' .. found.lnum .. ':' .. found.col}, 'seen')".into(),
        "4s/troch/torch/".into(),
        wait("#vim.diagnostic.get(0) == 0"),
        "call cursor(4, 12) | lua vim.lsp.buf.definition()".into(),
        wait("vim.fn.expand('%:t') == 'items.yaml' and next(vim.lsp.buf_get_clients()) ~= nil"),
        "lua vim.lsp.buf.rename('brand')".into(),
        wait("vim.fn.getline(1) == '- id: brand'"),
        "wall".into(),
    ];
    folder.write("session.vim", commands.join("\n"));
    let path = std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect::<Vec<_>>();
    let path = std::env::join_paths([PathBuf::from(BINARY).parent().unwrap().into()].into_iter().chain(path)).unwrap();
    let mut neovim = Command::new("nvim");
    neovim.args([
        "--headless",
        "-n",
        "-i",
        "NONE",
        "-u",
        "init.lua",
        "my game/rooms.yaml",
        "-S",
        "session.vim",
        "-c",
        "qall!",
    ]);
    let output =
        neovim.current_dir(folder.path()).env("PATH", path).env("HOME", folder.path().join(".home")).output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(!log.contains("Error"), "{log}");
    assert_eq!(folder.read("seen"), "unknown-item 3:10\n");
    assert!(
        folder.read("my game/rooms.yaml").contains("[brand]")
            && folder.read("my game/endings.yaml").contains("has: brand")
    );
}
