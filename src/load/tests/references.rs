//! Ids, and references to them.

use super::{assert_one_error_each, errors, fixture, hall};

const THINGS: &str =
    "# items.yaml\n- id: rock\n- id: torch\n- {id: table, container: {}}\n# doors.yaml\n- {id: gate, description: D}";

/// The code of the one error that a room's action gives, which must be at `name`.
fn code_for(script: &str, name: &str) -> String {
    let found = errors(&hall(&format!("  actions: [{{verbs: [v], {script}}}]\n{THINGS}")));
    assert!(matches!(&found[..], [only] if only.contains(&format!(" {name} |"))), "{script}: {found:#?}");
    found[0].split(' ').next().unwrap().into()
}

#[test]
fn every_condition_and_effect_checks_its_ids() {
    let conditions = [
        ("unknown-item", &["has: X", "here: X", "open: X", "locked: X", "switched_on: X"][..]),
        ("unknown-item", &["not: {has: X}", "any: [has: X]", "all: [has: X]"]),
        ("unknown-item", &["at: {item: X, room: hall}", "at: {item: rock, container: X}"]),
        ("unknown-room", &["in: X", "visited: X", "at: {item: rock, room: X}"]),
        ("unknown-counter", &["counter: {name: X, at_least: 1}"]),
        ("unknown-quest", &["quest_done: X"]),
    ];
    let effects = [
        ("unknown-item", &["give: X", "remove: X", "drop: X", "switch_on: X", "switch_off: X"][..]),
        ("unknown-item", &["open: X", "close: X", "lock: X", "unlock: X"]),
        ("unknown-item", &["move: {item: X, room: hall}", "move: {item: rock, container: X}"]),
        ("unknown-room", &["goto: X", "move: {item: rock, room: X}"]),
        ("unknown-counter", &["counter: {name: X, add: 1}"]),
        ("unknown-ending", &["end: X"]),
    ];
    for (key, cases) in [("requires", conditions), ("effects", effects)] {
        for (code, scripts) in cases {
            scripts.iter().for_each(|it| assert_eq!(code_for(&format!("{key}: [{it}]"), "X"), code, "{it}"));
        }
    }
}

#[test]
fn a_reference_to_the_wrong_kind_of_thing() {
    for (script, name) in [
        ("requires: [has: gate]", "gate"),
        ("requires: [open: rock]", "rock"),
        ("requires: [switched_on: rock]", "rock"),
        ("requires: [at: {item: torch, container: rock}]", "rock"),
        ("effects: [switch_on: rock]", "rock"),
        ("effects: [give: gate]", "gate"),
        ("effects: [close: table]", "table"),
    ] {
        assert_eq!(code_for(script, name), "wrong-kind", "{script}");
    }
}

