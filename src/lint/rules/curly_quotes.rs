//! A name between curly quotes, which become part of it.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Group, Rule};
use crate::pack::Remark;
use crate::source::Sources;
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
    check: Check::Remarks(check),
};

fn check(sources: &Sources, remark: Remark) -> Option<Diagnostic> {
    let Remark::CurlyQuoted(span) = remark else { return None };
    let inner = sources.text(span).trim_matches(['“', '”', '‘', '’', '„']);
    let warning = RULE.warn(span, "curly quotes are not YAML quotes, so they are part of this text");
    let warning = warning.help("use straight quotes (`\"`), or none");
    Some(warning.rewrite(Safety::Unsafe, "Use straight quotes", quoted(inner)))
}
