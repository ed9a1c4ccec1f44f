//! `validate --watch` and the language server, while folders are moved, deleted and remade.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::client::Client;
use crate::support::Folder;
use crate::validate::CLEAN;

const HARBOUR: &str = "rooms/1. Harbour";

/// A pack whose yard is in a folder of its own.
fn write_game(folder: &Folder) {
    folder.write_pack("game", CLEAN);
    let rooms = folder.read("game/rooms.yaml");
    let (hall, yard) = rooms.split_at(rooms.find("- id: yard").unwrap());
    folder.write("game/rooms.yaml", hall);
    folder.write(format!("game/{HARBOUR}/yard.yaml"), yard);
}

fn rename(folder: &Folder, from: &str, to: &str) {
    fs::rename(folder.path().join(from), folder.path().join(to)).unwrap();
}

/// `validate --watch`, with both its outputs.
struct Watcher(Child, Receiver<String>);

impl Watcher {
    fn start(folder: &Folder, here: &str, path: &str) -> Self {
        let (output, input) = std::io::pipe().unwrap();
        let mut command = folder.command(&["validate", "--watch", path]);
        command.current_dir(folder.path().join(here)).stdin(Stdio::null());
        let child = command.stdout(input.try_clone().unwrap()).stderr(input).spawn().unwrap();
        let (sender, lines) = channel();
        std::thread::spawn(move || BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap())));
        Self(child, lines)
    }

    #[track_caller]
    fn wait_for(&self, start: &str) {
        let mut lines = std::iter::from_fn(|| self.1.recv_timeout(Duration::from_secs(30)).ok());
        assert!(lines.any(|line| line.starts_with(start)), "never saw {start}");
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watch_reports_again_after_each_edit_and_each_move_of_a_folder() {
    let folder = Folder::empty();
    write_game(&folder);
    let watcher = Watcher::start(&folder, "game", ".");
    watcher.wait_for("No problems");
    folder.write("game/items.yaml", "- id: troch");
    watcher.wait_for("error[unknown-item]");
    folder.write("game/items.yaml", "- id: torch");
    watcher.wait_for("No problems");
    rename(&folder, &format!("game/{HARBOUR}"), "1. Harbour");
    watcher.wait_for("error[unknown-room]");
    rename(&folder, "1. Harbour", "game/rooms/2. Harbour");
    watcher.wait_for("No problems");
}

#[cfg(unix)]
#[test]
fn watch_outlives_its_pack_even_from_inside() {
    for (here, path) in [("", "game"), ("game", ".")] {
        let folder = Folder::empty();
        write_game(&folder);
        let watcher = Watcher::start(&folder, here, path);
        watcher.wait_for("No problems");
        fs::remove_dir_all(folder.path().join("game")).unwrap();
        watcher.wait_for("error: ");
        write_game(&folder);
        watcher.wait_for("No problems");
        folder.write("game/items.yaml", "- id: troch");
        watcher.wait_for("error[unknown-item]");
    }
}

#[test]
fn the_server_follows_folders_and_packs_that_move_go_and_come() {
    let folder = Folder::empty();
    write_game(&folder);
    folder.write("game/items.yaml", "- {id: torch, light: no}");
    let mut client = Client::initialized(folder.command(&["lsp"]), folder.path());
    client.expect("game/items.yaml", &["yaml11-boolean"]);
    rename(&folder, &format!("game/{HARBOUR}"), "1. Harbour");
    client.expect("game/rooms.yaml", &["unknown-room"]);
    fs::remove_dir_all(folder.path().join("game")).unwrap();
    client.expect("game/rooms.yaml", &[]);
    write_game(&folder);
    folder.write("game/items.yaml", "- id: troch");
    client.expect("game/rooms.yaml", &["unknown-item"]);
    rename(&folder, "game", "game 2.0");
    client.expect("game 2.0/rooms.yaml", &["unknown-item"]);
    client.expect("game/rooms.yaml", &[]);
    folder.write_pack("new", &CLEAN.replace("north: yard", "north: yrad"));
    client.expect("new/rooms.yaml", &["unknown-room"]);
}
