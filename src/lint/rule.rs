//! What a rule is made of.

use super::Context;
use super::causes::Fault;
use crate::diagnostic::Diagnostic;
use crate::load::Loaded;
use crate::pack::Remark;
use crate::reach::Cause;
use crate::source::{Sources, Span};

/// One code that the tool can report, with its documentation.
pub struct Rule {
    pub name: &'static str,
    pub group: Group,
    /// One sentence.
    pub summary: &'static str,
    /// Markdown: why it matters, and how to mend it.
    pub explanation: &'static str,
    /// A pack that has the fault, with a line such as `# rooms.yaml` before each file. A test runs it.
    /// Empty where the fault cannot be shown as text.
    pub example: &'static str,
    pub check: Check,
}

impl Rule {
    pub fn warn(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(self.name, span, message)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Map,
    Puzzles,
    Names,
    Files,
    Proofs,
    Loading,
}

pub enum Check {
    /// Looks at a world that loaded without errors.
    Design(fn(&Context<'_>) -> Vec<Diagnostic>),
    /// Reports each cause of one kind of fault in such a world.
    Causes(Fault, fn(&Context<'_>, &Cause) -> Option<Diagnostic>),
    /// Looks at each remark that the decoder made.
    Remarks(fn(&Sources, Remark) -> Option<Diagnostic>),
    /// Looks at the files, whether or not they loaded.
    Files(fn(&Loaded) -> Vec<Diagnostic>),
    /// Looks at the files, knowing every rule.
    Levels(fn(&Loaded, &[&Rule]) -> Vec<Diagnostic>),
    /// Reported by the loader, the prover, or the handling of ignore comments.
    Elsewhere,
}
