//! What the graph's nodes stand for.

use crate::model::{
    ActionId, CounterId, Direction, EndingId, EventId, FlagId, ItemId, Owner, Place, QuestId, RecipeId, RoomId, Thing,
    World,
};
use crate::source::Span;

/// Something that may be true at some moment of some game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The player stands there, which is more than being carried through it within one move.
    In(RoomId),
    Visited(RoomId),
    /// The player stands anywhere but in the first room.
    Away,
    Lit(RoomId),
    /// The player stands there, and it is lit.
    Seen(RoomId),
    /// The player has a light that shines.
    CarriedLight,
    /// An effect has left a light that shines in the player's room, whichever that was.
    DroppedLight,

    Present(Thing),
    Open(Thing, bool),
    Locked(Thing, bool),
    /// Present, where the pack put it.
    Found(ItemId),
    /// Directly in the inventory.
    Carried(ItemId),
    Has(ItemId),
    AtHand(ItemId),
    /// Left by an effect in the player's room, whichever that was.
    Dropped(ItemId),
    /// No longer where it started.
    Moved(ItemId),
    /// It shines, or is open and holds something that glows.
    Glows(ItemId),
    Switched(ItemId, bool),
    /// Put there by the pack.
    Placed(ItemId, Place),
    /// Put there by the pack or by the player.
    At(ItemId, Place),

    Flag(FlagId, bool),
    Above(CounterId, i32),
    Below(CounterId, i32),
    Added {
        counter: CounterId,
        amount: i32,
        once: bool,
    },
    Set(CounterId, i32),
    QuestDone(QuestId),
    Ended(EndingId),

    /// A built-in runs in spite of this action, the first of those that take its verb over.
    Allowed(ActionId),
    /// An action with `continue` has run.
    Continued(ActionId),
    /// An action that continues has run, after which a walk may follow that the room's own actions never saw.
    Detour,
    /// Never true, for the reason that has this index among the clashes.
    Clash(u32),

    /// Its first input says that the player has come this far; the others are what may stop them there.
    Rule(Site),
    All,
    Any,
}

impl Fact {
    /// The thing that is here, there or carried, if the fact is of that kind.
    pub fn subject(self) -> Option<Thing> {
        match self {
            Self::Present(thing) => Some(thing),
            Self::Found(item) | Self::Carried(item) | Self::Has(item) | Self::AtHand(item) | Self::At(item, _) => {
                Some(Thing::Item(item))
            }
            _ => None,
        }
    }
}

/// A part of the pack that has conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Site {
    Exit(RoomId, Direction),
    Action(ActionId),
    Recipe(RecipeId),
    Event(EventId),
    QuestStart(QuestId),
    Quest(QuestId),
    Ending(EndingId),
    /// Seeing a dark room.
    Sight(RoomId),
    /// Getting at what a container holds.
    Lid(ItemId),
    /// Unlocking with a key.
    Lock(Thing),
    Take(ItemId),
    /// A part of a text, or a `dark_when`: nothing waits on it.
    Aside,
}

impl Site {
    /// "the action `pull` of `lever`".
    pub fn name(self, world: &World) -> String {
        match self {
            Self::Exit(room, direction) => format!("the exit `{direction}` of `{}`", world.rooms[room].id),
            Self::Action(id) => {
                let action = &world.actions[id];
                let verb = action.verbs.first().map_or("", |verb| verb.as_str());
                match action.owner {
                    Owner::World => format!("the action `{verb}`"),
                    Owner::Room(room) => format!("the action `{verb}` of `{}`", world.rooms[room].id),
                    Owner::Thing(thing) => format!("the action `{verb}` of `{}`", world.thing_id(thing)),
                }
            }
            Self::Recipe(id) => {
                let [a, b] = [world.recipes[id].a, world.recipes[id].b].map(|thing| world.thing_id(thing.value));
                format!("the combination of `{a}` and `{b}`")
            }
            Self::Event(event) => format!("the event `{}`", world.events[event].id),
            Self::QuestStart(quest) | Self::Quest(quest) => format!("the quest `{}`", world.quests[quest].id),
            Self::Ending(ending) => format!("the ending `{}`", world.endings[ending].id),
            Self::Sight(room) => format!("`{}`", world.rooms[room].id),
            Self::Lid(item) | Self::Take(item) => format!("`{}`", world.items[item].id),
            Self::Lock(thing) => format!("`{}`", world.thing_id(thing)),
            Self::Aside => "a condition".into(),
        }
    }

    pub fn span(self, world: &World) -> Span {
        match self {
            Self::Exit(room, direction) => world.rooms[room].exit(direction).map_or(world.span, |exit| exit.span),
            Self::Action(action) => world.actions[action].span,
            Self::Recipe(recipe) => world.recipes[recipe].span,
            Self::Event(event) => world.events[event].span,
            Self::QuestStart(quest) | Self::Quest(quest) => world.quests[quest].span,
            Self::Ending(ending) => world.endings[ending].span,
            Self::Sight(room) => world.rooms[room].span,
            Self::Lid(item) | Self::Take(item) => world.items[item].span,
            Self::Lock(thing) => world.thing_span(thing),
            Self::Aside => world.span,
        }
    }
}

/// Why something is impossible whatever the player has done.
#[derive(Clone, Copy, Debug)]
pub enum Clash {
    /// A condition cannot hold together with the one that was written here, earlier in its list.
    Conditions(Span),
    /// A condition is only ever judged in this room, where it is false.
    WrongRoom(RoomId),
    /// A thing that never leaves its room is wanted in another.
    Elsewhere(Thing, RoomId),
    /// Two things that never move share no room.
    Apart(Thing, Thing),
    /// A counter's `at_least` is above its `at_most`.
    EmptyRange,
    /// `not: visited` of the first room.
    StartIsVisited,
    /// `not` of something that is always true.
    NotAlways,
}
