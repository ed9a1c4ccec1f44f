//! Unquoted prose that a ` #` has cut short.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Group, Rule};
use crate::pack::Remark;
use crate::source::{Sources, Span};
use crate::yaml::{lines::Line, quoted};

pub const RULE: Rule = Rule {
    name: "truncated-text",
    group: Group::Files,
    summary: "Unquoted text is cut short by a `#`.",
    explanation: "In YAML, a space and a `#` start a comment, even in the middle of a sentence, and players never see \
        the rest of the line. Put the text in quotes.\n\n\
        A real comment is left alone if it stands after two spaces, or after the sentence's full stop.",
    example: "\
# rooms.yaml
- id: landing
  name: Landing
  description: The door of flat #4 stands ajar.
",
    check: Check::Remarks(check),
};

/// Words after which no phrase ends.
const DANGLING: [&str; 16] =
    ["a", "an", "the", "of", "to", "in", "on", "at", "is", "and", "or", "with", "number", "marked", "says", "reads"];
const NOTES_TO_SELF: [&str; 5] = ["todo", "fixme", "note", "xxx", "world:"];

fn check(sources: &Sources, remark: Remark) -> Option<Diagnostic> {
    let Remark::TextBeforeComment(kept) = remark else { return None };
    let text = &sources[kept.file].text;
    let rest = Line::at(&text[kept.end as usize..], 0).text.trim_end();
    let source = &text[kept.range()];
    if !is_cut(source, rest.strip_prefix(" #")?) {
        return None;
    }
    let lost = Span { start: kept.end + 1, end: kept.end + rest.len() as u32, ..kept };
    let warning = RULE
        .warn(lost, "this `#` starts a comment, and cuts the text short")
        .label("players will not see this")
        .help("put the whole text in quotes; if this is a comment, put two spaces before it");
    let whole = Span { end: lost.end, ..kept };
    Some(match source.contains(['\n', '\r']) {
        true => warning,
        false => warning.fix(Safety::Unsafe, "Put the text in quotes", whole, quoted(&text[whole.range()])),
    })
}

/// Whether `comment`, which follows the `#`, reads as more of `text`.
fn is_cut(text: &str, comment: &str) -> bool {
    let ends_a_sentence =
        |words: &str| words.trim_end_matches(['"', '\'', '”', '’', ')']).ends_with(['.', '!', '?', '…']);
    let words = comment.trim_start().to_lowercase();
    if NOTES_TO_SELF.iter().any(|note| words.starts_with(note)) || words.starts_with('#') {
        return false;
    }
    let is_attached = comment.starts_with(|first: char| !first.is_whitespace());
    if ends_a_sentence(text) {
        return is_attached && (comment.starts_with(|first: char| first.is_numeric()) || ends_a_sentence(comment));
    }
    let last_word = text.rsplit(char::is_whitespace).next().unwrap_or_default().to_lowercase();
    let goes_on = ends_a_sentence(comment) && !comment.trim_start().starts_with(char::is_uppercase);
    is_attached || goes_on || DANGLING.contains(&&*last_word) || words.parse::<u64>().is_ok()
}

#[cfg(test)]
mod tests {
    use super::is_cut;

    #[test]
    fn prose_that_goes_on_is_cut_and_comments_are_not() {
        let cut = [
            "Room #3",
            "Press the # key",
            "Cell # 4",
            "Dial # and wait.",
            "Two doors. #2 is open",
            "It reads #blessed",
        ];
        let comments = ["A hall. # too short?", "Old Quay # the start", "Hall #TODO", "A hall. #rewrite"];
        for line in cut.into_iter().chain(comments).chain(["Hall # world: ignore[x] It is fine."]) {
            let (text, comment) = line.split_once(" #").unwrap();
            assert_eq!(is_cut(text, comment), cut.contains(&line), "{line}");
        }
    }
}
