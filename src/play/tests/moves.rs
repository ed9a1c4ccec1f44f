//! Each built-in move, and reach, light and presence.

use super::Game;

const HOUSE: &str = "
    # world.yaml
    {format: 1, title: House, author: The tests, intro: It begins., start: hall, inventory: [coat]}
    # rooms.yaml
    - id: hall
      name: Hall
      description: A hall.
      items: [key, lamp, chest, table, anvil, mural, bag, hook]
      exits:
        down: cellar
        east: {to: yard, door_id: oak}
        west: {to: yard, door_id: swing}
        north: {to: yard, requires: [{has: coin}], fail_text: The toll is one coin., effects: [{set: paid}], response: You pay.}
        south: {to: yard, requires: [{has: coin}]}
        up: {to: yard, door_id: hatch, hidden: true, requires: [{has: coin}]}
    - {id: yard, name: Yard, description: A yard., exits: {west: {to: hall, door_id: oak}}}
    - {id: cellar, name: Cellar, description: A cellar., dark: true, items: [coal, candle], exits: {up: hall}}
    # items.yaml
    - {id: coat, droppable: false}
    - {id: key, name: small key, description: It is small.}
    - {id: lamp, light: true, switchable: true}
    - {id: candle, light: true, switchable: true}
    - {id: chest, portable: false, container: {items: [coin], locked: true, key: key}}
    - {id: table, portable: false, container: {items: [matches]}}
    - {id: hook, scenery: true, container: {items: [hat]}}
    - {id: hat, appearance: A hat hangs on a hook.}
    - {id: bag, container: {open: true}}
    - {id: anvil, portable: false}
    - {id: mural, scenery: true, description: Ships.}
    - {id: coin}
    - {id: coal}
    - {id: matches}
    # doors.yaml
    - {id: oak, description: An oak door., locked: true, key: key}
    - {id: swing, description: A swing door., auto_open: true, locked: true, key: key}
    - {id: hatch, name: hatch, description: A hatch., open: true}
";

#[test]
fn the_opening_shows_the_title_the_intro_and_all_that_can_be_seen() {
    let expected = "House\nby The tests\n\nIt begins.\n\nHall\nA hall.\n\nA hat hangs on a hook.\n\n\
        You can see a small key, a lamp, a chest (closed), a table, a bag and an anvil here.\n\
        The table holds some matches.\n\
        Exits: north, east (oak door, locked), south, west (swing door, locked), down.";
    assert_eq!(Game::new(HOUSE).opening, expected);
}

#[test]
fn going_needs_an_exit_its_requires_an_open_door_and_light() {
    let mut game = Game::new(HOUSE);
    game.check(
        "northeast => You can't go northeast from here.
         go ne => You can't go northeast from here.
         north => The toll is one coin.
         south => You can't go south right now.
         east => The door is locked. You need a key.
         west => The door is locked. You need a key.
         down => It is too dark below to go on without a light.
         take key => You take the small key.
         east => The oak door is locked.
         unlock oak => You unlock the oak door with the small key.
         east => The oak door is closed.
         west => You unlock the swing door with the small key. / You open the swing door. / Yard / A yard...",
    );
    assert_eq!(game.latch("swing"), "open");
    assert_eq!(
        game.run("open door; west; open chest; take coin; north").split("\nA yard.").next(),
        Some("You pay.\n\nYard")
    );
    assert!(game.flag("paid"));
}

#[test]
fn the_needs_of_a_walk_are_judged_in_order() {
    let mut game = Game::new(
        "
        # rooms.yaml
        - id: hall
          name: Hall
          description: A hall.
          actions: [{verbs: [pray], effects: [{set: allowed}]}, {verbs: [sing], effects: [{unlock: gate}]}]
          exits: {north: {to: cave, door_id: gate, requires: [{flag: allowed}], fail_text: Not yet.}}
        - {id: cave, name: Cave, description: A cave., dark: true}
        # doors.yaml
        - {id: gate, description: A door., locked: true, auto_open: true}",
    );
    game.check(
        "n => Not yet.
         pray => Done.
         n => The door is locked. You need a key.
         sing => Done.
         n => It is too dark to the north to go on without a light.",
    );
    assert_eq!(game.latch("gate"), "closed");
}

