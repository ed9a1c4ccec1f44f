//! Text that is not YAML, or is more YAML than a pack may be.

use super::{assert_one_error_each, errors, hall};

#[test]
fn the_cause_is_named_on_its_own_line() {
    assert_one_error_each(&[
        ("\tdark: true", "syntax-error 4:1 \t", "indented with a tab"),
        ("  exits:\n\t\tnorth: hall", "syntax-error 5:1 \t", "indented with a tab"),
        ("  exits:\n  \tnorth: hall", "syntax-error 5:3 \t", "indented with a tab"),
        ("\u{A0}\u{A0}dark: true", "syntax-error 4:1 \u{A0}", "non-breaking space"),
        ("- id: yard\n  name: The sign: keep out", "syntax-error 5:17 :", "colon in unquoted text"),
        ("- id: yard\n  description: The sign says:", "syntax-error 5:29 :", "colon in unquoted text"),
        ("- id: yard\n  description: A yard.\n    The sign says: go", "syntax-error 6:18 :", "colon in unquoted text"),
        ("- id: yard\n  description: “It says: go”", "syntax-error 5:16 “It says: go”", "curly quotes"),
        ("- id: yard\n  name: \"Yard\n  description: Wet.", "syntax-error 5:9 \"", "never closed"),
        ("- id: yard\n  name: \"Yard\n  description: \"Wet.\"", "syntax-error 5:9 \"", "never closed"),
        ("- id: yard\n  name: 'Yard\n- id: shed\n  name: The shed's door", "syntax-error 5:9 '", "never closed"),
        ("- id: yard\n  name: \"Yard”", "syntax-error 5:9 \"", "curly quote"),
        ("- id: yard\n  name: 'Tom's yard'", "syntax-error 5:13 '", "apostrophe"),
        ("- id: yard\n  description: \"Go,\" it says.", "syntax-error 5:22 it says.", "after its closing quote"),
        ("- id: yard\n  name: \"C:\\Games\"", "syntax-error 5:12 \\G", "backslash"),
        ("- id: yard\n  description: *Bang* it goes.", "syntax-error 5:16 *", "cannot start with `*`"),
        ("- id: yard\n  description: [Sign] Keep out.", "syntax-error 5:16 [", "cannot start with `[`"),
        ("- id: yard\n  description: @home", "syntax-error 5:16 @", "cannot start with `@`"),
        ("- id: yard\n  description: !Boom it goes.", "syntax-error 5:16 !Boom", "tag"),
        ("- id: yard\n  description: > Wet.", "syntax-error 5:16 > Wet.", "next line"),
        ("- id: yard\n  description: Flat #4\n    is shut.", "syntax-error 5:21 #4", "comment"),
        ("  items: [rope, lamp\n  dark: true", "syntax-error 4:10 [", "never closed"),
        ("  items: [rope, lamp\n- id: yard", "syntax-error 4:10 [", "never closed"),
        ("  dark_when: [{flag: night]", "syntax-error 4:15 {", "never closed"),
        ("  items: [rope]]", "syntax-error 4:16 ]", "closes nothing"),
        ("  exits: north: hall", "syntax-error 4:15 :", "line of its own"),
        ("```", "syntax-error 4:1 ```", "Markdown"),
        ("  dark:\u{A0}true\n  items: []", "syntax-error 4:8 \u{A0}", "non-breaking"),
        ("- id:\u{A0}yard\n  name: Yard", "syntax-error 4:6 \u{A0}", "non-breaking"),
        ("  items: - rope", "syntax-error 4:10 -", "next line"),
        ("  dark:true\n  items: []", "syntax-error 4:7 :", "space is missing"),
        ("  exits\n    north: hall", "syntax-error 4:3 exits", "colon"),
        ("-id: yard\n  name: Yard", "syntax-error 4:1 -", "space is missing"),
        ("   dark: true", "syntax-error 4:4 dark: true", "indented further"),
        (" dark: true", "syntax-error 4:2 dark: true", "line up"),
        ("id: yard", "syntax-error 4:1 id: yard", "starts with `- `"),
        ("- id: y\u{1b}ard", "syntax-error 4:8 \u{1b}", "U+001B"),
        ("- id: y\0ard", "syntax-error 4:8 \0", "U+0000"),
        ("---\n- id: yard", "multiple-documents 4:1 ---", "one document"),
        ("<<<<<<< ours\n  dark: true\n=======\n>>>>>>> theirs", "merge-conflict 4:1 <<<<<<< ours", "merge conflict"),
    ]);
}

