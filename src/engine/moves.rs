//! What goes into a step, and what comes out of it.

use super::State;
use crate::model::{ActionId, Direction, DoorId, EndingId, EventId, ItemId, QuestId, RecipeId, RoomId, Thing};

/// A command with its words understood.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// What it acts on. It is a move only while all of these are present.
    pub things: Vec<Thing>,
    /// Its candidate actions, in the order in which they are tried.
    pub actions: Vec<ActionId>,
    /// `None` for a pack's own verb.
    pub builtin: Option<Builtin>,
}

impl Move {
    /// False for a report or a pack's verb that has no candidate, which are no moves.
    pub fn counts(&self) -> bool {
        !self.actions.is_empty() || !matches!(self.builtin, None | Some(Builtin::Report(_)))
    }
}

impl From<Builtin> for Move {
    /// The built-in alone, as it runs where no action is a candidate.
    fn from(builtin: Builtin) -> Self {
        Self { things: builtin.things().collect(), actions: Vec::new(), builtin: Some(builtin) }
    }
}

/// Operands are any things, since `take door` is a move too, though a refused one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Builtin {
    Go(Direction),
    Take(Thing),
    Drop(Thing),
    Put(Thing, Thing),
    Open(Thing),
    Close(Thing),
    /// With the key that the player named, if any.
    Unlock(Thing, Option<Thing>),
    Lock(Thing, Option<Thing>),
    Switch(Thing, bool),
    Use(Thing),
    /// `use X on Y`, `give X to Y` or `combine X with Y`.
    Combine(Thing, Thing),
    Examine(Thing),
    Wait,
    /// A move only where an action is a candidate.
    Report(Report),
}

/// The commands that only show something, and that an action may take over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Report {
    Look,
    Inventory,
    Map,
    Quests,
}

impl Builtin {
    pub fn things(self) -> impl Iterator<Item = Thing> {
        use Builtin::*;
        let (first, second) = match self {
            Go(_) | Wait | Report(_) => (None, None),
            Take(x) | Drop(x) | Open(x) | Close(x) | Switch(x, _) | Use(x) | Examine(x) => (Some(x), None),
            Unlock(x, key) | Lock(x, key) => (Some(x), key),
            Put(x, y) | Combine(x, y) => (Some(x), Some(y)),
        };
        first.into_iter().chain(second)
    }
}

/// Told of each part of a step as soon as it is done, so that text is rendered in the state of that moment.
pub trait Observer {
    fn notice(&mut self, state: &State, happening: Happening);
}

/// For callers that want only the next state.
impl Observer for () {
    fn notice(&mut self, _: &State, _: Happening) {}
}

impl Observer for Vec<Happening> {
    fn notice(&mut self, _: &State, happening: Happening) {
        self.push(happening);
    }
}

/// Those that run effects are reported after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    /// A candidate's `requires` failed.
    ActionSkipped(ActionId),
    ActionRan(ActionId),
    /// No candidate could run, and this one is the first with a `fail_text`.
    ActionRefused(ActionId),
    /// No candidate could run or refuse, and the verb is the pack's own.
    NothingHappened,
    /// The built-in that took effect: `use lamp` reports a `Switch`, and `use key on door` an `Unlock`.
    /// Walks, recipes and unlocking by `open` have their own reports.
    Did(Builtin),
    Refused(Builtin, Refusal),
    /// `open`, or a walk, used this key first.
    UnlockedWith(Thing, ItemId),
    /// A walk opened an `auto_open` door.
    OpenedOnTheWay(DoorId),
    Walked {
        from: RoomId,
        direction: Direction,
    },
    /// A `goto` effect ran.
    Carried {
        to: RoomId,
    },
    Combined(RecipeId),
    EventFired(EventId),
    QuestStarted(QuestId),
    QuestDone(QuestId),
    Ended(EndingId),
}

/// Why a built-in did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoExit,
    /// The exit's `requires` failed.
    ExitRequires,
    /// A closed door in the way, or a closed container.
    Closed(Thing),
    /// Locked, and its key is not at hand or it has none.
    Locked(Thing),
    TooDark,
    NotPortable,
    AlreadyCarried,
    /// Not directly in the inventory.
    NotCarried,
    NotDroppable,
    NotAContainer,
    InsideItself,
    NotOpenable,
    AlreadyOpen,
    AlreadyClosed,
    /// It has no latch, or no key exists for it.
    NoKeyhole,
    KeyNotAtHand,
    WrongKey,
    AlreadyLocked,
    AlreadyUnlocked,
    /// `lock` of something open.
    StillOpen,
    NotSwitchable,
    AlreadySwitched,
    RecipeRequires(RecipeId),
    NothingHappens,
}
