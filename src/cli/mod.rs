//! The command line: arguments, exit codes, and a file for each command that needs one.

mod explain;
mod init;
mod map;
mod messages;
mod outcome;
mod output;
mod packs;
mod play;
mod prove;
mod publish;
mod reach;
mod schema;
mod test;
mod upgrade;
mod validate;
mod workflow;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::host::{disk, watch, write};
use outcome::{Exit, Failure};

/// Write text adventures in YAML: lint them, prove that they can be won, and play them
#[derive(Parser)]
#[command(name = "world", bin_name = "world", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  world init my-game       Start a game
  world play my-game       Play it
  world validate my-game   Find mistakes in it
  world prove my-game      Check that it can be won, and that nobody can get stuck
  world publish my-game    Make a web page of it, to give to players

Exit codes:
  0  fine
  1  the pack has a fault
  2  the command could not run
  3  `prove` found no fault, but ran out of time or memory";

#[derive(Subcommand)]
enum Command {
    /// Write a small playable pack, set up for editors and CI
    Init(init::Args),
    /// Play a pack
    Play(play::Args),
    /// Report every error and warning of the packs at or below each path
    #[command(visible_alias = "lint")]
    Validate(validate::Args),
    /// Prove that a game can be won and that no player can get stuck
    Prove(prove::Args),
    /// Replay a pack's transcripts
    Test(test::Args),
    /// Write the game as one web page that anyone can play
    Publish(publish::Args),
    /// Show which rooms, items and endings can be reached
    Reach(reach::Args),
    /// Draw a pack's rooms, or its puzzles
    Map(map::Args),
    /// Move a pack to the newest format, keeping its comments and layout
    Upgrade(upgrade::Args),
    /// List the built-in replies, which a pack can replace
    Messages(messages::Args),
    /// Show a rule's page, or the list of rules
    Explain(explain::Args),
    /// Print the JSON Schemas that give editors completion
    Schema(schema::Args),
    /// Run the language server on standard input and output
    #[command(after_help = "Examples:
  world lsp    What an editor runs; it is not for typing at")]
    Lsp {
        /// Accepted for editors that always pass it
        #[arg(long, hide = true)]
        stdio: bool,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Examples:
  world completions bash > ~/.local/share/bash-completion/completions/world
  world completions fish > ~/.config/fish/completions/world.fish")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the `world` command with these arguments, the first of which is the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let outcome = match Cli::try_parse_from(arguments.into_iter().map(Into::into)) {
        Ok(cli) => dispatch(cli.command),
        Err(usage) => {
            // With its reader gone, there is nobody to tell.
            let _ = usage.print();
            Ok(if usage.use_stderr() { Exit::CouldNotRun } else { Exit::Fine })
        }
    };
    ExitCode::from(outcome.unwrap_or_else(output::report) as u8)
}

fn dispatch(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Init(args) => init::run(args),
        Command::Play(args) => play::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Prove(args) => prove::run(args),
        Command::Test(args) => test::run(args),
        Command::Publish(args) => publish::run(args),
        Command::Reach(args) => reach::run(args),
        Command::Map(args) => map::run(args),
        Command::Upgrade(args) => upgrade::run(args),
        Command::Messages(args) => messages::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Schema(args) => schema::run(args),
        // The protocol asks for 1 when the editor leaves without `shutdown`.
        Command::Lsp { .. } => Ok(if crate::lsp::serve() { Exit::Fine } else { Exit::Fault }),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "world", &mut script);
            output::print(&String::from_utf8_lossy(&script))?;
            Ok(Exit::Fine)
        }
    }
}
