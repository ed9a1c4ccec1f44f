//! The parts of a planning task: its goal, and the ways in which the game can change.

use crate::model::{self, ActionId, EndingId, FlagId, Id, ItemId, RoomId, Var, World};
use crate::prove::logic::{Formula, TRUE};
use crate::rules::{self, Call, Move, Site};

pub type Op = model::Op<Formula, i32>;
/// An event, a quest's start or end, or an ending.
pub type Trigger = rules::Trigger<Formula, Vec<Op>>;

/// What counts as success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// A win that the player may put off. Whoever can reach it can win, but the game can also go on past it.
    Win,
    /// A win that ends the game by itself, as it does in play.
    ExactWin,
    /// A win without this one of `proof.needs` ever holding.
    Bypass(usize),
    Ending(EndingId),
    Room(RoomId),
    Item(ItemId),
    /// No goal: every room and item matters, and only an `end` effect ends the game.
    Survey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Careful,
    Any,
}

/// The values of `Var::Ending` in a task.
pub const PLAYING: i32 = 0;
pub const SUCCEEDED: i32 = 1;
pub const FAILED: i32 = 2;

/// One way that a move can go. Those that do nothing are left to the branch that lets a turn pass.
#[derive(Clone)]
pub struct Branch {
    pub kind: Kind,
    /// The only room in which it can happen.
    pub room: Option<RoomId>,
    /// When the move goes this way, by the presence of its things and the conditions that the pack gives.
    pub choice: Formula,
    /// What the built-in needs besides.
    pub allowed: Formula,
    pub body: Vec<Op>,
    /// The action that runs.
    pub action: Option<ActionId>,
    /// The built-in that takes effect. `use lamp` switches it, and a recipe is a `use`.
    pub builtin: Option<Call>,
    /// The part of the pack that it comes from.
    pub site: Site,
    pub is_careless: bool,
}

#[derive(Clone)]
pub enum Kind {
    Move(Move),
    /// A turn passes.
    Idle,
    /// The player claims an ending that holds. This takes no turn.
    Claim,
}

impl Branch {
    pub fn new(kind: Kind, site: Site, choice: Formula, body: Vec<Op>) -> Self {
        Self { kind, room: None, choice, allowed: TRUE, body, action: None, builtin: None, site, is_careless: false }
    }
}

/// A flag past the pack's own, which is set once one of `proof.known_dead_ends` has held.
pub fn excused(world: &World) -> Var {
    Var::Flag(FlagId::from_index(world.flags.len()))
}
