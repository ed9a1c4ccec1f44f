//! The delete relaxation of a machine, to be explored from any of its states.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::program::{Machine, ROOM, Root, STATUS, Step, Test, Trigger, Write};
use super::sets::{Bounds, Slot, Value};
use crate::model::Table;
use crate::prove::budget::{Meter, Search};
use crate::prove::logic::{self, Formula};
use crate::prove::task::{FAILED, Play, SUCCEEDED};
use crate::relaxation::{Exploration, Graph, Node};
use crate::rules::derived::Lids;

pub struct Relaxed {
    pub graph: Graph<Label>,
    pub gates: Vec<Gate>,
    /// The node for having reached the goal.
    pub success: Node,
    /// By room: being there at some moment, and being there between moves.
    pub rooms: Vec<[Node; 2]>,
    /// In a survey, the node for having each item.
    pub items: Vec<Node>,
    /// For each slot, its plain tests with the value that each is read for.
    pub literals: Vec<Vec<(Test, bool, Node)>>,
    /// For each slot, the gates that write it.
    pub writers: Vec<Vec<(usize, Write)>>,
    /// For an item's slot, its being in the player's room: at some moment, and between moves.
    pub here: Vec<Option<[Node; 2]>>,
    pub(super) facts: FxHashMap<(Test, bool), Node>,
    /// Assumed last, so that a plan goes into the dark, or takes a way with no way straight back, only if it has to.
    recklessness: Node,
    pub is_rash: Vec<bool>,
    /// The last one.
    pub explored: Exploration,
    /// By room, the items that lie there.
    pub(super) lying: Vec<Vec<Slot>>,
}

/// The writes of a move or a trigger, or those under one of its conditions.
pub struct Gate {
    pub node: Node,
    pub source: Source,
    /// Its own condition, and those of the gates that it is inside.
    pub conditions: Vec<Formula>,
    pub writes: Vec<Write>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Move(usize),
    Trigger(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    All,
    Any,
    Literal(Test, bool),
    /// The player can end a move in this room.
    Stays(Value),
    Here(Slot),
    /// The item has been put in the player's room.
    Left(Slot),
    Gate(usize),
    Reckless,
}

impl Relaxed {
    pub fn new(machine: &Machine, play: Play) -> Self {
        let (mut graph, slots) = (Graph::default(), machine.slots.len());
        let recklessness = graph.any(Label::Reckless, &[]);
        let relaxed = Self {
            graph,
            gates: Vec::new(),
            success: recklessness,
            rooms: Vec::new(),
            items: Vec::new(),
            literals: vec![Vec::new(); slots],
            writers: vec![Vec::new(); slots],
            here: vec![None; slots],
            facts: FxHashMap::default(),
            recklessness,
            is_rash: machine.rash_moves(),
            explored: Exploration::default(),
            lying: vec![Vec::new(); machine.places.size()],
        };
        let has_hazards = machine.can_stay.iter().chain(&machine.is_lit).any(|&it| it != logic::TRUE);
        let (formulas, nestings, unlinked) = Default::default();
        let mut builder = Builder { machine, relaxed, has_hazards, formulas, nestings, unlinked };
        builder.add_rooms();
        builder.relaxed.success = builder.literal(Test::Is(STATUS, SUCCEEDED), true);
        builder.relaxed.items = machine.has.iter().map(|&has| builder.formula(has, false)).collect();
        for (index, made) in machine.moves_of(play).filter(|(_, made)| !made.body.is_empty()) {
            builder.gate(Source::Move(index), made.guard, None, &made.body);
        }
        for (index, trigger) in machine.triggers.iter().enumerate() {
            if let Step::If { then, .. } = &trigger.step {
                builder.gate(Source::Trigger(index), trigger.when, None, then);
            }
        }
        builder.link_containers();
        builder.link_writes();
        builder.relaxed
    }

