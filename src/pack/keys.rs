//! Which key or choice a writer meant by one that does not exist.

use crate::diagnostic::Safety;
use crate::model::Direction;
use crate::words::{fold, nearest};

/// A key, and another spelling that is accepted wherever it is.
pub const SECOND_SPELLING: (&str, &str) = ("fail_text", "failText");

/// The keys of one of the format's types that came with format 2.
pub fn new_keys(type_name: &str) -> &'static [&'static str] {
    match type_name {
        "Manifest" => &["player", "language", "messages"],
        "Room" => &["scenery", "on_enter", "mapped", "points", "gender", "plural", "proper", "forms"],
        "Item" => &[
            "tags",
            "weight",
            "wearable",
            "enterable",
            "vehicle",
            "rooms",
            "person",
            "gender",
            "plural",
            "proper",
            "forms",
            "points",
        ],
        "Container" => &["relockable", "capacity"],
        "Door" => &["relockable", "tags", "gender", "plural", "forms"],
        "Exit" | "Combination" | "Event" | "Quest" => &["points"],
        "Action" => &["target", "once", "free", "points"],
        "TextPart" => &["sequence", "cycle", "else"],
        "CounterTest" => &["equals"],
        "Pick" => &["any", "every"],
        "Condition" => &["wearing", "inside", "within", "lit", "score", "running", "expired", "discussed"],
        "Effect" => &["if", "empty", "wear", "take_off", "start", "stop"],
        _ => &[],
    }
}

/// Words from other tools and from plain English, with the keys that they may stand for.
const SYNONYMS: &[(&[&str], &[&str])] = &[
    (&["door"], &["door_id"]),
    (&["desc", "text", "details", "look"], &["description", "response"]),
    (&["message", "say", "print", "description", "response"], &["response", "text", "intro"]),
    (&["if", "when", "requires", "require", "condition", "conditions", "needs"], &["requires", "when", "done_when"]),
    (&["then", "do", "results"], &["effects"]),
    (&["title", "label", "name"], &["name", "title"]),
    (&["room", "target", "destination", "dest", "leads_to"], &["to", "in", "goto"]),
    (&["contents", "contains", "objects", "things"], &["items"]),
    (&["synonyms", "nouns", "alias"], &["aliases"]),
    (&["result", "makes", "creates", "output", "gives"], &["produce"]),
    (&["start_room", "starting_room"], &["start"]),
    (&["otherwise"], &["else"]),
    (&["tag", "kind", "kinds", "categories"], &["tags"]),
    (&["mass", "size", "bulk"], &["weight", "capacity"]),
    (&["score"], &["points"]),
    (&["duration", "length", "moves"], &["turns"]),
    (&["keywords", "keys"], &["words"]),
    (&["replies", "choices", "options"], &["topics"]),
    (&["worn", "wears"], &["wearing", "wears"]),
    (&["is", "eq", "value"], &["equals"]),
    (&["male", "man", "m", "der", "männlich", "maskulin"], &["masculine"]),
    (&["female", "woman", "f", "die", "weiblich", "feminin"], &["feminine"]),
    (&["n", "das", "sächlich", "neutrum"], &["neuter"]),
    (&["lang", "locale", "sprache"], &["language"]),
    (&["takeable", "takable", "carryable"], &["portable"]),
    (&["have", "carrying", "holding", "has_item"], &["has"]),
    (&["set_flag", "flag"], &["set"]),
    (&["unset", "clear_flag"], &["clear"]),
    (&["go_to", "teleport"], &["goto"]),
    (&["or"], &["any"]),
    (&["and"], &["all"]),
    (&["min"], &["at_least"]),
    (&["max"], &["at_most"]),
    (&["inside"], &["in"]),
    (&["outside"], &["out"]),
    (&["di", "if", "ids"], &["id"]),
    (&["won", "victory", "success"], &["win"]),
    (&["loss", "lost", "death", "failure"], &["lose"]),
    (&["off", "ignore"], &["allow"]),
    (&["error"], &["deny"]),
    (&["warning"], &["warn"]),
];

/// The one of `allowed` that `typed` most likely stands for, and how sure that is.
pub fn intended_key<'a>(typed: &str, allowed: &[&'a str]) -> Option<(&'a str, Safety)> {
    let letters = |key: &str| fold(key).chars().filter(|letter| letter.is_alphanumeric()).collect::<String>();
    let bare = letters(typed);
    let find = |wanted: &str| allowed.iter().copied().find(|&key| key == wanted);
    // Case, separators, stray quotes and abbreviated directions leave no doubt.
    let certain = allowed.iter().copied().find(|key| letters(key) == bare);
    if let Some(key) = certain.or_else(|| find(Direction::from_word(&bare)?.name())) {
        let only_style = !typed.contains(['!', '#', '?', '~']);
        return Some((key, if only_style { Safety::Safe } else { Safety::Unsafe }));
    }
    let typed = fold(typed);
    let synonyms = SYNONYMS.iter().filter(|(words, _)| words.contains(&&*typed));
    let synonym = synonyms.flat_map(|(_, keys)| *keys).find_map(|key| find(key));
    synonym.or_else(|| nearest(&typed, allowed.iter().copied())).map(|key| (key, Safety::Unsafe))
}
