//! The way back through a game. Each step keeps only the cells that it changed.

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::parse::Pick;
use super::recall::Recall;
use crate::engine::State;

/// How many cells are compared at once. Nearly every such run is unchanged, and is passed over at memory speed.
const RUN: usize = 256;

/// It is serialised for the prover, which asks only for earlier states.
#[derive(Clone, Serialize, Deserialize)]
pub struct History {
    steps: Vec<Step>,
    /// The state after the last step, against which the next is measured.
    recorded: State,
}

/// A line that changed the game, and what stood before it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    #[serde(skip)]
    pub typed: Typed,
    pub turn: u64,
    #[serde(skip)]
    pub memory: Memory,
    #[serde(skip)]
    pub recall: Recall,
    cells: Box<[(u32, i32)]>,
}

/// A command with the answers to its questions.
#[derive(Clone, Debug, Default)]
pub struct Typed {
    pub line: String,
    /// What is parsed in its place, if it is a line of a menu.
    pub exact: Option<String>,
    pub picks: Vec<Pick>,
}

impl From<&str> for Typed {
    fn from(line: &str) -> Self {
        Self { line: line.into(), ..Self::default() }
    }
}

impl History {
    pub fn new(state: &State) -> Self {
        Self { steps: Vec::new(), recorded: state.clone() }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Adds the step that led to `state`, from this turn, memory and recall.
    pub fn record(&mut self, state: &State, typed: Typed, turn: u64, memory: Memory, recall: Recall) {
        let mut cells = Vec::new();
        for (run, (old, new)) in self.recorded.cells_mut().chunks_mut(RUN).zip(state.cells().chunks(RUN)).enumerate() {
            if old != new {
                let changed = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new);
                cells.extend(changed.map(|(at, (&old, _))| ((run * RUN + at) as u32, old)));
                old.copy_from_slice(new);
            }
        }
        self.steps.push(Step { typed, turn, memory, recall, cells: cells.into() });
    }

    /// Takes the last step back in `state`.
    pub fn undo(&mut self, state: &mut State) -> Option<Step> {
        let step = self.steps.pop()?;
        step.revert(state);
        step.revert(&mut self.recorded);
        Some(step)
    }

    /// The state after this many undos.
    pub fn state_before(&self, undos: usize) -> State {
        let mut state = self.recorded.clone();
        self.steps.iter().rev().take(undos).for_each(|step| step.revert(&mut state));
        state
    }

    /// The cells that some step has changed, after this many undos. A later step may have changed them back.
    pub fn cells_changed(&self, undos: usize) -> FixedBitSet {
        let mut changed = FixedBitSet::with_capacity(self.recorded.cells().len());
        changed
            .extend(self.steps.iter().rev().skip(undos).flat_map(|step| &step.cells).map(|&(cell, _)| cell as usize));
        changed
    }
}

impl Step {
    pub fn revert(&self, state: &mut State) {
        for &(cell, value) in &self.cells {
            state.cells_mut()[cell as usize] = value;
        }
    }

    #[cfg(test)]
    pub fn cells_kept(&self) -> usize {
        self.cells.len()
    }
}
