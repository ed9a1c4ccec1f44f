//! Whether careful play, and any play, can come to a dead end.

use crate::model::Var;
use crate::prove::budget::{FIRST_EFFORT, Halt, Meter, Search, Turns, attempt};
use crate::prove::commuting::{Commuting, Obstacle, Question};
use crate::prove::descent::{Descent, Outcome};
use crate::prove::game::Run;
use crate::prove::hunt::{Catch, Hunt};
use crate::prove::machine::Trail;
use crate::prove::pursuit::Pursuit;
use crate::prove::task::{Goal, Play, Task};
use crate::sorting::Sorting;

/// Once a dead end has been found, this many more states are looked at for other causes, unless that would take more
/// than this effort.
const MORE_STATES: u64 = 3500;
const MOST_EFFORT: u64 = 112 * FIRST_EFFORT;

pub struct SafetySearch<'a> {
    pursuit: &'a Pursuit<'a>,
    /// With the win that it sets out from.
    hunt: Option<(Hunt, Trail)>,
    catch: Catch<'a>,
    /// Each is made when it is first needed, and is an error once it is known to be no use.
    commuting: Option<Search<Commuting<'a>>>,
    descents: [Option<Search<Descent>>; 2],
    /// The games of the catch, on the engine.
    pub dead_ends: Vec<Run>,
    /// The widest play that has been shown safe.
    pub safe: Option<Play>,
    /// Why any play is not safe by retracing.
    pub retracing: Option<Obstacle>,
}

impl<'a> SafetySearch<'a> {
    pub fn new(pursuit: &'a Pursuit<'a>) -> Self {
        let (catch, (hunt, commuting, descents, dead_ends)) =
            (Catch::new(&pursuit.task, &pursuit.start), Default::default());
        let is_over = pursuit.machine.is_excused(&pursuit.start) || pursuit.game.start.ending().is_some();
        let safe = is_over.then_some(Play::Any);
        Self { pursuit, hunt, catch, commuting, descents, dead_ends, safe, retracing: None }
    }

    pub fn is_settled(&self, play: Play) -> bool {
        [Some(play), Some(Play::Any)].contains(&self.safe)
            || self.dead_ends.iter().any(|it| it.is_careful || play == Play::Any)
    }

    /// One round. The hunt goes first, since a descent stalls on dead states that it can neither reach nor refute.
    pub fn run(&mut self, win: Option<&Run>, effort: u64, meter: &Meter<'_>) -> Search<()> {
        let result = self.search(win, effort, meter);
        self.confirm();
        result
    }

    /// The variables that a proof got stuck on or worked hardest at, the likeliest first.
    pub fn obstacles(&self) -> Vec<Var> {
        let open = [Play::Careful, Play::Any].into_iter().filter(|&play| !self.is_settled(play));
        let (slots, mut blamed) = (&self.pursuit.machine.slots, Vec::new());
        for descent in open.filter_map(|play| self.descents[play as usize].as_ref()?.as_ref().ok()) {
            let mut busiest: Vec<_> = (0..slots.len()).filter(|&slot| descent.labour[slot] > 0).collect();
            busiest.order_by_key(|&slot| (slots[slot].roams, std::cmp::Reverse(descent.labour[slot])));
            blamed.extend(descent.obstacle.iter().copied().chain(busiest));
        }
        // With nothing to go by, what has the most values.
        let mut largest: Vec<_> =
            (0..slots.len()).filter(|&slot| slots[slot].is_counter() || slots[slot].roams).collect();
        largest.order_by_key(|&slot| std::cmp::Reverse(slots[slot].size));
        let mut is_listed = vec![self.is_settled(Play::Careful) && self.is_settled(Play::Any); slots.len()];
        blamed
            .into_iter()
            .chain(largest)
            .filter(|&it| !std::mem::replace(&mut is_listed[it], true))
            .map(|it| slots[it].var)
            .collect()
    }

    fn search(&mut self, win: Option<&Run>, effort: u64, meter: &Meter<'_>) -> Search<()> {
        let mut turns = Turns::default();
        turns.note(self.hunt(win, effort / 2, meter))?;
        self.confirm();
        turns.note(self.commute(effort, meter))?;
        // If any play is safe, so is careful play.
        let any = self.descend(Play::Any, 8 * effort, meter);
        let is_going_well = any == Err(Halt::Effort) && !self.has_doubts();
        turns.note(any)?;
        turns.note(self.descend(Play::Careful, if is_going_well { effort / 4 } else { 8 * effort }, meter))?;
        if !(self.is_settled(Play::Careful) && self.is_settled(Play::Any)) {
            return turns.halt();
        }
        let more = MORE_STATES * self.pursuit.planner.borrow().state_cost();
        if !self.dead_ends.is_empty() && more <= MOST_EFFORT && self.pursuit.task.lists_every_move {
            meter.work_on("other dead ends");
            attempt(self.hunt(win, more.max(4 * FIRST_EFFORT), meter))?;
        }
        Ok(())
    }

    fn has_doubts(&self) -> bool {
        !matches!(&self.descents[Play::Any as usize], Some(Ok(descent)) if descent.obstacle.is_empty())
    }

