//! Write text adventures as YAML content packs: lint them, prove that they can be won, and play them.
//!
//! The product is the `world` command, and its JSON output is the interface for other programs.
//! The library offers that command as one function, `run`, behind the default feature `cli`.
//! What is left without it needs no terminal, disk or threads.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "only the command calls the core"))]

// In dependency order: a module imports only from those before it.
mod sorting;
mod source;
mod diagnostic;
mod words;
mod graphs;
mod yaml;
mod terms;
mod lang;
mod model;
mod pack;
mod schema;
mod rules;
mod engine;
mod load;
mod relaxation;
mod reach;
mod map;
mod play;
mod prove;
mod lint;
mod analysis;
#[cfg(feature = "cli")]
mod report;
mod console;
mod page;
#[cfg(feature = "web")]
mod web;
#[cfg(feature = "cli")]
mod publish;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod tui;
#[cfg(feature = "cli")]
mod lsp;
#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
pub use cli::run;
