//! `yes`, `no`, `on` and `off` as booleans.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Group, Rule};
use crate::pack::Remark;
use crate::source::Sources;

pub const RULE: Rule = Rule {
    name: "yaml11-boolean",
    group: Group::Files,
    summary: "`yes`, `no`, `on` or `off` stands for `true` or `false`.",
    explanation: "`world` understands these words, but YAML 1.2 reads them as text, so editors and other tools mark \
        them as wrong. `world validate --fix` rewrites them.",
    example: "\
# rooms.yaml
- id: porch
  name: Porch
  description: Boots in a row.
  dark: no
",
    check: Check::Remarks(check),
};

fn check(sources: &Sources, remark: Remark) -> Option<Diagnostic> {
    let Remark::OldBoolean(span, value) = remark else { return None };
    let message = format!("`{}` is read as `{value}`, but is no boolean in YAML 1.2", sources.text(span));
    let warning = RULE.warn(span, message).help(format!("write `{value}`"));
    Some(warning.rewrite(Safety::Safe, format!("Change to `{value}`"), value.to_string()))
}
