//! The built-in verbs. Each file defines a few and lists them, so that a new verb is a change to one file.
//!
//! A verb on things writes only their variables, unless it runs a recipe. The analyses count on that.

mod handling;
mod locks;
mod looking;
mod moving;
mod pairs;
mod switches;

pub use handling::{DROP, TAKE};
pub use locks::{CLOSE, LOCK, OPEN, UNLOCK};
pub use looking::{EXAMINE, LOOK, WAIT};
pub use moving::{GO, walk_checks};
pub use pairs::{PUT, USE};
pub use switches::{SWITCH_OFF, SWITCH_ON};

use std::sync::LazyLock;

use super::rule::Builtin;

/// Of several verbs that do the same, the list of moves keeps the first.
pub fn all() -> impl Iterator<Item = &'static Builtin> + Clone {
    [moving::VERBS, handling::VERBS, locks::VERBS, switches::VERBS, pairs::VERBS, looking::VERBS]
        .into_iter()
        .flatten()
        .copied()
}

pub fn on_one_thing() -> &'static [&'static Builtin] {
    static VERBS: LazyLock<Vec<&Builtin>> = LazyLock::new(|| all().filter(|verb| verb.takes_one()).collect());
    &VERBS
}
