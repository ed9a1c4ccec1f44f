//! YAML text to a tree with byte spans. No other module names the parser.

mod build;
mod explain;
pub mod lines;
mod pairs;
mod scalar;
mod tree;
pub mod wrapped;

pub use build::{Top, parse};
pub use scalar::{Scalar, is_double_quoted, quoted, written};
pub use tree::{Node, Value};
