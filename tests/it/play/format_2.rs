//! The newer parts of a game in frames, saves, `/why`, hints and coverage.

use serde_json::json;

use super::{edit, output, play, said};
use crate::support::Folder;

const FERRY: &str = "
# world.yaml
format: 2
title: The Ferry
ifid: 8F3B2C1A-5D4E-4F60-9A7B-0C1D2E3F4A5B
start: quay
player: {carry: {weight: 5}}
# rooms.yaml
- id: quay
  name: Quay
  description: [{cycle: [Gulls., Terns., Crows.]}]
  items: [cap, punt, pim, anvil, guard]
  exits: {north: river, west: {fail_text: The sea.}}
- {id: river, name: River, description: Brown., exits: {south: quay}, points: 2}
# items.yaml
- {id: cap, wearable: true, points: 1, appearance: A cap hangs here.}
- {id: anvil, weight: 9}
- {id: punt, portable: false, vehicle: {rooms: [quay, river]}}
- {id: guard, person: {route: {rooms: [quay, river, river]}}}
- id: pim
  name: Pim
  person:
    follows_when: [{discussed: pay}]
    topics:
      - id: fare
        say: How *much*?
        response: Five.
        topics: [{id: pay, say: Here., once: true, effects: [{start: tide}], response: Done.}]
      - {id: rain, response: Soon.}
# timers.yaml
- {id: tide, turns: 5, response: It turns.}
# endings.yaml
- {id: over, outcome: win, when: [{expired: tide}, {wearing: cap}, {inside: punt}, {in: river}], text: Over.}
";

const BUSY: &str =
    "take cap; drop cap; wear cap; board punt; look; ask pim about fare; 1; north; south; ask pim about fare";

#[test]
fn a_frame_has_the_score_the_clothes_and_the_open_menu() {
    let frames = play(&Folder::pack(FERRY), &[], "wear cap; talk to pim; look");
    assert_eq!((&frames[1]["score"], &frames[1]["worn"]), (&json!(1), &json!(["cap"])));
    assert_eq!((&frames[2]["choices"], &frames[3]["choices"]), (&json!(["How much?"]), &json!([])));
    assert_eq!((&frames[3]["flags"], &frames[3]["turn"]), (&json!([]), &json!(2)));
}

#[test]
fn a_save_at_any_point_goes_on_as_the_game_would() {
    let (folder, rest) =
        (Folder::pack(FERRY), "/state; look; ask pim about pay; take off cap; drop cap; look; wait; n; score");
    let moves = Vec::from_iter(BUSY.split(';'));
    for length in 1..=moves.len() {
        let played = play(&folder, &["--debug"], &format!("{}; save; {rest}", moves[..length].join(";")));
        let resumed = play(&folder, &["--debug"], &format!("load; {rest}"));
        // The room that a load shows has not moved its cycle on.
        assert_eq!(played[length + 2..], resumed[2..], "after {length} commands");
    }
}

#[test]
fn saves_go_by_the_ifid_and_not_by_the_title() {
    let folder = Folder::pack(FERRY);
    folder.run_with_input(&["play"], "take cap\nsave mine\n");
    edit(&folder, "world.yaml", "The Ferry", "Another Crossing");
    assert_eq!(folder.run(&["play", "--format", "json", "--load", "mine"]).json()["inventory"], json!(["cap"]));

    said(&folder, &[], "save shared");
    edit(&folder, "world.yaml", "8F3B", "0000");
    assert!(!said(&folder, &[], "take cap; load shared").contains("Quay"));
}

#[test]
fn why_names_limits_replies_people_and_timers() {
    let folder = Folder::pack(FERRY);
    for (lines, expected) in [
        ("take anvil", "items.yaml:2: `anvil` weighs more than `player.carry.weight`"),
        ("west", "rooms.yaml:5: the exit west has no `to`"),
        ("ask pim about pay", "it is a reply, offered only just after `fare`"),
        ("wait", "items.yaml:4: `guard` took a step of the route"),
        ("ask pim about fare; 1; north", "items.yaml:5: `pim` followed"),
        ("ask pim about fare; 1; wait", "timers.yaml:1: the timer `tide` counted"),
    ] {
        let why = said(&folder, &["--debug"], &format!("{lines}; /why"));
        assert!(why.contains(expected), "{lines}: {why}");
    }
}

#[test]
fn following_the_hints_wins() {
    let (folder, mut typed) = (Folder::pack(FERRY), String::new());
    for _ in 0..12 {
        let frames = play(&folder, &[], &format!("{typed}hint"));
        let Some(hint) = output(frames.last().unwrap()).strip_prefix("Try '") else {
            return assert_eq!(frames.last().unwrap()["ending"], "over", "{typed}");
        };
        typed += &format!("{};", hint.strip_suffix("'.").unwrap());
    }
    panic!("no win after {typed}");
}

#[test]
fn coverage_counts_topics_and_timers() {
    let folder = Folder::pack(FERRY);
    folder.write("tests/short.txt", "> ask pim about fare\n> 1\n");
    folder.run(&["test", "--bless"]);
    let report = folder.run(&["test", "--coverage"]).stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(
        report.contains("topics 2 of 3") && report.contains("timers 0 of 1") && report.contains("`rain`"),
        "{report}"
    );
}
