//! Making a list of moves fit to show: no needless moves, and no long ways round.

use std::collections::VecDeque;

use super::budget::{Meter, Search, attempt};
use super::game::{Game, Run};
use super::pursuit::{FIRST_EFFORT, Pursuit};
use crate::engine::State;
use crate::model::RoomId;
use crate::rules::{Call, Move};

/// Trying a game without each of its moves takes the square of its length. Longer ones stay as they were planned.
const LONGEST: usize = 1500;
const EFFORT: u64 = 60_000_000;
/// For each question about one state.
const SMALL_EFFORT: u64 = FIRST_EFFORT / 4;

/// `run`, which began at `start`, without the moves that it can lose and still be `acceptable`.
pub fn shorten(
    game: &Game<'_>,
    start: &State,
    run: Run,
    meter: &Meter<'_>,
    acceptable: impl FnMut(&Run) -> Search<bool>,
) -> Run {
    if run.moves.len() > LONGEST {
        return run;
    }
    let mut editor = Editor { game, start, best: run.clone(), meter, acceptable };
    // If the budget runs out, the best so far is still a true answer.
    let _ = meter.unshared(|| meter.share(EFFORT, || editor.edit()));
    // What a command means can depend on what is present, so a move that seemed needless may not have been.
    if editor.best.moves.len() < run.moves.len() && game.spell(start, &editor.best).is_some() {
        editor.best
    } else {
        run
    }
}

/// `run`, which ends in a dead end, up to the move that first made it one.
pub fn cut_at_blame(pursuit: &Pursuit<'_>, run: Run, meter: &Meter<'_>) -> Search<Run> {
    let prefix = |count| pursuit.game.prefix(&run, count);
    let first_that = |mut dead: usize, is_dead: &dyn Fn(&State) -> Search<bool>| {
        // The last move is the likeliest, so the one before it is tried first.
        let (mut alive, mut next) = (0, dead.saturating_sub(1));
        while alive < next {
            if is_dead(&prefix(next).state)? {
                dead = next
            } else {
                alive = next
            }
            next = alive.midpoint(dead);
        }
        Ok(dead)
    };
    let hopeless = first_that(run.moves.len(), &|state| Ok(attempt(pursuit.is_hopeless(state, meter))? == Some(true)))?;
    Ok(prefix(first_that(hopeless, &|state| is_dead(pursuit, state, meter))?))
}

/// The few moves that lead into the dead end at which `run` has just arrived.
pub fn shorten_dead_end(pursuit: &Pursuit<'_>, run: Run, meter: &Meter<'_>) -> Search<Run> {
    let game = &pursuit.game;
    let (blamed, was_careful, length) = (run.moves.last().cloned(), run.is_careful, run.moves.len());
    let is_plain = attempt(pursuit.is_hopeless(&run.state, meter))? == Some(true);
    let shorter = shorten(game, &game.start, run, meter, |run| {
        let is_alike = run.moves.last() == blamed.as_ref() && (run.is_careful || !was_careful);
        if !is_alike || run.is_excused || run.state.ending().is_some() {
            return Ok(false);
        }
        if is_plain { pursuit.is_hopeless(&run.state, meter) } else { is_dead(pursuit, &run.state, meter) }
    });
    if shorter.moves.len() < length { cut_at_blame(pursuit, shorter, meter) } else { Ok(shorter) }
}

/// Whether a short search shows that no win can follow `state`.
pub fn is_dead(pursuit: &Pursuit<'_>, state: &State, meter: &Meter<'_>) -> Search<bool> {
    Ok(matches!(attempt(pursuit.find(state, SMALL_EFFORT, meter))?, Some(None)))
}

struct Editor<'a, F> {
    game: &'a Game<'a>,
    start: &'a State,
    best: Run,
    meter: &'a Meter<'a>,
    acceptable: F,
}

impl<F: FnMut(&Run) -> Search<bool>> Editor<'_, F> {
    fn edit(&mut self) -> Search<()> {
        loop {
            let length = self.best.moves.len();
            let mut kept = self.game.run_from(self.start);
            while let Some((_, command)) = self.best.moves.get(kept.moves.len()).cloned() {
                let at = kept.moves.len();
                if !self.try_instead(&kept, &[], at + 1)? && !self.try_shortcut(&kept)? {
                    self.game.play(&mut kept, &command);
                }
            }
            if self.best.moves.len() == length {
                return Ok(());
            }
        }
    }

    /// Tries `kept`, then `detour`, then those of the best moves from `resume` on that still make sense.
    fn try_instead(&mut self, kept: &Run, detour: &[Move], resume: usize) -> Search<bool> {
        self.meter.spend(20 * self.best.moves.len() + kept.state.cells().len() / 8)?;
        let mut run = kept.clone();
        detour.iter().for_each(|command| _ = self.game.play(&mut run, command));
        for (room, command) in &self.best.moves[resume..] {
            // A move with no things belongs to its room.
            if *room == run.state.room() || !command.things.is_empty() {
                self.game.play(&mut run, command);
            }
        }
        let is_better = run.moves.len() < self.best.moves.len() && (self.acceptable)(&run)?;
        if is_better {
            self.best = run;
        }
        Ok(is_better)
    }

    /// Tries the shortest way in place of the walks that follow `kept`.
    fn try_shortcut(&mut self, kept: &Run) -> Search<bool> {
        let is_walk = |command: &Move| command.builtin.and_then(Call::direction).is_some();
        let rest = &self.best.moves[kept.moves.len()..];
        let walks = rest.iter().take(rest.len() - 1).take_while(|(_, command)| is_walk(command)).count();
        if walks < 2 || kept.moves.last().is_some_and(|(_, command)| is_walk(command)) {
            return Ok(false);
        }
        let mut seen: Vec<RoomId> = vec![kept.state.room()];
        let mut open = VecDeque::from([(kept.state.clone(), Vec::new())]);
        while let Some((state, route)) = open.pop_front().filter(|(_, route)| route.len() < walks) {
            if state.room() == rest[walks].0 {
                return self.try_instead(kept, &route, kept.moves.len() + walks);
            }
            for walk in self.game.grounding.in_room(state.room()).iter().filter(|it| is_walk(&it.made)) {
                self.meter.spend(state.cells().len() / 8 + seen.len())?;
                let mut next = state.clone();
                if self.game.step(&mut next, &walk.made).is_some() && !seen.contains(&next.room()) {
                    seen.push(next.room());
                    open.push_back((next, [&route[..], std::slice::from_ref(&walk.made)].concat()));
                }
            }
        }
        Ok(false)
    }
}
