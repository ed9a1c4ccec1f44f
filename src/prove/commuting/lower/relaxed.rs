//! The delete relaxation of a model, to be explored from any of its states.

use rustc_hash::FxHashMap;

use super::model::{Comparison, Model, ROOM, STATUS, Step, Write};
use crate::model::Table;
use crate::prove::budget::{Meter, Search};
use crate::prove::logic::{self, Formula, TRUE};
use crate::prove::task::Play;
use crate::prove::task::SUCCEEDED;
use crate::relaxation::{Exploration, Graph, Node};

pub struct RelaxedModel {
    pub gates: Vec<Gate>,
    /// The node for having reached the goal.
    pub success: Node,
    /// For each room, the node for being there.
    pub rooms: Vec<Node>,
    /// For each transition, the node for making it.
    pub makes: Vec<Node>,
    graph: Graph<Label>,
    literals: Vec<(Comparison, bool, Node)>,
    /// The last one.
    explored: Exploration,
}

/// A transition's own writes, or those under one of its conditions.
pub struct Gate {
    pub node: Node,
    pub transition: usize,
    pub when: Formula,
    /// The gate that this one is inside.
    pub outer: Option<usize>,
    pub writes: Vec<Write>,
}

#[derive(Clone, Copy)]
enum Label {
    All,
    Any,
    Gate { transition: usize },
}

impl RelaxedModel {
    /// For careful play, the model's careless transitions are left out.
    pub fn new(model: &Model, play: Play) -> Self {
        let (graph, gates, literals, literal_nodes) = Default::default();
        let mut builder =
            Builder { model, graph, gates, literals, literal_nodes, formulas: vec![None; 2 * model.logic.len()] };
        let success = builder.literal(Comparison::Is(STATUS, SUCCEEDED), true);
        let rooms: Vec<_> =
            (0..model.in_room.len()).map(|it| builder.literal(Comparison::Is(ROOM, it as i32), true)).collect();
        let mut makes = vec![builder.graph.any(Label::Any, &[]); model.transitions.len()];
        for (index, transition) in model.transitions.iter().enumerate() {
            if play == Play::Any || !transition.is_careless {
                let gate = builder.gate(index, transition.guard, None, transition.room.map(|room| rooms[room]));
                builder.steps(&transition.body, gate);
                makes[index] = builder.gates[gate].node;
            }
        }
        builder.connect_writes();
        let Builder { graph, gates, literals, .. } = builder;
        Self { gates, success, rooms, makes, graph, literals, explored: Exploration::default() }
    }

    pub fn size(&self) -> usize {
        self.graph.size()
    }

    /// Finds all that can follow `state` without the `banned` transitions.
    pub fn explore(&mut self, state: &[i32], banned: &[usize], meter: &Meter<'_>) -> Search<()> {
        self.explore_from(state, &[], banned, &[], meter)
    }

    /// As [`explore`](Self::explore), for a player who is in all the marked `rooms` at once. It may stop early
    /// once it has made one of the transitions that are `enough`.
    pub fn explore_from(
        &mut self,
        state: &[i32],
        rooms: &[bool],
        banned: &[usize],
        enough: &[usize],
        meter: &Meter<'_>,
    ) -> Search<()> {
        self.explored.restart(&self.graph, banned.iter().map(|&transition| self.makes[transition]));
        let held = self.literals.iter().filter(|&&(atom, positive, _)| atom.holds(state[atom.slot()]) == positive);
        held.for_each(|&(.., node)| self.explored.assume(node));
        self.rooms.iter().zip(rooms).filter(|(_, is_marked)| **is_marked).for_each(|(&it, _)| self.explored.assume(it));
        let mut work = 0;
        while self.explored.advance(&self.graph, |_, _| {}).is_some() {
            work += 1;
            if work % 128 == 0 && enough.iter().any(|&transition| self.can_make(transition)) {
                break;
            }
        }
        meter.spend(work + self.literals.len() / 4 + banned.len() + 10)
    }

    pub fn reaches(&self, node: Node) -> bool {
        self.explored.has(node)
    }

    pub fn can_succeed(&self) -> bool {
        self.reaches(self.success)
    }

