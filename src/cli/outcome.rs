//! How a command ends.

use std::io;
use std::path::Path;

use super::write::{self, Cause};
pub use crate::host::reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Fine = 0,
    /// The content has a fault.
    Fault = 1,
    CouldNotRun = 2,
    /// `prove` found no fault, but ran out of budget.
    Unknown = 3,
}

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    CouldNotRun {
        message: String,
        help: Option<String>,
    },
    /// Everything has been said already.
    Quiet(Exit),
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::CouldNotRun { message: message.into(), help: None }
    }

    pub fn with_help(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::CouldNotRun { message: message.into(), help: Some(help.into()) }
    }

    /// "cannot read `PATH`: REASON", with `verb` for "read".
    pub fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {verb} `{}`: {}", path.display(), reason(error)))
    }
}

impl From<write::Error> for Failure {
    fn from(error: write::Error) -> Self {
        let help = match error.cause {
            Cause::PackFile => "nothing was written; choose another name or folder",
            Cause::Occupied(_) => "it was left as it is; choose another name, or delete it first",
            Cause::Changed => "it was left as it is; run the command again",
            Cause::Io(_) => return Self::new(error.to_string()),
        };
        Self::with_help(error.to_string(), help)
    }
}
