//! A game as one file for the web: the page in `web/`, with the engine, the story and the cover inside it.

mod archive;
mod cover;
mod html;

pub use archive::{archive, is_archive};
pub use cover::Cover;
pub use html::{html, is_page};
