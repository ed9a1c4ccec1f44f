//! The verbs that change nothing.

use crate::model::{Format, Thing, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, Operands, Report, Rule};

pub static VERBS: &[&Builtin] = &[&EXAMINE, &WAIT, &LOOK, &INVENTORY, &MAP, &QUESTS, &SCORE, &TALK];

pub static EXAMINE: Builtin = Builtin::new("examine", Form::One(examine));
pub static WAIT: Builtin = Builtin::new("wait", Form::Alone(wait));
pub static LOOK: Builtin = Builtin::new("look", Form::Report(Report::Look));
static INVENTORY: Builtin = Builtin::new("inventory", Form::Report(Report::Inventory));
static MAP: Builtin = Builtin::new("map", Form::Report(Report::Map));
static QUESTS: Builtin = Builtin::new("quests", Form::Report(Report::Quests));
static SCORE: Builtin = Builtin::new("score", Form::Report(Report::Score)).since(Format::Two);
pub static TALK: Builtin = Builtin::new("talk", Form::One(talk)).since(Format::Two).free();

fn talk(world: &World, thing: Thing) -> Attempt<'_> {
    let person = thing.item().filter(|&item| world.items[item].person.is_some()).ok_or("talk-not-a-person")?;
    Rule::new(TALK.on(thing)).tell(Happening::Greeted(person)).into()
}

fn examine(_: &World, thing: Thing) -> Attempt<'_> {
    Rule::new(EXAMINE.on(thing)).tell(Happening::Examined(thing)).into()
}

fn wait(_: &World) -> Attempt<'_> {
    Rule::new(WAIT.call(Operands::None)).done()
}
