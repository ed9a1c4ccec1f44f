//! One goal, and the searches that take turns at reaching it from a given state.

use std::cell::RefCell;

use super::budget::{Halt, Meter, Search, attempt};
use super::game::{Game, Run};
use super::lower::{Model, Play, lower, widen};
use super::search::persistent::Reduction;
use super::search::plan::Planner;
use super::search::{Question, Trail, symbolic};
use super::task::{Goal, Kind, Task};
use crate::engine::State;

/// The methods that a proof may use. Each can settle verdicts without the others, and the tests try them one by one.
#[derive(Clone, Copy, Debug)]
pub struct Methods {
    /// Without this, everything is left to the exhaustive search.
    pub lowering: bool,
    pub plans: bool,
    pub hunts: bool,
    pub persistent_sets: bool,
    pub diagrams: bool,
    pub retracing: bool,
    /// Whether the exhaustive search takes over what the others leave unknown.
    pub falls_back: bool,
}

impl Methods {
    pub const ALL: Self = Self {
        lowering: true,
        plans: true,
        hunts: true,
        persistent_sets: true,
        diagrams: true,
        retracing: true,
        falls_back: true,
    };
    pub const EXHAUSTIVE: Self = Self { lowering: false, ..Self::ALL };
}

pub struct Pursuit<'a> {
    pub game: Game<'a>,
    pub task: Task<'a>,
    pub methods: Methods,
    /// For careful play from the start.
    pub narrow: RefCell<Planner>,
    /// For any play from the start, once it has been asked for. It is `None` inside if that is too large.
    wide: RefCell<Option<Option<Planner>>>,
    /// For careful play from the start, and from each state so far that neither of those covers.
    other: RefCell<Option<Planner>>,
}

impl<'a> Pursuit<'a> {
    pub fn new(game: &Game<'a>, goal: Goal, methods: Methods, meter: &Meter<'_>) -> Search<Self> {
        meter.unshared(|| {
            let task = Task::new(game.world, &game.grounding, goal, meter)?;
            let narrow = Planner::new(lower(&task, Play::Careful, &game.start, meter)?).into();
            let game = Game { careless: task.careless.clone(), ..game.clone() };
            Ok(Self { game, task, methods, narrow, wide: None.into(), other: None.into() })
        })
    }

    /// A game from `state` that meets the goal, or `None` if there is none. Each search gets `effort`.
    pub fn find(&self, state: &State, effort: u64, meter: &Meter<'_>) -> Search<Option<Run>> {
        let run = self.game.run_from(state);
        if self.game.meets(&run, self.task.goal) {
            return Ok(Some(run));
        } else if state.ending().is_some() || self.is_hopeless(state, meter)? {
            return Ok(None);
        }
        let mut turns = Turns::default();
        if self.methods.plans {
            let planned = self.with_planner(state, meter, |planner, start| {
                let effort =
                    effort + 40 * planner.relaxed.size() as u64 * (1 + planner.relaxed.rooms.len() as u64 / 50);
                let trail = meter.share(effort, || planner.plan(start, None, meter))?;
                self.checked(&planner.model, state, trail)
            });
            if let Some(answer) = turns.note(planned)? {
                return Ok(answer);
            }
        }
        let Some(model) = turns.note(lower(&self.task, Play::Careful, state, meter))? else { return turns.halt() };
        let mut search = Complete::new(&self.task, model, state, self.methods, meter)?;
        let trails = turns.last(search.run(Question::Success, effort, meter))?;
        self.checked(search.model(), state, trails.into_iter().next())
    }

    /// Whether the goal is plainly out of reach from `state`, in which the game goes on.
    pub fn is_hopeless(&self, state: &State, meter: &Meter<'_>) -> Search<bool> {
        self.with_planner(state, meter, |planner, start| planner.is_hopeless(start, meter))
    }

    /// Calls `work` with a planner whose model covers `state`, and with that state as the model sees it.
    pub fn with_planner<T>(
        &self,
        state: &State,
        meter: &Meter<'_>,
        work: impl FnOnce(&mut Planner, &[i32]) -> Search<T>,
    ) -> Search<T> {
        let covers = |planner: &Planner| planner.model.values.cover(self.game.world, state);
        let go = |planner: &mut Planner| {
            meter.spend(2 * state.cells().len())?;
            work(planner, &planner.model.read(&self.task, state))
        };
        if covers(&self.narrow.borrow()) {
            return go(&mut self.narrow.borrow_mut());
        }
        let mut wide = self.wide.borrow_mut();
        if wide.is_none() {
            let model = attempt(meter.unshared(|| lower(&self.task, Play::Any, &self.game.start, meter)))?;
            *wide = Some(model.map(Planner::new));
        }
        if let Some(wide) = wide.iter_mut().flatten().find(|wide| covers(wide)) {
            return go(wide);
        }
        let mut other = self.other.borrow_mut();
        if let Some(other) = other.as_mut().filter(|other| covers(other)) {
            return go(other);
        }
        let model = widen(&self.task, &other.as_ref().unwrap_or(&self.narrow.borrow()).model, state, meter)?;
        go(other.insert(Planner::new(model)))
    }

