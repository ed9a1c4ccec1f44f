//! What the graph's nodes stand for.

use crate::model::{ActionId, CounterId, EndingId, ItemId, Place, RoomId, Thing, Var};
use crate::rules::Site;
use crate::source::Span;

/// Something that may be true at some moment of some game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The player stands there, which is more than being carried through it within one move.
    In(RoomId),
    Visited(RoomId),
    /// The player stands anywhere but in the first room.
    Away,
    Lit(RoomId),
    /// The player stands there, and it is lit.
    Seen(RoomId),
    /// The player has a light that shines.
    CarriedLight,
    /// An effect has left a light that shines in the player's room, whichever that was.
    DroppedLight,

    Present(Thing),
    /// Present, where the pack put it.
    Found(ItemId),
    /// Directly in the inventory.
    Carried(ItemId),
    Has(ItemId),
    AtHand(ItemId),
    /// Left by an effect in the player's room, whichever that was.
    Dropped(ItemId),
    /// No longer where it started.
    Moved(ItemId),
    /// Not present, of an item that the player cannot carry off.
    Absent(ItemId),
    /// It shines, or is open and holds something that glows.
    Glows(ItemId),
    /// Put there by the pack.
    Placed(ItemId, Place),
    /// Put there by the pack or by the player.
    At(ItemId, Place),
    /// The same, at any depth.
    Within(ItemId, Place),
    /// Put by the pack in some room or container, and which is not worked out.
    Strewn(ItemId),

    /// Of a variable that is true or false.
    Is(Var, bool),
    AtLeast(CounterId, i32),
    Below(CounterId, i32),
    Added {
        counter: CounterId,
        amount: i32,
        once: bool,
    },
    Set(CounterId, i32),
    Ended(EndingId),

    /// A built-in runs in spite of this action, the first of those that take its verb over.
    Allowed(ActionId),
    /// An action with `continue` has run.
    Ran(ActionId),
    /// Never true, for the reason that has this index among the clashes.
    Clash(u32),

    /// Its first input says that the player has come this far; the others are what may stop them there.
    Rule(Site),
    All,
    Any,
}

impl Fact {
    /// The thing that is here, there or carried, if the fact is of that kind.
    pub fn subject(self) -> Option<Thing> {
        match self {
            Self::Present(thing) => Some(thing),
            Self::Found(item)
            | Self::Carried(item)
            | Self::Has(item)
            | Self::AtHand(item)
            | Self::At(item, _)
            | Self::Within(item, _) => Some(Thing::Item(item)),
            _ => None,
        }
    }
}

/// Why something is impossible whatever the player has done.
#[derive(Clone, Copy, Debug)]
pub enum Clash {
    /// A condition cannot hold together with the one that was written here, earlier in its list.
    Conditions(Span),
    /// A condition is only ever judged in this room, where it is false.
    WrongRoom(RoomId),
    /// A thing that never leaves its room is wanted in another.
    Elsewhere(Thing, RoomId),
    /// Two things that never move share no room.
    Apart(Thing, Thing),
    /// A counter's `at_least` is above its `at_most`.
    EmptyRange,
    /// `not: visited` of the first room.
    StartIsVisited,
    /// `not` of something that is always true.
    NotAlways,
}
