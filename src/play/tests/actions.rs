//! Which actions are a command's candidates, and which of them runs.

use super::Game;

/// A hall with a rug, a lever, a troll and a coin, a yard to the north with a rope, and these actions.
fn game(owners: &[(&str, &str)]) -> Game {
    let of = |owner| owners.iter().find(|(name, _)| *name == owner).map_or("", |(_, actions)| actions);
    let [world, hall, rug, lever, troll, coin] = ["world", "hall", "rug", "lever", "troll", "coin"].map(of);
    Game::new(&format!(
        "# world.yaml\n{{format: 1, title: T, start: hall, actions: [{world}]}}\n# rooms.yaml\n\
         - {{id: hall, name: Hall, description: A hall., items: [rug, lever, troll, coin], exits: {{north: yard}}, actions: [{hall}]}}\n\
         - {{id: yard, name: Yard, description: A yard., items: [rope], exits: {{south: hall}}}}\n# items.yaml\n\
         - {{id: rug, actions: [{rug}]}}\n- {{id: lever, adjectives: [blue], actions: [{lever}]}}\n\
         - {{id: troll, actions: [{troll}]}}\n- {{id: coin, actions: [{coin}]}}\n- {{id: rope}}\n"
    ))
}

#[test]
fn the_first_candidate_whose_requires_hold_runs_instead_of_the_built_in() {
    let rug = "{verbs: [take], requires: [{flag: tried}], response: Second.}, {verbs: [take], effects: [{set: tried}], response: First.}";
    let mut game = game(&[("rug", rug)]);
    game.check("take rug => First.\ntake rug => Second.");
    assert_eq!(game.place("rug"), "hall");
}

#[test]
fn if_none_holds_the_first_fail_text_refuses_or_else_the_built_in_runs() {
    let never = "requires: [{flag: never}]";
    let rug = format!(
        "{{verbs: [take, pull], {never}}}, {{verbs: [take], {never}, fail_text: One.}}, {{verbs: [take], {never}, fail_text: Two.}}"
    );
    game(&[("rug", &rug), ("coin", &format!("{{verbs: [take], {never}}}"))])
        .check("take rug => One.\npull rug => Nothing happens.\ntake coin => You take the coin.");
}

#[test]
fn a_room_catches_a_named_thing_only_through_words_and_never_for_a_built_in() {
    let hall = "{verbs: [kick], response: Air.}, {verbs: [tug], words: [rope, rug], response: Tugged.}, \
                {verbs: [take], words: [rope, rug, nap], response: Zzz.}, {verbs: [drop], response: Flop.}";
    game(&[("hall", hall)]).check(
        "kick wildly => Air.
         kick rug => (Taking that as 'kick'.) / Air.
         kick rope -> You don't see a rope here.
         tug rope => Tugged.
         tug the rug => Tugged.
         take a nap => Zzz.
         take rope -> You don't see a rope here.
         take rug => You take the rug.
         drop rug => You drop the rug.
         drop => Flop.",
    );
}

#[test]
fn two_things_offer_the_firsts_and_then_the_seconds_actions_that_have_with() {
    let on = |verbs, other, response| format!("{{verbs: [{verbs}], with: [{other}], response: {response}}}");
    let troll = format!("{{verbs: [use], response: Alone.}}, {}", on("give, use, put, combine", "coin", "Troll."));
    game(&[("troll", &troll), ("coin", &on("use", "troll", "Coin."))]).check(
        "use coin on troll => Coin.
         use troll on coin => Troll.
         give coin to troll => Troll.
         put coin on troll => Troll.
         combine coin with troll => Troll.
         use troll on rug => Nothing happens.
         use troll on rope -> There is no 'rope' here or in your inventory.
         use troll => Alone.",
    );
}

