//! Finds, writes and copies the folders of packs.

use std::fs;
use std::path::{Path, PathBuf};

use crate::fixture;

/// The baseline refuses a pack with these keys under `proof`.
const NEWER_KEYS: [&str; 2] = ["budgets", "grace"];

pub fn packs_in(parent: &Path) -> Vec<PathBuf> {
    let folders = fs::read_dir(parent).unwrap().map(|entry| entry.unwrap().path());
    let mut packs = Vec::from_iter(folders.filter(|folder| folder.join("world.yaml").is_file()));
    packs.sort();
    packs
}

/// Writes a pack that is given as one text.
pub fn write(folder: &Path, pack: &str) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    for (path, text) in fixture::split(pack) {
        fs::write(folder.join(path), text).unwrap();
    }
    folder.into()
}

pub fn copy_without_tests(pack: &Path, folder: &Path) -> PathBuf {
    copy(pack, folder, &pack.join("tests"));
    folder.into()
}

/// The pack itself or, if it has keys that the baseline does not know, a copy in `folder` without them.
pub fn for_baseline(pack: &Path, folder: &Path) -> PathBuf {
    let text = fs::read_to_string(pack.join("world.yaml")).unwrap_or_default();
    let mut world: serde_yaml::Value = serde_yaml::from_str(&text).unwrap_or_default();
    let Some(proof) = world.get_mut("proof").and_then(|proof| proof.as_mapping_mut()) else { return pack.into() };
    if NEWER_KEYS.map(|key| proof.remove(key)).iter().all(Option::is_none) {
        return pack.into();
    }
    copy(pack, folder, &pack.join("world.yaml"));
    fs::write(folder.join("world.yaml"), serde_yaml::to_string(&world).unwrap()).unwrap();
    folder.into()
}

fn copy(from: &Path, to: &Path, except: &Path) {
    fs::create_dir_all(to).unwrap();
    let entries = fs::read_dir(from).unwrap_or_else(|error| panic!("{}: {error}", from.display()));
    for entry in entries.map(Result::unwrap) {
        let (path, name) = (entry.path(), entry.file_name());
        // Packs skip hidden files, and `.git` may be large.
        if path == except || name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if path.is_dir() {
            copy(&path, &to.join(name), except);
        } else {
            fs::copy(&path, to.join(name)).unwrap();
        }
    }
}
