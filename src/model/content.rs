//! Each kind of content, with its references resolved.
//!
//! In each, `span` is the place to underline when naming it (its id, where it has one), and any `entry` is all its text.

use super::{ActionId, Condition, Direction, DoorId, Effect, ItemId, Place, RoomId, Text, Thing};
use crate::source::{Span, Spanned, Str};

#[derive(Clone, Debug)]
pub struct Room {
    pub id: Str,
    pub name: Spanned<Str>,
    pub description: Text,
    /// The room is dark while all of these hold. `dark: true` is an empty list.
    pub dark: Option<Spanned<Vec<Condition>>>,
    /// In compass order.
    pub exits: Vec<Exit>,
    /// Doors that list this room in their `rooms`, in file order.
    pub standing_doors: Vec<DoorId>,
    pub actions: Vec<ActionId>,
    pub span: Span,
    pub entry: Span,
}

impl Room {
    pub fn exit(&self, direction: Direction) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.direction == direction)
    }
}

#[derive(Clone, Debug)]
pub struct Exit {
    pub direction: Direction,
    pub to: RoomId,
    pub door: Option<DoorId>,
    pub requires: Vec<Condition>,
    pub effects: Vec<Effect>,
    pub response: Option<Box<Text>>,
    pub fail_text: Option<Box<Text>>,
    pub hidden: bool,
    pub one_way: bool,
    /// The direction's key.
    pub span: Span,
    /// What follows the key: a room's id, or a map.
    pub entry: Span,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub id: Str,
    pub name: Str,
    pub description: Option<Text>,
    pub appearance: Option<Text>,
    pub aliases: Vec<Str>,
    pub adjectives: Vec<Str>,
    /// False for scenery too.
    pub portable: bool,
    pub scenery: bool,
    pub droppable: bool,
    pub light: bool,
    pub switchable: bool,
    pub switched_on: bool,
    pub container: Option<Container>,
    pub actions: Vec<ActionId>,
    pub start: Place,
    /// Where the pack places it, unless it starts nowhere.
    pub placed_at: Option<Span>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Container {
    /// `None` for a holder that is always open.
    pub latch: Option<Latch>,
}

/// How a door or an openable container starts, and what locks it.
#[derive(Clone, Debug)]
pub struct Latch {
    pub start: LatchState,
    pub key: Option<Spanned<ItemId>>,
}

/// In lower case, its name is its key in saves and in messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LatchState {
    Open,
    Closed,
    Locked,
}

impl LatchState {
    pub fn new(is_open: bool, is_locked: bool) -> Self {
        let shut = if is_locked { Self::Locked } else { Self::Closed };
        if is_open { Self::Open } else { shut }
    }
}

#[derive(Clone, Debug)]
pub struct Door {
    pub id: Str,
    /// The noun.
    pub name: Str,
    pub description: Text,
    pub aliases: Vec<Str>,
    pub adjectives: Vec<Str>,
    pub latch: Latch,
    pub auto_open: bool,
    /// Every room that it is in, by an exit or by its own `rooms`, once each and in file order.
    pub rooms: Vec<RoomId>,
    pub actions: Vec<ActionId>,
    pub span: Span,
}

/// An entry of `combinations`.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub a: Spanned<Thing>,
    pub b: Spanned<Thing>,
    pub requires: Vec<Condition>,
    pub consume: Vec<Spanned<ItemId>>,
    pub produce: Option<Spanned<ItemId>>,
    pub effects: Vec<Effect>,
    pub response: Text,
    pub fail_text: Option<Text>,
    pub span: Span,
    pub entry: Span,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub owner: Owner,
    /// As written.
    pub verbs: Vec<Spanned<Str>>,
    /// As written. Empty when absent.
    pub words: Vec<Spanned<Str>>,
    /// Empty when absent.
    pub with: Vec<Spanned<Thing>>,
    pub requires: Vec<Condition>,
    pub effects: Vec<Effect>,
    pub response: Option<Text>,
    pub fail_text: Option<Text>,
    pub continues: bool,
    /// The list of verbs.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    World,
    Room(RoomId),
    Thing(Thing),
}

#[derive(Clone, Debug)]
pub struct Event {
    pub id: Str,
    pub when: Vec<Condition>,
    pub repeat: bool,
    pub effects: Vec<Effect>,
    pub response: Option<Text>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Quest {
    pub id: Str,
    pub title: Str,
    pub description: Option<Text>,
    pub starts_when: Vec<Condition>,
    pub done_when: Vec<Condition>,
    pub effects: Vec<Effect>,
    pub response: Option<Text>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub id: Str,
    pub title: Option<Str>,
    pub outcome: Outcome,
    /// `None` if only an `end` effect reaches it.
    pub when: Option<Vec<Condition>>,
    pub text: Text,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Lose,
}

#[derive(Clone, Debug)]
pub struct Flag {
    pub id: Str,
    pub starts_set: bool,
    /// Its first mention, since flags have no declaration.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Counter {
    pub id: Str,
    pub start: i32,
    pub min: i32,
    pub max: i32,
    pub span: Span,
}

/// A dead end that the writer intends.
#[derive(Clone, Debug)]
pub struct KnownDeadEnd {
    pub when: Vec<Condition>,
}
