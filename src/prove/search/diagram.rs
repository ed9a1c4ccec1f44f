//! Binary decision diagrams, with the few operations that reachability needs.
//!
//! Bit `i` of a state is variable `2i`, and its value after a transition is variable `2i + 1`.

use crate::prove::budget::{Meter, Search};

/// A set of states, or a relation between them.
pub type Set = u32;
pub const EMPTY: Set = 0;
pub const ALL: Set = 1;
const LEAF: u32 = u32::MAX;

/// Transitions that write the same bits, as one relation.
#[derive(Clone)]
pub struct Relation {
    pub set: Set,
    /// For each bit up to the last that is written, whether it is. The others keep their values.
    pub written: Vec<bool>,
    pub first_written: u32,
    /// Tells this choice of written bits from others, in the cache.
    pub frame: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Branching {
    variable: u32,
    low: Set,
    high: Set,
}

pub struct Diagrams<'a> {
    meter: &'a Meter<'a>,
    nodes: Vec<Branching>,
    /// Open addressing over `nodes`, with zero for free.
    table: Vec<Set>,
    /// An operation, its operands and its result. A newer entry replaces an older.
    cache: Vec<[u32; 4]>,
}

const AND: u32 = 1;
const OR: u32 = 2;
const WITHOUT: u32 = 3;
const IMAGE: u32 = 4;
const CLOSURE: u32 = 1 << 31;

impl<'a> Diagrams<'a> {
    pub fn new(meter: &'a Meter<'a>) -> Self {
        let nodes = [EMPTY, ALL].map(|leaf| Branching { variable: LEAF, low: leaf, high: leaf }).to_vec();
        Self { meter, nodes, table: vec![0; 1 << 10], cache: vec![[0; 4]; 1 << 10] }
    }

    pub fn variable(&mut self, variable: u32, value: bool) -> Search<Set> {
        if value { self.node(variable, EMPTY, ALL) } else { self.node(variable, ALL, EMPTY) }
    }

    /// The first bit that `set` depends on.
    pub fn first_bit(&self, set: Set) -> u32 {
        self.nodes[set as usize].variable / 2
    }

    pub fn and(&mut self, a: Set, b: Set) -> Search<Set> {
        match (a.min(b), a.max(b)) {
            (EMPTY, _) => Ok(EMPTY),
            (least, other) if least == ALL || least == other => Ok(other),
            (a, b) => self.combine(AND, a, b, Self::and),
        }
    }

    pub fn or(&mut self, a: Set, b: Set) -> Search<Set> {
        match (a.min(b), a.max(b)) {
            (least, other) if least == EMPTY || least == other => Ok(other),
            (ALL, _) => Ok(ALL),
            (a, b) => self.combine(OR, a, b, Self::or),
        }
    }

    pub fn without(&mut self, a: Set, b: Set) -> Search<Set> {
        match (a, b) {
            _ if a == EMPTY || b == ALL || a == b => Ok(EMPTY),
            (_, EMPTY) => Ok(a),
            _ => self.combine(WITHOUT, a, b, Self::without),
        }
    }

    pub fn choose(&mut self, condition: Set, then: Set, otherwise: Set) -> Search<Set> {
        if then == otherwise {
            return Ok(then);
        }
        let (then, otherwise) = (self.and(condition, then)?, self.without(otherwise, condition)?);
        self.or(then, otherwise)
    }

    /// The states that one step of `relation` leads to from `states`, or from which it leads to them.
    pub fn image(&mut self, states: Set, relation: &Relation, direction: Direction) -> Search<Set> {
        self.image_below(states, relation.set, relation, direction)
    }

    /// `states`, and all that `relations` lead to from them without leaving `bounds`, by saturation: each part of the
    /// diagram is closed under the relations that touch only its bits before those above are tried.
    ///
    /// `relations` are sorted by their first bits. One list must be used for the life of these diagrams.
    pub fn closure(&mut self, states: Set, bounds: Set, relations: &[Relation], direction: Direction) -> Search<Set> {
        let Some(first) = relations.first().filter(|_| states != EMPTY && states != bounds) else { return Ok(states) };
        let operation = CLOSURE + 2 * relations.len() as u32 + direction as u32;
        if let Some(known) = self.cached(operation, states, bounds) {
            return Ok(known);
        }
        let (bit, top) = (self.first_bit(states).min(self.first_bit(bounds)), self.top_of(first));
        let mut closed = states;
        if bit < top {
            let ((low, high), (low_bounds, high_bounds)) = (self.split(states, 2 * bit), self.split(bounds, 2 * bit));
            let low = self.closure(low, low_bounds, relations, direction)?;
            let high = self.closure(high, high_bounds, relations, direction)?;
            closed = self.node(2 * bit, low, high)?;
        } else {
            let (here, below) = relations.split_at(relations.iter().take_while(|it| self.top_of(it) == top).count());
            closed = self.closure(closed, bounds, below, direction)?;
            let mut idle = 0;
            for relation in here.iter().cycle() {
                let image = self.image(closed, relation, direction)?;
                let image = self.and(image, bounds)?;
                let grown = self.or(closed, image)?;
                if grown != closed {
                    (closed, idle) = (self.closure(grown, bounds, below, direction)?, 0);
                } else {
                    idle += 1;
                    if idle == here.len() {
                        break;
                    }
                }
            }
        }
        Ok(self.remember(operation, states, bounds, closed))
    }

