//! The real game, as the prover plays it: every claim about moves is checked here, on the engine.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::task::{Careless, Goal, Kind};
use crate::engine::{self, Observer, State, View};
use crate::model::{Outcome, RoomId, Var, World};
use crate::play::{Grounding, Lexicon};
use crate::rules::{Dispatch, Happening, Move, Phase, triggers};

/// How many ways into a dead end are worth collecting.
pub const ENOUGH_DEAD_ENDS: usize = 40;

/// Cheap to clone.
#[derive(Clone)]
pub struct Game<'a> {
    pub world: &'a World,
    pub dispatch: &'a Dispatch,
    pub grounding: Rc<Grounding<'a>>,
    pub start: Rc<State>,
    /// The moves that make a run careless. There are none until a task has been made.
    pub careless: Rc<Careless>,
}

/// A game in progress, with what the proofs need to know of its past.
#[derive(Clone)]
pub struct Run {
    pub state: State,
    /// Each with the room in which it was made.
    pub moves: Vec<(RoomId, Move)>,
    /// Whether one of `proof.known_dead_ends` has held.
    pub is_excused: bool,
    /// For each of `proof.needs`, whether it has held.
    pub needs_met: Vec<bool>,
    pub is_careful: bool,
}

impl<'a> Game<'a> {
    pub fn new(world: &'a World, lexicon: &'a Lexicon) -> Self {
        Self {
            world,
            dispatch: &lexicon.dispatch,
            grounding: Grounding::new(world, lexicon).into(),
            start: engine::begin(world, &mut ()).into(),
            careless: Careless::none(world).into(),
        }
    }

    pub fn run_from(&self, state: &State) -> Run {
        let needs_met = vec![false; self.world.needs.len()];
        let mut run = Run { state: state.clone(), moves: Vec::new(), is_excused: false, needs_met, is_careful: true };
        self.take_stock(&mut run);
        run
    }

    /// Makes a move, if it is one here.
    pub fn play(&self, run: &mut Run, command: &Move) -> bool {
        let room = run.state.room();
        let Some(is_careless) = self.step(&mut run.state, command) else { return false };
        run.is_careful &= !is_careless;
        run.moves.push((room, command.clone()));
        self.take_stock(run);
        true
    }

    /// `None` if it is no move here, and otherwise whether it was careless.
    pub fn step(&self, state: &mut State, command: &Move) -> Option<bool> {
        let mut judge = Judge { game: self, has_acted: false, is_careless: false };
        engine::step(self.world, state, command, &mut judge).then_some(judge.is_careless)
    }

    /// The first `count` moves of `run`, which began at the start.
    pub fn prefix(&self, run: &Run, count: usize) -> Run {
        self.replay(run.moves[..count].iter().map(|(_, command)| command))
    }

    /// The game of `moves` from the start, for as long as they are moves.
    pub fn replay<'m>(&self, moves: impl IntoIterator<Item = &'m Move>) -> Run {
        let mut run = self.run_from(&self.start);
        moves.into_iter().all(|command| self.play(&mut run, command));
        run
    }

    /// Makes the move that a branch stands for. Says whether it was one.
    pub fn make(&self, run: &mut Run, kind: &Kind) -> bool {
        match kind {
            Kind::Move(command) => self.play(run, command),
            Kind::Idle => self.grounding.idle_move(run.state.room()).is_some_and(|it| self.play(run, &it)),
            Kind::Claim => false,
        }
    }

    pub fn meets(&self, run: &Run, goal: Goal) -> bool {
        match goal {
            Goal::Win | Goal::ExactWin => self.is_won(&run.state),
            Goal::Bypass(need) => self.is_won(&run.state) && !run.needs_met[need],
            Goal::Ending(ending) => run.state.ending() == Some(ending),
            Goal::Room(room) => run.state.bit(Var::Visited(room)),
            Goal::Item(item) => View::new(self.world, &run.state).has(item),
            Goal::Survey => false,
        }
    }

    pub fn is_won(&self, state: &State) -> bool {
        state.ending().is_some_and(|ending| self.world.endings[ending].outcome == Outcome::Win)
    }

    pub fn excuses(&self, state: &State) -> bool {
        self.world.known_dead_ends.iter().any(|known| View::new(self.world, state).all_hold(&known.when))
    }

    /// Whether nothing is due that happens only once. Play never leaves a state otherwise, but a debugger may.
    pub fn is_settled(&self, state: &State) -> bool {
        let view = View::new(self.world, state);
        let mut once = triggers(self.world).filter(|trigger| trigger.phase == Phase::Rounds);
        !once.any(|trigger| view.is_due(&trigger)) && view.ending_that_holds().is_none()
    }

    /// The lines to type for `run`, which began at `start`. Each goes through the parser and the engine, and the result
    /// is `None` unless they lead to the same state.
    pub fn spell(&self, start: &State, run: &Run) -> Option<Vec<String>> {
        let (mut state, mut lines, mut spelled) = (start.clone(), Vec::<String>::new(), FxHashMap::default());
        for (_, command) in &run.moves {
            // Most of a long game is the same few walks, and no action has a say in how those are worded.
            let earlier = spelled.insert(command, lines.len()).filter(|_| command.actions.is_empty());
            let read = |line: String| Some((self.grounding.parse(&state, &line)?, line));
            let again = earlier.and_then(|at| read(lines[at].clone())).filter(|(typed, _)| typed == command);
            let (typed, line) = again.or_else(|| read(self.grounding.spell(&state, command)))?;
            engine::step(self.world, &mut state, &typed, &mut ()).then(|| lines.push(line))?;
        }
        (state == run.state).then_some(lines)
    }

    fn take_stock(&self, run: &mut Run) {
        let view = View::new(self.world, &run.state);
        run.is_excused = run.is_excused || self.excuses(&run.state);
        run.needs_met.iter_mut().zip(&self.world.needs).for_each(|(met, need)| *met = *met || view.holds(need));
    }
}

struct Judge<'a> {
    game: &'a Game<'a>,
    has_acted: bool,
    is_careless: bool,
}

impl Observer for Judge<'_> {
    fn notice(&mut self, state: &State, happening: Happening) {
        match happening {
            Happening::ActionRan(action) => self.has_acted = !self.game.world.actions[action].effects.is_empty(),
            Happening::Did(builtin) if !self.has_acted => {
                self.is_careless = self.game.careless.rules_out(builtin, state.room());
            }
            _ => {}
        }
    }
}
