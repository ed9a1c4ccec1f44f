//! Placeholders, emphasis, and text that changes each time.

use super::Game;

fn saying(response: &str) -> Game {
    let world = format!("counters: {{oil: {{start: 7, max: 9}}}}, actions: [{{verbs: [muse], response: {response}}}]");
    Game::harbour([&world, "", ""], "")
}

scripts! {
    placeholders_show_numbers: saying("'{oil} left on turn {turn}.'") => "muse => 7 left on turn 1.";
    markup_is_not_shown_unless_it_is_escaped: saying(r"'*So* **very** \*\{oil\} a\b'") => r"muse => So very *{oil} a\b";
    a_sequence_stops_and_a_cycle_goes_round: saying("[{sequence: [A, B]}, {cycle: [x, y]}]") =>
        "muse => A x\nmuse => B y\nmuse => B x";
    a_part_that_is_not_shown_does_not_move_on: saying("[{when: [{in: yard}], sequence: [A, B], else: Not here}, '.']") =>
        "muse => Not here.\nnorth => Yard...\nmuse => A.";
    an_appearance_lasts_until_the_item_is_moved: Game::harbour(["", "items: [rope]", ""], "- {id: rope, appearance: A rope hangs.}") =>
        "look -> Quay / Wet. / A rope hangs...
         take rope => You take the rope.
         drop rope => You drop the rope.
         look -> Quay / Wet. / You can see a rope here...";
    articles_follow_plural_and_proper: Game::harbour(
        ["", "items: [sheep, fog]", ""],
        "- {id: sheep, plural: true}\n- {id: fog, name: old fog, proper: true}",
    ) => "look -> Quay / Wet. / You can see some sheep and old fog here...";
}

#[test]
fn undo_takes_back_how_often_a_text_was_shown() {
    assert_eq!(saying("[{sequence: [A, B, C]}]").run("muse; muse; undo; muse"), "B");
}

#[test]
fn in_format_1_the_signs_are_plain_and_every_part_gets_a_space() {
    let room = "# rooms.yaml\n- {id: hall, name: Hall, description: ['*{turn}* \\*', '.']}";
    Game::new(room).check("look -> Hall / *{turn}* \\* . / There are no obvious exits.");
}
