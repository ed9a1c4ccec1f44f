//! `world test`.

mod finding;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstyle::AnsiColor;

use super::write::{self, Content};
use super::{Exit, Failure, output, packs};
use crate::console::{Console, Debugging, MemoryStore, Options};
use crate::play::transcript::{Exchange, Notes, Transcript};
use crate::play::{Coverage, Tally};
use crate::report::{Format, Style, inert};
use crate::source::{Decoded, SourceFile};
use crate::words::{count, one_line, printable};

/// Once a game has gone another way, most later differences follow from the first.
const MOST_DIFFERENCES: usize = 3;

const NO_COMMAND: &str = "this file has no command, so it is not a transcript
  help: start each command with `> `; if these are notes, give the file another ending, such as `.md`";
const NO_OPENING: &str = "no line of the text before the first command is in the game's opening
  help: if these are notes, start each line with `#`; if this is an old opening, delete it";
const NO_REPLY: &str = "this text stands apart from its command, and the game says no line of this file
  help: if these are notes, give the file another ending, such as `.md`; if this is an old reply, delete it";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world test my-game              Replay every transcript in my-game/tests
  world test my-game --bless      Accept what the game says now
  world test my-game --coverage   List what no transcript reaches")]
pub struct Args {
    /// The pack's folder, or a file in it [default: the pack that holds the current folder]
    pack: Option<PathBuf>,
    /// Rewrite the expected output of each transcript that fails
    #[arg(long)]
    bless: bool,
    /// List the rooms, recipes, actions, events and endings that no transcript reaches
    #[arg(long)]
    coverage: bool,
    /// As --coverage, and fail if there are any
    #[arg(long)]
    deny_uncovered: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let packs::Pack { world, loaded } = packs::open(args.pack.as_deref(), Format::Human)?;
    let paths = finding::transcripts(&loaded.root)?;
    let style = output::style();
    let mut coverage = Coverage::new(&world);
    let options = Options { debug: Debugging::Unlisted, ..super::play::options(Duration::from_secs(120)) };
    let mut console = Console::new(world, loaded.sources, options);
    let mut verdicts = Vec::new();
    for path in &paths {
        let (verdict, details) = check(&mut console, &mut coverage, path, args.bless, style)?;
        let (word, colour) = match verdict {
            Verdict::Passed => ("ok", AnsiColor::Green),
            Verdict::Blessed => ("blessed", AnsiColor::Yellow),
            Verdict::Failed | Verdict::Unusable => ("FAILED", AnsiColor::Red),
        };
        verdicts.push(verdict);
        let word = style.paint(colour.on_default().bold(), &format!("{word:<7}"));
        output::print(&inert(&format!("{word} {}\n{details}", output::path(path))))?;
    }
    if !verdicts.is_empty() {
        output::print(&summary(&verdicts))?;
    }
    finding::confirm_all_found(&loaded.root, &paths)?;

    let tallies = coverage.tallies(console.world());
    if args.coverage || args.deny_uncovered {
        output::print(&inert(&coverage_report(&console, &tallies)))?;
    }
    let has_gaps = args.deny_uncovered && tallies.iter().any(|tally| !tally.missed.is_empty());
    let has_failed = verdicts.iter().any(|verdict| matches!(verdict, Verdict::Failed | Verdict::Unusable));
    Ok(if has_failed || has_gaps { Exit::Fault } else { Exit::Fine })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Passed,
    Blessed,
    Failed,
    /// It fails, and blessing would not help or would do harm.
    Unusable,
}

