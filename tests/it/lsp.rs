//! `world lsp`, over standard input and output.

use serde_json::{Value, json};

use crate::client::Client;
use crate::support::Folder;
use crate::validate::{CLEAN, findings};

const THINGS: &str = "\
# world.yaml
format: 1
title: T
start: hall
counters: {oil: {max: 3}}
# rooms.yaml
# rooms/fixed.yaml
- {id: hall, name: Great Hall, description: D, dark_when: [flag: night]}
# items.yaml
- {id: lamp, switchable: true}
- {id: box, container: {}}
# doors.yaml
- {id: gate, description: D}
";

fn serve(fixture: &str) -> (Folder, Client) {
    let folder = Folder::pack(fixture);
    let client = Client::initialized(folder.command(&["lsp"]), folder.path());
    (folder, client)
}

/// A range as line, character, line, character.
fn corners(range: &Value) -> [usize; 4] {
    ["/start/line", "/start/character", "/end/line", "/end/character"]
        .map(|path| range.pointer(path).unwrap().as_u64().unwrap() as usize)
}

/// Locations as `file:line`.
fn lines(locations: &Value) -> Vec<String> {
    let describe = |place: &Value| {
        format!("{}:{}", place["uri"].as_str().unwrap().rsplit('/').next().unwrap(), corners(&place["range"])[0] + 1)
    };
    locations.as_array().unwrap().iter().map(describe).collect()
}

fn edited(text: &str, edits: &Value) -> String {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    let line_start =
        |line| text.split_inclusive('\n').take(line).map(|line| line.encode_utf16().count()).sum::<usize>();
    for edit in edits.as_array().unwrap().iter().rev() {
        let [line, character, end_line, end_character] = corners(&edit["range"]);
        units.splice(
            line_start(line) + character..line_start(end_line) + end_character,
            edit["newText"].as_str().unwrap().encode_utf16(),
        );
    }
    String::from_utf16(&units).unwrap()
}

/// Applies a workspace edit to the disk.
fn apply(edit: &Value) {
    let changes = edit["changes"].as_object().into_iter().flatten().map(|(uri, edits)| (uri.as_str(), edits));
    let documents = edit["documentChanges"].as_array().into_iter().flatten();
    for (uri, edits) in
        changes.chain(documents.filter_map(|change| Some((change["textDocument"]["uri"].as_str()?, &change["edits"]))))
    {
        let path = url::Url::parse(uri).unwrap().to_file_path().unwrap();
        std::fs::write(&path, edited(&std::fs::read_to_string(&path).unwrap_or_default(), edits)).unwrap();
    }
}

#[test]
fn diagnostics_follow_unsaved_edits_across_files_and_clear() {
    let (folder, mut client) = serve(CLEAN);
    client.open("items.yaml", "- id: torch\n");
    client.change("items.yaml", [(0, 7), (0, 9)], "ro");
    let found = client.expect("rooms.yaml", &["unknown-item"]);
    assert_eq!(
        (corners(&found[0]["range"]), &found[0]["message"]),
        ([3, 10, 3, 15], &json!("there is no item `torch`\nhelp: did you mean `troch`?"))
    );
    client.change("items.yaml", [(0, 7), (0, 9)], "or");
    client.expect("rooms.yaml", &[]);
    client.change("items.yaml", [(0, 0), (9, 0)], "");
    client.expect("rooms.yaml", &["unknown-item"]);
    client.notify("textDocument/didClose", json!({"textDocument": {"uri": client.uri("items.yaml")}}));
    client.expect("rooms.yaml", &[]);
    assert_eq!(folder.read("items.yaml"), "- id: torch\n");
}

