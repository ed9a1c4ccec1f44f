//! `world reach`.

use serde_json::json;

use crate::support::Folder;

const PACK: &str = "
    # rooms.yaml
    - id: quay
      name: Old Quay
      description: Wet.
      items: [brass_key, bollard]
      exits: {north: yard}
    - id: yard
      name: Yard
      description: Cobbled.
      exits:
        south: quay
        east: {to: store, door_id: oak_door}
        west: {to: vault, door_id: iron_door}
    - id: store
      name: Store
      description: Dry.
      actions: [{verbs: [jump], effects: [{goto: cave}]}]
      exits: {west: {to: yard, door_id: oak_door}}
    - {id: cave, name: Cave, description: Damp.}
    - {id: vault, name: Vault, description: Cold., items: [iron_key], exits: {down: crypt}}
    - {id: crypt, name: Crypt, description: Colder.}
    # doors.yaml
    - {id: oak_door, description: An oak door., locked: true, key: brass_key}
    - {id: iron_door, description: An iron door., locked: true, key: iron_key}
    # items.yaml
    - id: brass_key
    - id: iron_key
    - {id: bollard, portable: false}
    # endings.yaml
    - {id: hidden, outcome: win, text: Safe., when: [{in: cave}]}
    - {id: buried, outcome: lose, text: Oh., when: [{in: crypt}]}
";

#[test]
fn distances_and_gates_are_shown() {
    let run = Folder::pack(PACK).run(&["reach"]);
    let expected = "\
Rooms, by steps from `quay`
   0  quay
   1  yard
   2  store
   3  cave

Unreachable rooms
  vault  behind `iron_door`, whose key `iron_key` lies in `vault`
  crypt  beyond `vault`

Unreachable items
  iron_key  lies in `vault`

Unreachable endings
  buried  `crypt` is out of reach

Within reach: 4 of 6 rooms, 1 of 2 items and 1 of 2 endings.
";
    assert_eq!((run.code, run.stdout.as_str()), (1, expected));
}

#[test]
fn json_lists_both_sides_and_leaves_out_furniture() {
    let found = Folder::pack(PACK).run(&["reach", "--format", "json"]).json();
    let expected = json!({
        "version": 1,
        "rooms": {"reachable": ["quay", "yard", "store", "cave"], "unreachable": ["vault", "crypt"]},
        "items": {"reachable": ["brass_key"], "unreachable": ["iron_key"]},
        "endings": {"reachable": ["hidden"], "unreachable": ["buried"]},
        "distances": {"quay": 0, "yard": 1, "store": 2, "cave": 3},
        "reasons": {
            "rooms": {"vault": "behind `iron_door`, whose key `iron_key` lies in `vault`", "crypt": "beyond `vault`"},
            "items": {"iron_key": "lies in `vault`"},
            "endings": {"buried": "`crypt` is out of reach"},
        },
    });
    assert_eq!(found, expected);
}

#[test]
fn a_route_names_each_step_and_what_it_needs() {
    let folder = Folder::pack(PACK);
    let run = folder.run(&["reach", "--to", "cave"]);
    let expected = "3 steps from `quay` to `cave`\n  north  yard\n  east   store (through `oak_door`, with `brass_key`)\n  jump   cave\n";
    assert_eq!((run.code, run.stdout.as_str()), (0, expected));
    let route = |to| folder.run(&["reach", "--format", "json", "--to", to]).json()["route"].clone();
    assert_eq!(
        [route("cave"), route("quay"), route("vault")],
        [json!(["north", "east", "jump"]), json!([]), json!(null)]
    );
    let run = folder.run(&["reach", "--to", "vault"]);
    assert!(run.code == 1 && run.stdout.contains("behind `iron_door`"), "{run:?}");
}

#[test]
fn from_moves_the_start() {
    let folder = Folder::pack(PACK);
    // The door was opened on the way to the store, so a route may pass it and a game that starts there may not.
    let route = folder.run(&["reach", "--format", "json", "--from", "store", "--to", "quay"]).json();
    assert_eq!(route["route"], json!(["west", "south"]));
    let search = folder.run(&["reach", "--format", "json", "--from", "store"]).json();
    assert_eq!(search["rooms"]["reachable"], json!(["store", "cave"]));
    assert_eq!(folder.run(&["reach", "--from", "cave", "--to", "quay"]).code, 1);
}

#[test]
fn a_room_that_does_not_exist_gets_a_suggestion() {
    for typed in ["qauy", "old quay"] {
        let run = Folder::pack(PACK).run(&["reach", "--to", typed]);
        assert!(run.code == 2 && run.stderr.contains("did you mean `quay`?"), "{run:?}");
    }
}

#[test]
fn a_pack_within_reach_exits_with_0_and_a_broken_one_with_1() {
    assert_eq!(Folder::pack("# rooms.yaml\n- {id: quay, name: Quay, description: Wet.}").run(&["reach"]).code, 0);
    let run = Folder::pack(&PACK.replace("north: yard", "north: yrad")).run(&["reach", "--format", "json"]);
    assert_eq!((run.code, &run.json()["diagnostics"][0]["code"]), (1, &json!("unknown-room")));
}

#[test]
fn control_characters_in_a_verb_are_escaped() {
    let folder = Folder::pack(&PACK.replace("[jump]", r#"["ju\e[2J\x9bmp"]"#));
    for format in ["human", "json"] {
        let run = folder.run(&["reach", "--to", "cave", "--format", format]);
        assert!(run.stdout.contains("[2J") && !run.stdout.contains(['\x1b', '\u{9b}']), "{run:?}");
    }
}

#[test]
fn a_jump_is_made_from_where_its_scenery_stands_or_its_if_holds() {
    let pack = "
        # world.yaml
        format: 2
        title: T
        start: hall
        actions: [{verbs: [launch], effects: [{if: {when: [{in: shed}], then: [{goto: sea}]}}]}]
        # rooms.yaml
        - {id: hall, name: H, description: D, dark: true, exits: {east: yard}}
        - {id: yard, name: Y, description: D, items: [lamp], exits: {west: hall, east: shed}}
        - {id: shed, name: S, description: D, exits: {west: yard}}
        - {id: sea, name: E, description: D}
        - {id: twin, name: W, description: D}
        # items.yaml
        - {id: lamp, light: true}
        - {id: mirror, rooms: [hall, twin], actions: [{verbs: [rub], effects: [{goto: twin}]}]}
    ";
    let folder = Folder::pack(pack);
    let steps = |to| folder.run(&["reach", "--from", "yard", "--to", to]).stdout;
    assert!(steps("sea").contains("2 steps") && steps("twin").contains("2 steps"), "{}{}", steps("sea"), steps("twin"));
    assert!(!folder.run(&["map"]).stdout.contains("anywhere"));
}
