//! What the game says back: paragraphs, each of a kind that a screen may draw in its own way.

use crate::model::RoomId;
use crate::words::printable;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub paragraphs: Vec<Paragraph>,
    /// The rooms of a `go to`, its start included.
    pub walked: Vec<RoomId>,
    pub quit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    pub style: Style,
    /// Safe for a terminal, and not wrapped. It may have several lines, some indented.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The game's title.
    Title,
    /// A room's name. No blank line follows it.
    Heading,
    Story,
    /// Things, exits and the like.
    Listing,
    Refusal,
    Question,
    Quest,
    /// The banner of an ending.
    Ending,
    /// From the program and not the story: saves, undo, hints.
    Notice,
    Error,
    /// Must not be wrapped.
    Verbatim,
    /// The map, which must not be wrapped either.
    Map,
}

impl Reply {
    pub fn of(style: Style, text: impl AsRef<str>) -> Self {
        let mut reply = Self::default();
        reply.say(style, text);
        reply
    }

    /// Adds a paragraph, unless `text` is blank.
    pub fn say(&mut self, style: Style, text: impl AsRef<str>) {
        let text = text.as_ref().trim_end().trim_start_matches('\n');
        if !text.is_empty() {
            self.paragraphs.push(Paragraph { style, text: printable(text).into() });
        }
    }

    pub fn then(mut self, more: Reply) -> Self {
        self.paragraphs.extend(more.paragraphs);
        self
    }

    /// All of it as plain text, with no final line feed.
    pub fn text(&self) -> String {
        self.drawn(|paragraph| paragraph.text.clone())
    }

    /// As [`text`](Self::text), with each paragraph as `draw` gives it.
    pub fn drawn(&self, draw: impl Fn(&Paragraph) -> String) -> String {
        let mut text = String::new();
        let mut gap = "";
        for paragraph in &self.paragraphs {
            text += gap;
            text += &draw(paragraph);
            gap = if paragraph.style == Style::Heading { "\n" } else { "\n\n" };
        }
        text
    }
}