#[test]
fn a_hidden_exit_and_its_door_do_not_exist_until_its_requires_hold() {
    let mut game = Game::new(HOUSE);
    game.check("up => You can't go up from here.\nx hatch -> You don't see a hatch here.");
    assert!(game.run("take key; open chest; take coin; look").contains("up (hatch, open)"));
    game.check("x hatch => A hatch. /   The hatch is open.\nup => Yard...");
}

#[test]
fn taking_dropping_and_putting() {
    let mut game = Game::new(HOUSE);
    game.check(
        "take anvil => You can't take the anvil.
         take mural => You can't take the mural.
         take oak => You can't take the oak door.
         take coin -> You don't see a coin here.
         take coat => You already have the coat.
         drop coat => You had better keep the coat.
         put coat in bag => You had better keep the coat.
         drop key => You aren't carrying the small key.
         put key in bag => You aren't carrying the small key.
         take matches from table => You take the matches.
         put matches in chest => The chest is closed.
         put matches in anvil => You can't put anything in the anvil.
         put matches on table => You put the matches on the table.
         take matches from anvil => You take the matches.
         put matches -> Put the matches in what?
         put matches into bag => You put the matches in the bag.
         take bag => You take the bag.
         put bag in bag => You can't put the bag inside itself.
         i -> You are carrying: /   a coat /   a bag /     some matches
         drop matches => You would have to take the matches out of the bag first.
         take matches => You take the matches.
         drop matches => You drop the matches.",
    );
    assert_eq!((game.place("matches"), game.place("bag")), ("hall", "inventory"));
}

#[test]
fn a_container_cannot_go_inside_what_it_holds() {
    Game::new(
        "
        # rooms.yaml
        - {id: hall, name: Hall, description: A hall., items: [sack]}
        # items.yaml
        - {id: sack, container: {items: [purse]}}
        - {id: purse, container: {}}",
    )
    .check("take sack => You take the sack.\nput sack in purse => You can't put the sack inside itself.");
}

#[test]
fn opening_closing_locking_and_unlocking() {
    let mut game = Game::new(HOUSE);
    game.check(
        "open chest => The chest is locked. You need a key.
         unlock chest with key => You would have to be holding the small key.
         open table => You can't open the table.
         close table => You can't close the table.
         lock bag => You can see no keyhole in the bag.
         take key => You take the small key.
         unlock chest with coat => The coat doesn't fit the chest.
         unlock chest with spoon -> You don't see a spoon here.
         open chest => You unlock the chest with the small key. / You open the chest. Inside you find a coin.
         open chest => The chest is already open.
         x chest => The chest is open. / The chest holds a coin.
         lock chest => You would have to close the chest first.
         shut chest => You close the chest.
         close chest => The chest is already closed.
         unlock chest => The chest is not locked.
         lock chest with coat => The coat doesn't fit the chest.
         lock chest with key => You lock the chest with the small key.
         lock chest => The chest is already locked.
         unlock chest with key => You unlock the chest with the small key.
         drop key => You drop the small key.
         lock chest => You need a key to lock the chest.",
    );
    assert_eq!(game.latch("chest"), "closed");
}

#[test]
fn a_key_is_at_hand_in_an_open_bag_but_not_in_a_closed_one() {
    let mut game = Game::new(HOUSE);
    game.run("take key; take bag; put key in bag; close bag");
    game.check("open oak => The door is locked. You need a key.\nopen bag => You open...\nunlock oak => You unlock...");
}

#[test]
fn waiting_and_examining_are_moves_and_reports_are_not() {
    let mut game = Game::new(HOUSE);
    game.check(
        "wait => Time passes.
         examine key => It is small.
         x mural => Ships.
         x anvil => You see nothing special about the anvil.
         look -> Hall...
         inventory -> You are carrying: /   a coat
         quests -> You have no quests.
         map -> ...
         exits -> North: unexplored / East: unexplored (oak door, locked)...
         help -> Help
         save one -> Save one
         load -> Load
         dance -> I don't understand that. Type 'help' for the commands.
         -> Type a command, or 'help' for the commands.",
    );
}

