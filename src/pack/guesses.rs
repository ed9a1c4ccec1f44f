//! Keys that the format does not have and that writers try, each with the way to do what they meant.

use crate::words::fold;

/// The type in whose map the keys are tried, or nothing for any; the keys; and the help.
const GUESSES: &[(&str, &[&str], &str)] = &[
    (
        "",
        &["price", "cost", "for_sale", "sells", "shop"],
        "keep money in a counter, and give the item a `buy` action that requires \
         `counter: {name: money, at_least: 3}` and has the effects `counter: {name: money, add: -3}` and `give`",
    ),
    (
        "",
        &["follows", "follow", "follower", "following", "follows_player", "companion"],
        "write `person: {follows_when: [{flag: NAME}]}`, or `follows_when: []` for someone who always follows",
    ),
    (
        "",
        &["patrol", "patrols", "path", "wanders", "walks", "moves_between"],
        "write `person: {route: {rooms: [FIRST, SECOND]}}`; the person walks one step after each move",
    ),
    (
        "Item",
        &["worn", "wearing", "clothing", "wear", "equipped"],
        "give the item `wearable: true`; to start with it on, write `player: {wears: [ITEM]}` in `world.yaml`",
    ),
    (
        "Item",
        &["npc", "character", "animate", "dialogue", "dialog", "conversation", "talk", "ask"],
        "write `person: {topics: [{id: NAME, say: LINE, response: ANSWER}]}`",
    ),
    (
        "Item",
        &["fuel", "battery", "burns", "lifetime", "timer", "turns"],
        "add a timer to `timers.yaml`, with `turns`, `while: [{switched_on: ITEM}]` and the `effects` of running out",
    ),
    (
        "Item",
        &["edible", "drinkable", "readable", "pushable", "breakable"],
        "give the item an action, such as `actions: [{verbs: [eat], effects: [{remove: ITEM}], response: TEXT}]`",
    ),
    ("Item", &["hidden", "concealed"], "place the item nowhere, and bring it in with a `drop` or `give` effect"),
    ("Item", &["location", "room", "in"], "list the item in the `items` of its room or container"),
    ("Item", &["supporter", "surface"], "write `container: {}`, which is always open"),
    ("Item", &["treasure", "valuable"], "write `tags: [treasure]`, and `points: N` for a score on first carrying it"),
    ("Room", &["maze"], "write `mapped: false` to keep the room off the player's map"),
    (
        "Room",
        &["first_visit", "first_time", "first_description", "short_description"],
        "write `description: [{sequence: [THE FIRST TIME, EVER AFTER]}]`",
    ),
    ("Manifest", &["max_score", "score", "scoring"], "put `points: N` on what earns them; the maximum is their sum"),
    (
        "Manifest",
        &["money", "health", "variables", "vars", "stats"],
        "declare numbers under `counters`, as in `counters: {money: {start: 5, max: 100}}`",
    ),
    (
        "Manifest",
        &["carry", "capacity", "max_items", "inventory_limit", "max_weight"],
        "write `player: {carry: {items: 5, weight: 100}}`, with either limit or both",
    ),
    ("Manifest", &["timers"], "timers have a file of their own, `timers.yaml`"),
    ("Event", &["after", "delay", "turns", "every"], "for something that happens after some moves, use `timers.yaml`"),
    (
        "Effect",
        &["points", "score", "add_score", "award"],
        "put `points: N` beside `effects`, on the action, event or the like; it is awarded once",
    ),
    (
        "Effect",
        &["say", "print", "text", "message"],
        "put the words in `response`, beside `effects`; parts of it can have their own `when`",
    ),
    (
        "",
        &["random", "chance", "probability"],
        "nothing is left to chance; for variety use a `cycle` in a text, a timer, or a person's `route`",
    ),
];

/// For a key that a map of this type does not have.
pub fn help_for_key(type_name: &str, key: &str) -> Option<&'static str> {
    let key = fold(key).replace(['-', ' '], "_");
    let fits = |(owner, keys, _): &&(&str, &[&str], _)| [type_name, ""].contains(owner) && keys.contains(&&*key);
    GUESSES.iter().find(fits).map(|guess| guess.2)
}

/// For text such as `money >= 3` or `money -= 3`, written in place of a condition or an effect.
pub fn help_for_comparison(text: &str, is_effect: bool) -> Option<String> {
    let is_sign = |character: char| "<>=!+".contains(character);
    let start = text.find("-=").or(text.find(is_sign))?;
    let (name, rest) = (text[..start].trim(), &text[start..]);
    let number = rest[1..].trim_start_matches(is_sign);
    let (sign, number) = (&rest[..rest.len() - number.len()], i64::from(number.trim().parse::<i32>().ok()?));
    let (key, number) = match (sign, is_effect) {
        (">=" | "=>", false) => ("at_least", number),
        (">", false) => ("at_least", number + 1),
        ("<=" | "=<", false) => ("at_most", number),
        ("<", false) => ("at_most", number - 1),
        ("=" | "==" | "!=", false) => ("equals", number),
        ("+=" | "+", true) => ("add", number),
        ("-=", true) => ("add", -number),
        ("=", true) => ("set", number),
        _ => return None,
    };
    let written = match name {
        "score" if !is_effect => format!("score: {{{key}: {number}}}"),
        _ => format!("counter: {{name: {name}, {key}: {number}}}"),
    };
    Some(if sign == "!=" { format!("write `not: {{{written}}}`") } else { format!("write `{written}`") })
}
