//! Playing a world: reading commands, choosing things, telling what happened, and keeping saves and transcripts.

mod complete;
mod coverage;
mod credits;
mod describe;
mod grounding;
mod history;
mod lexicon;
mod memory;
mod menu;
mod naming;
mod narrate;
mod parse;
mod phrase;
mod player;
mod prose;
mod question;
mod recall;
mod reply;
mod save;
mod scope;
mod seeds;
mod session;
mod synonyms;
mod taps;
#[cfg(test)]
mod tests;
mod trace;
pub mod transcript;
mod understand;
mod verbs;

pub use complete::{Completions, SeenWords};
pub use coverage::{Coverage, Tally, action_name};
pub use describe::{Carried, QuestLine, carried, place_name};
pub use grounding::{GroundAction, Grounding};
pub use history::{History, Typed};
pub use lexicon::{Lexicon, grouped};
pub use naming::{nouns, written};
pub use parse::Pick;
pub use phrase::normalise;
pub use reply::{Paragraph, Reply, Stress, Style};
pub use save::{Restored, Save, Unusable};
pub use seeds::{Seed, seeds};
pub use session::{Response, Session};
pub use taps::{Noticed, Tap};
#[cfg(test)]
pub use tests::{modern::modernised, random::Random};
pub use trace::Traced;
pub use verbs::Request;
