//! A pack's own `messages`, and a language that it brings with it.

use super::Game;
use crate::lang::{BUILT_IN, Language};
use crate::load::fixture;

fn with_messages(messages: &str) -> Game {
    Game::harbour(
        [&format!("messages: {{{messages}}},"), "items: [apple, post],", ""],
        "- {id: apple}\n- {id: post, portable: false}",
    )
}

fn errors(pack: &str) -> Vec<String> {
    let loaded = fixture(&format!("{pack}\n# rooms.yaml\n- {{id: hall, name: Hall, description: Cold.}}\n"));
    let describe = |it: &crate::diagnostic::Diagnostic| {
        let underlined = &loaded.sources[it.span.file].text[it.span.range()];
        format!("{} `{underlined}`: {}; {}", it.code, it.message, it.help.as_deref().unwrap_or_default())
    };
    loaded.errors.iter().map(describe).collect()
}

const MANIFEST: &str = "# world.yaml\nformat: 2\ntitle: T\nstart: hall\n";

const DUTCH: &str = "
# world.yaml
{format: 2, language: nl, title: T, start: kade}
# rooms.yaml
- {id: kade, name: Kade, description: Nat., items: [sleutel, boek], exits: {north: {to: tuin, door_id: hek}}}
- {id: tuin, name: Tuin, description: Groen.}
# items.yaml
- {id: sleutel, name: oude sleutel, gender: masculine}
- {id: boek, gender: neuter, actions: [{verbs: [duw], response: Het schuift.}]}
# doors.yaml
- {id: hek, gender: feminine, description: Van ijzer., locked: true, key: sleutel}
# language/grammar.yaml
verbs:
  - {id: go, words: [ga]}
  - {id: take, words: [pak, raap op]}
  - {id: open, words: [open, doe open]}
directions: [[noord, n], [noordoost], [oost], [zuidoost], [zuid], [zuidwest], [west], [noordwest], [omhoog], [omlaag],
  [binnen], [buiten]]
