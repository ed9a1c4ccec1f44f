//! The library's verbs: their synonyms, and their replies where no action hears them.

use super::Game;
use crate::lang::{BUILT_IN, Language};

fn yard() -> Game {
    Game::harbour(
        ["inventory: [ball],", "items: [post, stone, pim, bell, drum, sack, hat, scarf, note],", ""],
        "- {id: ball}
         - {id: post, portable: false}
         - {id: stone}
         - {id: sack, container: {}, description: Hemp.}
         - {id: hat, wearable: true}
         - {id: scarf, wearable: true}
         - {id: note, description: It says hello.}
         - {id: bell, portable: false, actions: [{verbs: [push], response: Ding.}, {verbs: [tug], requires: [{flag: p}], response: Dong.}]}
         - {id: drum, actions: [{verbs: [hit], response: Boom.}, {verbs: [slap], response: Tak.}, {verbs: [jump], response: Over.}]}
         - {id: pim, name: Pim, gender: feminine, person: {topics: [{id: tide, say: The tide?, response: Low.}, {id: yes, response: Good.}]}}",
    )
}

fn shed() -> Game {
    Game::harbour(
        [
            "inventory: [rope, coat], actions: [{verbs: [pray], response: Amen.}, {verbs: [row], response: Splash.}],",
            "items: [beam, hook, dial, lever, peg, boat, pim],",
            "",
        ],
        "- {id: rope}
         - {id: coat}
         - {id: beam, portable: false, actions: [{verbs: [throw], with: [rope], response: It catches.}]}
         - {id: hook, portable: false, actions: [{verbs: [use], with: [rope], response: Knotted.}]}
         - {id: dial, portable: false, actions: [{verbs: [turn], words: [left], response: Click.}]}
         - {id: lever, portable: false, actions: [{verbs: [pull], requires: [{has: rope}], response: Clunk.}]}
         - {id: peg, portable: false, container: {}}
         - {id: boat, portable: false, enterable: true}
         - {id: pim, name: Pim, gender: feminine, person: {topics: [{id: tide, say: Tide?, response: Low.}, {id: rope, response: Mine.}]}}",
    )
}

scripts! {
    an_action_hears_every_word_of_its_verb: yard() =>
        "press bell => Ding.
         shove the bell => Ding.
         move bell => Ding.
         jump over drum => Over.
         question pim about tide => Low.";

    words_that_a_thing_keeps_apart_stay_apart: yard() => "slap drum => Tak.\nhit drum => Boom.\npunch drum => Boom.";

    a_reply_fits_a_person_a_fixture_or_a_thing_in_hand: yard() =>
        "push stone -> You push the stone, to no effect.
         roll up stone -> Rolling the stone about would not help.
         push post -> The post stays put.
         push pim -> Pim would not care for that.
         push ball -> You press the ball, and nothing gives.
         throw ball at post -> Throwing the ball at the post would not help.
         break post with ball -> Nothing comes of trying that with the ball.
         show pim the ball -> Pim takes no interest in the ball.
         show ball -> (to Pim) / Pim takes no interest in the ball.
         give ball to pim => Pim does not want the ball.
         dance -> You dance a step or two.
         push unicorn -> You don't see a unicorn here.
         push me -> You had better leave yourself out of it.
         dance wildly -> You don't see a wildly here.
         shake -> Shake what?
         post -> The post stays put.";

    an_action_that_cannot_run_leaves_the_default_reply: yard() => "pull bell => The bell stays put.";

    some_verbs_stand_for_built_in_ones: yard() =>
        "read note => It says hello.
         insert ball into sack => You put the ball in the sack.
         search sack => Hemp. /   The sack holds a ball.
         search note -> It says hello. / You find nothing more in or on the note.
         take ball out of sack => You take the ball.
         look under post -> You find nothing more under the post.
         wear all ====> You take the hat. / You put on the hat. / You take the scarf. / You put on the scarf.
         push all -> Name the things that you mean.";

    speech_reaches_the_person_who_is_there: yard() =>
        "say tide => Low.
         yes => Good.
         pim, the tide => Low.
         hello -> What do you say to Pim? / 1. The tide?
         topics. 1 => What do you say to Pim? / 1. The tide? / Low.
         n => Yard...
         say tide -> You say it aloud, and nothing comes of it.
         ask about tide -> There is no one here to ask.
         topics -> There is no one here to talk to.";

    a_default_reply_never_denies_a_right_idea: shed() =>
        "throw rope over beam => It catches.
         cut rope with beam -> Not like that. There may be another way to use the rope with the beam.
         tie rope to hook => (Taking that as 'use hook on rope'.) / Knotted.
         turn dial -> Turn the dial how?
         left => Click.
         turn dial sideways -> Nothing happens.
         pull -> Pull what?
         lever => Clunk.
         tug lever with coat => (Taking that as 'tug lever'.) / Clunk.
         pull lever with rope => Clunk.
         pull rope on lever => Clunk.
         pull lever gently -> I only understood you as far as 'pull lever'.
         pray for rain => (Taking that as 'pray'.) / Amen.
         hang coat on peg => You put the coat on the peg.
         hide in coat -> The coat would not hide you for long.
         climb boat => You get into the boat.
         jump out => You get out of the boat.
         row north => Yard...";

    several_topics_and_pronouns_can_be_asked_about: shed() =>
        "ask pim about the tide and the rope ==> Low. / Mine.
         x rope => You see nothing...
         ask her about it => Mine.
         ask for rope => (Pim) / Mine.
         say hello to pim -> What do you say to Pim?...";

    only_a_refusal_stops_a_chain: yard() =>
        "listen. touch post. z => You listen, and hear nothing new. / The post feels as you would expect. / Time passes.
         eat post. z -> You could hardly eat the post. / Not done: 'z'.";
}

#[test]
fn every_word_of_every_library_gets_a_reply_that_is_made_for_it() {
    for (code, _) in BUILT_IN {
        let language = Language::built_in(code).unwrap();
        let stock = ["line-not-understood", "nothing-happens", "cannot-do"].map(|id| language.format(id, &[]));
        let mut game = Game::harbour(
            [&format!("language: {code}, inventory: [held],"), "items: [fixed, loose, someone],", ""],
            "- {id: held}\n- {id: fixed, portable: false}\n- {id: loose}\n- {id: someone, person: {}}",
        );
        let start = game.session.progress().clone();
        for (verb, word) in
            language.grammar.library.iter().flat_map(|verb| verb.words.iter().map(move |word| (verb, word)))
        {
            let takes_a_thing = verb.means.is_some() || language.has(&format!("{}-thing", verb.id));
            for thing in if takes_a_thing { &["held", "fixed", "loose", "someone"][..] } else { &[""] } {
                let line = language.grammar.line(word, thing);
                game.session.resume(start.clone());
                let reply = game.say(&line);
                let is_error = ["understood", "verstanden", "don't see", "siehst du hier nicht", "{", "place called"];
                assert!(!stock.contains(&reply) && !is_error.iter().any(|it| reply.contains(it)), "{line}: {reply}");
            }
        }
    }
}
