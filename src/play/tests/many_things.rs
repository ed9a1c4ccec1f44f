//! Tags, targets, and the conditions and effects that reach many things.

use super::Game;

const ITEMS: &str = "- {id: egg, name: jewelled egg, tags: [treasure], container: {items: [pin]}}
                     - {id: cup, tags: [treasure], actions: [{verbs: [rub], response: Own.}]}
                     - {id: pin}\n- {id: sack, container: {}}\n- {id: post, portable: false}";

fn with_actions(actions: &str) -> Game {
    Game::harbour([&format!("actions: [{actions}]"), "items: [egg, cup, sack, post]", "dark: true"], ITEMS)
}

fn holds_after(condition: &str, lines: &str) -> bool {
    let test = format!("{{verbs: [test], requires: [{condition}], response: Yes., fail_text: No.}}");
    with_actions(&format!("{test}, {{verbs: [fly], effects: [{{goto: yard}}]}}")).run(&format!("{lines}; test"))
        == "Yes."
}

scripts! {
    a_target_is_heard_after_the_things_own_actions: with_actions("{verbs: [rub], target: [{any: treasure}], response: '{it} shines.'}") =>
        "rub egg => The jewelled egg shines.
         rub cup => Own.
         rub pin -> You rub the pin, and little changes.";
    a_target_may_stand_before_a_built_in: with_actions(
        "{verbs: [drop], target: anything, requires: [{has: it}], effects: [{remove: it}], response: 'Down goes {it}.'}"
    ) => "drop cup => You aren't carrying the cup.
          take cup => You take the cup.
          drop cup => Down goes the cup.
          take cup -> You don't see a cup here.";
    once_lets_the_next_candidate_run: with_actions("{verbs: [hum], once: true, response: First.}, {verbs: [hum], response: Again.}") =>
        "hum => First.\nhum => Again.";
}

#[test]
fn other_is_the_thing_that_with_matched() {
    let action = "{verbs: [show], target: [post], with: [{any: treasure}], \
                  effects: [{move: {item: other, container: sack}}], response: 'In goes {other}.'}";
    let mut game = with_actions(action);
    game.check("show egg to post => In goes the jewelled egg.");
    assert_eq!((game.place("egg"), game.place("cup")), ("sack", "quay"));
}

#[test]
fn each_condition_holds_when_the_reference_says() {
    for (condition, before, after) in [
        ("{has: {any: treasure}}", "take sack", "take cup"),
        ("{has: {every: treasure}}", "take cup", "take cup; take egg"),
        ("{within: {item: pin, container: sack}}", "take egg", "take egg; put egg in sack"),
        ("{within: {item: pin, room: quay}}", "take egg", "wait"),
        ("{at: {item: cup, room: here}}", "fly", "wait"),
        ("{lit: false}", "wait", "fly"),
    ] {
        assert!(!holds_after(condition, before) && holds_after(condition, after), "{condition}");
    }
}

#[test]
fn each_effect_moves_what_the_reference_says() {
    for (effect, expected) in [
        ("{give: {every: treasure}}", ["inventory", "inventory", "egg", "quay"]),
        ("{empty: {from: {room: here}, to: player}}", ["inventory", "inventory", "egg", "quay"]),
        ("{empty: {from: {container: egg}, to: nowhere}}", ["quay", "quay", "nowhere", "quay"]),
        ("{empty: {from: {room: quay}, to: {container: egg}}}", ["quay", "egg", "egg", "quay"]),
        (
            "{give: cup}, {if: {when: [{has: cup}], then: [{remove: egg}], else: [{remove: post}]}}",
            ["nowhere", "inventory", "egg", "quay"],
        ),
        (
            "{if: {when: [{has: cup}], then: [{remove: egg}], else: [{remove: post}]}}",
            ["quay", "quay", "egg", "nowhere"],
        ),
    ] {
        let mut game = with_actions(&format!("{{verbs: [cast], effects: [{effect}]}}"));
        game.say("cast");
        assert_eq!(["egg", "cup", "pin", "post"].map(|item| game.place(item)), expected, "{effect}");
    }
}
