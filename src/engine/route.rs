//! Planning a `go to`: the shortest way that the player knows and could walk now.

use std::collections::VecDeque;

use super::view::View;
use crate::model::{Direction, Exit, Id, RoomId, Var};
use crate::rules::library::walk_checks;
use crate::rules::{Move, Sequel};

/// The steps to the nearest of `goals` through visited rooms on the map, each with the room that it should end in. Ties go by
/// compass order. `walk` gives the move that a player would make from a room, if any action may hear it.
pub fn route(
    view: View<'_>,
    goals: &[RoomId],
    walk: impl Fn(RoomId, Direction) -> Option<Move>,
) -> Option<Vec<(Direction, RoomId)>> {
    let rooms = &view.world.rooms;
    let mut is_goal = fixedbitset::FixedBitSet::with_capacity(rooms.len());
    is_goal.extend(goals.iter().map(|goal| goal.index()));
    let mut came_by: Vec<Option<(RoomId, Direction)>> = vec![None; rooms.len()];
    let mut queue = VecDeque::from_iter(Some(view.room).filter(|&room| rooms[room].mapped));
    while let Some(mut room) = queue.pop_front() {
        if is_goal[room.index()] {
            let mut steps = Vec::new();
            while let Some((from, direction)) = came_by[room.index()] {
                steps.push((direction, room));
                room = from;
            }
            steps.reverse();
            return Some(steps);
        }
        let there = view.standing_in(room);
        for exit in &rooms[room].exits {
            let is_new = exit.to != view.room && came_by[exit.to.index()].is_none();
            if is_new
                && view.state.bit(Var::Visited(exit.to))
                && rooms[exit.to].mapped
                && can_walk(there, exit)
                && !walk(room, exit.direction).is_some_and(|made| is_taken_over(there, &made))
            {
                came_by[exit.to.index()] = Some((room, exit.direction));
                queue.push_back(exit.to);
            }
        }
    }
    None
}

/// Whether the built-in would pass the exit now.
pub fn can_walk(view: View<'_>, exit: &Exit) -> bool {
    walk_checks(view.world, view.room, exit).checks.iter().all(|check| view.all_hold(check.need.conditions()))
}

/// Whether an action would run or refuse.
fn is_taken_over(view: View<'_>, command: &Move) -> bool {
    command.cases(view.world).any(|case| match case.action {
        Some(action) => view.all_hold(&view.world.actions[action].requires),
        None => matches!(case.sequel, Sequel::Refusal(_)),
    })
}
