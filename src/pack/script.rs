//! Conditions, effects, conditional text and actions.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Deserialize;

use super::values::*;
use crate::source::Spanned;

pub type Conditions = Vec<Spanned<Condition>>;
pub type Effects = Vec<Spanned<Effect>>;

/// A string, or a list of parts. Those whose conditions hold are joined by a space.
#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(inline, extend("type" = ["string", "number", "boolean", "array"]))]
pub struct Text(pub Spanned<Vec<TextPart>>);

/// A string that is always shown, or a map with `text`, `sequence` or `cycle`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("type" = ["string", "number", "boolean", "object"]))]
pub struct TextPart {
    /// This part is shown only while all of these hold.
    #[serde(default)]
    pub when: Conditions,
    /// The words to show. In format 2, `{name}` shows a counter or a timer, and `*this*` is emphasis.
    pub text: Option<Prose>,
    /// In place of `text`: the next of these each time, stopping at the last.
    pub sequence: Option<Box<Spanned<NonEmpty<Prose>>>>,
    /// In place of `text`: the next of these each time, round and round.
    pub cycle: Option<Box<Spanned<NonEmpty<Prose>>>>,
    /// Shown while `when` does not hold.
    pub r#else: Option<Box<Prose>>,
}

/// A condition: a map with one key, such as `has: lamp`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// Holds while this flag is set.
    Flag(FlagRef),
    /// Holds while the player carries this item, directly or inside carried containers, open or not.
    Has(Pick<ItemRef>),
    /// Holds while this item or door is present: carried within reach, or to be seen in the room.
    Here(Pick<ThingRef>),
    /// Holds while an item lies directly in a room or a container.
    At(Box<Placement>),
    /// Holds while the player is in this room.
    In(RoomRef),
    /// Holds once the player is or has been in this room.
    Visited(RoomRef),
    /// Holds while this door or container is open.
    Open(Pick<StateRef>),
    /// Holds while this door or container is locked.
    Locked(Pick<StateRef>),
    /// Holds while this switchable item is on.
    SwitchedOn(Pick<SwitchRef>),
    /// Holds while a counter, or a timer's turns left, is within one or both bounds.
    Counter(Box<CounterTest>),
    /// Holds once this quest is complete.
    QuestDone(QuestRef),
    /// Holds while the player wears this item.
    Wearing(Pick<WearableRef>),
    /// Holds while the player is in or on this enterable item.
    Inside(Pick<EnterableRef>),
    /// Holds while an item lies in a room or a container, at any depth.
    Within(Box<Placement>),
    /// With `true`, holds while the player's room is lit. With `false`, while it is not.
    Lit(bool),
    /// Holds while the score is within one or both bounds.
    Score(Box<ScoreTest>),
    /// Holds while this timer has been started, and has neither been stopped nor expired.
    Running(TimerRef),
    /// Holds once this timer has run out, until it is started again.
    Expired(TimerRef),
    /// Holds once this topic has been discussed.
    Discussed(TopicRef),
    /// Holds while the condition inside does not.
    Not(Box<Spanned<Condition>>),
    /// Holds while at least one of these does.
    Any(NonEmpty<Spanned<Condition>>),
    /// Holds while every one of these does.
    All(Conditions),
}

