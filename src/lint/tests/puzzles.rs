//! The rules on puzzles, and the near misses that they must leave alone.

use super::{assert_silent, check, codes, hall, only, two_rooms};

const THERE: &str = "exits: {east: yard}";
const BACK: &str = "exits: {west: hall}";

fn event(when: &str) -> String {
    let world = "# world.yaml\n{format: 1, title: T, start: hall, flags: [day], counters: {oil: {start: 2, max: 3}}}";
    let rest = format!(
        "{world}\n# items.yaml\n- {{id: well, portable: false}}\n- {{id: box, container: {{open: true}}}}\n\
         # events.yaml\n- {{id: test, when: [{when}]}}\n\
         - {{id: burn, repeat: true, when: [{{flag: day}}, {{counter: {{name: oil, at_least: 1}}}}],\n\
         \x20  effects: [{{counter: {{name: oil, add: -1}}}}]}}"
    );
    two_rooms(&format!("{THERE}, items: [box]"), &format!("{BACK}, items: [well]"), &rest)
}

fn recipe(placed: &str, items: &str, fields: &str) -> String {
    let recipe = format!("# combinations.yaml\n- {{a: stick, b: rag, response: Ok., {fields}}}");
    hall(&format!("items: [stick, rag, {placed}]"), &format!("- id: stick\n- id: rag\n{items}\n{recipe}"))
}

#[test]
fn each_kind_of_impossible_condition_says_why() {
    let cases = [
        ("{has: box}, {not: {has: box}}", "two conditions contradict each other"),
        ("{has: box}, {at: {item: box, room: yard}}", "two conditions contradict each other"),
        ("{in: hall}, {here: well}", "the player is in `hall` at that moment, and `well` never is"),
        ("{has: well}", "`well` is not portable, and nothing gives it"),
        ("{any: [{in: hall}, {has: well}]}", "`well` is not portable, and nothing gives it"),
        ("{at: {item: well, room: hall}}", "`well` is not portable, and no effect puts it there"),
        ("{not: {flag: day}}", "`day` starts set, and nothing clears it"),
        ("{not: {visited: hall}}", "the game starts in `hall`"),
        ("{locked: box}", "nothing locks `box`"),
        ("{counter: {name: oil, at_least: 3}}", "`oil` never rises above 2"),
    ];
    for (when, why) in cases {
        let found: Vec<_> = check(&event(when)).1.into_iter().map(|found| (found.code, found.message)).collect();
        assert_eq!(found, [("impossible-condition", format!("a condition of the event `test` can never hold: {why}"))]);
    }
}

#[test]
fn conditions_that_can_hold_are_left_alone() {
    let cases = [
        "{any: [{in: hall}, {in: yard}]}",
        "{in: hall}, {visited: yard}",
        "{in: yard}, {here: box}, {here: well}",
        "{not: {has: well}}, {not: {open: box}}",
        "{not: {all: [{has: box}, {not: {has: box}}]}}",
        "{counter: {name: oil, at_most: 0}}",
    ];
    cases.into_iter().for_each(|when| assert_silent(&event(when)));
}

#[test]
fn rooms_may_share_a_condition_that_has_a_branch_for_each() {
    let hall =
        format!("{THERE}, actions: [{{verbs: [sing], requires: &outdoors [{{any: [{{in: hall}}, {{in: yard}}]}}]}}]");
    assert_silent(&two_rooms(&hall, &format!("{BACK}, actions: [{{verbs: [hum], requires: *outdoors}}]"), ""));
}

#[test]
fn an_impossible_part_of_a_text_is_found() {
    let item = "- {id: well, portable: false, description: [Deep., {when: [{has: well}], text: Heavy.}]}";
    only(&hall("items: [well]", item), "impossible-condition", "{has: well}");
}

#[test]
fn a_flag_that_waits_for_itself_is_impossible() {
    let pack = hall("actions: [{verbs: [pull], requires: [{flag: pulled}], effects: [{set: pulled}]}]", "");
    only(&pack, "impossible-condition", "{flag: pulled}");
}

#[test]
fn an_item_in_a_container_that_never_opens_is_unobtainable() {
    let pack = |fields| {
        hall("items: [box]", &format!("- id: gem\n- {{id: box, container: {{locked: true, items: [gem]}}, {fields}}}"))
    };
    only(&pack("portable: false"), "unobtainable-item", "gem");
    only(&pack("portable: true"), "unobtainable-item", "gem");
    assert_silent(&hall("items: [box]", "- {id: box, container: {locked: true}}"));
    assert_silent(&pack("actions: [{verbs: [prise], effects: [{open: box}]}]"));
}

#[test]
fn an_item_that_refuses_to_be_taken_is_fine_if_nothing_needs_it() {
    assert_silent(&hall("items: [anvil]", "- {id: anvil, actions: [{verbs: [take], response: Too heavy.}]}"));
}

#[test]
fn a_key_behind_its_door_is_fine_if_there_is_another_way() {
    let rest = "# doors.yaml\n- {door: gate, locked: true, key: key}\n# items.yaml\n- id: key";
    let yard = "items: [key], exits: {west: {to: hall, door_id: gate}}";
    assert_silent(&two_rooms("exits: {east: {to: yard, door_id: gate}, down: yard}", yard, rest));
}

