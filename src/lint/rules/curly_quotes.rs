//! A name between curly quotes, which become part of it.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Group, Rule};
use crate::load::Loaded;
use crate::pack::Remark;
use crate::yaml::quoted;

pub const RULE: Rule = Rule {
    name: "curly-quotes",
    group: Group::Files,
    summary: "A name, a verb or a word stands between curly quotes.",
    explanation: "Word processors turn `\"` into `“` and `”`. YAML takes only straight quotes as its own, so curly \
        ones become part of the name, and players see them. Remove them, and turn off smart quotes.\n\n\
        Curly quotes in descriptions and responses are left alone, since there they usually mark speech.",
    example: "\
# rooms.yaml
- id: porch
  name: “Front Porch”
  description: Boots in a row.
",
    check: Check::Files(check),
};

fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let warning = |remark: &Remark| {
        let &Remark::CurlyQuoted(span) = remark else { return None };
        let inner = loaded.sources.text(span).trim_matches(['“', '”', '‘', '’', '„']);
        let warning =
            Diagnostic::warning(RULE.name, span, "curly quotes are not YAML quotes, so they are part of this text");
        Some(warning.help("use straight quotes (`\"`), or none").fix(
            Safety::Unsafe,
            "Use straight quotes",
            span,
            quoted(inner),
        ))
    };
    loaded.files.iter().flat_map(|file| &file.remarks).filter_map(warning).collect()
}
