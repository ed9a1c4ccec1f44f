//! Formulas over any kind of atom, each stored once, so that equal formulas have equal numbers.

use std::cell::Cell;
use std::hash::Hash;
use std::ops::Not;

use rustc_hash::{FxHashMap, FxHashSet};

/// A node of a [`Logic`], or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Formula(u32);

/// Deeper parts are left as they are. They are shared, and a copy of them for each guard would be vast.
const SIMPLIFIED_DEPTH: usize = 3;
/// A longer conjunction is first judged by a few of its parts.
const LONG: usize = 64;

pub const TRUE: Formula = Formula(0);
pub const FALSE: Formula = Formula(1);

impl Formula {
    pub fn constant(value: bool) -> Self {
        if value { TRUE } else { FALSE }
    }

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    /// The formula itself, or its negation if `positive` is false.
    pub fn signed(self, positive: bool) -> Self {
        if positive { self } else { !self }
    }

    /// The same for a formula and its negation, and below [`Logic::len`].
    pub fn node(self) -> usize {
        self.0 as usize >> 1
    }

    /// Below twice [`Logic::len`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node<A> {
    Atom(A),
    /// Sorted, with the atoms first, since they are the quickest to judge. A disjunction is the negation of one of these.
    And(Box<[Formula]>),
    /// The weights of the parts that hold come to at least this. That is more than 0, and no more than all of them.
    Sum(Box<[(Formula, u32)]>, u64),
}

impl<A> Node<A> {
    pub fn parts(&self) -> impl Iterator<Item = Formula> {
        let (plain, weighted) = match self {
            Self::Atom(_) => (&[][..], &[][..]),
            Self::And(parts) => (&parts[..], &[][..]),
            Self::Sum(parts, _) => (&[][..], &parts[..]),
        };
        plain.iter().copied().chain(weighted.iter().map(|&(part, _)| part))
    }
}

/// A sum or its negation, as parts that help it to hold and the weight of those that must.
pub fn terms(
    parts: &[(Formula, u32)],
    least: u64,
    positive: bool,
) -> (impl Iterator<Item = (Formula, u64)> + Clone, u64) {
    let terms = parts.iter().map(move |&(part, weight)| (part.signed(positive), u64::from(weight)));
    (terms.clone(), if positive { least } else { terms.map(|(_, weight)| weight).sum::<u64>() + 1 - least })
}

/// Whether the terms that `count` weigh enough.
pub fn is_enough(
    (terms, least): (impl Iterator<Item = (Formula, u64)>, u64),
    counts: impl Fn(Formula) -> bool,
) -> bool {
    let mut weight = 0;
    terms.filter(|&(term, _)| counts(term)).any(|(_, more)| {
        weight += more;
        weight >= least
    })
}

#[derive(Clone)]
pub struct Logic<A> {
    nodes: Vec<Node<A>>,
    numbers: FxHashMap<Node<A>, Formula>,
    /// Nodes and their parts, as a measure of size.
    weight: usize,
    /// The nodes that have been listed or simplified since this was last taken, as a measure of effort.
    pub visits: Cell<usize>,
}

impl<A> Default for Logic<A> {
    fn default() -> Self {
        Self { nodes: vec![Node::And([].into())], numbers: FxHashMap::default(), weight: 0, visits: Cell::new(0) }
    }
}

impl<A: Copy + Eq + Hash> Logic<A> {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn weight(&self) -> usize {
        self.weight
    }

    pub fn nodes(&self) -> &[Node<A>] {
        &self.nodes
    }

    #[inline]
    pub fn node(&self, formula: Formula) -> &Node<A> {
        &self.nodes[formula.node()]
    }

    pub fn atom(&mut self, atom: A) -> Formula {
        self.intern(Node::Atom(atom))
    }

    pub fn and(&mut self, parts: impl IntoIterator<Item = Formula>) -> Formula {
        let mut flat = Vec::new();
        for part in parts {
            if part == FALSE {
                return FALSE;
            }
            flat.extend_from_slice(self.conjuncts(&part));
        }
        flat.sort_unstable_by_key(|&part| (!matches!(self.node(part), Node::Atom(_)), part));
        flat.dedup();
        match flat[..] {
            [] => TRUE,
            [only] => only,
            _ if flat.windows(2).any(|pair| pair[0] == !pair[1]) => FALSE,
            _ => self.intern(Node::And(flat.into())),
        }
    }

    pub fn or(&mut self, parts: impl IntoIterator<Item = Formula>) -> Formula {
        !self.and(parts.into_iter().map(Not::not))
    }

    /// Whether the weights of the parts that hold come to at least `least`.
    pub fn sum(&mut self, mut parts: Vec<(Formula, u32)>, least: u64) -> Formula {
        let weight = |parts: &[(Formula, u32)]| parts.iter().map(|&(_, weight)| u64::from(weight)).sum::<u64>();
        let least = least.saturating_sub(weight(&Vec::from_iter(parts.extract_if(.., |part| part.0 == TRUE))));
        parts.retain(|&(part, weight)| part != FALSE && weight > 0);
        let Some(spare) = weight(&parts).checked_sub(least).filter(|_| least > 0) else {
            return Formula::constant(least == 0);
        };
        let needed = Vec::from_iter(parts.extract_if(.., |&mut (_, weight)| u64::from(weight) > spare));
        let rest = if !needed.is_empty() {
            self.sum(parts, least.saturating_sub(weight(&needed)))
        } else if parts.iter().all(|&(_, weight)| u64::from(weight) >= least) {
            self.or(parts.into_iter().map(|(part, _)| part))
        } else {
            parts.sort_unstable();
            self.intern(Node::Sum(parts.into(), least))
        };
        self.and(needed.into_iter().map(|(part, _)| part).chain([rest]))
    }

