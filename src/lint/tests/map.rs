//! The rules on the map, and the near misses that they must leave alone.

use super::{assert_fixes_mend, assert_silent, codes, only, two_rooms};

const DOORS: &str = "# doors.yaml\n- {door: gate}";

#[test]
fn a_forgotten_way_in_is_one_finding_that_names_the_exit_to_add() {
    let found = only(&two_rooms("", "exits: {south: hall}", ""), "unreachable-room", "yard");
    assert_eq!(found.message, "room `yard` cannot be reached: nothing leads there");
    assert_eq!(found.help.unwrap(), "an exit goes one way: add `north: yard` to the exits of `hall`");
}

#[test]
fn an_island_is_blamed_on_the_room_that_leads_off_it() {
    let rest = "- {room: pier, exits: {east: yard, west: hall}}";
    let found = only(&two_rooms("", "exits: {west: pier}", rest), "unreachable-room", "pier");
    assert_eq!(found.notes, ["so 1 more room cannot be reached: `yard`"]);
}

#[test]
fn a_door_without_a_key_is_a_fault_only_if_it_seals_something() {
    let (door, back) = ("# doors.yaml\n- {door: gate, locked: true}", "west: {to: hall, door_id: gate}");
    let sealed = two_rooms("exits: {east: {to: yard, door_id: gate}}", &format!("exits: {{{back}}}"), door);
    let message = "room `yard` cannot be reached: `gate` is locked and has no key, and nothing unlocks it";
    assert_eq!(only(&sealed, "unreachable-room", "yard").message, message);
    let roundabout = "exits: {east: {to: yard, door_id: gate}, up: yard}";
    assert_silent(&two_rooms(roundabout, &format!("exits: {{{back}, down: hall}}"), door));
}

#[test]
fn a_one_way_exit_is_underlined_at_its_direction() {
    let found = only(&two_rooms("exits: {north: yard, in: yard}", "", ""), "one-way-exit", "north");
    assert_eq!(found.help.unwrap(), "add `south: hall` to the exits of `yard`, or mark this exit `one_way: true`");
}

#[test]
fn an_exit_may_need_no_way_back() {
    let north = "exits: {north: yard}";
    assert_silent(&two_rooms("exits: {north: {to: yard, one_way: true}, up: hall}", "", ""));
    assert_silent(&two_rooms(north, "exits: {up: hall}", ""));
    assert_silent(&two_rooms(north, "actions: [{verbs: [climb], effects: [{goto: hall}]}]", ""));
    assert_silent(&two_rooms("exits: {north: {to: yard, effects: [{goto: hall}]}}", "", ""));
    assert_silent(&two_rooms(north, "", "# endings.yaml\n- {id: out, outcome: win, text: Out., when: [{in: yard}]}"));
    assert_silent(&two_rooms(north, "", "# events.yaml\n- {id: dog, when: [{in: yard}], effects: [{goto: hall}]}"));
}

#[test]
fn the_side_without_the_door_is_blamed_and_mended() {
    for back in ["exits: {west: hall}", "exits: {out: {to: hall}}"] {
        assert_fixes_mend(&two_rooms("exits: {east: {to: yard, door_id: gate}}", back, DOORS), 1);
    }
    let two_doors = format!("{DOORS}\n- {{door: hatch}}");
    let pack =
        two_rooms("exits: {east: {to: yard, door_id: gate}}", "exits: {west: {to: hall, door_id: hatch}}", &two_doors);
    only(&pack, "door-mismatch", "west");
}

#[test]
fn two_passages_between_two_rooms_may_differ() {
    let pack = |there, back| two_rooms(&format!("exits: {{east: {{to: yard, door_id: gate}}, {there}}}"), back, DOORS);
    assert_silent(&pack("up: yard", "exits: {west: {to: hall, door_id: gate}, down: hall}"));
    assert_silent(&pack("down: yard", "exits: {west: {to: hall, door_id: gate}}"));
    assert_silent(&pack("", "exits: {west: {to: hall, one_way: true}}"));
}

#[test]
fn a_door_may_stand_without_an_exit() {
    assert_silent("# rooms.yaml\n- {room: hall}\n# doors.yaml\n- {door: gate, rooms: [hall]}");
}

#[test]
fn a_hidden_exit_without_requires_is_one_finding() {
    let pack = two_rooms("exits: {in: {to: yard, hidden: true, fail_text: No.}}", "exits: {out: hall}", "");
    assert_eq!(codes(&pack), ["never-hidden-exit"]);
}
