//! What a machine is made of.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::domains::Domains;
use super::sets::{Bounds, Slot, Value, ValueSet, set_of};
use crate::model::{Id, ItemId, Place, RoomId, Table, Var};
use crate::prove::logic::{Formula, Logic, Node};
use crate::prove::task::Play;
use crate::rules::derived::Lids;
use crate::rules::{Phase, Site};

/// It holds the value of a place, so that "in the player's room" is an equality.
pub const ROOM: Slot = 0;
/// Whether the game goes on, and if not, whether it reached the goal.
pub const STATUS: Slot = 1;

/// The places are these two, then the rooms, then the containers.
pub const NOWHERE: Value = 0;
pub const HELD: Value = 1;
const FIRST_ROOM: Value = 2;

/// The move that lets a turn pass. It stands for all that change nothing that matters.
pub const IDLE: usize = 0;

/// Past these, sets of values are too large to work with.
const MOST_VALUES: usize = 5000;
const MOST_BITS: usize = 500_000;

/// Moves, in the order in which they are made.
pub type Trail = Vec<usize>;

#[derive(Clone, Default)]
pub struct Machine {
    pub logic: Logic<Test>,
    pub slots: Vec<Variable>,
    pub places: Places,
    /// The sets of [`Test::Among`].
    pub sets: Vec<ValueSet>,
    pub moves: Vec<Move>,
    pub triggers: Vec<Trigger>,
    /// The triggers of the first round, of each later one, and those that come last.
    pub phases: [Vec<usize>; 3],
    /// By room, what must have held at some moment of a move for it to end there, with the game going on.
    pub can_stay: Vec<Formula>,
    /// By room, a guess at what makes it wise to enter.
    pub is_lit: Vec<Formula>,
    /// The slot that is set once one of `proof.known_dead_ends` has held.
    pub excuse: Option<Slot>,
    /// In a survey, `has` of each item.
    pub has: Vec<Formula>,
    /// Whether a move that loses can still be worth making, for the room or the item that it reaches.
    pub losing_can_succeed: bool,
    /// Whether any event repeats.
    pub is_timed: bool,
    pub(super) domains: Domains,
    pub(super) tables: OnceCell<Tables>,
}

#[derive(Clone)]
pub struct Variable {
    pub var: Var,
    pub size: usize,
    /// What the game holds where the machine holds 0.
    pub least: i32,
    /// But for a counter, the values that it starts with or is set to, in order.
    pub named: Vec<Value>,
    /// Whether it is the place of an item that can be left in any room.
    pub roams: bool,
    /// Whether an event that runs on every move writes it.
    pub is_ticking: bool,
}

#[derive(Clone, Default)]
pub struct Places {
    pub rooms: usize,
    pub containers: Vec<Container>,
    pub(super) numbers: Table<ItemId, Value>,
    /// The rooms that are never dark.
    pub bright: ValueSet,
}

/// Its slots are filled in once something that matters can be in it.
#[derive(Clone, Copy)]
pub struct Container {
    pub place: Slot,
    /// `None` if it is always open.
    pub lid: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    Is(Slot, Value),
    AtLeast(Slot, Value),
    Among(Slot, usize),
    Within(Slot, Root, Lids),
}

/// Where an item may be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Root {
    Place(Value),
    /// The player's room.
    Here,
    /// Any room that is never dark.
    Bright,
}

#[derive(Clone)]
pub struct Move {
    /// Its position among the branches of the task.
    pub branch: usize,
    /// The one room in which its guard can hold.
    pub room: Option<Value>,
    pub guard: Formula,
    pub body: Vec<Step>,
    pub is_careless: bool,
}

#[derive(Clone)]
pub struct Trigger {
    pub site: Site,
    pub phase: Phase,
    pub when: Formula,
    /// One `If`.
    pub step: Step,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Do(Write),
    /// With all that either side may write.
    If {
        when: Formula,
        then: Vec<Step>,
        otherwise: Vec<Step>,
        writes: Vec<Write>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Write {
    Set(Slot, Value),
    Add(Slot, i32),
    /// Puts an item in the player's room.
    Leave(Slot),
    /// Sets the status, unless this move has already done so.
    End(Value),
}

/// What the readers of sets look up.
#[derive(Clone)]
pub struct Tables {
    /// Every value of every slot that any play could give it, if only for a moment.
    pub all: Bounds,
    /// For each node that is a test of one slot, the values that pass.
    pub(super) masks: Vec<ValueSet>,
    pub(super) rooms: ValueSet,
    pub(super) containers: ValueSet,
}

impl Machine {
    pub fn moves_of(&self, play: Play) -> impl Iterator<Item = (usize, &Move)> {
        self.moves.iter().enumerate().filter(move |(_, it)| play == Play::Any || !it.is_careless)
    }

    /// For each move, whether it is a walk with no way straight back, or none but by leaving something behind.
    pub fn rash_moves(&self) -> Vec<bool> {
        let ends = |made: &Move| {
            let entered = Step::all_writes(&made.body)
                .filter_map(|it| if let Write::Set(ROOM, to) = it { Some(to) } else { None });
            made.room.zip(entered.last())
        };
        let mut walks = FxHashMap::<_, Vec<_>>::default();
        self.moves
            .iter()
            .filter_map(|made| Some((ends(made)?, made.guard)))
            .for_each(|(ends, guard)| walks.entry(ends).or_default().push(guard));
        let barred = |guard| {
            self.logic
                .literals(guard)
                .into_iter()
                .filter(|&(test, positive)| !positive && self.slots[test.slot()].roams)
        };
        let is_rash = |made: &Move| {
            let Some((from, to)) = ends(made) else { return false };
            let is_as_easy = |&back: &Formula| barred(back).all(|literal| barred(made.guard).any(|it| it == literal));
            !walks.get(&(to, from)).is_some_and(|backs| backs.iter().any(is_as_easy))
        };
        self.moves.iter().map(is_rash).collect()
    }

    /// Whether it is small enough for [`tables`](Self::tables).
    pub fn suits_sets(&self) -> bool {
        let sizes = || self.slots.iter().map(|slot| slot.size);
        sizes().all(|size| size <= MOST_VALUES) && sizes().sum::<usize>() <= MOST_BITS
    }

    pub fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| {
            let mut all = Bounds::empty(&Vec::from_iter(self.slots.iter().map(|slot| slot.size)));
            for (slot, variable) in self.slots.iter().enumerate() {
                let counted = 0..if variable.is_counter() { variable.size as Value } else { 0 };
                let rooms = self.places.all_rooms().filter(|_| variable.roams);
                counted.chain(rooms).chain(variable.named.iter().copied()).for_each(|it| all.insert(slot, it));
            }
            let mask = |node: &Node<Test>| match *node {
                Node::Atom(test) if test.is_plain() => set_of(self.slots[test.slot()].size, |it| self.passes(test, it)),
                _ => ValueSet::new(),
            };
            let size = self.places.size();
            Tables {
                all,
                masks: self.logic.nodes().iter().map(mask).collect(),
                rooms: set_of(size, |it| self.places.is_room(it)),
                containers: set_of(size, |it| self.places.container(it).is_some()),
            }
        })
    }

