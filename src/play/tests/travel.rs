//! `go to ROOM`.

use super::Game;

/// Five rooms in a row from west to east, all visited, with `extra` on the way east out of the second.
fn row(extra: &str, more: &str) -> Game {
    let mut game = Game::new(&format!(
        "# rooms.yaml\n\
         - {{id: r1, name: Gate, description: One., exits: {{east: r2, up: attic}}}}\n\
         - {{id: r2, name: The Lawn, description: Two., exits: {{west: r1, east: {{to: r3, {extra}}}}}}}\n\
         - {{id: r3, name: Theatre, description: Three., exits: {{west: r2, east: r4}}}}\n\
         - {{id: r4, name: Old Quay, description: Four., exits: {{west: r3, east: r5}}}}\n\
         - {{id: r5, name: Pier, description: Five., exits: {{west: r4}}}}\n\
         - {{id: attic, name: Attic, description: Six.}}\n{more}"
    ));
    let rooms: Vec<_> = game.session.world().rooms.ids().take(5).collect();
    game.session.tamper("", |state| rooms.into_iter().rev().for_each(|room| state.enter(room)));
    game
}

#[test]
fn the_route_passes_only_where_a_walk_would_and_no_action_steps_in() {
    let door = |keys| format!("# doors.yaml\n- {{id: d1, description: A door., {keys}}}\n");
    let guard =
        |keys| format!("# world.yaml\n{{format: 1, title: T, start: r1, actions: [{{verbs: [east], {keys}}}]}}\n");
    for (extra, more, passes) in [
        ("door_id: d1", door("open: false"), false),
        ("door_id: d1", door("open: true"), true),
        ("door_id: d1", door("auto_open: true"), true),
        ("door_id: d1", door("auto_open: true, locked: true"), false),
        ("requires: [{in: r2}]", String::new(), true),
        ("", guard("requires: [{in: r2}], continue: true"), false),
        ("", guard("requires: [{flag: never}], fail_text: 'No.'"), false),
        ("", guard("requires: [{flag: never}]"), true),
    ] {
        let mut game = row(extra, &more);
        game.say("go to pier");
        assert_eq!(game.room(), if passes { "r5" } else { "r1" }, "{extra} {more}");
    }
}

#[test]
fn each_step_is_a_move_whose_responses_are_printed() {
    let events = "# events.yaml\n- {id: bell, repeat: true, when: [{not: {in: r1}}], response: Dong.}\n";
    let mut game = row("response: You hop.", events);
    game.check("go to theatre => Dong. / You hop. / Dong. / You make your way from the Gate, through The Lawn, to the Theatre. / Theatre...");
    assert_eq!(game.reply("go to gate").walked.len(), 3);
}

#[test]
fn the_walk_stops_at_a_failure_a_surprise_or_the_end() {
    let event = |effects| format!("# events.yaml\n- {{id: trap, when: [{{in: r2}}], effects: [{effects}]}}\n");
    row("requires: [{not: {flag: shut}}], fail_text: Shut.", &event("{set: shut}")).check(
        "go to pier => Shut. / You make your way from the Gate to The Lawn. / The Lawn / Two. / Exits: east, west.",
    );
    row("effects: [{goto: attic}]", "")
        .check("go to pier => You make your way from the Gate, through The Lawn, to the Attic. / Attic...");
    let mut game = row("", &(event("{end: dead}") + "# endings.yaml\n- {id: dead, outcome: lose, text: Dead.}"));
    assert!(game.say("go to pier").ends_with("Dead.\n\n*** You have lost ***"));
    assert_eq!(game.room(), "r2");
}

#[test]
fn routes_keep_to_visited_rooms_break_ties_by_the_compass_and_take_the_nearest_of_a_name() {
    let mut game = Game::new(
        "
        # rooms.yaml
        - {id: home, name: Home, description: Home., exits: {south: left, east: right, north: secret}}
        - {id: far, name: Wood, description: Far., exits: {west: left, north: right}}
        - {id: left, name: Wood, description: Left., exits: {north: home, east: far}}
        - {id: right, name: Left, description: Right., exits: {west: home, south: far}}
        - {id: secret, name: Secret, description: Secret., exits: {east: far}}",
    );
    game.run("s; e; n; w");
    game.check(
        "go to far => You make your way from the Home, through the Left, to the Wood. / Wood / Far...
         go to wood -> You're already in the Wood.
         go home => You make your way from the Wood, through the Left, to the Home...
         go to wood => You make your way from the Home to the Wood. / Wood / Left...
         go to left -> You're already in the Wood.",
    );
}

scripts! {
    the_summary_names_the_start_the_middle_and_the_end: row("", "") =>
        "go to lawn => You make your way from the Gate to The Lawn. / The Lawn / Two. / Exits: east, west.
         go to the old quay => You make your way from The Lawn, through the Theatre, to the Old Quay. / Old Quay / Four...
         go to R1 => You make your way from the Old Quay, through The Lawn, to the Gate. / Gate...
         go pier => You make your way from the Gate, through the Theatre, to the Pier. / Pier / Five. / Exits: west.";

    a_refused_journey_is_no_move: row("requires: [{flag: never}]", "") =>
        "go -> Go where? Try 'go north' or 'go to <room>'.
         go to -> Go where? Try 'go north' or 'go to <room>'.
         go to attic -> You don't know any place called 'attic'.
         go to far away -> You don't know any place called 'far away'.
         go to gate -> You're already in the Gate.
         go to pier -> You can't find a way there right now.
         go east quickly => The Lawn...
         go to lawn -> You're already in The Lawn.";
}
