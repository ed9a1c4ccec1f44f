//! Which parts of a pack some games have reached.

use super::trace::Traced;
use crate::model::{ActionId, EndingId, EventId, Id, Owner, Recipe, RecipeId, RoomId, Table, World};
use crate::rules::Happening;
use crate::source::Span;

pub struct Coverage {
    rooms: Table<RoomId, bool>,
    recipes: Table<RecipeId, bool>,
    actions: Table<ActionId, bool>,
    events: Table<EventId, bool>,
    endings: Table<EndingId, bool>,
}

/// One kind of content.
pub struct Tally {
    pub kind: &'static str,
    pub total: usize,
    /// Each with a few words that name it.
    pub missed: Vec<(Span, String)>,
}

impl Coverage {
    pub fn new(world: &World) -> Self {
        Self {
            rooms: world.rooms.map(|_| false),
            recipes: world.recipes.map(|_| false),
            actions: world.actions.map(|_| false),
            events: world.events.map(|_| false),
            endings: world.endings.map(|_| false),
        }
    }

    pub fn add(&mut self, world: &World, trace: &[Traced]) {
        self.rooms[world.start] = true;
        for traced in trace {
            match traced.happening {
                Happening::Entered(room) => self.rooms[room] = true,
                Happening::Combined(recipe) => self.recipes[recipe] = true,
                Happening::ActionRan(action) => self.actions[action] = true,
                Happening::ActionRefused(id) => {
                    // Refusing is all that such an action is for.
                    let action = &world.actions[id];
                    self.actions[id] |= action.effects.is_empty() && action.response.is_none();
                }
                Happening::EventFired(event) => self.events[event] = true,
                Happening::Ended(ending) => self.endings[ending] = true,
                _ => {}
            }
        }
    }

    pub fn tallies(&self, world: &World) -> [Tally; 5] {
        let by_id = |span: Span, id: &str| (span, format!("`{id}`"));
        let pair = |it: &Recipe| format!("`{}` + `{}`", world.thing_id(it.a.value), world.thing_id(it.b.value));
        [
            tally("room", &self.rooms, |id| by_id(world.rooms[id].span, &world.rooms[id].id)),
            tally("recipe", &self.recipes, |id| (world.recipes[id].span, pair(&world.recipes[id]))),
            tally("action", &self.actions, |id| (world.actions[id].span, action_name(world, id))),
            tally("event", &self.events, |id| by_id(world.events[id].span, &world.events[id].id)),
            tally("ending", &self.endings, |id| by_id(world.endings[id].span, &world.endings[id].id)),
        ]
    }
}

/// "`pull` on `lever`".
pub fn action_name(world: &World, id: ActionId) -> String {
    let action = &world.actions[id];
    let verb = action.verbs.first().map_or("", |verb| verb.as_str());
    let words = action.words.first().map(|words| format!(" {}", words.value)).unwrap_or_default();
    let with = action.with.first().map(|with| format!(" with `{}`", world.thing_id(with.value))).unwrap_or_default();
    match action.owner {
        Owner::World => format!("`{verb}{words}`"),
        Owner::Room(room) => format!("`{verb}{words}` in `{}`", world.rooms[room].id),
        Owner::Thing(thing) => format!("`{verb}{words}` on `{}`{with}", world.thing_id(thing)),
    }
}

fn tally<I: Id>(kind: &'static str, reached: &Table<I, bool>, name: impl Fn(I) -> (Span, String)) -> Tally {
    let mut missed: Vec<_> = reached.ids().filter(|&id| !reached[id]).map(name).collect();
    missed.sort();
    Tally { kind, total: reached.len(), missed }
}
