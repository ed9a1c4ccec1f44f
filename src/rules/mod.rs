//! The rules of the game, written once and in no language. The engine runs them, and every analysis reads them.

mod changes;
mod commands;
pub mod derived;
mod dispatch;
pub mod library;
mod moves;
mod rule;
pub mod scripts;
mod site;
mod triggers;

pub use changes::{Changes, Handling};
pub use dispatch::{Command, Dispatch, NO_WORDS, OTHER_WORDS, Pattern, Rest, Verb};
pub use moves::{Move, Sequel};
pub use rule::{Builtin, Call, Check, Form, Happening, NOTHING_HAPPENS, Need, Operands, Refusal, Report, Rule, Step};
pub use site::Site;
pub use triggers::{Phase, Trigger, triggers};
