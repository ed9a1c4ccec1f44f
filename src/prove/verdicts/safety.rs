//! Whether one kind of play can come to a dead end.

use rustc_hash::FxHashMap;

use crate::model::RoomId;
use crate::prove::budget::{Halt, Meter, Search, attempt};
use crate::prove::game::Run;
use crate::prove::hunt::hunt;
use crate::prove::lower::{Play, lower};
use crate::prove::pursuit::{Complete, FIRST_EFFORT, Pursuit, Turns};
use crate::prove::search::{Question, Trail};
use crate::prove::task::{Goal, Op, Task, Trigger};
use crate::prove::tidy::{cut_at_blame, shorten_dead_end};
use crate::rules::{Move, Phase, Site};

/// A hunt that finds nothing with this much is unlikely to with more.
const MOST_HUNTING: u64 = 64 * FIRST_EFFORT;

pub struct SafetySearch<'a> {
    play: Play,
    /// `None` until it is asked for, and `None` inside if the model is too large.
    complete: Option<Option<Complete>>,
    /// The rules in which a win ends the game by itself, once a dead end has turned out to lie beyond one.
    exact: Option<Task<'a>>,
    /// Whether the play was shown safe even for a player who carries on after winning.
    pub is_safe_past_wins: bool,
}

impl<'a> SafetySearch<'a> {
    pub fn new(play: Play) -> Self {
        Self { play, complete: None, exact: None, is_safe_past_wins: false }
    }

    /// Games that end with the move into a dead end, one for each such move that was found.
    pub fn run(
        &mut self,
        pursuit: &Pursuit<'a>,
        walkthrough: Option<&Run>,
        effort: u64,
        meter: &Meter<'_>,
    ) -> Search<Vec<Run>> {
        let mut turns = Turns::default();
        let hunts = pursuit.methods.hunts && effort <= MOST_HUNTING;
        let hunted = if hunts { turns.note(hunt(pursuit, walkthrough, self.play, effort, meter))? } else { None };
        let mut found = hunted.unwrap_or_default();
        if found.is_empty() {
            match turns.note(self.search(pursuit, effort, meter))? {
                Some(runs) if runs.is_empty() => return Ok(runs),
                runs => found = runs.unwrap_or_default(),
            }
        } else if self.play == Play::Careful || pursuit.task.lists_every_move {
            // The verdict is in, and this is only for other causes.
            let more = meter.share(MOST_HUNTING / 4, || self.search(pursuit, FIRST_EFFORT, meter));
            found.extend(more.unwrap_or_default());
        }
        if found.is_empty() {
            return if hunts && pursuit.task.lists_every_move { Err(Halt::Effort) } else { turns.halt() };
        }
        // Decision diagrams show every cause at once, where they are cheap enough.
        if let Some(Some(complete)) = &mut self.complete
            && let Ok(trails) = complete.run_diagrams(Question::DeadEnds, FIRST_EFFORT, meter)
        {
            found.extend(self.replay(pursuit, &trails));
        }
        Ok(distinct(pursuit, found, meter))
    }

    /// The parts of the pack at which the search most often had more than one thing to try.
    pub fn branchings(&self, pursuit: &Pursuit<'_>) -> Vec<Site> {
        let Some(Some(complete)) = &self.complete else { return Vec::new() };
        let task = self.exact.as_ref().unwrap_or(&pursuit.task);
        let mut totals: FxHashMap<Site, (usize, usize)> = FxHashMap::default();
        for (transition, &count) in complete.model().transitions.iter().zip(&complete.reduction.branchings) {
            totals.entry(task.branches[transition.branch].site).or_insert((0, transition.branch)).0 += count;
        }
        let mut sites: Vec<_> =
            totals.into_iter().filter(|&(site, (count, _))| count > 0 && site != Site::Aside).collect();
        sites.sort_by_key(|&(_, (count, branch))| (std::cmp::Reverse(count), branch));
        sites.into_iter().map(|(site, _)| site).collect()
    }

