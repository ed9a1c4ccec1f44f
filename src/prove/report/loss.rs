//! What the move into a dead end took away, and what needed it.

use crate::engine::{State, View, can_walk};
use crate::graphs::reachable;
use crate::model::{Exit, Id, ItemId, Place, RoomId, Thing, Var, World};
use crate::prove::budget::{Meter, Search};
use crate::prove::lower::Comparison;
use crate::prove::pursuit::Pursuit;
use crate::prove::task::value_of;
use crate::rules::Site;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lost {
    /// The move changed this, and nothing can change it back.
    Changed(Var),
    /// The item is where it was, but can no longer be got at.
    Stranded(ItemId),
    Room(RoomId),
}

impl Lost {
    /// The item, if it is the place of one that is lost.
    pub fn item(self) -> Option<ItemId> {
        if let Self::Changed(Var::Place(item)) | Self::Stranded(item) = self { Some(item) } else { None }
    }
}

pub struct Loss {
    pub lost: Lost,
    pub needed_by: Option<Site>,
}

/// What could follow `before` and cannot follow `after`, on the way to a win. The likeliest reason comes first. There is
/// none if it takes a search to see that `after` is dead.
pub fn losses(pursuit: &Pursuit<'_>, before: &State, after: &State, meter: &Meter<'_>) -> Search<Vec<Loss>> {
    let (world, task) = (pursuit.game.world, &pursuit.task);
    let mut losses = Vec::new();
    for basis in [before, after] {
        pursuit.with_planner(basis, meter, |planner, _| {
            let (model, relaxed) = (&planner.model, &mut planner.relaxed);
            if !losses.is_empty() || ![before, after].iter().all(|state| model.values.cover(world, state)) {
                return Ok(());
            }
            let (earlier, later) = (model.read(task, before), model.read(task, after));
            relaxed.explore(&earlier, &[], meter)?;
            let possible = relaxed.explored.clone();
            relaxed.explore(&later, &[], meter)?;
            for (atom, positive, user) in relaxed.losses(&possible) {
                let needed_by = user.map(|it| task.branches[model.transitions[it].branch].site);
                let lost = match (model.vars[atom.slot()], atom) {
                    (Var::Room, Comparison::Is(_, room)) if positive => Lost::Room(RoomId::from_index(room as usize)),
                    (Var::Room | Var::Ending, _) => continue,
                    (var, _) if atom.holds(earlier[atom.slot()]) == positive => Lost::Changed(var),
                    (Var::Place(item), _) if positive && atom.holds(Place::Inventory.code()) => Lost::Stranded(item),
                    _ => continue,
                };
                losses.push(Loss { lost, needed_by });
            }
            Ok(())
        })?;
    }
    Ok(ranked(world, before, after, losses))
}

/// The room in which `item` lies, by itself or inside others.
pub fn room_of(state: &State, item: ItemId) -> Option<RoomId> {
    state.place(state.holders(state.place(item)).last().unwrap_or(item)).room()
}

/// Keeps the losses that are causes, and leaves out those that only follow from them.
fn ranked(world: &World, before: &State, after: &State, all: Vec<Loss>) -> Vec<Loss> {
    let (is_ahead, was_near) = (rooms_ahead(world, after, |_, _| true), rooms_ahead(world, before, can_walk));
    let has_changed = |var| value_of(world, before, var) != value_of(world, after, var);
    let was_put_down = |item| View::new(world, before).has(item) || before.place(item) != world.items[item].start;
    let rank = |loss: &Loss| match loss.lost {
        Lost::Changed(Var::Place(item)) | Lost::Stranded(item) if has_changed(Var::Place(item)) => Some(0),
        Lost::Changed(Var::Fired(_) | Var::QuestDone(_) | Var::QuestStarted(_)) => Some(5),
        Lost::Changed(_) => Some(2),
        Lost::Stranded(item) => match room_of(after, item)? {
            _ if was_put_down(item) => Some(1),
            room if !is_ahead[room.index()] || was_near[room.index()] => Some(3),
            _ => Some(6),
        },
        Lost::Room(_) if matches!(loss.needed_by, Some(Site::Exit(..) | Site::Thing(Thing::Item(_)))) => Some(7),
        Lost::Room(_) => Some(4),
    };
    let Some(best) = all.iter().filter_map(rank).min() else { return Vec::new() };
    let mut kept: Vec<Loss> = Vec::new();
    for mut loss in all.into_iter().filter(|loss| rank(loss) == Some(best)) {
        // Taking or dropping an item is never what it was needed for.
        loss.needed_by.take_if(|&mut site| Some(site) == loss.lost.item().map(Thing::Item).map(Site::Thing));
        if let Lost::Stranded(item) = loss.lost
            && best == 0
        {
            loss.lost = Lost::Changed(Var::Place(item));
        }
        match kept.iter_mut().find(|known| known.lost == loss.lost) {
            Some(known) => known.needed_by = known.needed_by.or(loss.needed_by),
            None => kept.push(loss),
        }
    }
    // Those further from the goal are mostly needed only in order to get the first.
    let first_need = kept.first().and_then(|loss| loss.needed_by);
    kept.retain(|loss| best < 3 || loss.needed_by == first_need);
    kept
}

/// The rooms that the exits which pass `is_open` lead to from the player's.
fn rooms_ahead(world: &World, state: &State, is_open: impl Fn(View<'_>, &Exit) -> bool) -> Vec<bool> {
    reachable(world.rooms.len(), vec![state.room().index()], |index| {
        let room = RoomId::from_index(index);
        let (view, is_open) = (View::new(world, state).standing_in(room), &is_open);
        world.rooms[room].exits.iter().filter(move |exit| is_open(view, exit)).map(|exit| exit.to.index())
    })
}
