//! The machine, as the command line and the language server both use it.

pub mod disk;
pub mod signals;
pub mod transcripts;
pub mod watch;
pub mod write;

use std::io;

/// The system's words for an error, without its number.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    let mut words = text.split(" (os error").next().unwrap_or_default().chars();
    words.next().into_iter().flat_map(char::to_lowercase).chain(words).collect()
}
