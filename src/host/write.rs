//! The one way in which a command writes a file: all at once, and never over something of another kind.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::disk::{is_fluent, is_yaml, openable};
use super::reason;
use crate::pack::Kind;
use crate::play::{Save, transcript};
use crate::source::Decoded;
use crate::{map, publish, schema};

/// Far more than any command writes for the largest pack that loads.
const LARGEST_OUTPUT: u64 = 1 << 30;

/// What is being written, which decides what it may replace. An empty file holds nothing to lose.
#[derive(Clone, Copy)]
pub enum Content<'a> {
    Transcript,
    Map,
    Schema,
    /// A published game: a page, or an archive of one.
    Page,
    /// A save of the pack in this folder.
    Save(&'a Path),
    /// A changed copy of a file that was read as these bytes.
    EditOf(&'a [u8]),
    /// A file of a new pack, which replaces nothing.
    Starter,
}

#[derive(Debug)]
pub struct Error {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    PackFile,
    /// A file of another kind is there. The words say so.
    Occupied(&'static str),
    /// The file is no longer the one that was read.
    Changed,
    Io(io::Error),
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let why = match &self.cause {
            Cause::PackFile => "it would be read as part of a pack, or replace part of one".into(),
            Cause::Occupied(why) => (*why).into(),
            Cause::Changed => "it changed while this command was running".into(),
            Cause::Io(error) => reason(error),
        };
        write!(formatter, "cannot write `{}`: {why}", self.path.display())
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

enum Target {
    /// Such as `/dev/stdout` or a pipe, which is written to and not replaced.
    Stream,
    /// With links followed, so that a link stays a link, and the permissions of the file that is there.
    File(PathBuf, Option<fs::Permissions>),
}

/// Refuses what [`file`] would refuse, for a command with long work to do first.
pub fn check(path: &Path, content: Content<'_>) -> Result<(), Error> {
    at(path, || target(path, content).map(drop))
}

/// Refuses only a path that a pack would load, and reads no file.
pub fn check_name(path: &Path, content: Content<'_>) -> Result<(), Error> {
    at(path, || outside_packs(path, content).map(drop))
}

/// Replaces the file in one step, so that a full disk or a kill leaves the old one whole.
pub fn file(path: &Path, content: Content<'_>, bytes: &[u8]) -> Result<(), Error> {
    at(path, || Ok(put(path, target(path, content)?, content, bytes).map(drop)?))
}

/// A file that is written piece by piece, so that a kill loses none.
pub struct Growing {
    path: PathBuf,
    file: File,
    /// A second name for the file that this one has replaced, and its first name.
    replaced: Option<(TempPath, PathBuf)>,
}

impl Growing {
    /// Writes the first piece as [`file`] does.
    pub fn begin(path: &Path, content: Content<'_>, bytes: &[u8]) -> Result<Self, Error> {
        at(path, || {
            let target = target(path, content)?;
            let replaced = match &target {
                // A link takes no space, so the old file can come back on a full disk.
                Target::File(old, Some(_)) => tempfile::Builder::new()
                    .make_in(folder_of(old), |name| fs::hard_link(old, name))
                    .ok()
                    .map(|link| (link.into_temp_path(), old.clone())),
                _ => None,
            };
            Ok(Self { path: path.into(), file: put(path, target, content, bytes)?, replaced })
        })
    }

    /// A failure brings back the file that was replaced or, if there was none, leaves the pieces before this one.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let length = self.file.stream_position();
        self.file.write_all(bytes).map_err(|error| {
            // The first error is the one to report.
            match self.replaced.take() {
                Some((link, name)) => _ = link.persist(name),
                None => _ = length.and_then(|length| self.file.set_len(length)),
            }
            Error { path: self.path.clone(), cause: error.into() }
        })
    }
}

fn at<T>(path: &Path, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, Error> {
    work().map_err(|cause| Error { path: path.into(), cause })
}

/// The path with its links followed, unless a pack would load it by either name.
fn outside_packs(path: &Path, content: Content<'_>) -> Result<PathBuf, Cause> {
    let real = followed(path);
    if content.would_join_pack(path) || content.would_join_pack(&real) { Err(Cause::PackFile) } else { Ok(real) }
}

fn target(path: &Path, content: Content<'_>) -> Result<Target, Cause> {
    let real = outside_packs(path, content)?;
    let old = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    // By name too, since `/dev/stdout` leads to a regular file when output is redirected.
    let is_device = path.parent().is_some_and(|folder| folder == "/dev" || folder == "/dev/fd");
    match old {
        None if matches!(content, Content::EditOf(_)) => Err(Cause::Changed),
        None => Ok(Target::File(real, None)),
        Some(old) if old.is_dir() => Err(Cause::Occupied("it is a folder")),
        Some(old) if is_device || !old.is_file() => match content {
            Content::Transcript | Content::Map | Content::Schema | Content::Page => Ok(Target::Stream),
            Content::Save(_) | Content::EditOf(_) | Content::Starter => Err(Cause::Occupied("it is no regular file")),
        },
        Some(old) if old.len() > LARGEST_OUTPUT => Err(Cause::Occupied("a very large file is there")),
        Some(old) => {
            content.may_replace(fs::read(path)?)?;
            if old.permissions().readonly() {
                // Replacing it would succeed, against the wish of whoever protected it.
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only").into());
            }
            Ok(Target::File(real, Some(old.permissions())))
        }
    }
}

impl Content<'_> {
    fn would_join_pack(self, path: &Path) -> bool {
        match self {
            Self::Transcript | Self::Map | Self::Schema | Self::Page => is_yaml(path) || is_fluent(path),
            Self::Save(pack) => path.strip_prefix(followed(openable(pack))).is_ok_and(|inside| {
                let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy().to_lowercase()).collect();
                Kind::of_file(&parts.join("/")).is_some()
            }),
            Self::EditOf(_) | Self::Starter => false,
        }
    }

    fn may_replace(self, old: Vec<u8>) -> Result<(), Cause> {
        let (is_same_kind, otherwise): (fn(&str) -> bool, _) = match self {
            Self::EditOf(read) => return if old == read { Ok(()) } else { Err(Cause::Changed) },
            Self::Transcript => (transcript::is_transcript, "the file there is not a transcript"),
            Self::Map => (map::is_drawing, "the file there is not a map as `world map` draws them"),
            Self::Schema => (schema::is_schema, "the file there is not one of world's schemas"),
            Self::Page if publish::is_archive(&old) => return Ok(()),
            Self::Page => (publish::is_page, "the file there is not a game as `world publish` wrote it"),
            Self::Save(_) => (Save::is_save, "the file there is not a saved game"),
            Self::Starter => (|_| false, "a file is there"),
        };
        if old.is_empty() || is_same_kind(&Decoded::new(old).text) { Ok(()) } else { Err(Cause::Occupied(otherwise)) }
    }
}

/// Returns the file, open at its end.
fn put(path: &Path, target: Target, content: Content<'_>, bytes: &[u8]) -> io::Result<File> {
    let Target::File(real, permissions) = target else {
        let mut stream = File::options().append(true).open(path)?;
        return stream.write_all(bytes).map(|()| stream);
    };
    // A map has no usual folder, so one that is missing is a slip.
    if !matches!(content, Content::Map) {
        fs::create_dir_all(folder_of(&real))?;
    }
    let builder = &mut tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut draft = builder.tempfile_in(folder_of(&real))?;
    draft.write_all(bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    Ok(draft.persist(&real)?)
}

/// The absolute path, through every link of the part of it that exists.
fn followed(path: &Path) -> PathBuf {
    let through = |known: &Path| {
        let mut real = fs::canonicalize(openable(known)).ok()?;
        for part in path.strip_prefix(known).ok()? {
            if part == ".." { _ = real.pop() } else { real.push(part) }
        }
        Some(real)
    };
    path.ancestors().find_map(through).unwrap_or_else(|| path.into())
}

fn folder_of(file: &Path) -> &Path {
    openable(file.parent().unwrap_or(Path::new("")))
}