#[test]
fn a_light_counts_within_reach_of_the_inventory_or_the_room() {
    let mut game = Game::new(HOUSE);
    game.run("take lamp; use lamp; take bag; put lamp in bag; close bag");
    game.check("d => It is too dark...\nopen bag => You open...\nd => Cellar / A cellar. / You can see a candle and some coal...");
    game.check("drop bag => You drop the bag.\nu => Hall...\nd => Cellar...");
    game.check("close bag => You close the bag. / It is now pitch dark.\nopen bag -> You don't see a bag here.");
}

#[test]
fn where_darkness_hides_only_what_is_carried_and_lights_are_present() {
    let mut game = Game::new(&HOUSE.replace("start: hall", "start: hall, darkness: hides"));
    game.check(
        "d => Darkness / It is pitch dark. / You can make out a candle here. / Exits: up.
         take coal -> You don't see any coal here. Did you mean 'coat'?
         x coat => You see nothing special about the coat.
         switch on candle => You switch on the candle. / Cellar / A cellar...
         take coal => You take the coal.",
    );
}

#[test]
fn all_makes_an_ordinary_move_for_each_thing() {
    let mut game = Game::new(HOUSE);
    let taken = "You take the small key.\nYou take the hat.\nYou take the bag.\nYou take the matches.";
    assert_eq!((game.say("take all but lamp").as_str(), game.turn()), (taken, 4));
    game.say("put all except coat and hat in bag");
    assert_eq!(["key", "matches", "hat"].map(|item| game.place(item)), ["bag", "bag", "inventory"]);
    game.check("take all from chest -> The chest is closed.");
    game.run("take everything from bag; drop all");
    assert_eq!(["key", "bag", "coat"].map(|item| game.place(item)), ["hall", "hall", "inventory"]);
    game.say("undo");
    assert_eq!(["key", "bag"].map(|item| game.place(item)), ["inventory"; 2]);
}

#[test]
fn undo_takes_back_moves_one_by_one_and_keeps_only_what_they_changed() {
    let mut game = Game::new(HOUSE);
    let start = game.session.progress().clone();
    game.check("undo -> There is nothing to undo.");
    game.run("take key; look; west");
    let kept: Vec<usize> = game.session.history().steps().iter().map(|step| step.cells_kept()).collect();
    assert_eq!(kept, [1, 4], "the key's place; then the room, its visit, and the door's two bits");
    assert!(game.say("undo").starts_with("Undone: west\n\nHall"));
    assert_eq!(game.say("undo"), "Undone: take key");
    assert_eq!(*game.session.progress(), start);
}

#[test]
fn containers_nest_to_any_depth() {
    let boxes: String = (0..5000).map(|n| format!("- {{id: b{n}, container: {{items: [b{}]}}}}\n", n + 1)).collect();
    let pack = format!(
        "# rooms.yaml\n- {{id: hall, name: Hall, description: A hall., items: [b0]}}\n# items.yaml\n{boxes}- {{id: b5000}}"
    );
    let mut game = Game::new(&pack);
    assert_eq!(game.run("take b0; i").lines().count(), 5002);
    game.check("take b5000 => You take the b5000.");
}

scripts! {
    switching_and_using: Game::new(HOUSE) =>
        "switch on lamp => You switch on the lamp.
         turn lamp on => The lamp is already on.
         turn off the lamp => You switch off the lamp.
         switch lamp off => The lamp is already off.
         use lamp => You switch on the lamp.
         x lamp => The lamp is on.
         use lamp => You switch off the lamp.
         light lamp => You switch on the lamp.
         extinguish lamp => You switch off the lamp.
         light anvil -> You can't do that with the anvil.
         use anvil => Nothing happens.
         switch on anvil => You can't switch the anvil on or off.";
}
