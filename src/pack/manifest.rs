//! `world.yaml`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::script::*;
use super::values::*;
use crate::source::Spanned;

/// A pack's title, its start, and what holds everywhere in it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The version of the pack format.
    #[schemars(extend("enum" = [1, super::FORMAT]))]
    #[expect(dead_code, reason = "the loader reads it before all else, from the tree")]
    pub format: Spanned<Number>,
    /// The game's title.
    pub title: Prose,
    /// The room in which the player starts.
    pub start: RoomRef,
    /// Who wrote the game.
    pub author: Option<Prose>,
    /// A line under the title.
    pub subtitle: Option<Prose>,
    /// Which release of the game this is.
    pub version: Option<Prose>,
    /// A few sentences for a catalogue, which `about` shows too.
    pub blurb: Option<Prose>,
    /// The path of a PNG or JPEG image in the pack.
    pub cover: Option<Prose>,
    /// A UUID that names this game for good. Saves go by it, and not by the title.
    pub ifid: Option<Prose>,
    /// The language of the game: `en` (the default), `de`, or the code of one in the pack's folder `language`.
    #[schemars(extend("examples" = ["en", "de"]))]
    pub language: Option<Phrase>,
    /// Your own words for built-in replies, by id, such as `cannot-go: There is only fog.` `world messages` lists them.
    #[serde(default)]
    pub messages: Named<Prose>,
    /// How the player looks, what they wear, and how much they can carry.
    pub player: Option<Player>,
    /// Shown once, before the first room.
    pub intro: Option<Text>,
    /// The items that the player carries at the start.
    #[serde(default)]
    pub inventory: Vec<ItemRef>,
    /// The flags that are set at the start. All others start cleared, and need no declaration.
    #[serde(default)]
    pub flags: Vec<FlagRef>,
    /// Numbers that the game keeps, by name, such as `oil: {start: 3, max: 5}`.
    #[serde(default)]
    pub counters: Named<Spanned<Counter>>,
    /// `blocks` (the default): an unlit room cannot be entered. `hides`: it can, but nothing in it is seen.
    pub darkness: Option<Darkness>,
    /// More words that count as adjectives when they stand in a door's description.
    #[serde(default)]
    pub vocabulary: Vec<Phrase>,
    /// Actions with no target, usable anywhere.
    #[serde(default)]
    pub actions: Vec<Spanned<Action>>,
    /// A level for any warning, by rule name, such as `one-way-exit: allow`. `world explain` lists the rules.
    #[serde(default)]
    pub lint: Named<Option<Level>>,
    /// What `world prove` should accept, and what it should insist on.
    pub proof: Option<Proof>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Player {
    /// What `examine me` shows.
    pub description: Option<Text>,
    /// The items that the player wears at the start.
    #[serde(default)]
    pub wears: Vec<WearableRef>,
    /// Limits on what the built-in verbs let the player carry. Effects ignore them.
    pub carry: Option<Carry>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Carry {
    /// How many things can be held directly. What is worn does not count.
    pub items: Option<Amount>,
    /// The most that everything carried can weigh, contents and clothes included.
    pub weight: Option<Amount>,
}

/// A whole number that stays within a range.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Counter {
    /// Its value at the start. Default: 0.
    pub start: Option<Spanned<Number>>,
    /// Its lowest value. Default: 0.
    pub min: Option<Spanned<Number>>,
    /// Its highest value.
    pub max: Spanned<Number>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum Darkness {
    Blocks,
    Hides,
}

/// `allow` silences the rule, `warn` is the default, and `deny` makes it an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum Level {
    Warn,
    Allow,
    Deny,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Proof {
    /// Dead ends that you intend, and that are not reported.
    #[serde(default)]
    pub known_dead_ends: Vec<Spanned<KnownDeadEnd>>,
    /// Each of these must hold at some point of every winning game, or the proof fails and shows the win without it.
    #[serde(default)]
    pub needs: Conditions,
    /// Counters and timers that only limit dawdling, such as a lamp's fuel. The search for dead ends assumes that they
    /// last. The win is still shown in the real game.
    #[serde(default)]
    pub budgets: Vec<CounterRef>,
    /// If the game is sure to end within this many moves, it is being lost, and that is no dead end. Default: 0.
    #[schemars(extend("minimum" = 0))]
    pub grace: Option<Spanned<Number>>,
}

/// A dead end that you intend.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct KnownDeadEnd {
    /// A dead end is not reported if all of these hold in it, or held together on the way to it.
    pub when: Conditions,
    /// Why it is fair.
    #[expect(dead_code, reason = "it is for whoever reads the pack")]
    pub reason: Option<Prose>,
}
