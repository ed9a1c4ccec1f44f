//! Several commands on one line. Each is cut off only when its turn comes, since names depend on what is present.

use super::reader::{Reader, Setting};
use crate::play::menu::number_in;
use crate::play::parse::parse_for_player;

/// A longer line is not parted, which bounds the time spent on it.
const LONGEST_LINE: usize = 4000;

/// The first command of `line`, and the rest.
pub fn first_command<'l>(setting: Setting<'_>, line: &'l str) -> (&'l str, &'l str) {
    let line = line.trim();
    if line.len() > LONGEST_LINE {
        return (line, "");
    }
    let reader = Reader::new(setting, line, 0);
    let (mut is_order, mut is_whole) = (false, None);
    for found in reader.breaks() {
        let (head, tail) = (line[..found.span.start].trim_end(), line[found.span.end..].trim_start());
        if tail.is_empty() && !found.has_word {
            break;
        }
        let (first, next) = (Reader::new(setting, head, 0), Reader::new(setting, tail, 0));
        is_order |= !found.has_word
            && !head.is_empty()
            && (!first.begins_with_verb() || first.lead.is_none() && first.whole_name(&first.words).is_some());
        let is_choice = || {
            next.words.first().is_some_and(|it| number_in(&it.text).is_some())
                && !setting.scope.lexicon.people.is_empty()
        };
        let begins_command = !head.is_empty() && (next.begins_with_verb() || (found.is_final && is_choice()));
        let parts = match found.is_final || head.is_empty() || tail.is_empty() {
            true => begins_command || !*is_whole.get_or_insert_with(|| reader.uses_every_word()),
            false => {
                !is_order
                    && ((begins_command && !next.begins_with_member())
                        || next.addressee().is_some_and(|_| !first.takes_list()))
            }
        };
        if parts && head.is_empty() && !tail.is_empty() {
            return first_command(setting, tail);
        } else if parts && !head.is_empty() {
            return (head, tail);
        }
    }
    (line, "")
}

impl Reader<'_> {
    /// Whether it is one command as it stands, with no word to spare.
    fn uses_every_word(&self) -> bool {
        parse_for_player(self.scope, self.line, self.picks).is_ok_and(|parsed| parsed.unused.is_none())
    }

    /// Whether a comma after it may be followed by another thing.
    fn takes_list(&self) -> bool {
        self.lead.as_ref().is_none_or(|lead| !lead.rest.is_empty())
    }
}
