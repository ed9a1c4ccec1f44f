//! Saves on the disk: one `KEY.yaml` for each, in one folder.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::Failure;
use crate::cli::disk::openable;
use crate::cli::outcome::reason;
use crate::cli::write::{self, Cause, Content, Growing};
use crate::console::{Store, Unsaved, Writer};
use crate::model::World;
use crate::sorting::Sorting;
use crate::source::Decoded;
use crate::words::{fold, is_windows_device};

/// Far more than the save of the largest pack that loads.
const LARGEST_SAVE: u64 = 256 << 20;
const LONGEST_SLUG: usize = 40;

pub struct SaveFolder {
    /// `None` on a system with no home folder.
    folder: Option<PathBuf>,
    pack: PathBuf,
}

impl SaveFolder {
    /// Fails for a folder in which every save would be loaded as part of the pack.
    pub fn new(chosen: Option<PathBuf>, world: &World, pack: &Path) -> Result<Self, Failure> {
        let usual = || Some(usual_folder(world, &directories::BaseDirs::new()?.data_dir().join("world").join("saves")));
        let saves = Self { folder: chosen.or_else(usual), pack: pack.into() };
        if let Ok(file) = saves.file("autosave") {
            write::check_name(&file, Content::Save(pack))?;
        }
        Ok(saves)
    }

    fn folder(&self) -> Result<&Path, String> {
        let none = || "there is no data folder, so give one with `--save-dir`".into();
        self.folder.as_deref().map(openable).ok_or_else(none)
    }

    fn file(&self, key: &str) -> Result<PathBuf, String> {
        Ok(self.folder()?.join(format!("{key}.yaml")))
    }
}

impl Store for SaveFolder {
    fn read(&self, key: &str) -> Result<Option<String>, String> {
        let file = self.file(key)?;
        match fs::metadata(&file) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            Ok(about) if !about.is_file() => Err("it is not a regular file".into()),
            Ok(about) if about.len() > LARGEST_SAVE => Err("it is far too large for a save".into()),
            _ => fs::read(&file).map(|bytes| Some(Decoded::new(bytes).text)).map_err(|error| reason(&error)),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), Unsaved> {
        let file = self.file(key).map_err(Unsaved::Failed)?;
        write::file(&file, Content::Save(&self.pack), text.as_bytes()).map_err(|error| match error.cause {
            Cause::PackFile => Unsaved::Refused(error.to_string()),
            Cause::Occupied(_) | Cause::Changed | Cause::Io(_) => Unsaved::Failed(error.to_string()),
        })
    }

    fn remove(&mut self, key: &str) {
        // One that stays is only a spare copy.
        let _ = self.file(key).map(fs::remove_file);
    }

    fn keys(&self) -> Vec<String> {
        let entries = self.folder().ok().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let dated = |entry: fs::DirEntry| {
            let key = entry.file_name().to_str()?.strip_suffix(".yaml")?.to_owned();
            Some((Reverse(entry.metadata().ok()?.modified().ok()), key))
        };
        let mut saves: Vec<_> = entries.filter_map(dated).collect();
        saves.order_by(Ord::cmp);
        saves.into_iter().map(|(_, key)| key).collect()
    }

    fn begin_transcript(&mut self, text: &str) -> Result<(Writer, Option<String>), String> {
        let folder = self.folder()?;
        let mut paths = (1..u32::MAX).map(|number| folder.join(format!("transcript-{number}.txt")));
        let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        let mut file =
            Growing::begin(&path, Content::Transcript, text.as_bytes()).map_err(|error| error.to_string())?;
        let writer = move |text: &str| file.append(text.as_bytes()).map_err(|error| error.to_string());
        Ok((Box::new(writer), Some(path.display().to_string())))
    }
}

/// Named by the IFID, unless the game had saves before it was given one.
fn usual_folder(world: &World, all_saves: &Path) -> PathBuf {
    let (by_title, by_ifid) =
        (named_after(&world.title, all_saves), world.metadata.ifid.as_ref().map(|it| all_saves.join(&**it)));
    by_ifid.filter(|folder| folder.is_dir() || !by_title.is_dir()).unwrap_or(by_title)
}

/// `the-salt-tower`, in `all_saves`.
fn named_after(title: &str, all_saves: &Path) -> PathBuf {
    let title = fold(title);
    let words: Vec<&str> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug: String =
        if words.is_empty() { "untitled".into() } else { words.join("-").chars().take(LONGEST_SLUG).collect() };
    // Where such a folder can exist, it may hold saves already.
    let is_reserved = is_windows_device(&slug) && !all_saves.join(&slug).is_dir();
    all_saves.join(if is_reserved { slug + "_" } else { slug })
}
