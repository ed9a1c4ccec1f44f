//! The entries of each kind of content file.

use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};

use super::people::Person;
use super::script::*;
use super::values::*;
use crate::model::{Direction, Gender};
use crate::source::{Spanned, Str};

/// A place in which the player can be.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Room {
    /// The name by which the pack refers to this room: letters, digits, `_` and `-`.
    pub id: NewId,
    /// The name that players see, and type after `go to`.
    pub name: Phrase,
    /// The gender of its name, in a language whose articles need it.
    pub gender: Option<Gender>,
    /// Whether its name is plural. Default: guessed from the name.
    pub plural: Option<bool>,
    /// Whether its name takes no article, as `Paris` does. Default: false.
    pub proper: Option<bool>,
    /// Irregular forms of its noun, by case, such as `dative: Herzen`.
    pub forms: Option<Box<Named<Phrase>>>,
    /// What `look` shows.
    pub description: Text,
    /// The items that start here.
    #[serde(default)]
    pub items: Vec<ItemRef>,
    /// If true, the room needs a light. Default: false.
    pub dark: Option<Spanned<bool>>,
    /// In place of `dark`: the room is dark while all of these hold.
    pub dark_when: Option<Spanned<NonEmpty<Spanned<Condition>>>>,
    /// Actions that are usable here.
    #[serde(default)]
    pub actions: Vec<Spanned<Action>>,
    /// The ways out, by direction. An exit goes one way: write the way back in the other room.
    #[serde(default)]
    pub exits: Exits,
    /// Things that can be examined, and that need no id.
    #[serde(default)]
    pub scenery: Box<[Scenery]>,
    /// What happens each time the player comes here, however they came.
    pub on_enter: Option<Box<OnEnter>>,
    /// If false, the room is kept off the player's map and out of `go to`, as in a maze. Default: true.
    pub mapped: Option<bool>,
    /// Added to the score when the room is first visited.
    pub points: Option<Box<Amount>>,
}

/// Part of a room that can be examined.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The name that players type.
    pub name: Phrase,
    /// Other names that players may type.
    #[serde(default)]
    pub aliases: Vec<Phrase>,
    /// Words that players may put in front of any of its names.
    #[serde(default)]
    pub adjectives: Vec<Phrase>,
    /// The gender of its name, in a language whose articles need it.
    pub gender: Option<Gender>,
    /// Whether its name is plural. Default: guessed from the name.
    pub plural: Option<bool>,
    /// Whether its name takes no article. Default: guessed from the name.
    pub proper: Option<bool>,
    /// Irregular forms of its noun, by case, such as `dative: Herzen`.
    pub forms: Option<Box<Named<Phrase>>>,
    /// What `examine` shows.
    pub description: Option<Text>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct OnEnter {
    /// What changes, in order, before the effects of the exit.
    #[serde(default)]
    pub effects: Effects,
    /// Shown after the room's description.
    pub response: Option<Text>,
}

/// In the order written. A list, since twelve optional fields would make every room twelve exits large.
#[derive(Debug, Default, JsonSchema)]
#[schemars(inline, description = "")]
pub struct Exits(#[schemars(schema_with = "exits_schema")] pub Vec<(Spanned<Str>, Option<Ways>)>);

/// What one direction holds.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ways {
    One(Box<Spanned<Exit>>),
    List(Spanned<NonEmpty<Spanned<Exit>>>),
    /// A room's id alone. Most exits are, and need not take the memory of a whole [`Exit`].
    To(Spanned<RoomRef>),
}

impl<'de> Deserialize<'de> for Exits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Exits", &Direction::NAMES, Pairs(PhantomData)).map(Self)
    }
}

fn exits_schema(generator: &mut SchemaGenerator) -> Schema {
    let exit = generator.subschema_for::<Exit>();
    let property = |name: &str| {
        let description = format!("Where `go {name}` leads: a room's id, a map with `to`, or a list of those.");
        (name.to_owned(), serde_json::json!({"description": description, "allOf": [exit]}))
    };
    let properties = serde_json::Map::from_iter(Direction::NAMES.map(property));
    json_schema!({"type": "object", "properties": properties, "additionalProperties": false})
}

