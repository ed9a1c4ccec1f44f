//! Line mode on a terminal, with editing, history and completion.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crossbeam_channel::select;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor, ExternalPrinter};

use super::{Watched, draw, read_again};
use crate::cli::{Failure, output};
use crate::console::{Console, Reply, Style};

const HISTORY: usize = 1000;

/// The console, shared by the prompt, its completion and the watch for edits.
#[derive(Clone, Copy)]
struct Shared<'a, 'c>(&'a Mutex<&'c mut Console>);

pub fn play(console: &mut Console, opening: &Reply, watched: Option<&Watched>) -> Result<(), Failure> {
    let console = Mutex::new(console);
    let shared = Shared(&console);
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
        #[cfg(unix)]
        let _listening = save_on_signals(threads, shared);
        let mut reply = opening.clone();
        while output::print_while_open(&shown(&reply))? && !reply.quit {
            let line = match editor.readline("> ") {
                Ok(line) => line,
                Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => String::new(),
                // Ctrl-C, Ctrl-D, or a terminal that has gone: each is a way to quit.
                Err(_) => break,
            };
            reply = submit_each(&mut shared.lock(), &line);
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
        all.say(Style::Notice, "You can undo, load, restart or quit.");
    }
    all
}

/// While the result lives, a closed window or a `kill` saves the game and restores the terminal before it ends.
#[cfg(unix)]
fn save_on_signals<'s>(threads: &'s std::thread::Scope<'s, '_>, shared: Shared<'s, '_>) -> Option<impl Drop + use<>> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGTERM};
    use signal_hook::iterator::{Handle, Signals};

    const END_BRACKETED_PASTE: &str = "\x1b[?2004l\n";

    struct Listening(Handle);
    impl Drop for Listening {
        fn drop(&mut self) {
            self.0.close();
        }
    }

    let modes = tcgetattr(std::io::stdin()).ok()?;
    let mut signals = Signals::new([SIGHUP, SIGTERM]).ok()?;
    let listening = Listening(signals.handle());
    threads.spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Nobody may be left to hear of a failure.
            let _ = shared.lock().autosave();
            let _ = tcsetattr(std::io::stdin(), OptionalActions::Now, &modes);
            let _ = output::print(END_BRACKETED_PASTE);
            std::process::exit(128 + signal);
        }
    });
    Some(listening)
}

fn shown(reply: &Reply) -> String {
    draw::reply(reply, output::style()) + if reply.quit { "" } else { "\n" }
}

fn failure(error: ReadlineError) -> Failure {
    Failure::new(format!("cannot use the terminal: {error}"))
}

impl<'a, 'c> Shared<'a, 'c> {
    fn lock(self) -> MutexGuard<'a, &'c mut Console> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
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
