//! `world test`.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anstyle::AnsiColor;
use similar::{ChangeTag, TextDiff};
use walkdir::WalkDir;

use super::disk::{is_hidden, write_atomically};
use super::{Exit, Failure, output, packs};
use crate::console::{Console, Debugging, MemoryStore, Options};
use crate::play::transcript::{self, Exchange, Transcript};
use crate::play::{Coverage, Tally};
use crate::report::{Format, Style};
use crate::source::{Decoded, SourceFile};
use crate::words::{count, one_line, printable};

/// Once a game has gone another way, most later differences are echoes of the first.
const MOST_DIFFERENCES: usize = 3;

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
    let folder = loaded.root.join("tests");
    let paths = transcripts(&folder)?;
    let style = output::style();
    let mut coverage = Coverage::new(&world);
    let options = Options { debug: Debugging::Unlisted, ..super::play::options(Duration::from_secs(120)) };
    let mut console = Console::new(world, loaded.sources, options);
    let (mut failed, mut blessed) = (0, 0);
    for path in &paths {
        let (verdict, details) = check(&mut console, &mut coverage, path, args.bless, style)?;
        let (word, colour) = match verdict {
            Verdict::Passed => ("ok", AnsiColor::Green),
            Verdict::Blessed => ("blessed", AnsiColor::Yellow),
            Verdict::Failed => ("FAILED", AnsiColor::Red),
        };
        failed += usize::from(verdict == Verdict::Failed);
        blessed += usize::from(verdict == Verdict::Blessed);
        let word = style.paint(colour.on_default().bold(), &format!("{word:<7}"));
        output::print(&format!("{word} {}\n{details}", shown(path)))?;
    }
    output::print(&summary(&folder, paths.len(), failed, blessed))?;

    let tallies = coverage.tallies(console.world());
    if args.coverage || args.deny_uncovered {
        output::print(&coverage_report(&console, &tallies))?;
    }
    let has_gaps = args.deny_uncovered && tallies.iter().any(|tally| !tally.missed.is_empty());
    Ok(if failed > 0 || has_gaps { Exit::Fault } else { Exit::Fine })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Passed,
    Blessed,
    Failed,
}

fn transcripts(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut paths = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| !is_hidden(entry.path())).take_while(|_| folder.exists()) {
        let entry = entry.map_err(|error| {
            let place = error.path().unwrap_or(folder).to_owned();
            let cause = error
                .into_io_error()
                .unwrap_or_else(|| std::io::Error::other("it is a link to a folder that holds it"));
            Failure::io("read", &place, &cause)
        })?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("txt")) {
            paths.push(entry.into_path());
        }
    }
    Ok(paths)
}

/// Replays one transcript. The text says how it failed.
fn check(
    console: &mut Console,
    coverage: &mut Coverage,
    path: &Path,
    bless: bool,
    style: Style,
) -> Result<(Verdict, String), Failure> {
    let Decoded { text, encoding, fault } =
        Decoded::new(std::fs::read(path).map_err(|it| Failure::io("read", path, &it))?);
    let file = SourceFile::new(path.into(), String::new(), text, encoding);
    if let Some((at, fault)) = fault {
        return Ok((Verdict::Failed, format!("\n{}:{}: {}\n\n", shown(path), file.line_of(at) + 1, printable(&fault))));
    }
    let transcript = Transcript::parse(&file.text);
    console.reset(Box::new(MemoryStore::default()));
    let play = |exchange: &Exchange| {
        let reply = match exchange.typed {
            Some(line) => console.submit(line),
            None => console.new_game(),
        };
        coverage.add(console.world(), console.trace());
        transcript::output(&reply.text())
    };
    let outputs: Vec<String> = transcript.exchanges.iter().map(play).collect();
    let checked = transcript.exchanges.iter().zip(&outputs).skip(transcript.skips_opening().into());
    let wrong: Vec<_> = checked.filter(|(exchange, output)| !exchange.expects(output)).collect();
    if wrong.is_empty() {
        return Ok((Verdict::Passed, String::new()));
    }
    if bless {
        let text = transcript.with_outputs(&outputs).replace('\n', file.newline());
        write_atomically(path, &encoding.encode(&text)).map_err(|error| Failure::io("write", path, &error))?;
        return Ok((Verdict::Blessed, String::new()));
    }
    let differences =
        wrong.iter().take(MOST_DIFFERENCES).map(|(exchange, output)| difference(path, exchange, output, style));
    let mut details: String = differences.collect();
    if let Some(more @ 1..) = wrong.len().checked_sub(MOST_DIFFERENCES) {
        let _ = writeln!(details, "\n... and {}.", count(more, "more difference"));
    }
    Ok((Verdict::Failed, details + "\n"))
}

fn difference(path: &Path, exchange: &Exchange, output: &str, style: Style) -> String {
    let expected: Vec<&str> = exchange.expected.iter().map(|&(_, line)| line).collect();
    let found: Vec<&str> = output.lines().collect();
    let agreeing = expected.iter().zip(&found).take_while(|(expected, found)| expected == found).count();
    let line = exchange.expected.get(agreeing).or(exchange.expected.last()).map_or(exchange.line, |&(line, _)| line);
    let what = exchange.typed.map_or("the opening".into(), |typed| format!("the reply to `{}`", one_line(typed)));
    let place = style.paint(anstyle::Style::new().bold(), &format!("{}:{line}", shown(path)));
    let mut text = format!("\n{place}: {what} differs (- expected, + found)\n");
    for change in TextDiff::from_slices(&expected, &found).iter_all_changes() {
        let (sign, paint) = match change.tag() {
            ChangeTag::Equal => (' ', anstyle::Style::new()),
            ChangeTag::Delete => ('-', AnsiColor::Red.on_default()),
            ChangeTag::Insert => ('+', AnsiColor::Green.on_default()),
        };
        let _ = writeln!(text, "{}", style.paint(paint, format!("{sign} {}", printable(change.value())).trim_end()));
    }
    text
}

fn summary(folder: &Path, total: usize, failed: usize, blessed: usize) -> String {
    if total == 0 {
        let example = shown(&folder.join("first.txt"));
        return format!(
            "There are no transcripts in `{}`. `world play --record {example}` makes one.\n",
            shown(folder)
        );
    }
    let counts = [(total - failed - blessed, "passed"), (blessed, "blessed"), (failed, "failed")];
    let counts: Vec<_> = counts.iter().filter(|(n, _)| *n > 0).map(|(n, word)| format!("{n} {word}")).collect();
    let advice = if failed > 0 { " If the game is right, `world test --bless` accepts what it says." } else { "" };
    format!("\n{}: {}.{advice}\n", count(total, "transcript"), counts.join(", "))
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

fn shown(path: &Path) -> String {
    one_line(&path.display().to_string()).into()
}
