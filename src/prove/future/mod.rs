//! What could follow a state if nothing were ever lost. What it leaves out can certainly never happen.
//!
//! The model becomes a graph whose nodes each wait for all of their inputs, or for any one.

mod builder;

use rustc_hash::FxHashMap;

use super::budget::{Meter, Search};
use super::logic::Formula;
use super::lower::{Atom, Model, Play, ROOM, STATUS, Write};
use super::rules::SUCCEEDED;
use builder::Builder;

pub type NodeId = u32;
const NONE: u32 = u32::MAX;

pub struct Future {
    pub gates: Vec<Gate>,
    /// The node for having reached the goal.
    pub success: NodeId,
    /// For each room, the node for being there.
    pub rooms: Vec<NodeId>,
    /// In a survey, the node for having each item.
    pub items: Vec<NodeId>,
    /// For each transition, the node for making it.
    makes: Vec<NodeId>,
    kinds: Vec<Kind>,
    inputs: Vec<Vec<NodeId>>,
    /// The nodes that each node is an input of, end to end.
    outputs: Vec<NodeId>,
    first_output: Vec<u32>,
    literals: Vec<(Atom, bool, NodeId)>,
    free: Vec<NodeId>,
    wanted: Vec<u32>,
    /// How many more inputs each node waits for, in the last exploration.
    missing: Vec<u32>,
    /// The input that came last.
    cause: Vec<NodeId>,
    queue: Vec<NodeId>,
}

/// A transition's own writes, or those under one of its conditions.
pub struct Gate {
    pub node: NodeId,
    pub transition: usize,
    pub when: Formula,
    /// The gate that this one is inside.
    pub outer: Option<usize>,
    pub writes: Vec<Write>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    All,
    Any,
    /// A literal about the player's room, or about something else.
    Literal {
        is_room: bool,
    },
    Gate {
        transition: u32,
    },
}

/// The transitions that an exploration used to reach some nodes.
#[derive(Default)]
pub struct Sketch {
    pub length: usize,
    /// Those that are needed for more than getting about.
    pub tasks: Vec<usize>,
}

impl Future {
    /// For careful play, the model's careless transitions are left out.
    pub fn new(model: &Model, play: Play) -> Self {
        let mut builder = Builder::new(model);
        let success = builder.literal(Atom::Is(STATUS, SUCCEEDED), true);
        let rooms: Vec<_> =
            (0..model.in_room.len()).map(|it| builder.literal(Atom::Is(ROOM, it as i32), true)).collect();
        let items = model.has.iter().map(|&has| builder.formula(has)).collect();
        let never = builder.node(Kind::Any, Vec::new());
        let mut makes = vec![never; model.transitions.len()];
        for (index, transition) in model.transitions.iter().enumerate() {
            if play == Play::Any || !transition.is_careless {
                let gate = builder.gate(index, transition.guard, None, transition.room.map(|room| rooms[room]));
                builder.steps(&transition.body, gate);
                makes[index] = builder.gates[gate].node;
            }
        }
        builder.connect_writes();
        let Builder { gates, kinds, inputs, literals, .. } = builder;

        let mut first_output = vec![0; kinds.len() + 1];
        inputs.iter().flatten().for_each(|&input| first_output[input as usize] += 1);
        (1..first_output.len()).for_each(|node| first_output[node] += first_output[node - 1]);
        let mut outputs = vec![0; first_output[kinds.len()] as usize];
        for (node, inputs) in inputs.iter().enumerate().rev() {
            for &input in inputs {
                first_output[input as usize] -= 1;
                outputs[first_output[input as usize] as usize] = node as NodeId;
            }
        }
        let count = |(kind, inputs): (&Kind, &Vec<_>)| if kind.needs_all() { inputs.len() as u32 } else { 1 };
        let wanted: Vec<u32> = kinds.iter().zip(&inputs).map(count).collect();
        let free = (0..).zip(&wanted).filter(|(_, wanted)| **wanted == 0).map(|(node, _)| node).collect();
        let (missing, cause, queue) = (wanted.clone(), vec![NONE; kinds.len()], Vec::new());
        Self {
            gates,
            success,
            rooms,
            items,
            makes,
            kinds,
            inputs,
            outputs,
            first_output,
            literals,
            free,
            wanted,
            missing,
            cause,
            queue,
        }
    }

    pub fn size(&self) -> usize {
        self.kinds.len() + self.outputs.len()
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
        self.missing.copy_from_slice(&self.wanted);
        banned.iter().for_each(|&transition| self.missing[self.makes[transition] as usize] = NONE);
        self.queue.clear();
        self.queue.extend(self.free.iter().filter(|&&node| self.missing[node as usize] == 0));
        for &(atom, positive, node) in &self.literals {
            if atom.holds(state[atom.slot()]) == positive {
                (self.missing[node as usize], self.cause[node as usize]) = (0, NONE);
                self.queue.push(node);
            }
        }
        for (&node, _) in self.rooms.iter().zip(rooms).filter(|(_, is_marked)| **is_marked) {
            if std::mem::replace(&mut self.missing[node as usize], 0) != 0 {
                self.cause[node as usize] = NONE;
                self.queue.push(node);
            }
        }
        let mut next = 0;
        while let Some(&node) = self.queue.get(next) {
            next += 1;
            if next % 128 == 0 && enough.iter().any(|&transition| self.can_make(transition)) {
                break;
            }
            let (first, end) = (self.first_output[node as usize], self.first_output[node as usize + 1]);
            for &output in &self.outputs[first as usize..end as usize] {
                let missing = &mut self.missing[output as usize];
                if *missing == 1 {
                    self.cause[output as usize] = node;
                    self.queue.push(output);
                }
                *missing = missing.saturating_sub(1);
            }
        }
        meter.spend(next + self.literals.len() / 4 + banned.len() + 10)
    }

