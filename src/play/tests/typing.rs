//! Chains, lists, pronouns, orders, slips and missing nouns, in packs of both formats.

use super::Game;

const SHOP: &str = "
    # world.yaml
    format: 1
    title: T
    start: shop
    inventory: [coin]
    actions: [{verbs: [go], effects: [{set: walked}], continue: true}]
    # rooms.yaml
    - id: shop
      name: Shop
      description: Shelves.
      items: [cap, jug, bar, cruet, till, marta, morris, crate, lamp, brass_key, gull]
      exits: {north: lane, up: loft, in: {to: vault, door_id: steel}}
    - {id: lane, name: Lane, description: Mud., items: [boat, rug], exits: {south: shop, east: elmo},
       actions: [{verbs: [launch], response: Launched.}]}
    - {id: elmo, name: St. Elmo's, description: Pews., items: [candle, crowbar, chest], exits: {west: lane, down: vault}}
    - {id: loft, name: Loft, description: Dust., exits: {down: shop}}
    - {id: vault, name: Vault, description: Cold., exits: {out: shop}}
    # items.yaml
    - {id: coin}
    - {id: cap, name: red cap, aliases: [no.five], description: Wool.}
    - {id: jug, name: red jug, description: Clay.}
    - {id: bar, actions: [{verbs: [take], continue: true, response: Heavy.}]}
    - {id: cruet, name: salt and pepper, description: A pair.}
    - {id: till, portable: false, description: Brass., actions: [{verbs: [type], words: ['12, 34'], response: Ping.}]}
    - id: marta
      name: Mrs. Lowe
      portable: false
      description: Grey.
      actions:
        - {verbs: [ask], words: [boat], response: Sunk.}
        - {verbs: [tell], words: [sing], response: La la.}
        - {verbs: [give], with: [coin], response: Thanks.}
    - {id: morris, name: Morris the night porter, portable: false, description: Yawning.}
    - {id: gull, portable: false, actions: [{verbs: [feed], with: [bar], response: Gulp.}]}
    - {id: crate, portable: false, container: {}}
    - {id: lamp, light: true, switchable: true}
    - {id: brass_key, aliases: [cap light]}
    - {id: boat}
    - {id: rug, portable: false, actions: [{verbs: [move], response: Moved.}]}
    - {id: candle, actions: [{verbs: [light], response: Lit.}]}
    - {id: crowbar}
    - {id: chest, portable: false, container: {locked: true}}
    # combinations.yaml
    - {a: crowbar, b: chest, response: Crack.}
    # doors.yaml
    - {id: steel, description: A steel door., locked: true, key: brass_key}
";

fn old() -> Game {
    Game::new(SHOP)
}

fn new() -> Game {
    Game::new(
        &SHOP.replace("format: 1", "format: 2").replace("description: Yawning.", "description: Yawning., person: {}"),
    )
}

fn in_both(script: &str) {
    old().check(script);
    new().check(script);
}

#[test]
fn several_commands_stand_on_one_line() {
    for line in [
        "take cap. take jug",
        "take cap then take jug",
        "take cap, take jug.",
        "take cap and then take jug",
        "take cap;take jug",
        "take cap and take jug",
    ] {
        in_both(&format!("{line} ==> You take the red cap. / You take the red jug."));
    }
    for line in ["n. e", "n, e", "n.e", "go north and go east", "then n then e"] {
        for mut game in [old(), new()] {
            game.say(line);
            assert_eq!((game.room(), game.turn()), ("elmo", 2), "{line}");
            game.say("undo");
            assert_eq!(game.room(), "lane");
        }
    }
}

#[test]
fn a_chain_stops_at_a_failure_or_a_question_and_says_so() {
    in_both(
        "take cap. w. take jug ==> You take the red cap. / You can't go west from here. / Not done: 'take jug'.
         take unicorn then n -> You don't see a unicorn here. / Not done: 'n'.
         z. frobnicate. z => Time passes. / I don't understand that. Type 'help' for the commands. / Not done: 'z'.
         x red. n -> Not done: 'n'. / Which red do you want to x? / 1. red cap / 2. red jug
         jug => Clay.",
    );
}

#[test]
fn a_full_stop_ends_a_command_though_the_words_around_it_make_a_name() {
    let mut game = Game::new(
        "
        # world.yaml
        {format: 2, title: T, start: porch}
        # rooms.yaml
        - {id: porch, name: Porch, description: Wet., items: [smith], exits: {north: {to: hall, door_id: front}}}
        - {id: hall, name: Smith North, description: Dry., exits: {south: {to: porch, door_id: front}}}
        # items.yaml
        - id: smith
          name: J Smith
          portable: false
          description: Tall.
          actions: [{verbs: [ask], words: [smith wait, dr jones], response: Gone.}]
        # doors.yaml
        - {id: front, description: A front door.}",
    );
    game.check(
        "x J. Smith. z ==> Tall. / Time passes.
         x smith. wait ==> Tall. / Time passes.
         ask smith about Dr. Jones => Gone.
         ask smith about smith. wait => Gone.
         open door => You open the door.
         x smith. north ==> Tall. / Smith North...
         s => Porch...
         go n. open door ==> Smith North...",
    );
}

#[test]
fn names_and_words_may_hold_and_or_a_full_stop() {
    in_both(
        "x salt and pepper => A pair.
         take salt and pepper and cap ==> You take the salt and pepper. / You take the red cap.
         x Mrs. Lowe. z ==> Grey. / Time passes.
         x no.five. z ==> Wool. / Time passes.
         x cap. light lamp ==> Wool. / You switch on the lamp.
         type 12, 34 on till => Ping.
         n. e. w ===> Lane...
         go to St. Elmo's -> You can't find a way there right now.",
    );
}

#[test]
fn a_verb_takes_a_list_and_them_stands_for_it() {
    in_both(
        "take cap, jug ==> You take the red cap. / You take the red jug.
         put them in crate ==> You put the red cap in the crate. / You put the red jug in the crate.
         take bar and cap,jug ===> Heavy. / You take the bar. / You take the red cap. / You take the red jug.
         drop cap and unicorn -> You don't see a unicorn here.
         x cap and jug ==> Wool. / Clay.
         take till and lamp ==> You can't take the till. / You take the lamp.
         drop all but coin and lamp ===> You drop the red cap. / You drop the red jug. / You drop the bar.
         take them ===> You take the red cap. / You take the red jug. / Heavy. / You take the bar.
         give cap and jug -> Give them to what?",
    );
}

#[test]
fn him_and_her_go_by_gender_even_where_the_pack_gives_none() {
    in_both(
        "x lowe => Grey.
         x till => Brass.
         ask her about boat => Sunk.
         x till => Brass.
         x her => Grey.
         x morris => Yawning.
         x cap => Wool.
         x him => Yawning.",
    );
}

#[test]
fn a_slip_gets_a_suggestion_and_oops_mends_it() {
    in_both(
        "put coin in crte. take cap -> You don't see a crte here. Did you mean 'crate'? / Not done: 'take cap'.
         oops -> Type 'oops' and then the word that you meant.
         oops crate ==> You put the coin in the crate. / You take the red cap.
         oops crate -> There is no word to put right.
         tkae jug -> I don't understand that. Did you mean 'take'?
         oops take => You take the red jug.
         take bost -> You don't see a bost here.",
    );
}

#[test]
fn a_missing_noun_is_inferred_or_asked_for() {
    old().check("ask about the boat => (Mrs. Lowe) / Sunk.");
    new().check("ask about the boat -> Ask whom?\nlowe => Sunk.\nask about the boat => (Mrs. Lowe) / Sunk.");
    in_both(
        "type 12 34 => (the till) / Ping.
         drop => (the coin) / You drop the coin.
         take -> Take what?
         coin and cap ==> You take the coin. / You take the red cap.
         take -> Take what?
         z => Time passes.
         cap -> What do you want to do with the red cap?
         put cap => (in the crate) / You put the red cap in the crate.
         feed gull -> Feed the gull with what?
         the bar => Gulp.
         ask lowe -> Ask Mrs. Lowe about what?
         boat => Sunk.
         feed gull -> Feed the gull with what?
         cancel -> Never mind.
         ask bob about boat -> You don't see a b...",
    );
}

#[test]
fn a_person_can_be_addressed() {
    in_both(
        "lowe, tell me about the boat => Sunk.
         mrs. lowe, sing => La la.
         morris, go north and take the rug -> Morris the night porter has no wish to take orders.
         till, open -> The till is not listening.
         bob, go north -> You don't see a bob here.",
    );
}

#[test]
fn a_door_is_opened_with_its_key_and_a_chest_with_a_crowbar() {
    in_both(
        "open door with coin => The coin doesn't fit the steel door.
         open door with key => You would have to be holding the brass key.
         take key. open door with key ==> You take the brass key. / You unlock the door with the brass key. / You open the door.
         n. e. open chest with crowbar ===> Lane...
         open chest with crowbar => Crack.",
    );
}

#[test]
fn common_ways_of_walking_are_understood() {
    in_both(
        "go back -> You have not been anywhere else yet.
         go upstairs => Loft...
         go back => Shop...
         go inside => The door is locked. You need a key.
         move rug -> You don't see a rug here.
         go north east => You can't go northeast from here.
         run north => Lane...
         move rug => Moved.
         e. d ==> St. Elmo's...
         back -> There is no plain way back from here. Try a direction.",
    );
}

#[test]
fn a_verb_works_whatever_else_in_the_pack_has_it() {
    in_both(
        "light lamp => You switch on the lamp.\nn => Lane...\nlaunch boat => (Taking that as 'launch'.) / Launched.",
    );
}

#[test]
fn a_list_stands_only_for_the_first_thing() {
    in_both(
        "put coin in crate and till -> You can name only one thing there.
         take cap and jgu -> You don't see a jgu here.
         take cap and lmap -> You don't see a lmap here. Did you mean 'lamp'?
         oops lamp ==> You take the red cap. / You take the lamp.
         turn them on ==> You can't switch the red cap on or off. / You switch on the lamp.",
    );
    new().check("take all from crate and till -> You can name only one thing there.");
}

#[test]
fn a_name_in_the_plural_or_after_both_is_every_thing_that_has_it() {
    let keys = |format: u8| {
        Game::new(&format!(
            "# world.yaml\n{{format: {format}, title: T, start: hall}}\n# rooms.yaml\n\
             - {{id: hall, name: A, description: A., items: [k1, k2, box]}}\n# items.yaml\n\
             - {{id: k1, name: red key}}\n- {{id: k2, name: blue key}}\n- {{id: box}}\n"
        ))
    };
    for format in [1, 2] {
        keys(format).check(
            "take keys ==> You take the red key. / You take the blue key.
             drop both keys ==> You drop the red key. / You drop the blue key.
             drop -> Drop what?
             take key -> Which key...
             the second => You take the blue key.
             take all keys => You take the red key.
             take all box -> There is nothing to take.
             take boxes => You take the box.",
        );
    }
    keys(2).check("take key -> Which key...\ntake box => You take the box.");
}

#[test]
fn two_verbs_may_share_a_thing() {
    in_both(
        "take and light lamp ==> You take the lamp. / You switch on the lamp.
         z and take cap ==> Time passes. / You take the red cap.
         u,d,u ===> Loft...",
    );
}

#[test]
fn small_words_that_add_nothing_are_understood() {
    in_both(
        "please take that key => You take the brass key.
         what is the jug? => Clay.
         put coin back in the crate => You put the coin in the crate.
         drop my unicorn -> You don't see a unicorn here.
         use key to unlock door => You unlock the door with the brass key.
         ask lowe -> Ask Mrs. Lowe about what?
         about the boat => Sunk.
         look north -> You see nothing more that way...
         climb the stairs => Loft...
         take off hat -> You don't see a hat here.",
    );
}

#[test]
fn words_that_are_spoken_are_not_parted() {
    new()
        .check("tell lowe to sing and take the cap -> Mrs. Lowe makes no reply.\njump up and down -> You jump, and...");
}

scripts! {
    format_1_has_sensible_replies_and_keeps_its_stock_ones: old() =>
        "take off cap -> You can't do that with the red cap.
         get up -> You are already on your feet.
         rest => Time passes.
         dance -> I don't understand that. Type 'help' for the commands.
         push till -> You can't do that with the till.
         take cap from crate => You take the red cap.
         take bar quickly => Heavy. / You take the bar.
         n. e ==> Lane...
         light candle and crowbar => Lit.
         light candle, slowly and surely => Lit.";

    format_2_ignores_no_word_in_silence: new() =>
        "take cap from crate -> The red cap is not in the crate.
         take cap from till => You take the red cap.
         take coin from morris => (Taking that as 'take coin'.) / You already have the coin.
         take jug lamp -> I only understood you as far as 'take jug'.
         take bar quickly -> I only understood you as far as 'take bar'.
         give coin to lowe gladly -> I only understood you as far as 'give coin to lowe'.
         go north quickly => (Taking that as 'go north'.) / Lane...
         move rug with unicorn -> You don't see a unicorn here.
         move rug with boat => (Taking that as 'move rug'.) / Moved.
         launch xyzzy -> I only understood you as far as 'launch'.";

    brief_leaves_out_what_has_been_read: new() =>
        "brief -> From now on, a room is described only the first time. 'look' describes it again.
         u => Loft / Dust. / Exits: down.
         d. u ==> Shop / You can see...
         look -> Loft / Dust. / Exits: down.
         verbose. d => From now on, a room is described every time. / Shop / Shelves...
         credits -> T was made with world.
         about -> T / You play by typing...";
}
