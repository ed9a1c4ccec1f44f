//! The signals that ask a program to stop.

use std::io;

pub use signal_hook::consts::SIGINT;

/// From now on they end nothing, and their numbers go to `handle`, on a thread of its own.
#[cfg(unix)]
pub fn catch(handle: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(handle));
    Ok(())
}

/// Windows has only Ctrl-C and the like.
#[cfg(not(unix))]
pub fn catch(mut handle: impl FnMut(i32) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handle(SIGINT)).map_err(io::Error::other)
}
