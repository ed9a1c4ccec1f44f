//! Small packs, and exactly the errors that each must give.

mod format_2;
mod meaning;
mod proof;
mod references;
mod shapes;
mod syntax;

use super::fixture;

const HALL: &str = "# rooms.yaml\n- id: hall\n  name: Hall\n  description: Cold.\n";

/// A pack of one sound room, followed by `rest`: more of that room, more rooms, or more files.
fn hall(rest: &str) -> String {
    format!("{HALL}{rest}\n")
}

/// Each error as `code line:column underlined text | message | help`.
fn errors(pack: &str) -> Vec<String> {
    let loaded = fixture(pack);
    assert_eq!(loaded.world.is_none(), !loaded.errors.is_empty(), "{pack}");
    let describe = |error: &crate::diagnostic::Diagnostic| {
        let at = loaded.sources[error.span.file].position(error.span.start as usize);
        let (text, help) = (loaded.sources.text(error.span), error.help.as_deref().unwrap_or_default());
        format!("{} {}:{} {text} | {} | {help}", error.code, at.line, at.column, error.message)
    };
    loaded.errors.iter().map(describe).collect()
}

/// Each case is what follows the hall, how its one error begins, and words of that error's message or help.
#[track_caller]
fn assert_one_error_each(cases: &[(&str, &str, &str)]) {
    let mut failures = Vec::new();
    for &(rest, start, words) in cases {
        let found = errors(&hall(rest));
        if !matches!(&found[..], [only] if only.starts_with(&format!("{start} |")) && only.contains(words)) {
            failures.push(format!("{rest}\nexpected: {start} … {words}\nfound: {found:#?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