/// A room's id, or a map with `to`. Of a list of them, a walk meets the first whose `requires` hold, or else the last.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("type" = ["string", "number", "boolean", "object", "array", "null"], "x-refers-to" = "room"))]
#[schemars(extend("items" = {"allOf": [{"$ref": "#/definitions/Exit"}], "not": {"type": ["array", "null"]}}))]
#[schemars(extend("minItems" = 1))]
pub struct Exit {
    /// The room beyond. Without it, the exit only refuses with its `fail_text`, and is not listed.
    pub to: Option<RoomRef>,
    /// The door in the way, which must be open to pass.
    pub door_id: Option<Box<DoorRef>>,
    /// The player can pass only while all of these hold.
    #[serde(default)]
    pub requires: Conditions,
    /// Shown when `requires` fails.
    pub fail_text: Option<Box<Text>>,
    /// What changes on arriving by this exit, in order.
    #[serde(default)]
    pub effects: Effects,
    /// Shown on passing, after the effects have run.
    pub response: Option<Box<Text>>,
    /// If true, the exit and its door do not exist for the player while `requires` fails. Default: false.
    pub hidden: Option<bool>,
    /// If true, having no way back is intended, and is not warned of. Default: false.
    pub one_way: Option<bool>,
    /// `door` insists on a `door_id`, and `open` forbids one. It may be left out.
    pub r#type: Option<Spanned<ExitType>>,
    /// Added to the score when it is first passed.
    pub points: Option<Box<Amount>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum ExitType {
    Door,
    Open,
}

/// A thing to take, use or look at. It exists once: in one room, one container or the inventory, or nowhere until
/// something produces it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// The name by which the pack refers to this item: letters, digits, `_` and `-`. No door may have the same.
    pub id: NewId,
    /// The name that players see and type. Default: the id, with `_` and `-` as spaces.
    pub name: Option<Phrase>,
    /// What `examine` shows.
    pub description: Option<Text>,
    /// Shown by `look` in place of listing the item. In format 2, a portable one's shows until it has been moved.
    pub appearance: Option<Text>,
    /// Other names that players may type.
    #[serde(default)]
    pub aliases: Vec<Phrase>,
    /// Words that players may put in front of any of its names.
    #[serde(default)]
    pub adjectives: Vec<Phrase>,
    /// False for furniture. Default: true.
    pub portable: Option<bool>,
    /// If true, it is not portable and `look` does not list it. Default: false.
    pub scenery: Option<bool>,
    /// If false, `drop` and `put` refuse. Default: true.
    pub droppable: Option<bool>,
    /// If true, it lights dark rooms: always or, if it is switchable, while it is on. Default: false.
    pub light: Option<bool>,
    /// If true, it can be switched on and off. Default: false.
    pub switchable: Option<bool>,
    /// If true, this switchable item starts on. Default: false.
    pub switched_on: Option<bool>,
    /// Makes it hold other items. `{}` is a holder that is always open, such as a table.
    pub container: Option<Box<Container>>,
    /// Names for groups of things, so that one rule can say `{any: treasure}` or `{every: treasure}`.
    #[serde(default)]
    pub tags: Box<[TagRef]>,
    /// What it weighs, against `player.carry` and a container's `capacity`. Default: 1.
    pub weight: Option<Box<Amount>>,
    /// If true, the player can wear it. Default: false.
    pub wearable: Option<bool>,
    /// If true, the player can get in it or on it. Default: false.
    pub enterable: Option<bool>,
    /// Makes it enterable, and lets it travel with the player.
    pub vehicle: Option<Box<Vehicle>>,
    /// Makes it scenery that stands in all of these rooms.
    pub rooms: Option<Box<Spanned<NonEmpty<RoomRef>>>>,
    /// Makes it a person, who can talk, follow and walk a route. `{}` is enough.
    pub person: Option<Box<Person>>,
    /// Decides whether players can call it `him` or `her` and, in a language such as German, its articles.
    pub gender: Option<Gender>,
    /// Whether its name is plural. Default: guessed from the name.
    pub plural: Option<bool>,
    /// Whether its name takes no article. Default: guessed from the name.
    pub proper: Option<bool>,
    /// Irregular forms of its noun, by case, such as `dative: Herzen`.
    pub forms: Option<Box<Named<Phrase>>>,
    /// Added to the score when it is first carried.
    pub points: Option<Box<Amount>>,
    /// What players can do with it, besides or in place of the built-in verbs.
    #[serde(default)]
    pub actions: Vec<Spanned<Action>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Container {
    /// The items that start inside.
    #[serde(default)]
    pub items: Vec<ItemRef>,
    /// If true, it can be opened and closed. Default: true if `open`, `locked` or `key` is given.
    pub openable: Option<Spanned<bool>>,
    /// If true, it starts open. Default: false.
    pub open: Option<Spanned<bool>>,
    /// If true, it starts locked. Default: false.
    pub locked: Option<Spanned<bool>>,
    /// The item that locks and unlocks it.
    pub key: Option<ItemRef>,
    /// If true, the player can lock it with its key. Default: false.
    pub relockable: Option<bool>,
    /// The most weight that `put` can fill it with. Default: no limit.
    pub capacity: Option<Amount>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Vehicle {
    /// The rooms to which it can go. Exits to others refuse while the player is in it.
    pub rooms: NonEmpty<RoomRef>,
}

impl Container {
    pub fn is_openable(&self) -> bool {
        let has_latch = self.open.is_some() || self.locked.is_some() || self.key.is_some();
        has_latch || self.openable.is_some_and(|openable| *openable)
    }
}

/// A door, gate or hatch. It is in every room that has an exit naming it, and has one state for all sides.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Door {
    /// The name by which the pack refers to this door: letters, digits, `_` and `-`. No item may have the same.
    pub id: NewId,
    /// What `examine` shows. Its adjectives are how players tell doors apart, as in "A heavy iron door".
    pub description: Text,
    /// The noun, such as `gate`. It answers to `door` as well. Default: `door`.
    pub name: Option<Phrase>,
    /// The gender of its name, in a language whose articles need it.
    pub gender: Option<Gender>,
    /// Whether its name is plural. Default: guessed from the name.
    pub plural: Option<bool>,
    /// Irregular forms of its noun, by case, such as `dative: Herzen`.
    pub forms: Option<Box<Named<Phrase>>>,
    /// Other nouns that players may type.
    #[serde(default)]
    pub aliases: Vec<Phrase>,
    /// Adjectives besides those found in the description.
    #[serde(default)]
    pub adjectives: Vec<Phrase>,
    /// If true, it starts open. Default: false.
    pub open: Option<Spanned<bool>>,
    /// If true, it starts locked. Default: false.
    pub locked: Option<Spanned<bool>>,
    /// The item that locks and unlocks it. Without one, only effects do.
    pub key: Option<ItemRef>,
    /// If true, the player can lock it with its key. Default: false.
    pub relockable: Option<bool>,
    /// Names for groups of things, so that one rule can say `{any: gate}` or `{every: gate}`.
    #[serde(default)]
    pub tags: Box<[TagRef]>,
    /// If true, walking into it opens it, whenever `open` could. Default: false.
    pub auto_open: Option<bool>,
    /// Rooms in which it stands without an exit.
    #[serde(default)]
    pub rooms: Vec<RoomRef>,
    /// What players can do with it, besides or in place of the built-in verbs.
    #[serde(default)]
    pub actions: Vec<Spanned<Action>>,
}

/// A recipe: what `use A on B` does, in either order. A pair has one recipe.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Combination {
    /// One of the two items or doors.
    pub a: ThingRef,
    /// The other of the two.
    pub b: ThingRef,
    /// The recipe works only while all of these hold.
    #[serde(default)]
    pub requires: Conditions,
    /// The items that are used up, if they are present.
    #[serde(default)]
    pub consume: Vec<ItemRef>,
    /// The item that the player then holds.
    pub produce: Option<ItemRef>,
    /// What else changes, in order.
    #[serde(default)]
    pub effects: Effects,
    /// Shown when the recipe works.
    pub response: Text,
    /// Shown when `requires` fails.
    pub fail_text: Option<Text>,
    /// Added to the score when the recipe first works.
    pub points: Option<Amount>,
}

