//! Switching things on and off.

use crate::model::{Atom, Condition, Op, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, NOTHING_HAPPENS, Need, Rule};

pub static VERBS: &[&Builtin] = &[&SWITCH_ON, &SWITCH_OFF];

pub static SWITCH_ON: Builtin = Builtin::new("switch-on", Form::One(switch_on));
pub static SWITCH_OFF: Builtin = Builtin::new("switch-off", Form::One(switch_off)).undone_by(&SWITCH_ON);

fn switch_on(world: &World, thing: Thing) -> Attempt<'_> {
    let switch = switch_of(world, thing).ok_or("switch-on-not-switchable")?;
    turning(thing, switch, true).need(Need::Redundant(!is_on(switch)), "switch-on-already-on").done()
}

fn switch_off(world: &World, thing: Thing) -> Attempt<'_> {
    let switch = switch_of(world, thing).ok_or("switch-off-not-switchable")?;
    turning(thing, switch, false).need(Need::Redundant(is_on(switch)), "switch-off-already-off").done()
}

pub fn toggle(world: &World, thing: Thing) -> Attempt<'_> {
    let switch = switch_of(world, thing).ok_or(NOTHING_HAPPENS)?;
    let mut rules = turning(thing, switch, true).check(!is_on(switch), NOTHING_HAPPENS).done()?;
    rules.extend(turning(thing, switch, false).check(is_on(switch), NOTHING_HAPPENS).done()?);
    Ok(rules)
}

fn turning<'w>(thing: Thing, switch: Var, on: bool) -> Rule<'w> {
    Rule::new(if on { SWITCH_ON.on(thing) } else { SWITCH_OFF.on(thing) }).run(Op::set(switch, on))
}

fn switch_of(world: &World, thing: Thing) -> Option<Var> {
    thing.item().filter(|&item| world.items[item].switchable).map(Var::Switch)
}

fn is_on(switch: Var) -> Condition {
    Atom::bit(switch).into()
}