#[test]
fn actions_take_over_reports_but_never_the_games_own_commands() {
    let hall = "{verbs: [look, inventory, map, quests, help, save, load, undo], response: Mine.}";
    game(&[("hall", hall), ("troll", "{verbs: [help], response: Helped.}")]).check(
        "l => Mine.
         i => Mine.
         map => Mine.
         quests => Mine.
         help -> Help
         save game -> Save game
         load -> Load
         help troll => Helped.",
    );
    game(&[("hall", "{verbs: [look], continue: true, response: You blink.}")]).check("look => You blink. / Hall...");
}

#[test]
fn a_verb_may_be_several_words_and_the_longest_is_tried_first() {
    let rug = "{verbs: [look under], response: Under.}, {verbs: [sit on], response: Sat.}, {verbs: [put on], response: Worn.}, \
               {verbs: [take off], response: Doffed.}, {verbs: [climb in], response: Rolled.}, {verbs: [look in], response: Within.}";
    game(&[("rug", rug), ("lever", "{verbs: [turn], words: ['off'], response: Turned.}")]).check(
        "look under the rug => Under.
         sit on rug => Sat.
         sit rug => Sat.
         put on rug => Worn.
         put rug on => Worn.
         put rug -> Put the rug in what?
         take off rug => Doffed.
         take rug off => Doffed.
         climb into rug => Rolled.
         climb rug => Rolled.
         look in rug => Within.
         look rug => You see nothing special about the rug.
         turn lever off => Turned.
         turn off lever => You can't switch the lever on or off.",
    );
}

#[test]
fn a_response_is_rendered_after_its_effects_and_before_the_room_that_they_lead_to() {
    let hall = "{verbs: [jump], effects: [{goto: yard}], response: [{when: [{in: hall}], text: Before.}, {when: [{in: yard}], text: After.}]}";
    game(&[("hall", hall)]).check("jump => After. / Yard / A yard...");
}

#[test]
fn a_listed_move_that_dodges_an_action_by_naming_a_bystander_needs_no_absent_thing() {
    let game = game(&[(
        "rug",
        "{verbs: [take], words: [the], response: Heavy.}, {verbs: [take], with: [rug], response: Odd.}",
    )]);
    let (grounding, state) =
        (crate::play::Grounding::new(game.session.world(), game.session.lexicon()), game.session.state());
    let take = crate::rules::library::TAKE.on(game.thing("rug"));
    let dodges = grounding.moves(state).into_iter().filter(|it| it.builtin == Some(take) && it.actions.is_empty());
    let lines: Vec<String> = dodges.map(|command| grounding.spell(state, &command)).collect();
    assert_eq!(lines.first().map(String::as_str), Some("take rug from lever"));
    assert_eq!(lines.len(), 3, "one for each other present thing, and none for the rope");
}

#[test]
fn an_action_that_only_a_separated_particle_reaches_is_listed() {
    let mut game =
        game(&[("lever", "{verbs: [turn], response: Stiff.}, {verbs: [turn], words: [off], response: Off.}")]);
    game.check("turn [lever] off => Stiff.\nturn lever off => Off.");
    let (grounding, state) =
        (crate::play::Grounding::new(game.session.world(), game.session.lexicon()), game.session.state());
    let lines: Vec<String> = grounding.moves(state).iter().map(|command| grounding.spell(state, command)).collect();
    assert!(lines.contains(&"turn lever off".into()), "{lines:?}");
}

