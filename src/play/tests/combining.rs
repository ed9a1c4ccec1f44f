//! `use X on Y`.

use super::Game;

const CAMP: &str = "
    # world.yaml
    {format: 1, title: Camp, start: camp, inventory: [matches]}
    # rooms.yaml
    - {id: camp, name: Camp, description: A camp., items: [torch, rock, stick, key, tin], exits: {north: {to: cave, door_id: gate}}}
    - {id: cave, name: Cave, description: A cave., dark: true, items: [flint, axe]}
    # items.yaml
    - {id: matches}
    - {id: torch}
    - {id: lit_torch, light: true}
    - {id: rock}
    - {id: stick}
    - {id: flint}
    - {id: axe}
    - {id: key}
    - {id: tin, container: {}}
    # doors.yaml
    - {id: gate, description: A door., locked: true, key: key}
    # combinations.yaml
    - {a: matches, b: torch, consume: [matches, torch], produce: lit_torch, effects: [{set: lit}], response: It flares.}
    - {a: rock, b: matches, requires: [{flag: lit}], failText: Too damp., response: Sparks.}
    - {a: rock, b: torch, requires: [{flag: lit}], response: Soot.}
    - {a: matches, b: tin, response: Rattle.}
    - a: rock
      b: stick
      consume: [rock, flint]
      produce: axe
      effects: [{drop: axe}]
      response: [{when: [{at: {item: axe, room: camp}}], text: An axe falls.}]
";

#[test]
fn every_way_of_putting_it_follows_the_recipe() {
    for line in [
        "use matches on torch",
        "use matches with torch",
        "use matches torch",
        "use torch on matches",
        "use the matches and the torch",
        "use matches torch rock",
        "combine torch with matches",
        "give matches to torch",
        "put matches in torch",
    ] {
        let mut game = Game::new(CAMP);
        game.check(&format!("{line} => It flares."));
        assert_eq!(["matches", "torch", "lit_torch"].map(|item| game.place(item)), ["nowhere", "nowhere", "inventory"]);
        assert!(game.flag("lit"));
    }
}

#[test]
fn only_present_items_are_consumed_and_the_product_comes_from_anywhere_before_the_effects() {
    let mut game = Game::new(CAMP);
    game.check("use stick on rock => An axe falls.");
    assert_eq!(["rock", "flint", "stick", "axe"].map(|item| game.place(item)), ["nowhere", "cave", "camp", "camp"]);
}

#[test]
fn a_key_at_hand_unlocks_where_there_is_no_recipe() {
    for line in ["use key on door", "use door with key", "give key to door", "combine key with door", "put key in door"]
    {
        let mut game = Game::new(CAMP);
        game.run(&format!("{line}; take key"));
        assert_eq!(game.latch("gate"), "locked");
        game.check(&format!("{line} => You unlock the door with the key.\nuse key on door => Nothing happens."));
        assert_eq!(game.latch("gate"), "closed");
    }
}

#[test]
fn a_crafted_light_opens_the_dark() {
    let mut game = Game::new(CAMP);
    game.run("take key; open door");
    game.check("n => It is too dark...\nuse matches on torch => It flares.\nn => Cave / A cave...");
}

scripts! {
    what_cannot_be_used_says_so: Game::new(CAMP) =>
        "use -> Use what?
         use flint -> There is no 'flint' here or in your inventory.
         use flint on rock -> There is no 'flint' here or in your inventory.
         use flint rock -> There is no 'flint' here or in your inventory.
         use unicorn rock -> There is no 'unicorn' here or in your inventory.
         use rock on the red herring -> There is no 'red herring' here or in your inventory.
         use golden key on door -> There is no 'golden key' here or in your inventory.
         use matches on rock => Too damp.
         use torch on rock => Nothing happens.
         use stick on torch => Nothing happens.
         use rock on rock => Nothing happens.";

    put_into_a_container_never_follows_a_recipe:
        Game::new(CAMP) => "use matches on tin => Rattle.\nput matches in tin => You put the matches in the tin.";
}
