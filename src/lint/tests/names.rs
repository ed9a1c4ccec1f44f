//! The rules on names, and the near misses that they must leave alone.

use super::{assert_fixes_mend, assert_silent, codes, hall, only, two_rooms};

const SET: &str = "actions: [{verbs: [ring], effects: [{set: rung}]}]";

#[test]
fn a_flag_may_be_read_anywhere() {
    let world = |rest| format!("# world.yaml\n{{format: 1, title: T, start: hall, {rest}}}");
    assert_silent(&hall(SET, &world("intro: [{when: [{not: {flag: rung}}], text: Quiet.}]")));
    assert_silent(&hall(SET, &world("proof: {needs: [{flag: rung}]}")));
    assert_silent(&hall("", &world("flags: [day], intro: [{when: [{flag: day}], text: Day.}]")));
    only(&hall("", &world("flags: [day]")), "flag-never-read", "day");
}

#[test]
fn a_flag_that_is_only_read_as_clear_is_still_never_set() {
    only(&hall("actions: [{verbs: [hum], requires: [{not: {flag: rung}}]}]", ""), "flag-never-set", "rung");
}

#[test]
fn a_second_spelling_of_a_sound_flag_is_offered_the_first() {
    let sound = "{verbs: [ring], requires: [{not: {flag: bell_rung}}], effects: [{set: bell_rung}]}";
    assert_fixes_mend(&hall(&format!("actions: [{sound}, {{verbs: [hum], requires: [{{flag: bell_rnug}}]}}]"), ""), 1);
    assert_fixes_mend(&hall(&format!("actions: [{sound}, {{verbs: [hum], effects: [{{set: 'bell_rnug'}}]}}]"), ""), 1);
}

#[test]
fn unrelated_stray_flags_are_two_findings() {
    let pack = hall("actions: [{verbs: [ring], requires: [{not: {flag: asleep}}], effects: [{set: rung}]}]", "");
    assert_eq!(codes(&pack), ["flag-never-set", "flag-never-read"]);
}

#[test]
fn an_item_is_used_if_it_is_placed_or_brought_in() {
    assert_silent(&hall("items: [herring]", "- id: herring"));
    assert_silent(&hall("actions: [{verbs: [fish], effects: [{drop: herring}]}]", "- id: herring"));
    only(&hall("", "- id: herring\n- {id: barrel, container: {items: [herring]}}"), "unused-item", "barrel");
}

#[test]
fn things_with_a_word_of_their_own_are_not_ambiguous() {
    let pack = |second| hall("items: [k1, k2]", &format!("- {{id: k1, name: brass key}}\n- {{id: k2, {second}}}"));
    for second in ["name: Brass Key", "name: key, adjectives: [brass]", "name: key, description: A brass key."] {
        only(&pack(second), "ambiguous-name", "k2");
    }
    for second in
        ["name: iron key", "name: brass key, aliases: [skeleton]", "name: brass key, description: A bent key."]
    {
        assert_silent(&pack(second));
    }
    let items = "# items.yaml\n- {id: k1, name: key}\n- {id: k2, name: key}";
    assert_silent(&two_rooms("items: [k1], exits: {up: yard}", "items: [k2], exits: {down: hall}", items));
}

#[test]
fn doors_are_told_apart_by_direction() {
    let there = "exits: {east: {to: yard, door_id: d1}, up: {to: yard, door_id: d2}}";
    let back = "exits: {west: {to: hall, door_id: d1}, down: {to: hall, door_id: d2}}";
    assert_silent(&two_rooms(there, back, "# doors.yaml\n- {door: d1}\n- {door: d2}"));
    only(&hall("", "# doors.yaml\n- {door: d1, rooms: [hall]}\n- {door: d2, rooms: [hall]}"), "ambiguous-name", "d2");
}

#[test]
fn an_id_hides_a_noun_only_of_what_can_be_with_it() {
    let pack = |fields| {
        let items = format!("# items.yaml\n- {{id: bench, {fields}}}\n- {{id: stone_bench, portable: false}}");
        two_rooms("items: [bench], exits: {up: yard}", "items: [stone_bench], exits: {down: hall}", &items)
    };
    assert_eq!(only(&pack(""), "ambiguous-name", "bench").message, "the id `bench` hides the noun of `stone_bench`");
    assert_silent(&pack("portable: false"));
    let lighting = "- id: torch\n- id: match\n- id: lit_torch\n\
        # combinations.yaml\n- {a: match, b: torch, consume: [torch], produce: lit_torch, response: Lit.}";
    assert_silent(&hall("items: [torch, match]", lighting));
}

#[test]
fn rooms_of_one_name_are_one_finding() {
    let pack = "
        # rooms.yaml
        - {id: r1, name: Maze, description: Twisty., exits: {up: r2}}
        - {id: r2, name: maze, description: Twisty., exits: {up: r3, down: r1}}
        - {id: r3, name: Maze, description: Twisty., exits: {down: r2}}";
    assert_eq!(only(pack, "duplicate-room-name", "maze").notes, ["they are `r1`, `r2` and `r3`"]);
}
