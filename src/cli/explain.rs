//! `world explain`.

use std::fmt::Write;

use super::{Exit, Failure, output};
use crate::lint::{self, Rule, reference};
use crate::report::Style;
use crate::words::{fold, nearest, quoted_list};

/// Prose is hard to read in longer lines.
const WIDEST: usize = 100;
const WIDTH_WHEN_PIPED: usize = 80;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  world explain                 Every rule, with a line on each
  world explain one-way-exit    Why it matters, an example, and how to mend it")]
pub struct Args {
    /// The name of a rule, as a warning or an error shows it
    rule: Option<String>,
    /// Print every page as Markdown, as in docs/rules.md
    #[arg(long, hide = true, conflicts_with = "rule")]
    markdown: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let style = output::style();
    let width = style.width.map_or(WIDTH_WHEN_PIPED, |width| width.min(WIDEST));
    output::print(&match args.rule {
        Some(name) => page(find(&name)?, style, width),
        None if args.markdown => reference::markdown(),
        None => index(style, width),
    })?;
    Ok(Exit::Fine)
}

fn find(typed: &str) -> Result<&'static Rule, Failure> {
    let name = fold(typed.trim()).replace(['_', ' '], "-");
    lint::named(&name).ok_or_else(|| {
        let names = || lint::all().map(|rule| rule.name);
        let near: Vec<_> = match nearest(&name, names()) {
            Some(near) => vec![near],
            None => names().filter(|other| name.len() > 2 && other.contains(&name)).take(5).collect(),
        };
        let help = match near.is_empty() {
            true => "`world explain` lists the rules".into(),
            false => format!("did you mean {}?", quoted_list(near, "or")),
        };
        Failure::with_help(format!("there is no rule `{typed}`"), help)
    })
}

fn index(style: Style, width: usize) -> String {
    let name_width = lint::all().map(|rule| rule.name.len()).max().unwrap_or(0);
    // On a narrow terminal a summary goes under its name.
    let is_narrow = width < name_width + 40;
    let mut text = String::new();
    for (group, rules) in reference::groups() {
        let _ = writeln!(text, "{}", style.bold(group.title()));
        for rule in rules {
            text += &match is_narrow {
                true => format!("  {}\n{}", rule.name, wrapped(rule.summary, width, "    ")),
                false => wrapped(rule.summary, width, &format!("  {:name_width$}  ", rule.name)),
            };
        }
        text.push('\n');
    }
    text + &wrapped("`world explain RULE` shows a rule's page.", width, "")
}

fn page(rule: &Rule, style: Style, width: usize) -> String {
    let mut text = format!("{}\n{}", style.bold(rule.name), wrapped(rule.summary, width, ""));
    for block in rule.explanation.trim().split("\n\n") {
        text.push('\n');
        text += &match block.as_bytes() {
            [b'-', b' ', ..] => block[2..].split("\n- ").map(|point| wrapped(point, width, "  - ")).collect(),
            [b'`', b'`', b'`', ..] | [b'|' | b' ', ..] => verbatim(block),
            _ => wrapped(block, width, ""),
        };
    }
    if !rule.example.is_empty() {
        let _ = writeln!(text, "\n{}", style.bold("A pack with this fault"));
        for (name, content) in reference::example_files(rule) {
            text += &format!("\n  {}\n{}", style.paint(anstyle::Style::new().underline(), name), verbatim(&content));
        }
    }
    text + "\n" + &wrapped(&reference::how_to_silence(rule), width, "")
}

/// `prose` after `lead`, with its further lines indented as far.
fn wrapped(prose: &str, width: usize, lead: &str) -> String {
    let indent = " ".repeat(lead.len());
    let options = textwrap::Options::new(width).initial_indent(lead).subsequent_indent(&indent);
    let options = options.word_separator(textwrap::WordSeparator::AsciiSpace);
    let words: Vec<_> = prose.split_whitespace().collect();
    textwrap::fill(&words.join(" "), options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}

fn verbatim(block: &str) -> String {
    let lines = block.lines().filter(|line| !line.starts_with("```"));
    lines.map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}
