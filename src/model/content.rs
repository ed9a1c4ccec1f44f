//! Each kind of content, with its references resolved.
//!
//! In each, `span` is the place to underline when naming it (its id, where it has one), and any `entry` is all its text.

use serde::{Deserialize, Serialize};

use super::conditions::Condition;
use super::ids::{ActionId, DoorId, ItemId, RoomId, Thing};
use super::operands::Selector;
use super::operations::Effect;
use super::people::{Person, Topic};
use super::text::Text;
use super::variables::Place;
use crate::lang::Agreement;
use crate::source::{Span, Spanned, Str};
use crate::terms::{Direction, LatchState};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Room {
    pub id: Str,
    pub name: Spanned<Str>,
    pub agreement: Option<Box<Agreement>>,
    pub description: Text,
    /// The room is dark while all of these hold. `dark: true` is an empty list.
    pub dark: Option<Spanned<Vec<Condition>>>,
    /// In compass order, and for one direction in the order written.
    pub exits: Vec<Exit>,
    pub barriers: Box<[Barrier]>,
    pub on_enter: Option<Box<OnEnter>>,
    pub mapped: bool,
    /// Doors that list this room in their `rooms`, in file order.
    pub standing_doors: Vec<DoorId>,
    pub actions: Vec<ActionId>,
    pub span: Span,
    pub entry: Span,
}

impl Room {
    /// The first, if there are several.
    pub fn exit(&self, direction: Direction) -> Option<&Exit> {
        self.exits_toward(direction).next()
    }

    pub fn exits_toward(&self, direction: Direction) -> impl Iterator<Item = &Exit> {
        self.exits.iter().filter(move |exit| exit.direction == direction)
    }

    pub fn exit_at(&self, way: Way) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.way() == way)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OnEnter {
    pub effects: Vec<Effect>,
    pub response: Option<Text>,
}

/// One exit or barrier of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Way {
    pub direction: Direction,
    /// Its position in the direction's list.
    pub choice: u8,
}

/// An exit that has no `to`, and only refuses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Barrier {
    pub way: Way,
    /// While these hold, it is the one that a walk meets.
    pub chosen_when: Vec<Condition>,
    pub fail_text: Text,
    pub span: Span,
}

