//! `world prove` on what real games have: timers, transcripts, carrying limits, keys and treasures.

#[path = "../../benches/prove/features.rs"]
mod features;

use serde_json::{Value, json};

use crate::support::{Folder, repository};
use features::{Fault, Feature};

/// A lamp that lasts for ten turns, and a cellar that takes it.
const LAMP: &str = "
    # world.yaml
    {format: 1, title: T, start: hall, counters: {burnt: {max: 10}}, inventory: [lamp], proof: {}}
    # rooms.yaml
    - {id: hall, name: Hall, description: D, exits: {down: cellar}}
    - {id: cellar, name: Cellar, description: D, dark: true, items: [gem], exits: {up: hall}}
    # items.yaml
    - id: gem
    - id: lamp
      light: true
      switchable: true
      droppable: false
      actions: [{verbs: [switch on, use], requires: [{counter: {name: burnt, at_least: 10}}], response: Dead.}]
    # events.yaml
    - {id: burning, repeat: true, when: [{switched_on: lamp}], effects: [{counter: {name: burnt, add: 1}}]}
    - {id: dying, when: [{counter: {name: burnt, at_least: 10}}], effects: [{switch_off: lamp}]}
    # endings.yaml
    - {id: rich, outcome: win, when: [{has: gem}], text: Won.}
";

/// A fuse of four turns, and two rooms to run.
const FUSE: &str = "
    # world.yaml
    {format: 1, title: T, start: mine, counters: {fuse: {max: 4}}, proof: {}}
    # rooms.yaml
    - {id: mine, name: Mine, description: D, exits: {up: shaft}}
    - {id: shaft, name: Shaft, description: D, exits: {up: hill, down: mine}}
    - {id: hill, name: Hill, description: D}
    # events.yaml
    - {id: hissing, repeat: true, effects: [{counter: {name: fuse, add: 1}}]}
    # endings.yaml
    - {id: out, outcome: win, when: [{in: hill}], text: Won.}
    - {id: bang, outcome: lose, when: [{counter: {name: fuse, at_least: 4}}], text: Lost.}
";

fn prove(folder: &Folder, flags: &[&str]) -> Value {
    folder.run(&[&["prove", "--format", "json", "--timeout", "600"], flags].concat()).json()
}

fn prove_written(name: &str) -> Value {
    prove(&Folder::empty(), &[repository(&format!("tests/packs/written/{name}")).to_str().unwrap()])
}

fn verdicts(results: &Value) -> String {
    ["winnable", "careful_play", "any_play"].map(|name| results[name].as_str().unwrap()).join(" ")
}

fn messages(results: &Value) -> Vec<&str> {
    results["diagnostics"].as_array().unwrap().iter().map(|found| found["message"].as_str().unwrap()).collect()
}

fn length(results: &Value) -> usize {
    results["walkthrough"].as_array().unwrap().len()
}