scripts! {
    with_continue_the_built_in_follows_if_its_things_are_still_present:
        game(&[
            ("rug", "{verbs: [take], continue: true, response: Dust.}"),
            ("coin", "{verbs: [take], continue: true, effects: [{remove: coin}], response: Gone.}"),
            ("lever", "{verbs: [take], with: [troll], continue: true, effects: [{remove: troll}], response: He helps.}"),
        ]) =>
            "take rug => Dust. / You take the rug.\ntake coin => Gone.\ntake lever with troll => He helps. / You take the lever.";

    the_target_of_a_packs_verb_is_the_first_thing_named_that_has_a_matching_action:
        game(&[
            ("troll", "{verbs: [throw], with: [coin], response: Caught.}, {verbs: [ask], words: [the rope, tide], response: Told.}"),
            ("lever", "{verbs: [type], words: [007], response: Beep.}, {verbs: [pull, yank], response: Clunk.}"),
        ]) =>
            "throw coin at troll => Caught.
             throw troll coin => Caught.
             throw rug at troll -> Nothing happens.
             ask troll about rope => Told.
             ask the troll about the tide => Told.
             ask him about tide => Told.
             ask about rope => (the troll) / Told.
             ask troll about fish -> Nothing happens.
             type 007 on lever => Beep.
             type 7 on lever -> Nothing happens.
             yank lever very hard => Clunk.
             pull red lever -> You don't see a red lever here.
             pull rug -> You can't do that with the rug.
             pull rope -> You don't see a rope here.
             pull -> Pull what?";

    with_no_target_the_rooms_actions_come_before_the_worlds:
        game(&[
            ("hall", "{verbs: [pray], requires: [{not: {flag: once}}], effects: [{set: once}], response: Room.}, {verbs: [xyzzy], response: Foof.}"),
            ("world", "{verbs: [pray], response: World.}"),
        ]) =>
            "pray => Room.\npray hard => World.\nxyzzy => Foof.\nn => Yard...\nxyzzy -> Nothing happens.";

    a_built_in_covers_its_synonyms_and_a_synonym_only_itself:
        game(&[
            ("rug", "{verbs: [take], response: Heavy.}, {verbs: [examine], response: Seen.}"),
            ("coin", "{verbs: [grab], response: Rude.}, {verbs: [look at], response: Stared.}"),
            ("troll", "{verbs: [use], with: [coin], response: Used.}"),
        ]) =>
            "get rug => Heavy.
             pick up rug => Heavy.
             look rug => Seen.
             x rug => Seen.
             look at coin => Stared.
             x coin => You see nothing special about the coin.
             grab coin => Rude.
             take coin => You take the coin.
             give coin to troll => Nothing happens.";

    a_direction_covers_its_spellings_and_go_covers_every_direction_but_no_travel:
        game(&[("hall", "{verbs: [north], response: Wall.}")]) =>
            "n => Wall.\ngo north => Wall.\nwalk n => Wall.\nopen north => Wall.",
        game(&[("hall", "{verbs: [n], response: Wall.}")]) => "n => Wall.\nnorth => Yard...",
        game(&[("hall", "{verbs: [go], words: [north], response: Wall.}")]) =>
            "n => Wall.\ngo north now => Wall.\ns => You can't...",
        game(&[("world", "{verbs: [go], response: Stuck.}")]) =>
            "n => Stuck.\ngo up => Stuck.\ngo to hall -> You're already in the Hall.\ngo -> Go where?...";

    a_packs_verb_wins_over_a_synonym_where_it_has_a_candidate:
        game(&[("rug", "{verbs: [move], response: A trapdoor.}"), ("hall", "{verbs: [move], response: Shuffle.}")]) =>
            "move rug => A trapdoor.\nmove => Shuffle.\nmove north => Yard...\nmove to hall => You make your way...";

    leftover_words_are_understood_only_with_a_candidate:
        game(&[("rug", "{verbs: [take], words: [gently], continue: true, response: Softly.}")]) =>
            "take coin gently -> I only understood you as far as 'take coin'.
             wait patiently -> I only understood you as far as 'wait'.
             north quickly -> I only understood you as far as 'north'.
             take rug roughly -> I only understood you as far as 'take rug'.
             take rug gently => Softly. / You take the rug.";

    a_pronoun_among_an_actions_words_is_text:
        game(&[("hall", "{verbs: [hold], words: [it], response: Held.}"), ("rug", "{verbs: [hold], response: Lifted.}")]) =>
            "x rug => You see...\nhold it => Held.\ntake it => You take the rug.";
}
