//! One goal, and the searches that take turns at reaching it from a given state.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::budget::{FIRST_EFFORT, Halt, Meter, Search, Turns};
use super::commuting::{Commuting, Question};
use super::deadness::keys_of_defeat;
use super::game::{Game, Run};
use super::machine::{IDLE, Machine, STATUS, Trail, Value, compile};
use super::plan::{Aim, Planner};
use super::task::{Goal, Kind, Play, SUCCEEDED, Task};
use crate::engine::State;
use crate::rules::{Move, Phase};
use crate::sorting::Sorting;

/// The least number of states that a search for a goal looks at.
const FEWEST_STATES: u64 = 40;

/// The methods that a proof may use. Each can settle verdicts without the others, and the tests try them one by one.
#[derive(Clone, Copy, Debug)]
pub struct Methods {
    /// Without this, everything is left to the exhaustive search.
    pub compiles: bool,
    pub plans: bool,
    pub hunts: bool,
    pub descent: bool,
    pub persistent_sets: bool,
    pub retracing: bool,
    /// Whether a room, an item or an ending is first sought as if no `when` could win the game, since that ties together
    /// all that it reads. This adds games and takes none away, so what it rules out stays ruled out.
    pub plays_past_wins: bool,
    /// Whether the exhaustive search takes over what the others leave unknown.
    pub falls_back: bool,
}

impl Methods {
    pub const ALL: Self = Self {
        compiles: true,
        plans: true,
        hunts: true,
        descent: true,
        persistent_sets: true,
        retracing: true,
        plays_past_wins: true,
        falls_back: true,
    };
    pub const EXHAUSTIVE: Self = Self { compiles: false, ..Self::ALL };
}

pub struct Pursuit<'a> {
    pub game: Game<'a>,
    pub task: Task<'a>,
    pub methods: Methods,
    pub machine: Rc<Machine>,
    /// For careful play, which reaches the goal whenever any play does.
    pub planner: RefCell<Planner>,
    /// The machine's view of the start.
    pub start: Vec<Value>,
    /// The machine's moves for each command.
    moves: OnceCell<FxHashMap<Move, Vec<usize>>>,
}

impl<'a> Pursuit<'a> {
    /// For the games that follow the start, or any of the `others`.
    pub fn new(game: &Game<'a>, goal: Goal, others: &[&State], methods: Methods, meter: &Meter<'_>) -> Search<Self> {
        meter.unshared(|| {
            let task = Task::new(game.world, &game.grounding, goal, methods.plays_past_wins, meter)?;
            let machine = Rc::new(compile(&task, &[&[&*game.start], others].concat(), meter)?);
            let (planner, start) =
                (Planner::new(machine.clone(), Play::Careful, meter)?, machine.read(game.world, &game.start));
            let game = Game { careless: task.careless.clone(), ..game.clone() };
            Ok(Self { game, task, methods, machine, planner: planner.into(), start, moves: OnceCell::new() })
        })
    }

    /// Whether no event that matters runs on every move.
    pub fn moves_commute(&self) -> bool {
        self.methods.persistent_sets && self.machine.triggers.iter().all(|trigger| trigger.phase != Phase::EveryMove)
    }

    /// A game from `state` that meets the goal, or `None` if there is none. Each search gets `effort`.
    pub fn find(&self, state: &State, effort: u64, meter: &Meter<'_>) -> Search<Option<Run>> {
        let (run, start) = (self.game.run_from(state), self.machine.read(self.game.world, state));
        if self.game.meets(&run, self.task.goal) {
            return Ok(Some(run));
        } else if state.ending().is_some() || self.planner.borrow_mut().is_hopeless(&start, meter)? {
            return Ok(None);
        }
        let mut turns = Turns::default();
        let is_defeat = |effort| meter.share(effort, || keys_of_defeat(&self.planner.borrow(), &start, meter));
        // A need is as a rule met, and a search would take all its effort to find nothing.
        let is_doubtful = self.methods.descent && matches!(self.task.goal, Goal::Bypass(_));
        if is_doubtful && turns.note(is_defeat(effort / 4))?.flatten().is_some() {
            return Ok(None);
        } else if self.methods.plans
            && let Some(answer) = turns.note(self.plan(run, effort, meter))?
        {
            return Ok(answer);
        } else if self.methods.descent && !is_doubtful && turns.note(is_defeat(effort / 4))?.flatten().is_some() {
            return Ok(None);
        } else if !self.moves_commute() {
            return turns.halt();
        }
        let commuting = meter.share(4 * effort, || Commuting::new(&self.game, self.task.clone(), state, meter));
        let found = turns.last(commuting.and_then(|mut it| it.search(Question::Success, effort, meter)))?;
        found.into_iter().next().map(|run| run.ok_or(Halt::Unable)).transpose()
    }

