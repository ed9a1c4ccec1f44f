//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use ratatui::crossterm::style::ResetColor;
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped, or until a thread panics.
pub struct FullScreen {
    /// Never dropped, since that prints a complaint, and so panics, if the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        // One write for each frame, so that none is seen half drawn.
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?) };
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Before the message, which would vanish with the alternate screen.
            restore();
            report(panic);
        }));
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
        // The game can do without either, and old Windows consoles refuse them.
        let _ = execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste);
        Ok(screen)
    }

    /// A terminal that has hung up is no failure: the next input says to stop.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        match self.terminal.draw(draw) {
            Err(error) if io::IsTerminal::is_terminal(&io::stdout()) => Err(error),
            _ => Ok(()),
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Tries each step, whatever became of the one before.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste);
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
