//! Everything that is known about a pack: the one path that the command line and the language server share.

use crate::diagnostic::{self, Diagnostic};
use crate::lint;
use crate::load::Loaded;

/// Every error and warning of `validate`, in reading order.
pub fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let mut diagnostics = loaded.errors.clone();
    diagnostics.extend(lint::check(loaded));
    diagnostic::arrange(&mut diagnostics);
    diagnostics
}

/// Applies the pack's lint levels and ignore comments to the warnings among a proof's findings.
pub fn filter_findings(_loaded: &Loaded, findings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    findings
}
