//! Names for findings that stay the same when lines are added above them, so that a dismissed alert stays dismissed.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::Findings;
use crate::source::{Encoding, SourceFile};

/// How many UTF-16 units, from the start of a line, GitHub hashes.
const WINDOW: usize = 100;

/// The `partialFingerprints` of each finding, in order.
pub fn of(Findings { sources, diagnostics }: Findings<'_>) -> Vec<Value> {
    let (mut lines, mut counts) = (FxHashMap::default(), FxHashMap::default());
    let fingerprints = diagnostics.iter().map(|found| {
        let file = &sources[found.span.file];
        let line = file.line_of(found.span.start as usize);
        let finding = [found.code, &file.name, &found.message].join("\n");
        json!({
            "primaryLocationLineHash": lines.entry(found.span.file).or_insert_with(|| line_hashes(file))[line],
            "worldFinding/v1": numbered(&mut counts, finding.encode_utf16()),
        })
    });
    fingerprints.collect()
}

/// As GitHub's upload action works them out, since it warns of any other value under that name.
fn line_hashes(file: &SourceFile) -> Vec<String> {
    let mut units: Vec<u16> = Vec::from_iter((file.encoding == Encoding::Utf8WithBom).then_some(0xFEFF));
    let mut starts = vec![0];
    for line in 0..=file.line_of(file.text.len()) {
        if line > 0 {
            units.push(b'\n'.into());
            starts.push(units.len());
        }
        units.extend(file.line(line).replace([' ', '\t'], "").encode_utf16());
    }
    units.push(u16::MAX);
    units.resize(units.len() + WINDOW, 0);
    let mut counts = FxHashMap::default();
    starts.into_iter().map(|start| numbered(&mut counts, units[start..start + WINDOW].iter().copied())).collect()
}

/// A hash of `units`, with a number that tells it from the equal ones before it.
fn numbered(counts: &mut FxHashMap<u64, usize>, units: impl Iterator<Item = u16>) -> String {
    let hash = units.fold(0, |hash: u64, unit| hash.wrapping_mul(37).wrapping_add(unit.into()));
    format!("{hash:x}:{}", counts.entry(hash).and_modify(|count| *count += 1).or_insert(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hashes(text: &str) -> Vec<String> {
        line_hashes(&SourceFile::new("".into(), String::new(), text.into(), Encoding::Utf8))
    }

    /// The values are those that `github/codeql-action` publishes for these texts.
    #[test]
    fn line_hashes_are_githubs() {
        assert_eq!(hashes(""), ["c129715d7a2bc9a3:1"]);
        let expected = ["271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"];
        for newline in ["\n", "\r\n", "\r"] {
            assert_eq!(hashes(&[" a", "b", "  \t\tc", " d"].join(newline)), expected);
        }
        let repeated = hashes(&"Lorem ipsum dolor sit amet.\n".repeat(10));
        assert_eq!(repeated[5..7], ["a7f2ff13bc495cf2:6", "a7f2ff1481e87703:1"]);
    }
}
