//! The verbs that change nothing.

use crate::model::{Thing, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, Operands, Report, Rule};

pub static VERBS: &[&Builtin] = &[&EXAMINE, &WAIT, &LOOK, &INVENTORY, &MAP, &QUESTS];

pub static EXAMINE: Builtin = Builtin::new("examine", Form::One(examine));
pub static WAIT: Builtin = Builtin::new("wait", Form::Alone(wait));
pub static LOOK: Builtin = Builtin::new("look", Form::Report(Report::Look));
static INVENTORY: Builtin = Builtin::new("inventory", Form::Report(Report::Inventory));
static MAP: Builtin = Builtin::new("map", Form::Report(Report::Map));
static QUESTS: Builtin = Builtin::new("quests", Form::Report(Report::Quests));

fn examine(_: &World, thing: Thing) -> Attempt<'_> {
    Rule::new(EXAMINE.on(thing)).tell(Happening::Examined(thing)).into()
}

fn wait(_: &World) -> Attempt<'_> {
    Rule::new(WAIT.call(Operands::None)).done()
}
