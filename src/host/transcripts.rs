//! A pack's transcripts on the disk.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::disk::is_hidden;
use crate::model::World;
use crate::play::{self, Seed};
use crate::source::Decoded;

pub const FOLDER: &str = "tests";
/// A file is read in one go, which nothing can interrupt.
const LARGEST_SEED: u64 = 16 << 20;

/// The transcripts of the pack at `root`, in order, and an error for each place that could not be searched.
pub fn paths(root: &Path) -> impl Iterator<Item = Result<PathBuf, walkdir::Error>> + use<> {
    let folder = root.join(FOLDER);
    let files = folder.symlink_metadata().ok().map(|_| files_in(&folder)).into_iter().flatten();
    files.map(|file| file.map(DirEntry::into_path)).filter(|path| path.as_ref().map_or(true, |path| is_text(path)))
}

/// The games in those transcripts. A file that cannot be used is left for `world test` to report.
pub fn seeds(root: &Path, world: &World, should_stop: &dyn Fn() -> bool) -> Vec<Seed> {
    let read = |path: PathBuf| {
        fs::metadata(&path).ok().filter(|about| about.len() <= LARGEST_SEED)?;
        let Decoded { text, fault, .. } = Decoded::new(fs::read(path).ok()?);
        fault.is_none().then_some(text)
    };
    play::seeds(world, paths(root).take_while(|_| !should_stop()).flatten().filter_map(read), should_stop)
}

pub fn files_in(folder: &Path) -> impl Iterator<Item = Result<DirEntry, walkdir::Error>> + use<> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| !is_hidden(entry.path()));
    entries.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
}

pub fn is_text(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
}
