//! `world prove`: its verdicts on real games, its explanations, its flags and its exit codes.

#[path = "../../benches/prove/families.rs"]
mod families;

use serde_json::{Value, json};

use crate::support::{Folder, Run, repository};
use families::Family;

const CHUTE: &str = "
    # rooms.yaml
    - id: attic
      name: Attic
      description: A chute leads down.
      items: [brass_key]
      exits:
        down: {to: cellar, one_way: true}
    - {id: cellar, name: Cellar, description: A door., exits: {east: {to: lane, door_id: gate}}}
    - {id: lane, name: Lane, description: Out.}
    # items.yaml
    - id: brass_key
    # doors.yaml
    - {id: gate, description: A gate., locked: true, key: brass_key}
    # endings.yaml
    - {id: out, outcome: win, when: [{in: lane}], text: You are out.}
";

fn prove(folder: &Folder, flags: &[&str]) -> Run {
    folder.run(&[&["prove", "--format", "json", "--timeout", "300"], flags].concat())
}

fn prove_at(path: &str, flags: &[&str]) -> Run {
    prove(&Folder::empty(), &[&[repository(path).to_str().unwrap()], flags].concat())
}

fn verdicts(results: &Value) -> String {
    ["winnable", "careful_play", "any_play"].map(|name| results[name].as_str().unwrap()).join(" ")
}

fn codes(results: &Value) -> Vec<&str> {
    results["diagnostics"].as_array().unwrap().iter().map(|found| found["code"].as_str().unwrap()).collect()
}

fn with_world(pack: &str, more: &str) -> Folder {
    let folder = Folder::pack(pack);
    folder.write("world.yaml", folder.read("world.yaml") + more);
    folder
}

fn entries(folder: &str) -> Vec<String> {
    let names = std::fs::read_dir(repository(folder)).unwrap().map(|entry| entry.unwrap().file_name());
    let mut paths: Vec<_> = names.map(|name| format!("{folder}/{}", name.display())).collect();
    paths.sort();
    paths
}

#[test]
fn every_bundled_world_is_settled_and_sound() {
    for path in entries("worlds").iter().filter(|path| repository(path).join("world.yaml").exists()) {
        let run = prove_at(path, &["--strict"]);
        assert_eq!((run.code, &*verdicts(&run.json()), codes(&run.json())), (0, "yes safe safe", vec![]), "{path}");
    }
}

#[test]
fn the_styles_of_real_games_are_settled() {
    let styles = [
        ("carrying-limit", "yes safe safe", None),
        ("lamp", "yes dead_end dead_end", Some("the event `burning` can take `oil` too low to win")),
        ("one-spell", "yes dead_end dead_end", Some("the action `unbar` of `gate` uses up `scroll`")),
        ("trophy-room", "yes safe dead_end", Some("dropping `oars`")),
    ];
    for (name, expected, blame) in styles {
        let run = prove_at(&format!("tests/packs/styles/{name}"), &[]);
        assert_eq!(verdicts(&run.json()), expected, "{name}");
        assert!(
            blame.is_none_or(|blame| run.stdout.contains(blame)) && !run.stdout.contains("unproven"),
            "{}",
            run.stdout
        );
    }
}

/// Each file says which tempting shortcut would get it wrong.
#[test]
fn no_shortcut_is_taken() {
    let paths = entries("tests/packs/shortcuts");
    assert!(paths.len() >= 9);
    for path in paths {
        let text = std::fs::read_to_string(repository(&path)).unwrap();
        let expected = text.lines().find_map(|line| line.strip_prefix("Expect: ")).unwrap();
        for flags in [&[][..], &["--exhaustive"]] {
            assert_eq!(verdicts(&prove(&Folder::pack(&text), flags).json()), expected, "{path} {flags:?}");
        }
    }
}

#[test]
fn the_families_are_settled_far_beyond_the_exhaustive_search() {
    for family in Family::ALL {
        for (is_planted, careful) in [(false, "safe"), (true, "dead_end")] {
            let results = prove(&Folder::pack(&family.pack(15, is_planted)), &[]).json();
            assert_eq!([&results["winnable"], &results["careful_play"]], ["yes", careful], "{family:?}");
            assert!(!codes(&results).contains(&"unproven"), "{family:?}");
            assert!(results["states"].as_u64().unwrap() < 20_000, "{family:?}: {}", results["states"]);
        }
    }
}

