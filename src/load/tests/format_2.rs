//! The mistakes that format 2 makes possible, and its keys in a pack of format 1.

use super::{errors, hall};

/// Each case is what follows the hall in a pack of this format, its one error's code and place, and words of that error.
#[track_caller]
fn assert_each(format: u8, cases: &[(&str, &str, &str)]) {
    let manifest = format!("# world.yaml\nformat: {format}\ntitle: T\nstart: hall\ncounters: {{oil: {{max: 3}}}}\n");
    let mut failures = Vec::new();
    for &(rest, expected, words) in cases {
        let (found, (code, text)) = (errors(&(manifest.clone() + &hall(rest))), expected.split_once(' ').unwrap());
        let fits =
            |error: &String| error.starts_with(code) && error.contains(&format!(" {text} | ")) && error.contains(words);
        if !matches!(&found[..], [only] if fits(only)) {
            failures.push(format!("{rest}\nexpected: {expected} … {words}\nfound: {found:#?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn item(fields: &str) -> String {
    format!("# items.yaml\n- id: egg\n  {fields}")
}

fn action(fields: &str) -> String {
    format!("  actions: [{{verbs: [v], {fields}}}]")
}

#[test]
fn in_format_1_what_is_new_points_to_upgrade() {
    let upgrade = "run `world upgrade`";
    assert_each(
        1,
        &[
            ("  mapped: false", "needs-upgrade mapped", upgrade),
            ("  exits: {west: {fail_text: No.}}", "needs-upgrade west", upgrade),
            ("  exits: {west: [hall]}", "needs-upgrade [hall]", upgrade),
            (&item("person: {}"), "needs-upgrade person", upgrade),
            (&item("description: [{cycle: [A]}]"), "needs-upgrade cycle", upgrade),
            (&action("requires: [{lit: true}]"), "needs-upgrade lit", upgrade),
            (&action("effects: [{empty: {from: player, to: nowhere}}]"), "needs-upgrade empty", upgrade),
        ],
    );
}

#[test]
fn format_1_takes_metadata_and_keeps_its_ids_and_signs() {
    let manifest = "# world.yaml\n{format: 1, title: T, start: hall, subtitle: S, version: 1.0, blurb: B, \
                    ifid: 8F3B2C1A-5D4E-4F60-9A7B-0C1D2E3F4A5B}\n";
    let rest = "- {id: here, name: H, description: '{ *'}\n# items.yaml\n- id: other\n# timers.yaml\nnot: [content";
    assert_eq!(errors(&(manifest.to_owned() + &hall(rest))), [""; 0]);
}

#[test]
fn unquoted_text_that_yaml_takes_for_a_map_or_an_alias_is_told_to_quote_it() {
    let texts =
        ["{oil} left", "{oil}", "{oil}, they say", "*this* is it", "*this*", "**Bang** it goes", "*two words* more"];
    let places = ["description: TEXT", "description:\n    TEXT", "description:\n  - TEXT", "description: [TEXT, b]"];
    let inner =
        ["description:\n  - cycle: [TEXT, b]", "description:\n  - when: [{flag: f}]\n    text: a\n    else: TEXT"];
    for (text, place) in places.into_iter().chain(inner).flat_map(|place| texts.map(|text| (text, place))) {
        let pack = format!(
            "# world.yaml\n{{format: 2, title: T, start: hall}}\n{}",
            hall(&item(&place.replace("TEXT", text)))
        );
        let found = errors(&pack);
        assert!(matches!(&found[..], [only] if only.contains("quotes")), "{pack}\n{found:#?}");
    }
    assert_each(2, &[(&action("response: You have {oil} left"), "syntax-error {", "in quotes")]);
}

#[test]
fn markup_is_checked_at_its_place() {
    assert_each(
        2,
        &[
            (&item("description: A {oli} B"), "unknown-placeholder oli", "did you mean `oil`?"),
            (&item("description: A {it}"), "unknown-placeholder it", "action"),
            (&item("description: 5 * 3"), "invalid-markup *", r"write `\*`"),
            (&item("description: \"5 * 3\""), "invalid-markup *", r"write `\\*`"),
            (&item("description: >\n    \"5 * 3\""), "invalid-markup *", r"write `\*`"),
            (&item("description: a } b"), "invalid-markup }", "closes nothing"),
        ],
    );
}

#[test]
fn references_and_values_are_checked() {
    let timer = |fields: &str| format!("# timers.yaml\n- {{{fields}}}");
    assert_each(
        2,
        &[
            (
                &format!("{}\n{}", action("requires: [{has: {any: tresure}}]"), item("tags: [treasure]")),
                "unknown-tag tresure",
                "`treasure`",
            ),
            (&action("effects: [{start: fuse}]"), "unknown-timer fuse", "no timer"),
            (&action("requires: [{discussed: tide}]"), "unknown-topic tide", "no topic"),
            (&action("free: true, effects: [{set: f}]"), "conflicting-keys true", "`free`"),
            (&timer("id: oil, turns: 2"), "duplicate-id oil", "oil"),
            (&timer("id: fuse, turns: 0"), "invalid-value 0", "at least one turn"),
            (&item("weight: -1"), "invalid-value -1", "negative"),
            ("# items.yaml\n- id: other", "reserved-id other", "choose another"),
            ("- {id: here, name: H, description: D}", "reserved-id here", "choose another"),
            ("  on_enter: {effects: [{goto: hall}]}", "endless-goto hall", "hall"),
        ],
    );
}

#[test]
fn a_guessed_key_is_pointed_to_the_way_to_do_it() {
    assert_each(
        2,
        &[
            (&item("price: 3"), "unknown-key price", "keep money in a counter"),
            (&item("follows: true"), "unknown-key follows", "follows_when"),
            (&item("worn: true"), "unknown-key worn", "`wearable: true`"),
            (&action("requires: [money >= 3]"), "wrong-type money >= 3", "`counter: {name: money, at_least: 3}`"),
            (&action("requires: [money < 3]"), "wrong-type money < 3", "at_most: 2"),
            (&action("effects: [money -= 3]"), "wrong-type money -= 3", "`counter: {name: money, add: -3}`"),
        ],
    );
}
