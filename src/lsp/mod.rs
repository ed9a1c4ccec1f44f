//! The language server: the analysis of `validate`, on an editor's unsaved buffers.

mod client;
mod completion;
mod cursor;
mod fixes;
mod navigation;
mod places;
mod publish;
mod server;
mod transport;
mod workspace;

pub use server::serve;
