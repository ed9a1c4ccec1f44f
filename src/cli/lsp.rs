//! `world lsp`.

use super::{Exit, Failure};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world lsp    What an editor runs; it is not for typing at")]
pub struct Args {
    /// Accepted for editors that always pass it
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(_: Args) -> Result<Exit, Failure> {
    // The protocol asks for 1 when the editor leaves without `shutdown`.
    Ok(if crate::lsp::serve() { Exit::Fine } else { Exit::Fault })
}
