//! From what a player types to what they mean.
//!
//! The parser reads one plain command. Everything here puts a line in other words for it, and only where it could not
//! read the line whole. So no phrasing makes a move that the prover does not know.

mod breaks;
mod chains;
mod inference;
mod library;
mod lists;
mod loose_names;
mod orders;
mod reader;
mod slips;

pub use chains::first_command;
pub use reader::{Failure, Gap, Setting, Understood};

use reader::{Outcome, Reader};

use super::parse::{Intent, MOST_WORDS, Stop, Unused, fitted, length_of_late_verb, parse_for_player};
use super::verbs::Meta;
use crate::lang::{Sense, say};
use crate::model::Format;

/// How often a line may be put in other words.
const MOST_REWORDINGS: usize = 6;

/// One command, which may be about several things.
pub fn understand(setting: Setting<'_>, line: &str) -> Outcome {
    Reader::new(setting, line, 0).read()
}

/// Whether `line` is better taken as what the last command lacked than as a command.
pub fn is_answer(setting: Setting<'_>, line: &str) -> bool {
    let reader = Reader::new(setting, line, 0);
    let is_name = || reader.whole_name(&reader.words).is_some();
    !reader.words.is_empty()
        && parse_for_player(setting.scope, line, &[]).is_err()
        && (is_name() || !reader.begins_with_verb())
}

impl Reader<'_> {
    fn read(&self) -> Outcome {
        if self.tokens.len() <= MOST_WORDS
            && let Some(listed) = self.list()
        {
            return listed;
        }
        let is_old = self.world().format == Format::One;
        let parsed = match parse_for_player(self.scope, self.line, self.picks) {
            Ok(parsed) => parsed,
            Err(Stop::Ask(question)) => {
                let narrowed = (!is_old).then(|| self.by_loose_name()).flatten().filter(Result::is_ok);
                return narrowed.unwrap_or(Err(Failure::Ask(question)));
            }
            Err(Stop::Say(problem)) if self.tokens.len() > MOST_WORDS => return Err(Failure::Say(problem, None)),
            Err(Stop::Say(problem)) => return self.otherwise(problem),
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
            Some(Unused { objection: Some(objection), .. }) => return self.otherwise(objection),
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

    /// For a line that the parser has refused with `problem`.
    fn otherwise(&self, problem: String) -> Outcome {
        let ways: [fn(&Self) -> Option<Outcome>; _] = [
            Self::late_verb,
            Self::order,
            |reader| reader.by_gender(None),
            Self::by_loose_name,
            Self::open_with_key,
            Self::on_all,
            Self::for_the_room,
            Self::with_missing_thing,
            Self::by_idiom,
            Self::by_library,
            Self::verb_last,
        ];
        match ways.iter().find_map(|way| way(self)).unwrap_or(Err(Failure::Say(problem, None))) {
            Err(Failure::Say(problem, None)) if self.rewordings == 0 => Err(self.with_slip(problem)),
            outcome => outcome,
        }
    }

    fn reread(&self, line: &str) -> Outcome {
        if self.rewordings == MOST_REWORDINGS {
            return Err(Failure::Say(say!(self, "line-not-understood"), None));
        }
        Reader::new(self.setting(), line, self.rewordings + 1).read()
    }

    /// The program's commands that give way to any other meaning of their words.
    fn late_verb(&self) -> Option<Outcome> {
        let (verb, length) = length_of_late_verb(self.grammar(), &self.tokens)?;
        let (meta, rest) = (Meta::with_id(&verb.id)?, self.line[self.tokens[length - 1].span.end..].trim());
        let has_rest = self.tokens[length..].iter().any(|token| !self.grammar().is_skipped(&token.text));
        let argument = rest.trim_start_matches([',', ':', '!', ' ']).into();
        (meta == Meta::Oops || !has_rest).then(|| Ok(Understood::new(Intent::Meta(meta, argument), Default::default())))
    }

    /// The parser has tried the idioms, but a line in their words may need all of this too.
    fn by_idiom(&self) -> Option<Outcome> {
        let (grammar, is_old) = (self.grammar(), self.world().format == Format::One);
        let line = grammar.idioms.iter().filter(|idiom| is_old || !idiom.old).find_map(|idiom| {
            let Sense::Command(line) = &idiom.means else { return None };
            idiom.lines.iter().find_map(|pattern| fitted(grammar, pattern, &self.tokens, line))
        })?;
        let is_new = Reader::new(self.setting(), &line, 0).verb() != self.verb();
        is_new
            .then(|| self.reread(&line))
            .filter(|outcome| !matches!(outcome, Err(Failure::Say(..))) || self.lead.is_none())
    }

    /// `Tür aufschließen`, in a language whose verbs may come last.
    fn verb_last(&self) -> Option<Outcome> {
        let (grammar, last) = (self.grammar(), self.tokens.last()?);
        if !grammar.particles_come_last || self.rewordings > 1 {
            return None;
        }
        let (before, word) = (&self.line[..last.span.start], last.text.as_str());
        let whole = (!before.trim().is_empty()).then(|| format!("{word} {before}"));
        let parted = grammar.parted(word).map(|(stem, particle)| format!("{stem} {before} {particle}"));
        let mut lines = whole.into_iter().chain(parted);
        let line = lines.find(|line| Reader::new(self.setting(), line, 0).begins_with_verb())?;
        // `Karte lesen` begins with a command, too.
        Some(self.reread(&line)).filter(|outcome| !matches!(outcome, Err(Failure::Say(..))) || self.lead.is_none())
    }
}
