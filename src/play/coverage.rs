//! Which parts of a pack some games have reached.

use super::trace::Traced;
use crate::model::{
    Action, ActionId, EndingId, EventId, Origin, Owner, Recipe, RecipeId, RoomId, Table, TimerId, World,
};
use crate::rules::Happening;
use crate::sorting::Sorting;
use crate::source::Span;

pub struct Coverage {
    rooms: Table<RoomId, bool>,
    recipes: Table<RecipeId, bool>,
    actions: Table<ActionId, bool>,
    events: Table<EventId, bool>,
    endings: Table<EndingId, bool>,
    timers: Table<TimerId, bool>,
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
            timers: world.timers.map(|_| false),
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
                Happening::Expired(timer) => self.timers[timer] = true,
                Happening::Ended(ending) => self.endings[ending] = true,
                _ => {}
            }
        }
    }

    pub fn tallies(&self, world: &World) -> Vec<Tally> {
        let by_id = |span: Span, id: &str| (span, format!("`{id}`"));
        let pair = |it: &Recipe| format!("`{}` + `{}`", world.thing_id(it.a.value), world.thing_id(it.b.value));
        let actions = |kind, is_of_kind: fn(&Action) -> bool| {
            let reached = self.actions.iter().filter(|&(id, _)| is_of_kind(&world.actions[id]));
            tally(kind, reached, |id| (world.actions[id].span, action_name(world, id)))
        };
        let timer = |id| &world.counters[world.timers[id].counter];
        let newer = [
            actions("topic", |action| action.topic().is_some()),
            tally("timer", self.timers.iter(), |id| by_id(timer(id).span, &timer(id).id)),
        ];
        let always = [
            tally("room", self.rooms.iter(), |id| by_id(world.rooms[id].span, &world.rooms[id].id)),
            tally("recipe", self.recipes.iter(), |id| (world.recipes[id].span, pair(&world.recipes[id]))),
            actions("action", Action::is_plain),
            tally("event", self.events.iter(), |id| by_id(world.events[id].span, &world.events[id].id)),
            tally("ending", self.endings.iter(), |id| by_id(world.endings[id].span, &world.endings[id].id)),
        ];
        always.into_iter().chain(newer.into_iter().filter(|tally| tally.total > 0)).collect()
    }
}

/// "`pull` on `lever`".
pub fn action_name(world: &World, id: ActionId) -> String {
    let action = &world.actions[id];
    let verb = action.verbs.first().map_or("", |verb| verb.as_str());
    let words = action.words.first().map(|words| format!(" {}", words.value)).unwrap_or_default();
    let with = action.with.first().map(|with| format!(" with {}", world.selector_name(with.value))).unwrap_or_default();
    let target =
        action.target.first().map(|it| format!(" on {}{with}", world.selector_name(it.value))).unwrap_or_default();
    match (action.owner, &action.origin) {
        (Owner::World, _) => format!("`{verb}{words}`{target}"),
        (Owner::Room(room), _) => format!("`{verb}{words}`{target} in `{}`", world.rooms[room].id),
        (Owner::Thing(thing), Origin::Action) => format!("`{verb}{words}` on `{}`{with}", world.thing_id(thing)),
        (Owner::Thing(person), Origin::Topic(topic)) => format!("`{}` of `{}`", topic.id, world.thing_id(person)),
        (Owner::Thing(person), Origin::UnknownTopic) => format!("`unknown_topic` of `{}`", world.thing_id(person)),
    }
}

fn tally<'a, I>(
    kind: &'static str,
    reached: impl Iterator<Item = (I, &'a bool)> + Clone,
    name: impl Fn(I) -> (Span, String),
) -> Tally {
    let mut missed: Vec<_> = reached.clone().filter(|(_, is_reached)| !**is_reached).map(|(id, _)| name(id)).collect();
    missed.order_by(Ord::cmp);
    Tally { kind, total: reached.count(), missed }
}
