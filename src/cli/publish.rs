//! `world publish`.

use std::fs;
use std::path::{Path, PathBuf};

use super::write::{self, Content};
use super::{Exit, Failure, output, packs};
use crate::diagnostic::Diagnostic;
use crate::host::transcripts;
use crate::load::Loaded;
use crate::model::{Format, World};
use crate::page::Story;
use crate::publish::{Cover, archive, html};
use crate::report::{self, Findings};
use crate::words::one_line;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world publish my-game                        Write game.html, which plays in any browser
  world publish my-game --out my-game.zip      Write an archive to upload to itch.io
  world publish --no-hints --out entry.html    Leave out the `hint` command")]
pub struct Args {
    /// The pack's folder, or any file in it [default: the pack that holds the current folder]
    pack: Option<PathBuf>,
    /// The page to write or, if it ends in .zip, an archive that holds the page as index.html
    #[arg(long, value_name = "FILE", default_value = "game.html")]
    out: PathBuf,
    /// Give players no hints
    #[arg(long)]
    no_hints: bool,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let is_archive = is_archive(&args.out)?;
    let packs::Pack { world, loaded } = packs::open(args.pack.as_deref(), report::Format::Human)?;
    write::check(&args.out, Content::Page)?;
    let cover = cover(&world, &loaded)?;
    let seeds = (!args.no_hints).then(|| transcripts::seeds(&loaded.root, &world, &|| false));
    let story = Story { world, seeds };
    let page = html(&story, cover.as_ref());
    let bytes = page.and_then(|page| if is_archive { archive(&page) } else { Ok(page.into_bytes()) });
    let bytes = bytes.map_err(|error| Failure::io("make", &args.out, &error))?;
    write::file(&args.out, Content::Page, &bytes)?;

    let advice = if is_archive { "It holds the game as `index.html`." } else { "Open it in a browser to play." };
    let (path, megabytes) = (args.out.display().to_string(), bytes.len() as f64 / 1e6);
    output::print(&format!("Wrote `{}` ({megabytes:.1} MB). {advice}\n", one_line(&path)))?;
    if story.world.metadata.ifid.is_none() {
        let upgrade = if story.world.format == Format::One { "run `world upgrade`, then " } else { "" };
        output::progress(&format!(
            "note: this game has no IFID, by which catalogues know a game and browsers keep its saves\n\
             help: {upgrade}add this line to `world.yaml`: ifid: {:X}\n",
            uuid::Uuid::new_v4()
        ));
    }
    Ok(Exit::Fine)
}

fn is_archive(file: &Path) -> Result<bool, Failure> {
    match file.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase().as_str() {
        "html" | "htm" => Ok(false),
        "zip" => Ok(true),
        _ => Err(Failure::with_help(
            format!("`{}` is not the name of a page or an archive", file.display()),
            "give a name that ends in `.html` or `.zip`, such as `--out game.html`",
        )),
    }
}

fn cover(world: &World, loaded: &Loaded) -> Result<Option<Cover>, Failure> {
    let Some(name) = &world.metadata.cover else { return Ok(None) };
    let path = loaded.root.join(name.as_str());
    if let Some(cover) = Cover::new(fs::read(&path).map_err(|error| Failure::io("read", &path, &error))?) {
        return Ok(Some(cover));
    }
    let error = Diagnostic::error("invalid-value", name.span, format!("`{}` holds no PNG or JPEG image", name.value))
        .help("open it in a picture editor, and export it as one; a new name does not convert it");
    packs::refuse(Findings { sources: &loaded.sources, diagnostics: &[error] }, report::Format::Human)
}
