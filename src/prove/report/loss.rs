//! What the move into a dead end took away, and what needed it.

use std::collections::VecDeque;

use crate::engine::{State, View, can_walk};
use crate::graphs::reachable;
use crate::model::{Exit, Id, ItemId, Measure, Purpose, RoomId, Thing, Var, World};
use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{HELD, Label, Source, Test};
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
    /// What could have brought it back, but was used up earlier.
    pub spent: Option<Var>,
}

/// What needs a fact, on the way back from the goal.
#[derive(Clone, Copy, Default)]
struct Need {
    nearest: Option<Site>,
    /// The item whose place the last facts were about, and what needed the first of them. The rules between only move the
    /// item, as a thief does.
    of_item: Option<(ItemId, Option<Site>)>,
}

impl Need {
    fn turn_to(&mut self, item: Option<ItemId>) {
        if item != self.of_item.map(|(item, _)| item) {
            self.of_item = item.map(|item| (item, self.nearest));
        }
    }
}

/// What could follow `before` and cannot follow `after`, on the way to a win. The likeliest reason comes first. There is
/// none if it takes a search to see that `after` is dead.
pub fn losses(pursuit: &Pursuit<'_>, before: &State, after: &State, meter: &Meter<'_>) -> Search<Vec<Loss>> {
    let (world, machine, planner) = (pursuit.game.world, &*pursuit.machine, &mut *pursuit.planner.borrow_mut());
    let (relaxed, earlier) = (&mut planner.relaxed, machine.read(world, before));
    if ![before, after].iter().all(|state| machine.covers(world, state)) {
        return Ok(Vec::new());
    }
    relaxed.explore(machine, &pursuit.start, &[], meter)?;
    let at_first = relaxed.explored.clone();
    relaxed.explore(machine, &earlier, &[], meter)?;
    let possible = relaxed.explored.clone();
    relaxed.explore(machine, &machine.read(world, after), &[], meter)?;
    // From the goal backwards, through all that was possible and is no more.
    let (mut losses, mut seen) = (Vec::new(), relaxed.unmarked());
    let mut open = VecDeque::from([(relaxed.success, Need::default())]);
    while let Some((node, mut need)) = open.pop_front() {
        if relaxed.reaches(node) || !possible.has(node) || std::mem::replace(&mut seen[node], true) {
            continue;
        }
        match relaxed.graph.labels[node] {
            Label::Here(slot) => need.turn_to(machine.slots[slot].item()),
            Label::Literal(test, _) => need.turn_to(machine.slots[test.slot()].item()),
            Label::Gate(_) | Label::All | Label::Any | Label::Stays(_) | Label::Left(_) | Label::Reckless => {}
        }
        let lost = match relaxed.graph.labels[node] {
            Label::Gate(gate) => {
                need.nearest = Some(match relaxed.gates[gate].source {
                    Source::Move(made) => pursuit.task.branches[machine.moves[made].branch].site,
                    Source::Trigger(trigger) => machine.triggers[trigger].site,
                });
                None
            }
            Label::Here(slot) => machine.slots[slot].item().map(Lost::Stranded),
            Label::Literal(test, positive) => match (machine.slots[test.slot()].var, test) {
                (Var::Room, Test::Is(_, room)) if positive => Some(Lost::Room(machine.places.room_id(room))),
                (Var::Room | Var::Ending, _) => None,
                (Var::Place(item), Test::Within(..)) => Some(Lost::Stranded(item)),
                (var, _) if machine.test(test, &earlier) == positive => Some(Lost::Changed(var)),
                (Var::Place(item), Test::Is(_, HELD)) if positive => Some(Lost::Stranded(item)),
                _ => None,
            },
            Label::All | Label::Any | Label::Stays(_) | Label::Left(_) | Label::Reckless => None,
        };
        // Through the gates that could make it true again, to a count that they ask for.
        let asked = relaxed
            .graph
            .inputs(node)
            .iter()
            .flat_map(|&it| [it].into_iter().chain(relaxed.graph.inputs(it).iter().copied()));
        let mut asked =
            asked.filter(|&it| at_first.has(it) && !possible.has(it)).flat_map(|it| relaxed.graph.inputs(it));
        let spent = asked.find_map(|&it| match relaxed.graph.labels[it] {
            Label::Literal(test @ Test::AtLeast(slot, _), positive)
                if !possible.has(it) && machine.test(test, &pursuit.start) == positive =>
            {
                Some(machine.slots[slot].var).filter(|var| matches!(var, Var::Counter(_)))
            }
            _ => None,
        });
        let needed_by = need.of_item.and_then(|(_, site)| site).or(need.nearest);
        losses.extend(lost.map(|lost| Loss { lost, needed_by, spent: spent.filter(|&it| lost != Lost::Changed(it)) }));
        open.extend(relaxed.graph.inputs(node).iter().map(|&input| (input, need)));
        // The graph has no edge from a room to what happens to lie in it.
        open.extend(possible.supporter(node).map(|input| (input, need)));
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
    let wanders = |item: ItemId| world.items[item].moves_by_itself() && after.place(item).room().is_some();
    let rank = |loss: &Loss| match loss.lost {
        // Such people move in every turn, the last one too.
        Lost::Changed(Var::Place(item)) | Lost::Stranded(item) if wanders(item) => Some(6),
        Lost::Changed(Var::Counter(counter)) if world.counters[counter].measure == Measure::Route => Some(7),
        Lost::Changed(Var::Place(item)) | Lost::Stranded(item) if has_changed(Var::Place(item)) => Some(0),
        Lost::Changed(Var::Fired(_) | Var::QuestDone(_) | Var::QuestStarted(_)) => Some(5),
        // What a reply or a topic led to says more than that it is gone.
        Lost::Changed(Var::Flag(flag)) if !matches!(world.flags[flag].purpose, Purpose::Written | Purpose::Running) => {
            Some(3)
        }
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