    /// `run`, and then the moves that the planner finds to the goal. `None` if there are none.
    pub fn plan(&self, run: Run, effort: u64, meter: &Meter<'_>) -> Search<Option<Run>> {
        let (planner, start) = (&mut *self.planner.borrow_mut(), self.machine.read(self.game.world, &run.state));
        let effort = effort.max(
            if self.task.goal == Goal::Win && effort >= FIRST_EFFORT { 16 } else { 1 }
                * FEWEST_STATES
                * planner.state_cost()
                * (1 + self.machine.places.rooms as u64 / 200),
        );
        let Some(trail) = meter.share(effort, || planner.plan(&start, Aim::Success, meter))? else { return Ok(None) };
        let run = self.replay(run, &trail);
        let meets = self.game.meets(&run, self.task.goal);
        let agrees = meets || (self.methods.plays_past_wins && self.game.is_won(&run.state));
        debug_assert!(agrees, "the engine does not agree with the machine for {:?}: {:?}", self.task.goal, run.moves);
        if meets { Ok(Some(run)) } else { Err(Halt::Unable) }
    }

    /// Plays `trail` on the engine, for as long as the game lasts and until it meets the goal.
    pub fn replay(&self, mut run: Run, trail: &[usize]) -> Run {
        for &made in trail {
            let is_made = self.game.make(&mut run, &self.task.branches[self.machine.moves[made].branch].kind);
            // Where no move only lets a turn pass, no turn matters.
            if !(is_made || made == IDLE) || self.game.meets(&run, self.task.goal) {
                break;
            }
        }
        run
    }

    /// The game of `trail` from the start, if the engine ends it in the same state as the machine, with the game going on.
    pub fn confirm(&self, trail: &[usize]) -> Option<Run> {
        let (run, mut end) = (self.replay(self.game.run_from(&self.game.start), trail), self.start.clone());
        let agrees =
            self.machine.follow(trail, &mut end) && run.state.ending().is_none() && self.is_at(&end, &run.state);
        debug_assert!(agrees, "the engine does not agree with the machine: {:?}", run.moves);
        agrees.then_some(run)
    }

    /// The machine's moves for `run`, which began at `from`, as far as it has them.
    pub fn trail_of(&self, from: &State, run: &Run) -> Trail {
        let machine = &*self.machine;
        let moves = self.moves.get_or_init(|| {
            let mut moves = FxHashMap::<_, Vec<_>>::default();
            for (index, made) in machine.moves.iter().enumerate() {
                if let Kind::Move(command) = &self.task.branches[made.branch].kind {
                    moves.entry(command.clone()).or_default().push(index);
                }
            }
            moves
        });
        let (mut real, mut state, mut trail) = (from.clone(), machine.read(self.game.world, from), Vec::new());
        for (_, command) in &run.moves {
            self.game.step(&mut real, command);
            let mut candidates = moves.get(command).cloned().unwrap_or_default();
            candidates.order_by_key(|&made| machine.moves[made].is_careless);
            // A command that the machine has no move for does what another does, or nothing that matters.
            let leads_there = |&made: &usize| {
                let mut next = state.clone();
                machine.make(made, &mut next);
                self.is_at(&next, &real)
            };
            let is_allowed = |&made: &usize| machine.allows(made, &state);
            let other = || (0..machine.moves.len()).filter(is_allowed).find(leads_there);
            let Some(made) = candidates.into_iter().find(is_allowed).or_else(other) else { break };
            machine.make(made, &mut state);
            trail.push(made);
        }
        trail
    }

    /// `run`, which began at `from` and meets the goal, with as few moves as `effort` can leave it.
    pub fn shorten(&self, from: &State, run: Run, effort: u64, meter: &Meter<'_>) -> Run {
        if run.moves.len() > super::plan::LONGEST_TIDIED {
            return run;
        }
        let (start, succeeds) = (self.machine.read(self.game.world, from), &mut |_: &mut _, _: &_, end: &[Value]| {
            Ok(end[STATUS] == SUCCEEDED)
        });
        let trail = self.planner.borrow_mut().shorten(&start, self.trail_of(from, &run), effort, meter, succeeds);
        let shorter = self.replay(self.game.run_from(from), &trail);
        // What a command means can depend on what is present, so a move that seemed needless may not have been.
        let is_better = shorter.moves.len() < run.moves.len() && self.game.meets(&shorter, self.task.goal);
        if is_better && self.game.spell(from, &shorter).is_some() { shorter } else { run }
    }

    /// Whether the engine's state is the machine's, but for how the game has gone.
    fn is_at(&self, state: &[Value], real: &State) -> bool {
        let read = self.machine.read(self.game.world, real);
        (0..state.len()).all(|slot| state[slot] == read[slot] || slot == STATUS || Some(slot) == self.machine.excuse)
    }
}
