//! Seeded damage to real packs. Set `WORLD_FUZZ_CASES` for a longer run than the quick one.

use std::path::{Path, PathBuf};

use fastrand::Rng;

use crate::diagnostic::Diagnostic;
use crate::host::disk::Disk;
use crate::load::{self, Loaded};
use crate::report::{self, Findings, Format, Style};
use crate::source::{Files, Memory};
use crate::{schema, words};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    ": ", ":", "- ", "-", "[", "]", "{", "}", ",", "\"", "'", "“", "”", "\t", "\n", "\r", "\r\n", "  ", " #", "#", "&a ", "*a",
    "<<: ", "!", "!!str ", "|", ">", "? ", "%", "@", "\\", "---\n", "...\n", "~", "null", "yes", "true", "[]", "{}", "''", "0",
    "-1", "1.5", "1e99", "é", "e\u{301}", "𝄞", "\u{1b}[2J", "\u{9b}", "\u{85}", "\u{a0}", "\u{feff}", "\u{2028}", "\u{202e}", "\"\\e[1m\\n\"",
    "id: ", "not: ", "failText: x\n", "# world: ignore[", "# world: ignore[unused-item, x] ",
];

#[test]
fn no_damage_panics_or_reaches_the_terminal_and_fixes_end() {
    let packs = ["worlds/tutorial", "worlds/showcase", "worlds/top-water"].map(read);
    let cases = std::env::var("WORLD_FUZZ_CASES").map_or(400, |cases| cases.parse().unwrap());
    let mut refused = 0;
    for seed in 0..cases {
        let mut rng = Rng::with_seed(seed);
        let mut pack = packs[usize::from(seed % 8 == 0)].clone();
        let path = rng.choice(pack.0.keys()).unwrap().clone();
        (0..rng.usize(1..4)).for_each(|_| damage(&mut rng, pack.0.get_mut(&path).unwrap()));
        let outcome = std::panic::catch_unwind(|| examine(&pack, &path));
        refused +=
            u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}: {:?}", String::from_utf8_lossy(&pack.0[&path]))));
    }
    assert!(refused > cases / 4 && refused < cases, "{refused} of {cases} were refused");
}

fn read(pack: &str) -> Memory {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(pack);
    let files = Disk.list(&root).unwrap().into_iter();
    Memory(files.map(|entry| (entry.path.clone(), Disk.read(&root.join(entry.path)).unwrap())).collect())
}

fn damage(rng: &mut Rng, bytes: &mut Vec<u8>) {
    // Mostly at the edges of words and lines, where damage changes the structure and not only the prose.
    let edges: Vec<_> = (0..bytes.len()).filter(|&at| b":\n[]{},-".contains(&bytes[at])).collect();
    let at = rng.choice(edges).map_or(0, |edge| (edge + rng.usize(0..3)).min(bytes.len()));
    let line_end = bytes[at..].iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |length| at + length);
    let piece = PIECES[rng.usize(..PIECES.len())].as_bytes().to_vec();
    let (range, new) = match rng.u8(..12) {
        0 => (at..bytes.len(), Vec::new()),
        1 => (at..at, vec![rng.u8(..)]),
        2 | 3 => (at..(at + rng.usize(1..4)).min(bytes.len()), Vec::new()),
        4 => (at..at, bytes[at..(line_end + 1).min(bytes.len())].to_vec()),
        5..=8 => (at..line_end, piece),
        _ => (at..at, piece),
    };
    bytes.splice(range, new);
}

/// Says whether the pack was refused.
fn examine(pack: &Memory, damaged: &PathBuf) -> bool {
    let loaded = load::load(pack, Path::new("")).unwrap();
    let diagnostics = super::check(&loaded);
    assert_eq!(loaded.world.is_none(), !loaded.errors.is_empty());
    assert!(
        !diagnostics.iter().any(|found| found.message.ends_with("cannot be read")),
        "the decoder refuses what the schema allows"
    );
    diagnostics.iter().for_each(|found| assert_spans_are_text(&loaded, found));
    let findings = [Findings { sources: &loaded.sources, diagnostics: &diagnostics }];
    for format in [Format::Human, Format::Short, Format::Json, Format::Sarif, Format::Github] {
        let output = report::render(format, &findings, Style { colour: false, width: Some(40) });
        assert!(!output.contains(words::steers_terminal), "{output:?}");
        if matches!(format, Format::Short | Format::Github) {
            assert_eq!(output.lines().count(), diagnostics.len());
        }
    }
    if loaded.world.is_some() && diagnostics.iter().all(|found| found.code != "yaml11-boolean") {
        assert_schema_agrees(&loaded, damaged);
    }
    assert_fixing_ends(pack, &loaded);
    loaded.world.is_none()
}

fn assert_spans_are_text(loaded: &Loaded, found: &Diagnostic) {
    let edits = found.fixes.iter().flat_map(|fix| &fix.edits).map(|edit| edit.span);
    for span in found.related.iter().map(|related| related.span).chain(edits).chain([found.span]) {
        assert!(loaded.sources[span.file].text.get(span.range()).is_some(), "{found:?}");
    }
}

/// What loads must be what an editor accepts, given another parser's reading of it.
fn assert_schema_agrees(loaded: &Loaded, path: &PathBuf) {
    let file = loaded.files.iter().find(|file| file.source.path == *path).unwrap();
    let text = &file.source.text;
    // That parser follows YAML 1.1 here, and takes these for line breaks or for marks of its own.
    let Ok(mut yaml) = serde_yaml::from_str::<serde_yaml::Value>(text) else { return };
    if yaml.apply_merge().is_err() || text.contains(['\u{85}', '\u{2028}', '\u{feff}', '?']) {
        return;
    }
    let errors = jsonschema::draft7::validate(schema::of(file.kind().unwrap()), &serde_json::to_value(yaml).unwrap())
        .map_err(|error| error.to_string());
    assert_eq!(errors, Ok(()), "the decoder allows what the schema refuses");
}

fn assert_fixing_ends(pack: &Memory, before: &Loaded) {
    let fixed = super::fix(pack.clone(), Path::new("")).unwrap();
    if fixed.is_empty() {
        return;
    }
    let mut pack = pack.clone();
    pack.0
        .extend(fixed.into_iter().map(|file| (file.original.path.clone(), file.original.encoding.encode(&file.text))));
    assert!(super::fix(pack.clone(), Path::new("")).unwrap().is_empty(), "a second run found more to fix");
    let after = load::load(&pack, Path::new("")).unwrap();
    let unread = |loaded: &Loaded| loaded.files.iter().filter(|file| file.is_unread).count();
    assert!(unread(&after) <= unread(before), "a fix broke the YAML");
    assert!(before.world.is_none() || after.world.is_some(), "a fix broke the pack");
}
