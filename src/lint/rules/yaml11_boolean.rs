//! `yes`, `no`, `on` and `off` as booleans.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Group, Rule};
use crate::load::Loaded;
use crate::pack::Remark;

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
    check: Check::Files(check),
};

fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let warning = |remark: &Remark| {
        let &Remark::OldBoolean(span, value) = remark else { return None };
        let message = format!("`{}` is read as `{value}`, but is no boolean in YAML 1.2", loaded.sources.text(span));
        let warning = Diagnostic::warning(RULE.name, span, message).help(format!("write `{value}`"));
        Some(warning.fix(Safety::Safe, format!("Change to `{value}`"), span, value.to_string()))
    };
    loaded.files.iter().flat_map(|file| &file.remarks).filter_map(warning).collect()
}
