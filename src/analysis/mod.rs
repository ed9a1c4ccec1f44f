//! Everything that is known about a pack: the one path that the command line and the language server share.

mod fix;
#[cfg(test)]
#[cfg(feature = "cli")]
mod fuzz;
mod ignore;
mod upgrade;

use rustc_hash::FxHashMap;

pub use fix::{Fixed, fix};
pub use ignore::comment_for;
pub use upgrade::{Difference, upgrade};

use crate::diagnostic::{self, Diagnostic, Severity};
use crate::lint;
use crate::load::{Loaded, doubt_fixes_to_anchors};
use crate::pack::Level;
use ignore::Ignores;

/// Every error and warning of `validate`, in reading order.
pub fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let mut diagnostics = lint::check(loaded);
    doubt_fixes_to_anchors(&loaded.files, &mut diagnostics);
    let mut ignores = Ignores::of(loaded);
    ignores.silence(&mut diagnostics);
    let mut unused = ignores.unused(loaded);
    ignores.silence(&mut unused);
    diagnostics.extend(unused);
    apply_levels(loaded, &mut diagnostics);
    diagnostics.extend(loaded.errors.iter().cloned());
    diagnostic::arrange(&mut diagnostics);
    diagnostics
}

/// Applies the pack's lint levels and ignore comments to the warnings among a proof's findings.
pub fn filter_findings(loaded: &Loaded, mut findings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    Ignores::of(loaded).silence(&mut findings);
    apply_levels(loaded, &mut findings);
    findings
}

fn apply_levels(loaded: &Loaded, diagnostics: &mut Vec<Diagnostic>) {
    let levels: FxHashMap<_, _> =
        loaded.levels().iter().filter_map(|(rule, level)| Some((rule.as_str(), (*level)?))).collect();
    diagnostics.retain(|found| found.is_error() || levels.get(found.code) != Some(&Level::Allow));
    for found in diagnostics.iter_mut().filter(|found| levels.get(found.code) == Some(&Level::Deny)) {
        found.severity = Severity::Error;
    }
}
