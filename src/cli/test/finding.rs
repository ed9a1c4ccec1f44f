//! Finding a pack's transcripts, and those that were meant to be found and would not be.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::DirEntry;

use crate::cli::disk::{is_yaml, names_in};
use crate::cli::{Failure, output};
use crate::host::transcripts::{FOLDER, files_in, is_text, paths};
use crate::play::transcript::is_transcript;
use crate::source::Decoded;
use crate::words::{nearest, one_line};

/// A file is read here only to give advice, so a large one is not worth the time.
const LARGEST_STRAY: u64 = 8 << 20;

pub fn transcripts(root: &Path) -> Result<Vec<PathBuf>, Failure> {
    let folder = root.join(FOLDER);
    let unreadable = |error: walkdir::Error| {
        let place = error.path().unwrap_or(&folder).to_owned();
        let cause = error.into_io_error().unwrap_or_else(|| io::Error::other("it is a link to a folder that holds it"));
        Failure::io("read", &place, &cause)
    };
    paths(root).collect::<Result<_, _>>().map_err(unreadable)
}

/// Fails if transcripts were passed over for their names, or if CI would pass with nothing tested.
pub fn confirm_all_found(root: &Path, found: &[PathBuf]) -> Result<(), Failure> {
    let folder = root.join(FOLDER);
    if let Some((stray, help)) = stray(root, found.is_empty()) {
        let (stray, folder) = (output::path(&stray), output::path(&folder));
        let message = format!("`{stray}` was not tested: a transcript is a `.txt` file in `{folder}`");
        return Err(Failure::with_help(message, help));
    }
    if !found.is_empty() {
        return Ok(());
    }
    let none = format!("no transcripts in `{}`", output::path(&folder));
    let advice = format!("`world play --record {}` makes one", output::path(&folder.join("first.txt")));
    if std::env::var_os("CI").is_some_and(|value| !value.is_empty() && value != "false" && value != "0") {
        return Err(Failure::with_help(format!("there are {none}, so this CI run has tested nothing"), advice));
    }
    output::print(&format!("{}\n", one_line(&format!("There are {none}. {advice}."))))
}

/// A file that was probably meant as a transcript, and what to do about it.
fn stray(root: &Path, found_none: bool) -> Option<(PathBuf, String)> {
    let names = names_in(root);
    // Where file names have no case, `Tests` has been read as `tests`.
    let ignores_case = !names.iter().any(|name| name == FOLDER) && root.join(FOLDER).exists();
    let in_entry = |name: &String| {
        let (path, lower) = (root.join(name), name.to_lowercase());
        let is_read = name == FOLDER || (lower == FOLDER && ignores_case);
        let mut files = files_in(&path).flatten().map(DirEntry::into_path);
        let (file, help) = if lower == FOLDER && !is_read {
            (files.find(|file| is_text(file)), format!("rename the folder `{name}` to `{FOLDER}`, in lower case"))
        } else if !found_none {
            return None;
        } else if is_read {
            (files.find(|file| reads_as_transcript(file)), "give it a name that ends in `.txt`".into())
        } else if path.is_dir() {
            nearest(&lower, [FOLDER, "testing", "transcripts"])?;
            let file = files.find(|file| is_text(file) || reads_as_transcript(file));
            (file, format!("rename the folder `{name}` to `{FOLDER}`"))
        } else {
            (files.find(|file| is_text(file) && reads_as_transcript(file)), "move it into that folder".into())
        };
        Some((file?, help))
    };
    names.iter().find_map(in_entry)
}

fn reads_as_transcript(path: &Path) -> bool {
    let is_worth_reading = !is_yaml(path) && fs::metadata(path).is_ok_and(|about| about.len() <= LARGEST_STRAY);
    is_worth_reading && fs::read(path).is_ok_and(|bytes| is_transcript(&Decoded::new(bytes).text))
}
