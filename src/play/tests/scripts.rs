//! Each condition and effect, and what follows every move: events, quests and endings.

use super::Game;

/// A game in which `test` says whether `condition` holds, and `do` runs `effects`.
fn lab(condition: &str, effects: &str) -> Game {
    Game::new(&format!(
        "
        # world.yaml
        format: 1
        title: Lab
        start: lab
        inventory: [bag]
        flags: [begun]
        counters: {{oil: {{start: 3, min: -2, max: 5}}}}
        actions:
          - {{verbs: [test], requires: [{condition}], response: Holds., fail_text: Fails.}}
          - {{verbs: [do], effects: [{effects}]}}
        # rooms.yaml
        - {{id: lab, name: Lab, description: A lab., items: [rock, lamp, anvil], exits: {{north: yard, east: {{to: yard, door_id: gate}}}}}}
        - {{id: yard, name: Yard, description: A yard., items: [safe], exits: {{south: lab}}}}
        - {{id: pit, name: Pit, description: A pit., dark: true}}
        # items.yaml
        - {{id: bag, droppable: false, container: {{items: [coin], open: false}}}}
        - {{id: safe, container: {{items: [gem], locked: true}}}}
        - {{id: lamp, switchable: true, switched_on: true}}
        - {{id: anvil, portable: false}}
        - {{id: rock}}
        - {{id: coin}}
        - {{id: gem}}
        # doors.yaml
        - {{id: gate, description: A door., locked: true}}
        # quests.yaml
        - {{id: walk, title: Walk, done_when: [{{in: yard}}]}}
        # endings.yaml
        - {{id: one, outcome: win, text: One.}}
        - {{id: two, outcome: lose, text: Two.}}"
    ))
}

#[test]
fn each_condition_turns_with_what_it_names() {
    for (condition, at_first, change, effects) in [
        ("{flag: begun}", true, "do", "{clear: begun}"),
        ("{flag: later}", false, "do", "{set: later}"),
        ("{has: rock}", false, "take rock", ""),
        ("{has: coin}", true, "do", "{drop: bag}"),
        ("{here: coin}", false, "open bag", ""),
        ("{here: gate}", true, "north", ""),
        ("{at: {item: rock, room: lab}}", true, "take rock", ""),
        ("{at: {item: gem, room: yard}}", false, "do", "{move: {item: gem, room: yard}}"),
        ("{at: {item: coin, container: bag}}", true, "open bag; take coin", ""),
        ("{in: lab}", true, "north", ""),
        ("{visited: yard}", false, "north; south", ""),
        ("{visited: pit}", false, "do", "{goto: pit}, {goto: lab}"),
        ("{open: bag}", false, "open bag", ""),
        ("{open: gate}", false, "do", "{open: gate}"),
        ("{locked: gate}", true, "do", "{unlock: gate}"),
        ("{locked: safe}", true, "do", "{open: safe}"),
        ("{switched_on: lamp}", true, "do", "{switch_off: lamp}"),
        ("{not: {switched_on: lamp}}", false, "use lamp", ""),
        ("{counter: {name: oil, at_least: 4}}", false, "do", "{counter: {name: oil, add: 1}}"),
        ("{counter: {name: oil, at_most: 3}}", true, "do", "{counter: {name: oil, set: 4}}"),
        ("{counter: {name: oil, at_least: 5, at_most: 5}}", false, "do", "{counter: {name: oil, add: 2000000000}}"),
        ("{counter: {name: oil, at_least: -2, at_most: -2}}", false, "do", "{counter: {name: oil, add: -9}}"),
        ("{counter: {name: oil, at_least: -2, at_most: -2}}", false, "do", "{counter: {name: oil, set: -9}}"),
        ("{quest_done: walk}", false, "north; south", ""),
        ("{any: [{has: rock}, {has: lamp}]}", false, "take lamp", ""),
        ("{all: [{has: rock}, {has: bag}]}", false, "take rock", ""),
        ("{has: rock}, {has: bag}", false, "take rock", ""),
    ] {
        let mut game = lab(condition, effects);
        assert_eq!(game.say("test") == "Holds.", at_first, "{condition} at first");
        game.run(change);
        assert_eq!(game.say("test") == "Holds.", !at_first, "{condition} after {change}");
    }
    lab("", "").check("test => Holds.");
}

#[test]
fn effects_move_items_from_anywhere_whatever_they_are() {
    for (effects, item, place) in [
        ("{give: anvil}", "anvil", "inventory"),
        ("{give: gem}", "gem", "inventory"),
        ("{give: safe}", "gem", "safe"),
        ("{remove: bag}", "bag", "nowhere"),
        ("{remove: bag}, {give: bag}", "coin", "bag"),
        ("{drop: bag}", "bag", "lab"),
        ("{goto: pit}, {drop: gem}", "gem", "pit"),
        ("{move: {item: rock, room: pit}}", "rock", "pit"),
        ("{move: {item: rock, container: safe}}", "rock", "safe"),
        ("{move: {item: safe, container: bag}}, {move: {item: bag, container: safe}}", "bag", "inventory"),
    ] {
        let mut game = lab("", effects);
        game.say("do");
        assert_eq!(game.place(item), place, "{effects}");
    }
}

