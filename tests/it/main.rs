//! Tests that drive the real binary. They share one program, because linking each apart is slow.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

#[path = "../../src/source/fixture.rs"]
mod fixture;
mod support;

// The source itself
mod layers;

// Loading and validating
mod ci;
mod docs;
mod files;
mod init;
mod schemas;
mod upgrade;
mod validate;
mod watching;
mod writing;

// Lints and reach
mod lint_pages;
mod puzzles;
mod reach;

// Proofs
mod prove;
mod prove_games;
mod walkthroughs;

// Playing
mod languages;
mod play;
mod publish;
mod released;

// Maps and full-screen play
mod map;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod screen_picture;
#[cfg(unix)]
mod terminal;

// Editors
mod client;
mod lsp;
mod peers;
