//! Several commands on one line. Each is cut off only when its turn comes, since names depend on what is present.

use std::borrow::Cow;

use super::breaks::Break;
use super::reader::{Reader, Setting, span_of};
use crate::lang::VerbKind;
use crate::play::menu::number_in;
use crate::play::phrase::Link;
use crate::rules::library::{ENTER, GET_OUT, TALK};

/// A longer line is not parted, which bounds the time spent on it.
const LONGEST_LINE: usize = 4000;

/// The first command of `line`, and the rest.
pub fn first_command<'l>(setting: Setting<'_>, line: &'l str) -> (Cow<'l, str>, &'l str) {
    let line = line.trim();
    if line.len() > LONGEST_LINE {
        return (line.into(), "");
    }
    let reader = Reader::new(setting, line, 0);
    let (mut is_order, mut is_whole, mut passed) = (false, None, None);
    let breaks = Vec::from_iter(reader.breaks());
    for (at, found) in breaks.iter().enumerate() {
        let (head, tail) = (line[..found.span.start].trim_end(), line[found.span.end..].trim_start());
        if tail.is_empty() && !found.has_word {
            break;
        }
        let next = &line[found.span.end..breaks.get(at + 1).map_or(line.len(), |next| next.span.start)];
        let (first, next) = (Reader::new(setting, head, 0), Reader::new(setting, next, 0));
        let is_name = || first.lead.is_none() && first.whole_name(&first.words).is_some();
        is_order |= !found.has_word && !head.is_empty() && (!first.is_command() || is_name());
        let is_choice = || {
            next.words.first().is_some_and(|it| number_in(&it.text).is_some())
                && !setting.scope.lexicon.people.is_empty()
        };
        let parts = if found.is_final || head.is_empty() || tail.is_empty() {
            // `a.b` may be a code.
            let is_spaced = found.has_word || line[found.span.end..].starts_with(' ');
            passed = passed.or((is_spaced && !head.is_empty()).then_some((head, tail)));
            (!head.is_empty() && (next.is_command() || is_choice()))
                || (is_spaced && !reader.is_format_1())
                || !*is_whole.get_or_insert_with(|| reader.uses_every_word())
        } else {
            let is_command = next.begins_with_verb() || first.is_command() && next.is_command();
            let is_addressed = || !first.takes_list() && Reader::new(setting, tail, 0).addressee().is_some();
            !is_order
                && !reader.goes_on(&first, found, &next)
                && (is_command && !next.begins_with_member() || is_addressed())
        };
        if parts && head.is_empty() && !tail.is_empty() {
            return first_command(setting, tail);
        } else if let Some((head, tail)) = passed.filter(|_| parts) {
            // The line is no single command after all, so its first full stop ends one.
            return (head.into(), tail);
        } else if parts && !head.is_empty() {
            let shared = first.with_thing_of(&next).filter(|_| !found.is_final);
            return (shared.map_or(head.into(), Cow::Owned), tail);
        }
    }
    (line.into(), "")
}

impl Reader<'_> {
    /// Whether a comma or `and` stands inside one command, though a verb follows it.
    fn goes_on(&self, first: &Reader<'_>, found: &Break, next: &Reader<'_>) -> bool {
        let (grammar, Some(lead)) = (self.grammar(), &first.lead) else { return false };
        let Some(last) = first.words.last().filter(|last| last.span.start >= lead.end) else { return false };
        let is_direction = |word: &str| grammar.direction(word).is_some();
        let is_to_and_fro = is_direction(&last.text) && matches!(&next.words[..], [only] if is_direction(&only.text));
        let is_speech = lead.library.is_some_and(|verb| verb.kind == VerbKind::Speech);
        let is_telling = first.is_asking() && first.tokens.iter().any(|token| token.text == grammar.towards);
        let is_spoken = (is_speech && !lead.rest.iter().any(|word| word.after != Link::Nothing)) || is_telling;
        (is_to_and_fro && !first.is_walk())
            || is_spoken
            || (found.has_word && first.meta().is_some())
            || (first.takes_text() && self.is_promised())
    }

    /// `take cap`, for the `take` of `take and wear cap`.
    fn with_thing_of(&self, next: &Reader<'_>) -> Option<String> {
        let lead =
            self.lead.as_ref().filter(|lead| lead.rest.is_empty() && self.meta().is_none() && !self.is_walk())?;
        let needs_thing = match lead.builtin {
            Some(verb) => verb.takes_one() && ![&ENTER, &GET_OUT, &TALK].contains(&verb),
            None => !self.has_reply(lead, "alone") && self.as_typed().is_none(),
        };
        let words = &next.lead.as_ref().filter(|_| needs_thing)?.rest;
        let name = &next.line[span_of(&words[next.any_mention_at(words, 0)?.words])];
        Some(self.grammar().line(&lead.key, name))
    }

    /// Whether a comma after it may be followed by another thing.
    fn takes_list(&self) -> bool {
        self.lead.as_ref().is_none_or(|lead| !lead.rest.is_empty())
    }
}
