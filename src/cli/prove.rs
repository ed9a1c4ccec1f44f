//! `world prove`.

mod results;

use std::cell::Cell;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::packs::{self, Pack};
use super::write::{self, Content};
use super::{Exit, Failure, output};
use crate::analysis;
use crate::diagnostic::{Diagnostic, Severity};
use crate::host::transcripts;
use crate::play::{Response, Session, transcript};
use crate::prove::{self, Budget, Methods, Progress, Proof, Safety};
use crate::report::{self, Findings, Format};

#[derive(clap::Args)]
#[command(after_help = "\
Careful play is any play that does not drop, put away, close, lock or switch off something where that cannot help.
Ctrl-C stops the search and prints what is known so far.

Examples:
  world prove my-game                  Can it be won? Can a player get stuck?
  world prove my-game --strict         Fail if even a careless player can get stuck
  world prove my-game --walkthrough    Print a way to win
  world prove my-game --transcript my-game/tests/win.txt    Keep it as a test
  world prove my-game --format github  In GitHub Actions")]
pub struct Args {
    /// The pack's folder, or any file in it [default: the pack that holds the current folder]
    pack: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Give up after this long, and call what is still open unknown
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
    /// Give up on a search that needs more memory than this
    #[arg(long, value_name = "MEGABYTES", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Also fail on a dead end that only careless play reaches
    #[arg(long)]
    strict: bool,
    /// Print the whole walkthrough, one command to a line
    #[arg(long)]
    walkthrough: bool,
    /// Write the walkthrough, with the game's replies, as a transcript for `world test`
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// Try every state one by one, with no reductions. Slow, and only for checking the prover
    #[arg(long)]
    exhaustive: bool,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn run(args: Args) -> Result<Exit, Failure> {
    let start = Instant::now();
    let Pack { world, loaded } = packs::open(args.pack.as_deref(), args.format)?;
    args.transcript.iter().try_for_each(|path| write::check(path, Content::Transcript))?;
    let mut proof = search(&args, start, |methods, budget| {
        // Vast transcripts must leave time for the proof.
        let has_read_enough = || INTERRUPTED.load(Ordering::Relaxed) || start.elapsed() >= args.timeout / 3;
        let seeds = transcripts::seeds(&loaded.root, &world, &has_read_enough);
        prove::prove(&world, &loaded.sources, &seeds, methods, budget)
    });
    let mut diagnostics = std::mem::take(&mut proof.diagnostics);
    for found in diagnostics.iter_mut().filter(|found| args.strict && found.code == "careless-dead-end") {
        found.severity = Severity::Error;
    }
    let diagnostics = analysis::filter_findings(&loaded, diagnostics);
    let findings = [Findings { sources: &loaded.sources, diagnostics: &diagnostics }];
    let style = output::style();
    output::print(&match args.format {
        Format::Json => report::json_text(&results::json(&world, &proof, report::json_diagnostics(&findings))),
        Format::Sarif => report::render(args.format, &findings, style),
        format => {
            let summary = results::summary(&world, &proof, args.walkthrough, style);
            report::render(format, &findings, style) + &report::inert(&summary)
        }
    })?;
    match (&args.transcript, &proof.walkthrough) {
        (Some(path), Some(moves)) => write_transcript(path, Session::new(world), moves)?,
        (Some(_), None) => output::progress("There is no walkthrough, so no transcript was written.\n"),
        (None, _) => {}
    }
    Ok(exit(&proof, &diagnostics, args.strict))
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "expected a number of seconds, such as `30` or `0.5`".into())
}

/// Runs a proof against the clock and Ctrl-C, showing its progress once it has taken a while.
fn search(args: &Args, start: Instant, prove: impl FnOnce(Methods, Budget<'_>) -> Proof) -> Proof {
    // A second Ctrl-C is for someone who does not want the answer at all. Without the handler, the first is.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
    let is_terminal = std::io::stderr().is_terminal();
    let (delay, interval) = if is_terminal { (500, 100) } else { (5000, 5000) };
    let (next_report, is_shown) = (Cell::new(Duration::from_millis(delay)), Cell::new(false));
    let progress = |Progress { question, states }| {
        let elapsed = start.elapsed();
        if elapsed >= next_report.get() {
            next_report.set(elapsed + Duration::from_millis(interval));
            is_shown.set(is_terminal);
            let line = format!("Working on {question}: {states} states in {} s", elapsed.as_secs());
            show(&if is_terminal { format!("\r{line}\x1b[K") } else { line + "\n" });
        }
    };
    // Putting the answers into words takes time too.
    let deadline = args.timeout - args.timeout / 20;
    let should_stop = || INTERRUPTED.load(Ordering::Relaxed) || start.elapsed() >= deadline;
    let memory = (args.memory as usize).saturating_mul(1 << 20);
    let methods = if args.exhaustive { Methods::EXHAUSTIVE } else { Methods::ALL };
    let proof = prove(methods, Budget { progress: &progress, memory, ..Budget::until(&should_stop) });
    if is_shown.get() {
        show("\r\x1b[K");
    }
    proof
}

/// Writes to standard error as it is, since `NO_COLOR` is no reason not to clear a line.
fn show(text: &str) {
    // Progress that cannot be shown is no reason to stop.
    let _ = std::io::Write::write_all(&mut std::io::stderr(), text.as_bytes());
}

fn exit(proof: &Proof, diagnostics: &[Diagnostic], is_strict: bool) -> Exit {
    let is_open = proof.winnable.is_none()
        || proof.careful_play == Safety::Unknown
        || (is_strict && proof.any_play == Safety::Unknown)
        || proof.bypasses.iter().any(Option::is_none);
    match () {
        () if diagnostics.iter().any(Diagnostic::is_error) => Exit::Fault,
        () if is_open => Exit::Unknown,
        () => Exit::Fine,
    }
}

fn write_transcript(path: &Path, mut session: Session, moves: &[String]) -> Result<(), Failure> {
    let mut text = transcript::output(&session.begin().text());
    for line in moves.iter().flat_map(|lines| lines.lines()) {
        text += &format!("\n{}\n", transcript::prompt(line));
        if let Response::Told(reply) = session.submit(line) {
            text += &transcript::output(&reply.text());
        }
    }
    Ok(write::file(path, Content::Transcript, text.as_bytes())?)
}
