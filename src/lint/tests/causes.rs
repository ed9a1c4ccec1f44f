//! One mistake gives one finding, whatever follows from it.

use super::{assert_fixes_mend, codes, only};

/// A hall, and behind its exit forty rooms with a gem, a combination, a quest and the ending in them.
fn wing(way_in: &str, hall: &str, last_room: &str, items: &str) -> String {
    let door = if way_in.contains("door_id") { ", door_id: gate" } else { "" };
    let mut pack = format!("# rooms.yaml\n- {{room: hall, exits: {{east: {{to: r1, {way_in}}}}}, {hall}}}\n");
    pack += &format!("- {{room: r1, items: [gem, vice], exits: {{west: {{to: hall{door}}}, east: r2}}}}\n");
    for room in 2..40 {
        pack += &format!("- {{room: r{room}, exits: {{west: r{}, east: r{}}}}}\n", room - 1, room + 1);
    }
    pack += &format!("- {{room: r40, exits: {{west: r39}}, {last_room}}}\n");
    if !door.is_empty() {
        pack += "# doors.yaml\n- {door: gate, locked: true, key: key}\n";
    }
    pack + "# combinations.yaml\n- {a: gem, b: vice, produce: dust, effects: [{set: crushed}], response: Crunch.}\n\
        # quests.yaml\n- {id: crush, title: Crush, done_when: [{flag: crushed}, {has: dust}]}\n\
        # endings.yaml\n- {id: won, outcome: win, text: Won., when: [{quest_done: crush}, {in: r40}]}\n\
        # items.yaml\n- id: gem\n- id: dust\n- {id: vice, portable: false}\n"
        + items
}

#[test]
fn a_missing_key_has_all_that_it_seals_as_its_detail() {
    let found = only(&wing("door_id: gate", "", "", "- id: key"), "unobtainable-item", "key");
    assert!(found.notes[0].starts_with("so 40 rooms cannot be reached: `r1`, `r2`, "), "{}", found.notes[0]);
    assert!(found.notes[0].ends_with("`r39` and `r40`"));
    let rest = [
        "so 2 more items cannot be carried: `gem` and `dust`",
        "so 1 combination cannot be made: `gem` with `vice`",
        "so 1 quest cannot be completed: `crush`",
        "so 1 ending cannot be reached: `won`",
    ];
    assert_eq!(found.notes[1..], rest);
}

#[test]
fn a_key_at_the_far_end_is_behind_its_own_door() {
    let found = only(&wing("door_id: gate", "", "items: [key]", "- id: key"), "key-behind-own-door", "key");
    assert_eq!(found.related[0].message, "`key` lies in `r40`");
    assert!(found.notes[0].starts_with("so 40 rooms"));
}

#[test]
fn a_key_out_of_reach_is_blamed_on_the_first_fault() {
    let forge = "actions: [{verbs: [forge], requires: [{has: dust}], effects: [{give: key}]}]";
    let chest = "- id: key\n- id: pin\n- {id: chest, container: {locked: true, key: pin, items: [key, pin]}}";
    for (hall, items, code, underlined) in [
        (forge, "- id: key", "key-behind-own-door", "key"),
        ("items: [chest]", chest, "key-behind-own-door", "pin"),
        ("items: [key]", "- {id: key, portable: false}", "unobtainable-item", "key"),
        ("items: [key]", "- {id: key, actions: [{verbs: [take], response: Stuck.}]}", "unobtainable-item", "key"),
    ] {
        only(&wing("door_id: gate", hall, "", items), code, underlined);
    }
}

#[test]
fn a_key_in_a_room_without_a_way_in_blames_the_room() {
    let pack = wing("door_id: gate", "", "", "- id: key\n# rooms/more.yaml\n- {room: attic, items: [key]}");
    assert!(only(&pack, "unreachable-room", "attic").notes[0].starts_with("so 40 more rooms"));
}

#[test]
fn a_forgotten_exit_is_blamed_before_the_door_that_it_would_lead_round() {
    let tunnel = "- id: key\n# rooms/more.yaml\n- {room: tunnel, exits: {up: hall, east: {to: r40, one_way: true}}}";
    only(&wing("door_id: gate", "", "items: [key]", tunnel), "unreachable-room", "tunnel");
}

