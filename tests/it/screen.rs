//! Full-screen play, with the real binary in a pseudo-terminal.

use crate::support::Folder;
use crate::terminal::{CONTROL_C, DOWN, ENTER, ESCAPE, PAGE_UP, RIGHT, Terminal, UP};

const ISLAND: &str = "
    # world.yaml
    {format: 1, title: The Island, author: A. Writer, start: quay, darkness: hides}
    # rooms.yaml
    - {id: quay, name: Quay, description: Wet stones., items: [lantern], exits: {north: lane, down: cave}}
    - {id: lane, name: Lane, description: High hedges., exits: {south: quay, north: yard}}
    - {id: yard, name: Yard, description: Two hens., exits: {south: lane, north: mill, east: {to: barn, door_id: gate}}}
    - {id: mill, name: Mill, description: White dust., exits: {south: yard, up: loft}}
    - {id: loft, name: Loft, description: A view., exits: {down: mill}}
    - {id: barn, name: Barn, description: Hay.}
    - {id: cave, name: Cave, description: Drips., dark: true, exits: {up: quay}}
    # items.yaml
    - {id: lantern, light: true}
    # doors.yaml
    - {id: gate, description: A gate., locked: true}
    # quests.yaml
    - {id: light, title: Find a light, done_when: [{has: lantern}]}
    # endings.yaml
    - {id: view, title: On top, outcome: win, when: [{in: loft}], text: You can see home.}
";

/// A walk at this pace never ends by itself.
const FROZEN: [&str; 2] = ["--step-ms", "3600000"];

fn menu(folder: &Folder, flags: &[&str]) -> Terminal {
    let mut terminal = Terminal::start(&folder.command(&[&["play", "--save-dir", "saves"], flags].concat()), 80, 24);
    terminal.wait_for("Ctrl-C quit");
    terminal
}

fn new_game(folder: &Folder, flags: &[&str]) -> Terminal {
    let mut terminal = menu(folder, flags);
    terminal.send(ENTER).wait_for("F1 help");
    terminal
}

impl Terminal {
    /// Waits for a status line that has this room and ends so.
    #[track_caller]
    fn wait_for_status(&mut self, room: &str, end: &str) -> &mut Self {
        let is_it = |line: &str| line.starts_with(&format!(" {room}  ")) && line.ends_with(end);
        self.wait_until(&format!("{room} … {end}"), |screen| screen.lines().any(is_it))
    }

    fn walk_to_the_mill(&mut self) -> &mut Self {
        self.enter("n").enter("n").enter("n").wait_for_status("Mill", "turn 3")
    }
}

#[test]
fn from_the_menu_through_a_walk_to_save_quit_and_continue() {
    let folder = Folder::pack(ISLAND);
    let mut game = menu(&folder, &["--step-ms", "40"]);
    assert!(
        ["The Island", "by A. Writer", "> New game", "Continue", "Load", "Quit"]
            .iter()
            .all(|it| game.text().contains(it))
    );
    game.send(ENTER).wait_for("Wet stones.").walk_to_the_mill().enter("go to quay");
    for room in ["Yard", "Lane"] {
        game.wait_for_status(room, "turn 3").wait_for(&format!("@ {room}"));
        assert!(!game.text().contains("You make your way"));
    }
    game.wait_for_status("Quay", "turn 4").wait_for("You make your way from the Mill");
    game.enter("save harbour").wait_for("Saved as 'harbour'.");
    assert_eq!(game.enter("take lantern").enter("n").enter("quit").finish(), 0);

    let mut game = menu(&folder, &[]);
    game.wait_for("> Continue   Lane, turn 6").send(ENTER).wait_for_status("Lane", "turn 6");
    game.wait_for("│ lantern").wait_for("✓ Find a light").wait_for("  Yard  ");
    game.send(ESCAPE).wait_for("> Continue").send(DOWN).send(ENTER).wait_for("harbour");
    game.send(DOWN).send(ENTER).wait_for_status("Quay", "turn 4").wait_for("○ Find a light");
    assert_eq!(game.send(CONTROL_C).finish(), 0);
}

#[test]
fn typing_goes_on_during_a_walk_and_a_key_skips_it() {
    let folder = Folder::pack(ISLAND);
    let mut game = new_game(&folder, &FROZEN);
    game.walk_to_the_mill()
        .enter("go to quay")
        .wait_for("Walking to Quay")
        .send("take lantern")
        .wait_for("> take lantern");
    assert!(game.text().starts_with(" Mill"));
    game.send(ESCAPE).wait_for_status("Quay", "turn 4").send(ENTER).wait_for_status("Quay", "turn 5");
    game.enter("go to mill").wait_for("Walking to Mill").enter("s").wait_for_status("Yard", "turn 7");
}

