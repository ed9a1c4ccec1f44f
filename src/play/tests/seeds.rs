//! Transcripts as seeds.

use std::cell::Cell;

use crate::engine;
use crate::load::fixture_world;
use crate::play::{Grounding, Lexicon, seeds};

const HOUSE: &str = "
    # rooms.yaml
    - {id: hall, name: Hall, description: D, items: [red_key, blue_key], exits: {north: stair, down: pit}}
    - {id: stair, name: Stair, description: D, exits: {south: hall, up: attic}}
    - {id: attic, name: Attic, description: D, exits: {down: stair}}
    - {id: pit, name: Pit, description: D}
    # items.yaml
    - {id: red_key, aliases: [key]}
    - {id: blue_key, aliases: [key]}
    # endings.yaml
    - {id: fell, outcome: lose, when: [in: pit], text: Ouch.}
";

/// The seeds of some transcripts, whose commands are parted by `;`.
fn games(transcripts: &[&str]) -> Vec<String> {
    let world = fixture_world(HOUSE);
    let lexicon = Lexicon::new(&world);
    let grounding = Grounding::new(&world, &lexicon);
    let texts = transcripts.iter().map(|it| it.split(';').map(|line| format!("> {line}\nAn old reply.\n")).collect());
    let spelled = |seed: &Vec<_>| {
        let mut state = engine::begin(&world, &mut ());
        let line = |made| {
            let line = grounding.spell(&state, made);
            assert!(engine::step(&world, &mut state, made, &mut ()));
            line
        };
        seed.iter().map(line).collect::<Vec<_>>().join(", ")
    };
    seeds(&world, texts, &|| false).iter().map(spelled).collect()
}

#[test]
fn commands_are_read_as_in_play() {
    assert_eq!(games(&["n; u; go to hall; z; again"]), ["go north, go up, go down, go south, wait, wait"]);
    assert_eq!(
        games(&["take key; blue; drop it; take all"]),
        ["take blue_key, drop blue_key, take red_key, take blue_key"]
    );
    assert_eq!(games(&["look; hint; save; xyzzy; n; help; i; u"]), ["go north, go up"]);
}

#[test]
fn undo_takes_back_a_whole_line_and_keeps_a_game_that_had_ended() {
    assert_eq!(games(&["undo; z; take all; n; undo; undo; n"]), ["wait, go north"]);
    assert_eq!(games(&["z; d; look; undo; n", "d; undo"]), ["wait, go down", "wait, go north", "go down"]);
}

#[test]
fn a_game_is_cut_where_it_leaves_the_rules_and_restart_begins_another() {
    assert_eq!(games(&["n; /teleport attic; d; undo; undo; restart; z"]), ["go north", "wait"]);
    assert_eq!(games(&["save; n; load; n", "/fetch red_key; n", "z"]), ["go north", "wait"]);
}

#[test]
fn notes_give_no_seed_and_a_long_transcript_can_be_stopped() {
    let (world, asked) = (fixture_world(HOUSE), Cell::new(0));
    assert!(seeds(&world, ["north\n\n> So she said.\n".to_owned()], &|| false).is_empty());
    let found = seeds(&world, ["> z\n".repeat(10_000)], &|| asked.replace(asked.get() + 1) > 20);
    assert!(matches!(&found[..], [only] if only.len() <= 20));
}