/// An effect: a map with one key, such as `set: bell_rung`. Effects ignore keys, locks and light.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Sets this flag.
    Set(FlagRef),
    /// Clears this flag.
    Clear(FlagRef),
    /// Moves this item, from wherever it is, to the inventory.
    Give(Pick<ItemRef>),
    /// Takes this item, with its contents, out of the game.
    Remove(Pick<ItemRef>),
    /// Moves this item, from wherever it is, to the player's room.
    Drop(Pick<ItemRef>),
    /// Moves an item to a room or into a container.
    Move(Box<Placement>),
    /// Moves the player to this room.
    Goto(RoomRef),
    /// Unlocks and opens this door or container.
    Open(Pick<LatchRef>),
    /// Closes this door or container.
    Close(Pick<LatchRef>),
    /// Closes and locks this door or container.
    Lock(Pick<LatchRef>),
    /// Unlocks this door or container.
    Unlock(Pick<LatchRef>),
    /// Switches this item on.
    SwitchOn(Pick<SwitchRef>),
    /// Switches this item off.
    SwitchOff(Pick<SwitchRef>),
    /// Adds to a counter, or sets it. The result stays within the counter's range.
    Counter(Box<CounterChange>),
    /// Ends the game with this ending, after the move.
    End(EndingRef),
    /// Runs some effects only while some conditions hold.
    If(Box<Branching>),
    /// Moves every portable thing from one place to another.
    Empty(Box<Emptying>),
    /// Moves this item to the inventory, and puts it on the player.
    Wear(Pick<WearableRef>),
    /// Takes this item off the player, who still carries it.
    TakeOff(Pick<WearableRef>),
    /// Starts this timer, again from full.
    Start(TimerRef),
    /// Stops this timer, which keeps its turns left.
    Stop(TimerRef),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Branching {
    /// The conditions, judged after the effects before this one.
    pub when: NonEmpty<Spanned<Condition>>,
    /// What changes if all of them hold.
    #[serde(default)]
    pub then: Effects,
    /// What changes if they do not.
    #[serde(default)]
    pub r#else: Effects,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Emptying {
    /// `player`, `{room: ROOM}` or `{container: ITEM}`.
    pub from: Whereabouts,
    /// `player`, `nowhere`, `{room: ROOM}` or `{container: ITEM}`.
    pub to: Whereabouts,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Whereabouts {
    /// What a scalar is read as.
    Scalar(Phrase),
    Room(RoomRef),
    Container(ContainerRef),
}

impl JsonSchema for Whereabouts {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Whereabouts".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let places = [
            ("room", "A room, or `here` for the player's.", RoomRef::json_schema(generator)),
            ("container", "A container.", ContainerRef::json_schema(generator)),
        ];
        scalar_or_one_key(schemars::json_schema!({"examples": ["player", "nowhere"]}), places)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Placement {
    /// The item.
    pub item: Pick<ItemRef>,
    /// The room or, in format 2, `here` for the player's. Give this or `container`.
    pub room: Option<RoomRef>,
    /// The container. Give this or `room`.
    pub container: Option<ContainerRef>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct CounterTest {
    /// A counter from `world.yaml`, or a timer.
    pub name: CounterRef,
    /// The lowest value for which this holds.
    pub at_least: Option<Number>,
    /// The highest value for which this holds.
    pub at_most: Option<Number>,
    /// In place of both bounds: the only value for which this holds.
    pub equals: Option<Spanned<Number>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct ScoreTest {
    /// The lowest score for which this holds.
    pub at_least: Option<Number>,
    /// The highest score for which this holds.
    pub at_most: Option<Number>,
    /// In place of both bounds: the only score for which this holds.
    pub equals: Option<Spanned<Number>>,
}

/// A list of things, in which `{any: TAG}` may stand for many, or the word `anything`.
#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(inline, extend("type" = ["string", "number", "boolean", "array"], "minItems" = 1))]
pub struct Targets(pub Spanned<Vec<Pick<ThingRef>>>);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct CounterChange {
    /// A counter from `world.yaml`, or a timer.
    pub name: CounterRef,
    /// The amount to add, which may be negative. Give this or `set`.
    pub add: Option<Spanned<Number>>,
    /// The new value. Give this or `add`.
    pub set: Option<Spanned<Number>>,
}

/// An action gives a verb to a thing, a room or the world, or takes over a built-in verb.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Action {
    /// What the player types. A verb may be several words, such as `look under`.
    pub verbs: Spanned<NonEmpty<Phrase>>,
    /// The rest of the command must be one of these. Without `words` or `with`, any rest will do.
    pub words: Option<Spanned<NonEmpty<Phrase>>>,
    /// In place of `words`: the rest of the command must name one of these things, present. It is then `other`.
    pub with: Option<Spanned<NonEmpty<Pick<ThingRef>>>>,
    /// On a room's or the world's action: the things that it is for, or `anything`. The one named is `it`.
    pub target: Option<Box<Targets>>,
    /// The action runs only while all of these hold.
    #[serde(default)]
    pub requires: Conditions,
    /// What the action changes, in order.
    #[serde(default)]
    pub effects: Effects,
    /// Shown after the effects have run.
    pub response: Option<Text>,
    /// Shown when `requires` fails and no other action runs. Without it, a built-in verb does what it usually does.
    pub fail_text: Option<Text>,
    /// If true, the built-in verb runs as well, after this action. Default: false.
    pub r#continue: Option<bool>,
    /// If true, it runs only once in a game. Default: false.
    pub once: Option<Spanned<bool>>,
    /// If true, it takes no turn, and may have no effects. Default: false.
    pub free: Option<Spanned<bool>>,
    /// Added to the score when it first runs.
    pub points: Option<Amount>,
}
