//! From the paths that people type to packs.

use std::path::{Component, Path, PathBuf};

use super::disk::{Disk, is_pack, openable, packs_below};
use super::{Exit, Failure, output};
use crate::load::{self, Loaded};
use crate::model::World;
use crate::report::{self, Findings, Format};
use crate::words::quoted_list;

/// A pack that loaded without errors. Its world is taken out of `loaded`.
pub struct Pack {
    pub world: World,
    pub loaded: Loaded,
}

/// Finds and loads the pack of a command's PACK argument. If it has errors, prints them in `format` and fails.
pub fn open(path: Option<&Path>, format: Format) -> Result<Pack, Failure> {
    let mut loaded = load(&find(path)?)?;
    match loaded.world.take() {
        Some(world) => Ok(Pack { world, loaded }),
        None => {
            let findings = Findings { sources: &loaded.sources, diagnostics: &loaded.errors };
            output::print(&report::render(format, &[findings], output::style()))?;
            Err(Failure::Quiet(Exit::Fault))
        }
    }
}

pub fn load(root: &Path) -> Result<Loaded, Failure> {
    load::load(&Disk, root).map_err(|error| Failure::io("read the pack in", openable(root), &error))
}

/// The folder of the pack that holds `path` or, without one, the current folder.
pub fn find(path: Option<&Path>) -> Result<PathBuf, Failure> {
    let path = path.unwrap_or(Path::new("."));
    if let Some(root) = holding(path)? {
        return Ok(root);
    }
    let below = below(path)?;
    if below.is_empty() {
        return Err(no_pack(path));
    }
    let names = quoted_list(below.iter().take(5).map(|root| root.display()), "or");
    Err(Failure::with_help(format!("`{}` is not a pack", path.display()), format!("name one, such as {names}")))
}

/// The folders of the packs at or below each path, or that hold it, once each.
pub fn find_all(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let here = [PathBuf::from(".")];
    let mut roots = Vec::new();
    for path in if paths.is_empty() { &here } else { paths } {
        let before = roots.len();
        roots.extend(holding(path)?);
        roots.extend(below(path)?);
        if roots.len() == before {
            return Err(no_pack(path));
        }
    }
    let mut seen = rustc_hash::FxHashSet::default();
    roots.retain(|root| seen.insert(openable(root).canonicalize().unwrap_or_else(|_| root.clone())));
    roots.sort();
    Ok(roots)
}

fn holding(path: &Path) -> Result<Option<PathBuf>, Failure> {
    path.symlink_metadata().map_err(|error| Failure::io("read", path, &error))?;
    Ok(absolute(path).ancestors().find(|folder| is_pack(folder)).map(relative))
}

fn below(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    let found = packs_below(&absolute(path)).map(|found| match found {
        Ok(root) => Ok(relative(&root)),
        Err(error) => {
            let place = error.path().map_or(path.into(), relative);
            Err(Failure::io("read", &place, &error.into_io_error().unwrap_or(std::io::ErrorKind::Other.into())))
        }
    });
    found.collect()
}

fn no_pack(path: &Path) -> Failure {
    let place = if path == Path::new(".") { "here".into() } else { format!("at `{}`", path.display()) };
    Failure::with_help(
        format!("there is no pack {place}"),
        "a pack is a folder that holds `world.yaml`; `world init my-game` makes one",
    )
}

/// Without `.` and `..`, and with links left as they were typed wherever that names the same place.
pub fn absolute(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.into()).components() {
        if part == Component::ParentDir {
            clean = clean.canonicalize().unwrap_or(clean);
            clean.pop();
        } else {
            clean.push(part);
        }
    }
    clean
}

/// An absolute path as seen from the current folder, which is itself the empty path.
fn relative(path: &Path) -> PathBuf {
    let Ok(here) = std::env::current_dir() else { return path.into() };
    let shared = here.components().zip(path.components()).take_while(|(ours, theirs)| ours == theirs).count();
    if shared == 0 {
        return path.into();
    }
    let up = here.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(path.components().skip(shared)).collect()
}
