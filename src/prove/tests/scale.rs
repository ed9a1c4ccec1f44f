//! Games that a plain search fails to settle, each with the effort that it may take.

use std::path::Path;

use crate::host::disk::Disk;
use crate::load::{Loaded, fixture, load};
use crate::play::Lexicon;
use crate::prove::budget::{FIRST_EFFORT, Meter};
use crate::prove::game::Game;
use crate::prove::pursuit::Pursuit;
use crate::prove::task::Goal;
use crate::prove::{Budget, Methods, Safety, prove};

#[test]
fn levers_do_not_tie_the_puzzles_on_their_two_sides_together() {
    for pack in [
        corridor_with_levers("requires: [{flag: downN}]", "{flag: downN}", "{set: downN}", "{clear: downN}"),
        corridor_with_levers("door_id: gateN", "{open: gateN}", "{open: gateN}", "{lock: gateN}"),
    ] {
        assert_eq!(careful_and_any_play(&pack), [Safety::Safe; 2]);
    }
}

#[test]
fn nor_does_a_chute_whose_way_back_can_always_be_opened() {
    let pack = corridor_with_levers("requires: [{flag: downN}]", "{flag: downN}", "{set: downN}", "{set: downN}")
        .replace("east: {to: r10, requires: [{flag: down9}]}", "east: r10")
        .replace("west: {to: r9, requires: [{flag: down9}]}", "west: {to: r9, requires: [{flag: down19}]}");
    assert_eq!(careful_and_any_play(&pack)[0], Safety::Safe);
}

#[test]
fn a_puzzle_of_two_jugs_is_not_lost_among_the_other_things_to_do() {
    assert_eq!(verdicts(&style("two-jugs"), 20 * FIRST_EFFORT), (Some(true), Safety::Safe, Safety::DeadEnd));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation; run it with --release")]
fn a_suit_without_which_the_player_dies_is_not_followed_state_by_state() {
    assert_eq!(verdicts(&style("airlock"), 400 * FIRST_EFFORT), (Some(true), Safety::Safe, Safety::Safe));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation; run it with --release")]
fn one_step_of_a_descent_does_not_starve_the_other_methods() {
    let loaded = fixture(include_str!("long-step.txt"));
    assert_eq!(verdicts(&loaded, 200 * FIRST_EFFORT), (Some(true), Safety::Safe, Safety::Safe));
}

#[test]
fn a_boat_is_known_to_be_where_the_player_left_it() {
    let loaded = load(&Disk, &Path::new(env!("CARGO_MANIFEST_DIR")).join("worlds/top-water")).unwrap();
    assert_eq!(verdicts(&loaded, 40 * FIRST_EFFORT), (Some(true), Safety::Safe, Safety::Safe));
}

fn style(name: &str) -> Loaded {
    load(&Disk, &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/packs/styles").join(name)).unwrap()
}

fn verdicts(loaded: &Loaded, effort: u64) -> (Option<bool>, Safety, Safety) {
    let proof = prove(loaded.world.as_ref().unwrap(), &loaded.sources, &[], Methods::ALL, Budget::effort(effort));
    (proof.winnable, proof.careful_play, proof.any_play)
}

fn careful_and_any_play(pack: &str) -> [Safety; 2] {
    let loaded = fixture(pack);
    let methods = Methods { descent: false, hunts: false, falls_back: false, ..Methods::ALL };
    let proof = prove(loaded.world.as_ref().unwrap(), &loaded.sources, &[], methods, Budget::effort(1 << 22));
    [proof.careful_play, proof.any_play]
}

/// A corridor of 30 rooms, each with a vault whose key is elsewhere, and with `gate` on both sides of two of its joins.
fn corridor_with_levers(gate: &str, is_open: &str, open: &str, shut: &str) -> String {
    let (mut rooms, mut items, mut doors, mut gems) = (String::new(), String::new(), String::new(), String::new());
    for (n, next) in (0..30).map(|n| (n, n + 1)) {
        let has_gate = |room: i32| room % 10 == 9 && room < 29;
        let join = |from: i32| if has_gate(from) { gate.replace('N', &from.to_string()) } else { String::new() };
        let east = if n < 29 { format!("east: {{to: r{next}, {}}}, ", join(n)) } else { String::new() };
        let west = if n > 0 { format!("west: {{to: r{}, {}}}, ", n - 1, join(n - 1)) } else { String::new() };
        let pulls = format!(
            "{{verbs: [pull], requires: [{is_open}], effects: [{shut}]}}, {{verbs: [pull], effects: [{open}]}}"
        );
        let actions = if has_gate(n) { pulls.replace('N', &n.to_string()) } else { String::new() };
        let (key, exits) = ((7 * n + 3) % 30, format!("{east}{west}north: {{to: v{n}, door_id: d{n}}}"));
        rooms += &format!(
            "- {{id: r{n}, name: Hall, description: x, items: [key{key}], actions: [{actions}], exits: {{{exits}}}}}\n"
        );
        rooms += &format!(
            "- {{id: v{n}, name: Vault, description: x, items: [gem{n}], exits: {{south: {{to: r{n}, door_id: d{n}}}}}}}\n"
        );
        items += &format!("- id: key{n}\n- id: gem{n}\n");
        doors += &format!("- {{id: d{n}, description: x, locked: true, key: key{n}}}\n");
        gems += &format!("{{has: gem{n}}}, ");
    }
    doors += "- {id: gate9, description: x, locked: true}\n- {id: gate19, description: x, locked: true}\n";
    let ending = format!("- {{id: rich, outcome: win, when: [{gems}], text: x}}\n");
    format!("# rooms.yaml\n{rooms}# items.yaml\n{items}# doors.yaml\n{doors}# endings.yaml\n{ending}")
}

#[test]
fn a_seed_gives_a_win_that_no_search_has_the_effort_for() {
    let loaded = fixture(&corridor_with_levers("door_id: gateN", "{open: gateN}", "{open: gateN}", "{lock: gateN}"));
    let world = loaded.world.as_ref().unwrap();
    let lexicon = Lexicon::new(world);
    let (game, meter) = (Game::new(world, &lexicon), Meter::new(Budget::effort(u64::MAX)));
    let pursuit = Pursuit::new(&game, Goal::Win, &[], Methods::ALL, &meter).unwrap();
    let win = pursuit.find(&game.start, FIRST_EFFORT, &meter).unwrap().unwrap();
    let seed = Vec::from_iter(win.moves.into_iter().map(|(_, command)| command));
    let winnable = |seeds| prove(world, &loaded.sources, seeds, Methods::ALL, Budget::effort(1)).winnable;
    assert_eq!([winnable(&[]), winnable(std::slice::from_ref(&seed))], [None, Some(true)]);
}
