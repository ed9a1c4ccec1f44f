//! Which of a pack's files are loaded, and in what order.

use std::io;
use std::path::{Path, PathBuf};

use crate::lang::{GRAMMAR, LIBRARY, NOUNS};
use crate::pack::Kind;
use crate::sorting::Sorting;
use crate::source::{Decoded, Entry, EntryKind, FileId, Files, with_slashes};
use crate::words::nearest;
use crate::yaml::{self, Top};

const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_PACK_BYTES: u64 = 1 << 30;
const MAX_LANGUAGE_BYTES: u64 = 1 << 20;
/// A stray file is read only to point at it and to find ids in it, so a large one is not worth the time.
const MAX_STRAY_BYTES: u64 = 8 << 20;

/// A file as the listing shows it. While this stays equal, so do its contents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub path: PathBuf,
    /// The path inside the pack, with `/` between its parts.
    pub name: String,
    /// `None` for a YAML file that the pack does not load.
    pub kind: Option<Kind>,
    /// Whether it is a file of the pack's own language, which has no kind.
    pub is_language: bool,
    pub state: State,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum State {
    Readable {
        bytes: u64,
        version: u64,
    },
    Refused {
        code: &'static str,
        message: String,
        help: &'static str,
    },
    /// Left unread, with nothing to report of its own.
    #[default]
    Skipped,
}

/// `world.yaml`, then each kind's files in file order, then the strays.
pub fn discover(files: &dyn Files, root: &Path) -> io::Result<Vec<Found>> {
    let entries = files.list(root)?;
    // In format 1, a file of timers or of a language is a stray like any other.
    let is_new = |entry: &Entry| kind_of(entry) == Some(Kind::Timers) || language_name(&name_of(entry)).is_some();
    let is_old = entries.iter().any(is_new) && is_format_1(files, root, &entries);
    let mut found: Vec<_> = entries.into_iter().filter_map(|entry| classify(root, entry, is_old)).collect();
    // `rooms.yaml` and `rooms.yml` sort before `rooms/`, because `.` sorts before `/`.
    found.order_by(|a, b| (a.kind.is_none(), a.kind, &a.name).cmp(&(b.kind.is_none(), b.kind, &b.name)));
    if found.first().is_none_or(|first| first.kind != Some(Kind::World)) {
        return Err(io::Error::new(io::ErrorKind::NotFound, "it has no file `world.yaml`"));
    }
    if let Some(second) = found.get_mut(1).filter(|second| second.kind == Some(Kind::World)) {
        let message = "this pack has both `world.yaml` and `world.yml`".into();
        second.state = State::Refused { code: "unreadable-file", message, help: "keep one of the two" };
    }
    refuse_if_too_large(&mut found);
    Ok(found)
}

/// The kind of content that a stray file's name suggests, and the name under which it would be loaded.
pub fn intended_file(name: &str) -> Option<(Kind, String)> {
    let (first, rest) = match name.split_once('/') {
        Some((folder, rest)) => (folder, Some(rest)),
        None => (name.split('.').next()?, None),
    };
    let kinds = || Kind::ALL.into_iter().filter(|&kind| kind != Kind::World);
    let near = if first.starts_with("recipe") { "combinations" } else { nearest(first, kinds().map(Kind::name))? };
    let intended = match rest {
        Some(rest) => format!("{near}/{}.yaml", rest.split('.').next()?),
        None => format!("{near}.yaml"),
    };
    Some((kinds().find(|kind| kind.name() == near)?, intended))
}

/// The name that a file has in the folder `language`, if it is one of a language's.
pub fn language_name(name: &str) -> Option<&str> {
    name.strip_prefix("language/").filter(|name| name.ends_with(".ftl") || [GRAMMAR, LIBRARY, NOUNS].contains(name))
}

fn name_of(entry: &Entry) -> String {
    with_slashes(&entry.path)
}

/// Anything that is not a plain file may be a folder, or have been meant for one.
fn kind_of(entry: &Entry) -> Option<Kind> {
    let (name, is_unusable) = (name_of(entry), matches!(entry.kind, EntryKind::Unusable(_)));
    Kind::of_file(&name).or_else(|| Kind::of_file(&format!("{name}/any.yaml")).filter(|_| is_unusable))
}

fn is_format_1(files: &dyn Files, root: &Path, entries: &[Entry]) -> bool {
    let is_readable = |entry: &&Entry| match entry.kind {
        EntryKind::File { bytes, .. } | EntryKind::Unsaved { bytes, .. } => bytes <= MAX_FILE_BYTES,
        EntryKind::Unusable(_) => false,
    };
    let manifest = entries.iter().filter(is_readable).find(|entry| kind_of(entry) == Some(Kind::World));
    let text = Decoded::new(manifest.and_then(|it| files.read(&root.join(&it.path)).ok()).unwrap_or_default()).text;
    let mut format = None;
    let _ = yaml::parse(FileId::default(), &text, |top| {
        if let Top::Whole(map) = top {
            format = map.get("format").and_then(|format| format.scalar()?.number());
        }
    });
    format == Some(1.0)
}

fn classify(root: &Path, entry: Entry, is_old: bool) -> Option<Found> {
    let (name, kind) = (name_of(&entry), kind_of(&entry).filter(|&kind| !(is_old && kind == Kind::Timers)));
    let is_language = !is_old && language_name(&name).is_some();
    let (kind, state) = match (entry.kind, kind) {
        (_, None) if name.ends_with(".ftl") && !is_language => return None,
        (EntryKind::File { bytes, .. }, None) if is_language && bytes > MAX_LANGUAGE_BYTES => {
            let message = "this file is past the limit of 1 MiB for a file of a language".into();
            (None, State::Refused { code: "limit-exceeded", message, help: "split it into several" })
        }
        (EntryKind::File { .. }, None) if entry.path.starts_with("tests") => return None,
        (EntryKind::File { bytes, .. }, None) if bytes > MAX_STRAY_BYTES => (None, State::Skipped),
        (EntryKind::File { bytes, .. }, kind) if bytes > MAX_FILE_BYTES => {
            let (size, limit) = (bytes.div_ceil(1 << 20), MAX_FILE_BYTES >> 20);
            let message = format!("this file is {size} MiB, past the limit of {limit} MiB for a file");
            let help = "split it into several files in a folder of the same name";
            (kind, State::Refused { code: "limit-exceeded", message, help })
        }
        (EntryKind::Unsaved { .. }, None) if !is_language => return None,
        (EntryKind::File { bytes, version } | EntryKind::Unsaved { bytes, version }, kind) => {
            (kind, State::Readable { bytes, version })
        }
        (EntryKind::Unusable(why), kind) => {
            let message = format!("`{name}` cannot be loaded: {why}");
            let help = "remove it, or put a plain file in its place";
            (if is_language { None } else { Some(kind?) }, State::Refused { code: "unreadable-file", message, help })
        }
    };
    Some(Found { path: root.join(&entry.path), name, kind, is_language, state })
}

fn refuse_if_too_large(found: &mut [Found]) {
    let bytes = |file: &Found| match file.state {
        State::Readable { bytes, .. } if file.kind.is_some() => bytes,
        _ => 0,
    };
    let total: u64 = found.iter().map(bytes).sum();
    if total > MAX_PACK_BYTES {
        found.iter_mut().for_each(|file| file.state = State::Skipped);
        let message = format!("this pack is {} MiB, past the limit of 1 GiB for a pack", total.div_ceil(1 << 20));
        found[0].state = State::Refused { code: "limit-exceeded", message, help: "split it into several packs" };
    }
}
