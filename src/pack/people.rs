//! People, their routes and their topics.

use schemars::JsonSchema;
use serde::Deserialize;

use super::script::*;
use super::values::*;
use crate::source::Spanned;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Person {
    /// While all of these hold, they go wherever the player does. With `[]` they always do.
    pub follows_when: Option<Conditions>,
    /// The rooms that they walk, one after each move. Following comes first.
    pub route: Option<Route>,
    /// Shown when they come into the player's room, in place of the usual line.
    pub arrives: Option<Text>,
    /// Shown when they leave the player's room, in place of the usual line.
    pub leaves: Option<Text>,
    /// Their answer to anything that is no topic of theirs.
    pub unknown_topic: Option<Text>,
    /// What they can be asked or told about.
    #[serde(default)]
    pub topics: Vec<Spanned<Topic>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
pub struct Route {
    /// In order, round and round. Name a room twice for a pause.
    pub rooms: NonEmpty<RoomRef>,
    /// They walk only after the moves after which all of these hold.
    #[serde(default)]
    pub r#while: Conditions,
}

/// Something that a person can be asked or told about.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    /// Unique in the pack. `ask` and `tell` find the topic by it too.
    pub id: NewId,
    /// Its line in the menu of `talk to`. Without one, it can only be asked about.
    pub say: Option<Text>,
    /// `ask` and `tell` find it if any of these is among the words typed.
    #[serde(default)]
    pub words: Vec<Phrase>,
    /// It is available only while all of these hold.
    #[serde(default)]
    pub requires: Conditions,
    /// If true, it is gone once it has been discussed. Default: false.
    pub once: Option<Spanned<bool>>,
    /// What it changes, in order.
    #[serde(default)]
    pub effects: Effects,
    /// Shown after the effects have run.
    pub response: Option<Text>,
    /// Added to the score when it is first discussed.
    pub points: Option<Amount>,
    /// Replies, which are offered at once and only for the next move.
    #[serde(default)]
    pub topics: Vec<Spanned<Topic>>,
}
