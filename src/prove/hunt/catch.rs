//! The ways into dead ends that have been found: one for each cause, cut at the move to blame.

use crate::prove::budget::{Meter, Search};
use crate::prove::deadness::{is_dead, is_doomed};
use crate::prove::game::ENOUGH_DEAD_ENDS;
use crate::prove::machine::{HELD, IDLE, Machine, ROOM, STATUS, Slot, Step, Trail, Value, Write};
use crate::prove::plan::Planner;
use crate::prove::task::{PLAYING, Task};
use crate::rules::Site;

/// How many states are looked at to tell whether one is dead, and how much effort goes into shortening one game.
const FEW_STATES: u64 = 20;
const LEAST_EFFORT: u64 = 400_000;
const MOST_DROPS: usize = 24;
const SHORTENING: u64 = 6_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Move(Site),
    /// Letting a turn pass would have done the same, by this slot.
    Time(Slot),
    /// The item was put down, and it makes no difference where.
    Dropped(Slot),
}

pub struct Catch<'a> {
    task: &'a Task<'a>,
    start: &'a [Value],
    /// Each with whether it is careful.
    found: Vec<(Cause, bool, Trail)>,
    has_news: bool,
    /// Whether the game is known to be lost from the start, and it is the moves that are to show why.
    pub explains_defeat: bool,
    /// The moves of the win that the latest game began with, and the state after them.
    origin: (Trail, Vec<Value>),
}

impl<'a> Catch<'a> {
    pub fn new(task: &'a Task<'a>, start: &'a [Value]) -> Self {
        Self {
            task,
            start,
            found: Vec::new(),
            has_news: false,
            explains_defeat: false,
            origin: (Vec::new(), start.to_vec()),
        }
    }

    /// Whether anything has been kept since this was last asked.
    pub fn has_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    pub fn is_full(&self) -> bool {
        self.found.len() >= ENOUGH_DEAD_ENDS
    }

    pub fn trails(&self) -> impl Iterator<Item = &Trail> {
        self.found.iter().map(|found| &found.2)
    }

    /// Keeps the game of `before` and then `after` if its last `state` is dead, and says whether it is. Only the
    /// relaxation is asked, unless it `looks_hard`.
    pub fn judge(
        &mut self,
        planner: &mut Planner,
        (before, after): (&[usize], &[usize]),
        state: &[Value],
        looks_hard: bool,
        meter: &Meter<'_>,
    ) -> Search<bool> {
        let is_dead = state[STATUS] == PLAYING
            && !after.is_empty()
            && if looks_hard {
                is_dead(planner, state, effort(planner), meter)?
            } else {
                planner.is_hopeless(state, meter)?
            };
        if is_dead {
            self.origin = (before.to_vec(), self.state_after(&planner.machine, before, meter)?);
            meter.unshared(|| self.add(planner, [before, after].concat(), meter))?;
        }
        Ok(is_dead)
    }

    /// Keeps `trail`, which ends in a dead state, unless it is excused or its cause is known.
    pub fn add(&mut self, planner: &mut Planner, mut trail: Trail, meter: &Meter<'_>) -> Search<()> {
        let machine = planner.machine.clone();
        let is_plain = planner.is_hopeless(&self.state_after(&machine, &trail, meter)?, meter)?;
        if is_plain {
            self.cut(planner, &mut trail, &|planner, state| planner.is_hopeless(state, meter), meter)?;
        }
        if is_plain && self.is_news(planner, &trail, meter)?.is_none() {
            return Ok(());
        }
        self.cut(planner, &mut trail, &|planner, state| is_dead(planner, state, effort(planner), meter), meter)?;
        let Some((cause, is_careful)) = self.is_news(planner, &trail, meter)? else { return Ok(()) };
        let (blamed, grace, whole) = (trail.last().copied(), self.task.world.grace, trail.clone());
        let is_plain = planner.is_hopeless(&self.state_after(&machine, &trail, meter)?, meter)?;
        let still_counts = &mut |planner: &mut Planner, trail: &[usize], end: &[Value]| {
            Ok(trail.last().copied() == blamed
                && end[STATUS] == PLAYING
                && !machine.is_excused(end)
                && if is_plain {
                    planner.is_hopeless(end, meter)?
                } else {
                    is_dead(planner, end, effort(planner) / 4, meter)?
                }
                && !is_doomed(&machine, end, grace, meter)?
                && {
                    // The blame must not pass to an earlier move.
                    let before = self.state_after(&machine, &trail[..trail.len() - 1], meter)?;
                    !if is_plain {
                        planner.is_hopeless(&before, meter)?
                    } else {
                        is_dead(planner, &before, effort(planner) / 4, meter)?
                    }
                })
        };
        trail = planner.shorten(self.start, trail, SHORTENING, meter, still_counts);
        if is_careful && trail.iter().any(|&made| machine.moves[made].is_careless) {
            trail = whole;
        }
        let is_careful = trail.iter().all(|&made| !machine.moves[made].is_careless);
        self.found.retain(|found| found.0 != cause);
        self.found.push((cause, is_careful, trail));
        self.has_news = true;
        Ok(())
    }

