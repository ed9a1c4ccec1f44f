//! Putting the questions of a proof to the searches, in rounds, so that a hard one cannot starve the rest.

mod reached;
mod safety;
mod survey;
mod rounds;
mod exhaustive;

pub use reached::Reached;
pub use rounds::Verdicts;

use std::rc::Rc;

use super::budget::Meter;
use super::game::Game;
use super::pursuit::{Methods, Pursuit};
use super::task::Goal;
use crate::play::Seed;

/// `assumed` is the game with its budgets held, if it has any.
pub fn settle<'a>(
    game: &Game<'a>,
    assumed: Option<&Game<'a>>,
    seeds: &[Seed],
    methods: Methods,
    meter: &Meter<'_>,
) -> Verdicts<'a> {
    let bypasses = vec![None; game.world.needs.len()];
    let mut verdicts =
        Verdicts { bypasses, reached: Reached::at_start(game), assumed: assumed.cloned(), ..Verdicts::default() };
    let seeds = Vec::from_iter(seeds.iter().filter(|_| methods.compiles).map(|seed| game.replay(seed)));
    seeds.iter().for_each(|run| verdicts.take_in(game, run));
    meter.work_on("reading the rules");
    let pursue = |game| Pursuit::new(game, Goal::Win, &[], methods, meter).ok().map(Rc::new);
    let pursuit = pursue(game);
    let safety_pursuit = assumed.map_or_else(|| pursuit.clone(), pursue);
    match (&pursuit, &safety_pursuit) {
        // When the budget runs out, what has been settled stands.
        (Some(real), Some(safety)) if methods.compiles && game.start.ending().is_none() => {
            _ = verdicts.reduce(real, safety, &seeds, meter)
        }
        _ => {
            let careful = |pursuit: &Option<Rc<Pursuit<'a>>>, game| {
                pursuit.as_ref().map_or(Game::clone(game), |it| it.game.clone())
            };
            verdicts.exhaust(&careful(&pursuit, game), assumed.map(|it| careful(&safety_pursuit, it)).as_ref(), meter);
        }
    }
    verdicts.reached.walk_about(game);
    let assumed = assumed.map(|game| safety_pursuit.as_ref().map_or(game, |it| &it.game).clone());
    Verdicts { pursuit, safety_pursuit, assumed, ..verdicts }
}