    /// The first bit that `relation` reads or writes.
    pub fn top_of(&self, relation: &Relation) -> u32 {
        self.first_bit(relation.set).min(relation.first_written)
    }

    /// One state of a set that is not empty, as a set.
    pub fn pick(&mut self, mut states: Set, bits: u32) -> Search<Set> {
        let mut values = Vec::new();
        for bit in 0..bits {
            let (low, high) = self.split(states, 2 * bit);
            values.push(low == EMPTY);
            states = if low == EMPTY { high } else { low };
        }
        (0..bits).rev().try_fold(ALL, |rest, bit| match values[bit as usize] {
            true => self.node(2 * bit, EMPTY, rest),
            false => self.node(2 * bit, rest, EMPTY),
        })
    }

    fn image_below(&mut self, states: Set, set: Set, relation: &Relation, direction: Direction) -> Search<Set> {
        let bit = self.first_bit(states).min(self.first_bit(set));
        if states == EMPTY || set == EMPTY {
            return Ok(EMPTY);
        } else if set == ALL && bit as usize >= relation.written.len() {
            return Ok(states);
        }
        let operation = IMAGE + 2 * relation.frame + direction as u32;
        if let Some(known) = self.cached(operation, states, set) {
            return Ok(known);
        }
        let ((states_low, states_high), (from_low, from_high)) =
            (self.split(states, 2 * bit), self.split(set, 2 * bit));
        let (low, high) = if relation.written.get(bit as usize) == Some(&true) {
            let ((stay_low, rise), (fall, stay_high)) =
                (self.split(from_low, 2 * bit + 1), self.split(from_high, 2 * bit + 1));
            let (to_low, to_high) = if direction == Direction::Forward { (fall, rise) } else { (rise, fall) };
            let mut step = |states, set| self.image_below(states, set, relation, direction);
            let parts = [
                step(states_low, stay_low)?,
                step(states_high, to_low)?,
                step(states_low, to_high)?,
                step(states_high, stay_high)?,
            ];
            (self.or(parts[0], parts[1])?, self.or(parts[2], parts[3])?)
        } else {
            let low = self.image_below(states_low, from_low, relation, direction)?;
            (low, self.image_below(states_high, from_high, relation, direction)?)
        };
        let image = self.node(2 * bit, low, high)?;
        Ok(self.remember(operation, states, set, image))
    }

    #[inline]
    fn combine(
        &mut self,
        operation: u32,
        a: Set,
        b: Set,
        again: impl Fn(&mut Self, Set, Set) -> Search<Set>,
    ) -> Search<Set> {
        if let Some(known) = self.cached(operation, a, b) {
            return Ok(known);
        }
        let variable = self.nodes[a as usize].variable.min(self.nodes[b as usize].variable);
        let ((a_low, a_high), (b_low, b_high)) = (self.split(a, variable), self.split(b, variable));
        let (low, high) = (again(self, a_low, b_low)?, again(self, a_high, b_high)?);
        let result = self.node(variable, low, high)?;
        Ok(self.remember(operation, a, b, result))
    }

    #[inline]
    fn split(&self, set: Set, variable: u32) -> (Set, Set) {
        let node = self.nodes[set as usize];
        if node.variable == variable { (node.low, node.high) } else { (set, set) }
    }

    fn node(&mut self, variable: u32, low: Set, high: Set) -> Search<Set> {
        self.meter.spend(6)?;
        if low == high {
            return Ok(low);
        }
        let node = Branching { variable, low, high };
        let bucket = self.bucket(node);
        if self.table[bucket] != 0 {
            return Ok(self.table[bucket]);
        }
        self.table[bucket] = self.nodes.len() as Set;
        self.nodes.push(node);
        if 2 * self.nodes.len() > self.table.len() {
            self.grow()?;
        }
        Ok(self.nodes.len() as Set - 1)
    }

    #[cold]
    fn grow(&mut self) -> Search<()> {
        let size = 2 * self.table.len();
        self.meter.hold(size * (4 + 16 + 6))?;
        self.table = vec![0; size];
        for set in 2..self.nodes.len() {
            let bucket = self.bucket(self.nodes[set]);
            self.table[bucket] = set as Set;
        }
        for [operation, a, b, result] in std::mem::replace(&mut self.cache, vec![[0; 4]; size]) {
            self.remember(operation, a, b, result);
        }
        Ok(())
    }

    #[inline]
    fn bucket(&self, node: Branching) -> usize {
        let mask = self.table.len() - 1;
        let mut bucket = mix(node.variable, node.low, node.high) & mask;
        while self.table[bucket] != 0 && self.nodes[self.table[bucket] as usize] != node {
            bucket = (bucket + 1) & mask;
        }
        bucket
    }

    #[inline]
    fn cached(&self, operation: u32, a: Set, b: Set) -> Option<Set> {
        let entry = self.cache[mix(operation, a, b) & (self.cache.len() - 1)];
        (entry[0] == operation && entry[1] == a && entry[2] == b).then_some(entry[3])
    }

    #[inline]
    fn remember(&mut self, operation: u32, a: Set, b: Set, result: Set) -> Set {
        let bucket = mix(operation, a, b) & (self.cache.len() - 1);
        self.cache[bucket] = [operation, a, b, result];
        result
    }
}

#[inline]
fn mix(a: u32, b: u32, c: u32) -> usize {
    let sum = (u64::from(b) << 32 | u64::from(c)).wrapping_add(u64::from(a).wrapping_mul(0x2545_F491_4F6C_DD1D));
    let product = (sum ^ sum >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (product >> 32) as usize
}