/// Replays one transcript. The text says how it failed.
fn check(
    console: &mut Console,
    coverage: &mut Coverage,
    path: &Path,
    bless: bool,
    style: Style,
) -> Result<(Verdict, String), Failure> {
    let bytes = std::fs::read(path).map_err(|error| Failure::io("read", path, &error))?;
    let Decoded { text, encoding, fault } = Decoded::new(bytes.clone());
    let file = SourceFile::new(path.into(), String::new(), text, encoding);
    let unusable =
        |line: usize, why: &str| Ok((Verdict::Unusable, format!("\n{}:{line}: {why}\n\n", output::path(path))));
    if let Some((at, fault)) = fault {
        return unusable(file.line_of(at) + 1, &printable(&fault));
    }
    console.reset(Box::new(MemoryStore::default()));
    let transcript = Transcript::replay(&file.text, |typed| {
        let reply = match typed {
            Some(line) => console.submit(line),
            None => console.new_game(),
        };
        coverage.add(console.world(), console.trace());
        reply.text()
    });
    let wrong = transcript.differences();
    match transcript.notes() {
        _ if wrong.is_empty() => return Ok((Verdict::Passed, String::new())),
        Some(Notes::WholeFile) => return unusable(1, NO_COMMAND),
        Some(Notes::Opening(line)) => return unusable(line, NO_OPENING),
        Some(Notes::AfterQuotation(line)) => return unusable(line, NO_REPLY),
        None if bless => {
            let text = transcript.blessed().replace('\n', file.newline());
            write::file(path, Content::EditOf(&bytes), &encoding.encode(&text))?;
            return Ok((Verdict::Blessed, String::new()));
        }
        None => {}
    }
    let differences = wrong.iter().take(MOST_DIFFERENCES).map(|exchange| difference(path, exchange, style));
    let mut details: String = differences.collect();
    if let Some(more @ 1..) = wrong.len().checked_sub(MOST_DIFFERENCES) {
        let _ = writeln!(details, "\n... and {}.", count(more, "more difference"));
    }
    Ok((Verdict::Failed, details + "\n"))
}

fn difference(path: &Path, exchange: &Exchange, style: Style) -> String {
    let expected: Vec<&str> = exchange.expected.iter().map(|&(_, line)| line).collect();
    let found: Vec<&str> = exchange.found.lines().collect();
    let agreeing = expected.iter().zip(&found).take_while(|(expected, found)| expected == found).count();
    let line = exchange.expected.get(agreeing).or(exchange.expected.last()).map_or(exchange.line, |&(line, _)| line);
    let what = exchange.typed.map_or("the opening".into(), |typed| format!("the reply to `{}`", one_line(typed)));
    let place = style.bold(&format!("{}:{line}", output::path(path)));
    let mut text = format!("\n{place}: {what} differs (- expected, + found)\n");
    for change in diff::slice(&expected, &found) {
        let (sign, paint, line) = match change {
            diff::Result::Both(line, _) => (' ', anstyle::Style::new(), line),
            diff::Result::Left(line) => ('-', AnsiColor::Red.on_default(), line),
            diff::Result::Right(line) => ('+', AnsiColor::Green.on_default(), line),
        };
        let _ = writeln!(text, "{}", style.paint(paint, format!("{sign} {}", printable(line)).trim_end()));
    }
    text
}

fn summary(verdicts: &[Verdict]) -> String {
    let with = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let failed = with(Verdict::Failed) + with(Verdict::Unusable);
    let counts = [(with(Verdict::Passed), "passed"), (with(Verdict::Blessed), "blessed"), (failed, "failed")];
    let counts: Vec<_> = counts.iter().filter(|(n, _)| *n > 0).map(|(n, word)| format!("{n} {word}")).collect();
    let advice = match with(Verdict::Failed) {
        0 => "",
        _ => " If the game is right, `world test --bless` accepts what it says.",
    };
    format!("\n{}: {}.{advice}\n", count(verdicts.len(), "transcript"), counts.join(", "))
}

fn coverage_report(console: &Console, tallies: &[Tally]) -> String {
    let mut text = String::from("\nCoverage\n");
    for Tally { kind, total, missed } in tallies {
        let _ = writeln!(text, "  {:<8} {} of {total}", format!("{kind}s"), total - missed.len());
    }
    let missed = tallies.iter().flat_map(|tally| tally.missed.iter().map(|missed| (tally.kind, missed)));
    let line = |(kind, (span, name)): (_, &(_, String))| {
        format!("  {}\n", one_line(&format!("{}: {kind} {name}", console.sources().place(*span))))
    };
    match missed.map(line).collect::<String>() {
        lines if lines.is_empty() => text + "\nThe transcripts reach everything.\n",
        lines => format!("{text}\nNo transcript reaches:\n{lines}"),
    }
}