#[test]
fn many_dark_rooms_lack_one_light() {
    let cellar = "- {room: cellar, dark: true, items: [lamp], exits: {up: hall}}\n# items.yaml\n- {id: lamp, light: true, switchable: true}";
    let pack = two_rooms("exits: {east: yard, down: cellar}", &format!("{BACK}, dark: true"), cellar);
    let (_, found) = check(&pack);
    assert_eq!(found.len(), 1);
    assert_eq!(found[0].message, "room `yard` is dark, and can never be lit: the light `lamp` lies in `cellar`");
    assert_eq!(found[0].notes[0], "so 2 rooms cannot be reached: `yard` and `cellar`");
    assert_silent(&format!("{pack}# world.yaml\n{{format: 1, title: T, start: hall, darkness: hides}}"));
}

#[test]
fn a_darkness_that_lifts_needs_no_light() {
    let hall = format!("{THERE}, actions: [{{verbs: [clap], effects: [{{set: lights}}]}}]");
    assert_silent(&two_rooms(&hall, &format!("{BACK}, dark_when: [{{not: {{flag: lights}}}}]"), ""));
}

#[test]
fn a_combination_that_needs_its_own_product_is_impossible() {
    let rest = "- id: flint\n- id: fire\n# combinations.yaml\n- {a: flint, b: fire, produce: fire, response: Ok.}";
    assert_eq!(codes(&hall("items: [flint]", rest)), ["impossible-combination"]);
}

#[test]
fn fixed_things_may_be_brought_together_by_an_effect() {
    let items = "# items.yaml\n- {id: anvil, portable: false}\n\
        - {id: cart, portable: false, actions: [{verbs: [push], effects: [{move: {item: cart, room: hall}}]}]}\n\
        # combinations.yaml\n- {a: anvil, b: cart, response: Ok.}";
    assert_silent(&two_rooms(&format!("{THERE}, items: [anvil]"), &format!("{BACK}, items: [cart]"), items));
}

#[test]
fn a_quest_that_waits_for_itself_can_never_start() {
    let quest = "# quests.yaml\n- {id: loop, title: Loop, starts_when: [{quest_done: loop}], done_when: [{in: hall}]}";
    let pack = hall("", quest);
    assert!(only(&pack, "uncompletable-quest", "loop").message.starts_with("quest `loop` can never start"));
}

#[test]
fn an_ending_is_unreachable_behind_one_that_asks_for_less() {
    let plain = "- {id: plain, outcome: win, text: Out., when: [{in: yard}]}";
    let best = "- {id: best, outcome: win, text: Rich., when: [{has: gem}, {in: yard}]}";
    let rooms = two_rooms(&format!("{THERE}, items: [gem]"), BACK, "# items.yaml\n- id: gem");
    let pack = |first, second| format!("{rooms}# endings.yaml\n{first}\n{second}\n");
    only(&pack(plain, best), "unreachable-ending", "best");
    assert_silent(&pack(best, plain));
    assert_silent(&(pack(plain, best) + "# events.yaml\n- {id: e, when: [{has: gem}], effects: [{end: best}]}"));
}

#[test]
fn an_ending_that_the_first_event_averts_is_not_instant() {
    let rest = "# events.yaml\n- {id: wake, effects: [{goto: yard}]}\n\
        # endings.yaml\n- {id: home, outcome: win, text: Home., when: [{in: hall}]}";
    assert_silent(&two_rooms(THERE, BACK, rest));
}

#[test]
fn a_game_without_a_win_is_reported_once() {
    let wins = |endings: &str| {
        let loaded = crate::load::fixture(&super::spelled_out(&hall("", endings)));
        crate::lint::check(&loaded).iter().filter(|found| found.code == "no-winning-ending").count()
    };
    assert_eq!(wins(""), 1);
    assert_eq!(wins("# endings.yaml\n- {id: a1, outcome: lose, text: No.}\n- {id: a2, outcome: lose, text: No.}"), 1);
    assert_eq!(wins("# endings.yaml\n- {id: a1, outcome: lose, text: No.}\n- {id: a2, outcome: win, text: Yes.}"), 0);
}

#[test]
fn a_placed_item_may_be_fetched_or_restored() {
    only(&recipe("torch", "- id: torch", "produce: torch"), "produces-placed-item", "torch");
    assert_silent(&recipe("", "", "produce: rag"));
    assert_silent(&recipe("torch", "- id: torch", "produce: torch, requires: [{at: {item: torch, room: hall}}]"));
    let burns = "- {id: torch, actions: [{verbs: [burn], effects: [{remove: torch}]}]}";
    assert_silent(&recipe("torch", burns, "produce: torch"));
}

#[test]
fn a_third_ingredient_may_be_required_in_any_way() {
    for requires in ["{has: oil}", "{here: oil}", "{any: [{has: oil}, {at: {item: oil, room: hall}}]}"] {
        assert_silent(&recipe("oil", "- id: oil", &format!("consume: [rag, oil], requires: [{requires}]")));
    }
    only(&recipe("oil", "- id: oil", "consume: [rag, oil], requires: [{has: rag}]"), "consumes-unchecked-item", "oil");
}