/// An exit's place in a list of several for one direction.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alternative {
    pub choice: u8,
    /// While these hold, it is the one that a walk meets.
    pub chosen_when: Vec<Condition>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exit {
    pub direction: Direction,
    pub alternative: Option<Box<Alternative>>,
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

impl Exit {
    pub fn way(&self) -> Way {
        Way { direction: self.direction, choice: self.alternative.as_ref().map_or(0, |it| it.choice) }
    }

    pub fn chosen_when(&self) -> &[Condition] {
        self.alternative.as_ref().map_or(&[], |it| &it.chosen_when)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Item {
    pub id: Str,
    pub name: Str,
    pub description: Option<Text>,
    pub appearance: Option<Text>,
    pub aliases: Vec<Str>,
    pub adjectives: Vec<Str>,
    pub agreement: Agreement,
    /// False for scenery and people too.
    pub portable: bool,
    pub scenery: bool,
    pub droppable: bool,
    pub light: bool,
    pub switchable: bool,
    pub switched_on: bool,
    pub wearable: bool,
    pub starts_worn: bool,
    /// True for a vehicle too.
    pub enterable: bool,
    pub weight: u32,
    /// Sorted: the rooms to which a vehicle can go.
    pub vehicle: Option<Box<[RoomId]>>,
    /// Sorted: the rooms in which scenery stands for as long as it lies in the first of them. Empty for other items.
    pub rooms: Box<[RoomId]>,
    pub person: Option<Box<Person>>,
    pub container: Option<Container>,
    pub actions: Vec<ActionId>,
    pub start: Place,
    /// Where the pack places it, unless it starts nowhere.
    pub placed_at: Option<Span>,
    pub span: Span,
}

impl Item {
    /// Whether it is a person who follows or has a route.
    pub fn moves_by_itself(&self) -> bool {
        self.person.as_ref().is_some_and(|person| person.follows_when.is_some() || !person.route.is_empty())
    }

    /// Whether it is a vehicle that can go to `room`.
    pub fn goes_to(&self, room: RoomId) -> bool {
        self.vehicle.as_ref().is_some_and(|rooms| rooms.binary_search(&room).is_ok())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Container {
    /// `None` for a holder that is always open.
    pub latch: Option<Latch>,
    pub capacity: Option<u32>,
}

/// How a door or an openable container starts, and what locks it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Latch {
    pub start: LatchState,
    pub key: Option<Spanned<ItemId>>,
    /// Whether the built-in `lock` works on it.
    pub relockable: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Door {
    pub id: Str,
    /// The noun.
    pub name: Str,
    pub description: Text,
    pub aliases: Vec<Str>,
    pub adjectives: Vec<Str>,
    pub agreement: Agreement,
    pub latch: Latch,
    pub auto_open: bool,
    /// Every room that it is in, by an exit or by its own `rooms`, once each and in file order.
    pub rooms: Vec<RoomId>,
    pub actions: Vec<ActionId>,
    pub span: Span,
}

/// An entry of `combinations`.
#[derive(Clone, Debug, Serialize, Deserialize)]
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

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Action {
    pub owner: Owner,
    /// As written.
    pub verbs: Vec<Spanned<Str>>,
    /// As written. Empty when absent.
    pub words: Vec<Spanned<Str>>,
    /// Empty when absent.
    pub with: Vec<Spanned<Selector>>,
    /// Empty when absent.
    pub target: Box<[Spanned<Selector>]>,
    pub origin: Origin,
    pub requires: Vec<Condition>,
    pub effects: Vec<Effect>,
    pub response: Option<Text>,
    pub fail_text: Option<Text>,
    pub continues: bool,
    pub is_free: bool,
    /// The list of verbs, or a topic's id.
    pub span: Span,
}

/// What an action was written as.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Action,
    Topic(Box<Topic>),
    /// What a person answers when no topic fits. It has no `response` if the pack gives none.
    UnknownTopic,
}

impl Action {
    pub fn topic(&self) -> Option<&Topic> {
        if let Origin::Topic(topic) = &self.origin { Some(topic) } else { None }
    }

    /// Whether it was written among `actions`.
    pub fn is_plain(&self) -> bool {
        matches!(self.origin, Origin::Action)
    }

    /// Whether it hears commands on things that it does not name one by one.
    pub fn is_general(&self) -> bool {
        !self.target.is_empty() || self.with.iter().any(|it| !matches!(it.value, Selector::Thing(_)))
    }

    /// The things that its `with` names one by one.
    pub fn named_with(&self) -> impl Iterator<Item = Spanned<Thing>> {
        self.with.iter().filter_map(|it| match it.value {
            Selector::Thing(value) => Some(Spanned { value, span: it.span }),
            Selector::Tag(_) | Selector::Anything => None,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Owner {
    #[default]
    World,
    Room(RoomId),
    Thing(Thing),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub id: Str,
    pub when: Vec<Condition>,
    pub repeat: bool,
    pub effects: Vec<Effect>,
    pub response: Option<Text>,
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ending {
    pub id: Str,
    pub title: Option<Str>,
    pub outcome: Outcome,
    /// `None` if only an `end` effect reaches it.
    pub when: Option<Vec<Condition>>,
    pub text: Text,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Win,
    Lose,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Flag {
    /// One that the loader made has a `:` in it, which no writer's has: `running:oil`.
    pub id: Str,
    pub purpose: Purpose,
    pub starts_set: bool,
    /// Its first mention, since flags have no declaration.
    pub span: Span,
}

/// What a flag is for. The loader makes all but the first kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Written,
    Running,
    Discussed,
    /// The replies to a topic can be given.
    Offered,
    /// An action that has `once` has run.
    Done,
    Scored,
    /// A timer was started, or replies were offered, in this very move.
    Fresh,
}

impl Flag {
    pub fn is_written(&self) -> bool {
        self.purpose == Purpose::Written
    }

    /// How it stands with this value, in a few words: "not alarm", "oil running".
    pub fn state(&self, value: bool) -> String {
        let (subject, not) = (self.subject(), if value { "" } else { "not " });
        match self.purpose {
            Purpose::Written => format!("{not}{subject}"),
            Purpose::Running => format!("{subject} {not}running"),
            Purpose::Discussed => format!("{subject} {not}discussed"),
            Purpose::Offered => format!("{not}just after {subject}"),
            Purpose::Done => format!("{} {not}done", subject.replace(':', " ").trim()),
            Purpose::Scored => format!("{} {not}scored", subject.replace(':', " ").trim()),
            Purpose::Fresh => format!("{subject} {not}just begun"),
        }
    }

    /// The id of the timer, topic or the like for which the loader made it.
    pub fn subject(&self) -> &str {
        self.id.split_once(':').map_or(&self.id, |(_, subject)| subject)
    }
}

/// What a counter is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    Written,
    Timer,
    /// How far along its route a person is.
    Route,
    /// It is never written: it stands for the score where an analysis needs a counter.
    Score,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Counter {
    /// As a [`Flag`]'s, but a timer's is the timer's own.
    pub id: Str,
    pub measure: Measure,
    /// Whether a text has it as a placeholder.
    pub is_shown: bool,
    pub start: i32,
    pub min: i32,
    pub max: i32,
    pub span: Span,
}

/// A dead end that the writer intends.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KnownDeadEnd {
    pub when: Vec<Condition>,
}
