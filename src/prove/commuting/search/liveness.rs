//! Slicing again at a state: what can still happen, and still bears on the goal.

use fixedbitset::FixedBitSet;

use super::zones::{Role, Zones};
use crate::prove::commuting::lower::{Model, ROOM, RelaxedModel, STATUS, Slot, Write};
use crate::prove::logic::{Formula, Node};
use crate::prove::task::SUCCEEDED;

/// Two states with the same marks, and the same values in their live slots, have the same game ahead of them.
#[derive(Clone, Default)]
pub struct Live {
    pub slots: Vec<bool>,
    pub transitions: Vec<bool>,
    /// The live gates, then the parts of their conditions that are not yet constant, then the rooms of live
    /// transitions that are in the zone.
    pub marks: FixedBitSet,
}

pub struct Liveness {
    /// For each slot but the room, the gates that write it.
    writers: Vec<Vec<usize>>,
    /// For each transition, its gates that can end the game.
    enders: Vec<Vec<usize>>,
    /// The gates that can succeed.
    winners: Vec<usize>,
    /// The gates of risky transitions that move the player, and where to.
    leavers: Vec<(usize, usize)>,
    /// For each room, the gate and the start of each benign walk into it.
    arrivals: Vec<Vec<(usize, usize)>>,
}

impl Liveness {
    pub fn new(model: &Model, relaxed: &RelaxedModel, roles: &[Role]) -> Self {
        let (mut writers, mut enders) = (vec![Vec::new(); model.vars.len()], vec![Vec::new(); model.transitions.len()]);
        let (mut winners, mut leavers, mut arrivals) = (Vec::new(), Vec::new(), vec![Vec::new(); model.in_room.len()]);
        for (index, gate) in relaxed.gates.iter().enumerate() {
            let from = model.transitions[gate.transition].room.unwrap_or_default();
            for &write in &gate.writes {
                match (write, roles[gate.transition]) {
                    (Write::Set(STATUS, _), _) => enders[gate.transition].push(index),
                    (Write::Set(ROOM, to), Role::Walk) => arrivals[to as usize].push((index, from)),
                    (Write::Set(ROOM, to), Role::Risky) => leavers.push((index, to as usize)),
                    (Write::Set(ROOM, _), Role::Action) => {}
                    _ => writers[write.slot()].push(index),
                }
                winners.extend((write == Write::Set(STATUS, SUCCEEDED)).then_some(index));
            }
        }
        Self { writers, enders, winners, leavers, arrivals }
    }

    /// How many marks a [`Live`] has.
    pub fn marks(model: &Model, relaxed: &RelaxedModel) -> usize {
        relaxed.gates.len() + model.logic.len() + model.in_room.len()
    }

    /// `relaxed` has just explored `state`, whose zone is `zone`.
    pub fn at(&self, model: &Model, relaxed: &RelaxedModel, zones: &Zones, zone: &[bool], state: &[i32]) -> Live {
        let mut pass = Pass::new(model, relaxed, state);
        [ROOM].into_iter().chain(model.excuse).for_each(|slot| pass.mark_slot(slot));
        let leavers = || self.leavers.iter().filter(|&&(gate, _)| relaxed.reaches(relaxed.gates[gate].node));
        let mut is_landing = vec![false; zone.len()];
        leavers().for_each(|&(_, to)| is_landing[to] = true);
        let is_ahead = zones.ever_joined_to(&is_landing);

        // A walk matters only as a way to a room that does. It is no way into the zone, nor out of a room that only
        // its destination leads to.
        let is_a_way = |from: usize, to: usize| {
            let is_blind = !zone[from] && !is_landing[from] && self.arrivals[from].iter().all(|&(_, it)| it == to);
            (!zone[to] || is_ahead[from]) && !is_blind
        };
        let mut is_wanted = vec![false; zone.len()];
        let mut open: Vec<usize> = self.winners.iter().copied().chain(leavers().map(|&(gate, _)| gate)).collect();
        loop {
            while let Some(slot) = pass.new_slots.pop() {
                open.extend(self.writers[slot].iter().filter(|_| pass.varies[slot]));
            }
            let Some(index) = open.pop() else { return pass.live };
            let gate = &relaxed.gates[index];
            if !relaxed.reaches(gate.node) || pass.live.marks.put(index) {
                continue;
            }
            pass.mark_formula(gate.when);
            open.extend(gate.outer);
            if !std::mem::replace(&mut pass.live.transitions[gate.transition], true) {
                open.extend(&self.enders[gate.transition]);
            }
            if let Some(room) = model.transitions[gate.transition].room
                && !std::mem::replace(&mut is_wanted[room], true)
            {
                pass.live.marks.set(relaxed.gates.len() + model.logic.len() + room, zone[room]);
                open.extend(self.arrivals[room].iter().filter(|&&(_, from)| is_a_way(from, room)).map(|it| it.0));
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

impl<'a> Pass<'a> {
    fn new(model: &'a Model, relaxed: &RelaxedModel, state: &'a [i32]) -> Self {
        let mut varies = vec![false; state.len()];
        for write in relaxed.possible_writes() {
            varies[write.slot()] |= write != Write::Set(write.slot(), state[write.slot()]);
        }
        // Inside a move, the room is read where the move is made, which the zone hides.
        varies[ROOM] = true;
        let live = Live {
            slots: vec![false; state.len()],
            transitions: vec![false; model.transitions.len()],
            marks: FixedBitSet::with_capacity(Liveness::marks(model, relaxed)),
        };
        let (values, first_formula) = (vec![None; model.logic.len()], relaxed.gates.len());
        Self { model, state, varies, values, first_formula, live, new_slots: Vec::new() }
    }

    fn mark_slot(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self.live.slots[slot], true) {
            self.new_slots.push(slot);
        }
    }

    fn mark_formula(&mut self, formula: Formula) {
        if self.constant(formula).is_none() && !self.live.marks.put(self.first_formula + formula.node()) {
            match self.model.logic.node(formula) {
                Node::Atom(atom) => self.mark_slot(atom.slot()),
                node => node.parts().for_each(|part| self.mark_formula(part)),
            }
        }
    }

    fn constant(&mut self, formula: Formula) -> Option<bool> {
        let value = self.values[formula.node()].unwrap_or_else(|| match self.model.logic.node(formula) {
            Node::Atom(atom) => (!self.varies[atom.slot()]).then(|| atom.holds(self.state[atom.slot()])),
            Node::Sum(..) => unreachable!("a model has no sums"),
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
