//! Full-screen play.

mod app;
mod draw;
mod editor;
mod game;
mod input;
mod menu;
mod story;
mod terminal;
mod theme;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use crossbeam_channel::Receiver;

use crate::console::{Console, Edit, Reply};
use app::App;
use input::{Input, Inputs};
use terminal::FullScreen;
use theme::Theme;

pub struct Settings {
    /// How long the marker stays in each room of a `go to`.
    pub step: Duration,
    pub colour: bool,
    /// What to show first, for a game that has begun. Without it, the main menu comes first.
    pub opening: Option<Reply>,
    /// A message for each edit to the pack, under `--watch`.
    pub edits: Option<Receiver<()>>,
    pub reload: Box<dyn Fn() -> Edit>,
}

/// Plays until the player quits or a signal arrives, and leaves the terminal as it was.
///
/// The caller makes the autosave, except after a panic, which never reaches it as a result.
pub fn run(console: &mut Console, settings: Settings) -> io::Result<()> {
    panic::catch_unwind(AssertUnwindSafe(|| play(console, settings))).unwrap_or_else(|cause| {
        // The panic's message is the news here, whether or not this works.
        let _ = console.autosave();
        panic::resume_unwind(cause)
    })
}

fn play(console: &mut Console, settings: Settings) -> io::Result<()> {
    // Signals are caught first, so that none can end the program while the terminal is changed.
    let interrupt = console.interrupt();
    let inputs = Inputs::new(settings.edits, interrupt.clone())?;
    let mut screen = FullScreen::enter()?;
    inputs.read_keys();
    let theme = Theme { colour: settings.colour };
    let mut app = App::new(console, settings.step, settings.opening);
    while !app.has_quit() {
        app.game.advance(Instant::now());
        // Keys that came faster than frames are all read before the next is drawn.
        if !inputs.are_waiting() || app.game.is_thinking() {
            app.game.console.checkpoint();
            screen.draw(|frame| draw::draw(frame, &mut app, theme))?;
        }
        if app.game.is_thinking() {
            app.game.think();
            continue;
        }
        match inputs.next(app.game.next_step())? {
            Input::Terminal(event) => app.handle(event),
            Input::Edit => app.reload((settings.reload)()),
            Input::Interrupt if interrupt.take() => break,
            Input::Interrupt | Input::Tick => {}
            Input::Stop => break,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Options;
    use crate::load::fixture;

    pub fn console() -> Console {
        let loaded = fixture(
            "
            # rooms.yaml
            - {id: quay, name: 古い波止場, description: Wet stones., items: [rope], exits: {north: yard, up: roof}}
            - {id: yard, name: Yard, description: Hens., exits: {south: quay}}
            - {id: roof, name: Roof, description: Slates.}
            # items.yaml
            - {id: rope}
            # quests.yaml
            - {id: climb, title: Climb, description: Get on the roof., done_when: [{in: roof}]}
            # endings.yaml
            - {id: fall, outcome: lose, when: [{in: roof}], text: You slip.}
            ",
        );
        Console::new(loaded.world.unwrap(), loaded.sources, Options::default())
    }

    /// No input makes the product panic, so this test runs itself in a terminal, with a reload that does.
    #[test]
    #[cfg(unix)]
    fn a_panic_restores_the_terminal_before_its_message_and_saves() {
        use std::io::{Read, Write};

        use portable_pty::{CommandBuilder, PtySize, native_pty_system};

        const IN_TERMINAL: &str = "WORLD_TEST_IN_TERMINAL";
        if std::env::var_os(IN_TERMINAL).is_some() {
            let mut console = console();
            console.new_game();
            let opening = Some(console.submit("north"));
            let (edit, edits) = crossbeam_channel::bounded(1);
            edit.send(()).unwrap();
            let reload = Box::new(|| panic!("on purpose"));
            let settings = Settings { step: Duration::ZERO, colour: true, opening, edits: Some(edits), reload };
            assert!(panic::catch_unwind(AssertUnwindSafe(|| run(&mut console, settings))).is_err());
            return writeln!(io::stdout(), "saved in {}", console.saves()[0].room).unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || pty.master.get_termios().unwrap().local_flags;
        let before = modes();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "tui::tests::a_panic_restores"]);
        command.env(IN_TERMINAL, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        let places = ["\x1b[?1049h", "Hens.", "\x1b[?1049l", "on purpose", "saved in Yard"].map(|it| output.find(it));
        assert!(places[0].is_some() && places.is_sorted(), "{output:?}");
        assert!(child.wait().unwrap().success() && modes() == before);
    }
}
