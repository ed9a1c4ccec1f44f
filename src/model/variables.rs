//! The variables of a game, and the numbers that they hold.

use serde::{Deserialize, Serialize};

use super::ids::{CounterId, EventId, FlagId, Id, ItemId, QuestId, RoomId, Thing};

/// Those that are true or false hold 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Var {
    Room,
    Ending,
    Visited(RoomId),
    /// Holds a [`Place::code`].
    Place(ItemId),
    Switch(ItemId),
    /// Set only while the item lies directly in the inventory.
    Worn(ItemId),
    /// The player is in it or on it. Set for one item at most, which lies directly in the player's room.
    Occupied(ItemId),
    Open(Thing),
    Locked(Thing),
    Flag(FlagId),
    Counter(CounterId),
    /// Never set for an event that repeats.
    Fired(EventId),
    QuestStarted(QuestId),
    QuestDone(QuestId),
}

impl Var {
    /// The thing that it belongs to.
    pub fn thing(self) -> Option<Thing> {
        match self {
            Self::Place(item) | Self::Switch(item) | Self::Worn(item) | Self::Occupied(item) => Some(Thing::Item(item)),
            Self::Open(thing) | Self::Locked(thing) => Some(thing),
            Self::Room | Self::Ending | Self::Visited(_) | Self::Flag(_) | Self::Counter(_) => None,
            Self::Fired(_) | Self::QuestStarted(_) | Self::QuestDone(_) => None,
        }
    }
}

/// Where an item is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Place {
    #[default]
    Nowhere,
    Inventory,
    Room(RoomId),
    Container(ItemId),
}

impl Place {
    pub fn code(self) -> i32 {
        match self {
            Self::Nowhere => 0,
            Self::Inventory => 1,
            Self::Room(room) => 2 + 2 * room.code(),
            Self::Container(item) => 3 + 2 * item.code(),
        }
    }

    #[inline]
    pub fn from_code(code: i32) -> Self {
        match code {
            0 => Self::Nowhere,
            1 => Self::Inventory,
            _ if code % 2 == 0 => Self::Room(RoomId::from_code(code / 2 - 1)),
            _ => Self::Container(ItemId::from_code(code / 2 - 1)),
        }
    }

    pub fn room(self) -> Option<RoomId> {
        if let Self::Room(room) = self { Some(room) } else { None }
    }

    pub fn container(self) -> Option<ItemId> {
        if let Self::Container(holder) = self { Some(holder) } else { None }
    }
}