    pub fn has_sums(&self) -> bool {
        self.nodes.iter().any(|node| matches!(node, Node::Sum(..)))
    }

    /// The formulas that must all hold for `formula` to.
    pub fn conjuncts<'a>(&'a self, formula: &'a Formula) -> &'a [Formula] {
        match self.node(*formula) {
            Node::And(parts) if !formula.is_negated() => parts,
            _ => std::slice::from_ref(formula),
        }
    }

    pub fn holds(&self, formula: Formula, atom_holds: &impl Fn(A) -> bool) -> bool {
        let value = match self.node(formula) {
            Node::Atom(atom) => atom_holds(*atom),
            Node::And(parts) if parts.len() > LONG => {
                // A win that asks for hundreds of things is judged after every move, and a sample of them seldom holds.
                let sample = parts.iter().rev().step_by(parts.len() / LONG * 4);
                sample.chain(parts).all(|&part| self.holds(part, atom_holds))
            }
            Node::And(parts) => parts.iter().all(|&part| self.holds(part, atom_holds)),
            Node::Sum(parts, least) => is_enough(terms(parts, *least, true), |part| self.holds(part, atom_holds)),
        };
        value != formula.is_negated()
    }

    /// False only if `formula` cannot hold, given whether each atom may have each value.
    pub fn may_hold(&self, formula: Formula, may_be: &impl Fn(A, bool) -> bool) -> bool {
        match self.node(formula) {
            Node::Atom(atom) => may_be(*atom, !formula.is_negated()),
            Node::And(parts) if formula.is_negated() => parts.iter().any(|&part| self.may_hold(!part, may_be)),
            Node::And(parts) => parts.iter().all(|&part| self.may_hold(part, may_be)),
            Node::Sum(parts, least) => {
                is_enough(terms(parts, *least, !formula.is_negated()), |it| self.may_hold(it, may_be))
            }
        }
    }

    /// Each atom of `formula`, with true where it is read positively. One that is read both ways comes twice.
    pub fn literals(&self, formula: Formula) -> Vec<(A, bool)> {
        let (mut literals, mut seen, mut open) = (Vec::new(), FxHashSet::default(), vec![formula]);
        while let Some(formula) = open.pop() {
            match self.node(formula) {
                Node::Atom(atom) => literals.push((*atom, !formula.is_negated())),
                node => {
                    let parts = node.parts().map(|part| part.signed(!formula.is_negated()));
                    open.extend(parts.filter(|&part| seen.insert(part)));
                }
            }
        }
        self.visits.update(|visits| visits + seen.len());
        literals
    }

    /// For each node, whether one of its atoms passes `test`.
    pub fn nodes_with(&self, test: impl Fn(A) -> bool) -> Vec<bool> {
        let mut has_one = Vec::with_capacity(self.len());
        for node in &self.nodes {
            has_one.push(match node {
                Node::Atom(atom) => test(*atom),
                _ => node.parts().any(|part| has_one[part.node()]),
            });
        }
        has_one
    }

    /// `formula`, with the parts that `known` decides replaced by their values. It is asked about unnegated parts.
    pub fn assume(&mut self, formula: Formula, known: &impl Fn(Formula, &Node<A>) -> Option<bool>) -> Formula {
        self.assume_within(formula, known, SIMPLIFIED_DEPTH)
    }

    /// Uses each plain conjunct to simplify the others, which removes readings that only seem to be there.
    pub fn tighten(&mut self, mut formula: Formula) -> Formula {
        loop {
            let is_atom = |part: &Formula| matches!(self.node(*part), Node::Atom(_));
            let (plain, nested): (Vec<_>, Vec<_>) = self.conjuncts(&formula).iter().copied().partition(is_atom);
            if plain.is_empty() || nested.is_empty() {
                return formula;
            }
            let stated = |part: Formula| plain.binary_search(&part).is_ok();
            let known = |part: Formula, _: &Node<A>| (stated(part) || stated(!part)).then(|| stated(part));
            let nested: Vec<_> = nested.into_iter().map(|part| self.assume(part, &known)).collect();
            let tighter = self.and(plain.into_iter().chain(nested));
            if std::mem::replace(&mut formula, tighter) == tighter {
                return formula;
            }
        }
    }

    fn assume_within(
        &mut self,
        formula: Formula,
        known: &impl Fn(Formula, &Node<A>) -> Option<bool>,
        depth: usize,
    ) -> Formula {
        let (node, positive) = (self.node(formula), !formula.is_negated());
        match (known(formula.signed(positive), node), node) {
            (Some(value), _) => Formula::constant(value == positive),
            (None, Node::And(parts)) if depth > 0 => {
                self.visits.update(|visits| visits + parts.len());
                let parts: Vec<_> = parts.clone().iter().map(|&it| self.assume_within(it, known, depth - 1)).collect();
                self.and(parts).signed(positive)
            }
            (None, _) => formula,
        }
    }

    fn intern(&mut self, node: Node<A>) -> Formula {
        *self.numbers.entry(node).or_insert_with_key(|node| {
            self.weight += node.parts().count() + 1;
            self.nodes.push(node.clone());
            Formula(2 * (self.nodes.len() as u32 - 1))
        })
    }
}