    /// Cuts `trail` at its first state that `is_dead`. Its last is.
    fn cut(
        &self,
        planner: &mut Planner,
        trail: &mut Trail,
        is_dead: &dyn Fn(&mut Planner, &[Value]) -> Search<bool>,
        meter: &Meter<'_>,
    ) -> Search<()> {
        // The last moves are the likeliest, so the steps back start small.
        let (mut alive, mut dead, mut step) = (None, trail.len(), 1);
        let floor = if trail.starts_with(&self.origin.0) { self.origin.0.len() } else { 0 };
        while alive.map_or(dead > floor, |alive| alive + 1 < dead) {
            let next = alive.map_or(dead.saturating_sub(step).max(floor), |alive: usize| alive.midpoint(dead));
            if is_dead(planner, &self.state_after(&planner.machine.clone(), &trail[..next], meter)?)? {
                (dead, step) = (next, 2 * step);
            } else {
                alive = Some(next);
            }
        }
        match alive {
            Some(_) => trail.truncate(dead),
            None if self.explains_defeat => {}
            // With budgets held, even the moves of the win may lead nowhere.
            None if floor > 0 && !is_dead(planner, self.start)? => trail.truncate(floor),
            None => trail.clear(),
        }
        Ok(())
    }

    /// The cause of the dead end that the last move of `trail` leads into and whether the game is careful, if that counts
    /// and is not known.
    fn is_news(&self, planner: &mut Planner, trail: &[usize], meter: &Meter<'_>) -> Search<Option<(Cause, bool)>> {
        let (machine, grace) = (planner.machine.clone(), self.task.world.grace);
        let (&last, earlier) = trail.split_last().unwrap_or((&IDLE, &[]));
        let before = self.state_after(&machine, earlier, meter)?;
        let (mut after, mut waited) = (before.clone(), before.clone());
        machine.follow(&trail[earlier.len()..], &mut after);
        machine.make(IDLE, &mut waited);
        if machine.is_excused(&after)
            || (grace > 0 && (!self.task.lists_every_move || is_doomed(&machine, &after, grace, meter)?))
        {
            return Ok(None);
        }
        let ticked = |&slot: &Slot| {
            machine.slots[slot].is_counter() && waited[slot] != before[slot] && waited[slot] == after[slot]
        };
        let mut cause = Cause::Move(self.task.branches[machine.moves[last].branch].site);
        if last == IDLE || (waited != before && (waited[STATUS] != PLAYING || planner.is_hopeless(&waited, meter)?)) {
            let timers = (0..before.len()).filter(ticked);
            // Of several, the one that is nearest to running out.
            let left = |&slot: &Slot| {
                if after[slot] > before[slot] {
                    machine.slots[slot].size as Value - after[slot]
                } else {
                    after[slot] + 1
                }
            };
            cause = timers.min_by_key(left).map_or(cause, Cause::Time);
        } else if before[ROOM] != after[ROOM] && planner.is_hopeless(&after, meter)? {
            let dropped = earlier.iter().rev().filter_map(|&made| match machine.moves[made].body[..] {
                [Step::Do(Write::Leave(slot))] => Some(slot),
                _ => None,
            });
            for slot in Vec::from_iter(dropped.filter(|&slot| after[slot] == before[ROOM]).take(MOST_DROPS)) {
                let mut kept = after.clone();
                kept[slot] = HELD;
                if !planner.is_hopeless(&kept, meter)? {
                    cause = Cause::Dropped(slot);
                    break;
                }
            }
        }
        let is_careful = trail.iter().all(|&made| !machine.moves[made].is_careless);
        let is_known = self.found.iter().any(|found| found.0 == cause && (found.1 || !is_careful));
        Ok((!is_known).then_some((cause, is_careful)))
    }

    fn state_after(&self, machine: &Machine, trail: &[usize], meter: &Meter<'_>) -> Search<Vec<Value>> {
        let (mut state, rest) = trail
            .strip_prefix(&self.origin.0[..])
            .map_or((self.start.to_vec(), trail), |it| (self.origin.1.clone(), it));
        meter.spend(rest.len() * machine.move_cost())?;
        machine.follow(rest, &mut state);
        Ok(state)
    }
}

fn effort(planner: &Planner) -> u64 {
    LEAST_EFFORT.max(FEW_STATES * planner.state_cost())
}
