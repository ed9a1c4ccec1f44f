//! `world schema`, and the files in `schemas/`.

use serde_json::Value;

use crate::support::{Folder, assert_generated, repository};
use crate::validate::CLEAN;

const KINDS: [&str; 9] = ["world", "rooms", "items", "doors", "combinations", "events", "quests", "endings", "timers"];

fn schema(kind: &str) -> Value {
    Folder::empty().run(&["schema", kind]).json()
}

fn for_each_object(value: &Value, visit: &mut impl FnMut(&Value)) {
    if value.is_object() {
        visit(value);
    }
    let children =
        value.as_object().into_iter().flat_map(|object| object.values()).chain(value.as_array().into_iter().flatten());
    children.for_each(|child| for_each_object(child, visit));
}

#[test]
fn generated_schemas_are_fresh() {
    let folder = Folder::empty();
    assert_eq!(folder.run(&["schema", "--out", "new/folder"]).code, 0);
    for name in KINDS.map(|kind| format!("{kind}.schema.json")) {
        assert_generated(&format!("schemas/{name}"), &folder.read(format!("new/folder/{name}")));
    }
}

#[test]
fn schemas_are_draft_7_closed_described_and_without_branches() {
    for kind in KINDS {
        let schema = schema(kind);
        assert_eq!(schema["$schema"], "http://json-schema.org/draft-07/schema#");
        assert!(jsonschema::draft7::meta::is_valid(&schema));
        for_each_object(&schema, &mut |object| {
            assert!(object.get("oneOf").is_none() && object.get("anyOf").is_none(), "{object}");
            for (key, property) in object["properties"].as_object().into_iter().flatten() {
                assert!(property["description"].as_str().is_some_and(|text| !text.is_empty()), "{kind}: {key}");
                assert!(object.get("additionalProperties").is_some(), "{kind}: {key}");
            }
        });
    }
}

#[test]
fn each_example_is_valid() {
    for kind in &KINDS[1..] {
        let schema = schema(kind);
        let entry = schema["items"]["$ref"].as_str().unwrap();
        let examples = &schema.pointer(&entry[1..]).unwrap()["examples"];
        assert!(examples[0].is_object() && jsonschema::draft7::is_valid(&schema, examples), "{kind}: {examples}");
    }
}

#[test]
fn a_packs_own_ids_are_offered_by_kind() {
    let schema = Folder::pack(CLEAN).run(&["schema", "rooms", "--pack", "."]).json();
    let offered = |place: &str| {
        let list = schema.pointer(place).unwrap()["allOf"][0]["$ref"].as_str().unwrap();
        schema.pointer(&list[1..]).unwrap()["examples"].to_string()
    };
    assert_eq!(offered("/definitions/Exit/properties/to"), r#"["hall","yard"]"#);
    assert_eq!(offered("/definitions/Room/properties/items/items"), r#"["torch"]"#);
    assert_eq!(offered("/definitions/Exit/properties/door_id"), "[]");
}

/// Each pack is read by serde_yaml, and written out again as plain JSON with no anchors, comments or block text.
#[test]
fn an_independent_parser_reads_our_packs_as_we_do() {
    for pack in ["worlds/tutorial", "worlds/showcase", "worlds/top-water"].map(repository) {
        let copy = Folder::empty();
        for file in
            walkdir::WalkDir::new(&pack).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file())
        {
            let name = file.path().strip_prefix(&pack).unwrap();
            let mut bytes = std::fs::read(file.path()).unwrap();
            if name.extension().is_some_and(|extension| extension == "yaml") {
                let mut yaml: serde_yaml::Value = serde_yaml::from_slice(&bytes).unwrap();
                yaml.apply_merge().unwrap();
                let json = serde_json::to_value(yaml).unwrap();
                let kind = name.iter().next().unwrap().to_str().unwrap().trim_end_matches(".yaml");
                jsonschema::draft7::validate(&schema(kind), &json).unwrap();
                bytes = format!("{json:#}").into();
            }
            copy.write(name, bytes);
        }
        for command in [
            &["test", "--deny-uncovered"][..],
            &["reach", "--format", "json"],
            &["map", "--puzzles", "--format", "dot"],
        ] {
            let ours = copy.command(command).current_dir(&pack).output().unwrap();
            let theirs = copy.run(command);
            assert_eq!((theirs.code, theirs.stdout), (0, String::from_utf8(ours.stdout).unwrap()), "{command:?}");
        }
    }
}
