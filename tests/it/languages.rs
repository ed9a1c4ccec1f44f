//! `world messages`, German games and a pack's own language, through the real binary.

use serde_json::Value;

use crate::support::{Folder, assert_generated, repository};

fn started(code: &str) -> Folder {
    let folder = Folder::empty();
    assert_eq!(folder.run(&["init", "--language", code, "."]).code, 0);
    folder
}

#[test]
fn a_starter_in_any_language_passes_every_check() {
    for code in ["de", "de-CH", "nl", "no"] {
        let folder = started(code);
        for command in [&["validate", "--deny-warnings"][..], &["prove", "--strict"], &["test", "--deny-uncovered"]] {
            let run = folder.run(command);
            assert_eq!(run.code, 0, "{code}: {run:?}");
        }
        assert_eq!(folder.path().join("language/story.ftl").exists(), !code.starts_with("de"));
    }
    assert!(Folder::empty().run(&["init", "--language", "German", "."]).stderr.contains("such as `de`"));
}

#[test]
fn a_translated_file_takes_effect_however_it_was_saved() {
    let folder = started("nl");
    let translated = folder.read("language/verbs.ftl").replace("You can't go {", "Géén weg naar {");
    let as_windows_saves_it = format!("\u{FEFF}{translated}").replace('\n', "\r\n");
    let in_utf16 = Vec::from_iter(as_windows_saves_it.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        translated.replace('\n', "\r").into_bytes(),
        translated.into_bytes(),
        as_windows_saves_it.into_bytes(),
        in_utf16,
    ] {
        folder.write("language/verbs.ftl", bytes);
        assert!(folder.run_with_input(&["play"], "west\n").stdout.ends_with("Géén weg naar west from here.\n"));
    }
    folder.write("language/verbs.ftl", b"wait-done = G\xE9\xE9n tijd.\n");
    assert!(folder.run(&["validate"]).stdout.contains("invalid-encoding"));
}

#[test]
fn walkthroughs_and_hints_are_in_german_and_can_be_typed() {
    let folder = started("de");
    let proof = folder.run(&["prove", "--format", "json"]).json();
    let lines = Vec::from_iter(proof["walkthrough"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
    assert_eq!(lines[..2], ["geh nach Osten", "nimm den rostigen Schlüssel"]);
    assert!(folder.run_with_input(&["play"], lines.join(", ")).stdout.ends_with("*** Du hast gewonnen ***\n"));
    assert!(
        folder
            .run_with_input(&["play"], "o\nhinweis\n")
            .stdout
            .contains("Versuch es mit „nimm den rostigen Schlüssel“.")
    );
}

#[test]
fn saves_that_the_player_does_not_name_have_german_names() {
    let folder = started("de");
    let lines = "o\nspeichern\nspielstände\nladen spielstand\nladen\n";
    let told = folder.run_with_input(&["play", "--save-dir", "saves"], lines).stdout;
    assert!(told.matches("„spielstand“").count() == 3 && !told.contains("quicksave"), "{told}");
    assert!(folder.path().join("saves/quicksave.yaml").exists());
}

#[cfg(unix)]
#[test]
fn the_full_screen_is_in_german() {
    use crate::terminal::{ENTER, ESCAPE, Terminal};

    let folder = started("de");
    let mut terminal = Terminal::start(&folder.command(&["play", "--save-dir", "saves"]), 100, 30);
    terminal.wait_for("Neues Spiel").send(ENTER).wait_for("F1 Hilfe").wait_for("Bei dir").wait_for("Karte");
    terminal.send("o. nimm Schluessel\r").wait_for("Du nimmst den rostigen Schlüssel.").wait_for("Zug 2");
    terminal.send(ESCAPE).wait_for("Beenden");
}

#[test]
fn the_example_games_have_the_same_verdicts_in_german() {
    for name in ["showcase", "top-water"] {
        let folder = Folder::copy_of(&repository("worlds").join(name));
        let verdicts = || {
            let mut proof = folder.run(&["prove", "--format", "json"]).json();
            let mut proof = std::mem::take(proof.as_object_mut().unwrap());
            proof.retain(|key, _| {
                ["winnable", "careful_play", "any_play", "rooms", "items", "endings"].contains(&key.as_str())
            });
            proof
        };
        let in_english = verdicts();
        folder.write("world.yaml", folder.read("world.yaml").replace("format: 2", "format: 2\nlanguage: de"));
        assert!(in_english.len() == 6 && verdicts() == in_english, "{name}: {in_english:?}");
    }
}

#[test]
fn the_messages_are_listed_as_a_pack_would_have_them() {
    let (folder, german) = (Folder::empty(), started("de"));
    let found = folder.run(&["messages", "--search", "can’t go {direction} from"]).stdout;
    assert_eq!(found, "# The built-in verbs\ncannot-go: You can't go {direction} from here.\n");
    for (folder, language) in [(started("en"), "en"), (german, "de")] {
        let (listed, all) = (folder.run(&["messages", "--format", "json"]).json(), folder.run(&["messages"]).stdout);
        assert_eq!(
            (&listed["language"], all.clone()),
            (&language.into(), folder.run(&["messages", "--language", language]).stdout)
        );
        let parsed: serde_yaml::Mapping = serde_yaml::from_str(&all).unwrap();
        let is_alike = |it: &Value| parsed[it["id"].as_str().unwrap()].as_str() == it["text"].as_str();
        assert!(parsed.len() > 400 && listed["messages"].as_array().unwrap().iter().all(is_alike));
        folder.write("world.yaml", folder.read("world.yaml") + "messages:\n  oops: x\n");
        assert!(folder.run(&["validate"]).code == 1 && folder.run(&["messages"]).stdout == all);
    }
}

#[test]
fn the_manual_has_a_generated_table_of_the_library() {
    let [english, german] = ["en", "de"].map(|code| {
        let text = std::fs::read_to_string(repository(&format!("src/lang/{code}/library.yaml"))).unwrap();
        serde_yaml::from_str::<Vec<Value>>(&text).unwrap()
    });
    let words = |verb: &Value| {
        Vec::from_iter(verb["words"].as_array().unwrap().iter().map(|it| it.as_str().unwrap())).join(", ")
    };
    let row = |(verb, other): (&Value, &Value)| {
        let means =
            verb["means"].as_str().map(|verb| format!(" (as `{}`)", verb.replace('-', " "))).unwrap_or_default();
        format!("| `{}`{means} | {} | {} |\n", verb["id"].as_str().unwrap(), words(verb), words(other))
    };
    let page = std::fs::read_to_string(repository("docs/verbs.md")).unwrap().replace("\r\n", "\n");
    let head = "| Id | English | German |\n|---|---|---|\n";
    let rows = String::from_iter(english.iter().zip(&german).map(row));
    assert_generated("docs/verbs.md", &format!("{}{head}{rows}", page.split(head).next().unwrap()));
}
