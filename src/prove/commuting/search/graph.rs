//! What a persistent-set search has seen.

use super::liveness::{Live, Liveness};
use super::{Question, Trail};
use crate::prove::commuting::lower::{Model, RelaxedModel};
use crate::prove::commuting::lower::{ROOM, STATUS};
use crate::prove::game::ENOUGH_DEAD_ENDS;
use crate::prove::store::{Origin, Packer, Store, mark_ancestors};
use crate::prove::task::FAILED;
use crate::prove::task::SUCCEEDED;

/// The transitions to follow from a state.
pub struct Choice {
    pub members: Vec<usize>,
    pub is_everything: bool,
}

/// The states at which the search had a choice, and how they lead to one another.
pub struct Graph {
    question: Question,
    packer: Packer,
    keys: Store,
    states: Vec<Box<[u64]>>,
    pub origins: Vec<Origin>,
    predecessors: Vec<Vec<u32>>,
    /// Leads to a win, a dead end or a fully expanded state.
    pub is_anchored: Vec<bool>,
    can_win: Vec<bool>,
    pub open: Vec<(usize, usize)>,
    pub found: Vec<Origin>,
    steps: usize,
}

impl Graph {
    pub fn new(model: &Model, relaxed: &RelaxedModel, question: Question) -> Self {
        let bounds = |(slot, &var)| match slot {
            ROOM => (0, model.in_room.len() as i32 - 1),
            STATUS => (0, FAILED),
            _ => model.values.bounds(var),
        };
        let packer = Packer::new(model.vars.iter().enumerate().map(bounds));
        let keys = Store::new(packer.words + Liveness::marks(model, relaxed).div_ceil(usize::BITS as usize));
        let (states, origins, predecessors, is_anchored, can_win, open, found) = Default::default();
        Self { question, packer, keys, states, origins, predecessors, is_anchored, can_win, open, found, steps: 0 }
    }

    pub fn has_enough(&self) -> bool {
        self.found.len() >= if self.question == Question::Success { 1 } else { ENOUGH_DEAD_ENDS }
    }

    pub fn bytes(&self) -> usize {
        self.keys.bytes() + self.states.len() * (8 * self.packer.words + 120) + 16 * (self.steps + self.open.len())
    }

    pub fn state(&self, node: usize) -> Vec<i32> {
        self.packer.unpack(&self.states[node]).collect()
    }

    fn key(&self, state: &[i32], live: &Live) -> Vec<u64> {
        let mut key = self.packer.pack_only(state, &live.slots);
        key.extend(live.marks.as_slice().iter().map(|&block| block as u64));
        key
    }

    pub fn link_if_known(&mut self, parent: Option<usize>, state: &[i32], live: &Live) -> bool {
        let Some((node, parent)) = self.keys.find(&self.key(state, live)).zip(parent) else { return false };
        self.predecessors[node].push(parent as u32);
        self.steps += 1;
        for marks in [&mut self.is_anchored, &mut self.can_win].into_iter().filter(|marks| marks[node]) {
            mark_ancestors(marks, &self.predecessors, parent);
        }
        true
    }

    pub fn add(&mut self, parent: Option<usize>, chain: Trail, state: &[i32], live: &Live) -> usize {
        self.steps += chain.len();
        self.states.push(self.packer.pack(state.iter().copied()).into());
        self.origins.push((parent, chain));
        self.predecessors.push(Vec::from_iter(parent.map(|parent| parent as u32)));
        self.is_anchored.push(false);
        self.can_win.push(false);
        self.keys.insert(&self.key(state, live)).0
    }

    pub fn expand(&mut self, node: usize, choice: Choice) {
        self.open.extend(choice.members.iter().rev().map(|&member| (node, member)));
        if choice.is_everything {
            mark_ancestors(&mut self.is_anchored, &self.predecessors, node);
        }
    }

    pub fn end(&mut self, parent: Option<usize>, chain: Trail, status: i32) {
        if status == SUCCEEDED {
            for marks in [&mut self.is_anchored, &mut self.can_win] {
                parent.into_iter().for_each(|parent| mark_ancestors(marks, &self.predecessors, parent));
            }
            self.found.extend((self.question == Question::Success).then_some((parent, chain)));
        }
    }

    pub fn dead_end(&mut self, parent: Option<usize>, chain: Trail, is_excused: bool) {
        parent.into_iter().for_each(|parent| mark_ancestors(&mut self.is_anchored, &self.predecessors, parent));
        let is_new = self.found.iter().all(|(_, known)| known.first() != chain.first());
        self.found.extend((self.question == Question::DeadEnds && !is_excused && is_new).then_some((parent, chain)));
    }

    /// Once every state leads to a win, a dead end or a fully expanded state, one that leads to no win is dead.
    pub fn conclude(&mut self, is_excused: impl Fn(&[i32]) -> bool) {
        for node in 0..self.origins.len() {
            let is_first = !self.can_win[node] && self.origins[node].0.is_none_or(|parent| self.can_win[parent]);
            if self.question == Question::DeadEnds && is_first && !self.has_enough() && !is_excused(&self.state(node)) {
                self.found.push(self.origins[node].clone());
            }
        }
    }
}