    /// Finds all that can follow `state` without the `banned` gates.
    pub fn explore(&mut self, machine: &Machine, state: &[Value], banned: &[usize], meter: &Meter<'_>) -> Search<()> {
        self.explored.restart(&self.graph, banned.iter().map(|&gate| self.gates[gate].node));
        self.lying.iter_mut().for_each(Vec::clear);
        for (slot, &value) in state.iter().enumerate() {
            for &(test, positive, node) in &self.literals[slot] {
                if machine.passes(test, value) == positive {
                    self.explored.assume(node);
                }
            }
            if self.here[slot].is_some() && machine.places.is_room(value) {
                self.lying[value as usize].push(slot);
            }
        }
        self.explored.assume(self.rooms[state[ROOM] as usize][1]);
        self.spread(|_| false);
        self.explored.assume(self.recklessness);
        self.spread(|_| false);
        meter.spend(self.explored.order.len() * 2 + self.graph.labels.len() / 16 + state.len())
    }

    /// Follows up all that has been assumed. It stops, and returns false, at a node that `is_fatal`.
    pub fn spread(&mut self, is_fatal: impl Fn(Node) -> bool) -> bool {
        let last_room = self.rooms[self.rooms.len() - 1][1];
        while let Some(node) = self.explored.advance(&self.graph, |_, _| {}) {
            if is_fatal(node) {
                return false;
            }
            if node <= last_room
                && let Label::Literal(Test::Is(ROOM, room), true) | Label::Stays(room) = self.graph.labels[node]
            {
                for &slot in &self.lying[room as usize] {
                    let pairs = self.rooms[room as usize].into_iter().zip(self.here[slot].into_iter().flatten());
                    for (_, here) in pairs.filter(|&(room, _)| room == node) {
                        self.explored.arrive(node, here);
                    }
                }
            }
        }
        true
    }

    #[inline]
    pub fn reaches(&self, node: Node) -> bool {
        self.explored.has(node)
    }

    pub fn can_succeed(&self) -> bool {
        self.reaches(self.success)
    }

    /// Every value that the last exploration, from `state`, can give each slot.
    pub fn bounds(&self, machine: &Machine, state: &[Value]) -> Bounds {
        let mut bounds = machine.tables().all.only(state);
        let entered = Vec::from_iter(machine.places.all_rooms().filter(|&it| self.reaches(self.rooms[it as usize][0])));
        for &write in self.gates.iter().filter(|gate| self.reaches(gate.node)).flat_map(|gate| &gate.writes) {
            let slot = write.slot();
            match write {
                Write::Set(_, value) | Write::End(value) => bounds.insert(slot, value),
                Write::Add(..) => bounds.replace(slot, machine.tables().all.words(slot)),
                Write::Leave(_) => entered.iter().for_each(|&room| bounds.insert(slot, room)),
            }
        }
        bounds
    }

    /// The move of which `node` is a gate.
    pub fn move_of(&self, node: Node) -> Option<usize> {
        let Label::Gate(gate) = self.graph.labels[node] else { return None };
        if let Source::Move(made) = self.gates[gate].source { Some(made) } else { None }
    }

    /// A flag for each node.
    pub fn unmarked(&self) -> Table<Node, bool> {
        vec![false; self.graph.labels.len()].into()
    }
}

struct Builder<'a> {
    machine: &'a Machine,
    relaxed: Relaxed,
    has_hazards: bool,
    /// With true for those that are judged between moves.
    formulas: FxHashMap<(Formula, bool), Node>,
    nestings: FxHashMap<(Test, bool), Node>,
    /// The nestings that have no inputs yet.
    unlinked: Vec<(Slot, Root, Lids, bool, Node)>,
}

