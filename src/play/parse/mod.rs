//! From a typed line to a command: its verb, its things and its candidate actions.

mod actions;
mod idioms;
mod implied;
mod missing;
mod readings;
mod things;
mod topics;
mod unused;
mod walks;

use std::cell::{Cell, RefCell};

pub use idioms::fitted;
pub use implied::taken_before_wearing;
pub use missing::{leftover, not_seen};
pub use readings::{length_of_late_verb, may_stay_whole, parted_length, readings, verb_as_typed};

use readings::Reading;

use super::lexicon::Lexicon;
use super::memory::Memory;
use super::phrase::{Link, Token, Word, text_of, words};
use super::scope::{Mention, Scope};
use super::verbs::{Meaning, Meta, Request, Verbs};
use crate::lang::{Grammar, Language, LibraryVerb, Name, say};
use crate::model::{Owner, RoomId, Thing, VerbId, World};
use crate::rules::library::GO;
use crate::rules::{Builtin, Command, Dispatch, Move, Operands};
use crate::words::first_word;

/// Matching names takes time in the square of a line's words.
pub const MOST_WORDS: usize = 100;
/// How often a line may be put in other words and read again.
const MOST_REREADINGS: usize = 3;

#[derive(Debug)]
pub enum Intent {
    /// Also a report with no candidate, which is no move.
    Move(Move),
    /// `go to`, with the visited rooms of that name.
    Travel(Vec<RoomId>),
    /// `take all` and the like: a line for each thing.
    Each(Vec<(Thing, String)>),
    /// Several things, each with a line that is read when its turn comes.
    List(Vec<(Thing, String)>),
    /// A default reply, which is no move.
    Reply { text: String, is_failure: bool },
    /// Shows a thing's description without being a move.
    Glance(Thing),
    /// The same, for the player's.
    Me,
    /// With what was typed after the verb.
    Meta(Meta, String),
}

/// Why a line gave no command.
#[derive(Debug)]
pub enum Stop {
    Ask(Question),
    Say(String),
}

