//! The built-in verbs. Each file defines a few and lists them, so that a new verb is a change to one file.
//!
//! A verb on things writes only their variables, unless it runs a recipe. The analyses count on that.

mod clothing;
mod handling;
mod locks;
mod looking;
mod moving;
mod pairs;
mod seats;
mod switches;

pub use clothing::WEAR;
pub use handling::{DROP, TAKE};
pub use locks::{CLOSE, LOCK, OPEN, UNLOCK};
pub use looking::{EXAMINE, LOOK, TALK, WAIT};
pub use moving::{GO, walk_checks};
pub use pairs::{COMBINE, GIVE, PUT, USE};
pub use seats::{ENTER, GET_OUT};
pub use switches::{SWITCH_OFF, SWITCH_ON};

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rule::{Builtin, Call};
use crate::model::Format;

/// Of several verbs that do the same, the list of moves keeps the first.
pub fn all(format: Format) -> impl Iterator<Item = &'static Builtin> + Clone {
    [
        moving::VERBS,
        handling::VERBS,
        locks::VERBS,
        switches::VERBS,
        pairs::VERBS,
        clothing::VERBS,
        seats::VERBS,
        looking::VERBS,
    ]
    .into_iter()
    .flatten()
    .copied()
    .filter(move |verb| verb.since <= format)
}

impl Serialize for Call {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.verb.id, self.operands).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Call {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (id, operands) = <(&str, _)>::deserialize(deserializer)?;
        let verb = all(Format::Two).find(|verb| verb.id == id);
        verb.map(|verb| verb.call(operands)).ok_or_else(|| serde::de::Error::custom("an unknown verb"))
    }
}

pub fn on_one_thing(format: Format) -> &'static [&'static Builtin] {
    static VERBS: LazyLock<[Vec<&Builtin>; 2]> =
        LazyLock::new(|| [Format::One, Format::Two].map(|it| all(it).filter(|verb| verb.takes_one()).collect()));
    &VERBS[format as usize - 1]
}
