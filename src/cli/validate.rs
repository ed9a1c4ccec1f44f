//! `world validate`.

use super::{Exit, Failure};

#[derive(clap::Args)]
pub struct Args {
    path: Option<std::path::PathBuf>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    super::packs::open(args.path.as_deref(), crate::report::Format::Human)?;
    Ok(Exit::Fine)
}