#[test]
fn a_key_in_the_dark_blames_the_light() {
    let cellar = "- id: key\n# rooms/more.yaml\n- {room: cellar, dark: true, items: [key], exits: {up: hall}}";
    let pack = wing("door_id: gate", "", "", cellar).replacen("exits: {", "exits: {down: cellar, ", 1);
    assert_eq!(codes(&pack), ["no-light-source"]);
}

#[test]
fn a_misspelt_flag_is_one_finding_with_a_fix_for_either_side() {
    let pack =
        wing("requires: [{flag: bridge_down}]", "actions: [{verbs: [pull], effects: [{set: brigde_down}]}]", "", "");
    let found = only(&pack, "flag-never-set", "bridge_down");
    assert_eq!(found.help.unwrap(), "did you mean `brigde_down`?");
    assert!(found.notes[0].starts_with("so 40 rooms"));
    assert_fixes_mend(&pack, 2);
}

#[test]
fn a_misspelt_clear_is_one_finding() {
    let world = "# world.yaml\n{format: 1, title: T, start: hall, flags: [flooded]}";
    let pack =
        wing("requires: [{not: {flag: flooded}}]", "actions: [{verbs: [pump], effects: [{clear: floded}]}]", "", world);
    assert!(only(&pack, "flag-never-read", "floded").notes[0].starts_with("so 40 rooms"));
    assert_fixes_mend(&pack, 1);
}

#[test]
fn a_lever_behind_its_own_gate_seals_the_first_room() {
    let pack = wing("requires: [{flag: down}]", "", "actions: [{verbs: [pull], effects: [{set: down}]}]", "");
    let found = only(&pack, "unreachable-room", "r1");
    assert_eq!(found.message, "room `r1` cannot be reached: nothing within reach sets `down`");
}

#[test]
fn a_contradiction_on_an_exit_is_blamed_for_the_rooms() {
    let found = only(&wing("requires: [{in: r7}]", "", "", ""), "impossible-condition", "{in: r7}");
    assert!(found.notes[0].starts_with("so 40 rooms"));
}

#[test]
fn two_doors_that_hide_each_others_key_are_one_finding() {
    let pack = "
        # rooms.yaml
        - {room: hall, exits: {east: {to: den, door_id: red}, west: {to: pit, door_id: blue}}}
        - {room: den, items: [blue_key], exits: {west: {to: hall, door_id: red}}}
        - {room: pit, items: [red_key], exits: {east: {to: hall, door_id: blue}}}
        # doors.yaml
        - {door: red, locked: true, key: red_key}
        - {door: blue, locked: true, key: blue_key}
        # items.yaml
        - id: red_key
        - id: blue_key";
    assert_eq!(codes(pack), ["key-behind-own-door"]);
}

#[test]
fn a_second_mistake_behind_the_first_is_found_too() {
    let chest = "- id: key\n- id: pin\n- {id: chest, container: {locked: true, key: pin, items: [pin]}}";
    let pack = wing("door_id: gate", "", "items: [chest]", chest);
    assert_eq!(codes(&pack), ["unobtainable-item", "key-behind-own-door"]);
}

#[test]
fn a_long_chain_of_locked_doors_needs_no_recursion() {
    const ROOMS: usize = 3000;
    let (mut rooms, mut doors, mut items) = (String::new(), String::new(), String::new());
    for at in 0..ROOMS {
        let exit = format!("exits: {{east: {{to: r{}, door_id: d{at}, one_way: true}}}}", at + 1);
        let key = if at == 0 { String::new() } else { format!("items: [k{at}], ") };
        rooms += &format!("- {{room: r{at}, {key}{exit}}}\n");
        doors += &format!("- {{door: d{at}, locked: true, key: k{at}}}\n");
        items += &format!("- id: k{at}\n");
    }
    let pack = format!("# rooms.yaml\n{rooms}- {{room: r{ROOMS}}}\n# doors.yaml\n{doors}# items.yaml\n{items}");
    let found = only(&pack, "unobtainable-item", "k0");
    assert!(found.notes[0].starts_with("so 3000 rooms") && found.notes[0].ends_with("`r60` and 2940 more"));
}
