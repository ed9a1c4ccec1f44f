//! Saves on the disk: one `NAME.yaml` for each, in one folder.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::disk::{openable, write_atomically};
use crate::cli::outcome::reason;
use crate::console::Store;
use crate::source::Decoded;
use crate::words::fold;

/// Far more than the save of the largest pack that loads.
const LARGEST_SAVE: u64 = 256 << 20;
const LONGEST_SLUG: usize = 40;

/// `None` on a system with no home folder.
pub struct SaveFolder(Option<PathBuf>);

impl SaveFolder {
    pub fn new(chosen: Option<PathBuf>, title: &str) -> Self {
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join("world").join("saves").join(slug(title)));
        Self(chosen.or_else(usual))
    }

    fn folder(&self) -> Result<&Path, String> {
        self.0.as_deref().map(openable).ok_or_else(|| "there is no data folder, so give one with `--save-dir`".into())
    }

    fn file(&self, name: &str) -> Result<PathBuf, String> {
        Ok(self.folder()?.join(format!("{name}.yaml")))
    }
}

impl Store for SaveFolder {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        let file = self.file(name)?;
        match fs::metadata(&file) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            Ok(about) if !about.is_file() => Err("it is not a regular file".into()),
            Ok(about) if about.len() > LARGEST_SAVE => Err("it is far too large for a save".into()),
            _ => fs::read(&file).map(|bytes| Some(Decoded::new(bytes).text)).map_err(|error| reason(&error)),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        let (folder, file) = (self.folder()?, self.file(name)?);
        if file.symlink_metadata().is_ok_and(|about| !about.is_file()) {
            return Err(format!("`{}` is not a regular file", file.display()));
        }
        let written = fs::create_dir_all(folder).and_then(|()| write_atomically(&file, text.as_bytes()));
        written.map_err(|error| format!("cannot write in `{}`: {}", folder.display(), reason(&error)))
    }

    fn names(&self) -> Vec<String> {
        let entries = self.folder().ok().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let dated = |entry: fs::DirEntry| {
            let name = entry.file_name().to_str()?.strip_suffix(".yaml")?.to_owned();
            Some((Reverse(entry.metadata().ok()?.modified().ok()), name))
        };
        let mut saves: Vec<_> = entries.filter_map(dated).collect();
        saves.sort();
        saves.into_iter().map(|(_, name)| name).collect()
    }
}

/// "the-salt-tower".
fn slug(title: &str) -> String {
    let title = fold(title);
    let words: Vec<&str> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "untitled".into() } else { words.join("-").chars().take(LONGEST_SLUG).collect() }
}