    /// Whether `value` passes a plain test of its slot.
    #[inline]
    pub fn passes(&self, test: Test, value: Value) -> bool {
        match test {
            Test::Is(_, wanted) | Test::Within(_, Root::Place(wanted), _) => value == wanted,
            Test::AtLeast(_, bound) => value >= bound,
            Test::Among(_, set) => self.sets[set].contains(value as usize),
            Test::Within(_, Root::Bright, _) => self.places.bright.contains(value as usize),
            Test::Within(_, Root::Here, _) => self.places.is_room(value),
        }
    }

    /// Has each move that only makes `write` write a new, highest value instead.
    pub fn write_instead(&mut self, write: Write, value: Value) {
        let slot = write.slot();
        for made in self.moves.iter_mut().filter(|made| made.body == [Step::Do(write)]) {
            made.body = vec![Step::Do(Write::Set(slot, value))];
        }
        self.slots[slot].named.push(value);
        (self.slots[slot].size, self.tables) = (value as usize + 1, OnceCell::new());
    }

    pub fn add(&self, slot: Slot, value: Value, amount: i32) -> Value {
        value.saturating_add(amount).clamp(0, (self.slots[slot].size - 1) as Value)
    }
}

impl Variable {
    pub fn is_counter(&self) -> bool {
        matches!(self.var, Var::Counter(_))
    }

    pub fn is_timer(&self) -> bool {
        self.is_counter() && self.is_ticking
    }

    pub fn item(&self) -> Option<ItemId> {
        if let Var::Place(item) = self.var { Some(item) } else { None }
    }
}

impl Places {
    pub fn size(&self) -> usize {
        FIRST_ROOM as usize + self.rooms + self.containers.len()
    }

    pub fn all_rooms(&self) -> std::ops::Range<Value> {
        FIRST_ROOM..FIRST_ROOM + self.rooms as Value
    }

    #[inline]
    pub fn is_room(&self, value: Value) -> bool {
        self.all_rooms().contains(&value)
    }

    #[inline]
    pub fn container(&self, value: Value) -> Option<&Container> {
        self.containers.get((value - self.all_rooms().end) as usize)
    }

    pub fn room_id(&self, value: Value) -> RoomId {
        RoomId::from_code(value - FIRST_ROOM)
    }

    pub fn of_room(&self, room: RoomId) -> Value {
        FIRST_ROOM + room.code()
    }

    pub fn value(&self, place: Place) -> Value {
        match place {
            Place::Nowhere => NOWHERE,
            Place::Inventory => HELD,
            Place::Room(room) => self.of_room(room),
            Place::Container(item) => self.numbers[item],
        }
    }
}

impl Test {
    #[inline]
    pub fn slot(self) -> Slot {
        let (Self::Is(slot, _) | Self::AtLeast(slot, _) | Self::Among(slot, _) | Self::Within(slot, ..)) = self;
        slot
    }

    /// Whether it depends on its own slot alone.
    pub fn is_plain(self) -> bool {
        !matches!(self, Self::Within(_, root, lids) if root == Root::Here || lids != Lids::None)
    }
}

impl Step {
    pub fn writes(&self) -> &[Write] {
        match self {
            Self::Do(write) => std::slice::from_ref(write),
            Self::If { writes, .. } => writes,
        }
    }

    pub fn all_writes(steps: &[Self]) -> impl Iterator<Item = Write> + Clone {
        steps.iter().flat_map(Self::writes).copied()
    }
}

impl Write {
    #[inline]
    pub fn slot(self) -> Slot {
        match self {
            Self::Set(slot, _) | Self::Add(slot, _) | Self::Leave(slot) => slot,
            Self::End(_) => STATUS,
        }
    }
}
