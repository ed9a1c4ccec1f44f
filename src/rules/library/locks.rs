//! Doors and lids, and their keys.

use crate::model::{Atom, Condition, Op, Test, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, Need, Rule, Step};

pub static VERBS: &[&Builtin] = &[&OPEN, &CLOSE, &UNLOCK, &LOCK];

pub static OPEN: Builtin = Builtin::new("open", Form::One(open));
pub static CLOSE: Builtin = Builtin::new("close", Form::One(close)).undone_by(&OPEN);
pub static UNLOCK: Builtin = Builtin::new("unlock", Form::WithTool(unlock));
pub static LOCK: Builtin = Builtin::new("lock", Form::WithTool(lock)).undone_by(&OPEN);

fn open(world: &World, thing: Thing) -> Attempt<'_> {
    world.latch(thing).ok_or("open-not-openable")?;
    let rule = Rule::new(OPEN.on(thing))
        .need(Need::Redundant(!is_open(thing)), "open-already-open")
        .check(can_open(world, thing), "open-locked");
    unlocking_first(rule, thing).run(Op::set(Var::Open(thing), true)).done()
}

fn close(world: &World, thing: Thing) -> Attempt<'_> {
    world.latch(thing).ok_or("close-not-openable")?;
    Rule::new(CLOSE.on(thing))
        .check(is_open(thing), "close-already-closed")
        .run(Op::set(Var::Open(thing), false))
        .done()
}

pub fn unlock(world: &World, thing: Thing, named: Option<Thing>) -> Attempt<'_> {
    world.latch(thing).ok_or("unlock-no-keyhole")?;
    let rule = Rule::new(UNLOCK.on(thing)).check(is_locked(thing), "unlock-already-unlocked");
    let refusals = ["unlock-no-keyhole", "unlock-wrong-key", "unlock-key-not-at-hand"];
    with_key(rule, world, thing, named, refusals).run(Op::set(Var::Locked(thing), false)).done()
}

fn lock(world: &World, thing: Thing, named: Option<Thing>) -> Attempt<'_> {
    let latch = world.latch(thing).ok_or("lock-no-keyhole")?;
    let rule = Rule::new(LOCK.on(thing)).need(Need::Redundant(!is_locked(thing)), "lock-already-locked");
    let rule = rule.given(latch.relockable || latch.key.is_none(), "lock-not-relockable");
    with_key(rule, world, thing, named, ["lock-no-keyhole", "lock-wrong-key", "lock-key-not-at-hand"])
        .check(!is_open(thing), "lock-still-open")
        .run(Op::set(Var::Locked(thing), true))
        .done()
}

/// It is unlocked, or its key is at hand.
pub fn can_open(world: &World, thing: Thing) -> Condition {
    match world.key_of(thing) {
        Some(key) => Test::Any(vec![!is_locked(thing), Atom::AtHand(key).into()]).into(),
        None => !is_locked(thing),
    }
}

pub fn unlocking_first(rule: Rule<'_>, thing: Thing) -> Rule<'_> {
    rule.run(Op::set(Var::Locked(thing), false)).step(Step::TellIfChanged(Happening::DidFirst(UNLOCK.on(thing))))
}

fn with_key<'w>(
    rule: Rule<'w>,
    world: &World,
    thing: Thing,
    named: Option<Thing>,
    [no_keyhole, wrong_key, not_at_hand]: [&'static str; 3],
) -> Rule<'w> {
    let Some(key) = world.key_of(thing) else { return rule.given(false, no_keyhole) };
    rule.given(named.is_none_or(|named| named == Thing::Item(key)), wrong_key).check(Atom::AtHand(key), not_at_hand)
}

fn is_open(thing: Thing) -> Condition {
    Atom::bit(Var::Open(thing)).into()
}

fn is_locked(thing: Thing) -> Condition {
    Atom::bit(Var::Locked(thing)).into()
}
