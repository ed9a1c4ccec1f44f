//! Testing a finished proof against random play, since a false invariant would prove anything.

use fastrand::Rng;

use super::search::Descent;
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{STATUS, Trail, Value};
use crate::prove::task::PLAYING;

/// How many games are played, and how many moves each goes on for.
const GAMES: usize = 40;
const MOVES: usize = 60;

impl Descent {
    /// Plays at random from points of `win`. Returns the longest game, for the engine to check in its turn, or `None` if
    /// a state broke an invariant or a move undid irreversible progress.
    pub fn audit(&self, win: &[usize], meter: &Meter<'_>) -> Search<Option<Trail>> {
        let (machine, stages) = (&*self.machine, &self.stairs.order.stages);
        let moves = Vec::from_iter(machine.moves_of(self.stairs.planner.play).map(|made| made.0));
        let is_of_this_play = |made: &&usize| moves.binary_search(made).is_ok();
        let (mut dice, mut longest) = (Rng::with_seed(0), Vec::new());
        let (mut origin, mut followed) = (self.start.clone(), 0);
        if !self.invariants.allow(&origin, &Vec::from_iter(0..origin.len())) {
            return Ok(None);
        }
        let step = |state: &mut Vec<Value>, made| {
            meter.spend(machine.move_cost() + state.len() + 4 * self.invariants.refuted.len())?;
            let before = state.clone();
            machine.make(made, state);
            let changed = Vec::from_iter((0..state.len()).filter(|&slot| before[slot] != state[slot]));
            let goes_on = state[STATUS] == PLAYING && !machine.is_excused(state);
            let descends =
                |&slot: &usize| stages.of(machine, slot, state[slot]) <= stages.of(machine, slot, before[slot]);
            let is_sound = !goes_on
                || (changed.iter().all(descends)
                    && self.invariants.allow(state, &changed)
                    && self.relocks.allow(machine, state));
            if !goes_on {
                *state = before;
            }
            Ok(is_sound.then_some(goes_on))
        };
        for game in 0..GAMES {
            for &made in win[followed..game * win.len() / GAMES].iter().take_while(is_of_this_play) {
                match step(&mut origin, made)? {
                    Some(true) => followed += 1,
                    Some(false) => break,
                    None => return Ok(None),
                }
            }
            let (mut state, mut trail) = (origin.clone(), win[..followed].to_vec());
            for _ in 0..MOVES {
                let mut drawn = std::iter::repeat_with(|| moves[dice.usize(..moves.len())]);
                let made = drawn.find(|&made| machine.allows(made, &state)).unwrap_or_default();
                let Some(goes_on) = step(&mut state, made)? else { return Ok(None) };
                trail.extend(goes_on.then_some(made));
            }
            if trail.len() > longest.len() {
                longest = trail;
            }
        }
        Ok(Some(longest))
    }
}
