//! From a typed line to a command: its verb, its things and its candidate actions.

mod idioms;
mod missing;
mod readings;
mod things;
mod walks;

use std::cell::Cell;

use readings::Reading;

use super::english::capitalised;
use super::lexicon::Lexicon;
use super::phrase::{Link, Token, Word, join, text_of, tokens, words};
use super::scope::{Memory, Mention, Scope};
use super::verbs::{Meta, RESERVED, Request, Verb};
use crate::engine::{Builtin, Move, Report};
use crate::model::{ActionId, Owner, RoomId, Thing, World};

/// Matching names takes time in the square of a line's words.
pub const MOST_WORDS: usize = 100;
/// How often a line may be put in other words and read again.
const MOST_REREADINGS: usize = 3;

#[derive(Debug)]
pub enum Command {
    /// Also a report with no candidate, which is no move.
    Move(Move),
    /// `go to`, with the visited rooms of that name.
    Travel(Vec<RoomId>),
    /// `take all` and the like: a line for each thing.
    Each(Vec<(Thing, String)>),
    /// Shows a thing's description without being a move.
    Glance(Thing),
    /// With what was typed after the verb.
    Meta(Meta, String),
}

/// Why a line gave no command.
#[derive(Debug)]
pub enum Stop {
    Ask(Question),
    Say(String),
}

#[derive(Clone, Debug)]
pub struct Question {
    /// "Which locked door do you want to open?"
    pub text: String,
    pub options: Vec<Thing>,
    /// Where the words in doubt begin in the line.
    pub at: usize,
}

/// The answer to a [`Question`], for reading its line again.
#[derive(Clone, Copy, Debug)]
pub struct Pick {
    pub at: usize,
    pub thing: Thing,
}

/// The things that a command named.
#[derive(Clone, Copy, Debug, Default)]
pub struct Named {
    pub last: Option<Thing>,
    pub with_adjectives: bool,
}

pub fn parse(scope: Scope<'_>, line: &str, picks: &[Pick]) -> Result<(Command, Named), Stop> {
    let named = Cell::default();
    let tokens = &tokens(line);
    if tokens.len() > MOST_WORDS {
        return Err(Stop::Say("That is too long to be a command.".into()));
    }
    let parser = Parser { scope: scope.for_reading(&words(tokens)), line, tokens, picks, named: &named, rereadings: 0 };
    let command = match parser.command() {
        Err(Stop::Say(problem)) => parser.idiom().unwrap_or(Err(Stop::Say(problem))),
        understood => understood,
    };
    Ok((command?, named.get()))
}

type Parsed = Result<Command, Stop>;

#[derive(Clone, Copy)]
struct Parser<'a> {
    scope: Scope<'a>,
    line: &'a str,
    tokens: &'a [Token],
    picks: &'a [Pick],
    named: &'a Cell<Named>,
    rereadings: usize,
}

/// The verbs by which an action hears a command.
#[derive(Clone, Copy)]
struct Heard<'a> {
    by: &'a [&'a str],
    /// Count only for an action whose `words` match.
    by_words: &'a [&'a str],
}

/// A target's candidates for the rest of a command.
struct Candidates {
    actions: Vec<ActionId>,
    /// The thing that the rest begins with, and its number of words, if the verb or an action had use for it.
    second: Option<(Thing, usize)>,
    /// Whether some candidate's `words` are the rest.
    worded: bool,
}

