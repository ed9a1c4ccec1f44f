//! A machine, with all that is worked out once in order to plan in it.

use std::rc::Rc;

use super::novelty::Mechanisms;
use super::routes::Routes;
use super::walker::{Aim, Stop, Walker, Ways};
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{Machine, ROOM, Relaxed, STATUS, Value};
use crate::prove::task::{PLAYING, Play, SUCCEEDED};

pub struct Planner {
    pub machine: Rc<Machine>,
    /// The moves that it plans with.
    pub play: Play,
    pub relaxed: Relaxed,
    pub ways: Ways,
    pub(super) mechanisms: Mechanisms,
}

impl Planner {
    pub fn new(machine: Rc<Machine>, play: Play, meter: &Meter<'_>) -> Search<Self> {
        let relaxed = Relaxed::new(&machine, play);
        meter.spend(4 * relaxed.graph.size())?;
        let ways = Ways::new(&machine, Routes::new(&machine, &relaxed), play);
        let mechanisms = Mechanisms::new(&machine, &relaxed);
        Ok(Self { machine, play, relaxed, ways, mechanisms })
    }

    pub fn walker<'a>(&'a self, state: &[Value], aim: Aim<'a>, meter: &'a Meter<'a>) -> Walker<'a> {
        let (machine, ways, has_arrived) = (&*self.machine, &self.ways, aim.is_met(state, None));
        Walker { machine, ways, meter, aim, state: state.to_vec(), trail: Vec::new(), has_arrived }
    }

    /// Whether it is plain, without a search, that the goal is out of reach.
    pub fn is_hopeless(&mut self, state: &[Value], meter: &Meter<'_>) -> Search<bool> {
        if state[STATUS] != PLAYING {
            return Ok(state[STATUS] != SUCCEEDED);
        }
        self.relaxed.explore(&self.machine, state, &[], meter)?;
        Ok(!self.relaxed.can_succeed())
    }

    /// A guess at how many moves it takes to reach the goal, or `None` if that is hopeless.
    pub fn distance(&mut self, state: &[Value], meter: &Meter<'_>) -> Search<Option<usize>> {
        let is_hopeless = self.is_hopeless(state, meter)? || state[STATUS] != PLAYING;
        Ok((!is_hopeless).then(|| self.relaxed.plan(&self.machine, state, &[self.relaxed.success], Vec::new()).length))
    }

    /// The effort of looking at one state.
    pub fn state_cost(&self) -> u64 {
        (2 * self.relaxed.graph.labels.len() + 100 * self.machine.move_cost()) as u64
    }

    /// The moves of `trail` that do more than get about, each with its position.
    pub fn stops(&self, start: &[Value], trail: &[usize]) -> Vec<(usize, Stop)> {
        let (machine, mut state, mut stops) = (&*self.machine, start.to_vec(), Vec::new());
        let mut before = state.clone();
        for (at, &made) in trail.iter().enumerate() {
            before.copy_from_slice(&state);
            machine.make(made, &mut state);
            let has_changed = |slot: usize| before[slot] != state[slot] && !machine.slots[slot].is_ticking;
            if !self.ways.routes.is_walk[made] || (STATUS..state.len()).any(has_changed) {
                stops.push((at, Stop { made, room: before[ROOM] }));
            }
        }
        stops
    }
}
