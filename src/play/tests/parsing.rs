//! Words: fillers, synonyms, names and pronouns.

use super::Game;

const STUDY: &str = "
    # rooms.yaml
    - id: study
      name: Study
      description: A study.
      items: [lantern, key, brass_key, man, cafe, tank, oil, lamp_oil]
      exits: {in: {to: closet, door_id: inner}, out: {to: closet, door_id: outer}}
    - {id: closet, name: Closet, description: A closet., exits: {out: study}}
    # items.yaml
    - {id: lantern, name: brass lantern, aliases: [lamp, storm light], adjectives: [old], description: Dented.}
    - {id: key, name: iron key}
    - {id: brass_key}
    - {id: man, name: man in black, description: Grim.}
    - {id: cafe, name: café au lait}
    - {id: tank, description: Empty.}
    - {id: oil, description: Crude.}
    - {id: lamp_oil, name: tank oil, description: Refined.}
    # doors.yaml
    - {id: inner, description: A red door.}
    - {id: outer, description: A blue door.}
";

#[test]
fn a_thing_answers_to_its_id_name_last_word_and_aliases_with_adjectives_in_front() {
    let mut game = Game::new(STUDY);
    for name in
        ["lantern", "brass lantern", "lamp", "storm light", "old lamp", "old brass lantern", "brass old storm light"]
    {
        game.check(&format!("x {name} => Dented."));
    }
    game.check("x light => Dented.\nx new lamp -> You don't see a new lamp here.");
}

#[test]
fn every_synonym_means_its_verb() {
    let mut game = Game::new(STUDY);
    for verb in ["take", "get", "grab", "pick up"] {
        game.check(&format!("{verb} lamp => You take the brass lantern.\ndrop lamp => You drop the brass lantern."));
    }
    for verb in ["examine", "x", "inspect", "look at", "look"] {
        game.check(&format!("{verb} lamp => Dented."));
    }
    for (short, name) in
        ["n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d"].into_iter().zip(crate::model::Direction::NAMES)
    {
        for line in
            [short.into(), name.into(), format!("go {short}"), format!("move {name}"), format!("walk to the {name}")]
        {
            game.check(&format!("{line} => You can't go {name} from here."));
        }
    }
    game.check("l -> Study...\ni -> You are carrying nothing.\ninv -> You are carrying nothing.\nz => Time passes.");
}

#[test]
fn a_line_that_is_no_command_gets_help_that_gives_nothing_away() {
    Game::new(STUDY).check(
        "exmaine lamp -> I don't understand that. Did you mean 'examine'?
         lamp -> What do you want to do with the brass lantern?
         take -> Take what?
         touch lamp -> You can't do that with the brass lantern.
         sing -> Nothing happens.
         switch on -> Switch on what?
         give lamp -> Give the brass lantern to what?
         take matches -> You don't see any matches here.
         take lamp from shelf -> You don't see a shelf here.",
    );
    assert_eq!(Game::new(STUDY).say(&"take lamp ".repeat(10_000)), "That is too long to be a command.");
}

#[test]
fn in_a_pack_that_capitalises_its_names_they_keep_their_articles() {
    let pack = "# rooms.yaml\n- {id: hall, name: Hall, description: A hall., items: [key]}\n# items.yaml\n- {id: key, name: Iron Key}";
    Game::new(pack).check("take key => You take the Iron Key.\ni -> You are carrying: /   an Iron Key");
}

scripts! {
    case_spaces_punctuation_accents_and_fillers_do_not_matter: Game::new(STUDY) =>
        "LOOK   AT  The  LAMP! => Dented.
         x \"lamp\" => Dented.
         x the man in black => Grim.
         x man black => Grim.
         take a CAFE\u{301} au lait => You take the café au lait.";

    an_exact_id_wins_but_the_longest_name_is_matched_first: Game::new(STUDY) =>
        "take key => You take the iron key.
         take brass key => You take the brass key.
         drop brass_key => You drop the brass key.
         x oil => Crude.
         x tank oil => Refined.
         put tank in oil => You can't put anything in the oil.
         x [tank] => Empty.";

    in_is_a_direction_only_alone_after_go_or_before_a_doors_noun: Game::new(STUDY) =>
        "open in door => You open the red door.
         look in tank => Empty.
         in => Closet...
         out => Study...
         go in => Closet...";

    it_is_the_thing_last_named: Game::new(STUDY) =>
        "take it -> I'm not sure what 'it' means.
         x lamp => Dented.
         take it => You take the brass lantern.
         x red door => A red door...
         open it => You open the red door.
         x tank => Empty.
         in => Closet...
         take it -> You don't see the tank here.";

    again_repeats_the_last_command_with_its_answers: Game::new(STUDY) =>
        "again -> There is nothing to repeat.
         open door -> Which door...
         blue => You open the blue door.
         g => The door is already open.
         frobnicate -> I don't understand...
         again => The door is already open.";

    common_idioms_work_where_the_line_means_nothing_else: Game::new(STUDY) =>
        "pick the lamp up => You take the brass lantern.
         put it down => You drop the brass lantern.
         look around -> Study...
         read lamp -> Dented.
         look under tank -> Empty.
         look out of tank -> Empty.
         go through red door => The red door is closed.
         enter => The red door is closed.
         leave => The blue door is closed.";
}
