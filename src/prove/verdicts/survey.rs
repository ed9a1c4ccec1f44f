//! Finding out which rooms, items and endings can be reached.

use super::reached::{Reached, unknown};
use crate::engine::State;
use crate::model::Id;
use crate::prove::budget::{Halt, Meter, Search, Turns, attempt};
use crate::prove::game::{Game, Run};
use crate::prove::pursuit::{Methods, Pursuit};
use crate::prove::task::Goal;
use crate::sorting::Sorting;

/// From how many points of each known game a search sets out.
const POINTS: usize = 16;

#[derive(Default)]
pub struct Survey {
    /// How many games were known when it last made its tours.
    toured: Option<usize>,
    /// The goals that have been sought past wins.
    sought: Vec<Goal>,
    /// The goals for which no effort would help.
    given_up: Vec<Goal>,
}

impl Survey {
    /// A few playthroughs settle most of what can be reached, and the relaxation most of the rest. Each that is left then
    /// becomes the goal of a search. `games` are from the start.
    pub fn run(
        &mut self,
        game: &Game<'_>,
        methods: Methods,
        games: &[&Run],
        reached: &mut Reached,
        effort: u64,
        meter: &Meter<'_>,
    ) -> Search<()> {
        let points = std::cell::LazyCell::new(|| points(game, games));
        let has_places = unknown(&reached.rooms).next().is_some() || unknown(&reached.items).next().is_some();
        if methods.plans && has_places && self.toured.replace(games.len()) != Some(games.len()) {
            attempt(tour(
                &Pursuit::new(game, Goal::Survey, &Vec::from_iter(&*points), methods, meter)?,
                &points,
                reached,
                meter,
            ))?;
        }
        let mut turns = Turns::default();
        for goal in reached.open_goals() {
            if self.given_up.contains(&goal) || reached.of(goal).is_some_and(|verdict| verdict.is_some()) {
                continue;
            }
            let seek = |plays_past_wins| {
                let methods = Methods { plays_past_wins, ..methods };
                find(&Pursuit::new(game, goal, &Vec::from_iter(&*points), methods, meter)?, &points, effort, meter)
            };
            let is_first = methods.plays_past_wins && !self.sought.contains(&goal);
            self.sought.extend(is_first.then_some(goal));
            let found = if is_first && let Some(found) = attempt(seek(true))? { Ok(found) } else { seek(false) };
            self.given_up.extend(matches!(found, Err(Halt::Unable)).then_some(goal));
            match turns.note(found)? {
                Some(Some((from, run))) => reached.take_in(game, from, &run),
                Some(None) => reached.rule_out(goal),
                None => {}
            }
        }
        if reached.open_goals().is_empty() { Ok(()) } else { turns.halt() }
    }
}

/// The start, and states along `games`.
fn points(game: &Game<'_>, games: &[&Run]) -> Vec<State> {
    let mut points = vec![State::clone(&game.start)];
    for run in games.iter().take(POINTS / 4) {
        let mut state = State::clone(&game.start);
        for (left, (_, command)) in run.moves.iter().rev().enumerate().rev() {
            game.step(&mut state, command);
            let is_point = left % (run.moves.len() / POINTS + 1) == 1 && state.ending().is_none();
            points.extend((is_point && !points.contains(&state)).then(|| state.clone()));
        }
    }
    points
}

/// A game that meets the goal from one of the `points`, or `None` if there is none from the first.
fn find<'s>(
    pursuit: &Pursuit<'_>,
    points: &'s [State],
    effort: u64,
    meter: &Meter<'_>,
) -> Search<Option<(&'s State, Run)>> {
    if pursuit.methods.plans {
        // In a large game even a look at each point takes long.
        let is_large = pursuit.planner.borrow().state_cost() * POINTS as u64 > effort / 4;
        let first = || pursuit.plan(pursuit.game.run_from(&points[0]), 0, meter);
        if is_large && let Some(found) = attempt(first())? {
            return Ok(found.map(|run| (&points[0], run)));
        }
        let mut near = Vec::new();
        for point in &points[1..] {
            let state = pursuit.machine.read(pursuit.game.world, point);
            near.extend(pursuit.planner.borrow_mut().distance(&state, meter)?.map(|distance| (distance, point)));
        }
        near.order_by_key(|near| near.0);
        for (_, point) in near.into_iter().take(POINTS / 4) {
            if let Some(Some(run)) = attempt(pursuit.plan(pursuit.game.run_from(point), effort / 8, meter))? {
                return Ok(Some((point, run)));
            }
        }
    }
    Ok(pursuit.find(&points[0], effort, meter)?.map(|run| (&points[0], run)))
}

fn tour(pursuit: &Pursuit<'_>, points: &[State], reached: &mut Reached, meter: &Meter<'_>) -> Search<()> {
    let (game, machine, planner) = (&pursuit.game, &*pursuit.machine, &mut *pursuit.planner.borrow_mut());
    planner.relaxed.explore(machine, &pursuit.start, &[], meter)?;
    for goal in reached.open_goals() {
        let relaxed = &planner.relaxed;
        match goal {
            Goal::Room(room) if !relaxed.reaches(relaxed.rooms[machine.places.of_room(room) as usize][0]) => {
                reached.rule_out(goal)
            }
            Goal::Item(item) if !relaxed.reaches(relaxed.items[item.index()]) => reached.rule_out(goal),
            _ => {}
        }
    }
    let open = |reached: &Reached| {
        let rooms = Vec::from_iter(unknown(&reached.rooms).map(|room| machine.places.of_room(room)));
        (rooms, Vec::from_iter(unknown(&reached.items).map(Id::index)))
    };
    for (point, is_bold) in
        [false, true].into_iter().flat_map(|is_bold| points.iter().rev().map(move |it| (it, is_bold)))
    {
        let mut before = Default::default();
        while let now = open(reached)
            && now != before
            && now != Default::default()
        {
            let trail = planner.tour(&machine.read(game.world, point), (&now.0, &now.1), is_bold, meter)?;
            reached.take_in(game, point, &pursuit.replay(game.run_from(point), &trail));
            before = now;
        }
    }
    Ok(())
}
