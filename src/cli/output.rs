//! Standard output for results, standard error for progress.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::outcome::{Exit, Failure, reason};
use crate::report::Style;
use crate::source::with_slashes;
use crate::words::{one_line, printable};

/// Writes results as they are. A closed pipe is no failure, so that the exit code still tells of the pack.
pub fn print(text: &str) -> Result<(), Failure> {
    print_while_open(text).map(|_| ())
}

/// As [`print`], for a command that would otherwise go on for ever. Returns false once nobody is reading.
pub fn print_while_open(text: &str) -> Result<bool, Failure> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Failure::new(format!("cannot write the output: {}", reason(&error)))),
    }
}

/// Writes to standard error, without colour where that is not wanted.
pub fn progress(text: &str) {
    // Progress that cannot be shown is no reason to stop.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// How to draw results on standard output, by the terminal and `NO_COLOR`.
pub fn style() -> Style {
    let stdout = io::stdout();
    let colour = anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
    if colour {
        // Older Windows consoles show escape codes as text until asked not to.
        anstream::AutoStream::always_ansi(io::stdout());
    }
    let size = stdout.is_terminal().then(ratatui::crossterm::terminal::size).and_then(Result::ok);
    Style { colour, width: size.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns >= 20) }
}

/// Says what went wrong, on standard error.
pub fn report(failure: Failure) -> Exit {
    match failure {
        Failure::Quiet(exit) => exit,
        Failure::CouldNotRun { message, help } => {
            let red = anstyle::AnsiColor::Red.on_default().bold();
            let help = help.map(|help| format!("  help: {}\n", printable(&help))).unwrap_or_default();
            progress(&format!("{red}error{red:#}: {}\n{help}", printable(&message)));
            Exit::CouldNotRun
        }
    }
}

/// A path, for a line of output.
pub fn path(path: &Path) -> String {
    one_line(&with_slashes(path)).into()
}
