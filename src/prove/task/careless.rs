//! Which built-in `drop`s, `put`s, `close`s, `lock`s and switchings off provably cannot help.
//!
//! This is dominance by simulation (Torralba and Hoffmann, "Simulation-based admissible dominance pruning", 2015). A
//! second player copies the first, but lets a turn pass instead of each such move. They hold more, and more is open,
//! unlocked and switched on for them. If no rule holds that against them, they can copy every other move too, and win
//! whenever the first does. So a move is careless unless some rule reads what it gives up the wrong way.

use rustc_hash::FxHashSet;

use super::branch::Branch;
use crate::model::{Id, ItemId, Place, RoomId, Table, Thing, Var, World};
use crate::rules::library::{CLOSE, DROP, LOCK, PUT, SWITCH_OFF};
use crate::rules::{Call, Operands};

pub struct Careless {
    /// Items that are never better off out of the player's hands, but for the places that are watched.
    pub loose: Table<ItemId, bool>,
    /// The places of each item that some rule asks about.
    pub(super) watched: Table<ItemId, Vec<Place>>,
    /// The `Open`, `Locked` and `Switch` variables of what it never helps to close, lock or switch off.
    pub latches: FxHashSet<Var>,
}

impl Careless {
    pub fn none(world: &World) -> Self {
        Self {
            loose: world.items.map(|_| false),
            watched: world.items.map(|_| Vec::new()),
            latches: FxHashSet::default(),
        }
    }

    /// Whether `builtin`, taking effect in `room` with no action before it, is left out of careful play.
    pub fn rules_out(&self, builtin: Call, room: RoomId) -> bool {
        let leaves = |item: ItemId, place| self.loose[item] && !self.watched[item].contains(&place);
        let verb = builtin.verb;
        match builtin.operands {
            Operands::One(Thing::Item(item)) if verb == &DROP => leaves(item, Place::Room(room)),
            Operands::Two(Thing::Item(item), Thing::Item(holder)) if verb == &PUT => {
                leaves(item, Place::Container(holder))
            }
            Operands::One(thing) if verb == &CLOSE => self.latches.contains(&Var::Open(thing)),
            Operands::One(thing) | Operands::Two(thing, _) if verb == &LOCK => {
                self.latches.contains(&Var::Locked(thing))
            }
            Operands::One(Thing::Item(item)) if verb == &SWITCH_OFF => self.latches.contains(&Var::Switch(item)),
            _ => false,
        }
    }

    /// Whether `branch` is careless wherever it happens.
    pub(super) fn covers(&self, branch: &Branch) -> bool {
        match branch.builtin.filter(|_| branch.action.is_none()) {
            Some(call) if let Some(Thing::Item(item)) = call.of(&DROP) => {
                self.loose[item] && self.watched[item].is_empty()
            }
            Some(builtin) => self.rules_out(builtin, RoomId::from_index(0)),
            None => false,
        }
    }
}
