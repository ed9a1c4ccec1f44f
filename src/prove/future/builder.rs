//! From a model's formulas and steps to the nodes of its future.

use rustc_hash::FxHashMap;

use super::{Gate, Kind, NONE, NodeId};
use crate::prove::logic::{Formula, Node, TRUE};
use crate::prove::lower::{Atom, Model, ROOM, Step, Write};

pub(super) struct Builder<'a> {
    model: &'a Model,
    pub gates: Vec<Gate>,
    pub kinds: Vec<Kind>,
    pub inputs: Vec<Vec<NodeId>>,
    pub literals: Vec<(Atom, bool, NodeId)>,
    literal_nodes: FxHashMap<(Atom, bool), NodeId>,
    formulas: Vec<NodeId>,
}

impl<'a> Builder<'a> {
    pub fn new(model: &'a Model) -> Self {
        let (gates, kinds, inputs, literals, literal_nodes) = Default::default();
        let formulas = vec![NONE; 2 * model.logic.len()];
        Self { model, gates, kinds, inputs, literals, literal_nodes, formulas }
    }

    pub fn node(&mut self, kind: Kind, inputs: Vec<NodeId>) -> NodeId {
        self.kinds.push(kind);
        self.inputs.push(inputs);
        self.kinds.len() as NodeId - 1
    }

    pub fn literal(&mut self, atom: Atom, positive: bool) -> NodeId {
        if let Some(&node) = self.literal_nodes.get(&(atom, positive)) {
            return node;
        }
        let node = self.node(Kind::Literal { is_room: atom.slot() == ROOM }, Vec::new());
        self.literal_nodes.insert((atom, positive), node);
        self.literals.push((atom, positive, node));
        node
    }

    pub fn formula(&mut self, formula: Formula) -> NodeId {
        if self.formulas[formula.index()] == NONE {
            let positive = !formula.is_negated();
            self.formulas[formula.index()] = match self.model.logic.node(formula) {
                Node::Atom(atom) => self.literal(*atom, positive),
                Node::And(parts) => {
                    let inputs = parts.iter().map(|part| self.formula(part.signed(positive))).collect();
                    self.node(if positive { Kind::All } else { Kind::Any }, inputs)
                }
            };
        }
        self.formulas[formula.index()]
    }

    pub fn gate(&mut self, transition: usize, when: Formula, outer: Option<usize>, room: Option<NodeId>) -> usize {
        let mut inputs = Vec::from_iter(room.or(outer.map(|outer| self.gates[outer].node)));
        match self.model.logic.conjuncts(&when) {
            _ if when == TRUE => {}
            // Short conjunctions are not worth a node of their own.
            parts if parts.len() <= 4 => inputs.extend(parts.iter().map(|&part| self.formula(part))),
            _ => inputs.push(self.formula(when)),
        }
        let node = self.node(Kind::Gate { transition: transition as u32 }, inputs);
        self.gates.push(Gate { node, transition, when, outer, writes: Vec::new() });
        self.gates.len() - 1
    }

    pub fn steps(&mut self, steps: &[Step], gate: usize) {
        let transition = self.gates[gate].transition;
        for step in steps {
            match step {
                Step::Cases(cases) => {
                    for &(when, slot, value) in cases {
                        let inner = self.gate(transition, when, Some(gate), None);
                        self.gates[inner].writes.push(Write::Set(slot, value));
                    }
                }
                Step::If { when, then, otherwise, .. } => {
                    for (when, steps) in [(*when, then), (!*when, otherwise)].into_iter().filter(|it| !it.1.is_empty())
                    {
                        let inner = self.gate(transition, when, Some(gate), None);
                        self.steps(steps, inner);
                    }
                }
                Step::Repeat(round) => self.steps(round, gate),
                _ => self.gates[gate].writes.extend(Step::writes(std::slice::from_ref(step))),
            }
        }
    }

    /// Makes each gate an input of the literals that its writes can make true.
    pub fn connect_writes(&mut self) {
        let mut others = vec![Vec::new(); self.model.vars.len()];
        for &literal in self.literals.iter().filter(|literal| !matches!(literal, (Atom::Is(..), true, _))) {
            others[literal.0.slot()].push(literal);
        }
        for (gate, &write) in self.gates.iter().flat_map(|gate| gate.writes.iter().map(move |write| (gate, write))) {
            let exact = match write {
                Write::Set(slot, value) => self.literal_nodes.get(&(Atom::Is(slot, value), true)).copied(),
                Write::Add(..) => None,
            };
            let others = others[write.slot()].iter().filter(|&&(atom, positive, _)| write.can_make(atom, positive));
            for node in others.map(|literal| literal.2).chain(exact) {
                self.inputs[node as usize].push(gate.node);
            }
        }
    }
}
