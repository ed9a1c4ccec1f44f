//! What can be asked of a thing and done to it, whether it is named, tagged, or matched by a command.
//!
//! A condition or an effect on many things is kept as one [`Query`] or [`Sweep`], and spelled out only when it is used.
//! So a pack does not grow with its things times its rules.

use serde::{Deserialize, Serialize};

use super::conditions::{Atom, Condition, Test};
use super::ids::{ItemId, TagId, Thing};
use super::operations::Op;
use super::variables::{Place, Var};
use crate::source::{Span, Str};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tag {
    pub id: Str,
    /// Sorted.
    pub things: Vec<Thing>,
    /// Where a thing first has it.
    pub span: Span,
}

/// Some things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Selector {
    Thing(Thing),
    Tag(TagId),
    Anything,
}

/// Which of some things is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    It,
    Other,
    Any,
    Every,
}

/// The things that `it` and `other` stand for while an action is tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Binding {
    pub it: Option<Thing>,
    pub other: Option<Thing>,
}

/// A place, as an effect or a condition gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Spot {
    Place(Place),
    /// The player's room.
    Here,
    /// In the container that `it` or `other` stands for.
    Bound(Role),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Probe {
    Has,
    Present,
    At(Spot),
    Within(Spot),
    Open,
    Locked,
    On,
    Worn,
    Occupied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deed {
    Move(Spot),
    /// Moves it from the first to the second, if it is portable and lies there.
    Empty(Spot, Spot),
    Open,
    Close,
    Lock,
    Unlock,
    Switch(bool),
    Wear,
    TakeOff,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quantified<T> {
    pub role: Role,
    /// For `it` and `other`, all that they can stand for.
    pub among: Vec<Selector>,
    pub what: T,
}

pub type Query = Quantified<Probe>;
pub type Sweep = Quantified<Deed>;

/// What a thing can do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    pub portable: bool,
    pub container: bool,
    pub openable: bool,
    pub switchable: bool,
    pub wearable: bool,
    pub enterable: bool,
}

impl Traits {
    pub const ALL: Self =
        Self { portable: true, container: true, openable: true, switchable: true, wearable: true, enterable: true };
}

impl Binding {
    pub fn of(self, role: Role) -> Option<Thing> {
        match role {
            Role::It => self.it,
            Role::Other => self.other,
            Role::Any | Role::Every => None,
        }
    }
}

impl Probe {
    /// False of a thing that it does not suit, and where its spot is still [bound](Spot::Bound).
    pub fn about(self, thing: Thing, traits: Traits) -> Condition {
        let atom = match (self, thing) {
            (Self::Present, _) => Atom::Present(thing),
            (Self::Open, _) if traits.openable || traits.container => Atom::bit(Var::Open(thing)),
            (Self::Locked, _) if traits.openable || traits.container => Atom::bit(Var::Locked(thing)),
            (_, Thing::Door(_)) => return Condition::constant(false),
            (Self::Has | Self::Within(Spot::Place(Place::Inventory)), Thing::Item(item)) => Atom::Has(item),
            (Self::At(Spot::Place(place)), Thing::Item(item)) => Atom::lies(item, place),
            (Self::At(Spot::Here), Thing::Item(item)) => Atom::Beside(item),
            (Self::Within(Spot::Here), Thing::Item(item)) => Atom::InRoom(item, None),
            (Self::Within(Spot::Place(Place::Room(room))), Thing::Item(item)) => Atom::InRoom(item, Some(room)),
            (Self::Within(Spot::Place(Place::Container(holder))), Thing::Item(item)) if item != holder => {
                Atom::Inside(item, holder)
            }
            (Self::On, Thing::Item(item)) if traits.switchable => Atom::bit(Var::Switch(item)),
            (Self::Worn, Thing::Item(item)) if traits.wearable => Atom::bit(Var::Worn(item)),
            (Self::Occupied, Thing::Item(item)) if traits.enterable => Atom::bit(Var::Occupied(item)),
            (Self::At(_) | Self::Within(_) | Self::Open | Self::Locked | Self::On | Self::Worn | Self::Occupied, _) => {
                return Condition::constant(false);
            }
        };
        atom.into()
    }

    pub fn spot(self) -> Option<Spot> {
        if let Self::At(spot) | Self::Within(spot) = self { Some(spot) } else { None }
    }

    pub fn map_spot(self, change: impl Fn(Spot) -> Spot) -> Self {
        match self {
            Self::At(spot) => Self::At(change(spot)),
            Self::Within(spot) => Self::Within(change(spot)),
            _ => self,
        }
    }
}

impl Deed {
    /// Nothing for a thing that it does not suit, and where a spot is still [bound](Spot::Bound).
    pub fn on(self, thing: Thing, traits: Traits) -> Vec<Op> {
        let (open, locked) = (Var::Open(thing), Var::Locked(thing));
        match (self, thing) {
            (Self::Open, _) if traits.openable => Op::open(thing).into(),
            (Self::Close, _) if traits.openable => vec![Op::set(open, false)],
            (Self::Lock, _) if traits.openable => vec![Op::set(open, false), Op::set(locked, true)],
            (Self::Unlock, _) if traits.openable => vec![Op::set(locked, false)],
            (Self::Move(spot), Thing::Item(item)) => relocation(item, traits, spot),
            (Self::Empty(from, to), Thing::Item(item)) if traits.portable && !matches!(from, Spot::Bound(_)) => {
                vec![Op::If(Probe::At(from).about(thing, traits), relocation(item, traits, to), Vec::new())]
            }
            (Self::Switch(on), Thing::Item(item)) if traits.switchable => vec![Op::set(Var::Switch(item), on)],
            (Self::Wear, Thing::Item(item)) if traits.wearable => {
                let held = relocation(item, traits, Spot::Place(Place::Inventory));
                held.into_iter().chain([Op::set(Var::Worn(item), true)]).collect()
            }
            (Self::TakeOff, Thing::Item(item)) if traits.wearable => vec![Op::set(Var::Worn(item), false)],
            (Self::Open | Self::Close | Self::Lock | Self::Unlock | Self::Move(_) | Self::Empty(..), _) => Vec::new(),
            (Self::Switch(_) | Self::Wear | Self::TakeOff, _) => Vec::new(),
        }
    }

    /// Where it moves things to.
    pub fn destination(self) -> Option<Spot> {
        if let Self::Move(spot) | Self::Empty(_, spot) = self { Some(spot) } else { None }
    }

    pub fn is_bound(self) -> bool {
        matches!(self, Self::Move(Spot::Bound(_)) | Self::Empty(Spot::Bound(_), _) | Self::Empty(_, Spot::Bound(_)))
    }

    pub fn map_spots(self, change: impl Fn(Spot) -> Spot) -> Self {
        match self {
            Self::Move(spot) => Self::Move(change(spot)),
            Self::Empty(from, to) => Self::Empty(change(from), change(to)),
            _ => self,
        }
    }
}

/// Moves an item, which is then no longer worn if it has left the player, nor occupied if it has left their room.
fn relocation(item: ItemId, traits: Traits, spot: Spot) -> Vec<Op> {
    let mut ops = Vec::with_capacity(1);
    ops.extend((traits.wearable && spot != Spot::Place(Place::Inventory)).then(|| Op::set(Var::Worn(item), false)));
    let vacate = || Op::set(Var::Occupied(item), false);
    match spot {
        Spot::Bound(_) => return Vec::new(),
        Spot::Here => ops.push(Op::Leave(item)),
        Spot::Place(place) => {
            ops.extend(traits.enterable.then(|| match place {
                Place::Room(room) => Op::If(Atom::stands_in(room).into(), Vec::new(), vec![vacate()]),
                _ => vacate(),
            }));
            ops.push(Op::put(item, place));
        }
    }
    match spot {
        Spot::Place(Place::Container(holder)) => {
            vec![Op::If(Test::Not(Box::new(Atom::Inside(holder, item).into())).into(), ops, Vec::new())]
        }
        _ => ops,
    }
}