#[test]
fn positions_are_utf16_with_crlf_and_paths_are_percent_encoded() {
    let folder = Folder::empty();
    folder.write_pack("mes jeux/été #1", CLEAN);
    let mut client = Client::initialized(folder.command(&["lsp"]), folder.path());
    let name = "mes jeux/été #1/items.yaml";
    assert!(client.uri(name).ends_with("mes%20jeux/%C3%A9t%C3%A9%20%231/items.yaml"));
    client.open(name, "# 𝄞\r\n- {id: torch, name: 𝄞é𝄞, lihgt: true}\r\n");
    assert_eq!(corners(&client.expect(name, &["unknown-key"])[0]["range"]), [1, 27, 1, 32]);
    client.change(name, [(1, 27), (1, 32)], "portable");
    client.expect(name, &[]);
    client.open(name, "\u{FEFF}- {id: torch, x: 1}");
    assert_eq!(corners(&client.expect(name, &["unknown-key"])[0]["range"]), [0, 15, 0, 16]);
}

#[test]
fn several_packs_and_files_that_come_and_go_on_disk() {
    let folder = Folder::empty();
    folder.write_pack("one", &CLEAN.replace("[torch]", "[torch, rope]"));
    folder.write_pack("two", &CLEAN.replace("north: yard", "north: yrad"));
    let mut client = Client::initialized(folder.command(&["lsp"]), folder.path());
    client.expect("one/rooms.yaml", &["unknown-item"]);
    client.expect("two/rooms.yaml", &["unknown-room"]);
    folder.write("one/items/more.yaml", "- {id: rope, light: no}");
    client.expect("one/rooms.yaml", &[]);
    client.expect("one/items/more.yaml", &["yaml11-boolean"]);
    std::fs::remove_dir_all(folder.path().join("one/items")).unwrap();
    client.expect("one/items/more.yaml", &[]);
    client.expect("one/rooms.yaml", &["unknown-item"]);
    client.open("one/items/unsaved.yaml", "- id: rope");
    client.expect("one/rooms.yaml", &[]);
    std::fs::remove_dir_all(folder.path().join("two")).unwrap();
    client.expect("two/rooms.yaml", &[]);
}

#[test]
fn the_workflow_of_a_pack_is_no_pack() {
    let (folder, mut client) = serve(CLEAN);
    let (path, text) = (".github/workflows/world.yml", "name: world\non: push\n");
    folder.write(path, text);
    client.open(path, text);
    assert_eq!(client.next_diagnostics(path)["diagnostics"], json!([]));
}

#[test]
fn a_save_brings_the_proofs_findings_and_an_edit_clears_them() {
    let (folder, mut client) = serve(
        &CLEAN.replace("north: yard", "north: {to: yard, one_way: true}").replace("  exits:\n    south: hall\n", ""),
    );
    client.open("rooms.yaml", &folder.read("rooms.yaml"));
    client.expect("rooms.yaml", &[]);
    client.notify("textDocument/didSave", json!({"textDocument": {"uri": client.uri("rooms.yaml")}}));
    assert_eq!(corners(&client.expect("rooms.yaml", &["dead-end"])[0]["range"])[0], 5);
    client.change("rooms.yaml", [(0, 0), (0, 0)], "\n");
    client.expect("rooms.yaml", &[]);
}