    /// It fails only if there is more to try.
    fn hunt(&mut self, win: Option<&Run>, effort: u64, meter: &Meter<'_>) -> Search<()> {
        let (pursuit, until) = (self.pursuit, meter.spent() + effort);
        if !pursuit.methods.hunts {
            return Ok(());
        } else if self
            .hunt
            .as_ref()
            .is_none_or(|(_, known)| known.is_empty() && win.is_some_and(|it| !it.moves.is_empty()))
        {
            let trail = win.map(|run| pursuit.trail_of(&pursuit.game.start, run)).unwrap_or_default();
            self.hunt = Some((Hunt::new(&pursuit.planner.borrow(), &pursuit.start, trail.clone(), meter)?, trail));
        }
        let planner = &mut *pursuit.planner.borrow_mut();
        let (until, is_first) = (until.max(meter.spent() + 30 * planner.state_cost()), self.dead_ends.is_empty());
        while let Some((hunt, _)) = &mut self.hunt
            && attempt(hunt.step(planner, &mut self.catch, meter))? != Some(false)
        {
            // In a large game each dead end takes long to explain, and they tend to be all alike.
            let has_enough = is_first && !pursuit.task.lists_every_move && self.catch.trails().next().is_some();
            if meter.spent() > until || has_enough {
                return Err(Halt::Effort);
            }
        }
        Ok(())
    }

    fn descend(&mut self, play: Play, effort: u64, meter: &Meter<'_>) -> Search<()> {
        let pursuit = self.pursuit;
        if self.is_settled(play) || !pursuit.methods.descent {
            return Ok(());
        }
        meter.work_on(if play == Play::Careful { "careful play" } else { "any play" });
        let kept = &mut self.descents[play as usize];
        let begin = || {
            meter.share(effort, || Descent::new(&pursuit.task, &pursuit.machine, play, pursuit.start.clone(), meter))
        };
        kept.take_if(|kept| matches!(kept, Err(Halt::Effort)));
        let descent = kept.get_or_insert_with(begin).as_mut().map_err(|halt| *halt)?;
        match descent.run(effort, meter)? {
            Outcome::Safe => {
                let sample = descent.audit(self.hunt.as_ref().map_or(&[], |hunt| &hunt.1), meter)?;
                debug_assert!(sample.is_some(), "random play breaks an invariant");
                sample.and_then(|trail| pursuit.confirm(&trail)).ok_or(Halt::Unable)?;
                self.safe = Some(play);
            }
            Outcome::DeadEnd(trail) => {
                self.catch.add(&mut pursuit.planner.borrow_mut(), trail, meter)?;
                self.confirm();
            }
        }
        if self.is_settled(play) { Ok(()) } else { Err(Halt::Unable) }
    }

    fn commute(&mut self, effort: u64, meter: &Meter<'_>) -> Search<()> {
        let (pursuit, game) = (self.pursuit, &self.pursuit.game);
        let is_wanted = !self.is_settled(Play::Careful) || !(self.is_settled(Play::Any) || self.retracing.is_some());
        if !is_wanted || !pursuit.moves_commute() {
            return Ok(());
        }
        meter.work_on("careful play");
        let building = effort.max(200 * pursuit.planner.borrow().state_cost());
        let begin = |task| meter.share(building, || Commuting::new(game, task, &game.start, meter));
        self.commuting.take_if(|kept| matches!(kept, Err(Halt::Effort)));
        let commuting =
            self.commuting.get_or_insert_with(|| begin(pursuit.task.clone())).as_mut().map_err(|halt| *halt)?;
        let found = commuting.search(Question::DeadEnds, effort, meter)?;
        if found.is_empty() {
            self.safe = self.safe.or(Some(Play::Careful));
            if pursuit.methods.retracing && commuting.goes_past_wins() {
                self.retracing = commuting.obstacle(meter)?;
                self.safe = self.retracing.is_none().then_some(Play::Any).or(self.safe);
            }
            return Ok(());
        } else if found.iter().all(Option::is_none) {
            // They all lie past a win that the player put off.
            debug_assert!(commuting.goes_past_wins(), "the engine does not agree with the model about a dead end");
            let exact = if commuting.goes_past_wins() {
                Task::new(game.world, &game.grounding, Goal::ExactWin, false, meter)
            } else {
                Err(Halt::Unable)
            };
            self.commuting =
                Some(exact.and_then(|task| meter.unshared(|| Commuting::new(game, task, &game.start, meter))));
            return self.commute(effort, meter);
        }
        for run in found.into_iter().flatten() {
            let trail = Some(pursuit.trail_of(&game.start, &run)).filter(|trail| trail.len() == run.moves.len());
            trail.map_or(Ok(()), |trail| self.catch.add(&mut pursuit.planner.borrow_mut(), trail, meter))?;
        }
        self.confirm();
        if self.is_settled(Play::Careful) { Ok(()) } else { Err(Halt::Unable) }
    }

    fn confirm(&mut self) {
        if self.catch.has_news() {
            let runs = self.catch.trails().filter_map(|trail| self.pursuit.confirm(trail));
            self.dead_ends = runs.filter(|run| !run.is_excused).collect();
        }
    }
}

/// For a game that cannot be won although nothing is plainly missing, a few moves that make it plain.
pub fn failed_try(pursuit: &Pursuit<'_>, meter: &Meter<'_>) -> Search<Option<Run>> {
    if pursuit.planner.borrow_mut().is_hopeless(&pursuit.start, meter)? {
        return Ok(None);
    }
    let mut search = SafetySearch::new(pursuit);
    search.catch.explains_defeat = true;
    attempt(search.hunt(None, FIRST_EFFORT, meter))?;
    search.confirm();
    Ok(search.dead_ends.into_iter().filter(|run| !run.moves.is_empty()).min_by_key(|run| run.moves.len()))
}
