//! Timers and the score.

use super::Game;

fn timed(timer: &str) -> Game {
    let actions = "actions: [{verbs: [wind], effects: [{start: fuse}], response: Wound.}, \
                   {verbs: [snip], effects: [{stop: fuse}], response: Snip.}, \
                   {verbs: [peek], free: true, response: ['{fuse}', {when: [{running: fuse}], text: going}, \
                                                          {when: [{expired: fuse}], text: over}]}]";
    Game::harbour([actions, "", ""], &format!("# timers.yaml\n- {{id: fuse, turns: 3, response: Bang., {timer}}}"))
}

scripts! {
    a_timer_does_not_count_the_move_that_started_it: timed("warnings: {1: Fizz.}") =>
        "wait => Time passes.
         peek -> 3
         wind => Wound.
         peek -> 3 going
         wait => Time passes.
         wait => Time passes. / Fizz.
         wait => Time passes. / Bang.
         peek -> 0 over
         wait => Time passes.";
    start_begins_again_from_full_and_stop_leaves_it_where_it_is: timed("running: true") =>
        "wait => Time passes.
         snip => Snip.
         peek -> 2
         wind => Wound.
         peek -> 3 going";
    it_counts_only_the_moves_after_which_its_conditions_hold: timed("running: true, while: [{in: yard}]") =>
        "wait => Time passes.
         north => Yard...
         south => Quay...
         peek -> 2 going";
    one_that_starts_itself_keeps_its_period: timed("running: true, effects: [{start: fuse}]") =>
        "z => Time passes.\nz => Time passes.\nz => Time passes. / Bang.
         z => Time passes.\nz => Time passes.\nz => Time passes. / Bang.";
}

#[test]
fn people_move_and_then_timers_count_and_then_events_fire() {
    let mut game = Game::harbour(
        ["", "items: [dov]", ""],
        "- {id: dov, name: Dov, person: {route: {rooms: [quay, yard]}}}
         # timers.yaml
         - {id: fuse, turns: 1, running: true, while: [{not: {here: dov}}], response: Bang.}
         # events.yaml
         - {id: echo, when: [{expired: fuse}], response: Echo.}",
    );
    game.check("wait => Time passes. / Dov leaves to the north. / Bang. / Echo.");
}

#[test]
fn points_are_awarded_once_for_each_kind_of_deed_and_undone() {
    let mut game = Game::harbour(
        [
            "actions: [{verbs: [sing], points: 1, response: La.}, {verbs: [tally], free: true, response: '{score}/{max_score}'}]",
            "items: [rope, hook, pim], exits: {north: {to: yard, points: 2}}",
            "points: 4",
        ],
        "- {id: rope, points: 8}\n- {id: hook}
         - {id: pim, person: {topics: [{id: tide, points: 16, response: Six.}]}}
         # combinations.yaml\n- {a: rope, b: hook, points: 32, response: Tied.}
         # events.yaml\n- {id: gull, repeat: true, when: [{in: shed}], points: 64}
         # quests.yaml\n- {id: most, title: Most, done_when: [{score: {at_least: 127}}], points: 128}",
    );
    let steps =
        [("sing", 1), ("take rope; drop rope", 9), ("ask pim about tide", 25), ("use rope on hook", 57), ("n; s", 63)];
    for (lines, score) in steps.into_iter().chain([("n; n; s; s", 255)]) {
        assert_eq!(game.run(&format!("{lines}; {lines}; tally")), format!("{score}/255"), "{lines}");
    }
    game.check("score -> You have scored 255...");
    assert_eq!(game.run(&format!("{}tally", "undo;".repeat(7))), "63/255");
}
