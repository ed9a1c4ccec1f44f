//! Compiled conditions: formulas over a few kinds of atom, each part with the place where it was written.

use serde::{Deserialize, Serialize};

use super::ids::{Id, ItemId, QueryId, RoomId, Thing};
use super::variables::{Place, Var};
use crate::source::Span;

/// What a rule can ask. All but the first two are derived from the variables, in `rules::derived`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Atom {
    /// A variable that is true or false is only ever compared with 1.
    Is(Var, i32),
    AtLeast(Var, i32),
    /// Carried, directly or in containers, open or not.
    Has(ItemId),
    /// Carried, and in no closed container.
    AtHand(ItemId),
    Present(Thing),
    Lit(RoomId),
    /// The first is the second, or somewhere inside it.
    Inside(ItemId, ItemId),
    /// Directly in the player's room.
    Beside(ItemId),
    /// In this room, or else in the player's, at any depth.
    InRoom(ItemId, Option<RoomId>),
    Compound(Compound),
}

/// A question about many things at once. It is spelled out only when it is asked, so a pack never holds its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Compound {
    LitHere,
    /// The score is at least this.
    Score(i32),
    /// The player holds as many things as they can.
    HandsFull,
    /// With this item too, the player would carry more than they can.
    TooHeavy(ItemId),
    /// With the first inside it, the second would hold more than its capacity.
    Overfills(ItemId, ItemId),
    Query(QueryId),
}

/// An atom, and whether it holds.
pub type Literal = (Atom, bool);

impl Atom {
    pub fn bit(var: Var) -> Self {
        Self::Is(var, 1)
    }

    pub fn lies(item: ItemId, place: Place) -> Self {
        Self::Is(Var::Place(item), place.code())
    }

    pub fn stands_in(room: RoomId) -> Self {
        Self::Is(Var::Room, room.code())
    }

    /// The item whose whereabouts it asks about.
    pub fn item(self) -> Option<ItemId> {
        match self {
            Self::Is(Var::Place(item), _) | Self::Has(item) | Self::AtHand(item) | Self::Inside(item, _) => Some(item),
            Self::Beside(item) | Self::InRoom(item, _) => Some(item),
            Self::Present(thing) => thing.item(),
            Self::Is(..) | Self::AtLeast(..) | Self::Lit(_) | Self::Compound(_) => None,
        }
    }

    /// The room in which it says that the player stands.
    pub fn room(self) -> Option<RoomId> {
        if let Self::Is(Var::Room, room) = self { Some(RoomId::from_code(room)) } else { None }
    }

    /// Whether `other` is known to hold whenever this does.
    pub fn implies(self, other: Self) -> bool {
        match (self, other) {
            (Self::AtLeast(ours, high), Self::AtLeast(theirs, low)) => ours == theirs && high >= low,
            (Self::Is(Var::Room, room), Self::Is(Var::Visited(visited), _)) => room == visited.code(),
            _ => self == other,
        }
    }
}

/// Whether two literals are known never to hold at once.
pub fn contradict(a: Literal, b: Literal) -> bool {
    let excludes = |a, b| match (a, b) {
        ((held, true), (denied, false)) => Atom::implies(held, denied),
        ((Atom::Is(Var::Open(open), _), true), (Atom::Is(Var::Locked(locked), _), true)) => open == locked,
        ((Atom::Is(ours, here), true), (Atom::Is(theirs, there), true)) => ours == theirs && here != there,
        ((Atom::Has(carried), true), (Atom::Is(Var::Place(lying), code), true)) => {
            carried == lying && Place::from_code(code).room().is_some()
        }
        _ => false,
    };
    excludes(a, b) || excludes(b, a)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Condition {
    pub test: Test,
    /// The whole `key: value`. Where one of those compiles to several tests, they all have its span.
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Test {
    Atom(Atom),
    Not(Box<Condition>),
    Any(Vec<Condition>),
    All(Vec<Condition>),
}

impl Condition {
    pub fn constant(value: bool) -> Self {
        if value { Test::All(Vec::new()) } else { Test::Any(Vec::new()) }.into()
    }

    /// The same, with every part written at `span`.
    pub fn written_at(self, span: Span) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(|part| part.written_at(span)).collect();
        let test = match self.test {
            Test::Atom(atom) => Test::Atom(atom),
            Test::Not(inner) => Test::Not(Box::new(inner.written_at(span))),
            Test::Any(parts) => Test::Any(each(parts)),
            Test::All(parts) => Test::All(each(parts)),
        };
        Self { test, span }
    }

    /// Calls `visit` for each atom and its span. The literal is false under an odd number of negations.
    pub fn for_each_literal(&self, visit: &mut dyn FnMut(Literal, Span)) {
        match &self.test {
            Test::Atom(atom) => visit((*atom, true), self.span),
            Test::Not(inner) => inner.for_each_literal(&mut |(atom, positive), span| visit((atom, !positive), span)),
            Test::Any(parts) | Test::All(parts) => parts.iter().for_each(|part| part.for_each_literal(visit)),
        }
    }

    /// Calls `visit` for each literal that must hold for this to come out as `wanted`.
    pub fn for_each_conjunct(&self, wanted: bool, visit: &mut impl FnMut(Literal)) {
        match (&self.test, wanted) {
            (Test::Atom(atom), _) => visit((*atom, wanted)),
            (Test::Not(inner), _) => inner.for_each_conjunct(!wanted, visit),
            (Test::All(parts), true) | (Test::Any(parts), false) => {
                parts.iter().for_each(|part| part.for_each_conjunct(wanted, visit));
            }
            (Test::All(_) | Test::Any(_), _) => {}
        }
    }

    /// Whether the writer gave it as one test, whatever it compiled to.
    pub fn is_one_test(&self) -> bool {
        match &self.test {
            Test::Atom(_) => true,
            Test::Not(inner) => inner.span == self.span,
            Test::Any(parts) | Test::All(parts) => parts.first().is_some_and(|part| part.span == self.span),
        }
    }
}

/// The literals that must hold for all of `conditions` to.
pub fn conjuncts(conditions: &[Condition]) -> Vec<Literal> {
    let mut literals = Vec::new();
    conditions.iter().for_each(|condition| condition.for_each_conjunct(true, &mut |literal| literals.push(literal)));
    literals
}

/// The rooms in one of which the player must stand for `conditions` to hold. Empty if they do not say.
pub fn required_rooms(conditions: &[Condition]) -> Vec<RoomId> {
    let rooms_of = |condition: &Condition| match &condition.test {
        Test::Atom(atom) => Vec::from_iter(atom.room()),
        Test::Not(_) => Vec::new(),
        Test::All(parts) => required_rooms(parts),
        Test::Any(parts) => {
            let each: Vec<_> = parts.chunks(1).map(required_rooms).collect();
            if each.iter().any(Vec::is_empty) { Vec::new() } else { each.concat() }
        }
    };
    conditions.iter().map(rooms_of).find(|rooms| !rooms.is_empty()).unwrap_or_default()
}

/// A condition that no writer gave, and so has no place.
impl From<Test> for Condition {
    fn from(test: Test) -> Self {
        Self { test, span: Span::default() }
    }
}

impl From<Atom> for Condition {
    fn from(atom: Atom) -> Self {
        Test::Atom(atom).into()
    }
}

impl From<Compound> for Condition {
    fn from(compound: Compound) -> Self {
        Atom::Compound(compound).into()
    }
}

impl std::ops::Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        Self { span: self.span, test: Test::Not(Box::new(self)) }
    }
}