/// Something that happens by itself, after a move.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Event {
    /// The event's name: letters, digits, `_` and `-`.
    pub id: NewId,
    /// It fires when all of these hold. With none, it fires at the start.
    #[serde(default)]
    pub when: Conditions,
    /// If true, it fires after every move while `when` holds. Default: false, once in a game.
    pub repeat: Option<bool>,
    /// What it changes, in order.
    #[serde(default)]
    pub effects: Effects,
    /// Shown after the effects have run.
    pub response: Option<Text>,
    /// Added to the score when it first fires.
    pub points: Option<Amount>,
}

/// A count of moves, at whose end something happens.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    /// The name by which the pack refers to this timer: letters, digits, `_` and `-`. No counter may have the same.
    pub id: NewId,
    /// How many moves it counts. The move that starts it is not one of them.
    #[schemars(extend("minimum" = 1))]
    pub turns: Spanned<Number>,
    /// If true, it runs from the start of the game. Default: false, until a `start` effect.
    pub running: Option<bool>,
    /// It counts only the moves after which all of these hold.
    #[serde(default)]
    pub r#while: Conditions,
    /// Text to show, by turns left, such as `20: The lamp dims.`
    #[serde(default)]
    pub warnings: Named<Text>,
    /// What changes when it expires, in order.
    #[serde(default)]
    pub effects: Effects,
    /// Shown when it expires, after the effects have run.
    pub response: Option<Text>,
}

/// A goal that the player can look up with `quests`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// The name by which the pack refers to this quest: letters, digits, `_` and `-`.
    pub id: NewId,
    /// The goal, as players see it.
    pub title: Prose,
    /// More about the goal.
    pub description: Option<Text>,
    /// It starts when all of these hold. With none, it starts with the game.
    #[serde(default)]
    pub starts_when: Conditions,
    /// Once started, it is complete when all of these hold.
    pub done_when: NonEmpty<Spanned<Condition>>,
    /// What changes on completion, in order.
    #[serde(default)]
    pub effects: Effects,
    /// Shown on completion.
    pub response: Option<Text>,
    /// Added to the score on completion.
    pub points: Option<Amount>,
}

/// A way for the game to end.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    /// The name by which the pack refers to this ending: letters, digits, `_` and `-`.
    pub id: NewId,
    /// A heading for the ending.
    pub title: Option<Prose>,
    /// Whether the player has won or lost.
    pub outcome: Outcome,
    /// The game ends so when all of these hold. Without it, only an `end` effect reaches this ending.
    pub when: Option<NonEmpty<Spanned<Condition>>>,
    /// The last words of the game.
    pub text: Text,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum Outcome {
    Win,
    Lose,
}
