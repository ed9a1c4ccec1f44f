//! What is wrong, where, and how to mend it: plain data that every output format draws on.

use crate::sorting::Sorting;
use crate::source::Span;

/// Strings here hold the writer's text as it is. Each output format escapes it in its own way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostic {
    /// The rule's name, such as `unknown-item`. It never changes once released.
    pub code: &'static str,
    pub severity: Severity,
    /// The fault, in lower case, with names in backticks.
    pub message: String,
    pub span: Span,
    /// A few words under the underlined text.
    pub label: Option<String>,
    pub related: Vec<Related>,
    /// Lines of detail, such as the rooms that one locked door seals.
    pub notes: Vec<String>,
    pub help: Option<String>,
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    #[default]
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Related {
    pub span: Span,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What an editor's menu shows, such as "Change to `torch`".
    pub title: String,
    pub safety: Safety,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safety {
    /// There is only one thing that the writer can have meant. `--fix` applies it.
    Safe,
    /// A good guess, which an editor offers and the writer chooses.
    Unsafe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Diagnostic {
    pub fn error(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self { code, severity: Severity::Error, message: message.into(), span, ..Self::default() }
    }

    pub fn warning(code: &'static str, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, span, message) }
    }

    pub fn label(mut self, label: impl Into<String>) -> Self {
        self.label = Some(label.into());
        self
    }

    pub fn related(mut self, span: Span, message: impl Into<String>) -> Self {
        self.related.push(Related { span, message: message.into() });
        self
    }

    /// Says the same of each of these places.
    pub fn all_related(self, spans: impl IntoIterator<Item = Span>, message: &str) -> Self {
        spans.into_iter().fold(self, |found, span| found.related(span, message))
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Adds a fix that replaces one span.
    pub fn fix(mut self, safety: Safety, title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        self.fixes.push(Fix { title: title.into(), safety, edits: vec![Edit { span, text: text.into() }] });
        self
    }

    /// Adds a fix that replaces the underlined text.
    pub fn rewrite(self, safety: Safety, title: impl Into<String>, text: impl Into<String>) -> Self {
        let span = self.span;
        self.fix(safety, title, span, text)
    }

    /// Offers `name` in place of the underlined text, in the help line and as a fix.
    pub fn did_you_mean(self, name: &str, safety: Safety) -> Self {
        self.help(format!("did you mean `{name}`?")).rewrite(safety, format!("Change to `{name}`"), name)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// Puts diagnostics in reading order, and keeps one of those that an anchor's aliases repeat.
pub fn arrange(diagnostics: &mut Vec<Diagnostic>) {
    diagnostics.order_by(|a, b| (a.span, a.code, &a.message).cmp(&(b.span, b.code, &b.message)));
    diagnostics.dedup_by(|a, b| (a.span, a.code, &a.message) == (b.span, b.code, &b.message));
}