impl Builder<'_> {
    fn add_rooms(&mut self) {
        let machine = self.machine;
        self.relaxed.rooms = vec![[self.relaxed.recklessness; 2]; machine.places.all_rooms().start as usize];
        for room in machine.places.all_rooms() {
            let entered = self.literal(Test::Is(ROOM, room), true);
            let stays = if self.has_hazards { self.relaxed.graph.any(Label::Stays(room), &[]) } else { entered };
            self.relaxed.rooms.push([entered, stays]);
        }
        for room in machine.places.all_rooms().map(|room| room as usize) {
            let [entered, stays] = self.relaxed.rooms[room];
            if entered != stays {
                let [can_stay, is_lit] = [&machine.can_stay, &machine.is_lit].map(|it| self.formula(it[room], false));
                let graph = &mut self.relaxed.graph;
                let dares = graph.any(Label::Any, &[is_lit, self.relaxed.recklessness]);
                let all = graph.all(Label::All, &[entered, can_stay, dares]);
                graph.link(all, stays);
            }
        }
    }

    fn literal(&mut self, test: Test, positive: bool) -> Node {
        let Relaxed { facts, graph, literals, .. } = &mut self.relaxed;
        *facts.entry((test, positive)).or_insert_with(|| {
            let node = graph.any(Label::Literal(test, positive), &[]);
            literals[test.slot()].push((test, positive, node));
            node
        })
    }

    fn formula(&mut self, formula: Formula, at_rest: bool) -> Node {
        let (positive, at_rest) = (!formula.is_negated(), at_rest && self.has_hazards);
        if let Some(&node) = self.formulas.get(&(formula, at_rest)) {
            return node;
        }
        let node = match *self.machine.logic.node(formula) {
            logic::Node::Atom(Test::Is(ROOM, room)) if positive => {
                self.relaxed.rooms[room as usize][usize::from(at_rest)]
            }
            logic::Node::Atom(Test::Among(ROOM, set)) if positive => {
                let rooms = self.machine.sets[set].ones().map(|room| self.relaxed.rooms[room][usize::from(at_rest)]);
                self.relaxed.graph.any(Label::Any, &Vec::from_iter(rooms))
            }
            logic::Node::Atom(Test::Within(slot, root, lids)) if positive => self.within(slot, root, lids, at_rest),
            logic::Node::Atom(Test::Within(slot, Root::Place(place), _)) => self.literal(Test::Is(slot, place), false),
            logic::Node::Atom(Test::Within(..)) => self.relaxed.graph.all(Label::All, &[]),
            logic::Node::Atom(test) => self.literal(test, positive),
            logic::Node::And(ref parts) => {
                let inputs: Vec<_> = parts.iter().map(|part| self.formula(part.signed(positive), at_rest)).collect();
                let graph = &mut self.relaxed.graph;
                if positive { graph.all(Label::All, &inputs) } else { graph.any(Label::Any, &inputs) }
            }
            logic::Node::Sum(ref parts, least) if positive => self.sum(parts, least, at_rest),
            // A load can always be put down, and the walker sees to that.
            logic::Node::Sum(..) => self.relaxed.graph.all(Label::All, &[]),
        };
        self.formulas.insert((formula, at_rest), node);
        node
    }

    /// A node for each weight that the first so many parts can come to. Where those would be too many, it always holds.
    fn sum(&mut self, parts: &[(Formula, u32)], least: u64, at_rest: bool) -> Node {
        const MOST_NODES: u64 = 40_000;
        let always = self.relaxed.graph.all(Label::All, &[]);
        if least.saturating_mul(parts.len() as u64) > MOST_NODES {
            return always;
        }
        let mut ways = BTreeMap::from([(0, vec![always])]);
        for &(part, weight) in parts {
            let (holds, graph) = (self.formula(part, at_rest), &mut self.relaxed.graph);
            for (sum, inputs) in std::mem::take(&mut ways) {
                let so_far = if let [only] = inputs[..] { only } else { graph.any(Label::Any, &inputs) };
                ways.entry(sum).or_default().push(so_far);
                if sum < least {
                    ways.entry(least.min(sum + u64::from(weight)))
                        .or_default()
                        .push(graph.all(Label::All, &[so_far, holds]));
                }
            }
        }
        self.relaxed.graph.any(Label::Any, &ways.remove(&least).unwrap_or_default())
    }

    fn within(&mut self, slot: Slot, root: Root, lids: Lids, at_rest: bool) -> Node {
        let at_rest = at_rest && root == Root::Here;
        match root {
            _ if lids != Lids::None => {
                *self.nestings.entry((Test::Within(slot, root, lids), at_rest)).or_insert_with(|| {
                    let node =
                        self.relaxed.graph.any(if root == Root::Here { Label::Here(slot) } else { Label::Any }, &[]);
                    self.unlinked.push((slot, root, lids, at_rest, node));
                    node
                })
            }
            Root::Place(place) => self.literal(Test::Is(slot, place), true),
            Root::Bright => self.literal(Test::Within(slot, root, lids), true),
            Root::Here => {
                let (graph, has_hazards) = (&mut self.relaxed.graph, self.has_hazards);
                self.relaxed.here[slot].get_or_insert_with(|| {
                    let ever = graph.any(Label::Here(slot), &[]);
                    [ever, if has_hazards { graph.any(Label::Here(slot), &[]) } else { ever }]
                })[usize::from(at_rest)]
            }
        }
    }

    fn link_containers(&mut self) {
        let (machine, places) = (self.machine, &self.machine.places);
        while let Some((slot, root, lids, at_rest, node)) = self.unlinked.pop() {
            let directly = self.within(slot, root, Lids::None, at_rest);
            self.relaxed.graph.link(directly, node);
            for (place, container) in
                machine.slots[slot].named.iter().filter_map(|&it| Some((it, places.container(it)?)))
            {
                let mut inputs = vec![self.literal(Test::Is(slot, place), true)];
                inputs
                    .extend(container.lid.filter(|_| lids == Lids::Open).map(|it| self.literal(Test::Is(it, 1), true)));
                // A node for each container in each dark room would be many, and tell little.
                if !(machine.slots[container.place].roams && matches!(root, Root::Place(it) if places.is_room(it))) {
                    inputs.push(self.within(container.place, root, lids, at_rest));
                }
                let inside = self.relaxed.graph.all(Label::All, &inputs);
                self.relaxed.graph.link(inside, node);
            }
        }
    }

    fn gate(&mut self, source: Source, when: Formula, outer: Option<usize>, steps: &[Step]) {
        let machine = self.machine;
        let first_end = steps.iter().find(|step| step.writes().iter().any(|write| write.slot() == STATUS));
        let is_fatal = matches!(first_end, Some(Step::Do(Write::End(FAILED) | Write::Set(_, FAILED))));
        // The losses that come last give way to a win of the same move, and the rest come before any.
        if is_fatal && !machine.losing_can_succeed {
            return;
        }
        let is_rash = matches!(source, Source::Move(made) if self.relaxed.is_rash[made]);
        let at_rest = outer.is_none() && matches!(source, Source::Move(_));
        let mut inputs: Vec<_> = machine.logic.conjuncts(&when).iter().map(|&it| self.formula(it, at_rest)).collect();
        for step in steps.iter().filter(|_| matches!(source, Source::Move(_))) {
            if let Step::Do(Write::Set(slot, value)) = *step
                && machine.slots[slot].is_ticking
            {
                let cautions = Vec::from_iter(machine.triggers.iter().filter_map(|it| self.caution(it, slot, value)));
                inputs.extend(cautions);
            }
        }
        let (Relaxed { graph, gates, writers, recklessness, .. }, mut conditions) = (&mut self.relaxed, vec![when]);
        inputs.extend(outer.map(|outer| gates[outer].node));
        inputs.extend(is_rash.then_some(*recklessness));
        conditions.extend(outer.iter().flat_map(|&outer| &gates[outer].conditions));
        let number = gates.len();
        let writes =
            Vec::from_iter(steps.iter().filter_map(|it| if let Step::Do(write) = it { Some(*write) } else { None }));
        writes.iter().for_each(|&write| writers[write.slot()].push((number, write)));
        gates.push(Gate { node: graph.all(Label::Gate(number), &inputs), source, conditions, writes });
        for step in steps {
            if let Step::If { when, then, otherwise, .. } = step {
                for (when, side) in [(*when, then), (!*when, otherwise)].into_iter().filter(|it| !it.1.is_empty()) {
                    self.gate(source, when, Some(number), side);
                }
            }
        }
    }

    /// What it takes for `trigger` not to undo a write at once, as a lamp with no oil goes out. It is only advice.
    fn caution(&mut self, trigger: &Trigger, slot: Slot, value: Value) -> Option<Node> {
        let (machine, Step::If { then, .. }) = (self.machine, &trigger.step) else { return None };
        let undoes = |step: &Step| matches!(*step, Step::Do(Write::Set(it, other)) if it == slot && !machine.may_hold(trigger.when, slot, other));
        if !then.iter().any(undoes) || !machine.may_hold(trigger.when, slot, value) {
            return None;
        }
        let others = machine
            .logic
            .conjuncts(&trigger.when)
            .iter()
            .filter(|&&it| machine.logic.literals(it).iter().all(|it| it.0.slot() != slot));
        let mut ways: Vec<_> = others.map(|&part| self.formula(!part, false)).collect();
        ways.push(self.relaxed.recklessness);
        Some(self.relaxed.graph.any(Label::Any, &ways))
    }

    /// Makes each gate an input of the literals that its writes can make true.
    fn link_writes(&mut self) {
        let machine = self.machine;
        for slot in 0..machine.slots.len() {
            let (mut left, mut values) = (None, Vec::new());
            for (gate, write) in self.relaxed.writers[slot].clone() {
                let gate = self.relaxed.gates[gate].node;
                let target = match write {
                    Write::Set(_, value) | Write::End(value) => {
                        values.push(value);
                        self.literal(Test::Is(slot, value), true)
                    }
                    Write::Leave(_) => *left.get_or_insert_with(|| self.relaxed.graph.any(Label::Left(slot), &[])),
                    Write::Add(_, amount) => {
                        let Relaxed { graph, literals, .. } = &mut self.relaxed;
                        let made = literals[slot]
                            .iter()
                            .filter(|it| matches!(it.0, Test::AtLeast(..)) && it.1 == (amount > 0));
                        made.for_each(|literal| graph.link(gate, literal.2));
                        continue;
                    }
                };
                self.relaxed.graph.link(gate, target);
            }
            values.sort_unstable();
            values.dedup();
            let Relaxed { graph, literals, facts, rooms, here, .. } = &mut self.relaxed;
            let mut link_both = |inputs: [Node; 2], output| {
                let both = graph.all(Label::All, &inputs);
                graph.link(both, output);
            };
            let fact = |value| facts[&(Test::Is(slot, value), true)];
            for &room in values.iter().filter(|&&it| here[slot].is_some() && machine.places.is_room(it)) {
                let mut pairs = Vec::from_iter(rooms[room as usize].into_iter().zip(here[slot].into_iter().flatten()));
                pairs.dedup();
                pairs.into_iter().for_each(|(there, here)| link_both([fact(room), there], here));
            }
            for &(test, positive, node) in &literals[slot] {
                if let (Test::Is(_, room), true, Some(left)) = (test, positive, left)
                    && machine.places.is_room(room)
                {
                    link_both([left, rooms[room as usize][0]], node);
                }
            }
            for &(test, positive, node) in literals[slot].iter().filter(|it| !matches!(it, (Test::Is(..), true, _))) {
                let implying = values.iter().filter(|&&value| machine.passes(test, value) == positive);
                implying.map(|&value| fact(value)).chain(left).for_each(|input| graph.link(input, node));
            }
            left.into_iter().for_each(|left| here[slot].into_iter().flatten().for_each(|it| graph.link(left, it)));
        }
    }
}
