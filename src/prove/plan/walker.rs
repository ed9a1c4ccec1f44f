//! A game in the making: it walks, waits and drops things in order to make the moves that it is given.

use super::routes::{Daring, Routes};
use crate::model::Var;
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{Cube, HELD, IDLE, Machine, ROOM, STATUS, Slot, Step, Trail, Value, Write, contains};
use crate::prove::task::{FAILED, PLAYING, Play, SUCCEEDED};
use crate::sorting::Sorting;

/// How many turns are waited for a way to open, and how many other routes are tried.
const LONGEST_WAIT: usize = 24;
const DETOURS: usize = 3;

#[derive(Clone, Copy)]
pub enum Aim<'a> {
    Success,
    /// A state of the cube, in which the game goes on.
    Inside(&'a Cube),
    /// To have just made this move.
    Made(usize),
    /// Nothing that ends the walk.
    Nothing,
}

/// A move, and the room in which to make it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stop {
    pub made: usize,
    pub room: Value,
}

/// What every walker of one machine looks up.
pub struct Ways {
    pub routes: Routes,
    /// Each item's slot with a move that only drops it.
    pub drops: Vec<(Slot, usize)>,
    /// Whether any walker must treat a known dead end as a loss.
    pub shuns_excuses: bool,
    may_fail: Vec<bool>,
    is_timed: bool,
    /// Whether a move may be barred by what the player carries.
    has_limits: bool,
}

#[derive(Clone)]
pub struct Walker<'a> {
    pub machine: &'a Machine,
    pub ways: &'a Ways,
    pub meter: &'a Meter<'a>,
    pub aim: Aim<'a>,
    pub state: Vec<Value>,
    pub trail: Trail,
    pub has_arrived: bool,
}

impl Aim<'_> {
    pub fn is_met(self, state: &[Value], last: Option<usize>) -> bool {
        match self {
            Self::Success => state[STATUS] == SUCCEEDED,
            Self::Inside(cube) => state[STATUS] == PLAYING && contains(cube, state),
            Self::Made(made) => state[STATUS] == PLAYING && last == Some(made),
            Self::Nothing => false,
        }
    }
}

impl Ways {
    pub fn new(machine: &Machine, routes: Routes, play: Play) -> Self {
        let takes_off = |step: &Step| matches!(*step, Step::Do(Write::Set(slot, 0)) if matches!(machine.slots[slot].var, Var::Worn(_)));
        let dropped = |body: &[Step]| match body[body.iter().take_while(|step| takes_off(step)).count()..] {
            [Step::Do(Write::Leave(slot))] => Some(slot),
            [Step::Do(Write::Set(slot, room))] if machine.slots[slot].roams && machine.places.is_room(room) => {
                Some(slot)
            }
            _ => None,
        };
        let drops = machine.moves_of(play).filter_map(|(index, made)| Some((dropped(&made.body)?, index))).collect();
        let fails = |write| {
            matches!(write, Write::End(FAILED) | Write::Set(STATUS, FAILED)) || Some(write.slot()) == machine.excuse
        };
        let any_may = machine.triggers.iter().any(|trigger| trigger.step.writes().iter().copied().any(fails));
        let may_fail = machine.moves.iter().map(|made| any_may || Step::all_writes(&made.body).any(fails)).collect();
        Self {
            routes,
            drops,
            shuns_excuses: false,
            may_fail,
            is_timed: machine.is_timed,
            has_limits: machine.logic.has_sums(),
        }
    }
}

impl<'a> Walker<'a> {
    pub fn is_over(&self) -> bool {
        self.has_arrived || self.state[STATUS] != PLAYING
    }

    /// Makes a move if it is allowed and does not lose the game. Says whether it did.
    pub fn make(&mut self, made: usize) -> Search<bool> {
        if self.has_arrived || !self.machine.allows(made, &self.state) {
            return Ok(false);
        }
        self.meter.spend(self.machine.move_cost())?;
        let before = self.ways.may_fail[made].then(|| self.state.clone());
        self.machine.make(made, &mut self.state);
        let is_shunned =
            self.ways.shuns_excuses && self.state[STATUS] == PLAYING && self.machine.is_excused(&self.state);
        if let Some(before) = before.filter(|_| self.state[STATUS] == FAILED || is_shunned) {
            self.state = before;
            return Ok(false);
        }
        self.trail.push(made);
        self.has_arrived = self.aim.is_met(&self.state, Some(made));
        Ok(true)
    }

