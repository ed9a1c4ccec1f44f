//! Choosing doors and items by adjective, state and direction.

use super::Game;

const HALL: &str = "
    # world.yaml
    {format: 1, title: Hall, start: hall, vocabulary: [tarred]}
    # rooms.yaml
    - id: hall
      name: Hall
      description: A hall.
      items: [key1, key2]
      exits:
        west: {to: porch, door_id: d3}
        northeast: {to: porch, door_id: d1}
        east: {to: porch, door_id: d2}
        north: {to: porch, door_id: d1}
        south: field
    - {id: porch, name: Porch, description: A porch., exits: {south: {to: hall, door_id: d1}}}
    - {id: field, name: Field, description: A field., exits: {north: hall, down: cellar}}
    - id: cellar
      name: Cellar
      description: A cellar.
      exits:
        north: {to: hall, door_id: given}
        east: {to: hall, door_id: known}
        south: {to: hall, door_id: proper}
        up: {to: hall, door_id: bare}
        down: {to: hall, door_id: grate}
    # items.yaml
    - {id: key1, name: key, description: A small brass key.}
    - {id: key2, name: iron key}
    # doors.yaml
    - id: d1
      description: ['A wooden door with iron hinges, tarred and always locked.', {when: [{in: hall}], text: It looks golden.}]
    - {id: d2, description: 'A heavy, curious iron door.', locked: true, key: key2}
    - {id: d3, description: A locked steel door., locked: true}
    - {id: lone, description: Nothing to say., rooms: [cellar]}
    - {id: given, description: A red door., adjectives: [north-facing, odd]}
    - {id: known, description: 'The door is green, and small.'}
    - {id: proper, description: This door was made by Elves.}
    - {id: bare, description: A door.}
    - {id: grate, name: grate, aliases: [bars], description: A rusty grate.}
";

const WHICH: &str =
    "Which door do you want to open? / 1. wooden door (north, northeast) / 2. iron door (east) / 3. steel door (west)";

#[test]
fn the_only_door_needs_no_adjective_and_has_one_state_for_all_sides() {
    let mut game = Game::new(HALL);
    game.run("open wooden door; north");
    game.check(
        "x door => A wooden door with iron hinges, tarred and always locked. /   The door is open.
         close door => You close the door.
         open door => You open the door.
         close south door => You close the wooden door.
         open north door -> You don't see a north door here.
         open iron door => You open the wooden door.",
    );
}

#[test]
fn adjectives_come_from_the_description_the_vocabulary_the_state_and_the_map() {
    let mut game = Game::new(HALL);
    for (adjectives, start) in [
        ("curious", "A heavy"),
        ("heavy iron", "A heavy"),
        ("iron", "A heavy"),
        ("tarred", "A wooden"),
        ("iron wooden", "A wooden"),
        ("wood", "A wooden"),
        ("locked iron", "A heavy"),
        ("north", "A wooden"),
        ("northern", "A wooden"),
        ("northeast", "A wooden"),
        ("w", "A locked"),
        ("shut western", "A locked"),
    ] {
        game.check(&format!("x {adjectives} door => {start}..."));
    }
    game.check("open d1 => You open the wooden door.\nclose open door => You close the wooden door.");
}

#[test]
fn sides_go_by_the_compass_direction_last_walked() {
    let mut game = Game::new(HALL);
    game.check("x left door -> You don't see a left door here.");
    game.run("s; n");
    game.check("x left door => A locked steel...\nx right door => A heavy...\nx ahead door => A wooden...");
    game.run("s; d");
    game.check("x behind door => A red...\nx left door => The door is green...");
}

#[test]
fn several_matches_ask_and_repeat_the_adjectives() {
    let mut game = Game::new(HALL);
    assert_eq!(
        game.say("open locked door"),
        "Which locked door do you want to open?\n1. iron door (east)\n2. steel door (west)"
    );
    for answer in
        ["1", "Wooden", "NORTH", "ne", "wood", "wooden door", "the wooden one", "wooden door (north, northeast)"]
    {
        let mut game = Game::new(HALL);
        game.check(&format!("open door -> {WHICH}\n{answer} => You open the wooden door."));
        assert_eq!(game.room(), "hall");
    }
}

#[test]
fn a_question_is_cancelled_by_cancel_an_empty_line_or_a_third_bad_answer() {
    Game::new(HALL).check(&format!(
        "open door -> {WHICH}
         Cancel -> Never mind.
         open door -> {WHICH}
         -> Never mind.
         open door -> {WHICH}
         4 -> That is none of them. Give a number, or 'cancel'. / {WHICH}
         locked -> That could be more than one of them. Give a number, or 'cancel'. / {WHICH}
         south -> That is none of them. Never mind.
         south => Field..."
    ));
}

#[test]
fn a_label_is_one_adjective_the_noun_and_the_directions() {
    let mut game = Game::new(HALL);
    let labels = "Which door do you want to examine?\n1. north-facing door (north)\n2. green door (east)\n\
        3. Elves door (south)\n4. door (up)\n5. rusty grate (down)\n6. lone";
    assert_eq!(game.run("s; d; x door"), labels);
    game.check("elves => This door...\nx odd door => A red door...\nopen bars => You open the rusty grate.");
}

scripts! {
    one_match_acts_at_once: Game::new(HALL) =>
        "open wooden door => You open the wooden door.
         open wooden door => The door is already open.
         close wooden door => You close the wooden door.
         close wooden door => The door is already closed.
         open steel door => The door is locked. You need a key.
         x steel door => A locked steel door. /   The door is locked.
         x d1 => A wooden door with iron hinges, tarred and always locked. It looks golden. /   The door is closed.";

    no_match_repeats_what_was_typed: Game::new(HALL) =>
        "open golden door -> You don't see a golden door here.
         open frumious door -> You don't see a frumious door here.
         open woo door -> You don't see a woo door here.
         open iron steel door -> You don't see an iron steel door here.
         close open door -> You don't see an open door here.
         open locked wooden door -> You don't see a locked wooden door here.
         s => Field...
         open door -> There is no door here.
         open iron door -> There is no door here.";

    open_with_a_direction_and_no_noun_walks:
        Game::new(HALL) => "open north => The wooden door is closed.\nopen south => Field...";

    items_are_chosen_the_same_way: Game::new(HALL) =>
        "take key -> Which key do you want to take? / 1. brass key / 2. iron key
         iron => You take the iron key.
         take small brass key => You take the key.
         use key on door -> Which key do you want to use?...
         2 -> Which door do you want to use the iron key on?...
         east => You unlock the iron door with the iron key.";
}
