//! Proofs for games whose puzzles can be solved in any order, however many there are: persistent sets for careful play,
//! and retracing for any play. A game with an event that runs on every move is not one of those.

mod lower;
mod search;
mod retrace;

pub use retrace::Obstacle;
pub use search::Question;

use super::budget::{FIRST_EFFORT, Meter, Search};
use super::game::{Game, Run};
use super::task::{Goal, Task};
use crate::engine::State;
use lower::{Model, lower};
use search::persistent::Reduction;

/// The careful games that follow one state.
pub struct Commuting<'a> {
    game: Game<'a>,
    task: Task<'a>,
    from: State,
    reduction: Reduction,
}

impl<'a> Commuting<'a> {
    pub fn new(game: &Game<'a>, mut task: Task<'a>, from: &State, meter: &Meter<'_>) -> Search<Self> {
        task.pick_up_what_is_spent();
        let model = lower(&task, from, meter)?;
        let start = model.read(&task, from);
        let reduction = Reduction::new(model, start, meter)?;
        Ok(Self { game: game.clone(), task, from: from.clone(), reduction })
    }

    /// A game that ends at the goal or in each dead end, or none if there is none. `None` is one that the engine cannot
    /// follow to its end.
    pub fn search(&mut self, question: Question, effort: u64, meter: &Meter<'_>) -> Search<Vec<Option<Run>>> {
        let likely = self.reduction.likely_effort().saturating_mul(effort / FIRST_EFFORT + 1) / 2;
        let trails = meter.share(likely.saturating_add(effort / 8), || self.reduction.search(question, meter))?;
        Ok(trails.iter().map(|trail| self.replay(trail, question)).collect())
    }

    /// Whether the win is one that the player may put off.
    pub fn goes_past_wins(&self) -> bool {
        self.task.goal == Goal::Win
    }

    /// What keeps a safe verdict from carrying over to any play, if anything does.
    pub fn obstacle(&self, meter: &Meter<'_>) -> Search<Option<Obstacle>> {
        retrace::obstacle(&self.game, &self.task, self.model(), meter)
    }

    fn model(&self) -> &Model {
        self.reduction.terrain.plain_model()
    }

    fn replay(&self, trail: &[usize], question: Question) -> Option<Run> {
        let (game, task, model) = (&self.game, &self.task, self.model());
        let (mut run, mut end) = (game.run_from(&self.from), model.read(task, &self.from));
        for &transition in trail {
            if question == Question::Success && game.meets(&run, task.goal) {
                break;
            }
            game.make(&mut run, &task.branches[model.transitions[transition].branch].kind).then_some(())?;
            model.apply(transition, &mut end);
        }
        let is_right = match question {
            Question::Success => game.meets(&run, task.goal),
            Question::DeadEnds => {
                end == model.read(task, &run.state) && run.is_careful && run.state.ending().is_none() && !run.is_excused
            }
        };
        is_right.then_some(run)
    }
}
