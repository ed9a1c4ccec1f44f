//! `world map`.

use std::path::{Path, PathBuf};

use super::write::{self, Content};
use super::{Exit, Failure, output, packs};
use crate::map::{Atlas, Chart, Drawing};
use crate::play::Lexicon;
use crate::reach::Reach;
use crate::report;

/// The width of text that does not go to a terminal.
const PAGE_WIDTH: usize = 120;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world map my-game                             Show the rooms in the terminal
  world map my-game --out map.svg               Draw them for a browser
  world map my-game --puzzles --out chart.svg   Draw what each key, recipe and flag opens
  world map --format dot | dot -Tpdf > map.pdf  Hand the map to Graphviz")]
pub struct Args {
    /// The pack's folder, or any file in it [default: the pack that holds the current folder]
    pack: Option<PathBuf>,
    /// How to draw it [default: by the ending of --out, or else text]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Draw what each key, recipe and flag opens, instead of the rooms
    #[arg(long)]
    puzzles: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// For Graphviz
    Dot,
    /// For Markdown pages on GitHub and GitLab
    Mermaid,
    /// A picture that any browser shows
    Svg,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let format = match (args.format, &args.out) {
        (Some(format), _) => format,
        (None, Some(file)) => format_of(file)?,
        (None, None) => Format::Text,
    };
    let world = packs::open(args.pack.as_deref(), report::Format::Human)?.world;
    let lexicon = Lexicon::new(&world);
    let reach = Reach::new(&world, &lexicon.dispatch);
    let drawing: Box<dyn Drawing> =
        if args.puzzles { Box::new(Chart::new(&reach)) } else { Box::new(Atlas::new(&reach)) };
    let drawn = match format {
        Format::Text => drawing.text(output::style().width.filter(|_| args.out.is_none()).unwrap_or(PAGE_WIDTH)),
        Format::Dot => drawing.dot(),
        Format::Mermaid => drawing.mermaid(),
        Format::Svg => drawing.svg(),
    };
    match args.out {
        Some(file) => write::file(&file, Content::Map, drawn.as_bytes())?,
        None => output::print(&drawn)?,
    }
    Ok(Exit::Fine)
}

fn format_of(file: &Path) -> Result<Format, Failure> {
    match file.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase().as_str() {
        "svg" => Ok(Format::Svg),
        "dot" | "gv" => Ok(Format::Dot),
        "mmd" | "mermaid" => Ok(Format::Mermaid),
        kind @ ("png" | "jpg" | "jpeg" | "gif" | "webp" | "pdf") => Err(Failure::with_help(
            format!("a map cannot be written as `.{kind}`"),
            "write `map.svg`, which a browser can show, print or convert",
        )),
        _ => Ok(Format::Text),
    }
}
