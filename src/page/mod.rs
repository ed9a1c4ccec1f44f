//! A game as a web page plays it. Nothing here knows of a browser, so it is tested as the rest is.

mod frame;
mod journal;
mod panes;
mod player;
mod story;
#[cfg(test)]
mod tests;

#[cfg(feature = "web")]
pub use player::Player;
pub use story::Story;
