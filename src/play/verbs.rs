//! The built-in verbs and their spellings, and the form in which a pack's verbs are compared with them.

use super::phrase::{ARTICLES, Token, is_filler, join, pack_tokens};
use crate::engine::Report;
use crate::model::Direction;
use crate::source::Str;
use crate::words::LINKING_FILLERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Go,
    /// A direction as a command of its own.
    Walk(Direction),
    Take,
    Drop,
    Put,
    Open,
    Close,
    Unlock,
    Lock,
    Switch(bool),
    Use,
    Give,
    Combine,
    Examine,
    Wait,
    Report(Report),
    Meta(Meta),
}

/// A command about the game and not in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meta {
    Again,
    Undo,
    Exits,
    Request(Request),
}

/// A command that the game alone cannot answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Help,
    Save,
    Load,
    Saves,
    Hint,
    Restart,
    Quit,
}

/// Each verb's name, then its synonyms.
pub const SPELLINGS: [(Verb, &[&str]); 29] = [
    (Verb::Go, &["go", "move", "walk"]),
    (Verb::Take, &["take", "get", "grab", "pick up"]),
    (Verb::Drop, &["drop"]),
    (Verb::Put, &["put"]),
    (Verb::Open, &["open"]),
    (Verb::Close, &["close", "shut"]),
    (Verb::Unlock, &["unlock"]),
    (Verb::Lock, &["lock"]),
    (Verb::Switch(true), &["switch on", "turn on"]),
    (Verb::Switch(false), &["switch off", "turn off"]),
    (Verb::Use, &["use"]),
    (Verb::Give, &["give"]),
    (Verb::Combine, &["combine"]),
    (Verb::Examine, &["examine", "x", "inspect", "look at"]),
    (Verb::Wait, &["wait", "z"]),
    (Verb::Report(Report::Look), &["look", "l"]),
    (Verb::Report(Report::Inventory), &["inventory", "i", "inv"]),
    (Verb::Report(Report::Map), &["map"]),
    (Verb::Report(Report::Quests), &["quests"]),
    (Verb::Meta(Meta::Again), &["again", "g"]),
    (Verb::Meta(Meta::Undo), &["undo"]),
    (Verb::Meta(Meta::Request(Request::Help)), &["help", "?"]),
    (Verb::Meta(Meta::Exits), &["exits"]),
    (Verb::Meta(Meta::Request(Request::Save)), &["save"]),
    (Verb::Meta(Meta::Request(Request::Load)), &["load", "restore"]),
    (Verb::Meta(Meta::Request(Request::Saves)), &["saves"]),
    (Verb::Meta(Meta::Request(Request::Hint)), &["hint"]),
    (Verb::Meta(Meta::Request(Request::Restart)), &["restart"]),
    (Verb::Meta(Meta::Request(Request::Quit)), &["quit", "q"]),
];

/// Alone, these always reach the game itself, so that no pack can keep a player from saving or taking a move back.
pub const RESERVED: [&str; 5] = ["again", "undo", "help", "save", "load"];

impl Verb {
    /// The built-in that a normalised verb spells, if any. `n` and `go north` both spell a walk north.
    pub fn spelled(key: &str) -> Option<Self> {
        let walk = match key.split_once(' ') {
            Some((go, direction)) if Self::Go.spellings().contains(&go) => direction,
            _ => key,
        };
        let listed = || SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&key)).map(|&(verb, _)| verb);
        Direction::from_word(walk).map(Self::Walk).or_else(listed)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Walk(direction) => direction.name(),
            _ => self.spellings().first().copied().unwrap_or_default(),
        }
    }

    pub fn spellings(self) -> &'static [&'static str] {
        SPELLINGS.iter().find(|(verb, _)| *verb == self).map_or(&[], |(_, spellings)| spellings)
    }

    /// Whether, given two things, it looks for actions that have `with` on both.
    pub fn pairs(self) -> bool {
        matches!(self, Self::Use | Self::Put | Self::Give | Self::Combine)
    }

    /// The word that usually stands before its second thing.
    pub fn preposition(self) -> &'static str {
        match self {
            Self::Use => "on",
            Self::Put => "in",
            Self::Give => "to",
            Self::Take => "from",
            _ => "with",
        }
    }
}

/// Whether an action with the normalised verb `wider` hears every command that one with `narrower` does.
pub fn verb_covers(wider: &str, narrower: &str) -> bool {
    wider == narrower
        || match Verb::spelled(narrower) {
            Some(walk @ Verb::Walk(_)) => wider == "go" || wider == walk.name(),
            // `move` and `walk` are the pack's own verbs wherever an action names them.
            Some(Verb::Go | Verb::Meta(_)) | None => false,
            Some(verb) => wider == verb.name(),
        }
}

/// A pack's verb in the form in which it is compared. Fillers go, unless a built-in would be left (`put on`).
pub fn normalise_verb(written: &str) -> Str {
    let tokens = pack_tokens(written);
    let keeping = |keep: &dyn Fn(usize, &str) -> bool| {
        join(tokens.iter().enumerate().filter(|(at, token)| keep(*at, &token.text)).map(|(_, token)| &*token.text))
    };
    let whole = keeping(&|_, word| !ARTICLES.contains(&word));
    // A last `in` stands between no two phrases: `jump in` is not `jump`.
    let bare = keeping(&|at, word| !is_filler(word) || (at + 1 == tokens.len() && LINKING_FILLERS.contains(&word)));
    if whole.is_empty() {
        keeping(&|_, _| true)
    } else if bare.is_empty() || Verb::spelled(&bare).is_some() || Verb::spelled(&whole).is_some() {
        whole
    } else {
        bare
    }
}

/// How many tokens `key` takes up at the start of a line, fillers between its words included.
pub fn length_at_start(key: &str, tokens: &[Token]) -> Option<usize> {
    let mut length = 0;
    for wanted in key.split(' ') {
        let is_wanted = |token: &Token| token.text == wanted || (wanted == "in" && token.text == "into");
        length += tokens[length..].iter().position(|token| is_wanted(token) || !is_filler(&token.text))?;
        if !is_wanted(&tokens[length]) {
            return None;
        }
        length += 1;
    }
    Some(length)
}