#[test]
fn keys_and_aliases() {
    assert_one_error_each(&[
        ("  name: Again", "duplicate-key 4:3 name", "twice"),
        (
            "  exits: {up: yard}\n  id: yard\n  name: Yard\n  description: Wet.",
            "duplicate-key 5:3 id",
            "put `- ` in front",
        ),
        ("  items: *none", "unknown-anchor 4:10 *none", "no anchor `&none`"),
        (
            "  dark_when: &night [{flag: x}]\n  actions: [{verbs: [v], requires: *nigth}]",
            "unknown-anchor 5:36 *nigth",
            "`*night`",
        ),
        ("  dark_when: &loop [{any: *loop}]", "alias-cycle 4:27 *loop", "inside the anchor"),
        ("- <<: *none\n  id: yard", "unknown-anchor 4:7 *none", "no anchor"),
        ("- <<: hall\n  id: yard", "wrong-type 4:3 <<", "merges a map"),
        ("  [a]: b", "wrong-type 4:3 [a]", "a key must be a word"),
    ]);
}

#[test]
fn a_mistake_in_an_anchor_used_three_times_is_one_error() {
    let uses = "\n  actions:\n  - {verbs: [v], requires: *c}\n  - {verbs: [w], requires: *c}\n  exits: {up: {to: hall, requires: *c}}";
    assert_one_error_each(&[
        (&format!("  dark_when: &c [{{has: ghost}}]{uses}"), "unknown-item 4:24 ghost", "no item"),
        (&format!("  dark_when: &c [{{hass: ghost}}]{uses}"), "unknown-key 4:19 hass", "`has`"),
        (&format!("  dark_when: &c night time{uses}"), "wrong-type 4:17 night time", "must be a list"),
        (
            "- &b {id: one, name: N, description: D, drak: true}\n- {<<: *b, id: two}\n- {<<: *b, id: three}",
            "unknown-key 4:41 drak",
            "`dark`",
        ),
    ]);
}

#[test]
fn a_file_that_does_not_parse_still_defines_its_ids() {
    let found =
        errors(&hall("  items: [rope, ghost]\n# items.yaml\n- id: lamp\n  name: a: b\n- id: rope\n  name: c: d"));
    assert_eq!(found.len(), 2, "{found:#?}");
    assert!(found[0].starts_with("unknown-item 4:17 ghost") && found[1].starts_with("syntax-error 2:10"), "{found:#?}");
}

#[test]
fn positions_are_exact_after_block_text_that_is_not_ascii() {
    let rest =
        "- id: café\n  name: 𝄞\n  description: |\n    Ünïcödé — 日本語\n\n    𝄞𝄞\n  exits: {up: café, in: nöwhere}";
    assert_one_error_each(&[(rest, "unknown-room 10:25 nöwhere", "no room")]);
}

#[track_caller]
fn assert_past_limit(rest: &str, words: &str) {
    let found = errors(&hall(rest));
    assert!(matches!(&found[..], [only] if only.starts_with("limit-exceeded") && only.contains(words)), "{found:?}");
}

#[test]
fn nesting_may_be_64_deep_and_no_more() {
    // The file's list, the room and `dark_when` make three.
    let nested =
        |depth: usize| format!("  dark_when: [{}{{flag: x}}{}]", "{not: ".repeat(depth - 4), "}".repeat(depth - 4));
    assert_eq!(errors(&hall(&nested(64))), [""; 0]);
    for too_deep in [nested(65), nested(5000), format!("  items: {}", "[".repeat(100_000))] {
        assert_past_limit(&too_deep, "64 deep");
    }
}

#[test]
fn aliases_count_towards_the_depth() {
    let chain: String = (1..70).map(|link| format!("    - &c{link} {{not: *c{}}}\n", link - 1)).collect();
    assert_past_limit(&format!("  dark_when:\n    - &c0 {{flag: x}}\n{chain}"), "64 deep");
}

#[test]
fn an_alias_bomb_is_refused() {
    let level =
        |level: usize| format!("    - &c{level} {{all: [{}]}}\n", vec![format!("*c{}", level - 1); 10].join(", "));
    let levels: String = (1..12).map(level).collect();
    assert_past_limit(&format!("  dark_when:\n    - &c0 {{flag: x}}\n{levels}"), "100 times");
}
