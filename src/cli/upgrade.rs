//! `world upgrade`.

use std::path::PathBuf;

use super::disk::{Disk, openable};
use super::write::{self, Content};
use super::{Exit, Failure, output, packs};
use crate::analysis::{self, Difference, Fixed};
use crate::load::Loaded;
use crate::model::Format;
use crate::report::{self, Findings};
use crate::words::{count, one_line};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world upgrade my-game    Set `format: 2`, escape the text, and list what plays differently")]
pub struct Args {
    /// The pack's folder, or any file in it [default: the pack that holds this folder]
    pack: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let root = packs::find(args.pack.as_deref())?;
    let before = packs::load(&root, report::Format::Human)?;
    match before.format() {
        Some(Format::One) => {}
        Some(Format::Two) => return output::print("This pack is in format 2 already.\n").map(|()| Exit::Fine),
        None => return refuse(&before),
    }
    let upgrade = analysis::upgrade(Disk, &root, &before)
        .map_err(|error| Failure::io("read the pack in", openable(&root), &error))?;
    let Some(differences) = &upgrade.differences else { return refuse(&upgrade.after) };
    write_all(&upgrade.files)?;

    let mut text = String::from("The pack is now in format 2.");
    if upgrade.escaped > 0 {
        text += &format!(" In {}, `{{`, `}}` or `*` got a backslash, to stay plain.", count(upgrade.escaped, "text"));
    }
    text += "\n\n";
    differences.iter().for_each(|difference| text += &listing(difference));
    output::print(&report::inert(&text))?;
    if upgrade.after.errors.is_empty() {
        output::print("If it has transcripts, `world test` shows any answers that have changed.\n")?;
        return Ok(Exit::Fine);
    }
    fail(&upgrade.after, "It cannot be played until that is mended.")
}

fn refuse(pack: &Loaded) -> Result<Exit, Failure> {
    fail(pack, "Nothing was changed. Mend that, and then run `world upgrade` again.")
}

fn fail(pack: &Loaded, advice: &str) -> Result<Exit, Failure> {
    let findings = Findings { sources: &pack.sources, diagnostics: &pack.errors };
    output::print(&(report::render(report::Format::Human, &[findings], output::style()) + advice + "\n"))?;
    Ok(Exit::Fault)
}

/// Half an upgrade would show backslashes, and a second run would double them, so a failure puts the rest back.
fn write_all(files: &[Fixed]) -> Result<(), write::Error> {
    let replace = |file: &Fixed, old: &str, new: &str| {
        let encoding = file.original.encoding;
        write::file(&file.original.path, Content::EditOf(&encoding.encode(old)), &encoding.encode(new))
    };
    for (done, file) in files.iter().enumerate() {
        if let Err(error) = replace(file, &file.original.text, &file.text) {
            files[..done].iter().try_for_each(|file| replace(file, &file.text, &file.original.text))?;
            return Err(error);
        }
    }
    Ok(())
}

fn listing(difference: &Difference) -> String {
    let line = |(place, what): &(String, String)| format!("  {}\n", one_line(&format!("{place}  {what}")).trim_end());
    format!("{}\n{}\n", difference.advice, String::from_iter(difference.places.iter().map(line)))
}
