//! Write text adventures as YAML content packs: lint them, prove that they can be won, and play them.
//!
//! The product is the `world` command, and its JSON output is the interface for other programs.
//! The library offers that command as one function, [`run`].

// In dependency order: a module imports only from those before it.
mod source;

mod diagnostic;

mod words;

mod yaml;

mod model;

mod pack;

mod schema;

mod engine;

mod load;

mod reach;

mod map;

mod play;

mod prove;

mod lint;

mod analysis;

mod report;

mod console;

mod host;

mod tui;

mod lsp;

mod cli;

pub use cli::run;
