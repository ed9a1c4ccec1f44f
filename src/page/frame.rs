//! What the page adds to the story after a line. `web/src/engine.ts` has the same types.

use serde::Serialize;

use crate::console::{Console, Paragraph, Reply, Style};
use crate::lang::say;
use crate::model::RoomId;
use crate::play::Request;

/// How many exchanges of an earlier visit are shown.
const SCROLLBACK: usize = 100;

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    pub exchanges: Vec<Exchange>,
    /// The rooms of a `go to`, its start included.
    pub walked: Vec<RoomId>,
    pub shows_map: bool,
    pub awaits_hint: bool,
    /// Whether the player has saved, and should hear if saves do not last.
    pub has_saved: bool,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Exchange {
    /// What the player typed or tapped.
    pub line: Option<String>,
    /// Whether it opens with the title page.
    pub begins_game: bool,
    pub passages: Vec<Passage>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Passage {
    pub style: Style,
    /// Whether its lines are in columns that spaces line up.
    pub is_table: bool,
    pub lines: Vec<Line>,
}

#[derive(Debug, Serialize)]
pub struct Line {
    /// Each piece of text, whether it is emphatic, and whether it is strong.
    pub runs: Vec<(String, bool, bool)>,
    /// The number that picks it, in a question or a menu.
    pub answer: Option<usize>,
}

impl Frame {
    /// The end of an earlier visit's last game, without its hints, and a notice that the game goes on.
    pub fn resuming(mut exchanges: Vec<Exchange>, console: &Console) -> Self {
        exchanges.retain(|exchange| !exchange.passages.is_empty());
        let start = exchanges.iter().rposition(|exchange| exchange.begins_game).unwrap_or(0);
        exchanges.drain(..start.max(exchanges.len().saturating_sub(SCROLLBACK)));
        let mut frame = Self { exchanges, ..Self::default() };
        frame.add(console, None, Reply::of(Style::Notice, say!(console, "page-resumed")));
        frame
    }

    /// Adds what `console` has just said, to `line` or unasked.
    pub fn add(&mut self, console: &Console, line: Option<&str>, reply: Reply) {
        let has = |request| line.is_some() && console.requests().iter().any(|it| it.request == request);
        let mut passages = Vec::new();
        for paragraph in &reply.paragraphs {
            match paragraph.style {
                Style::Map => self.shows_map = true,
                style => passages.push(Passage {
                    style,
                    is_table: style == Style::Listing && has(Request::Help),
                    lines: lines(paragraph),
                }),
            }
        }
        if let Some(question) = passages.iter_mut().rfind(|it| it.style == Style::Question) {
            let choices = console.choices();
            let numbers = (1..).zip(&choices).flat_map(|(number, choice)| choice.lines().map(move |_| number));
            let numbers = Vec::from_iter(numbers);
            for (line, number) in question.lines.iter_mut().rev().zip(numbers.into_iter().rev()) {
                line.answer = Some(number);
            }
        }
        let has_title = passages.first().is_some_and(|it| it.style == Style::Title);
        let begins_game = has_title && (line.is_none() || has(Request::Restart));
        self.exchanges.push(Exchange { line: line.map(String::from), begins_game, passages });
        self.has_saved |= has(Request::Save);
        (self.walked, self.awaits_hint) = (reply.walked, has(Request::Hint) && console.awaits_hint());
    }
}

fn lines(paragraph: &Paragraph) -> Vec<Line> {
    let mut letters = 0;
    let line = |line| {
        let runs = paragraph.runs(line, &mut letters).into_iter();
        Line { runs: runs.map(|(text, it)| (text.into(), it.is_emphatic, it.is_strong)).collect(), answer: None }
    };
    paragraph.text.lines().map(line).collect()
}