impl<'a> Parser<'a> {
    fn world(self) -> &'a World {
        self.scope.view.world
    }

    fn lexicon(self) -> &'a Lexicon {
        self.scope.lexicon
    }

    /// Tries the verbs that the line may begin with, longest first. A pack's verb with no candidate gives way.
    fn command(self) -> Parsed {
        let mut first_problem = None;
        for reading in readings::readings(self.lexicon(), self.tokens) {
            let parsed = match reading.verb {
                Some(verb) => self.built_in(verb, &reading),
                None => self.pack_verb(&reading),
            };
            match parsed {
                Err(Stop::Say(problem)) => _ = first_problem.get_or_insert(problem),
                understood => return understood,
            }
            if reading.verb.is_some() {
                break;
            }
        }
        Err(first_problem.map_or_else(|| self.unknown_verb(), Stop::Say))
    }

    fn reread(self, line: &str, memory: Memory) -> Parsed {
        if self.rereadings == MOST_REREADINGS {
            return Err(Stop::Say(missing::NOT_UNDERSTOOD.into()));
        }
        let (scope, rereadings) = (Scope { memory, ..self.scope }, self.rereadings + 1);
        Parser { scope, line, tokens: &tokens(line), rereadings, ..self }.command()
    }

    fn built_in(self, verb: Verb, reading: &Reading) -> Parsed {
        let Reading { key, rest, .. } = reading;
        let heard = Heard { by: &[key, verb.name()], by_words: &[] };
        let builtin = match verb {
            Verb::Go => return self.go(reading),
            Verb::Walk(direction) => return self.bare_direction(direction, reading),
            Verb::Meta(meta) => return self.meta(meta, reading),
            Verb::Report(Report::Look) if !rest.is_empty() => {
                return self.on_things(Verb::Examine, reading, Heard { by: &[key, "look", "examine"], by_words: &[] });
            }
            Verb::Report(report) => Builtin::Report(report),
            Verb::Wait => Builtin::Wait,
            _ => return self.on_things(verb, reading, heard),
        };
        let taken_over = match self.targeted(reading, heard)? {
            Some(command) => Some(Command::Move(command)),
            None => self.targetless(reading, heard, true)?,
        };
        match taken_over {
            Some(Command::Move(command)) => Ok(Command::Move(Move { builtin: Some(builtin), ..command })),
            _ if rest.is_empty() => Ok(Command::Move(builtin.into())),
            _ => Err(self.leftover(rest)),
        }
    }

    fn meta(self, meta: Meta, reading: &Reading) -> Parsed {
        let Reading { key, rest, .. } = reading;
        let (keys, reserved) = ([key.as_str()], RESERVED.contains(&key.as_str()));
        let heard = Heard { by: &keys, by_words: &[] };
        if let Some(command) = self.targeted(reading, heard)? {
            return Ok(Command::Move(command));
        }
        let heard = if reserved { Heard { by: &[], by_words: &keys } } else { heard };
        if !(reserved && rest.is_empty())
            && let Some(command) = self.targetless(reading, heard, false)?
        {
            return Ok(command);
        }
        if !rest.is_empty() && !matches!(meta, Meta::Request(Request::Save | Request::Load | Request::Help)) {
            return Err(self.leftover(rest));
        }
        let argument = self.line.split_whitespace().skip(reading.length);
        Ok(Command::Meta(meta, argument.collect::<Vec<_>>().join(" ")))
    }

    fn pack_verb(self, reading: &Reading) -> Parsed {
        let keys = [reading.key.as_str()];
        let heard =
            if reading.only_by_words { Heard { by: &[], by_words: &keys } } else { Heard { by: &keys, by_words: &[] } };
        self.by_actions(reading, heard)?.ok_or_else(|| self.no_candidate(reading))
    }

    fn by_actions(self, reading: &Reading, heard: Heard<'_>) -> Result<Option<Command>, Stop> {
        match self.targeted(reading, heard)? {
            Some(command) => Ok(Some(Command::Move(command))),
            None => self.targetless(reading, heard, false),
        }
    }

    /// The candidates of the first present thing named that has any.
    fn targeted(self, reading: &Reading, heard: Heard<'_>) -> Result<Option<Move>, Stop> {
        let words = &reading.rest;
        let mut previous_end = 0;
        for mention in self.scope.mentions(words) {
            let misdescribed = mention.words.start > previous_end && self.is_misdescribed(words, &mention);
            previous_end = mention.words.end;
            if mention.things.iter().all(|&thing| self.listeners(Owner::Thing(thing), heard).next().is_none()) {
                continue;
            }
            let rest = around(words, &mention);
            if misdescribed && !mention.things.iter().any(|&thing| self.has_words(thing, heard, &rest)) {
                continue;
            }
            let target = self.choose(words, &mention, || reading.typed(self.line).to_lowercase())?;
            let found = self.candidates(target, heard, &rest, None)?;
            if !found.actions.is_empty() {
                return Ok(Some(self.on_target(target, found, None)));
            }
        }
        Ok(None)
    }

    /// Whether the word just before `mention` is an adjective that does not fit: the `red` of a blue lever.
    fn is_misdescribed(self, words: &[Word], mention: &Mention) -> bool {
        let start = mention.words.start;
        let is_door = mention.things.iter().all(|thing| thing.item().is_none());
        words[start].after == Link::Nothing && (is_door || self.scope.is_adjective(&words[start - 1].text))
    }

    /// The room's and the world's candidates, for a command with no target.
    fn targetless(self, reading: &Reading, heard: Heard<'_>, built_in: bool) -> Result<Option<Command>, Stop> {
        let (world, rest) = (self.world(), text_of(&reading.rest));
        let owners = [Owner::Room(self.scope.view.room), Owner::World];
        let mut actions: Vec<ActionId> = owners.into_iter().flat_map(|owner| self.listeners(owner, heard)).collect();
        let words_of = |action| &self.lexicon().pattern(action).words;
        actions.retain(|&action| words_of(action).is_empty() || words_of(action).contains(&rest));
        if !actions.is_empty() && self.lexicon().names_a_thing(world, &rest) {
            actions.retain(|&action| !built_in && !words_of(action).is_empty());
        }
        if actions.is_empty() {
            return Ok(None);
        }
        // Only the plainest spelling decides, so that fillers open no way to an action that the repertoire lacks.
        let plain = join([reading.key.as_str(), &rest]);
        if plain != join(self.tokens.iter().map(|token| token.text.as_str())) {
            return self.reread(&plain, Memory::default()).map(Some);
        }
        Ok(Some(Command::Move(Move { things: Vec::new(), actions, builtin: None })))
    }

    /// The actions of `owner` that have the verb.
    fn listeners(self, owner: Owner, heard: Heard<'_>) -> impl Iterator<Item = ActionId> {
        self.world().actions_of(owner).iter().copied().filter(move |&action| {
            let pattern = self.lexicon().pattern(action);
            let is_among = |keys: &[&str]| pattern.verbs.iter().any(|key| keys.contains(&key.as_str()));
            is_among(heard.by) || (!pattern.words.is_empty() && is_among(heard.by_words))
        })
    }

    fn has_words(self, target: Thing, heard: Heard<'_>, rest: &[Word]) -> bool {
        let rest = text_of(rest);
        self.listeners(Owner::Thing(target), heard).any(|action| self.lexicon().pattern(action).words.contains(&rest))
    }

    /// `two_things` is the verb, if it takes a second thing of its own.
    fn candidates(
        self,
        target: Thing,
        heard: Heard<'_>,
        rest: &[Word],
        two_things: Option<Verb>,
    ) -> Result<Candidates, Stop> {
        let world = self.world();
        let listeners = || self.listeners(Owner::Thing(target), heard);
        let accepts = |action: ActionId, thing: Thing| world.actions[action].with.iter().any(|it| it.value == thing);
        let worded = self.has_words(target, heard, rest);
        // `words` ignore fillers and pronouns, so what they name must not hang on either.
        let plain: Vec<Word> = rest.iter().map(|word| Word { after: Link::Nothing, ..word.clone() }).collect();
        let mention = match worded {
            true => Scope { memory: Memory::default(), ..self.scope }.mention_at(&plain, 0),
            false => self.scope.mention_at(rest, 0),
        };
        let is_wanted = |&thing: &Thing| two_things.is_some() || listeners().any(|action| accepts(action, thing));
        let mut second = None;
        if let Some(mention) = mention.filter(|mention| mention.things.iter().any(is_wanted)) {
            let purpose = || match two_things {
                Some(verb) => format!("{} {} {}", verb.name(), self.scope.the(target), verb.preposition()),
                None => "use".into(),
            };
            second = Some((self.choose(rest, &mention, purpose)?, mention.words.end));
        }
        let text = text_of(rest);
        let matches = |&action: &ActionId| match &self.lexicon().pattern(action).words {
            words if !words.is_empty() => words.contains(&text),
            _ => world.actions[action].with.is_empty() || second.is_some_and(|(thing, _)| accepts(action, thing)),
        };
        Ok(Candidates { actions: listeners().filter(matches).collect(), second, worded })
    }

    fn on_target(self, target: Thing, found: Candidates, builtin: Option<Builtin>) -> Move {
        let needs_second = builtin.is_some_and(|builtin| builtin.things().count() == 2)
            || found.actions.iter().any(|&action| !self.world().actions[action].with.is_empty());
        let second = found.second.filter(|_| needs_second).map(|(thing, _)| thing);
        Move { things: [target].into_iter().chain(second).collect(), actions: found.actions, builtin }
    }

    /// The one thing that `mention` means, or the question that would settle it.
    fn choose(self, words: &[Word], mention: &Mention, purpose: impl FnOnce() -> String) -> Result<Thing, Stop> {
        let phrase = &words[mention.words.clone()];
        let at = phrase[0].span.start;
        let picked = self.picks.iter().find(|pick| pick.at == at && mention.things.contains(&pick.thing));
        let thing = match (picked, &mention.things[..]) {
            (Some(pick), _) => pick.thing,
            (None, [only]) => *only,
            (None, options) => {
                let text = format!("Which {} do you want to {}?", text_of(phrase), purpose());
                return Err(Stop::Ask(Question { text, options: options.to_vec(), at }));
            }
        };
        let is_qualified_door = mention.has_adjectives && thing.item().is_none();
        self.named
            .set(Named { last: Some(thing), with_adjectives: self.named.get().with_adjectives || is_qualified_door });
        Ok(thing)
    }

    fn what(self, verb: &str) -> Stop {
        Stop::Say(format!("{} what?", capitalised(verb)))
    }
}

/// The words before and after `mention`.
fn around(words: &[Word], mention: &Mention) -> Vec<Word> {
    [&words[..mention.words.start], &words[mention.words.end..]].concat()
}