    /// The answer of a complete search.
    fn search(&mut self, pursuit: &Pursuit<'a>, effort: u64, meter: &Meter<'_>) -> Search<Vec<Run>> {
        let game = &pursuit.game;
        if self.complete.is_none() {
            let task = self.exact.as_ref().unwrap_or(&pursuit.task);
            let model = lower(task, self.play, &game.start, meter);
            let complete = model.and_then(|model| Complete::new(task, model, &game.start, pursuit.methods, meter));
            self.complete = Some(attempt(complete)?);
        }
        let Some(Some(complete)) = &mut self.complete else { return Err(Halt::Unable) };
        let trails = complete.run(Question::DeadEnds, effort, meter)?;
        let runs = self.replay(pursuit, &trails);
        self.is_safe_past_wins = trails.is_empty() && self.exact.is_none();
        if !runs.is_empty() || trails.is_empty() {
            return Ok(runs);
        }
        debug_assert!(self.exact.is_none(), "the engine does not agree with the model about a dead end");
        self.complete = self.exact.as_ref().map(|_| None);
        self.exact = Some(Task::new(game.world, &game.grounding, Goal::ExactWin, meter)?);
        self.search(pursuit, effort, meter)
    }

    /// The games of those trails that the engine can follow to the end without the game ending.
    fn replay(&self, pursuit: &Pursuit<'_>, trails: &[Trail]) -> Vec<Run> {
        let Some(Some(complete)) = &self.complete else { return Vec::new() };
        let (game, task) = (&pursuit.game, self.exact.as_ref().unwrap_or(&pursuit.task));
        let replay = |trail: &Trail| {
            let mut run = game.run_from(&game.start);
            let is_whole = trail.iter().all(|&it| pursuit.make(task, complete.model(), &mut run, it));
            let agrees = complete.agrees(task, trail, &run.state) && (run.is_careful || self.play == Play::Any);
            (is_whole && agrees && run.state.ending().is_none() && !run.is_excused).then_some(run)
        };
        trails.iter().filter_map(replay).collect()
    }
}

/// For a game that cannot be won although nothing is plainly missing, a few moves that make it plain.
pub fn failed_try(pursuit: &Pursuit<'_>, meter: &Meter<'_>) -> Search<Option<Run>> {
    if !pursuit.methods.hunts || attempt(pursuit.is_hopeless(&pursuit.game.start, meter))? != Some(false) {
        return Ok(None);
    }
    Ok(hunt(pursuit, None, Play::Careful, FIRST_EFFORT, meter)?.into_iter().min_by_key(|run| run.moves.len()))
}

/// Cuts each game at the move to blame, and shortens the first for each such move. Out of budget, one stays as it is.
fn distinct(pursuit: &Pursuit<'_>, found: Vec<Run>, meter: &Meter<'_>) -> Vec<Run> {
    let (mut runs, mut blamed) = (Vec::new(), Vec::new());
    for run in found {
        if !runs.is_empty() && (meter.is_stopped() || blamed.contains(&blame(pursuit, &run, meter))) {
            continue;
        }
        let cut = cut_at_blame(pursuit, run.clone(), meter).unwrap_or(run);
        let cause = blame(pursuit, &cut, meter);
        if !blamed.contains(&cause) {
            blamed.push(cause);
            runs.push(shorten_dead_end(pursuit, cut.clone(), meter).unwrap_or(cut));
        }
    }
    runs
}

/// The last move of a game, or `None` if it only happened to be the one on which a counter ran too far.
fn blame(pursuit: &Pursuit<'_>, run: &Run, meter: &Meter<'_>) -> Option<(RoomId, Move)> {
    let counts =
        |trigger: &Trigger| trigger.phase == Phase::EveryMove && Op::any(&trigger.body, |op| matches!(op, Op::Add(..)));
    let is_timed = pursuit.task.triggers.iter().any(counts) && pursuit.is_hopeless(&run.state, meter) == Ok(false);
    run.moves.last().filter(|_| !is_timed).cloned()
}
