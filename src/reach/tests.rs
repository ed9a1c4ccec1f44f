//! What reach finds, and what it blames, in small packs.

use super::fixture::spelled_out;
use super::*;
use crate::load::fixture_world;

/// "id: why" for each room, item and ending that is out of reach.
fn out_of_reach(pack: &str) -> Vec<String> {
    let world = fixture_world(&spelled_out(pack));
    let lexicon = crate::play::Lexicon::new(&world);
    let reach = Reach::new(&world, &lexicon.dispatch);
    let rooms = world.rooms.iter().filter(|&(id, _)| !reach.room(id));
    let items = world.items.iter().filter(|&(id, _)| reach.item(id) == Some(false));
    let endings = world.endings.iter().filter(|&(id, _)| !reach.ending(id));
    (rooms.map(|(id, room)| format!("{}: {}", room.id, reach.why_room(id))))
        .chain(items.map(|(id, item)| format!("{}: {}", item.id, reach.why_item(id))))
        .chain(endings.map(|(id, ending)| format!("{}: {}", ending.id, reach.why_ending(id))))
        .collect()
}

#[track_caller]
fn assert_all_reached(pack: &str) {
    assert_eq!(out_of_reach(pack), [""; 0]);
}

/// A hall with these fields, a vault behind a door whose key is `key`, and these items.
fn locked_vault(hall: &str, items: &str) -> String {
    format!(
        "# rooms.yaml\n- {{room: hall, exits: {{east: {{to: vault, door_id: gate}}}}, {hall}}}\n- {{room: vault}}\n\
         # doors.yaml\n- {{door: gate, locked: true, key: key}}\n# items.yaml\n{items}\n"
    )
}

/// A hall with these fields, a dark cave below it, and these items.
fn dark_cave(hall: &str, cave: &str, items: &str) -> String {
    format!(
        "# rooms.yaml\n- {{room: hall, exits: {{down: cave}}, {hall}}}\n- {{room: cave, dark: true, {cave}}}\n\
         # items.yaml\n{items}\n"
    )
}

/// An ending that wants `score` to be within `bounds`, after these events.
fn scoring(bounds: &str, events: &str) -> String {
    format!(
        "# world.yaml\n{{format: 1, title: T, start: hall, counters: {{score: {{start: 1, max: 5}}}}}}\n\
         # rooms.yaml\n- {{room: hall}}\n# events.yaml\n{events}\n\
         # endings.yaml\n- {{id: won, outcome: win, text: Won., when: [{{counter: {{name: score, {bounds}}}}}]}}\n"
    )
}

#[test]
fn the_gate_at_fault_is_named() {
    let pack = "
        # rooms.yaml
        - {room: hall, exits: {east: {to: vault, door_id: iron_door}, up: {to: loft, requires: [{flag: ladder}]}}}
        - {room: vault, items: [iron_key], exits: {down: crypt}}
        - {room: crypt}
        - {room: loft}
        - {room: island}
        # doors.yaml
        - {door: iron_door, locked: true, key: iron_key}
        # items.yaml
        - id: iron_key
        # endings.yaml
        - {id: buried, outcome: lose, text: Oh., when: [{in: crypt}]}";
    let expected = [
        "vault: behind `iron_door`, whose key `iron_key` lies in `vault`",
        "crypt: beyond `vault`",
        "loft: behind the exit `up` of `hall`, and nothing sets `ladder`",
        "island: nothing leads there",
        "iron_key: lies in `vault`",
        "buried: `crypt` is out of reach",
    ];
    assert_eq!(out_of_reach(pack), expected);
}

#[test]
fn a_key_must_be_at_hand() {
    assert_all_reached(&locked_vault("items: [key]", "- id: key"));
    let fixed = locked_vault("items: [key]", "- {id: key, portable: false}");
    assert_eq!(out_of_reach(&fixed), ["vault: behind `gate`, whose key `key` is not portable, and nothing gives it"]);
    let shut_in = locked_vault("items: [box]", "- id: key\n- {id: box, container: {locked: true, items: [key]}}");
    assert_eq!(out_of_reach(&shut_in), ["vault: behind `gate`, whose key `key` is inside `box`, which never opens"]);
}

#[test]
fn furniture_may_be_given_or_carried_in_a_container() {
    let key = "- {id: key, portable: false}";
    assert_all_reached(&locked_vault("actions: [{verbs: [pray], effects: [{give: key}]}]", key));
    assert_all_reached(&locked_vault("items: [bag]", &format!("{key}\n- {{id: bag, container: {{items: [key]}}}}")));
    let moved = "items: [bag], actions: [{verbs: [pray], effects: [{move: {item: key, container: bag}}]}]";
    assert_all_reached(&locked_vault(moved, &format!("{key}\n- {{id: bag, container: {{open: false}}}}")));
}

#[test]
fn a_key_may_be_made() {
    let recipe =
        "- id: key\n- id: ore\n- id: mould\n# combinations.yaml\n- {a: ore, b: mould, produce: key, response: Ok.}";
    assert_all_reached(&locked_vault("items: [ore, mould]", recipe));
    assert_eq!(out_of_reach(&locked_vault("items: [ore]", recipe)).len(), 3);
}

#[test]
fn darkness_blocks_without_a_light() {
    let blocked = dark_cave("items: [lamp]", "", "- id: lamp");
    assert_eq!(out_of_reach(&blocked), ["cave: too dark to enter, and no item has `light: true`"]);
    assert_all_reached(&dark_cave("items: [lamp]", "", "- {id: lamp, light: true, switchable: true}"));
    assert_eq!(out_of_reach(&dark_cave("items: [lamp]", "", "- {id: lamp, light: true, portable: false}")).len(), 1);
}