#[test]
fn each_feature_is_safe_until_its_fault_is_planted() {
    let is_thorough = !cfg!(debug_assertions) || std::env::var_os("WORLD_THOROUGH").is_some();
    let puzzles = if is_thorough { 30 } else { 3 };
    for feature in Feature::ALL {
        let safe = prove(&Folder::pack(&features::pack(puzzles, &[feature], None, 1)), &[]);
        assert_eq!((&*verdicts(&safe), messages(&safe)), ("yes safe safe", vec![]), "{}", feature.name());
        let planted = prove(&Folder::pack(&features::pack(puzzles, &[feature], Some(feature), 1)), &[]);
        let expected = match feature.fault(&[feature]) {
            Fault::Careful => "yes dead_end dead_end",
            Fault::Careless => "yes safe dead_end",
        };
        assert_eq!(verdicts(&planted), expected, "{}", feature.name());
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation; run it with --release")]
fn all_the_features_at_once_are_safe() {
    let results = prove(&Folder::pack(&features::pack(30, &Feature::ALL, None, 1)), &[]);
    assert_eq!((&*verdicts(&results), messages(&results)), ("yes safe safe", vec![]));
}

#[test]
fn a_game_with_a_follower_a_patrol_a_shop_and_a_chase_is_safe() {
    let results = prove_written("the-charter");
    assert_eq!((&*verdicts(&results), messages(&results)), ("yes safe safe", vec![]));
}

#[test]
fn the_traps_of_a_game_with_a_carrying_limit_are_named_with_the_ruined_things_first() {
    let results = prove_written("low-water");
    let messages = messages(&results);
    assert!(messages[0].contains("uses up"), "{messages:#?}");
    for named in ["`pasty`", "`lashing`", "`register`", "`chalice`", "`breath`", "`lamp`"] {
        assert!(messages.iter().any(|message| message.contains(named)), "{named}: {messages:#?}");
    }
}

#[test]
fn a_budget_is_held_for_safety_and_spent_in_the_win() {
    let run = Folder::pack(LAMP).run(&["prove", "--format", "json"]);
    assert_eq!(verdicts(&run.json()), "yes dead_end dead_end");
    assert!(run.stdout.contains("add `budgets: [burnt]` under `proof`"), "{}", run.stdout);

    let folder = Folder::pack(&LAMP.replace("proof: {}", "proof: {budgets: [burnt]}"));
    for flags in [&[][..], &["--exhaustive"]] {
        let results = prove(&folder, flags);
        assert_eq!(
            (&*verdicts(&results), &results["assumes"]),
            ("yes safe safe", &json!([{"budget": "burnt", "spare": 7}]))
        );
    }
    let summary = folder.run(&["prove"]).stdout;
    assert!(summary.contains("safe if `burnt` lasts") && summary.contains("leaves 7 of `burnt` to spare"), "{summary}");
}

#[test]
fn a_budget_that_the_win_needs_to_run_is_a_fault() {
    let pack = LAMP.replace("proof: {}", "proof: {budgets: [burnt]}");
    let run = Folder::pack(&pack.replace("{has: gem}", "{counter: {name: burnt, at_least: 2}}")).run(&["prove"]);
    assert!(run.code == 1 && run.stdout.contains("keep their starting values"), "{run:?}");
}

#[test]
fn grace_excuses_a_loss_under_way_and_no_more() {
    let run = Folder::pack(FUSE).run(&["prove", "--format", "json"]);
    assert_eq!(verdicts(&run.json()), "yes dead_end dead_end");
    assert!(run.stdout.contains("add `grace: 1` under `proof`"), "{}", run.stdout);
    let longer = FUSE
        .replace("exits: {up: shaft}", "exits: {up: shaft, down: pit}")
        .replace("    # events.yaml", "    - {id: pit, name: Pit, description: D}\n    # events.yaml");
    for (pack, grace, expected) in
        [(FUSE, 1, "yes safe safe"), (&longer, 1, "yes dead_end dead_end"), (&longer, 2, "yes safe safe")]
    {
        let folder = Folder::pack(&pack.replace("proof: {}", &format!("proof: {{grace: {grace}}}")));
        for flags in [&[][..], &["--exhaustive"]] {
            assert_eq!(verdicts(&prove(&folder, flags)), expected, "{grace} {flags:?}");
        }
    }
}

#[test]
fn what_a_transcript_says_is_not_trusted() {
    let folder = Folder::pack(&FUSE.replace("at_least: 4", "at_least: 1"));
    folder.write("tests/win.txt", "> go up\nShaft\n\n> go up\nWon.\n");
    assert_eq!(prove(&folder, &[])["winnable"], "no");
}

#[test]
fn rooms_and_items_that_walking_reaches_are_known_with_no_time_at_all() {
    let results = Folder::pack(&features::pack(30, &Feature::ALL, None, 1))
        .run(&["prove", "--format", "json", "--timeout", "0"])
        .json();
    let count = |kind: &str| results[kind]["reachable"].as_array().unwrap().len();
    assert!(results["winnable"] == "unknown" && count("rooms") > 5 && count("items") > 5, "{results}");
}

#[test]
fn treasures_that_score_are_picked_up_once_each() {
    let each = |entry: &dyn Fn(usize) -> String| String::from_iter((0..30).map(entry));
    let room = |n: usize| {
        let exits = [(n < 29).then(|| format!("east: r{}", n + 1)), n.checked_sub(1).map(|it| format!("west: r{it}"))];
        let exits = Vec::from_iter(exits.into_iter().flatten()).join(", ");
        format!("- {{id: r{n}, name: Hall, description: D, items: [gem{n}], exits: {{{exits}}}}}\n")
    };
    let event =
        |n| format!("- {{id: got{n}, when: [{{has: gem{n}}}], effects: [{{counter: {{name: score, add: 1}}}}]}}\n");
    let pack = format!(
        "# world.yaml\n{{format: 1, title: T, start: r0, counters: {{score: {{max: 30}}}}}}\n\
         # rooms.yaml\n{}# items.yaml\n{}# events.yaml\n{}# endings.yaml\n\
         - {{id: rich, outcome: win, when: [{{counter: {{name: score, at_least: 30}}}}], text: Won.}}\n",
        each(&room),
        each(&|n| format!("- id: gem{n}\n")),
        each(&event),
    );
    let results = Folder::pack(&pack).run(&["prove", "--format", "json", "--timeout", "10"]).json();
    assert_eq!(length(&results), 59);
}

#[test]
fn a_thing_that_breaks_when_dropped_is_blamed_on_the_drop() {
    let pack = "
        # rooms.yaml
        - {id: path, name: Path, description: D, exits: {up: tree}}
        - {id: tree, name: Tree, description: D, items: [egg], exits: {down: path}}
        # items.yaml
        - {id: egg, actions: [{verbs: [drop], requires: [{in: tree}, {has: egg}], effects: [{remove: egg}]}]}
        # endings.yaml
        - {id: home, outcome: win, when: [{has: egg}, {in: path}], text: Won.}
    ";
    let results = prove(&Folder::pack(pack), &[]);
    assert_eq!(messages(&results), ["a player can get stuck: the action `drop` of `egg` uses up `egg`"]);
    assert_eq!(results["dead_ends"][0]["moves"], json!(["go up", "take egg", "drop egg"]));
}

#[test]
fn a_thing_that_cannot_be_put_down_is_blamed_on_the_taking() {
    let pack = "
        # rooms.yaml
        - {id: hall, name: Hall, description: D, items: [armour], exits: {east: {to: crawl, requires: [not: {has: armour}]}}}
        - {id: crawl, name: Crawl, description: D}
        # items.yaml
        - {id: armour, droppable: false}
        # endings.yaml
        - {id: through, outcome: win, when: [{in: crawl}], text: Won.}
    ";
    let results = prove(&Folder::pack(pack), &[]);
    assert_eq!(messages(&results), ["a player can get stuck: taking `armour` cannot be undone"]);
    assert!(results["diagnostics"][0]["help"].as_str().unwrap().starts_with("let the player put `armour` down again"));
}

#[test]
fn the_timer_that_ran_out_is_blamed_and_not_one_that_only_ticks_with_it() {
    let clock = "    - {id: clock, repeat: true, effects: [{counter: {name: turns, add: 1}}]}\n    # endings.yaml\n";
    let unread = LAMP.replace("counters: {", "counters: {turns: {max: 30}, ").replace("    # endings.yaml\n", clock);
    let read = unread.replace("[{has: gem}]", "[{has: gem}, {counter: {name: turns, at_least: 2}}]");
    for pack in [unread, read] {
        let told = prove(&Folder::pack(&pack), &[])["diagnostics"].to_string();
        assert!(told.contains("add `budgets: [burnt]`") && !told.contains("`turns`"), "{told}");
    }
}

#[test]
fn a_walkthrough_is_within_a_fifth_of_the_writers_and_never_takes_back_a_move() {
    for name in ["worlds/showcase", "tests/packs/written/the-charter", "tests/packs/written/low-water"] {
        let (pack, unaided) = (repository(name), Folder::empty());
        let paths = walkdir::WalkDir::new(&pack).into_iter().map(|entry| entry.unwrap().into_path());
        for path in paths.filter(|path| path.extension().is_some_and(|it| it != "txt")) {
            unaided.write(path.strip_prefix(&pack).unwrap(), std::fs::read(&path).unwrap());
        }
        let (results, aided) = (prove(&unaided, &[]), prove(&unaided, &[pack.to_str().unwrap()]));
        assert!(5 * length(&results) <= 6 * length(&aided), "{name}: {} for {}", length(&results), length(&aided));
        let moves = Vec::from_iter(results["walkthrough"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()));
        for pair in moves.windows(2) {
            let undoes = |[first, second]: [&str; 2]| {
                pair[0].strip_prefix(first).is_some_and(|thing| pair[1].strip_prefix(second) == Some(thing))
            };
            assert!(![["take ", "drop "], ["drop ", "take "], ["open ", "close "]].into_iter().any(undoes), "{pair:?}");
        }
    }
}