    /// Goes to the nearest room that will do. If it cannot, it stays where it was. `worth` is as for [`mend`](Self::mend).
    pub fn go(
        &mut self,
        daring: Daring,
        worth: &dyn Fn(Slot) -> usize,
        mut will_do: impl FnMut(&[Value]) -> bool,
    ) -> Search<bool> {
        let (mut blocked, routes) = (Vec::new(), &self.ways.routes);
        while blocked.len() <= DETOURS {
            let found = routes.nearest(self.machine, &mut self.state, (daring, &blocked), &mut will_do, self.meter)?;
            let Some(route) = found else { break };
            let (before, length, mut failed) =
                ((!route.is_empty()).then(|| self.state.clone()), self.trail.len(), None);
            for walk in route {
                let mut attempt = |it: &mut Self| {
                    let mut next = it.clone_here();
                    let has_passed = next.make(walk.made)? && (next.state[ROOM] == walk.to || next.is_over());
                    Ok(has_passed.then(|| it.absorb(next)).is_some())
                };
                let has_passed = match daring {
                    Daring::Hopeful => attempt(self)? || self.mend(worth, &mut attempt)?,
                    _ => self.make(walk.made)? && self.state[ROOM] == walk.to,
                };
                if self.is_over() {
                    return Ok(true);
                } else if !has_passed {
                    failed = Some(walk.made);
                    break;
                }
            }
            let (Some(failed), Some(before)) = (failed, before) else { return Ok(true) };
            self.trail.truncate(length);
            self.state = before;
            blocked.push(failed);
        }
        Ok(false)
    }

    /// Goes to the room of `stop` and makes its move, waiting or dropping things if it has to.
    pub fn visit(&mut self, stop: Stop) -> Search<bool> {
        Ok(self.go_to(stop.room)?
            && (self.is_over() || self.make(stop.made)? || self.mend(&|_| 0, &mut |it| it.make(stop.made))?))
    }

    pub fn go_to(&mut self, room: Value) -> Search<bool> {
        let is_there = |state: &[Value]| state[ROOM] == room;
        Ok(self.go(Daring::Far, &|_| 0, is_there)?
            || (self.ways.is_timed && self.go(Daring::Hopeful, &|_| 0, is_there)?))
    }

    /// Waits, or drops the items of least `worth`, until `attempt` works. It changes nothing if that never does.
    pub fn mend(
        &mut self,
        worth: &dyn Fn(Slot) -> usize,
        attempt: &mut dyn FnMut(&mut Self) -> Search<bool>,
    ) -> Search<bool> {
        if !self.ways.is_timed && !self.ways.has_limits {
            return Ok(false);
        }
        let mut waiting = self.clone_here();
        for _ in 0..LONGEST_WAIT {
            let before = waiting.state.clone();
            if !waiting.make(IDLE)? || waiting.state == before {
                break;
            } else if waiting.is_over() || attempt(&mut waiting)? {
                self.absorb(waiting);
                return Ok(true);
            }
        }
        let can_drop =
            |&&(slot, made): &&(Slot, usize)| self.state[slot] == HELD && self.machine.allows(made, &self.state);
        let mut drops: Vec<_> =
            self.ways.drops.iter().filter(can_drop).map(|&(slot, made)| (worth(slot), made)).collect();
        drops.order_by_key(|drop| drop.0);
        // One thing that is not needed, then more and more things, then any one.
        let spare = drops.partition_point(|drop| drop.0 == 0);
        let together = (2..=drops.len()).map(|count| &drops[..count]);
        for dropped in drops[..spare.max(1).min(drops.len())]
            .iter()
            .map(std::slice::from_ref)
            .chain(together)
            .chain(drops[spare..].iter().map(std::slice::from_ref))
        {
            let mut lighter = self.clone_here();
            for &(_, made) in dropped {
                lighter.make(made)?;
            }
            if lighter.is_over() || attempt(&mut lighter)? {
                self.absorb(lighter);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A copy that has made no moves yet.
    fn clone_here(&self) -> Self {
        Self { state: self.state.clone(), trail: Vec::new(), ..*self }
    }

    /// Goes on as such a copy has.
    fn absorb(&mut self, other: Self) {
        self.trail.extend(other.trail);
        (self.state, self.has_arrived) = (other.state, other.has_arrived);
    }
}