/// Its loops give many rooms several ways in, none of which matters once the chapter is over.
#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation; run it with --release")]
fn a_large_tangled_game_takes_a_few_states_for_each_puzzle() {
    let results = prove(&Folder::pack(&Family::Mixed.pack(1000, false)), &[]).json();
    assert_eq!(verdicts(&results), "yes safe dead_end");
    assert!(results["states"].as_u64().unwrap() < 10_000, "{}", results["states"]);
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation; run it with --release")]
fn bags_that_can_all_hold_one_another_are_no_trouble() {
    let bags = Vec::from_iter((0..8).map(|number| format!("bag{number}")));
    let items = String::from_iter(bags.iter().map(|bag| format!("    - {{id: {bag}, container: {{}}}}\n")));
    let pack = CHUTE
        .replace("items: [brass_key]", &format!("items: [brass_key, anvil, {}]", bags.join(", ")))
        .replace("one_way: true", "requires: [{not: {has: anvil}}]")
        .replace("    # doors.yaml", &format!("    - id: anvil\n{items}    # doors.yaml"));
    assert_eq!(verdicts(&prove(&Folder::pack(&pack), &[]).json()), "yes dead_end dead_end");
}

#[test]
fn each_rule_page_has_a_true_example() {
    for code in ["unwinnable", "dead-end", "careless-dead-end", "bypassed-need", "never-reached"] {
        let source =
            std::fs::read_to_string(repository(&format!("src/lint/rules/{}.rs", code.replace('-', "_")))).unwrap();
        let example = source.split_once("example: \"\\").unwrap().1.split_once("\",").unwrap().0;
        assert_eq!(codes(&prove(&Folder::pack(example), &[]).json()), [code]);
    }
}

#[test]
fn a_dead_end_names_the_exit_the_loss_the_need_the_moves_and_a_cure() {
    let run = Folder::pack(CHUTE).run(&["prove"]);
    assert_eq!(run.code, 1);
    for part in [
        "the exit `down` of `attic` can leave `brass_key` behind",
        "rooms.yaml:6:5",
        "`gate` still needs `brass_key`",
        "the way there (1 move): go down",
        "require `has: brass_key` on this exit",
        "Careful play  dead end",
    ] {
        assert!(run.stdout.contains(part), "{part}: {}", run.stdout);
    }
}

#[test]
fn the_cure_works() {
    let run = prove(&Folder::pack(&CHUTE.replace("one_way: true", "requires: [{has: brass_key}]")), &["--strict"]);
    let expected = json!({
        "version": 1, "winnable": "yes", "walkthrough": ["take brass_key", "go down", "open gate", "go east"],
        "careful_play": "safe", "any_play": "safe", "dead_ends": [], "bypasses": [], "unknown_needs": [],
        "rooms": {"reachable": ["attic", "cellar", "lane"], "unreachable": [], "unknown": []},
        "items": {"reachable": ["brass_key"], "unreachable": [], "unknown": []},
        "endings": {"reachable": ["out"], "unreachable": [], "unknown": []},
        "assumes": [], "states": run.json()["states"].as_u64(), "diagnostics": [],
    });
    assert_eq!((run.code, run.json()), (0, expected));
}

#[test]
fn each_cause_is_reported() {
    let burnable = CHUTE
        .replace("- id: brass_key", "- {id: brass_key, actions: [{verbs: [melt], effects: [{remove: brass_key}]}]}");
    let results = prove(&Folder::pack(&burnable), &[]).json();
    let mut moves: Vec<_> = results["dead_ends"].as_array().unwrap().iter().map(|it| it["moves"].to_string()).collect();
    moves.sort();
    assert_eq!(moves, [r#"["go down"]"#, r#"["melt brass_key"]"#]);
}

#[test]
fn a_careless_dead_end_fails_only_when_strict_or_denied() {
    let carried = CHUTE.replace("items: [brass_key]", "items: []");
    let folder = with_world(&carried, "inventory: [brass_key]\n");
    let run = prove(&folder, &[]);
    assert_eq!(run.json()["dead_ends"], json!([{"play": "any", "moves": ["drop brass_key", "go down"]}]));
    assert_eq!((run.code, prove(&folder, &["--strict"]).code), (0, 1));
    for (level, code, reported) in [("deny", 1, 1), ("allow", 0, 0)] {
        let run = prove(
            &with_world(&carried, &format!("inventory: [brass_key]\nlint: {{careless-dead-end: {level}}}\n")),
            &[],
        );
        assert_eq!(
            (run.code, codes(&run.json()).len(), &*verdicts(&run.json())),
            (code, reported, "yes safe dead_end")
        );
    }
}

#[test]
fn a_known_dead_end_excuses_only_what_it_names() {
    let known =
        |when| with_world(CHUTE, &format!("proof: {{known_dead_ends: [{{when: [{when}], reason: Meant.}}]}}\n"));
    assert_eq!(
        verdicts(&prove(&known("{in: cellar}, {at: {item: brass_key, room: attic}}"), &[]).json()),
        "yes safe safe"
    );
    assert_eq!(verdicts(&prove(&known("{open: gate}"), &[]).json()), "yes dead_end dead_end");
}

#[test]
fn a_bypassed_need_fails_with_the_win_that_bypasses_it() {
    let results = prove(&with_world(CHUTE, "proof: {needs: [{has: brass_key}, {flag: prayed}]}\n"), &[]).json();
    assert_eq!(results["bypasses"], json!([{"need": 1, "moves": results["walkthrough"]}]));
    assert!(codes(&results).contains(&"bypassed-need"));
}

#[test]
fn a_pack_with_no_winning_ending_is_dead_from_the_start() {
    let run = prove(&Folder::pack(&CHUTE.replace("outcome: win", "outcome: lose")), &[]);
    assert_eq!((run.code, &*verdicts(&run.json())), (1, "no dead_end dead_end"));
    assert_eq!(
        (&run.json()["walkthrough"], &run.json()["dead_ends"]),
        (&Value::Null, &json!([{"play": "careful", "moves": []}]))
    );
    assert!(run.stdout.contains("it has no winning ending"));
}

#[test]
fn the_walkthrough_becomes_a_transcript_that_passes() {
    let folder = Folder::pack(CHUTE);
    let run = folder.run(&["prove", "--walkthrough", "--transcript", "tests/win.txt"]);
    assert!(
        run.stdout.ends_with("Walkthrough\n  take brass_key\n  go down\n  open gate\n  go east\n"),
        "{}",
        run.stdout
    );
    assert!(folder.read("tests/win.txt").contains("You are out."));
    let test = folder.run(&["test"]);
    assert_eq!(test.code, 0, "{test:?}");
}

#[test]
fn running_out_of_time_or_memory_is_unknown() {
    let folder = Folder::pack(&Family::Hub.pack(30, false));
    for (flags, reason) in [(["--timeout", "0"], "--timeout"), (["--memory", "1"], "--memory")] {
        let run = folder.run(&[&["prove", "--exhaustive"], &flags[..]].concat());
        assert_eq!(run.code, 3);
        assert!(run.stdout.contains("Careful play  unknown") && run.stdout.contains(reason), "{}", run.stdout);
    }
    assert_eq!(folder.run(&["prove", "--timeout", "soon"]).code, 2);
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_and_an_interrupt_prints_what_is_known() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let folder = Folder::pack(&Family::Hub.pack(30, false));
    let mut command = folder.command(&["prove", "--exhaustive", "--timeout", "300", "--format", "json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let progress = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(progress.starts_with("Working on careful play"), "{progress}");
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let results: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &results["rooms"]["reachable"][0]), (Some(3), &json!("r0")));
}

#[test]
fn every_format_tells_of_a_dead_end_the_same_way_each_time() {
    let folder = Folder::pack(CHUTE);
    for format in ["human", "short", "json", "sarif", "github"] {
        let [first, second] = [(); 2].map(|()| folder.run(&["prove", "--format", format]));
        assert!(first.code == 1 && first.stdout.contains("dead-end") && first.stdout == second.stdout, "{first:?}");
    }
}

#[test]
fn a_pack_that_does_not_load_is_reported_as_validate_does() {
    let folder = Folder::pack(&CHUTE.replace("key: brass_key", "key: brass_kye"));
    let (run, validated) =
        (folder.run(&["prove", "--format", "short"]), folder.run(&["validate", "--format", "short"]));
    assert_eq!((run.code, run.stdout), (1, validated.stdout));
}

#[test]
fn a_timer_that_runs_down_is_blamed_and_not_a_person_who_moves_meanwhile() {
    let pack = "
        # world.yaml
        {format: 2, title: T, start: hall, PROOF}
        # rooms.yaml
        - {id: hall, name: H, description: D, items: [thief], exits: {east: yard}}
        - {id: yard, name: Y, description: D, exits: {west: hall}}
        # items.yaml
        - id: thief
          person: {route: {rooms: [hall, yard]}}
          actions: [{verbs: [catch], requires: [{running: oil}], effects: [{end: won}]}]
        # timers.yaml
        - {id: oil, turns: 6, running: true}
        # endings.yaml
        - {id: won, outcome: win, text: W.}
    ";
    let run = Folder::pack(&pack.replace("PROOF", "")).run(&["prove"]);
    let says = ["get stuck: the timer `oil`", "[timers.yaml:1:8]", "add `budgets: [oil]`"];
    assert!(says.iter().all(|it| run.stdout.contains(it)) && !run.stdout.contains("route"), "{}", run.stdout);
    assert_eq!(Folder::pack(&pack.replace("PROOF", "proof: {budgets: [oil]}")).run(&["prove", "--strict"]).code, 0);
}

#[test]
fn a_timer_whose_expiry_does_the_harm_is_offered_as_a_budget() {
    let pack = "
        # world.yaml
        {format: 2, title: T, start: cave, inventory: [lamp], PROOF}
        # rooms.yaml
        - {id: cave, name: C, description: D, actions: [{verbs: [dig], requires: [{switched_on: lamp}], effects: [{end: won}]}]}
        # items.yaml
        - id: lamp
          switchable: true
          droppable: false
          actions: [{verbs: [switch on, use], requires: [{running: oil}], continue: true, fail_text: Dry.}]
        # timers.yaml
        - {id: oil, turns: 9, running: true, while: [{switched_on: lamp}]EXPIRY
        # endings.yaml
        - {id: won, outcome: win, text: W.}
    ";
    let by_event =
        "}\n        # events.yaml\n        - {id: dark, when: [{expired: oil}], effects: [{switch_off: lamp}]}";
    for expiry in [", effects: [{switch_off: lamp}]}", by_event] {
        let pack = pack.replace("EXPIRY", expiry);
        let told = Folder::pack(&pack.replace("PROOF", "")).run(&["prove"]).stdout;
        assert!(told.contains("add `budgets: [oil]`"), "{told}");
        assert_eq!(Folder::pack(&pack.replace("PROOF", "proof: {budgets: [oil]}")).run(&["prove", "--strict"]).code, 0);
    }
}

#[test]
fn what_is_used_up_is_needed_where_it_should_go_and_not_by_a_thief_who_moves_it() {
    let pack = "
        # world.yaml
        {format: 2, title: T, start: hall}
        # rooms.yaml
        - {id: hall, name: H, description: D, items: [egg], exits: {east: lair}}
        - {id: lair, name: L, description: D, items: [case], exits: {west: hall}}
        # items.yaml
        - {id: egg, actions: [{verbs: [break], effects: [{remove: egg}]}]}
        - {id: case, portable: false, container: {}}
        # events.yaml
        - {id: theft, when: [{in: lair}, {has: egg}], effects: [{move: {item: egg, container: case}}]}
        - {id: cased, when: [{at: {item: egg, container: case}}], effects: [{end: won}]}
        # endings.yaml
        - {id: won, outcome: win, text: W.}
    ";
    let told = Folder::pack(pack).run(&["prove"]).stdout;
    assert!(told.contains("the event `cased` still needs `egg`"), "{told}");
}
