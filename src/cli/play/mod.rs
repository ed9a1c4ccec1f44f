//! `world play`.

mod draw;
mod folder;
mod prompt;
mod record;
mod shared;
mod stream;
mod watched;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use folder::SaveFolder;
use stream::Format;
use watched::{Watched, read_again};

use super::outcome::reason;
use super::{Exit, Failure, output, packs};
use crate::console::{Console, Debugging, HINT_PATIENCE, Options, Reply};
use crate::host::transcripts;
use crate::{report, tui};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world play my-game                                   Play, full screen
  world play my-game --plain --watch --debug           Try each edit as you save it
  world play my-game --record my-game/tests/win.txt    Make a transcript for `world test`
  world play my-game --format json < commands.txt      Drive it from a program")]
pub struct Args {
    /// The pack's folder, or a file in it [default: the pack that holds the current folder]
    pack: Option<PathBuf>,
    /// Play line by line, without the full screen
    #[arg(long)]
    plain: bool,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Keep saves in this folder [default: one for this game in your data folder]
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// Go on from this save; `autosave` is where you last quit
    #[arg(long, value_name = "NAME", conflicts_with = "record")]
    load: Option<String>,
    /// Write the game to this file, as a transcript
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Reload the pack on each edit, and replay the game so far
    #[arg(long)]
    watch: bool,
    /// Add the writer's commands; `/help` lists them
    #[arg(long)]
    debug: bool,
    /// How long `go to` stays in each room on the full-screen map
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 300)]
    step_ms: u32,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let is_json = args.format == Format::Json;
    let errors = if is_json { report::Format::Json } else { report::Format::Human };
    let root = packs::find(args.pack.as_deref())?;
    // Before loading, so that no edit falls between the two.
    let watched = args.watch.then(|| Watched::new(root.clone()));
    let packs::Pack { world, loaded } = packs::open_at(&root, errors)?;
    let at_a_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_json;
    let is_full_screen = at_a_terminal && !args.plain && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let mut options = Options {
        store: Box::new(SaveFolder::new(args.save_dir.clone(), &world, &root)?),
        debug: if args.debug { Debugging::On } else { Debugging::Off },
        record: args.record.as_deref().map(record::recorder).transpose()?,
        on_slow_hint: if is_full_screen { |_| () } else { |notice| output::progress(&format!("{notice}\n")) },
        ..options(HINT_PATIENCE)
    };
    // `world test` gives hints no seeds, and has to get the ones that were recorded.
    if args.record.is_none() {
        options.seeds = Box::new(move |world, should_stop| transcripts::seeds(&root, world, should_stop));
    }
    let mut console = Console::new(world, loaded.sources, options);
    console.recover();
    let resumed = args.load.as_deref().map(|name| console.load(name)).transpose();
    let resumed = resumed.map_err(|refusal| as_failure(&refusal.text()))?;

    let watched = watched.as_ref();
    // A script that merely stops must not replace the game that a person left unfinished.
    let always_saves = args.save_dir.is_some() || io::stdin().is_terminal();
    let leave = |console: &mut Console| _ = finish(console, always_saves).map_err(output::report);
    let has_quit = if is_full_screen {
        full_screen(&mut console, resumed, watched, Duration::from_millis(args.step_ms.into())).map(|()| true)
    } else {
        let opening = match resumed {
            Some(scene) => console.title().then(scene),
            None => console.new_game(),
        };
        if at_a_terminal {
            prompt::play(&mut console, &opening, watched, leave).map(|()| true)
        } else {
            shared::with_signals(&mut console, leave, |console| stream::play(console, &opening, watched, args.format))
        }
    };
    let finished = finish(&mut console, always_saves || matches!(has_quit, Ok(true)));
    has_quit.and(finished)
}

/// Fails if any save or recording of this game did.
fn finish(console: &mut Console, autosaves: bool) -> Result<Exit, Failure> {
    if autosaves && let Ok(Some(notice)) = console.autosave() {
        output::progress(&format!("{notice}\n"));
    }
    console.stop_recording();
    console.failures().iter().for_each(|problem| _ = output::report(as_failure(problem)));
    if console.failures().is_empty() { Ok(Exit::Fine) } else { Err(Failure::Quiet(Exit::CouldNotRun)) }
}

/// Options with a real clock.
pub fn options(patience: Duration) -> Options {
    let start = Instant::now();
    Options { clock: Box::new(move || start.elapsed()), patience, ..Options::default() }
}

fn full_screen(
    console: &mut Console,
    opening: Option<Reply>,
    watched: Option<&Watched>,
    step: Duration,
) -> Result<(), Failure> {
    let root = watched.map(|watched| watched.root.clone()).unwrap_or_default();
    let settings = tui::Settings {
        step,
        colour: output::style().colour,
        opening,
        edits: watched.map(|watched| watched.watch.edits.clone()),
        reload: Box::new(move || read_again(&root)),
    };
    tui::run(console, settings).map_err(|error| {
        Failure::with_help(format!("cannot use the terminal: {}", reason(&error)), "`--plain` plays line by line")
    })
}

/// A sentence of the game's, as a message of the command line's.
fn as_failure(text: &str) -> Failure {
    let mut letters = text.trim_end_matches('.').chars();
    Failure::new(letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect::<String>())
}
