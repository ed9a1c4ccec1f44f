//! `world play` in line mode and JSON mode, and `world test`.

mod autosaves;
mod debug;
mod format_2;
mod hints;
mod modes;
mod saves;
mod transcripts;
mod watch;

use serde_json::Value;

use crate::support::Folder;

const TOWER: &str = "
    # world.yaml
    format: 1
    title: The Tower
    start: quay
    flags: [tide]
    counters: {oil: {start: 3, max: 5}}
    # rooms.yaml
    - id: quay
      name: Quay
      description: Wet stones.
      items: [key, lamp, chest]
      exits:
        north: {to: hall, door_id: gate}
        down: cave
    - id: hall
      name: Hall
      description: Dry stones.
      exits:
        south: {to: quay, door_id: gate}
        up:
          to: top
          requires:
            - has: lamp
            - not: {flag: tide}
      actions:
        - verbs: [pray]
          effects: [{clear: tide}, {set: blessed}, {counter: {name: oil, add: -1}}]
          response: The tide turns.
    - {id: top, name: Top, description: Wind.}
    - {id: cave, name: Cave, description: No way up.}
    # items.yaml
    - {id: key, name: iron key}
    - {id: lamp, light: true, switchable: true}
    - {id: chest, portable: false, container: {items: [coin], open: false}}
    - {id: coin}
    # doors.yaml
    - {id: gate, description: An oak door., locked: true, key: key}
    # combinations.yaml
    - {a: coin, b: lamp, consume: [coin], response: Clink.}
    # events.yaml
    - {id: echo, when: [{in: hall}], response: Your steps echo.}
    # quests.yaml
    - {id: turn_tide, title: Turn the tide, done_when: [{flag: blessed}]}
    # endings.yaml
    - {id: lit, outcome: win, when: [{in: top}], text: You are there.}
";

const WIN: &str = "take key; take lamp; open door; north; pray; up";

/// The JSON lines of a game of commands parted by `;`, with saves in `saves`.
fn play(folder: &Folder, flags: &[&str], commands: &str) -> Vec<Value> {
    let input: String = commands.split_terminator(';').map(|command| format!("{}\n", command.trim())).collect();
    let run = folder.run_with_input(&[&["play", "--format", "json", "--save-dir", "saves"], flags].concat(), input);
    assert_eq!(run.code, 0, "{run:#?}");
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn output(line: &Value) -> &str {
    line["output"].as_str().unwrap()
}

/// The reply to the last of `commands`.
fn said(folder: &Folder, flags: &[&str], commands: &str) -> String {
    output(play(folder, flags, commands).last().unwrap()).into()
}

fn edit(folder: &Folder, file: &str, old: &str, new: &str) {
    let text = folder.read(file);
    assert!(text.contains(old), "no `{old}` in {file}");
    folder.write(file, text.replace(old, new));
}
