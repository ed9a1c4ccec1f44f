//! The lines that walkthroughs and hints print, and the moves that proofs count as careless.

use crate::support::{Folder, repository};

/// A room with these items, in which the game is won once the flag `done` is set. `DONE` stands for what sets it.
fn room_with(ids: &str, items: &str) -> Folder {
    let items = items.replace("DONE", "effects: [set: done], response: Done.");
    Folder::pack(&format!(
        "# rooms.yaml\n- {{id: inn, name: Inn, description: Warm., items: [{ids}]}}\n\
         # endings.yaml\n- {{id: won, outcome: win, when: [flag: done], text: Won.}}\n# items.yaml\n{items}\n"
    ))
}

fn last_move(folder: &Folder) -> String {
    let proof = folder.run(&["prove", "--format", "json"]).json();
    let moves = proof["walkthrough"].as_array().unwrap_or_else(|| panic!("{proof}"));
    moves.last().unwrap().as_str().unwrap().into()
}

#[test]
fn a_move_has_the_writers_first_verb_and_words() {
    for (action, line) in [
        ("verbs: [examine, search, take]", "examine dov"),
        ("verbs: [pull, use]", "pull dov"),
        ("verbs: [talk, examine]", "talk to dov"),
        ("verbs: [ask], words: [the tide, sea]", "ask dov about the tide"),
        ("verbs: [ask], words: [about rum]", "ask dov about rum"),
        ("verbs: [say], words: [nothing to declare]", "say nothing to declare to dov"),
        ("verbs: [look], words: [behind]", "look behind dov"),
    ] {
        let folder = room_with("dov", &format!("- {{id: dov, portable: false, actions: [{{{action}, DONE}}]}}"));
        assert_eq!(last_move(&folder), line);
    }
}

#[test]
fn a_first_verb_that_another_action_takes_is_passed_over() {
    let actions = "{verbs: [pull], response: Stuck.}, {verbs: [pull, kick, use], DONE}";
    assert_eq!(last_move(&room_with("lever", &format!("- {{id: lever, actions: [{actions}]}}"))), "kick lever");
}

#[test]
fn two_things_come_in_a_players_order_whichever_has_the_action() {
    for (verb, kind, line) in [
        ("give", "", "give rum to dov"),
        ("show", "", "show rum to dov"),
        ("offer", "", "offer rum to dov"),
        ("throw", "", "throw rum at dov"),
        ("tie", "", "tie rum to dov"),
        ("use", "", "use rum on dov"),
        ("put", "", "put rum on dov"),
        ("put", "container: {}, ", "put rum in dov"),
    ] {
        let action = |other| format!("actions: [{{verbs: [{verb}], with: [{other}], DONE}}]");
        for [on_dov, on_rum] in [[action("rum"), String::new()], [String::new(), action("dov")]] {
            let items = format!("- {{id: dov, portable: false, {kind}{on_dov}}}\n- {{id: rum, {on_rum}}}");
            assert_eq!(last_move(&room_with("dov, rum", &items)), line, "{items}");
        }
    }
    let items = "- {id: dov, actions: [{verbs: [hit], with: [rum], DONE}]}\n- id: rum";
    assert_eq!(last_move(&room_with("dov, rum", items)), "hit dov with rum");
}

#[test]
fn a_hint_is_worded_in_the_same_way_with_the_names_that_a_player_sees() {
    let items = "- {id: dov, actions: [{verbs: [give], with: [rum], DONE}]}\n- {id: rum, name: dark rum}";
    let run = room_with("dov, rum", items).run_with_input(&["play"], "take rum\nhint\n");
    assert!(run.stdout.contains("Try 'give dark rum to dov'."), "{run:?}");
}

#[test]
fn the_showcase_reads_as_its_writer_put_it() {
    let folder = Folder::empty();
    let (pack, script) = (repository("worlds/showcase"), "/winnable\n");
    let run = folder.run_with_input(&["play", "--debug", pack.to_str().unwrap()], script);
    for line in ["examine hay", "pull ticket_machine", "give crown to pounce"] {
        assert!(run.stdout.contains(line), "no `{line}` in {run:?}");
    }
}

#[test]
fn files_under_tests_that_are_no_transcripts_do_not_disturb_a_proof_or_a_hint() {
    let folder = room_with("bell", "- {id: bell, actions: [{verbs: [ring], DONE}]}");
    folder.write("tests/notes.txt", "Ask Dov.\n\n> Never!\n");
    folder.write("tests/binary.txt", [0xff, 0xfe, 0x00, 0xd8, 0x80]);
    folder.write("tests/deep/cheat.txt", "> save mine\n> hint\n> /set done\n> wait\n");
    assert_eq!(last_move(&folder), "ring bell");
    assert!(!folder.path().join(".home").exists());
    assert!(folder.run_with_input(&["play"], "hint\n").stdout.contains("Try 'ring bell'."));
}

#[test]
fn an_action_that_only_follows_a_walk_does_not_make_dropping_what_the_exit_needs_careful() {
    let pack = "
        # world.yaml
        format: 1
        title: Lake
        start: shed
        inventory: [oars]
        flags: [resting]
        actions: [{verbs: [go], continue: true, effects: [clear: resting]}]
        # rooms.yaml
        - {id: shed, name: Shed, description: D, exits: {down: {to: shore, one_way: true, requires: [has: oars]}}}
        - {id: shore, name: Shore, description: D, exits: {down: {to: jetty, one_way: true}}}
        - {id: jetty, name: Jetty, description: D, exits: {north: {to: isle, one_way: true, requires: [has: oars]}}}
        - {id: isle, name: Isle, description: D}
        # items.yaml
        - id: oars
        # endings.yaml
        - {id: won, outcome: win, when: [in: isle, not: {flag: resting}], text: Won.}
    ";
    let proof = Folder::pack(pack).run(&["prove", "--format", "json"]).json();
    assert_eq!([&proof["careful_play"], &proof["any_play"]], ["safe", "dead_end"], "{proof}");
    assert!(proof["diagnostics"].to_string().contains("the exit `north` of `jetty` still needs `oars`"), "{proof}");
}
