//! A quoted or bracketed value that goes on no further in than its key.

use crate::diagnostic::{Diagnostic, Edit, Fix, Safety};
use crate::lint::{Check, Group, Rule};
use crate::load::Loaded;
use crate::source::Span;
use crate::yaml::lines::Line;
use crate::yaml::wrapped::Unindented;

pub const RULE: Rule = Rule {
    name: "unindented-line",
    group: Group::Files,
    summary: "Text in quotes, or a list or map in brackets, goes on in a line that is not indented.",
    explanation: "YAML 1.2 wants each further line of a value to start further in than the value's key. `world` reads \
        such a value all the same, but editors and other tools refuse the file. `world validate --fix` indents the \
        lines, unless they look like keys that a missing quote has swallowed.\n\n\
        The bracket that closes the value may be level with the key.",
    example: "\
# rooms.yaml
- id: porch
  name: Porch
  description: \"Boots in a row,
  and one odd slipper.\"
",
    check: Check::Files(check),
};

fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let values = loaded.files.iter().flat_map(|file| &file.unindented);
    values.map(|value| warning(&loaded.sources[value.opening.file].text, value)).collect()
}

fn warning(text: &str, Unindented { opening, column, lines }: &Unindented) -> Diagnostic {
    let is_quoted = text[opening.range()].starts_with(['"', '\'']);
    let lines: Vec<_> = lines.iter().map(|&start| Line::at(text, start)).collect();
    let indentation = |line: &Line<'_>| line.start..line.end() - line.text.trim_start_matches([' ', '\t']).len();
    let message = match is_quoted {
        true => "this quoted text goes on in a line that is not indented",
        false => "these brackets go on in a line that is not indented",
    };
    let first = Span::new(opening.file, indentation(&lines[0]).end..lines[0].end());
    let warning = RULE.warn(*opening, message).related(first, "editors refuse this line");
    let (help, safety) = match is_quoted && lines.iter().any(|line| line.key_and_value().is_some()) {
        true => ("if the text was meant to end sooner, add the closing quote; if not, indent the line", Safety::Unsafe),
        false => ("indent it further than the key above", Safety::Safe),
    };
    let edit = |line| Edit { span: Span::new(opening.file, indentation(line)), text: " ".repeat(column + 2) };
    let fix = Fix { title: "Indent the lines".into(), safety, edits: lines.iter().map(edit).collect() };
    Diagnostic { fixes: vec![fix], ..warning.help(help) }
}
