//! Packs on the disk: listing and reading their files, and writing a file all at once.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::outcome::reason;
use crate::source::{Entry, EntryKind, Files};

pub struct Disk;

impl Files for Disk {
    fn list(&self, root: &Path) -> io::Result<Vec<Entry>> {
        let root = openable(root);
        let wanted = |entry: &DirEntry| {
            entry.depth() == 0 || !(is_hidden(entry.path()) || (entry.file_type().is_dir() && is_pack(entry.path())))
        };
        let mut entries = Vec::new();
        for found in WalkDir::new(root).follow_links(true).into_iter().filter_entry(wanted) {
            let (path, kind) = match found {
                Ok(entry) if entry.file_type().is_dir() || !is_yaml(entry.path()) => continue,
                Ok(entry) if entry.file_type().is_file() => {
                    let bytes = entry.metadata()?.len();
                    (entry.into_path(), EntryKind::File { bytes })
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

pub fn is_pack(folder: &Path) -> bool {
    ["world.yaml", "world.yml"].iter().any(|name| folder.join(name).symlink_metadata().is_ok())
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn is_yaml(path: &Path) -> bool {
    // `rooms.yaml.txt` is what Notepad makes of "Save as rooms.yaml".
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    [".yaml", ".yml", ".yaml.txt", ".yml.txt"].iter().any(|ending| name.ends_with(ending))
}

/// Replaces the file in one step, so that a full disk or a kill leaves the old one whole.
///
/// A link stays a link, and the file keeps its permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| PathBuf::from(path));
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // Such as /dev/stdout, which must be written to and not replaced.
        return fs::write(path, bytes);
    }
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.tempfile_in(openable(target.parent().unwrap_or(Path::new(""))))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
