//! Keys and values that the schema refuses, or that do not go together.

use super::{HALL, assert_one_error_each, errors};

/// A file of one item, `x`, with these fields.
fn item(fields: &str) -> String {
    format!("# items.yaml\n- {{id: x, {fields}}}")
}

#[test]
fn unknown_keys_come_with_what_was_meant() {
    assert_one_error_each(&[
        ("  Dark: true", "unknown-key 4:3 Dark", "did you mean `dark`?"),
        ("  colour:", "unknown-key 4:3 colour", "use `id`, `name`"),
        ("  exits: {n: hall}", "unknown-key 4:11 n", "did you mean `north`?"),
        ("  exits: {north-east: hall}", "unknown-key 4:11 north-east", "did you mean `northeast`?"),
        ("  exits: {left: hall}", "unknown-key 4:11 left", "not a direction"),
        ("  exits:\n    up: hall\n    one_way: true", "unknown-key 6:5 one_way", "belongs to one exit"),
        ("  north: hall", "unknown-key 4:3 north", "belongs under `exits:`"),
        ("  exits: {up: {room: hall}}", "unknown-key 4:16 room", "did you mean `to`?"),
        ("  exits: {up: {to: hall, response: Up, up}}", "unknown-key 4:40 up", "comma ends unquoted text"),
        ("- id: yard\n  name: Yard\n  descripton: Wet.", "unknown-key 6:3 descripton", "did you mean `description`?"),
        (
            "  exits: {up: yard}\n- ID: yard\n  name: Yard\n  description: Wet.",
            "unknown-key 5:3 ID",
            "did you mean `id`?",
        ),
        ("  dark_when: [{flg: night}]", "unknown-key 4:16 flg", "not a condition"),
        ("  actions: [{verbs: [v], effects: [{unset: x}]}]", "unknown-key 4:37 unset", "did you mean `clear`?"),
    ]);
}

#[test]
fn missing_keys_are_one_error_for_an_entry() {
    assert_one_error_each(&[
        ("- id: yard", "missing-key 4:3 id: yard", "room `yard` has no `name` or `description`"),
        ("  exits: {up: yard}\n- name: The Yard\n  description: Wet.", "missing-key 5:3 name: The Yard", "no `id`"),
        ("  exits:\n    up: {one_way: true}", "missing-key 5:5 up", "no `to`"),
        ("  actions: [{response: Hm.}]", "missing-key 4:13 {response: Hm.}", "no `verbs`"),
        ("# doors.yaml\n- id: gate", "missing-key 1:3 id: gate", "no `description`"),
        (
            "# items.yaml\n- id: x\n- id: y\n# combinations.yaml\n- {a: x, b: y}",
            "missing-key 1:3 {a: x, b: y}",
            "no `response`",
        ),
        ("# events.yaml\n- repeat: true", "missing-key 1:3 repeat: true", "no `id`"),
        ("# quests.yaml\n- id: q", "missing-key 1:3 id: q", "no `title` or `done_when`"),
        ("# endings.yaml\n- id: e", "missing-key 1:3 id: e", "no `outcome` or `text`"),
        ("# world.yaml\ntitle: T", "missing-key 1:1 title: T", "no `format` or `start`"),
        ("  exits: {up: {to: hall, type: door}}", "missing-key 4:32 door", "no `door_id`"),
        (
            "  dark_when: [{at: {item: x}}]\n# items.yaml\n- id: x",
            "missing-key 4:15 {at: {item: x}}",
            "no `room` or `container`",
        ),
    ]);
}

#[test]
fn wrong_values() {
    assert_one_error_each(&[
        ("  dark: very", "wrong-type 4:9 very", "`true` or `false`"),
        ("  dark: \"true\"", "wrong-type 4:9 \"true\"", "remove the quotes"),
        ("  items: rope\n# items.yaml\n- id: rope", "wrong-type 4:10 rope", "write `[rope]`"),
        ("  items: rope, lamp", "wrong-type 4:10 rope, lamp", "write `[rope, lamp]`"),
        ("  items: [[rope]]", "wrong-type 4:11 [rope]", "must be an id"),
        ("  items: ['']", "invalid-id 4:11 ''", "cannot be empty"),
        ("  dark_when: {flag: night}", "wrong-type 4:14 {flag: night}", "must be a list"),
        ("  dark_when: [night]", "wrong-type 4:15 night", "`flag: night`"),
        ("  dark_when: [{}]", "wrong-type 4:15 {}", "empty"),
        ("  dark_when: [{not: [{flag: x}]}]", "wrong-type 4:21 [{flag: x}]", "`all:` or `any:`"),
        ("  exits:\n    - north: hall", "wrong-type 5:5 - north: hall", "must be a map"),
        ("- id: yard\n  name:\n  description: Wet.", "wrong-type 5:3 name", "has no value"),
        ("- id: yard\n  name: #1 Yard\n  description: Wet.", "wrong-type 5:3 name", "starts a comment"),
        ("- id: yard\n  name: Yard\n  description:\n    - It says: go", "unknown-key 7:7 It says", "quotes"),
        ("  exits: {up: yard}\n- yard", "wrong-type 5:3 yard", "must be a map"),
        ("# items.yaml\n- id: box\n  container:", "wrong-type 2:3 container", "`container: {}`"),
        ("# endings.yaml\n- {id: e, outcome: won, text: T}", "invalid-value 1:20 won", "did you mean `win`?"),
        ("# endings.yaml\n- {id: e, outcome: 1, text: T}", "invalid-value 1:20 1", "`win` or `lose`"),
    ]);
}

