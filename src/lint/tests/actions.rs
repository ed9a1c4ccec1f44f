//! The rules on actions, and the near misses that they must leave alone.

use super::{assert_fixes_mend, assert_silent, codes, hall, only, two_rooms};

const HAS: &str = "requires: [{has: coin}]";
const LACKS: &str = "requires: [{not: {has: coin}}]";
/// The fields of an action that lets the built-in run only with the coin.
const GUARD: &str = "requires: [{has: coin}], continue: true, fail_text: No.";

const LOCKED: &str = "container: {locked: true, key: key}";

/// A box with these fields and actions, beside a coin and a key.
fn on_box(fields: &str, actions: &[String]) -> String {
    let actions: Vec<_> = actions.iter().map(|action| format!("{{{action}}}")).collect();
    hall(
        "items: [box, coin, key]",
        &format!("- id: coin\n- id: key\n- {{id: box, actions: [{}], {fields}}}", actions.join(", ")),
    )
}

fn act(verbs: &str, fields: &str) -> String {
    format!("verbs: [{verbs}], {fields}")
}

fn with_key(verbs: &str) -> String {
    act(verbs, &format!("with: [key], {GUARD}"))
}

#[test]
fn an_action_is_shadowed_by_one_that_hears_and_holds_whenever_it_does() {
    let cases = [
        vec![act("tap, rub", ""), act("rub", "words: [hard]")],
        vec![act("tap", "continue: true"), act("Tap", HAS)],
        vec![act("examine", HAS), act("x", "requires: [{has: key}, {has: coin}]")],
        vec![act("tap", HAS), act("tap", LACKS), act("tap", "")],
        vec![act("tap", ""), act("rub", ""), act("rub, tap", "")],
        vec![act("ask", "words: [the tide, moon]"), act("ask", "words: [tide]")],
        vec![act("give", "with: [coin, key]"), act("give", "with: [key]")],
    ];
    for actions in cases {
        assert_eq!(codes(&on_box("", &actions)), ["shadowed-action"], "{actions:?}");
    }
    assert_eq!(codes(&hall("actions: [{verbs: [go]}, {verbs: [n]}]", "")), ["shadowed-action"]);
}

#[test]
fn an_action_that_still_has_a_command_of_its_own_is_not_shadowed() {
    let cases = [
        [act("tap", HAS), act("tap", "")],
        [act("tap", ""), act("tap, rub", "")],
        [act("x", ""), act("examine", "")],
        [act("ask", "words: [tide]"), act("ask", "")],
        [act("ask", "words: [tide]"), act("ask", "words: [tide, moon]")],
        [act("use", ""), act("use", "with: [coin]")],
        [act("turn", ""), act("turn", "words: [off]")],
    ];
    cases.iter().for_each(|actions| assert_silent(&on_box("", actions)));
    assert_silent(&hall("items: [coin], actions: [{verbs: [say]}, {verbs: [say], words: [coin]}]", "- id: coin"));
}

#[test]
fn a_fail_text_is_unused_if_another_action_always_answers() {
    let refuses = act("tap", &format!("{HAS}, fail_text: Never."));
    only(&on_box("", &[act("tap", "fail_text: Never.")]), "unused-fail-text", "Never.");
    only(&on_box("", &[refuses.clone(), act("tap", "")]), "unused-fail-text", "Never.");
    only(
        &on_box("", &[act("tap", "requires: [{has: key}], fail_text: No."), refuses.clone()]),
        "unused-fail-text",
        "Never.",
    );
    assert_silent(&on_box("", &[refuses, act("tap", "requires: [{has: key}]")]));
}

#[test]
fn a_hidden_exit_never_shows_its_fail_text() {
    let pack = |hidden| {
        let exit = format!("items: [coin], exits: {{in: {{to: yard, {HAS}, hidden: {hidden}, fail_text: Never.}}}}");
        two_rooms(&exit, "exits: {out: hall}", "# items.yaml\n- id: coin")
    };
    only(&pack(true), "unused-fail-text", "Never.");
    assert_silent(&pack(false));
}

