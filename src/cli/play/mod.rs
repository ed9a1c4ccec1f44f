//! `world play`.

mod draw;
mod folder;
mod prompt;
mod stream;

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use folder::SaveFolder;

use super::outcome::reason;
use super::watch::Watch;
use super::{Exit, Failure, output, packs};
use crate::console::{Console, Debugging, Edit, Options, Recorder, Reply};
use crate::report::{self, Findings};
use crate::tui;
use crate::words::printable;

const HINT_PATIENCE: Duration = Duration::from_secs(20);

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

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The story
    #[default]
    Human,
    /// A line of JSON for the start, and one for each line of input
    Json,
}

/// A pack's folder, watched for edits.
struct Watched {
    root: PathBuf,
    watch: Watch,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let is_json = args.format == Format::Json;
    let errors = if is_json { report::Format::Json } else { report::Format::Human };
    let packs::Pack { world, loaded } = packs::open(args.pack.as_deref(), errors)?;
    let watch = args.watch.then(|| Watch::new(std::slice::from_ref(&loaded.root))).transpose()?;
    let watched = watch.map(|watch| Watched { root: loaded.root, watch });
    let options = Options {
        store: Box::new(SaveFolder::new(args.save_dir.clone(), &world.title)),
        debug: if args.debug { Debugging::On } else { Debugging::Off },
        record: args.record.as_deref().map(recorder).transpose()?,
        ..options(HINT_PATIENCE)
    };
    let mut console = Console::new(world, loaded.sources, options);
    let resumed = args.load.as_deref().map(|name| console.load(name)).transpose().map_err(as_failure)?;

    let at_a_terminal = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_json;
    let can_draw = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let watched = watched.as_ref();
    let outcome = if at_a_terminal && can_draw && !args.plain {
        full_screen(&mut console, resumed, watched, Duration::from_millis(args.step_ms.into()))
    } else {
        let opening = match resumed {
            Some(scene) => console.title().then(scene),
            None => console.new_game(),
        };
        if at_a_terminal {
            prompt::play(&mut console, &opening, watched)
        } else {
            let has_quit = stream::play(&mut console, &opening, watched, args.format)?;
            // A script that merely ran out must not replace the game that a person left unfinished.
            if !has_quit && args.save_dir.is_none() && !io::stdin().is_terminal() {
                return Ok(Exit::Fine);
            }
            Ok(())
        }
    };
    if let Err(problem) = console.autosave() {
        output::progress(&format!("{}\n", printable(&problem)));
    }
    outcome.map(|()| Exit::Fine)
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

fn read_again(root: &Path) -> Edit {
    match packs::load(root) {
        Ok(crate::load::Loaded { world: Some(world), sources, .. }) => Edit::Loaded(Box::new(world), sources),
        Ok(loaded) => {
            let findings = Findings { sources: &loaded.sources, diagnostics: &loaded.errors };
            Edit::Broken(report::render(report::Format::Human, &[findings], report::Style::default()))
        }
        Err(Failure::CouldNotRun { message, .. }) => Edit::Broken(format!("error: {message}")),
        Err(Failure::Quiet(_)) => Edit::Broken(String::new()),
    }
}

/// Writes each exchange as it happens, so that a kill loses none. An old file stays until the game begins.
fn recorder(path: &Path) -> Result<Recorder, Failure> {
    if super::disk::is_yaml(path) {
        let message = format!("`{}` is the name of a YAML file, not of a transcript", path.display());
        return Err(Failure::with_help(message, "record to a file such as `tests/win.txt`"));
    }
    let open = || {
        std::fs::create_dir_all(super::disk::openable(path.parent().unwrap_or(Path::new(""))))?;
        File::options().create(true).append(true).open(path)
    };
    let mut file = open().map_err(|error| Failure::io("write", path, &error))?;
    let mut is_stale = file.metadata().is_ok_and(|about| about.is_file());
    let path = path.to_owned();
    Ok(Box::new(move |text| {
        let emptied = if std::mem::take(&mut is_stale) { File::create(&path).map(|_| ()) } else { Ok(()) };
        emptied.and_then(|()| file.write_all(text.as_bytes())).map_err(|error| reason(&error))
    }))
}

/// A sentence of the game's, as a message of the command line's.
fn as_failure(reply: Reply) -> Failure {
    let text = reply.text();
    let mut letters = text.trim_end_matches('.').chars();
    Failure::new(letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect::<String>())
}