#[test]
fn the_panes_show_only_what_the_player_knows() {
    let folder = Folder::pack(ISLAND);
    let mut game = new_game(&folder, &[]);
    game.enter("d")
        .wait_for_status("Darkness", "dark │ turn 1")
        .wait_for("Map: 1 floor down")
        .send("zz")
        .wait_for("> zz");
    assert!(!game.text().contains("Cave") && !game.text().contains("Lane"), "{}", game.text());
    game.send("\x15").enter("u").enter("take lantern").enter("d").wait_for_status("Cave", "lit by a lamp │ turn 4");
    game.enter("u").enter("n").enter("n").wait_for("@ Yard #?").wait_for(" n? e# s ");
    game.enter("map").wait_for("# locked door").wait_for("other floors");
    assert!(!game.text().contains("Barn") && !game.text().contains("Cave"), "{}", game.text());
    game.send("\x1b[6~").wait_for("[Cave ▲]").enter("s").wait_for_status("Lane", "turn 8");
}

#[test]
fn the_ending_screen_offers_undo_load_and_restart() {
    let folder = Folder::pack(ISLAND);
    let mut game = new_game(&folder, &[]);
    game.enter("n")
        .enter("save")
        .enter("n")
        .enter("n")
        .enter("u")
        .wait_for("You have won")
        .wait_for("On top, after 4 turns");
    game.wait_for("[ Undo ]").send(ENTER).wait_for_status("Mill", "turn 3");
    game.enter("u")
        .wait_for_status("Loft", "turn 4")
        .send(RIGHT)
        .wait_for("[ Load ]")
        .send(ENTER)
        .wait_for("> quicksave");
    game.send(ENTER).wait_for_status("Lane", "turn 1").enter("n").enter("n").enter("u").wait_for("[ Undo ]");
    game.send(RIGHT).send(RIGHT).wait_for("[ Restart ]").send(ENTER).wait_for_status("Quay", "turn 0");
}

#[test]
fn tab_history_and_paste_fill_the_prompt() {
    let folder = Folder::pack(ISLAND);
    let mut game = new_game(&folder, &[]);
    game.send("take lan\t").wait_for("> take lantern").send(ENTER).wait_for_status("Quay", "turn 1");
    game.send("\x1b[200~n\r\nn\n\nwa\x07it\x1b[201~").wait_for_status("Yard", "turn 3").wait_for("> wait");
    game.send(UP).send(ENTER).wait_for_status("Mill", "turn 4");
    game.send("go to \t")
        .wait_until("the visited rooms", |screen| screen.to_lowercase().contains("lane  quay  yard\n"));
}

#[test]
fn a_burst_of_typing_is_read_to_its_end() {
    let folder = Folder::pack(ISLAND);
    new_game(&folder, &["--step-ms", "0"]).send(&"wait\r".repeat(600)).wait_for_status("Quay", "turn 600");
}

#[test]
fn a_long_answer_starts_at_its_top_and_scrolls() {
    let lines: Vec<_> = (1..=30).map(|number| format!("Line {number}.")).collect();
    let folder = Folder::pack(&ISLAND.replace("High hedges.", &format!("\"{}\"", lines.join("\\n"))));
    let mut game = new_game(&folder, &[]);
    game.enter("n").wait_for("Line 1.").wait_for("▼ more");
    game.send(ENTER).wait_for("Line 30.").send(PAGE_UP).send(PAGE_UP).wait_for("Wet stones.");
    game.enter("s").wait_for_status("Quay", "turn 2").wait_for("> s");
}

#[test]
fn every_size_of_window_works() {
    let folder = Folder::pack(ISLAND);
    let mut game = new_game(&folder, &[]);
    game.resize(160, 50).wait_until("a wide pane", |screen| screen.lines().any(|line| line.chars().count() == 160));
    game.wait_until("lists side by side", |screen| {
        screen.lines().any(|line| line.contains("Carrying") && line.contains("Quests"))
    });
    game.resize(40, 10)
        .wait_for_status("Quay", "turn 0")
        .wait_for("▼ more")
        .enter("n")
        .wait_for_status("Lane", "turn 1")
        .wait_for("High hedges.");
    assert!(!game.text().contains("Carrying"));
    assert_eq!(game.send(CONTROL_C).finish(), 0);
}

