//! The parts of a pack from which rules come.

use crate::model::{
    ActionId, Barrier, Condition, Effect, EndingId, EventId, Exit, ItemId, Op, Owner, QuestId, RecipeId, RoomId,
    RoutineId, Text, Thing, Way, World, Write, required_rooms,
};
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    /// Or a barrier.
    Exit(RoomId, Way),
    Action(ActionId),
    Recipe(RecipeId),
    Event(EventId),
    Routine(RoutineId),
    QuestStart(QuestId),
    Quest(QuestId),
    Ending(EndingId),
    /// A built-in verb on this thing.
    Thing(Thing),
    /// Seeing a dark room.
    Sight(RoomId),
    /// Getting at what a container holds.
    Lid(ItemId),
    /// Picking an item up.
    Take(ItemId),
    /// A part of a text, or a `dark_when`: nothing waits on it.
    Aside,
}

impl Site {
    pub fn span(self, world: &World) -> Span {
        match self {
            Self::Exit(..) => {
                self.exit(world).map(|it| it.span).or(self.barrier(world).map(|it| it.span)).unwrap_or(world.span)
            }
            Self::Routine(routine) => world.routines[routine].span,
            Self::Action(action) => world.actions[action].span,
            Self::Recipe(recipe) => world.recipes[recipe].span,
            Self::Event(event) => world.events[event].span,
            Self::QuestStart(quest) | Self::Quest(quest) => world.quests[quest].span,
            Self::Ending(ending) => world.endings[ending].span,
            Self::Sight(room) => world.rooms[room].span,
            Self::Lid(item) | Self::Take(item) => world.items[item].span,
            Self::Thing(thing) => world.thing_span(thing),
            Self::Aside => world.span,
        }
    }

    /// The conditions that the writer gave it.
    pub fn conditions(self, world: &World) -> &[Condition] {
        match self {
            Self::Exit(..) => self.exit(world).map_or(&[], |exit| &exit.requires),
            Self::Action(action) => &world.actions[action].requires,
            Self::Recipe(recipe) => &world.recipes[recipe].requires,
            Self::Event(event) => &world.events[event].when,
            Self::Routine(routine) => &world.routines[routine].when,
            Self::QuestStart(quest) => &world.quests[quest].starts_when,
            Self::Quest(quest) => &world.quests[quest].done_when,
            Self::Ending(ending) => world.endings[ending].when.as_deref().unwrap_or_default(),
            Self::Thing(_) | Self::Sight(_) | Self::Lid(_) | Self::Take(_) | Self::Aside => &[],
        }
    }

    /// The effects that the writer gave it.
    pub fn effects(self, world: &World) -> &[Effect] {
        match self {
            Self::Exit(..) => self.exit(world).map_or(&[], |exit| &exit.effects),
            Self::Action(action) => &world.actions[action].effects,
            Self::Recipe(recipe) => &world.recipes[recipe].effects,
            Self::Event(event) => &world.events[event].effects,
            Self::Routine(routine) => &world.routines[routine].effects,
            Self::Quest(quest) => &world.quests[quest].effects,
            Self::QuestStart(_) | Self::Ending(_) => &[],
            Self::Thing(_) | Self::Sight(_) | Self::Lid(_) | Self::Take(_) | Self::Aside => &[],
        }
    }

    /// What the writer has it say when its conditions fail. A hidden exit does not give itself away.
    pub fn fail_text(self, world: &World) -> Option<&Text> {
        match self {
            Self::Action(action) => world.actions[action].fail_text.as_ref(),
            Self::Recipe(recipe) => world.recipes[recipe].fail_text.as_ref(),
            _ if let Some(barrier) = self.barrier(world) => Some(&barrier.fail_text),
            _ => self.exit(world).filter(|exit| !exit.hidden)?.fail_text.as_deref(),
        }
    }

    /// The rooms from which its `goto` can take the player to `to`. Empty for anywhere.
    pub fn origins(self, world: &World, to: RoomId) -> Vec<RoomId> {
        let things: &[Thing] = match self {
            Self::Exit(room, _) => return vec![room],
            Self::Action(id) => match world.actions[id].owner {
                Owner::Room(room) => return vec![room],
                Owner::Thing(thing) => &[thing],
                Owner::World => &[],
            },
            Self::Recipe(id) => &[world.recipes[id].a.value, world.recipes[id].b.value],
            _ => &[],
        };
        let starts = things.iter().map(|&thing| match thing {
            Thing::Door(door) => world.doors[door].rooms.clone(),
            Thing::Item(item) => match &world.items[item] {
                item if !item.rooms.is_empty() => item.rooms.to_vec(),
                item if item.portable || item.person.is_some() || item.vehicle.is_some() => Vec::new(),
                item => Vec::from_iter(item.start.room()),
            },
        });
        let branches = rooms_before_goto(self.effects(world).iter().map(|effect| &effect.op), to).unwrap_or_default();
        let known = [branches, required_rooms(self.conditions(world))];
        known.into_iter().chain(starts).find(|rooms| !rooms.is_empty()).unwrap_or_default()
    }

    pub fn exit(self, world: &World) -> Option<&Exit> {
        if let Self::Exit(room, way) = self { world.rooms[room].exit_at(way) } else { None }
    }

    pub fn barrier(self, world: &World) -> Option<&Barrier> {
        let Self::Exit(room, way) = self else { return None };
        world.rooms[room].barriers.iter().find(|barrier| barrier.way == way)
    }
}

/// The rooms that the `if`s around each `goto` to `to` ask for. `None` if there is a `goto` around which none does.
fn rooms_before_goto<'a>(ops: impl IntoIterator<Item = &'a Op>, to: RoomId) -> Option<Vec<RoomId>> {
    let mut rooms = Vec::new();
    for op in ops {
        if let Op::If(when, then, otherwise) = op {
            let asked = || Some(required_rooms(std::slice::from_ref(when))).filter(|rooms| !rooms.is_empty());
            rooms.extend(rooms_before_goto(then, to).or_else(asked)?);
            rooms.extend(rooms_before_goto(otherwise, to)?);
        } else if Op::writes([op]).iter().any(|write| matches!(*write, Write::Enter(room, _) if room == to)) {
            return None;
        }
    }
    Some(rooms)
}
