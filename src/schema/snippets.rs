//! The examples and snippets that editors offer for a new entry.

use serde_json::{Value, json};

/// A definition, a label, and YAML with `${1:placeholders}`. With its placeholders as they are, each is an example.
const SNIPPETS: &[(&str, &str, &str)] = &[
    (
        "Room",
        "New room",
        "id: ${1:cellar}\nname: ${2:Cellar}\ndescription: ${3:Cold steps end in a puddle.}\nexits:\n  ${4:up}: ${5:kitchen}",
    ),
    ("Item", "New item", "id: ${1:lamp}\nname: ${2:tin lamp}\ndescription: ${3:It smells of paraffin.}"),
    (
        "Item",
        "New container",
        "id: ${1:trunk}\ndescription: ${2:Its straps have perished.}\nportable: false\ncontainer:\n  openable: true\n  items:\n    - ${3:letter}",
    ),
    (
        "Item",
        "New person",
        "id: ${1:ferryman}\ngender: ${2:masculine}\nperson:\n  topics:\n    - id: ${3:fare}\n      say: ${4:What is the fare?}\n      response: ${5:He holds up two fingers.}",
    ),
    ("Item", "New vehicle", "id: ${1:punt}\nportable: false\nvehicle:\n  rooms:\n    - ${2:jetty}\n    - ${3:river}"),
    (
        "Topic",
        "New topic",
        "id: ${1:weather}\nsay: ${2:Will it rain?}\nwords:\n  - ${3:rain}\nresponse: ${4:He looks at the sky.}",
    ),
    ("Timer", "New timer", "id: ${1:fuse}\nturns: 5\neffects:\n  - set: ${2:blown}\nresponse: ${3:The floor jumps.}"),
    ("Door", "New door", "id: ${1:oak_door}\ndescription: ${2:A low oak door.}\nlocked: true\nkey: ${3:brass_key}"),
    (
        "Combination",
        "New recipe",
        "a: ${1:needle}\nb: ${2:cork}\nconsume:\n  - ${1:needle}\n  - ${2:cork}\nproduce: ${3:compass}\nresponse: ${4:The needle swings north.}",
    ),
    ("Event", "New event", "id: ${1:draught}\nwhen:\n  - in: ${2:cellar}\nresponse: ${3:Somewhere a door bangs.}"),
    ("Quest", "New quest", "id: ${1:find_letter}\ntitle: ${2:Find the letter}\ndone_when:\n  - has: ${3:letter}"),
    (
        "Ending",
        "New ending",
        "id: ${1:home}\noutcome: ${2:win}\nwhen:\n  - in: ${3:garden}\ntext: ${4:You are home before dark.}",
    ),
    (
        "Action",
        "New action",
        "verbs:\n  - ${1:ring}\neffects:\n  - set: ${2:bell_rung}\nresponse: ${3:The note hangs in the air.}",
    ),
];

pub fn of(definition: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    SNIPPETS.iter().filter(move |snippet| snippet.0 == definition).map(|&(_, label, text)| (label, text))
}

pub fn add(schema: &mut Value) {
    for (name, definition) in schema["definitions"].as_object_mut().into_iter().flatten() {
        let as_json = |yaml: &str| serde_yaml::from_str::<Value>(yaml).unwrap_or_default();
        let (examples, snippets): (Vec<_>, Vec<_>) = of(name)
            .map(|(label, text)| (as_json(&without_placeholders(text)), json!({"label": label, "body": as_json(text)})))
            .unzip();
        if !examples.is_empty() {
            definition["examples"] = examples.into();
            definition["defaultSnippets"] = snippets.into();
        }
    }
}

fn without_placeholders(snippet: &str) -> String {
    let mut pieces = snippet.split("${");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.filter_map(|piece| piece.split_once(':')).map(|(_, text)| text.replacen('}', "", 1));
    std::iter::once(first.to_owned()).chain(rest).collect()
}
