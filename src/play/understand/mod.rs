//! From what a player types to what they mean.
//!
//! The parser reads one plain command. Everything here puts a line in other words for it, and only where it could not
//! read the line whole. So no phrasing makes a move that the prover does not know.

mod breaks;
mod chains;
mod inference;
mod lead;
mod library;
mod lists;
mod loose_names;
mod orders;
mod reader;
mod rewordings;
mod slips;
mod tools;
mod verb;

pub use chains::first_command;
pub use reader::{Failure, Gap, Setting, Understood};

use reader::{Outcome, Reader};

use super::parse::{MOST_WORDS, Stop, Unused, parse_for_player};
use crate::lang::say;

/// How often a line may be put in other words.
const MOST_REWORDINGS: usize = 6;

/// One command, which may be about several things.
pub fn understand(setting: Setting<'_>, line: &str) -> Outcome {
    let reader = Reader::new(setting, line, 0);
    reader.read().map_err(|failure| match failure {
        Failure::Say(problem, None) if reader.tokens.len() <= MOST_WORDS => reader.with_slip(problem),
        failure => failure,
    })
}

/// Whether `line` is better taken as what the last command lacked than as a command.
pub fn is_answer(setting: Setting<'_>, line: &str) -> bool {
    let reader = Reader::new(setting, line, 0);
    let is_name = || reader.whole_name(&reader.words).is_some();
    !reader.words.is_empty()
        && matches!(parse_for_player(setting.scope, line, &[]), Err(Stop::Say(_)))
        && (is_name() || !reader.is_command())
}

impl Reader<'_> {
    fn read(&self) -> Outcome {
        if self.tokens.len() <= MOST_WORDS
            && let Some(outcome) =
                self.list().or_else(|| self.with_plain_preposition()).or_else(|| self.with_named_topic())
        {
            return outcome;
        }
        let is_old = self.is_format_1();
        let parsed = match parse_for_player(self.scope, self.line, self.picks) {
            Ok(parsed) => parsed,
            Err(Stop::Ask(question)) => {
                let narrowed = (!is_old).then(|| self.by_loose_name()).flatten().filter(Result::is_ok);
                return narrowed.unwrap_or(Err(Failure::Ask(question)));
            }
            Err(Stop::Say(problem)) if self.tokens.len() > MOST_WORDS => return Err(Failure::Say(problem, None)),
            Err(Stop::Say(problem)) => return self.otherwise(problem, false),
        };
        if let Some(understood) = self.by_gender(Some(&parsed.intent)).filter(Result::is_ok) {
            return understood;
        }
        let mut understood = Understood::new(parsed.intent, parsed.named);
        understood.unheard = self.reply_if_unheard(&understood.intent);
        match parsed.unused {
            None => {}
            // Format 1 has promised the same words for every line that it carried out.
            Some(_) if is_old => understood.is_whole = false,
            Some(Unused { objection: Some(objection), .. }) => return self.otherwise(objection, true),
            Some(unused) => {
                let fuller = self.open_with_key().or_else(|| self.by_loose_name());
                if let Some(fuller) = fuller.filter(Result::is_ok) {
                    return fuller;
                }
                understood = understood.taken_as(self.world(), &unused.taken_as);
            }
        }
        Ok(understood)
    }

    /// For a line that the parser has refused with `problem`. If it `is_heard`, an action has all but some of its words.
    fn otherwise(&self, problem: String, is_heard: bool) -> Outcome {
        let ways: [fn(&Self) -> Option<Outcome>; _] = [
            Self::late_verb,
            Self::order,
            |reader| reader.by_gender(None),
            Self::by_loose_name,
            Self::paraphrased,
            Self::open_with_key,
            Self::on_each_named,
            Self::on_all,
            Self::for_the_room,
            Self::with_missing_thing,
            Self::by_idiom,
        ];
        // A default reply would deny that the action is there.
        let may_default = !is_heard || self.lead.as_ref().is_none_or(|lead| lead.spelled.is_none());
        let found = ways.iter().find_map(|way| way(self)).or_else(|| may_default.then(|| self.by_library())?);
        found.or_else(|| self.verb_last()).unwrap_or(Err(Failure::Say(problem, None)))
    }

    fn reread(&self, line: &str) -> Outcome {
        if self.rewordings == MOST_REWORDINGS {
            return Err(Failure::Say(say!(self, "line-not-understood"), None));
        }
        Reader::new(self.setting(), &self.unparted(line), self.rewordings + 1).read()
    }
}
