//! The console in line mode, where signals and edits arrive on other threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crossbeam_channel::select;

use crate::cli::Failure;
use crate::cli::outcome::reason;
use crate::console::Console;
use crate::host::signals::{self, SIGINT};

#[derive(Clone, Copy)]
pub struct Shared<'a, 'c>(&'a Mutex<&'c mut Console>);

impl<'a, 'c> Shared<'a, 'c> {
    pub fn lock(self) -> MutexGuard<'a, &'c mut Console> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs `play`. Meanwhile Ctrl-C stops a hint. At any other time it calls `leave` and ends the program, as the other
/// signals do.
pub fn with_signals<T>(
    console: &mut Console,
    leave: impl FnOnce(&mut Console) + Send,
    play: impl FnOnce(Shared<'_, '_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let (sender, caught) = crossbeam_channel::unbounded();
    signals::catch(move |signal| _ = sender.send(signal))
        .map_err(|error| Failure::new(format!("cannot catch signals: {}", reason(&error))))?;
    let interrupt = console.interrupt();
    let console = Mutex::new(console);
    let shared = Shared(&console);
    std::thread::scope(|threads| {
        let (_playing, finished) = crossbeam_channel::bounded::<()>(0);
        threads.spawn(move || {
            while let Some(signal) = select! { recv(caught) -> signal => signal.ok(), recv(finished) -> _ => None } {
                interrupt.raise();
                // A hint holds the lock until it has taken the interrupt.
                let mut console = shared.lock();
                if interrupt.take() || signal != SIGINT {
                    leave(&mut console);
                    std::process::exit(128 + signal);
                }
            }
        });
        play(shared)
    })
}
