//! Conditions, effects and text that depends on conditions.

use super::{CounterId, EndingId, FlagId, ItemId, QuestId, RoomId, Thing};
use crate::source::{Span, Str};

/// Where an item is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Nowhere,
    Inventory,
    Room(RoomId),
    Container(ItemId),
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub test: Test,
    /// The whole `key: value`.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Test {
    Flag(FlagId),
    Has(ItemId),
    Here(Thing),
    /// The place is a room or a container.
    At(ItemId, Place),
    In(RoomId),
    Visited(RoomId),
    Open(Thing),
    Locked(Thing),
    SwitchedOn(ItemId),
    /// A bound that the pack leaves out is `i32::MIN` or `i32::MAX`.
    Counter {
        counter: CounterId,
        at_least: i32,
        at_most: i32,
    },
    QuestDone(QuestId),
    Not(Box<Condition>),
    Any(Vec<Condition>),
    All(Vec<Condition>),
}

impl Condition {
    /// Calls `visit` for each condition below `not`, `any` and `all`, with `false` under an odd number of `not`s.
    pub fn for_each_leaf<'a>(&'a self, visit: &mut impl FnMut(&'a Condition, bool)) {
        self.visit_leaves(true, visit);
    }

    fn visit_leaves<'a>(&'a self, positive: bool, visit: &mut impl FnMut(&'a Condition, bool)) {
        match &self.test {
            Test::Not(inner) => inner.visit_leaves(!positive, visit),
            Test::Any(parts) | Test::All(parts) => parts.iter().for_each(|part| part.visit_leaves(positive, visit)),
            _ => visit(self, positive),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub change: Change,
    /// The whole `key: value`.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// `set` or `clear`.
    Flag(FlagId, bool),
    /// `give`, `remove` or `move`.
    Move(ItemId, Place),
    /// To the room in which the player then is.
    Drop(ItemId),
    Goto(RoomId),
    Open(Thing),
    Close(Thing),
    Lock(Thing),
    Unlock(Thing),
    Switch(ItemId, bool),
    AddToCounter(CounterId, i32),
    SetCounter(CounterId, i32),
    End(EndingId),
}

/// Prose whose parts, where their conditions hold, are joined by a space.
#[derive(Clone, Debug)]
pub struct Text {
    pub parts: Vec<TextPart>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct TextPart {
    /// Empty for a part that is always shown.
    pub when: Vec<Condition>,
    /// As written, so it may end in a line feed or hold control characters.
    pub text: Str,
}
