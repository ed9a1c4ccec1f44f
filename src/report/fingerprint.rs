//! Names for findings that stay the same when lines are added above them, so that a dismissed alert stays dismissed.

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::Findings;
use crate::source::{Encoding, SourceFile};

/// How many UTF-16 units, from the start of a line, GitHub hashes.
const WINDOW: usize = 100;

/// The `partialFingerprints` of each finding, in order.
pub fn of(Findings { sources, diagnostics }: Findings<'_>) -> Vec<Value> {
    let (mut lines, mut counts) = (FxHashMap::default(), Counts::default());
    let fingerprints = diagnostics.iter().map(|found| {
        let file = &sources[found.span.file];
        let line = file.line_of(found.span.start as usize);
        let finding = [found.code, &file.name, &found.message].join("\n");
        json!({
            "primaryLocationLineHash": lines.entry(found.span.file).or_insert_with(|| line_hashes(file))[line],
            "worldFinding/v1": counts.numbered(hash(finding.encode_utf16())),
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
    let mut counts = Counts::default();
    starts.into_iter().map(|start| counts.numbered(hash(units[start..start + WINDOW].iter().copied()))).collect()
}

fn hash(units: impl Iterator<Item = u16>) -> u64 {
    units.fold(0, |hash: u64, unit| hash.wrapping_mul(37).wrapping_add(unit.into()))
}

/// Tells equal hashes apart by their order.
#[derive(Default)]
struct Counts(FxHashMap<u64, usize>);

impl Counts {
    fn numbered(&mut self, hash: u64) -> String {
        let count = self.0.entry(hash).or_default();
        *count += 1;
        format!("{hash:x}:{count}")
    }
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
        for newline in ["\n", "\r\n", "\r"] {
            assert_eq!(
                hashes(&[" a", "b", "  \t\tc", " d"].join(newline)),
                ["271789c17abda88f:1", "54703d4cd895b18:1", "180aee12dab6264:1", "a23a3dc5e078b07b:1"]
            );
        }
        assert_eq!(
            hashes(&"Lorem ipsum dolor sit amet.\n".repeat(10))[5..7],
            ["a7f2ff13bc495cf2:6", "a7f2ff1481e87703:1"]
        );
    }
}