#[test]
fn every_other_place_checks_its_ids() {
    let with_things = |rest: &str| format!("{rest}\n{THINGS}");
    let manifest = |fields: &str| format!("# world.yaml\n{{format: 1, title: T, start: hall, {fields}}}");
    let lamp = "  dark_when: [switched_on: lamp]\n# items.yaml\n- {id: lamp, can_switch: true}";
    let recipe = |fields: &str| with_things(&format!("# combinations.yaml\n- {{{fields}, response: R}}"));
    assert_one_error_each(&[
        (&recipe("a: troch, b: rock"), "unknown-item 1:7 troch", "did you mean `torch`?"),
        (&recipe("a: rock, b: troch"), "unknown-item 1:16 troch", "did you mean `torch`?"),
        (&recipe("a: rock, b: gate, consume: [X]"), "unknown-item 1:32 X", "no item"),
        (&recipe("a: rock, b: gate, produce: X"), "unknown-item 1:31 X", "no item"),
        (&recipe("a: rock, b: gate, consume: [gate]"), "wrong-kind 1:32 gate", "is a door"),
        // An item with a mistake is not blamed for its kind too.
        (lamp, "unknown-key 1:14 can_switch", "`switchable`"),
        (&recipe("a: rock, b: rock"), "self-combination 1:16 rock", "itself"),
        (&with_things("  exits: {up: {to: hall, door_id: gat}}"), "unknown-door 4:35 gat", "did you mean `gate`?"),
        (&with_things("  exits: {up: {to: hall, door_id: rock}}"), "wrong-kind 4:35 rock", "is an item"),
        (&with_things("  exits: {up: rock}"), "unknown-room 4:15 rock", "`rock` is an item"),
        ("  exits: {up: ｈａｌｌ}", "unknown-room 4:15 ｈａｌｌ", "did you mean `hall`?"),
        ("  exits: {up: Hall}", "unknown-room 4:15 Hall", "did you mean `hall`?"),
        ("  exits: {up: “hall”}", "unknown-room 4:15 “hall”", "curly quotes"),
        (
            "  exits: {up: Back Yard}\n- {id: y, name: Back yard, description: D}",
            "unknown-room 4:15 Back Yard",
            "did you mean `y`?",
        ),
        ("  items: [key]\n# items.yaml\n- id: brass_key", "unknown-item 4:11 key", "did you mean `brass_key`?"),
        ("# doors.yaml\n- {id: d, description: D, key: X}", "unknown-item 1:32 X", "no item"),
        ("# doors.yaml\n- {id: d, description: D, rooms: [X]}", "unknown-room 1:35 X", "no room"),
        ("# doors.yaml\n- {id: d, description: [{when: [in: X], text: T}]}", "unknown-room 1:37 X", "no room"),
        ("# items.yaml\n- {id: x, container: {items: [Y]}}", "unknown-item 1:31 Y", "no item"),
        ("# items.yaml\n- {id: x, actions: [{verbs: [v], with: [Y]}]}", "unknown-item 1:41 Y", "no item or door"),
        ("# world.yaml\n{format: 1, title: T, start: X}", "unknown-room 1:30 X", "no room"),
        (&manifest("inventory: [X]"), "unknown-item 1:48 X", "no item"),
        (
            &manifest("counters: {oil: {max: 3}}, proof: {budgets: [oill]}"),
            "unknown-counter 1:81 oill",
            "did you mean `oil`?",
        ),
        (&manifest("proof: {needs: [has: X]}"), "unknown-item 1:57 X", "no item"),
        (
            "  items: [rope, lamp]\n# item.yaml\n- id: rope\n- id: lamp",
            "unknown-item 4:11 rope",
            "rename `item.yaml` to `items.yaml`",
        ),
    ]);
}

#[test]
fn ids_are_well_formed_and_unique() {
    assert_one_error_each(&[
        ("  items: [brass key]\n# items.yaml\n- id: brass key", "invalid-id 1:7 brass key", "`brass_key`"),
        ("  items: [rope]\n# items.yaml\n- id: “rope”", "invalid-id 1:7 “rope”", "curly quotes"),
        ("# items.yaml\n- id: 1.5", "invalid-id 1:7 1.5", "`.`"),
        ("  dark_when: [flag: is night]", "invalid-id 4:21 is night", "a space"),
        ("# items.yaml\n- id: North", "reserved-id 1:7 North", "direction"),
        ("# items.yaml\n- id: the", "reserved-id 1:7 the", "skipped"),
        ("- {id: it, name: N, description: D}", "reserved-id 4:8 it", "last named"),
        ("- {id: hall, name: N, description: D}", "duplicate-id 4:8 hall", "two rooms"),
        ("- {id: HALL, name: N, description: D}", "duplicate-id 4:8 HALL", "only in case"),
        ("# items.yaml\n- id: café\n- id: cafe\u{301}", "duplicate-id 2:7 cafe\u{301}", "two items"),
        ("# items.yaml\n- id: gate\n# doors.yaml\n- {id: gate, description: D}", "duplicate-id 1:8 gate", "share"),
        ("  items: [Rope]\n# items.yaml\n- id: rope\n- id: Rope", "duplicate-id 2:7 Rope", "only in case"),
        ("  dark_when: [flag: night, flag: Night]", "duplicate-id 4:34 Night", "only in case"),
        ("  items: [rope, rope]\n# items.yaml\n- id: rope", "duplicate-placement 4:17 rope", "exists once"),
        ("# items.yaml\n- {id: x, container: {items: [x]}}", "container-cycle 1:31 x", "inside itself"),
        (
            "# items.yaml\n- {id: x, container: {items: [y]}}\n- {id: y, container: {items: [x]}}",
            "container-cycle 2:31 x",
            "inside `y`",
        ),
    ]);
}

#[test]
fn a_second_recipe_for_a_pair_shows_both() {
    let recipes = "- {a: rock, b: torch, response: R}\n- {a: torch, b: rock, response: R}";
    let loaded = fixture(&hall(&format!("{THINGS}\n# combinations.yaml\n{recipes}")));
    let [error] = &loaded.errors[..] else { panic!("{:?}", loaded.errors) };
    assert_eq!(error.code, "duplicate-combination");
    let underlined = [error.span, error.related[0].span].map(|span| loaded.sources.text(span));
    assert_eq!(underlined, ["torch, b: rock", "rock, b: torch"]);
}