    /// Plays a trail of `model` on the engine, for as long as the game lasts and until it meets the goal.
    pub fn replay(&self, model: &Model, mut run: Run, trail: &[usize]) -> Run {
        for &transition in trail {
            if !self.make(&self.task, model, &mut run, transition) || self.game.meets(&run, self.task.goal) {
                break;
            }
        }
        run
    }

    /// Makes the move that a transition of `model`, which was lowered from `task`, stands for. Says whether it was one.
    pub fn make(&self, task: &Task<'_>, model: &Model, run: &mut Run, transition: usize) -> bool {
        let game = &self.game;
        match &task.branches[model.transitions[transition].branch].kind {
            Kind::Move(command) => game.play(run, command),
            Kind::Idle => game.grounding.idle_move(run.state.room()).is_some_and(|it| game.play(run, &it)),
            Kind::Claim => false,
        }
    }

    fn checked(&self, model: &Model, state: &State, trail: Option<Trail>) -> Search<Option<Run>> {
        let Some(trail) = trail else { return Ok(None) };
        let run = self.replay(model, self.game.run_from(state), &trail);
        let meets = self.game.meets(&run, self.task.goal);
        debug_assert!(
            meets || matches!(self.task.goal, Goal::EndingAlone(_)),
            "the engine does not agree with the model for {:?}: {:?}",
            self.task.goal,
            run.moves
        );
        if meets { Ok(Some(run)) } else { Err(Halt::Unable) }
    }
}

/// The complete searches of one model.
pub struct Complete {
    pub reduction: Reduction,
    start: Vec<i32>,
    tries_sets: bool,
    tries_diagrams: bool,
}

impl Complete {
    pub fn new(task: &Task<'_>, model: Model, state: &State, methods: Methods, meter: &Meter<'_>) -> Search<Self> {
        let start = model.read(task, state);
        let reduction = meter.unshared(|| Reduction::new(model, start.clone(), meter))?;
        Ok(Self { reduction, start, tries_sets: methods.persistent_sets, tries_diagrams: methods.diagrams })
    }

    pub fn model(&self) -> &Model {
        self.reduction.terrain.plain_model()
    }

    /// Whether `trail` leads the model to `state`, at which the engine arrived by the same moves.
    pub fn agrees(&self, task: &Task<'_>, trail: &[usize], state: &State) -> bool {
        let mut end = self.start.clone();
        trail.iter().for_each(|&transition| _ = self.model().apply(transition, &mut end));
        end == self.model().read(task, state)
    }

    pub fn run(&mut self, question: Question, effort: u64, meter: &Meter<'_>) -> Search<Vec<Trail>> {
        let mut turns = Turns::default();
        if self.tries_sets {
            let likely = self.reduction.likely_effort().saturating_mul(effort / FIRST_EFFORT + 1) / 2;
            let found = meter.share(likely.saturating_add(effort / 8), || self.reduction.search(question, meter));
            self.tries_sets = found != Err(Halt::Unable);
            if let Some(trails) = turns.note(found)? {
                return Ok(trails);
            }
        }
        turns.last(self.run_diagrams(question, effort, meter))
    }

    pub fn run_diagrams(&mut self, question: Question, effort: u64, meter: &Meter<'_>) -> Search<Vec<Trail>> {
        if !self.tries_diagrams {
            return Err(Halt::Unable);
        }
        let found = meter.share(effort, || symbolic::search(self.model(), &self.start, question, meter));
        self.tries_diagrams = found != Err(Halt::Unable);
        found
    }
}

/// What came of several searches for one answer.
#[derive(Default)]
pub struct Turns {
    wants_effort: bool,
}

impl Turns {
    pub fn note<T>(&mut self, result: Search<T>) -> Search<Option<T>> {
        self.wants_effort |= matches!(result, Err(Halt::Effort));
        attempt(result)
    }

    /// The answer of the last search to try, or else why there is none.
    pub fn last<T>(mut self, result: Search<T>) -> Search<T> {
        self.note(result)?.map_or_else(|| self.halt(), Ok)
    }

    /// Why none of them gave the answer.
    pub fn halt<T>(&self) -> Search<T> {
        Err(if self.wants_effort { Halt::Effort } else { Halt::Unable })
    }
}

/// The effort that each search gets in each round. Starting again with four times as much wastes only a third.
pub fn rounds() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_EFFORT), |effort| effort.checked_mul(4))
}

pub const FIRST_EFFORT: u64 = 4_000_000;
