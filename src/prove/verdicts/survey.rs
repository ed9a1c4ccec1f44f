//! Which rooms, items and endings can be reached.

use crate::engine::{State, View};
use crate::model::{EndingId, Id, ItemId, RoomId, Table, Var};
use crate::prove::budget::{Halt, Meter, Search, attempt};
use crate::prove::game::{Game, Run};
use crate::prove::pursuit::{FIRST_EFFORT, Methods, Pursuit, Turns};
use crate::prove::task::Goal;
use crate::rules::Happening;

/// `None` is unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reached {
    pub rooms: Table<RoomId, Option<bool>>,
    pub items: Table<ItemId, Option<bool>>,
    pub endings: Table<EndingId, Option<bool>>,
}

impl Reached {
    pub(super) fn at_start(game: &Game<'_>) -> Self {
        let world = game.world;
        let mut reached = Self {
            rooms: world.rooms.map(|_| None),
            items: world.items.map(|_| None),
            endings: world.endings.map(|_| None),
        };
        reached.note(game, &game.start);
        reached
    }

    /// Notes all that a game from the start comes to.
    pub(super) fn take_in(&mut self, game: &Game<'_>, run: &Run) {
        let (mut state, mut happenings) = (State::clone(&game.start), Vec::new());
        for (_, command) in &run.moves {
            happenings.clear();
            crate::engine::step(game.world, &mut state, command, &mut happenings);
            let is_plain_walk = match happenings[..] {
                [Happening::Entered(_), Happening::Walked { from, direction }] => {
                    game.world.rooms[from].exit(direction).is_some_and(|exit| exit.effects.is_empty())
                }
                _ => false,
            };
            if !is_plain_walk {
                self.note_items(game, &state);
            }
        }
        self.note(game, &state);
    }

    pub(super) fn note(&mut self, game: &Game<'_>, state: &State) {
        self.note_items(game, state);
        self.rooms.ids().filter(|&room| state.bit(Var::Visited(room))).for_each(|room| self.rooms[room] = Some(true));
        state.ending().into_iter().for_each(|ending| self.endings[ending] = Some(true));
    }

    fn note_items(&mut self, game: &Game<'_>, state: &State) {
        let view = View::new(game.world, state);
        for item in self.items.ids() {
            if self.items[item].is_none() && view.has(item) {
                self.items[item] = Some(true);
            }
        }
    }

    pub(super) fn open_goals(&self) -> Vec<Goal> {
        let (rooms, items) = (unknown(&self.rooms).map(Goal::Room), unknown(&self.items).map(Goal::Item));
        unknown(&self.endings).map(Goal::Ending).chain(items).chain(rooms).collect()
    }

    fn of(&mut self, goal: Goal) -> Option<&mut Option<bool>> {
        match goal {
            Goal::Room(room) => Some(&mut self.rooms[room]),
            Goal::Item(item) => Some(&mut self.items[item]),
            Goal::Ending(ending) => Some(&mut self.endings[ending]),
            _ => None,
        }
    }

    pub(super) fn rule_out(&mut self, goal: Goal) {
        self.of(goal).into_iter().for_each(|verdict| *verdict = verdict.or(Some(false)));
    }
}

fn unknown<I: Id>(verdicts: &Table<I, Option<bool>>) -> impl Iterator<Item = I> {
    verdicts.iter().filter(|(_, verdict)| verdict.is_none()).map(|(id, _)| id)
}

/// A few playthroughs settle most of what can be reached, and the relaxation most of the rest. Each that is left then
/// becomes the goal of a search, until it is `given_up` because no effort would help.
pub fn survey(
    pursuit: &Pursuit<'_>,
    reached: &mut Reached,
    given_up: &mut Vec<Goal>,
    effort: u64,
    meter: &Meter<'_>,
) -> Search<()> {
    let (game, methods) = (&pursuit.game, pursuit.methods);
    if effort == FIRST_EFFORT && methods.plans {
        attempt(tour(game, methods, reached, meter))?;
    }
    let mut turns = Turns::default();
    for goal in reached.open_goals() {
        if given_up.contains(&goal) || reached.of(goal).is_some_and(|verdict| verdict.is_some()) {
            continue;
        }
        let find = |goal| Pursuit::new(game, goal, methods, meter)?.find(&game.start, effort, meter);
        let found = match goal {
            Goal::Ending(ending) if effort == FIRST_EFFORT => find(Goal::EndingAlone(ending)).or_else(|_| find(goal)),
            _ => find(goal),
        };
        given_up.extend(matches!(found, Err(Halt::Unable)).then_some(goal));
        match turns.note(found)? {
            Some(Some(run)) => reached.take_in(game, &run),
            Some(None) => reached.rule_out(goal),
            None => {}
        }
    }
    if reached.open_goals().is_empty() { Ok(()) } else { turns.halt() }
}

fn tour(game: &Game<'_>, methods: Methods, reached: &mut Reached, meter: &Meter<'_>) -> Search<()> {
    if unknown(&reached.rooms).next().is_none() && unknown(&reached.items).next().is_none() {
        return Ok(());
    }
    let pursuit = Pursuit::new(game, Goal::Survey, methods, meter)?;
    let planner = &mut *pursuit.narrow.borrow_mut();
    let start = planner.model.read(&pursuit.task, &game.start);
    planner.relaxed.explore(&start, &[], meter)?;
    for goal in reached.open_goals() {
        let relaxed = &planner.relaxed;
        match goal {
            Goal::Room(room) if !relaxed.reaches(relaxed.rooms[room.index()]) => reached.rule_out(goal),
            Goal::Item(item) if !relaxed.reaches(relaxed.items[item.index()]) => reached.rule_out(goal),
            _ => {}
        }
    }
    loop {
        let rooms: Vec<_> = unknown(&reached.rooms).map(Id::index).collect();
        let items: Vec<_> = unknown(&reached.items).map(Id::index).collect();
        let trail = planner.tour(&start, &rooms, &items, meter)?;
        reached.take_in(game, &pursuit.replay(&planner.model, game.run_from(&game.start), &trail));
        if unknown(&reached.rooms).count() + unknown(&reached.items).count() == rooms.len() + items.len() {
            return Ok(());
        }
    }
}
