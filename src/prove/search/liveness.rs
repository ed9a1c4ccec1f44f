//! Slicing again at a state: what can still happen, and still bears on the goal.

use fixedbitset::FixedBitSet;

use super::zones::Role;
use crate::prove::future::Future;
use crate::prove::logic::{Formula, Node};
use crate::prove::lower::{Model, ROOM, STATUS, Slot, Write};
use crate::prove::rules::SUCCEEDED;

/// Two states with the same marks, and the same values in their live slots, have the same game ahead of them.
#[derive(Clone, Default)]
pub struct Live {
    pub slots: Vec<bool>,
    pub transitions: Vec<bool>,
    /// The live gates, then the parts of their conditions that are not yet constant.
    pub marks: FixedBitSet,
}

pub struct Liveness {
    /// For each slot, the gates that write it.
    writers: Vec<Vec<usize>>,
    /// For each transition, its gates that can end the game.
    enders: Vec<Vec<usize>>,
    /// The gates that can succeed.
    winners: Vec<usize>,
    always: Vec<Slot>,
}

impl Liveness {
    pub fn new(model: &Model, future: &Future, roles: &[Role], excuse: Option<Slot>) -> Self {
        let (mut writers, mut enders) = (vec![Vec::new(); model.vars.len()], vec![Vec::new(); model.transitions.len()]);
        let mut winners = Vec::new();
        for (index, gate) in future.gates.iter().enumerate() {
            for &write in &gate.writes {
                match write.slot() {
                    STATUS => enders[gate.transition].push(index),
                    ROOM if roles[gate.transition] == Role::Action => {}
                    slot => writers[slot].push(index),
                }
                winners.extend((write == Write::Set(STATUS, SUCCEEDED)).then_some(index));
            }
        }
        Self { writers, enders, winners, always: [ROOM].into_iter().chain(excuse).collect() }
    }

    /// `future` has just explored `state`.
    pub fn at(&self, model: &Model, future: &Future, state: &[i32]) -> Live {
        let mut varies = vec![false; state.len()];
        for write in future.possible_writes() {
            varies[write.slot()] |= write != Write::Set(write.slot(), state[write.slot()]);
        }
        // Inside a move, the room is read where the move is made, which the zone hides.
        varies[ROOM] = true;
        let live = Live {
            slots: vec![false; state.len()],
            transitions: vec![false; model.transitions.len()],
            marks: FixedBitSet::with_capacity(future.gates.len() + model.logic.len()),
        };
        let (values, first_formula) = (vec![None; model.logic.len()], future.gates.len());
        let mut pass = Pass { model, state, varies, values, first_formula, live, new_slots: Vec::new() };
        self.always.iter().for_each(|&slot| pass.mark_slot(slot));
        let mut open = self.winners.clone();
        loop {
            while let Some(slot) = pass.new_slots.pop() {
                open.extend(self.writers[slot].iter().filter(|_| pass.varies[slot]));
            }
            let Some(index) = open.pop() else { return pass.live };
            let gate = &future.gates[index];
            if future.reaches(gate.node) && !pass.live.marks.put(index) {
                pass.mark_formula(gate.when);
                open.extend(gate.outer);
                if !std::mem::replace(&mut pass.live.transitions[gate.transition], true) {
                    open.extend(&self.enders[gate.transition]);
                }
            }
        }
    }
}

struct Pass<'a> {
    model: &'a Model,
    state: &'a [i32],
    varies: Vec<bool>,
    /// For each node of the logic, once it is known: its value from now on, if it has only one.
    values: Vec<Option<Option<bool>>>,
    first_formula: usize,
    live: Live,
    new_slots: Vec<Slot>,
}

impl Pass<'_> {
    fn mark_slot(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self.live.slots[slot], true) {
            self.new_slots.push(slot);
        }
    }

    fn mark_formula(&mut self, formula: Formula) {
        if self.constant(formula).is_none() && !self.live.marks.put(self.first_formula + formula.node()) {
            match self.model.logic.node(formula) {
                Node::Atom(atom) => self.mark_slot(atom.slot()),
                Node::And(parts) => parts.iter().for_each(|&part| self.mark_formula(part)),
            }
        }
    }

    fn constant(&mut self, formula: Formula) -> Option<bool> {
        let value = self.values[formula.node()].unwrap_or_else(|| match self.model.logic.node(formula) {
            Node::Atom(atom) => (!self.varies[atom.slot()]).then(|| atom.holds(self.state[atom.slot()])),
            Node::And(parts) => {
                let mut value = Some(true);
                for &part in parts {
                    match self.constant(part) {
                        Some(false) => return Some(false),
                        Some(true) => {}
                        None => value = None,
                    }
                }
                value
            }
        });
        self.values[formula.node()] = Some(value);
        value.map(|value| value != formula.is_negated())
    }
}
