//! From the paths that people type to packs.

use std::io;
use std::path::{Component, Path, PathBuf};

use super::disk::{Disk, folders_below, is_pack, misnamed_manifest, openable};
use super::{Exit, Failure, output};
use crate::load::{self, Loaded};
use crate::model::World;
use crate::report::{self, Findings, Format};
use crate::sorting::Sorting;
use crate::source::{Entry, Files};
use crate::words::quoted_list;

/// A pack that loaded without errors. Its world is taken out of `loaded`.
pub struct Pack {
    pub world: World,
    pub loaded: Loaded,
}

/// Finds and loads the pack of a command's PACK argument. If it has errors, prints them in `format` and fails.
pub fn open(path: Option<&Path>, format: Format) -> Result<Pack, Failure> {
    open_at(&find(path)?, format)
}

/// As [`open`], for a pack that has been found.
pub fn open_at(root: &Path, format: Format) -> Result<Pack, Failure> {
    let mut loaded = load(root, format)?;
    if let Some(world) = loaded.world.take() {
        return Ok(Pack { world, loaded });
    }
    refuse(Findings { sources: &loaded.sources, diagnostics: &loaded.errors }, format)
}

/// Prints a pack's errors in `format`, and fails.
pub fn refuse<T>(findings: Findings<'_>, format: Format) -> Result<T, Failure> {
    output::print(&report::render(format, &[findings], output::style()))?;
    Err(Failure::Quiet(Exit::Fault))
}

/// The paths in the result are those that `format` shows.
pub fn load(root: &Path, format: Format) -> Result<Loaded, Failure> {
    let whole = absolute(root);
    let loaded = match matches!(format, Format::Github | Format::Sarif).then(|| repository_of(&whole)).flatten() {
        Some((top, inside)) => load::load(&Under(&top), inside),
        None => load::load(&Disk, root),
    };
    loaded.map_err(|error| Failure::io("read the pack in", openable(root), &error))
}

/// The top of the repository that holds `folder`, and the way from there. GitHub's checkout may have no `.git`.
pub fn repository_of(folder: &Path) -> Option<(PathBuf, &Path)> {
    let checkout = || std::env::var_os("GITHUB_WORKSPACE").and_then(|top| dunce::canonicalize(top).ok());
    let top = folder.ancestors().find(|top| top.join(".git").exists()).map(PathBuf::from).or_else(checkout)?;
    let inside = folder.strip_prefix(&top).ok()?;
    Some((top, inside))
}

/// The disk, with paths that start at this folder.
struct Under<'a>(&'a Path);

impl Files for Under<'_> {
    fn list(&self, root: &Path) -> io::Result<Vec<Entry>> {
        Disk.list(&self.0.join(root))
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Disk.read(&self.0.join(path))
    }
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
    roots.order_by(Ord::cmp);
    Ok(roots)
}

fn holding(path: &Path) -> Result<Option<PathBuf>, Failure> {
    path.symlink_metadata().map_err(|error| Failure::io("read", path, &error))?;
    Ok(absolute(path).ancestors().find(|folder| is_pack(folder)).map(relative))
}

/// Fails for a pack that would be passed over because its `world.yaml` has the wrong name.
fn below(path: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut roots = Vec::new();
    for folder in folders_below(&absolute(path)) {
        let folder = folder.map_err(|error| {
            let place = error.path().map_or(path.into(), relative);
            Failure::io("read", &place, &error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))
        })?;
        let has_rooms = || ["rooms.yaml", "rooms.yml", "rooms"].iter().any(|name| folder.join(name).exists());
        if is_pack(&folder) {
            roots.push(relative(&folder));
        } else if has_rooms() && !folder.ancestors().any(is_pack) {
            misnamed(&folder).map_or(Ok(()), Err)?;
        }
    }
    Ok(roots)
}

fn misnamed(folder: &Path) -> Option<Failure> {
    let file = relative(&misnamed_manifest(folder)?);
    let help = match file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt")) {
        true => "rename it to `world.yaml`; Windows may be hiding the `.txt` that an editor added",
        false => "rename it to `world.yaml`, all in lower case",
    };
    Some(Failure::with_help(format!("`{}` does not make a pack, because of its name", file.display()), help))
}

fn no_pack(path: &Path) -> Failure {
    if let Some(failure) = absolute(path).ancestors().find_map(misnamed) {
        return failure;
    }
    let place = if path == Path::new(".") { "here".into() } else { format!("at `{}`", path.display()) };
    Failure::with_help(
        format!("there is no pack {place}"),
        "a pack is a folder that holds `world.yaml`; `world init my-game` makes one",
    )
}

/// Without `.` and `..`, and with links left as they were typed wherever that names the same place.
pub fn absolute(path: &Path) -> PathBuf {
    let mut clean = PathBuf::new();
    for part in std::path::absolute(openable(path)).unwrap_or_else(|_| path.into()).components() {
        if part == Component::ParentDir {
            clean = dunce::canonicalize(&clean).unwrap_or(clean);
            clean.pop();
        } else {
            clean.push(part);
        }
    }
    clean
}

/// An absolute path as seen from the current folder, which is itself the empty path.
pub fn relative(path: &Path) -> PathBuf {
    let Ok(here) = std::env::current_dir() else { return path.into() };
    let shared = here.components().zip(path.components()).take_while(|(ours, theirs)| ours == theirs).count();
    if shared == 0 {
        return path.into();
    }
    let up = here.components().skip(shared).map(|_| Component::ParentDir);
    up.chain(path.components().skip(shared)).collect()
}