#[test]
fn a_guard_that_another_verb_walks_around_is_mended_by_adding_it() {
    assert_fixes_mend(&on_box(LOCKED, &[act("unlock", GUARD), with_key("use, give, combine, put")]), 1);
    assert_fixes_mend(&on_box("switchable: true", &[act("switch on", GUARD)]), 1);
    assert_fixes_mend(&on_box("", &[act("get, grab", GUARD)]), 1);
    let hall = format!("items: [coin], exits: {{north: yard}}, actions: [{{verbs: [n], {GUARD}}}]");
    assert_fixes_mend(&two_rooms(&hall, "exits: {south: hall}", "# items.yaml\n- id: coin"), 1);
}

#[test]
fn a_guarded_lock_is_bypassed_by_each_verb_that_brings_its_key() {
    let guarded = |more: &[String]| on_box(LOCKED, &[&[act("unlock, open", GUARD)], more].concat());
    let message = |more: &[String]| only(&guarded(more), "bypassed-action", "unlock").message;
    assert!(message(&[]).contains("`use key on box` unlocks it"));
    assert!(message(&[with_key("use, combine, put")]).contains("`give key to box` unlocks it"));
    assert_silent(&guarded(&[with_key("use, give, combine, put")]));
}

#[test]
fn a_guard_seals_a_room_however_its_direction_is_written() {
    for verbs in ["[north]", "[North]", "[' NORTH ']", "[the north]", "[go]", "[Go], words: [North]"] {
        let hall = format!("exits: {{north: yard}}, actions: [{{verbs: {verbs}, response: No.}}]");
        only(&two_rooms(&hall, "exits: {south: hall}", ""), "unreachable-room", "yard");
    }
}

#[test]
fn walking_and_putting_bypass_guards_too() {
    let pack = |auto_open| {
        let rest = format!(
            "# items.yaml\n- id: coin\n# doors.yaml\n- {{door: gate, auto_open: {auto_open}, actions: [{{verbs: [open], {GUARD}}}]}}"
        );
        two_rooms(
            "items: [coin], exits: {east: {to: yard, door_id: gate}}",
            "exits: {west: {to: hall, door_id: gate}}",
            &rest,
        )
    };
    only(&pack(true), "bypassed-action", "open");
    assert_silent(&pack(false));
    let cursed = on_box("", &[act("drop", "response: It sticks.")]);
    assert_silent(&cursed);
    only(&cursed.replace("- id: key", "- {id: key, container: {}}"), "bypassed-action", "drop");
}

#[test]
fn other_ways_to_do_a_thing_are_no_guards() {
    assert_silent(&on_box(LOCKED, &[act("unlock", "with: [coin], effects: [{unlock: box}]")]));
    assert_silent(&on_box(LOCKED, &[act("unlock", "words: [1234], effects: [{unlock: box}]")]));
    assert_silent(&on_box(LOCKED, &[act("unlock", "response: Click., continue: true")]));
    assert_silent(&on_box("container: {locked: true}", &[act("unlock", "response: No keyhole.")]));
    assert_silent(&on_box("portable: false", &[act("grab", "response: It wobbles.")]));
}

#[test]
fn a_room_hears_built_in_verbs_only_for_what_is_no_thing() {
    let pack = |action| hall(&format!("items: [coin], actions: [{{{action}}}]"), "- id: coin");
    only(&pack("verbs: [take], words: [the coin]"), "unmatchable-action", "the coin");
    only(&pack("verbs: [shout, help]"), "unmatchable-action", "help");
    assert_silent(&pack("verbs: [examine], words: [wall]"));
    assert_silent(&pack("verbs: [toss], words: [coin]"));
    assert_silent(&pack("verbs: [save], words: [princess]"));
}