#[test]
fn lists_that_may_not_be_empty() {
    assert_one_error_each(&[
        ("  dark_when: []", "empty-list 4:14 []", "`dark: true`"),
        ("  dark_when: [{any: []}]", "empty-list 4:21 []", "`any`"),
        ("  actions: [{verbs: []}]", "empty-list 4:21 []", "`verbs`"),
        ("  actions: [{verbs: [v], words: []}]", "empty-list 4:33 []", "`words`"),
        (&item("actions: [{verbs: [v], with: []}]"), "empty-list 1:40 []", "`with`"),
        ("# quests.yaml\n- {id: q, title: T, done_when: []}", "empty-list 1:32 []", "`done_when`"),
        ("# endings.yaml\n- {id: e, outcome: win, text: T, when: []}", "empty-list 1:40 []", "`end` effect"),
    ]);
}

#[test]
fn keys_that_do_not_go_together() {
    let door = |fields: &str| format!("# doors.yaml\n- {{id: x, description: D{fields}}}");
    let open_exit = format!("  exits: {{up: {{to: hall, type: open, door_id: x}}}}\n{}", door(""));
    assert_one_error_each(&[
        ("  dark: true\n  dark_when: [{flag: x}]", "conflicting-keys 5:14 [{flag: x}]", "`dark` and `dark_when`"),
        ("  dark_when: [{flag: x, in: hall}]", "conflicting-keys 4:25 in", "one key"),
        ("  actions: [{verbs: [v], fail_text: A, failText: B}]", "conflicting-keys 4:40 failText", "two spellings"),
        ("  actions: [{verbs: [v], with: [x]}]\n# items.yaml\n- id: x", "conflicting-keys 4:32 [x]", "item or a door"),
        (&item("actions: [{verbs: [v], words: [w], with: [x]}]"), "conflicting-keys 1:52 [x]", "`words` and `with`"),
        (&item("container: {open: true, locked: true}"), "conflicting-keys 1:43 true", "open and locked"),
        (&item("container: {openable: false, open: true}"), "conflicting-keys 1:33 false", "is openable"),
        (&door(", open: true, locked: true"), "conflicting-keys 1:47 true", "open and locked"),
        (&open_exit, "conflicting-keys 4:47 x", "type `open`"),
        ("  dark_when: [{not: {here: x}}]\n# items.yaml\n- id: x", "circular-condition 4:21 {here: x}", "`dark_when`"),
        (
            "  exits: {up: {to: hall, hidden: true, requires: [here: x]}}\n# items.yaml\n- id: x",
            "circular-condition 4:51 here: x",
            "hidden exit",
        ),
    ]);
}

#[test]
fn the_manifest() {
    let with = |line: &str| format!("# world.yaml\nformat: 1\ntitle: T\nstart: hall\n{line}");
    let counting = |script: &str| with(&format!("counters: {{oil: {{max: 3}}}}\nactions: [{{verbs: [v], {script}}}]"));
    assert_one_error_each(&[
        (&with("darkness: dim"), "invalid-value 4:11 dim", "`blocks` or `hides`"),
        (&with("lint: {one-way-exit: off}"), "invalid-value 4:22 off", "did you mean `allow`?"),
        (&with("counters: {oil: {start: 1}}"), "missing-key 4:12 oil", "no `max`"),
        (&with("counters: {oil: {max: 1.5}}"), "wrong-type 4:23 1.5", "whole number"),
        (&with("counters: {oil: {max: 99999999999}}"), "invalid-value 4:23 99999999999", "2147483647"),
        (&with("counters: {oil: {start: 9, max: 3}}"), "invalid-value 4:25 9", "range of 0 to 3"),
        (&with("counters: {oil: {min: 1, max: 3}}"), "invalid-value 4:12 oil", "starts at 0"),
        (&with("counters: {oil: {max: -1}}"), "invalid-value 4:23 -1", "below its `min`"),
        (&counting("requires: [counter: {name: oil}]"), "missing-key 5:35 counter: {name: oil}", "`at_least`"),
        (&counting("effects: [counter: {name: oil, add: 1, set: 2}]"), "conflicting-keys 5:68 2", "`add` and `set`"),
        ("# world.yaml\nformat: 0\ntitle: T\nstart: hall", "invalid-value 1:9 0", "no format 0"),
        ("# world.yaml\nformat: one\ntitle: T\nstart: hall", "wrong-type 1:9 one", "whole number"),
        ("  weather: wet\n# world.yaml\nformat: 3\nmusic: on", "unsupported-format 1:9 3", "needs a newer world"),
        ("# world.yaml", "wrong-type 1:1 ", "it is empty"),
        ("# world.yaml\n- format: 1\n- title: T", "wrong-type 1:3 format: 1", "it is a list"),
    ]);
}

#[test]
fn a_map_where_the_list_should_be_still_defines_its_ids() {
    let items = |text: &str| format!("  items: [rope]\n# items.yaml\n{text}");
    assert_one_error_each(&[
        (&items("items:\n  - id: rope"), "wrong-type 1:1 items", "remove the line `items:`"),
        (&items("id: rope\nname: Rope"), "wrong-type 1:1 id", "`- `"),
        (&items("rope:\n  name: Rope"), "wrong-type 1:1 rope", "`- id: …`"),
    ]);
}

#[test]
fn one_run_reports_every_shape_and_reference_error_of_an_entry() {
    let found = errors(&format!("{HALL}  drak: true\n  items: [ghost]\n  exits: {{n: nowhere, up: {{hidden: 3}}}}\n"));
    let codes: Vec<_> = found.iter().map(|error| error.split(' ').next().unwrap()).collect();
    assert_eq!(codes, ["unknown-key", "unknown-item", "unknown-key", "unknown-room", "missing-key", "wrong-type"]);
}
