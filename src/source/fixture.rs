//! Whole packs written as one string, for tests.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Splits `fixture` into files at lines such as `# rooms.yaml`, after removing common indentation.
///
/// Without a `world.yaml`, one is added that starts in the first room.
pub fn split(fixture: &str) -> BTreeMap<PathBuf, String> {
    let names_a_file =
        |name: &&str| !name.contains(' ') && [".yaml", ".yml", ".txt", ".ftl"].iter().any(|end| name.ends_with(end));
    let mut files = BTreeMap::<PathBuf, String>::new();
    let mut current = None;
    for line in textwrap::dedent(fixture).split_inclusive('\n') {
        match line.trim_end().strip_prefix("# ").filter(names_a_file) {
            Some(name) => current = Some(files.entry(name.into()).or_default()),
            None => current.iter_mut().for_each(|file| file.push_str(line)),
        }
    }
    if !files.keys().any(|path| path.file_stem() == Some("world".as_ref())) {
        let after_id = files.get(Path::new("rooms.yaml")).and_then(|rooms| rooms.split_once("id: "));
        let start = after_id.and_then(|(_, rest)| rest.split([',', '}', ' ', '\n']).next()).unwrap_or_default();
        files.insert("world.yaml".into(), format!("format: 1\ntitle: Test\nstart: {start}\n"));
    }
    files
}
