//! `--watch`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use super::{TOWER, edit, output};
use crate::support::Folder;

struct Game {
    child: Child,
    lines: Receiver<Value>,
}

impl Game {
    fn start(folder: &Folder) -> Self {
        let mut command = folder.command(&["play", "--watch", "--debug", "--format", "json"]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (printed, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            printed.lines().try_for_each(|line| sender.send(serde_json::from_str(&line.unwrap()).unwrap()))
        });
        Self { child, lines }
    }

    fn send(&mut self, commands: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{}", commands.replace("; ", "\n")).unwrap();
        self
    }

    /// Passes over other lines, since one edit may be seen half-written first.
    #[track_caller]
    fn wait_for(&mut self, wanted: &str) -> Value {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(Duration::from_secs(30)).ok());
        lines.find(|line| output(line).contains(wanted)).unwrap_or_else(|| panic!("never saw {wanted}"))
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // Closes its input first, which ends it.
        let _ = self.child.wait();
    }
}

#[test]
fn an_edit_is_replayed_and_a_broken_one_leaves_the_game_running() {
    let folder = Folder::pack(TOWER);
    let mut game = Game::start(&folder);
    game.send("take key; down; undo; /fetch coin; look; open door; north").wait_for("Your steps echo.");

    edit(&folder, "rooms.yaml", "Dry stones.", "Warm stones.");
    let reloaded = game.wait_for("Warm stones.");
    assert!(output(&reloaded).starts_with("Reloaded the pack, and replayed 4 commands.\n\nHall"), "{reloaded}");
    assert_eq!((&reloaded["inventory"], &reloaded["turn"]), (&json!(["key", "coin"]), &json!(3)));

    edit(&folder, "rooms.yaml", "down: cave", "down: caev");
    assert!(output(&game.wait_for("did you mean `cave`?")).contains("rooms.yaml:7"));
    game.send("pray").wait_for("The tide turns.");

    edit(&folder, "doors.yaml", "key: key", "key: lamp");
    edit(&folder, "rooms.yaml", "down: caev", "down: cave");
    assert_eq!(game.wait_for("'north' now leaves you in `quay`, not `hall`.")["room"], "quay");
}

#[test]
fn a_loaded_game_is_replayed_from_its_save_with_the_answers_that_were_given() {
    let folder = Folder::pack(
        &TOWER
            .replace("id: lamp,", "id: lamp, name: brass key,")
            .replace("key: key", "key: k1")
            .replace("id: key", "id: k1")
            .replace("[key,", "[k1,"),
    );
    let mut game = Game::start(&folder);
    game.send("open chest; take coin; save; load; take key; brass").wait_for("You take the brass key.");
    edit(&folder, "items.yaml", "- {id: k1", "- {id: spare}\n- {id: k1");
    assert_eq!(game.wait_for("replayed 1 command.")["inventory"], json!(["lamp", "coin"]));
}

#[cfg(unix)]
#[test]
fn the_game_goes_on_in_a_pack_that_is_deleted_and_remade() {
    let folder = Folder::pack(TOWER);
    let mut game = Game::start(&folder);
    game.send("take key").wait_for("You take");
    std::fs::remove_dir_all(folder.path()).unwrap();
    game.wait_for("the game goes on as it was");
    folder.write_pack("", &TOWER.replace("Wet stones.", "New stones."));
    assert_eq!(game.wait_for("New stones.")["inventory"], json!(["key"]));
}

#[cfg(unix)]
#[test]
fn on_a_terminal_an_edit_appears_above_what_is_being_typed() {
    let folder = Folder::pack(TOWER);
    let mut terminal = crate::terminal::Terminal::start(&folder.command(&["play", "--plain", "--watch"]), 80, 40);
    terminal.wait_for("\n>").send("t").wait_for("> t");
    edit(&folder, "rooms.yaml", "Wet stones.", "Slimy stones.");
    terminal.wait_for("Slimy stones.").enter("ake key").wait_for("You take the iron key.");
    terminal.wait_until("the prompt", |screen| screen.trim_end().ends_with('>')).enter("quit");
    assert_eq!(terminal.finish(), 0);
}