#[test]
fn effects_work_latches_and_switches_without_keys() {
    for (effects, latch) in [
        ("{open: gate}", "open"),
        ("{unlock: gate}", "closed"),
        ("{open: gate}, {close: gate}", "closed"),
        ("{open: gate}, {lock: gate}", "locked"),
    ] {
        let mut game = lab("", effects);
        game.say("do");
        assert_eq!(game.latch("gate"), latch, "{effects}");
    }
    lab("{switched_on: lamp}", "{switch_on: lamp}").check("use lamp => You switch off...\ndo => Done.\ntest => Holds.");
}

#[test]
fn the_first_end_of_a_move_counts_and_only_undo_goes_back() {
    let mut game = lab("", "{end: two}, {end: one}, {set: after}");
    game.check("do => Two. / *** You have lost ***\nwait -> The game is over...");
    assert!(game.flag("after") && game.ending() == Some("two"));
    game.say("undo");
    game.check("wait => Time passes.");
}

fn scripted(files: &str) -> Game {
    let room = "# rooms.yaml\n- {id: hall, name: Hall, description: A hall., actions: [{verbs: [ring], effects: [{set: rung}], response: Ring.}]}\n";
    Game::new(&format!("{room}{}", textwrap::dedent(files)))
}

#[test]
fn events_fire_in_file_order_and_go_round_again_without_those_that_repeat() {
    let mut game = scripted(
        "
        # events.yaml
        - {id: late, when: [{flag: echo}], response: Late.}
        - {id: late_repeat, repeat: true, when: [{flag: echo}], response: Drip.}
        - {id: early, when: [{flag: rung}], effects: [{set: echo}], response: Early.}
        - {id: next, when: [{flag: echo}], response: Next.}
        - {id: start, response: Start.}",
    );
    assert!(game.opening.ends_with("Start."));
    game.check("ring => Ring. / Early. / Next. / Late.\nring => Ring. / Drip.\nlook -> Hall...\nn => You can't go north from here. / Drip.");
}

#[test]
fn quests_start_then_complete_once_and_can_set_events_off() {
    let mut game = scripted(
        "
        # events.yaml
        - {id: cheer, when: [{quest_done: bell}], effects: [{clear: rung}], response: Cheers.}
        # quests.yaml
        - {id: bell, title: Ring it, description: Pull hard., done_when: [{flag: rung}], effects: [{set: paid}], response: Paid.}
        - {id: spend, title: Spend it, starts_when: [{flag: paid}], done_when: [{in: hall}]}",
    );
    assert!(game.opening.ends_with("New quest: Ring it\n  Pull hard."));
    game.check(
        "quests -> [ ] Ring it /     Pull hard.
         ring => Ring. / Paid. / Quest complete: Ring it / New quest: Spend it / Quest complete: Spend it / Cheers.
         ring => Ring.
         quests -> [x] Ring it / [x] Spend it",
    );
}

#[test]
fn the_game_ends_with_an_end_effect_or_else_the_first_ending_that_holds() {
    let endings = "# endings.yaml\n- {id: never, outcome: lose, text: Never.}\n\
        - {id: first, title: Peace, outcome: win, when: [{flag: rung}], text: First.}\n\
        - {id: second, outcome: win, when: [{flag: rung}], text: Second.}\n";
    scripted(endings).check("wait => Time passes.\nring => Ring. / First. / *** Peace: you have won ***");
    let event = "# events.yaml\n- {id: doom, when: [{flag: rung}], effects: [{end: never}]}\n";
    scripted(&format!("{endings}{event}")).check("ring => Ring. / Never. / *** You have lost ***");
    assert_eq!(
        scripted("# endings.yaml\n- {id: soon, outcome: win, when: [{in: hall}], text: Soon.}").ending(),
        Some("soon")
    );
}

#[test]
fn text_joins_the_parts_that_hold_and_dark_when_follows_the_state() {
    Game::new(
        "
        # rooms.yaml
        - id: hall
          name: Hall
          description: [A hall., {when: [{flag: dim}], text: It is dim.}, {when: [{in: hall}], text: \"Yours.\\e[2J\"}]
          dark_when: [{flag: out}]
          actions: [{verbs: [snuff], effects: [{set: out}], response: Pfft.}]",
    )
    .check(
        "look -> Hall / A hall. Yours.\\u{1b}[2J / There are no obvious exits.\nsnuff => Pfft. / It is now pitch dark.",
    );
}