articles: [de, het, een]
links: [naar, met, op]
particles: [op, open]
particles_come_last: true
then: [dan]
and: [en]
door: deur
# language/nouns.yaml
definite: {masculine: [de], feminine: [de], neuter: [het], plural: [de]}
indefinite: {other: [een], plural: ['']}
# language/library.yaml
- {id: push, words: [duw, druk]}
# language/replies.ftl
take-done = Je pakt { THE($thing) }.
unlock-done = Je ontgrendelt { THE($thing) }.
open-done = Je opent { THE($thing) }.
push-thing = { CAP(THE($thing)) } { AGREE($thing, \"blijft\", \"blijven\") } liggen.
room-exits = Geen uitgang.
";

scripts! {
    a_reply_is_replaced_wherever_it_is_used:
        with_messages(r#"cannot-go: 'Fog lies {direction}. {direction} is no way.', take-done: '{thing} is yours: {thing:indefinite}!', drop-not-carried: 'Not {thing:bare}.', push-fixed: 'It says \{ $no \} "$1"'"#) =>
        "w => Fog lies west. West is no way.
         drop apple => Not apple.
         take apple => The apple is yours: an apple!
         push post -> It says { $no } \"$1\"
         put post in apple => You can't put anything in the apple.";

    a_third_language_needs_only_data: Game::new(DUTCH) =>
        "raap de oude sleutel en het boek op ==> Je pakt de oude sleutel. / Je pakt het boek.
         druk op het boek => Het schuift.
         duw sleutel -> De oude sleutel blijft liggen.
         doe de deur open dan ga naar noord ==> Je ontgrendelt de deur. / Je opent de deur. / Tuin / Groen. / Geen uitgang.
         drop boek => You drop het boek.";
}

#[test]
fn emphasis_is_kept_in_a_reply_that_follows_another() {
    let mut game = with_messages("take-done: 'You *do*.', take-not-portable: 'No.'");
    let reply = game.reply("take apple and post");
    assert_eq!((reply.text().as_str(), reply.paragraphs[0].stresses.len()), ("You do.\n\nNo.", 2));
}

#[test]
fn every_listed_text_can_be_copied_into_a_pack() {
    for (code, _) in BUILT_IN {
        let line = |it: crate::lang::Message<'_>| format!("  {}: {}\n", it.id, serde_json::json!(it.text));
        let messages = String::from_iter(Language::built_in(code).unwrap().catalogue().map(line));
        assert_eq!(errors(&format!("{MANIFEST}language: {code}\nmessages:\n{messages}")), [""; 0]);
    }
}

#[test]
fn a_mistake_is_named_and_placed() {
    let grammar =
        "# language/grammar.yaml\ndirections: [[a], [b], [c], [d1], [e1], [f], [g1], [h], [i1], [j], [k], [l1]]\n";
    let deep = format!("# language/a.ftl\nroom-dark = {}\n", "{".repeat(50_000));
    for (more, error) in [
        (
            "messages: {cant-go: No.}",
            "unknown-message `cant-go`: there is no message `cant-go`; did you mean `cannot-go`?",
        ),
        (
            "messages: {take-done: 'Got {thng}.'}",
            "unknown-placeholder `thng`: `take-done` has no placeholder `{thng}`; did you mean `thing`?",
        ),
        (
            "messages: {cannot-go: 'No {thing}.'}",
            "unknown-placeholder `thing`: `cannot-go` has no placeholder `{thing}`; it has `{direction}`",
        ),
        (
            "language: de\nmessages: {take-done: 'Da: {thing:dativ}.'}",
            "unknown-placeholder `dativ`: a name has no form `dativ`; did you mean `dative`?",
        ),
        ("messages: {wait-done: 5 * 3}", "invalid-markup `*`: this `*` is never closed;"),
        ("language: Deutsch", "unknown-language `Deutsch`: there is no language `Deutsch`; did you mean `de`?"),
        ("language: fr", "unknown-language `fr`: there is no language `fr`; `en` and `de` are built in. Another needs"),
        (
            "language: de\n# items.yaml\n- {id: a1, forms: {dativ: x}}",
            "unknown-key `dativ`: there is no case `dativ`; did you mean `dative`?",
        ),
        (
            "# language/a.ftl\nroom-drak = Dark.",
            "invalid-language `room-drak`: there is no message `room-drak`, and no other uses it; did you mean `room-dark`?",
        ),
        ("# language/a.ftl\nroom-dark = { $thing }", "invalid-language `thing`: `room-dark` is not given `$thing`;"),
        (
            "# language/a.ftl\nroom-dark = { thing-is }",
            "invalid-language `thing-is`: `thing-is` needs `$thing`, which `room-dark` is not given;",
        ),
        (
            "# language/a.ftl\ntake-done = { THEE($thing) }",
            "invalid-language `THEE`: there is no function `THEE`; did you mean `THE`?",
        ),
        (
            "# language/a.ftl\ntake-done = { THE($thing, \"x\") }",
            "invalid-language `x`: `x` is not among the `cases` of `nouns.yaml`;",
        ),
        ("# language/a.ftl\ntake-done = { $thing", "invalid-language "),
        (&deep, "invalid-language `{`: too many brackets are open here;"),
        (
            &format!("language: xx\n{grammar}verbs: [{{id: tkae, words: [p]}}]"),
            "invalid-language `tkae`: there is no built-in verb `tkae`; did you mean `take`?",
        ),
        (
            &format!("language: xx\n{grammar}verbs: [{{id: take, words: [k]}}]"),
            "invalid-language `k`: `k` has two meanings, `take` and `k`;",
        ),
        (
            &format!("language: xx\n{grammar}verbs: [{{id: take, words: [Pak]}}]"),
            "invalid-language `Pak`: `Pak` must be in lower case",
        ),
        (&format!("language: xx\n{grammar}article: [de]"), "invalid-language `article`: unknown field `article`;"),
        (
            "language: xx\n# language/grammar.yaml\narticles: [de]",
            "invalid-language ``: `directions` needs a word for each of the twelve;",
        ),
    ] {
        let found = errors(&format!("{MANIFEST}{more}"));
        assert!(matches!(&found[..], [only] if only.starts_with(error)), "{error}\nfound: {found:?}");
    }
}

#[test]
fn a_circle_of_messages_is_no_panic() {
    let pack = format!(
        "{MANIFEST}# language/a.ftl\nwait-done = {{ wait-done }}\n# rooms.yaml\n- {{id: hall, name: H, description: C.}}"
    );
    Game::new(&pack).check("z => {wait-done}");
}

#[test]
fn a_plural_may_have_a_gender() {
    let mut game = Game::new(
        "# world.yaml\n{format: 2, language: es, title: T, start: hall}\n\
         # rooms.yaml\n- {id: hall, name: Sala, description: Nada., items: [keys, books]}\n\
         # items.yaml\n- {id: keys, name: llaves viejas, gender: feminine}\n- {id: books, name: libros, gender: masculine}\n\
         # language/grammar.yaml\n\
         verbs: [{id: take, words: [toma]}]\nand: ['y']\n\
         directions: [[norte], [ne], [este], [se], [sur], [so], [oeste], ['no'], [sube], [baja], [entra], [sal]]\n\
         # language/nouns.yaml\n\
         definite: {masculine: [el], feminine: [la], plural: [los], feminine-plural: [las]}\n\
         noun: first\nplural_endings: [s]\n\
         # language/verbs.ftl\ntake-done = Tomas { THE($thing) }.\n",
    );
    game.check("¡toma llaves y libros! ==> Tomas las llaves viejas. / Tomas los libros.");
}