#[test]
fn wide_characters_keep_the_panes_in_line() {
    let pack =
        ISLAND.replace("name: Quay", "name: 古い波止場").replace("Wet stones.", &"濡れた石と潮の匂い。".repeat(8));
    let folder = Folder::pack(&pack.replace("{id: lantern,", "{id: lantern, name: 提灯,"));
    let mut game = new_game(&folder, &[]);
    game.enter("take 提灯").wait_for("│ 提灯").send("見る").wait_for("> 見る");
    let edge = |row, column| game.screen().cell(row, column).unwrap().contents();
    assert!((1..22).all(|row| "│╭╰".contains(edge(row, 46)) && "│╮╯".contains(edge(row, 79))), "{}", game.text());
    assert!((1..22).all(|row| !edge(row, 46).is_empty() && !edge(row, 79).is_empty()), "{}", game.text());
}

#[test]
fn no_color_leaves_every_cell_in_the_terminals_own_colours() {
    let folder = Folder::pack(ISLAND);
    let has_colour = |no_color: &str| {
        let mut game = Terminal::start(folder.command(&["play"]).env("NO_COLOR", no_color), 80, 24);
        game.wait_for("> New game").send(ENTER).wait_for("@ Quay ▼").wait_for("F1 help");
        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        cells
            .into_iter()
            .any(|(row, column)| game.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default)
    };
    assert!(has_colour("") && !has_colour("1"));
}

#[test]
fn escape_codes_in_a_pack_are_shown_and_not_obeyed() {
    let mut pack = ISLAND.replace("{id: lantern,", "{id: lantern, name: x,");
    for text in ["The Island", "A. Writer", "Quay", "Wet stones.", "Find a light", "x"] {
        pack = pack.replace(&format!(": {text},"), r#": "\e]0;owned\a","#);
    }
    let folder = Folder::pack(&pack);
    let mut game = new_game(&folder, &[]);
    game.enter("take lantern").wait_for("turn 1").enter("save").wait_for("Saved").send(ESCAPE).wait_for("Continue");
    game.send(CONTROL_C).finish();
    assert!(!game.bytes.contains(&7) && !game.bytes.windows(2).any(|pair| pair == b"\x1b]"));
}

#[test]
fn every_way_out_restores_the_terminal_and_saves() {
    for way in ["TERM", "HUP", "INT", "QUIT", CONTROL_C, "\x04"] {
        let folder = Folder::pack(ISLAND);
        let mut game = new_game(&folder, &FROZEN);
        game.walk_to_the_mill().enter("go to lane").wait_for("Walking to");
        if way.len() > 1 {
            game.signal(way)
        } else {
            game.send(way)
        };
        assert_eq!(game.finish(), 0, "{way:?}");
        assert!(folder.read("saves/autosave.yaml").contains("room: lane"), "{way:?}");
    }
}

#[test]
fn leaving_from_the_menu_keeps_the_autosave() {
    let folder = Folder::pack(ISLAND);
    new_game(&folder, &[]).enter("n").enter("quit").finish();
    let saved = folder.read("saves/autosave.yaml");
    assert_eq!(menu(&folder, &[]).send("q").send(ENTER).finish(), 0);
    assert_eq!(folder.read("saves/autosave.yaml"), saved);
}

#[test]
fn a_save_that_breaks_while_the_menu_is_up_is_refused_there() {
    let folder = Folder::pack(ISLAND);
    new_game(&folder, &[]).enter("n").enter("quit").finish();
    let mut game = menu(&folder, &[]);
    folder.write("saves/autosave.yaml", "[");
    game.send(ENTER).wait_for("damaged").send(UP).send(ENTER).wait_for_status("Quay", "turn 0");
}

#[test]
fn watch_shows_errors_until_they_are_mended() {
    let folder = Folder::pack(ISLAND);
    let rooms = folder.read("rooms.yaml");
    let mut game = new_game(&folder, &["--watch"]);
    game.enter("n").wait_for_status("Lane", "turn 1");
    folder.write("rooms.yaml", rooms.replace("north: yard}", "north: yrad}"));
    game.wait_for("The last edit has errors").wait_for("`yrad`").wait_for("rooms.yaml:2:");
    game.enter("n").wait_for_status("Yard", "turn 2");
    folder.write("rooms.yaml", format!("- {{id: new, name: New, description: x}}\n{}", rooms.replace("Yard", "Farm")));
    game.wait_until("no errors", |screen| screen.starts_with(" Farm")).wait_for("@ Farm");
}