impl Stop {
    fn text(self) -> Option<String> {
        if let Self::Say(text) = self { Some(text) } else { None }
    }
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

pub struct Sentence {
    pub intent: Intent,
    pub named: Named,
    pub unused: Option<Unused>,
}

/// Words that made no difference to a move.
#[derive(Debug)]
pub struct Unused {
    /// The command that was understood, in the game's own words.
    pub taken_as: String,
    /// Why it should not be carried out. `None` if it is enough to say what it was taken as.
    pub objection: Option<String>,
    pub words: Vec<Word>,
}

pub fn parse(scope: Scope<'_>, line: &str, picks: &[Pick]) -> Result<(Intent, Named), Stop> {
    read(scope, line, picks, None)
}

/// As [`parse`], and with the words that made no difference.
pub fn parse_for_player(scope: Scope<'_>, line: &str, picks: &[Pick]) -> Result<Sentence, Stop> {
    let unused = RefCell::default();
    let (intent, named) = read(scope, line, picks, Some(&unused))?;
    Ok(Sentence { intent, named, unused: unused.take() })
}

/// The one of `things` that `phrase` means, or the `question` that would settle it. That is given the words, and the
/// name of one of the things if they all have one noun.
pub fn chosen(
    scope: Scope<'_>,
    picks: &[Pick],
    phrase: &[Word],
    things: &[Thing],
    question: impl FnOnce(&str, Option<Name>) -> String,
) -> Result<Thing, Question> {
    let (world, at) = (scope.view.world, phrase[0].span.start);
    match (picks.iter().find(|pick| pick.at == at && things.contains(&pick.thing)), things) {
        (Some(pick), _) => Ok(pick.thing),
        (None, [only]) => Ok(*only),
        (None, options) => {
            let name = |&thing: &Thing| scope.lexicon.plain_name(world, thing);
            let noun = |thing| world.grammar().noun_of(&name(thing).text);
            let kind = options.first().filter(|first| options.iter().all(|it| noun(it) == noun(first))).map(name);
            Err(Question { text: question(&text_of(phrase), kind), options: options.to_vec(), at })
        }
    }
}

/// `words` without the small words that go with `verb`, such as the `over` of `jump over fence`.
pub fn without_prepositions(scope: Scope<'_>, verb: &LibraryVerb, words: &[Word]) -> Vec<Word> {
    let (mut kept, mut is_after) = (Vec::new(), false);
    let mentions = Vec::from_iter(scope.mentions(words));
    for (at, word) in words.iter().enumerate() {
        let is_small = verb.prepositions.contains(&word.text) && !mentions.iter().any(|it| it.words.contains(&at));
        kept.extend(
            (!is_small).then(|| Word { after: if is_after { Link::Preposition } else { word.after }, ..word.clone() }),
        );
        is_after = is_small;
    }
    kept
}

fn read(
    scope: Scope<'_>,
    line: &str,
    picks: &[Pick],
    unused: Option<&RefCell<Option<Unused>>>,
) -> Result<(Intent, Named), Stop> {
    let (world, named, tokens) = (scope.view.world, Cell::default(), &scope.lexicon.verbs.tokens(line));
    if tokens.len() > MOST_WORDS {
        return Err(Stop::Say(say!(world, "line-too-long")));
    }
    let memory = if is_text(scope, &words(world.grammar(), tokens)) { Memory::UNUSED } else { scope.memory };
    let parser = Parser { scope: Scope { memory, ..scope }, line, tokens, picks, named: &named, unused, rereadings: 0 };
    let command = match parser.command() {
        Err(Stop::Say(problem)) => {
            // An idiom takes `all` for a name, and has nothing better to say of it.
            let has_all = tokens.iter().any(|token| world.grammar().all.contains(&token.text));
            parser.idiom().filter(|it| !has_all || !matches!(it, Err(Stop::Say(_)))).unwrap_or(Err(Stop::Say(problem)))
        }
        Ok(Intent::Move(made)) => parser.move_or_idiom(made),
        understood => understood,
    };
    Ok((command?, named.get()))
}

/// Whether the `it` or `left` in `words` belongs to the `words` of an action here. Those are text, and must mean the same
/// whatever was typed before.
pub fn is_text(scope: Scope<'_>, words: &[Word]) -> bool {
    let (world, verbs, grammar) = (scope.view.world, &scope.lexicon.verbs, scope.view.world.grammar());
    let needs_memory = |word: &str| grammar.pronouns.contains_key(word) || grammar.side_meant(word).is_some();
    if !words.iter().any(|word| needs_memory(&word.text)) {
        return false;
    }
    let (line, things) = (format!(" {} ", text_of(words)), scope.present.iter().map(|&it| Owner::Thing(it)));
    let owners = [Owner::Room(scope.view.room), Owner::World].into_iter().chain(things);
    let has_verb = |&it: &VerbId| words[0].text == first_word(verbs.key(it)) || verbs.spellings[it].meaning.is_some();
    let actions = owners.flat_map(|owner| world.actions_of(owner)).map(|&action| &verbs.actions[action]);
    let topics = actions.filter(|action| action.verbs.iter().any(has_verb)).flat_map(|action| &action.topics);
    let mut phrases = topics.map(|&topic| &verbs.topics[topic]);
    phrases.any(|phrase| phrase.split(' ').any(needs_memory) && line.contains(&format!(" {phrase} ")))
}

type Parsed = Result<Intent, Stop>;

#[derive(Clone, Copy)]
struct Parser<'a> {
    scope: Scope<'a>,
    line: &'a str,
    tokens: &'a [Token],
    picks: &'a [Pick],
    named: &'a Cell<Named>,
    /// `None` if nobody asks.
    unused: Option<&'a RefCell<Option<Unused>>>,
    rereadings: usize,
}

/// A command on a target, with what was made of the rest of its words.
struct Aimed {
    command: Command,
    /// How many words name its second thing.
    second_length: usize,
    /// Whether some candidate's `words` are the rest.
    worded: bool,
}

