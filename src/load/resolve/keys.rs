//! Keys that do not go together, that the pack's format does not have, or whose numbers are out of range.

use super::Resolver;
use crate::diagnostic::Diagnostic;
use crate::model::Format;
use crate::pack::{Amount, Remark};
use crate::source::Span;

pub(super) const UPGRADE: &str = "run `world upgrade`, which makes this a pack of format 2 and says what changes";

impl Resolver<'_> {
    pub(super) fn refuse_new_keys(&mut self) {
        for file in self.files.iter().filter(|_| self.files[0].format.is_some_and(|it| it.value == Format::One)) {
            for remark in &file.remarks {
                if let Remark::NewKey(span) = *remark {
                    self.needs_format_2(span, &format!("`{}`", &file.source.text[span.range()]));
                }
            }
        }
    }

    /// Says whether the pack is in format 1, and if so reports `what`.
    pub(super) fn needs_format_2(&mut self, span: Span, what: &str) -> bool {
        let is_old = self.format == Some(Format::One);
        if is_old {
            let message = format!("{what} needs format 2, and this pack is in format 1");
            self.errors.push(Diagnostic::error("needs-upgrade", span, message).help(UPGRADE));
        }
        is_old
    }

    pub(super) fn amount(&mut self, key: &str, amount: Option<&Amount>) -> Option<u32> {
        let Amount(number) = amount?;
        if number.0 < 0 {
            let error = Diagnostic::error("invalid-value", number.span, format!("`{key}` cannot be negative"));
            self.conflict(error.help("give 0 or more"));
        }
        Some(number.0.max(0).unsigned_abs())
    }

    pub(super) fn exactly_one(
        &mut self,
        owner: &str,
        span: Span,
        first: (&str, Option<Span>),
        second: (&str, Option<Span>),
    ) {
        if first.1.is_none() && second.1.is_none() {
            let message = format!("this `{owner}` has no `{}` or `{}`", first.0, second.0);
            self.conflict(Diagnostic::error("missing-key", span, message).help("give one of the two"));
        }
        self.at_most_one(first, second);
    }

    /// Each is a key, and the place of its value if it is given.
    pub(super) fn at_most_one(&mut self, first: (&str, Option<Span>), second: (&str, Option<Span>)) {
        if let ((first, Some(first_span)), (second, Some(span))) = (first, second) {
            let error =
                Diagnostic::error("conflicting-keys", span, format!("`{first}` and `{second}` cannot both be given"));
            self.errors.push(error.related(first_span, format!("`{first}` is given here")).help("keep one of the two"));
        }
    }
}