#[test]
fn completion_offers_what_fits_the_place_in_half_typed_yaml() {
    let (_folder, mut client) = serve(THINGS);
    let mut offers = |name: &str, text: &str| {
        let at = client.open_at(name, text);
        let items = client.result("textDocument/completion", at)["items"].as_array().cloned().unwrap_or_default();
        items.iter().map(|item| item["label"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    for (rest, expected) in [
        ("  ‸\n  dark: true", "description items dark_when actions exits"),
        ("  des‸\n  items: [", "description dark dark_when actions exits"),
        (
            "  exits:\n    north: hall\n    ‸\n    in: hall",
            "northeast east southeast south southwest west northwest up down out",
        ),
        ("  exits:\n    north: ‸", "hall yard"),
        ("  exits:\r\n    north:\r\n      to: ha‸\r\n", "hall yard"),
        ("  exits:\n    north: {to: \"‸", "hall yard"),
        ("  exits: {up: {to: hall, door_id: ‸", "gate"),
        ("  exits: {up: {to: hall, response: 'a, b}', type: ‸}}", "door open"),
        (
            "  exits: {up: {to: hall, requires: [{has: lamp}], effects: [], response: R, ‸",
            "door_id fail_text hidden one_way type",
        ),
        ("  items: [lamp,\n    ‸", "box lamp"),
        ("  items:\n  - ‸", "box lamp"),
        ("  items: [lamp\n  dark: ‸", "true false"),
        ("  dark_when:\n    - not:\n        flag: ni‸", "night"),
        ("  dark_when: [{flag: fog}, {flag: ‸", "fog night"),
        ("  dark_when: [switched_on: ‸]", "lamp"),
        ("  dark_when:\n    - open: ‸", "box gate"),
        ("  dark_when:\n    - at: {item: lamp, container: ‸", "box"),
        ("  actions:\n    - verbs: [v]\n      effects:\n        - counter: {name: ‸", "oil"),
        ("  description: >\n    Go to: ‸", ""),
        ("  description: Go to ‸", ""),
        ("  # to: ‸", ""),
        ("- ‸", "id name description items dark dark_when actions exits New room"),
    ] {
        assert_eq!(offers("rooms.yaml", &format!("- id: yard\n  name: Yard\n{rest}")), expected, "{rest}");
    }
    assert_eq!(offers("combinations.yaml", "- a: lamp\n  b: ‸"), "box gate lamp");
    assert_eq!(offers("world.yaml", "counters: {gas: {max: 1}}\nproof:\n  needs: [{counter: {name: ‸"), "gas");
    assert!(offers("world.yaml", "lint:\n  ‸").contains("one-way-exit"));
}

#[test]
fn a_completion_replaces_the_word_and_adds_the_punctuation() {
    let (_folder, mut client) = serve(THINGS);
    for (typed, label, expected) in [
        ("- id: x\n  de‸s", "description", "- id: x\n  description: "),
        ("- id: x\n  de‸: D", "description", "- id: x\n  description: D"),
        ("- items:‸", "lamp", "- items: [lamp]"),
        ("- dark_when:\n    fl‸", "flag", "- dark_when:\n    - flag: "),
    ] {
        let at = client.open_at("rooms.yaml", typed);
        let items = client.result("textDocument/completion", at);
        let item = items["items"].as_array().unwrap().iter().find(|item| item["label"] == label).unwrap();
        assert_eq!(edited(&typed.replace('‸', ""), &json!([item["textEdit"]])), expected);
    }
}

#[test]
fn hover_definition_references_and_symbols() {
    let (folder, mut client) = serve(CLEAN);
    let rooms = folder.read("rooms.yaml");
    let mut at = client.open_at("rooms.yaml", &rooms.replace("[torch]", "[tor‸ch]"));
    assert_eq!(
        client.result("textDocument/hover", at.clone())["contents"]["value"],
        "**item** `torch`, with 2 references\n\n```yaml\n- id: torch\n```"
    );
    assert_eq!(lines(&client.result("textDocument/definition", at.clone())), ["items.yaml:1"]);
    at["context"] = json!({"includeDeclaration": false});
    assert_eq!(lines(&client.result("textDocument/references", at.clone())), ["rooms.yaml:4", "endings.yaml:3"]);

    let outline = client.result("textDocument/documentSymbol", at);
    assert_eq!(
        (&outline[1]["name"], &outline[1]["detail"], corners(&outline[1]["range"])),
        (&json!("yard"), &json!("Yard"), [6, 2, 10, 15])
    );
    assert_eq!(
        client.result("workspace/symbol", json!({"query": "TOR"}))[0]["location"]["uri"],
        client.uri("items.yaml")
    );

    let key = client.open_at("rooms.yaml", &rooms.replace("items:", "it‸ems:"));
    assert_eq!(client.result("textDocument/hover", key)["contents"]["value"], "The items that start here.");
    let flag = client.open_at("events.yaml", "- id: e\n  when: [flag: ‸x]\n  effects: [set: x]");
    assert_eq!(lines(&client.result("textDocument/definition", flag)), ["events.yaml:3"]);
}

#[test]
fn rename_changes_every_file_and_refuses_what_would_break() {
    let fixture = CLEAN.replace("[torch]", "['torch']").replace("Cold.", "A torch burns.");
    let (folder, mut client) = serve(&fixture);
    let mut at = client.open_at("items.yaml", "- id: ‸torch\n- id: rope\n");
    assert_eq!(corners(&client.result("textDocument/prepareRename", at.clone())), [0, 6, 0, 11]);
    let mut rename = |client: &mut Client, name: &str| {
        at["newName"] = name.into();
        client.request("textDocument/rename", at.clone())
    };
    for (name, why) in [("Rope", "already"), ("two words", "a space"), ("north", "direction"), ("", "empty")] {
        assert!(rename(&mut client, name)["error"]["message"].as_str().unwrap().contains(why), "{name}");
    }
    apply(&rename(&mut client, "brand")["result"]);
    assert_eq!(findings(&folder), [""; 0]);
    assert!(
        folder.read("rooms.yaml").contains("A torch burns.\n  items: ['brand']")
            && folder.read("endings.yaml").contains("has: brand")
    );
    client.open("events.yaml", "- {id: e");
    assert!(rename(&mut client, "flare")["error"]["message"].as_str().unwrap().contains("mend `events.yaml` first"));
}

const PEOPLE: &str = "\
# world.yaml
{format: 2, title: T, start: hall, counters: {oil: {max: 3}}}
# rooms.yaml
- {id: hall, name: Hall, description: '{fuse} to go, \\{fuse\\}.', items: [pim, hat]}
# items.yaml
- {id: hat, wearable: true, tags: [finery]}
- {id: pim, person: {topics: [{id: tide, effects: [{start: fuse}], response: Six.}]}}
# timers.yaml
- {id: fuse, turns: 3}
# endings.yaml
- {id: won, outcome: win, text: W., when: [{expired: fuse}, {discussed: tide}, {wearing: {any: finery}}]}
";

#[test]
fn completion_knows_the_keys_ids_and_placeholders_of_format_2() {
    let (_folder, mut client) = serve(PEOPLE);
    let placeholders = "fuse oil score max_score turn it other";
    for (rest, expected) in [
        ("‸", "when repeat effects response points"),
        ("when: [{running: ‸", "fuse"),
        ("when: [{discussed: ‸", "tide"),
        ("when: [{counter: {name: ‸", "fuse oil"),
        ("when: [{wearing: ‸", "hat"),
        ("when: [{has: {any: ‸", "finery"),
        ("effects:\n    - if:\n        then: [{stop: ‸", "fuse"),
        ("response: You have {o‸", placeholders),
        ("response: \"Left: {‸}\"", placeholders),
        ("response: '{‸", placeholders),
        ("response: >\n    It has {‸", placeholders),
        ("response: [{‸", "when text sequence cycle else"),
    ] {
        let at = client.open_at("events.yaml", &format!("- id: e\n  {rest}"));
        let items = client.result("textDocument/completion", at)["items"].as_array().cloned().unwrap_or_default();
        assert_eq!(Vec::from_iter(items.iter().map(|it| it["label"].as_str().unwrap())).join(" "), expected, "{rest}");
    }
}

#[test]
fn completion_knows_the_messages_and_their_placeholders() {
    let (_folder, mut client) = serve(PEOPLE);
    for (rest, wanted, unwanted) in [
        ("messages:\n  wait-done: Tick.\n  ‸", "cannot-go", "wait-done"),
        ("messages:\n  cannot-go: Fog lies {‸", "direction", "score"),
        ("messages: {wait-done: Tick., take-done: 'Got: {‸}'}", "thing", "direction"),
        ("language: de\nmessages:\n  take-done: Du hast {thing:‸}.", "dative", "thing"),
    ] {
        let at = client.open_at("world.yaml", &format!("format: 2\ntitle: T\nstart: quay\n{rest}"));
        let items = client.result("textDocument/completion", at)["items"].as_array().cloned().unwrap_or_default();
        let offers = |label: &str| items.iter().any(|it| it["label"] == label);
        assert!(offers(wanted) && !offers(unwanted), "{rest}: {items:?}");
    }
}

#[test]
fn timers_topics_and_tags_are_found_and_renamed_in_placeholders_too() {
    for (file, old, users) in [
        ("timers.yaml", "fuse", &["rooms.yaml:1", "items.yaml:2", "endings.yaml:1"][..]),
        ("items.yaml", "tide", &["endings.yaml:1"]),
        ("endings.yaml", "finery", &["items.yaml:1", "endings.yaml:1"]),
    ] {
        let (folder, mut client) = serve(PEOPLE);
        let mut at = client.open_at(file, &folder.read(file).replace(old, &format!("‸{old}")));
        at["context"] = json!({"includeDeclaration": old == "finery"});
        assert_eq!(lines(&client.result("textDocument/references", at.clone())), users);
        at["newName"] = "renamed".into();
        apply(&client.result("textDocument/rename", at));
        let expected = PEOPLE.replace(old, "renamed").replace("{renamed\\}", "{fuse\\}");
        assert_eq!(folder.contents(), Folder::pack(&expected).contents());
    }
}

#[test]
fn each_quick_fix_mends_its_finding() {
    let no_way_back =
        |yard: &str| CLEAN.replace("- id: yard\n  name: Yard\n  description: Wet.\n  exits:\n    south: hall", yard);
    let mut cases = vec![
        (CLEAN.replace("[torch]", "[troch]"), "Change to `torch`"),
        (CLEAN.replace("[torch]", "[torch, rope]"), "Create the item `rope`"),
        (
            CLEAN.replace("north: yard", "north: yard\n    up: {to: top_floor, one_way: true}"),
            "Create the room `top_floor`",
        ),
        (
            CLEAN
                .replace("north: yard", "north: {to: yard, door_id: gate}")
                .replace("south: hall", "south: {to: hall, door_id: gate}"),
            "Create the door `gate`",
        ),
        (no_way_back("- {id: yard, name: Y, description: D}"), "Ignore `one-way-exit` here"),
    ];
    for rest in [
        "",
        "\n  exits:",
        "\n  exits: {}",
        "\n  exits:\n    up: {to: yard, one_way: true}",
        "\n  exits: {up: {to: yard, one_way: true}}",
    ] {
        cases.push((
            no_way_back(&format!("- id: yard\n  name: Y\n  description: |\n    Wet.{rest}")),
            "Add the way back: `south` from `yard`",
        ));
    }
    cases.push((no_way_back("- {id: yard, name: Y, description: D}"), "Add the way back: `south` from `yard`"));
    for (fixture, title) in cases {
        let (folder, mut client) = serve(&fixture);
        assert_ne!(findings(&folder), [""; 0]);
        let range = json!({"start": {"line": 0, "character": 0}, "end": {"line": 6, "character": 0}});
        let params =
            json!({"textDocument": {"uri": client.uri("rooms.yaml")}, "range": range, "context": {"diagnostics": []}});
        let actions = client.result("textDocument/codeAction", params);
        apply(
            &actions
                .as_array()
                .unwrap()
                .iter()
                .find(|action| action["title"] == title)
                .unwrap_or_else(|| panic!("{title}: {actions:#}"))["edit"],
        );
        assert_eq!(findings(&folder), [""; 0], "{title}:\n{}", folder.read("rooms.yaml"));
    }
}

#[test]
fn the_kinds_of_action_and_the_hover_format_are_those_that_the_editor_asks_for() {
    let folder = Folder::pack(CLEAN);
    let mut client = Client::start(folder.command(&["lsp"]), folder.path());
    let hover = json!({"contentFormat": ["plaintext", "markdown"]});
    client.result("initialize", json!({"capabilities": {"textDocument": {"hover": hover}}}));
    let mut at = client.open_at("items.yaml", "- {id: ‸torch, light: no}");
    assert_eq!(
        client.result("textDocument/hover", at.clone())["contents"],
        json!({"kind": "plaintext", "value": "item torch, with 2 references\n\n- {id: torch, light: no}"})
    );
    at["range"] = json!({"start": at["position"], "end": at["position"]});
    for (only, count) in
        [(json!(["source.fixAll"]), 0), (json!(["refactor", "quickfix"]), 2), (json!([""]), 2), (Value::Null, 2)]
    {
        at["context"] = json!({"diagnostics": [], "only": only});
        assert_eq!(client.result("textDocument/codeAction", at.clone()).as_array().unwrap().len(), count, "{only}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_has_one_uri_which_is_spelled_as_the_editor_does() {
    let folder = Folder::empty();
    folder.write_pack("c:", &CLEAN.replace("- id: torch", "- {id: torch, light: no}"));
    let mut client = Client::start(folder.command(&["lsp"]), folder.path());
    let top = client.uri("c:").replace("/c:", "/c%3A");
    client.result("initialize", json!({"rootUri": top, "capabilities": {}}));
    let next = |client: &mut Client| {
        let published = client.next_publication().unwrap();
        (published["uri"].as_str().unwrap().to_owned(), published["diagnostics"].as_array().unwrap().len())
    };
    assert_eq!(next(&mut client), (format!("{top}/items.yaml"), 1));
    assert_eq!(
        client.result("workspace/symbol", json!({"query": "yard"}))[0]["location"]["uri"],
        format!("{top}/rooms.yaml")
    );

    let other = format!("{top}/%69tems.yaml");
    let document = json!({"uri": other, "languageId": "yaml", "version": 1, "text": folder.read("c:/items.yaml")});
    client.notify("textDocument/didOpen", json!({"textDocument": document}));
    assert_eq!([(); 2].map(|()| next(&mut client)), [(format!("{top}/items.yaml"), 0), (other.clone(), 1)]);
    client.notify("textDocument/didClose", json!({"textDocument": {"uri": other}}));
    // In one step, or the server may read the file while it is empty.
    folder.write(".mended", "- id: torch");
    std::fs::rename(folder.path().join(".mended"), folder.path().join("c:/items.yaml")).unwrap();
    assert_eq!(next(&mut client), (other, 0));
}

#[test]
fn a_malformed_request_gets_an_error_and_the_server_lives_on() {
    let folder = Folder::pack(CLEAN);
    let mut client = Client::start(folder.command(&["lsp"]), folder.path());
    assert_eq!(client.request("shutdown", Value::Null)["error"]["code"], -32002);
    client.result("initialize", json!({"capabilities": {}}));
    for (body, id, code) in
        [("{oops", Value::Null, -32700), (r#"{"id": 7, "method": 5}"#, json!(7), -32600), ("[]", Value::Null, -32600)]
    {
        client.send_raw(body);
        let response = client.response();
        assert_eq!((&response["id"], &response["error"]["code"]), (&id, &json!(code)));
    }
    assert_eq!(client.request("textDocument/hover", json!({"position": "here"}))["error"]["code"], -32602);
    assert_eq!(client.request("textDocument/fly", json!({}))["error"]["code"], -32601);
    client.notify("textDocument/didChange", json!(3));
    let elsewhere = json!({"textDocument": {"uri": "untitled:1"}, "position": {"line": 0, "character": 0}});
    assert_eq!(client.result("textDocument/completion", elsewhere), Value::Null);
    client.open("items.yaml", "- id: rope");
    client.expect("rooms.yaml", &["unknown-item"]);
    client.result("shutdown", Value::Null);
    assert_eq!(client.exit_code(), Some(0));
    assert_eq!(serve(CLEAN).1.exit_code(), Some(1));
}

#[test]
fn no_position_in_a_file_cut_short_anywhere_fails() {
    let (_folder, mut client) = serve(THINGS);
    let text = "- id: é𝄞\r\n  exits: {up: {to: 'hall', requires: [not: {flag: &a x}]}}  # 𝄞\n  description: >\n    a: b\n\t- \"";
    for (cut, _) in text.char_indices() {
        let mut at = client.open_at("rooms.yaml", &format!("{}‸", &text[..cut]));
        at["range"] = json!({"start": at["position"], "end": {"line": 99, "character": 99}});
        at["context"] = json!({"diagnostics": [], "includeDeclaration": true});
        for method in
            ["completion", "hover", "definition", "references", "prepareRename", "documentSymbol", "codeAction"]
        {
            let response = client.request(&format!("textDocument/{method}"), at.clone());
            assert!(response.get("error").is_none(), "{method} at {cut}: {response}");
        }
    }
}
