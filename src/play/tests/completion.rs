//! Tab completion, and what it keeps to itself.

use super::Game;
use crate::play::{Reply, SeenWords, Style};

const MANOR: &str = "
    # rooms.yaml
    - id: hall
      name: Great Hall
      description: A hall with a mural.
      items: [lantern, chest, mural, switch, glint]
      actions: [{verbs: [xyzzy], response: Foof.}]
      exits:
        north: gallery
        east: {to: garden, door_id: gate}
        down: {to: garden, hidden: true, requires: [{flag: never}]}
    - {id: gallery, name: The Gallery, description: Long., exits: {south: hall}}
    - {id: garden, name: Garden, description: Green.}
    # items.yaml
    - {id: lantern, name: brass lantern}
    - {id: chest, container: {items: [crown], open: false}}
    - {id: crown}
    - {id: mural, name: faded mural, scenery: true}
    - {id: switch, name: secret switch, scenery: true}
    - {id: glint, name: stolen diamond, appearance: Something glints.}
    # doors.yaml
    - {id: gate, description: An iron door.}
";

/// The options for `line` after `commands`, each as the whole line that it would make.
fn completed(commands: &[&str], line: &str) -> Vec<String> {
    let (mut game, mut seen_words) = (Game::new(MANOR), SeenWords::default());
    seen_words.learn(&game.session, "", &Reply::of(Style::Story, &game.opening));
    for command in commands {
        let reply = game.reply(command);
        seen_words.learn(&game.session, command, &reply);
    }
    let found = seen_words.complete(&game.session, line);
    found.options.iter().map(|option| format!("{}{option}", &line[..found.start])).collect()
}

#[test]
fn verbs_things_and_visited_rooms_are_completed() {
    assert_eq!(completed(&[], "exa"), ["examine"]);
    assert_eq!(completed(&[], "switch o"), ["switch off", "switch on"]);
    assert_eq!(completed(&[], "take BR"), ["take brass lantern"]);
    assert_eq!(completed(&[], "take brass l"), ["take brass lantern"]);
    assert_eq!(completed(&[], "use chest on lan"), ["use chest on lantern"]);
    assert_eq!(completed(&["n"], "go to g"), ["go to Great Hall"]);
    assert_eq!(completed(&["n", "s"], "go to "), ["go to Gallery"]);
}

#[test]
fn nothing_unseen_is_offered() {
    assert_eq!(completed(&["x secret diamond"], "x "), ["x brass lantern", "x chest", "x iron door", "x mural"]);
    assert_eq!(completed(&["open chest"], "take cr"), ["take crown"]);
    assert_eq!(completed(&[], "go "), ["go east", "go north", "go to"]);
    assert!(completed(&[], "go to g").is_empty() && completed(&[], "xy").is_empty());
    assert_eq!(completed(&["xyzzy"], "xy"), ["xyzzy"]);
}
