//! The rules on people, timers, tags and weight, and the near misses that they must leave alone.

use super::{assert_silent, codes, only, two_rooms};

fn pack(manifest: &str, hall: &str, rest: &str) -> String {
    let rooms = two_rooms(&format!("exits: {{north: yard}}, {hall}"), "exits: {south: hall}", rest);
    format!("# world.yaml\n{{format: 2, title: T, start: hall, {manifest}}}\n{rooms}")
}

#[test]
fn a_route_may_stand_still_and_must_come_back() {
    let route = |rooms| {
        let shed = "- {room: shed, exits: {west: hall}}";
        let guard = format!("{shed}\n# items.yaml\n- {{id: guard, person: {{route: {{rooms: {rooms}}}}}}}");
        pack("", "items: [guard]", &guard).replace("{north: yard}", "{north: yard, east: shed}")
    };
    assert_silent(&route("[hall, yard, yard, hall, shed]"));
    assert_eq!(only(&route("[hall, yard, shed]"), "route-jumps", "shed").help.unwrap(), "list the rooms in between");
}

#[test]
fn one_who_always_follows_never_walks_a_route() {
    let dog = "# items.yaml\n- {id: dog, person: {follows_when: [], route: {rooms: [yard, hall]}}}";
    assert!(only(&pack("", "items: [dog]", dog), "impossible-condition", "yard").message.contains("always follows"));
}

#[test]
fn a_topic_that_never_opens_is_reported_without_its_replies() {
    let topics = |requires| {
        let reply = "{id: more, response: B.}";
        let topics = format!(
            "{{id: tide, requires: [{requires}], response: A., topics: [{reply}]}}, {{id: moon, response: C.}}"
        );
        pack("", "items: [pim]", &format!("# items.yaml\n- {{id: pim, person: {{topics: [{topics}]}}}}"))
    };
    assert_silent(&topics("{discussed: moon}"));
    only(&topics("{discussed: more}"), "topic-never-opens", "tide");
}

#[test]
fn a_timer_that_is_never_started_takes_the_blame_for_what_waits_on_it() {
    let timer = |hall| {
        let ending = "# endings.yaml\n- {id: won, outcome: win, when: [{expired: fuse}], text: W.}";
        pack("", hall, &format!("# timers.yaml\n- {{id: fuse, turns: 2}}\n{ending}"))
    };
    assert_silent(&timer("on_enter: {effects: [{start: fuse}]}"));
    assert!(only(&timer(""), "timer-never-started", "fuse").notes[0].contains("`won`"));
}

#[test]
fn a_heavy_thing_is_a_fault_only_if_it_must_be_lifted() {
    let anchor = |fields, goal| {
        let ending = format!("# endings.yaml\n- {{id: won, outcome: win, when: [{goal}], text: W.}}");
        pack(
            "player: {carry: {weight: 9}}",
            "items: [anchor]",
            &format!("# items.yaml\n- {{id: anchor, {fields}}}\n{ending}"),
        )
    };
    only(&anchor("weight: 10", "{has: anchor}"), "too-heavy", "anchor");
    assert_silent(&anchor("weight: 9", "{has: anchor}"));
    assert_silent(&anchor("weight: 10", "{in: yard}"));
    assert_silent(&anchor(
        "weight: 10, actions: [{verbs: [hoist], effects: [{give: it}], response: Up.}]",
        "{has: anchor}",
    ));
}

#[test]
fn a_maze_may_repeat_its_names_and_lead_astray() {
    let maze = |fields| {
        let room = |id, to| format!("- {{id: {id}, name: Maze, description: D, {fields} exits: {{up: {to}}}}}\n");
        pack("", "", &(room("m1", "m2") + &room("m2", "hall"))).replace("{south: hall}", "{south: hall, in: m1}")
    };
    assert_silent(&maze("mapped: false,"));
    assert!(["one-way-exit", "duplicate-room-name"].iter().all(|code| codes(&maze("")).contains(code)));
}

#[test]
fn a_general_action_on_another_verb_does_not_hide_a_bypass() {
    let guard = "{verbs: [open, unlock], requires: [{visited: yard}], continue: true, fail_text: No.}";
    let items =
        format!("# items.yaml\n- id: key\n- {{id: chest, container: {{locked: true, key: key}}, actions: [{guard}]}}");
    let general = |verb| {
        pack(&format!("actions: [{{verbs: [{verb}], target: anything, response: Hm.}}]"), "items: [key, chest]", &items)
    };
    assert!(codes(&general("drop")).contains(&"bypassed-action"));
}

#[test]
fn a_guard_on_put_needs_with() {
    let hat = |with| {
        let guard = format!("{{verbs: [drop], response: No.}}, {{verbs: [put], {with} response: No.}}");
        pack(
            "",
            "items: [hat, box]",
            &format!("# items.yaml\n- {{id: hat, actions: [{guard}]}}\n- {{id: box, container: {{}}}}"),
        )
    };
    assert!(codes(&hat("")).contains(&"bypassed-action"));
    assert_silent(&hat("with: [anything],"));
}

#[test]
fn a_file_of_timers_in_format_1_points_to_upgrade() {
    let found = only(&super::hall("", "# timers.yaml\n- {id: fuse, turns: 2}"), "stray-file", "- {id: fuse, turns: 2}");
    assert!(found.help.unwrap().contains("world upgrade"));
}

#[test]
fn a_heavy_thing_whose_gift_is_out_of_reach_is_said_to_come_from_there() {
    let rest =
        "- {room: shed, exits: {west: {to: hall, effects: [{give: anvil}]}}}\n# items.yaml\n- {id: anvil, weight: 10}";
    let pack = pack("player: {carry: {weight: 9}}", "items: [anvil]", rest)
        .replace("{north: yard}", "{north: yard, east: {to: shed, requires: [{has: anvil}]}}");
    let told = only(&pack, "unreachable-room", "shed").message;
    assert!(told.ends_with("`anvil` comes from the exit `west` of `shed`, which is out of reach"), "{told}");
}

#[test]
fn a_way_in_a_list_that_waits_for_its_own_flag_is_reported() {
    let ways = "{north: [{to: yard, requires: [{flag: known}], effects: [{set: known}]}, {fail_text: No.}]}";
    only(&pack("", "", "").replace("{north: yard}", ways), "unreachable-room", "yard");
}