    pub fn reaches(&self, node: NodeId) -> bool {
        self.missing[node as usize] == 0
    }

    pub fn can_succeed(&self) -> bool {
        self.reaches(self.success)
    }

    pub fn making(&self, transition: usize) -> NodeId {
        self.makes[transition]
    }

    pub fn can_make(&self, transition: usize) -> bool {
        self.reaches(self.makes[transition])
    }

    pub fn possible_writes(&self) -> impl Iterator<Item = Write> {
        self.gates.iter().filter(|gate| self.reaches(gate.node)).flat_map(|gate| &gate.writes).copied()
    }

    /// How the last exploration, from `state`, came to `goals`, all of which it reached.
    pub fn sketch(&self, state: &[i32], goals: &[NodeId]) -> Sketch {
        // The future takes one step of a counter to go all the way, but a plan had better count on every one.
        let is_far = |&&(atom, positive, _): &&(Atom, bool, NodeId)| match atom {
            Atom::AtLeast(slot, bound) if positive => i64::from(state[slot]) + 1 < i64::from(bound),
            Atom::AtLeast(slot, bound) => state[slot] > bound,
            Atom::Is(..) => false,
        };
        let far: Vec<NodeId> = self.literals.iter().filter(is_far).map(|literal| literal.2).collect();
        let mut sketch = Sketch::default();
        self.trace(goals, &far, |node, sources| {
            let transition = |&node: &NodeId| match self.kinds[node as usize] {
                Kind::Gate { transition } => Some(transition as usize),
                _ => None,
            };
            if self.kinds[node as usize] == (Kind::Literal { is_room: false }) {
                sketch.tasks.extend(sources.iter().filter_map(transition));
            }
            sketch.length += usize::from(transition(&node).is_some_and(|it| self.makes[it] == node));
            false
        });
        sketch.tasks.sort_unstable();
        sketch.tasks.dedup();
        sketch
    }

    /// A transition that passes `test`, among those by which the last exploration came to `goal`.
    pub fn ancestor(&self, goal: NodeId, test: impl Fn(usize) -> bool) -> Option<usize> {
        let mut found = None;
        self.trace(&[goal], &[], |node, _| {
            if let Kind::Gate { transition } = self.kinds[node as usize] {
                found = Some(transition as usize).filter(|&transition| test(transition));
            }
            found.is_some()
        });
        found
    }

    /// Which nodes the last exploration reached.
    pub fn reached(&self) -> Vec<bool> {
        self.missing.iter().map(|&missing| missing == 0).collect()
    }

    /// Walks back from the goal through what the last exploration did not reach, but `before` did. Returns the
    /// literals that `state` has lost, nearest the goal first, each with a transition that needs it.
    pub fn losses(&self, before: &[bool], state: &[i32]) -> Vec<(Atom, bool, Option<usize>)> {
        let mut seen = vec![false; self.kinds.len()];
        let mut open = std::collections::VecDeque::from([(self.success, None)]);
        let literals: FxHashMap<_, _> =
            self.literals.iter().map(|&(atom, positive, node)| (node, (atom, positive))).collect();
        let mut losses = Vec::new();
        while let Some((node, mut user)) = open.pop_front() {
            if self.reaches(node) || !before[node as usize] || std::mem::replace(&mut seen[node as usize], true) {
                continue;
            }
            if let Kind::Gate { transition } = self.kinds[node as usize] {
                user = Some(transition as usize);
            }
            let literal = literals.get(&node).filter(|(atom, positive)| atom.holds(state[atom.slot()]) != *positive);
            losses.extend(literal.map(|&(atom, positive)| (atom, positive, user)));
            open.extend(self.inputs[node as usize].iter().map(|&input| (input, user)));
        }
        losses
    }

    /// Visits the nodes that led to `goals`, each with those that led to it, until `visit` returns true. All that can
    /// lead to one of the `far` nodes are taken to have.
    fn trace(&self, goals: &[NodeId], far: &[NodeId], mut visit: impl FnMut(NodeId, &[NodeId]) -> bool) {
        let mut seen = vec![false; self.kinds.len()];
        let mut open = goals.to_vec();
        while let Some(node) = open.pop() {
            if std::mem::replace(&mut seen[node as usize], true) {
                continue;
            }
            let first = open.len();
            if self.kinds[node as usize].needs_all() || far.binary_search(&node).is_ok() {
                open.extend(self.inputs[node as usize].iter().filter(|&&input| self.reaches(input)));
            } else {
                open.extend(Some(self.cause[node as usize]).filter(|&cause| cause != NONE));
            }
            if visit(node, &open[first..]) {
                return;
            }
        }
    }
}

impl Kind {
    fn needs_all(self) -> bool {
        matches!(self, Kind::All | Kind::Gate { .. })
    }
}
