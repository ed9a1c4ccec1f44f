//! What the game says back: paragraphs, each of a kind that a screen may draw in its own way.

use crate::model::RoomId;
use crate::model::markup::{EMPHASIS, STRENGTH, without_marks};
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
    /// Where the stress changes, counted in characters that are not white space, so that wrapping does not move it.
    pub stresses: Vec<(usize, Stress)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stress {
    pub is_emphatic: bool,
    pub is_strong: bool,
}

impl Paragraph {
    pub fn new(style: Style, rendered: &str) -> Self {
        let (mut stresses, mut stress, mut letters) = (Vec::new(), Stress::default(), 0);
        let text = printable(rendered);
        for character in text.chars() {
            match character {
                EMPHASIS => stress.is_emphatic ^= true,
                STRENGTH => stress.is_strong ^= true,
                _ => letters += usize::from(!character.is_whitespace()),
            }
            stresses.extend([EMPHASIS, STRENGTH].contains(&character).then_some((letters, stress)));
        }
        Self { style, text: without_marks(&text).into(), stresses }
    }

    pub fn add_line(&mut self, rendered: &str) {
        let (more, letters) = (Self::new(self.style, rendered), self.text.chars().filter(|it| !it.is_whitespace()));
        let before = if more.stresses.is_empty() { 0 } else { letters.count() };
        self.stresses.extend(more.stresses.into_iter().map(|(at, stress)| (before + at, stress)));
        self.text.extend(["\n", &more.text]);
    }

    /// Cuts the next piece of its wrapped text into runs of one stress. `letters` counts those before the piece.
    pub fn runs<'t>(&self, piece: &'t str, letters: &mut usize) -> Vec<(&'t str, Stress)> {
        let (mut runs, mut start, mut current) = (Vec::new(), 0, Stress::default());
        for (at, _) in piece.char_indices().filter(|(_, character)| !character.is_whitespace()) {
            let passed = &self.stresses[..self.stresses.partition_point(|&(from, _)| from <= *letters)];
            let stress = passed.last().map_or(Stress::default(), |&(_, stress)| stress);
            if stress != current {
                runs.push((&piece[std::mem::replace(&mut start, at)..at], std::mem::replace(&mut current, stress)));
            }
            *letters += 1;
        }
        runs.push((&piece[start..], current));
        runs.retain(|(run, _)| !run.is_empty());
        runs
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// The game's title.
    Title,
    /// A room's name. No blank line follows it.
    Heading,
    Story,
    /// How a command was read, such as the thing that was inferred. No blank line follows it.
    Aside,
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

impl Style {
    /// Whether the next paragraph follows without a blank line.
    pub fn leads_on(self) -> bool {
        matches!(self, Self::Heading | Self::Aside)
    }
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
            self.paragraphs.push(Paragraph::new(style, text));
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
            gap = if paragraph.style.leads_on() { "\n" } else { "\n\n" };
        }
        text
    }
}
