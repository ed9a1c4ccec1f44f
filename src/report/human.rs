//! The two formats for people: in full with source lines, and one line each.

use anstyle::AnsiColor;

use super::{Location, Style, excerpt};
use crate::diagnostic::{Diagnostic, Severity};
use crate::source::Sources;
use crate::words::{one_line, printable};

pub fn full(sources: &Sources, found: &Diagnostic, style: Style) -> String {
    let heading = format!("{}[{}]", found.severity.name(), found.code);
    let mut text = paragraph(&heading, colour(found.severity), &one_line(&found.message), 2, style);
    text += &excerpt::draw(sources, found, style);
    let aside = AnsiColor::Cyan.on_default();
    for note in &found.notes {
        text += &paragraph("  note", aside, &printable(note), 8, style);
    }
    if let Some(help) = &found.help {
        text += &paragraph("  help", aside, &one_line(help), 8, style);
    }
    text + "\n"
}

pub fn short(sources: &Sources, found: &Diagnostic, style: Style) -> String {
    let Location { file, start, .. } = Location::of(sources, found.span);
    let heading = style.paint(colour(found.severity), &format!("{}[{}]", found.severity.name(), found.code));
    let guess = found.help.iter().filter(|help| help.starts_with("did you mean")).map(|help| format!(" ({help})"));
    let message: String = [found.message.clone()].into_iter().chain(guess).collect();
    format!("{}:{}:{}: {heading}: {}\n", one_line(&file), start.line, start.column, one_line(&message))
}

fn colour(severity: Severity) -> anstyle::Style {
    match severity {
        Severity::Error => AnsiColor::Red.on_default().bold(),
        Severity::Warning => AnsiColor::Yellow.on_default().bold(),
    }
}

/// `heading: body`, with the body's further lines indented.
fn paragraph(heading: &str, paint: anstyle::Style, body: &str, indent: usize, style: Style) -> String {
    let first = format!("{}: ", style.paint(paint, heading));
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(style.width.unwrap_or(usize::MAX))
        .initial_indent(&first)
        .subsequent_indent(&indent)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .break_words(false);
    textwrap::fill(body, options) + "\n"
}