#[test]
fn a_light_may_lie_in_the_room_or_be_sent_there() {
    let fire = "- {id: fire, light: true, portable: false}";
    let stove = |open| format!("{fire}\n- {{id: stove, portable: false, container: {{open: {open}, items: [fire]}}}}");
    assert_all_reached(&dark_cave("", "items: [fire]", fire));
    assert_all_reached(&dark_cave("", "items: [stove]", &stove(true)));
    assert_eq!(out_of_reach(&dark_cave("", "items: [stove]", &stove(false))).len(), 1);
    let sent = "actions: [{verbs: [pray], effects: [{move: {item: stove, room: cave}}]}]";
    assert_all_reached(&dark_cave(sent, "", &stove(true)));
}

#[test]
fn darkness_that_hides_keeps_all_but_lights_from_being_taken() {
    let world = "# world.yaml\n{format: 1, title: T, start: hall, darkness: hides}\n";
    let unlit = dark_cave("", "items: [gem]", "- id: gem");
    assert_eq!(out_of_reach(&(unlit + world)), ["gem: lies in `cave`, which is never lit"]);
    let lamp = dark_cave("", "items: [gem, lamp]", "- id: gem\n- {id: lamp, light: true, switchable: true}");
    assert_all_reached(&(lamp + world));
}

#[test]
fn a_room_may_be_visited_in_the_middle_of_a_move() {
    let pack = "
        # rooms.yaml
        - {room: hall, exits: {down: {to: chute, effects: [{goto: cellar}]}}}
        - {room: chute, items: [coin], exits: {east: niche}}
        - {room: cellar}
        - {room: niche}
        # items.yaml
        - id: coin";
    assert_eq!(out_of_reach(pack), ["niche: beyond `chute`", "coin: lies in `chute`"]);
}

#[test]
fn an_action_may_bar_a_walk_unless_it_continues_or_stands_aside() {
    let pack =
        |action| format!("# rooms.yaml\n- {{room: hall, exits: {{up: loft}}, actions: [{action}]}}\n- {{room: loft}}");
    assert_eq!(out_of_reach(&pack("{verbs: [up], response: No.}")).len(), 1);
    assert_eq!(out_of_reach(&pack("{verbs: [go], requires: [{flag: f}], continue: true, fail_text: No.}")).len(), 1);
    assert_all_reached(&pack("{verbs: [up], continue: true}"));
    assert_all_reached(&pack("{verbs: [u], response: No.}"));
    assert_all_reached(&pack("{verbs: [up], requires: [{not: {flag: f}}], effects: [{set: f}]}"));
}

#[test]
fn a_walk_may_continue_from_where_an_action_left_the_player() {
    assert_all_reached(
        "
        # rooms.yaml
        - {room: hall, actions: [{verbs: [up], effects: [{goto: stairs}], continue: true}]}
        - {room: stairs, exits: {up: loft}, actions: [{verbs: [up], response: No.}]}
        - {room: loft}",
    );
}

#[test]
fn things_may_be_dropped_or_put_away_to_meet_a_condition() {
    let pack = |coat, condition| {
        format!(
            "# world.yaml\n{{format: 1, title: T, start: hall, inventory: [coat]}}\n\
             # rooms.yaml\n- {{room: hall, items: [hook], exits: {{up: {{to: loft, requires: [{condition}]}}}}}}\n\
             - {{room: loft}}\n# items.yaml\n- {{id: coat, {coat}}}\n- {{id: hook, portable: false, container: {{}}}}"
        )
    };
    for condition in ["{not: {has: coat}}", "{at: {item: coat, room: hall}}", "{at: {item: coat, container: hook}}"] {
        assert_all_reached(&pack("", condition));
        assert_eq!(out_of_reach(&pack("droppable: false", condition)).len(), 1, "{condition}");
    }
}

#[test]
fn counters_rise_only_as_far_as_their_effects_take_them() {
    let add =
        |id, repeat| format!("- {{id: {id}, repeat: {repeat}, effects: [{{counter: {{name: score, add: 1}}}}]}}\n");
    let twice = add("first", false) + &add("second", false);
    assert_all_reached(&scoring("at_least: 3", &twice));
    assert_eq!(out_of_reach(&scoring("at_least: 4", &twice)), ["won: `score` never rises above 3"]);
    assert_all_reached(&scoring("at_least: 5", &add("again", true)));
    assert_eq!(out_of_reach(&scoring("at_least: 6", &add("again", true))), ["won: `score` never rises above 5"]);
    assert_eq!(out_of_reach(&scoring("at_most: 0", &twice)), ["won: `score` never falls below 1"]);
    assert_all_reached(&scoring("at_most: 0", "- {id: reset, effects: [{counter: {name: score, set: -9}}]}"));
}

#[test]
fn quests_and_events_run_their_effects() {
    assert_all_reached(
        "
        # rooms.yaml
        - {room: hall, items: [ring]}
        - {room: sky}
        # items.yaml
        - id: ring
        # quests.yaml
        - {id: find, title: Find, done_when: [{has: ring}], effects: [{set: found}]}
        # events.yaml
        - {id: lift, when: [{flag: found}, {quest_done: find}], effects: [{goto: sky}, {end: won}]}
        # endings.yaml
        - {id: won, outcome: win, text: Won.}",
    );
}
