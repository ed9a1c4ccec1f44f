//! Replies in line mode: wrapped and coloured on a terminal, and in the form of a transcript elsewhere.

use anstyle::AnsiColor;

use crate::console::{Paragraph, Reply, Stress, Style};
use crate::play::transcript;
use crate::report;

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 100;

/// Ends in a line feed, unless there is nothing to say.
pub fn reply(reply: &Reply, style: report::Style) -> String {
    if style.width.is_none() && !style.colour {
        return transcript::output(&reply.text());
    }
    let text = reply.drawn(|paragraph| {
        let wrapped = wrapped(paragraph, style.width);
        let runs = paragraph.runs(&wrapped, &mut 0).into_iter();
        runs.map(|(run, stress)| style.paint(stressed(paint(paragraph.style), stress), run)).collect()
    });
    if text.is_empty() { text } else { text + "\n" }
}

fn wrapped(paragraph: &Paragraph, width: Option<usize>) -> String {
    let Some(width) = width.filter(|_| !matches!(paragraph.style, Style::Verbatim | Style::Map)) else {
        return paragraph.text.clone();
    };
    let wrap = |line: &str| {
        let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
        textwrap::fill(line, textwrap::Options::new(WIDEST.min(width - 1)).subsequent_indent(indent))
    };
    paragraph.text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}

fn stressed(style: anstyle::Style, Stress { is_emphatic, is_strong }: Stress) -> anstyle::Style {
    let style = if is_emphatic { style.italic() } else { style };
    if is_strong { style.bold() } else { style }
}

fn paint(style: Style) -> anstyle::Style {
    match style {
        Style::Title | Style::Ending => AnsiColor::Yellow.on_default().bold(),
        Style::Heading => anstyle::Style::new().bold(),
        Style::Aside => anstyle::Style::new().dimmed(),
        Style::Listing => AnsiColor::Cyan.on_default(),
        Style::Question => AnsiColor::Yellow.on_default(),
        Style::Quest => AnsiColor::Green.on_default(),
        Style::Notice => AnsiColor::Magenta.on_default(),
        Style::Error => AnsiColor::Red.on_default(),
        Style::Story | Style::Refusal | Style::Verbatim | Style::Map => anstyle::Style::new(),
    }
}
