//! Conversations, followers and routes.

use super::Game;

fn pim() -> Game {
    Game::harbour(
        ["", "items: [pim, dov]", "items: [eve]"],
        "- {id: pim, name: Pim, gender: feminine, person: {unknown_topic: She shrugs., topics: [\
           {id: hotel, say: The hotel?, words: [old meridian], once: true, response: Damp.}, \
           {id: fee, say: Will you come?, response: For money., topics: [\
             {id: pay, say: Here., effects: [{set: paid}], response: Good.}]}, \
           {id: secret, requires: [{discussed: hotel}], response: A cellar.}]}}
         - {id: dov, name: Dov, gender: masculine, person: {}}
         - {id: eve, name: Eve, gender: feminine, person: {}}",
    )
}

fn walker(person: &str) -> Game {
    let actions =
        "actions: [{verbs: [call], effects: [{set: called}], response: Hey.}, {verbs: [fly], effects: [{goto: shed}]}]";
    Game::harbour([actions, "items: [dov]", ""], &format!("- {{id: dov, name: Dov, person: {{{person}}}}}"))
}

scripts! {
    a_menu_is_no_move_and_a_number_picks_a_line: pim() =>
        "talk to Pim -> What do you say to Pim? / 1. The hotel? / 2. Will you come?
         3 -> Choose a number from 1 to 2, or type any other command.
         1 => Damp.
         1 -> There is no list to choose from just now...
         talk to her -> What do you say to Pim? / 1. Will you come?
         wait => Time passes.
         talk to Dov -> You can think of nothing to say to Dov just now.";
    a_topic_is_found_among_the_words_typed: pim() =>
        "ask Pim about the secret => She shrugs.
         talk to Pim about that old Meridian place => Damp.
         ask Pim about the hotel => She shrugs.
         tell Pim about the secret => A cellar.
         ask Pim -> Ask Pim about what?
         ask Dov about the hotel => Dov has nothing to say about that.
         take Dov => Dov would hardly allow that.";
    replies_last_for_one_move: pim() =>
        "ask Pim about fee => For money. / What do you say to Pim? / 1. Here.
         wait => Time passes.
         ask Pim about pay => She shrugs.
         ask Pim about fee => For money...
         look -> Quay...
         ask Pim about pay => Good.";
    him_and_her_go_by_gender: pim() =>
        "x Pim => You see nothing special about Pim.
         x him => You see nothing special about Dov.
         north => Yard...
         x her => You see nothing special about Eve.
         x him -> You don't see Dov here.";
    a_follower_arrives_before_the_room_is_described: walker("follows_when: [{flag: called}]") =>
        "call => Hey.
         north => Dov follows you north. / Yard / Nets. / You can see Dov here...
         fly => Dov follows you. / Shed / Tar. / You can see Dov here...";
    a_route_is_narrated_with_its_direction: walker("route: {rooms: [quay, yard, yard]}") =>
        "wait => Time passes. / Dov leaves to the north.
         wait => Time passes.
         wait => Time passes. / Dov arrives from the north.",
        walker("route: {rooms: [quay, yard]}, arrives: Boots., leaves: Silence.") =>
        "wait => Time passes. / Silence.
         wait => Time passes. / Boots.";
    a_route_waits_for_its_conditions_and_following_wins: walker("route: {rooms: [quay, yard], while: [{flag: called}]}") =>
        "wait => Time passes.
         call => Hey. / Dov leaves to the north.",
        walker("route: {rooms: [quay, yard]}, follows_when: [{flag: called}]") =>
        "wait => Time passes. / Dov leaves to the north.
         call => Hey. / Dov arrives from the north.
         wait => Time passes.";
}

#[test]
fn undo_offers_the_replies_again() {
    let mut game = pim();
    assert!(game.run("ask Pim about fee; 1; undo").ends_with("1. Here."));
    assert!(!game.flag("paid") && game.session.choices() == ["Here."]);
    assert!(game.say("1") == "Good." && game.flag("paid"));
}
