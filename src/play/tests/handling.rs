//! Clothing, seats, vehicles, weight, and the rooms of format 2.

use super::Game;

fn dressed(carry: &str) -> Game {
    Game::harbour(
        [
            &format!("player: {{wears: [coat], description: Tired., carry: {{{carry}}}}}"),
            "items: [hat, crate, anvil, cork]",
            "",
        ],
        "- {id: coat, wearable: true, weight: 2}
         - {id: hat, wearable: true}
         - {id: crate, weight: 3, container: {capacity: 1}}
         - {id: anvil, weight: 50, actions: [{verbs: [wish], effects: [{give: anvil}], response: Oof.}]}
         - {id: cork}",
    )
}

fn boating() -> Game {
    Game::harbour(
        [
            "",
            "items: [punt, bench, oar], actions: [{verbs: [drift], effects: [{goto: yard}]}, {verbs: [fly], effects: [{goto: shed}]}]",
            "",
        ],
        "- {id: punt, portable: false, vehicle: {rooms: [quay, yard]}}
         - {id: bench, portable: false, enterable: true}
         - {id: oar}",
    )
}

scripts! {
    clothes_are_put_on_and_taken_off: dressed("items: 9") =>
        "wear coat => You are already wearing the coat.
         take off coat => You take off the coat.
         take coat off => You aren't wearing the coat.
         put coat on => You put on the coat.
         wear cork => You can't wear the cork.
         examine me -> Tired.";
    the_count_leaves_out_what_is_worn_or_inside_something: dressed("items: 1") =>
        "take cork => You take the cork.
         take hat => Your hands are too full to hold the hat.
         take off coat => Your hands are too full to hold the coat.
         put cork in crate => You put the cork in the crate.
         take crate => You take the crate.";
    the_weight_counts_everything_and_binds_no_effect: dressed("weight: 5") =>
        "take anvil => The anvil is too heavy to lift.
         take cork => You take the cork.
         put cork in crate => You put the cork in the crate.
         take crate => You would have to put something down to carry the crate as well.
         take hat => You take the hat.
         put hat in crate => There is no room for the hat in the crate.
         wish anvil => Oof.";
    a_seat_is_named_as_the_player_put_it: boating() =>
        "sit -> Sit on what?
         get out -> You aren't in or on anything.
         sit on oar => You can't get in or on the oar.
         sit on bench => You get on the bench.
         board punt => You would have to get off the bench first.
         get down => You get off the bench.";
    an_exit_may_only_refuse_or_be_one_of_a_list: Game::harbour(
        [
            "",
            "actions: [{verbs: [ebb], effects: [{set: low}], response: Out.}], \
             exits: {west: {fail_text: The sea.}, down: [{to: shed, requires: [{flag: low}]}, {to: yard}]}",
            "",
        ],
        "",
    ) => "look -> Quay / Wet. / Exits: down.
          west => The sea.
          down => Yard...
          south => Quay...
          ebb => Out.
          down => Shed...";
    scenery_needs_no_id_and_may_stand_in_several_rooms: Game::harbour(
        ["", "scenery: [{name: snow, aliases: [slush], description: Grey.}]", ""],
        "- {id: sky, rooms: [quay, shed], description: Low.}",
    ) => "x slush => Grey.
          take snow => You can't take the snow.
          x sky => Low.
          north => Yard / Nets. / Exits: north, south.
          x sky -> You don't see a sky here.
          north => Shed...
          x sky => Low.";
    on_enter_runs_however_the_player_comes: Game::harbour(
        [
            "counters: {n: {max: 9}}",
            "actions: [{verbs: [fly], effects: [{goto: yard}]}]",
            "on_enter: {effects: [{counter: {name: n, add: 1}}], response: 'Gull {n}.'}",
        ],
        "",
    ) => "north => Yard / Nets. / Exits: north, south. / Gull 1.
          south => Quay...
          fly => Yard / Nets. / Exits: north, south. / Gull 2.";
    go_to_neither_enters_nor_crosses_nor_leaves_a_maze: Game::harbour(["", "", "mapped: false"], "") =>
        "north => Yard...
         go to quay -> You can't...
         north => Shed...
         go to yard -> You don't know any place called 'yard'.
         go to quay -> You can't...";
    locking_needs_relockable: Game::harbour(
        ["inventory: [key]", "items: [box, safe]", ""],
        "- {id: key}\n- {id: box, container: {key: key}}\n- {id: safe, container: {key: key, relockable: true}}",
    ) => "lock box => There is no need to lock the box.
          lock safe => You lock the safe with the key.";
}

#[test]
fn a_disguise_comes_off_however_it_leaves_the_player() {
    for way in ["drop hat", "put hat in box", "shake", "spill"] {
        let actions = "actions: [{verbs: [shake], effects: [{drop: hat}]}, \
                       {verbs: [spill], effects: [{empty: {from: player, to: {room: here}}}]}, \
                       {verbs: [pose], requires: [{wearing: hat}], response: Fine., fail_text: Bare.}]";
        let mut game = Game::harbour(
            [actions, "items: [hat, box]", ""],
            "- {id: hat, wearable: true}\n- {id: box, container: {}}",
        );
        assert_eq!(game.run("wear hat; pose"), "Fine.");
        assert_eq!(game.run(&format!("{way}; take hat; pose")), "Bare.", "{way}");
    }
}

#[test]
fn a_vehicle_goes_with_the_player_among_its_rooms_and_a_seat_stays() {
    let mut game = boating();
    game.run("board punt; north");
    assert_eq!((game.room(), game.place("punt")), ("yard", "yard"));
    game.check("north => You can't go north in the punt.");
    game.run("south; drift");
    assert_eq!((game.room(), game.place("punt")), ("yard", "yard"));
    game.run("south; fly");
    assert_eq!((game.room(), game.place("punt")), ("shed", "quay"));
    game.check("get out -> You aren't in or on anything.");
    game.run("south; south; sit on bench; north");
    assert_eq!((game.room(), game.place("bench")), ("yard", "quay"));
    game.check("get out -> You aren't in or on anything.");
}
