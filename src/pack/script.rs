//! Conditions, effects, conditional text and actions.

use schemars::JsonSchema;
use serde::Deserialize;

use super::values::*;
use crate::source::Spanned;

pub type Conditions = Vec<Spanned<Condition>>;
pub type Effects = Vec<Spanned<Effect>>;

/// A string, or a list of parts. Those whose conditions hold are joined by a space.
#[derive(Debug, Deserialize, JsonSchema)]
#[schemars(inline, extend("type" = ["string", "number", "boolean", "array"]))]
pub struct Text(pub Spanned<Vec<TextPart>>);

/// A string that is always shown, or `{when: CONDITIONS, text: STRING}`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("type" = ["string", "number", "boolean", "object"]))]
pub struct TextPart {
    /// This part is shown only while all of these hold.
    #[serde(default)]
    pub when: Conditions,
    /// The words to show.
    pub text: Prose,
}

/// A condition: a map with one key, such as `has: lamp`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    /// Holds while this flag is set.
    Flag(FlagRef),
    /// Holds while the player carries this item, directly or inside carried containers, open or not.
    Has(ItemRef),
    /// Holds while this item or door is present: carried within reach, or to be seen in the room.
    Here(ThingRef),
    /// Holds while an item lies directly in a room or a container.
    At(Box<Placement>),
    /// Holds while the player is in this room.
    In(RoomRef),
    /// Holds once the player is or has been in this room.
    Visited(RoomRef),
    /// Holds while this door or container is open.
    Open(StateRef),
    /// Holds while this door or container is locked.
    Locked(StateRef),
    /// Holds while this switchable item is on.
    SwitchedOn(SwitchRef),
    /// Holds while a counter is within one or both bounds.
    Counter(Box<CounterTest>),
    /// Holds once this quest is complete.
    QuestDone(QuestRef),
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
    Give(ItemRef),
    /// Takes this item, with its contents, out of the game.
    Remove(ItemRef),
    /// Moves this item, from wherever it is, to the player's room.
    Drop(ItemRef),
    /// Moves an item to a room or into a container.
    Move(Box<Placement>),
    /// Moves the player to this room.
    Goto(RoomRef),
    /// Unlocks and opens this door or container.
    Open(LatchRef),
    /// Closes this door or container.
    Close(LatchRef),
    /// Closes and locks this door or container.
    Lock(LatchRef),
    /// Unlocks this door or container.
    Unlock(LatchRef),
    /// Switches this item on.
    SwitchOn(SwitchRef),
    /// Switches this item off.
    SwitchOff(SwitchRef),
    /// Adds to a counter, or sets it. The result stays within the counter's range.
    Counter(Box<CounterChange>),
    /// Ends the game with this ending, after the move.
    End(EndingRef),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Placement {
    /// The item.
    pub item: ItemRef,
    /// The room. Give this or `container`.
    pub room: Option<RoomRef>,
    /// The container. Give this or `room`.
    pub container: Option<ContainerRef>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct CounterTest {
    /// A counter from `world.yaml`.
    pub name: CounterRef,
    /// The lowest value for which this holds.
    pub at_least: Option<Number>,
    /// The highest value for which this holds.
    pub at_most: Option<Number>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct CounterChange {
    /// A counter from `world.yaml`.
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
    /// On an item or door, in place of `words`: the rest of the command must name one of these things, present.
    pub with: Option<Spanned<NonEmpty<ThingRef>>>,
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
}
