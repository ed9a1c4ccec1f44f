//! A fault that keeps something out of reach.

use super::facts::Fact;
use super::network::Use;
use crate::model::{EndingId, ItemId, QuestId, RecipeId, RoomId};
use crate::relaxation::Node;
use crate::rules::Site;

/// A fact that never comes true, and not because another does not.
pub struct Cause {
    pub fact: Fact,
    pub node: Node,
    /// What first stopped at it. `Aside` if it is missing anyway, or only a text or a branch of `any` wants it.
    pub asker: Site,
    /// It would come true, if only it were true already.
    pub circular: bool,
    /// Rooms, then items, combinations, quests and endings, each in file order.
    pub losses: Vec<Loss>,
    /// An item that it keeps from ever being present, though the item may be carried about in a closed container.
    pub unseen: Option<ItemId>,
    /// The conditions that can never hold because of it.
    pub uses: Vec<Use>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Room(RoomId),
    Item(ItemId),
    Recipe(RecipeId),
    Quest(QuestId),
    Ending(EndingId),
}

/// How the player would come to a room that is out of reach.
#[derive(Clone, Copy)]
pub struct Entry {
    /// The first room on the way that is out of reach.
    pub first: RoomId,
    /// What leads into the room itself: `ALWAYS` if nothing does.
    pub by: Node,
}
