//! Packs on the disk: finding them, and listing and reading their files.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use walkdir::{DirEntry, WalkDir};

use super::reason;
use crate::pack::Kind;
use crate::sorting::Sorting;
use crate::source::{Entry, EntryKind, Files};

#[derive(Clone, Copy, Default)]
pub struct Disk;

impl Files for Disk {
    fn list(&self, root: &Path) -> io::Result<Vec<Entry>> {
        let root = openable(root);
        let is_elsewhere = |folder: &DirEntry| {
            let in_content =
                folder.path().strip_prefix(root).ok().and_then(|path| path.iter().next()).is_some_and(names_content);
            !in_content && (folder.path_is_symlink() || is_built(folder.path()) || has_manifest(folder.path()))
        };
        let wanted = |entry: &DirEntry| {
            entry.depth() == 0 || !(is_hidden(entry.path()) || (entry.file_type().is_dir() && is_elsewhere(entry)))
        };
        let mut entries = Vec::new();
        for found in WalkDir::new(root).follow_links(true).into_iter().filter_entry(wanted) {
            let (path, kind) = match found {
                Ok(entry) if entry.file_type().is_dir() || !(is_yaml(entry.path()) || is_fluent(entry.path())) => {
                    continue;
                }
                Ok(entry) if entry.file_type().is_file() => {
                    let metadata = entry.metadata()?;
                    let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
                    let version = modified.map_or(0, |since| since.as_nanos() as u64);
                    (entry.into_path(), EntryKind::File { bytes: metadata.len(), version })
                }
                Ok(entry) => (entry.into_path(), EntryKind::Unusable("it is not a regular file".into())),
                Err(error) => match error.path() {
                    Some(path) if is_hidden(path) && error.depth() > 0 => continue,
                    Some(path) if error.depth() > 0 => {
                        (path.to_owned(), EntryKind::Unusable(why_unusable(path, &error)))
                    }
                    _ => return Err(error.into()),
                },
            };
            entries.push(Entry { path: path.strip_prefix(root).unwrap_or(&path).to_owned(), kind });
        }
        Ok(entries)
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn has(&self, path: &Path) -> bool {
        path.is_file()
    }
}

fn why_unusable(path: &Path, error: &walkdir::Error) -> String {
    match error.io_error() {
        None => "it is a link to a folder that holds it".into(),
        Some(cause) if cause.kind() == io::ErrorKind::NotFound && path.is_symlink() => "it is a link to nothing".into(),
        Some(cause) => reason(cause),
    }
}

/// The current folder is the empty path where paths are shown, and `.` where they are opened.
pub fn openable(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// A `world.yaml` under another pack's `rooms/` or the like is only one of its files, and one among workflows is a workflow.
pub fn is_pack(folder: &Path) -> bool {
    let is_content =
        |folder: &Path| folder.file_name().is_some_and(names_content) && folder.parent().is_some_and(has_manifest);
    has_manifest(folder) && !folder.ends_with(".github/workflows") && !folder.ancestors().any(is_content)
}

/// Every folder at or below `path` that could be a pack.
pub fn folders_below(path: &Path) -> impl Iterator<Item = Result<PathBuf, walkdir::Error>> + use<> {
    let worth_a_look = |entry: &DirEntry| {
        let path = entry.path();
        entry.depth() == 0 || (entry.file_type().is_dir() && !is_hidden(path) && (!is_built(path) || is_pack(path)))
    };
    let folders = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(worth_a_look);
    folders.map(|entry| entry.map(DirEntry::into_path))
}

/// In a folder with no `world.yaml`, a file such as `World.yaml` or `world.yaml.txt`.
pub fn misnamed_manifest(folder: &Path) -> Option<PathBuf> {
    let names = names_in(folder);
    let is_meant = |name: &&String| {
        let stem = name.split('.').next().unwrap_or_default().trim().to_lowercase();
        is_yaml(Path::new(name)) && ["world", "worlds"].contains(&&*stem)
    };
    let has_manifest = names.iter().any(|name| Kind::of_file(name) == Some(Kind::World));
    names.iter().find(is_meant).filter(|_| !has_manifest).map(|name| folder.join(name))
}

/// In order, and in the case in which they are stored. Empty for a folder that cannot be read.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(openable(folder)).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.order_by(Ord::cmp);
    names
}

/// Folders that other tools fill, and that are too large to search.
fn is_built(folder: &Path) -> bool {
    folder.file_name().is_some_and(|name| name == "node_modules" || name == "target")
}

pub fn names_content(name: &std::ffi::OsStr) -> bool {
    Kind::ALL[1..].iter().any(|kind| name == kind.name())
}

fn has_manifest(folder: &Path) -> bool {
    // Where file names have no case, `World.yaml` answers to that name too.
    ["world.yaml", "world.yml"].iter().any(|name| folder.join(name).symlink_metadata().is_ok())
        && misnamed_manifest(folder).is_none()
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn is_yaml(path: &Path) -> bool {
    // `rooms.yaml.txt` is what Notepad makes of "Save as rooms.yaml".
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    [".yaml", ".yml", ".yaml.txt", ".yml.txt"].iter().any(|ending| name.ends_with(ending))
}

/// Whether it is named as the messages of a language are.
pub fn is_fluent(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "ftl")
}