impl<'a> Parser<'a> {
    fn world(self) -> &'a World {
        self.scope.view.world
    }

    fn language(self) -> &'a Language {
        self.world().language()
    }

    fn grammar(self) -> &'a Grammar {
        self.world().grammar()
    }

    fn name(self, thing: Thing) -> Name {
        self.lexicon().name(self.world(), thing)
    }

    fn lexicon(self) -> &'a Lexicon {
        self.scope.lexicon
    }

    fn verbs(self) -> &'a Verbs {
        &self.scope.lexicon.verbs
    }

    fn dispatch(self) -> &'a Dispatch {
        &self.scope.lexicon.dispatch
    }

    fn resolve(self, command: Command) -> Move {
        let (room, made) = (self.scope.view.room, self.dispatch().resolve(self.scope.view.room, command));
        if self.scope.is_anywhere { made } else { made.heard_in(self.world(), room).into_owned() }
    }

    /// Tries the verbs that the line may begin with, longest first. A pack's verb with no candidate gives way.
    fn command(self) -> Parsed {
        let mut first_problem = None;
        for reading in readings::readings(self.grammar(), self.verbs(), self.tokens) {
            let meaning = self.verbs().spellings[reading.verb].meaning;
            let parsed = match meaning {
                Some(Meaning::Builtin(builtin)) if builtin == &GO => self.go(&reading),
                Some(Meaning::Builtin(builtin)) => self.built_in(builtin, &reading),
                Some(Meaning::Walk(_)) => self.bare_direction(&reading),
                Some(Meaning::Meta(meta)) => self.meta(meta, &reading),
                None => self.pack_verb(&reading),
            };
            match parsed {
                Err(Stop::Say(problem)) => {
                    self.unused.map(RefCell::take);
                    first_problem.get_or_insert(problem);
                }
                understood => return understood,
            }
            if meaning.is_some() {
                break;
            }
        }
        Err(first_problem.map_or_else(|| self.unknown_verb(), Stop::Say))
    }

    fn reread(self, line: &str, memory: Memory) -> Parsed {
        if self.rereadings == MOST_REREADINGS {
            return Err(Stop::Say(say!(self, "line-not-understood")));
        }
        let (scope, rereadings) = (Scope { memory, ..self.scope }, self.rereadings + 1);
        Parser { scope, line, tokens: &self.verbs().tokens(line), rereadings, ..self }.command()
    }

    fn built_in(self, builtin: &'static Builtin, reading: &Reading) -> Parsed {
        let longer = self.dispatch().verbs[reading.verb].with_more.filter(|_| !reading.rest.is_empty());
        if let Some((verb, builtin)) = longer.and_then(|verb| Some((verb, self.dispatch().verbs[verb].builtin?))) {
            return self.on_things(builtin, verb, reading);
        } else if builtin.takes_one() || builtin.takes_two() {
            return self.on_implied(builtin, reading).unwrap_or_else(|| self.on_things(builtin, reading.verb, reading));
        }
        let call = builtin.call(Operands::None);
        match self.by_actions(reading, reading.command(), true)? {
            Some(Intent::Move(made)) => Ok(Intent::Move(Move { builtin: Some(call), ..made })),
            _ if reading.rest.is_empty() => Ok(Intent::Move(call.into())),
            _ => Err(self.leftover(&reading.rest)),
        }
    }

    fn meta(self, meta: Meta, reading: &Reading) -> Parsed {
        if let Some(intent) = self.by_actions(reading, reading.command(), false)? {
            return Ok(intent);
        }
        if !reading.rest.is_empty() && !matches!(meta, Meta::Request(Request::Save | Request::Load | Request::Help)) {
            return Err(self.leftover(&reading.rest));
        }
        let argument = self.line.split_whitespace().skip(reading.length);
        Ok(Intent::Meta(meta, argument.collect::<Vec<_>>().join(" ")))
    }

    fn choose(
        self,
        words: &[Word],
        mention: &Mention,
        question: impl FnOnce(&str, Option<Name>) -> String,
    ) -> Result<Thing, Stop> {
        let thing = chosen(self.scope, self.picks, &words[mention.words.clone()], &mention.things, question)
            .map_err(Stop::Ask)?;
        let is_qualified_door = mention.has_adjectives && thing.item().is_none();
        self.named.update(|it| Named { last: Some(thing), with_adjectives: it.with_adjectives || is_qualified_door });
        Ok(thing)
    }

    fn which(self, words: &str, kind: Option<Name>, verb: &str) -> String {
        say!(self, "which-thing", words, kind, verb)
    }
}

/// The words before and after `mention`.
fn around(words: &[Word], mention: &Mention) -> Vec<Word> {
    [&words[..mention.words.start], &words[mention.words.end..]].concat()
}
