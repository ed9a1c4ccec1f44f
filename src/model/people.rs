//! People, and what they can be asked.

use serde::{Deserialize, Serialize};

use super::conditions::Condition;
use super::ids::{ActionId, FlagId, RoomId};
use super::text::Text;
use crate::source::{Spanned, Str};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Person {
    pub follows_when: Option<Vec<Condition>>,
    /// Empty for a person who has none.
    pub route: Vec<Spanned<RoomId>>,
    pub route_while: Vec<Condition>,
    pub arrives: Option<Text>,
    pub leaves: Option<Text>,
    /// Each is followed by its replies.
    pub topics: Vec<ActionId>,
}

/// What an action has besides, if it was written as a topic.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Topic {
    pub id: Str,
    pub say: Option<Text>,
    /// The topic to which it is a reply.
    pub parent: Option<ActionId>,
    pub discussed: FlagId,
}

impl Topic {
    /// The words by which a menu names it, and which no other topic has.
    pub fn exact_words(&self) -> Str {
        ecow::eco_format!("#{}", self.id)
    }
}
