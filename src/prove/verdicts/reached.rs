//! The rooms, items and endings that are known to be reachable, or not to be.

use crate::engine::{State, View};
use crate::model::{EndingId, Id, ItemId, Place, RoomId, Table, Thing, Var};
use crate::prove::game::{Game, Run};
use crate::prove::task::Goal;
use crate::rules::library::TAKE;
use crate::rules::{Call, Happening, Move};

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

    /// Notes all that a game from a reachable state comes to.
    pub(super) fn take_in(&mut self, game: &Game<'_>, from: &State, run: &Run) {
        let (mut state, mut happenings) = (from.clone(), Vec::new());
        for (_, command) in &run.moves {
            happenings.clear();
            crate::engine::step(game.world, &mut state, command, &mut happenings);
            let is_plain_walk = match happenings[..] {
                [Happening::Entered(_), Happening::Walked { from, way }] => {
                    let exit = game.world.rooms[from].exit_at(way);
                    exit.is_some_and(|it| it.effects.is_empty() && game.world.rooms[it.to].on_enter.is_none())
                }
                _ => false,
            };
            if !is_plain_walk {
                self.note_items(game, &state);
            }
        }
        self.note(game, &state);
    }

    /// Walks to every room that it can and tries to take what is there, unless all are settled. This needs no budget,
    /// since it enters each room once.
    pub(super) fn walk_about(&mut self, game: &Game<'_>) {
        let is_wanted =
            unknown(&self.rooms).next().is_some() || unknown(&self.items).any(|it| game.world.items[it].portable);
        let (mut seen, mut open) =
            (game.world.rooms.map(|_| false), Vec::from_iter(is_wanted.then(|| State::clone(&game.start))));
        seen[game.start.room()] = true;
        while let Some(state) = open.pop() {
            let after = |command: &Move| {
                let mut next = state.clone();
                game.step(&mut next, command);
                next
            };
            self.rooms[state.room()] = Some(true);
            state.ending().into_iter().for_each(|ending| self.endings[ending] = Some(true));
            for item in Vec::from_iter(state.items_in(Place::Room(state.room())).filter(|&it| self.items[it].is_none()))
            {
                let takes = game.grounding.ways_to(TAKE.on(Thing::Item(item))).take(1);
                if takes.map(after).any(|next| View::new(game.world, &next).has(item)) {
                    self.items[item] = Some(true);
                }
            }
            let walks = game.grounding.in_room(state.room()).iter().filter(|it| it.named.is_empty());
            let walks = walks.filter(|it| it.made.builtin.and_then(Call::direction).is_some());
            open.extend(
                walks.map(|it| after(&it.made)).filter(|next| !std::mem::replace(&mut seen[next.room()], true)),
            );
        }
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

    pub(super) fn of(&mut self, goal: Goal) -> Option<&mut Option<bool>> {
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

pub(super) fn unknown<I: Id>(verdicts: &Table<I, Option<bool>>) -> impl Iterator<Item = I> {
    verdicts.iter().filter(|(_, verdict)| verdict.is_none()).map(|(id, _)| id)
}
