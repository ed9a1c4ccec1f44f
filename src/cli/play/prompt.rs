//! Line mode on a terminal, with editing, history and completion.

use crossbeam_channel::select;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, ExternalPrinter};

use super::shared::{Shared, with_signals};
use super::{Watched, draw, read_again};
use crate::cli::{Failure, output};
use crate::console::{Console, Reply, Style};
use crate::lang::say;

const HISTORY: usize = 1000;

/// `leave` is called if a signal ends the game.
pub fn play(
    console: &mut Console,
    opening: &Reply,
    watched: Option<&Watched>,
    leave: impl FnOnce(&mut Console) + Send,
) -> Result<(), Failure> {
    let restore_terminal = terminal_restorer();
    let leave = |console: &mut Console| {
        leave(console);
        restore_terminal();
    };
    with_signals(console, leave, |shared| converse(shared, opening, watched))
}

fn converse(shared: Shared<'_, '_>, opening: &Reply, watched: Option<&Watched>) -> Result<(), Failure> {
    let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
    let config = config.max_history_size(HISTORY).map_err(failure)?.build();
    let mut editor = Editor::<Shared, DefaultHistory>::with_config(config).map_err(failure)?;
    editor.set_helper(Some(shared));
    std::thread::scope(|threads| {
        let (_playing, finished) = crossbeam_channel::bounded::<()>(0);
        if let Some(watched) = watched {
            // A terminal that cannot redraw its prompt still gets the text.
            let mut printer = editor.create_external_printer().ok();
            threads.spawn(move || {
                while select! { recv(watched.watch.edits) -> edit => edit.is_ok(), recv(finished) -> _ => false } {
                    let edit = read_again(&watched.root);
                    let text = shown(&shared.lock().reload(edit));
                    if printer.as_mut().is_none_or(|printer| printer.print(text.clone()).is_err()) {
                        output::progress(&text);
                    }
                }
            });
        }
        let mut reply = opening.clone();
        while output::print_while_open(&shown(&reply))? && !reply.quit {
            let line = match editor.readline("> ") {
                Ok(line) => line,
                Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => String::new(),
                // Ctrl-C, Ctrl-D, or a terminal that has gone: each is a way to quit.
                Err(_) => break,
            };
            reply = submit_each(&mut shared.lock(), &line);
            shared.lock().checkpoint();
        }
        Ok(())
    })
}

/// A paste may hold several commands.
fn submit_each(console: &mut Console, typed: &str) -> Reply {
    let mut all = Reply::default();
    for line in typed.trim_end().split('\n') {
        let reply = console.submit(line);
        all = Reply { quit: reply.quit, ..all.then(reply) };
        if all.quit {
            break;
        }
    }
    if all.paragraphs.last().is_some_and(|paragraph| paragraph.style == Style::Ending) {
        all.say(Style::Notice, say!(console, "game-over-choices"));
    }
    all
}

/// The result puts the terminal back as it is now, whatever the prompt is doing by then.
#[cfg(unix)]
fn terminal_restorer() -> impl FnOnce() + Send {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    const END_BRACKETED_PASTE: &str = "\x1b[?2004l\n";
    let modes = tcgetattr(std::io::stdin());
    move || {
        // Nobody may be left to hear of a failure.
        let _ = modes.and_then(|modes| tcsetattr(std::io::stdin(), OptionalActions::Now, &modes));
        let _ = output::print(END_BRACKETED_PASTE);
    }
}

/// On Windows, Ctrl-C is a key while the prompt has the terminal.
#[cfg(not(unix))]
fn terminal_restorer() -> impl FnOnce() + Send {
    || ()
}

fn shown(reply: &Reply) -> String {
    draw::reply(reply, output::style()) + if reply.quit { "" } else { "\n" }
}

fn failure(error: ReadlineError) -> Failure {
    Failure::new(format!("cannot use the terminal: {error}"))
}

impl Completer for Shared<'_, '_> {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let mut found = self.lock().complete(&line[..cursor]);
        if let [only] = &mut found.options[..] {
            only.push(' ');
        }
        Ok((found.start, found.options))
    }
}

impl rustyline::hint::Hinter for Shared<'_, '_> {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Shared<'_, '_> {}
impl rustyline::validate::Validator for Shared<'_, '_> {}
impl rustyline::Helper for Shared<'_, '_> {}