    pub fn can_make(&self, transition: usize) -> bool {
        self.reaches(self.makes[transition])
    }

    pub fn possible_writes(&self) -> impl Iterator<Item = Write> {
        self.gates.iter().filter(|gate| self.reaches(gate.node)).flat_map(|gate| &gate.writes).copied()
    }

    /// A transition that passes `test`, among those by which the last exploration came to `goal`.
    pub fn ancestor(&self, goal: Node, test: impl Fn(usize) -> bool) -> Option<usize> {
        let (mut seen, mut open) = (Table::<Node, bool>::from(vec![false; self.graph.labels.len()]), vec![goal]);
        while let Some(node) = open.pop() {
            if std::mem::replace(&mut seen[node], true) {
                continue;
            } else if let Some(found) = self.transition_of(node).filter(|&transition| test(transition)) {
                return Some(found);
            }
            match self.graph.labels[node] {
                Label::All | Label::Gate { .. } => {
                    open.extend(self.graph.inputs(node).iter().filter(|&&it| self.reaches(it)))
                }
                Label::Any => open.extend(self.explored.supporter(node)),
            }
        }
        None
    }

    fn transition_of(&self, node: Node) -> Option<usize> {
        if let Label::Gate { transition } = self.graph.labels[node] { Some(transition) } else { None }
    }
}

struct Builder<'a> {
    model: &'a Model,
    graph: Graph<Label>,
    gates: Vec<Gate>,
    literals: Vec<(Comparison, bool, Node)>,
    literal_nodes: FxHashMap<(Comparison, bool), Node>,
    formulas: Vec<Option<Node>>,
}

impl Builder<'_> {
    fn literal(&mut self, atom: Comparison, positive: bool) -> Node {
        *self.literal_nodes.entry((atom, positive)).or_insert_with(|| {
            let node = self.graph.any(Label::Any, &[]);
            self.literals.push((atom, positive, node));
            node
        })
    }

    fn formula(&mut self, formula: Formula) -> Node {
        if let Some(node) = self.formulas[formula.index()] {
            return node;
        }
        let positive = !formula.is_negated();
        let node = match self.model.logic.node(formula) {
            logic::Node::Atom(atom) => self.literal(*atom, positive),
            logic::Node::Sum(..) => unreachable!("a model has no sums"),
            logic::Node::And(parts) => {
                let inputs: Vec<_> = parts.iter().map(|part| self.formula(part.signed(positive))).collect();
                if positive { self.graph.all(Label::All, &inputs) } else { self.graph.any(Label::Any, &inputs) }
            }
        };
        *self.formulas[formula.index()].insert(node)
    }

    fn gate(&mut self, transition: usize, when: Formula, outer: Option<usize>, room: Option<Node>) -> usize {
        let mut inputs = Vec::from_iter(room.or(outer.map(|outer| self.gates[outer].node)));
        match self.model.logic.conjuncts(&when) {
            _ if when == TRUE => {}
            // Short conjunctions are not worth a node of their own.
            parts if parts.len() <= 4 => inputs.extend(parts.iter().map(|&part| self.formula(part))),
            _ => inputs.push(self.formula(when)),
        }
        let node = self.graph.all(Label::Gate { transition }, &inputs);
        self.gates.push(Gate { node, transition, when, outer, writes: Vec::new() });
        self.gates.len() - 1
    }

    fn steps(&mut self, steps: &[Step], gate: usize) {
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
    fn connect_writes(&mut self) {
        let mut others = vec![Vec::new(); self.model.vars.len()];
        for &literal in self.literals.iter().filter(|literal| !matches!(literal, (Comparison::Is(..), true, _))) {
            others[literal.0.slot()].push(literal);
        }
        for (gate, &write) in self.gates.iter().flat_map(|gate| gate.writes.iter().map(move |write| (gate, write))) {
            let exact = match write {
                Write::Set(slot, value) => self.literal_nodes.get(&(Comparison::Is(slot, value), true)).copied(),
                Write::Add(..) => None,
            };
            let others = others[write.slot()].iter().filter(|&&(atom, positive, _)| write.can_make(atom, positive));
            for node in others.map(|literal| literal.2).chain(exact) {
                self.graph.link(gate.node, node);
            }
        }
    }
}
