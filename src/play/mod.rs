//! Playing a world: reading commands, choosing things, and telling what happened.

mod english;
mod lexicon;
mod naming;
mod parse;
mod phrase;
mod repertoire;
mod scope;
mod verbs;
mod vocabulary;

pub use lexicon::{Lexicon, Pattern};
pub use naming::{Naming, nouns};
pub use phrase::normalise;
pub use repertoire::{Offer, Repertoire};
pub use verbs::{Meta, Verb, verb_covers};
