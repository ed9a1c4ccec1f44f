//! Walking.

use super::locks::{OPEN, can_open, unlocking_first};
use crate::model::{Atom, Darkness, Direction, Exit, Op, RoomId, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, Need, Rule, Step};
use crate::rules::site::Site;

pub static VERBS: &[&Builtin] = &[&GO];

pub static GO: Builtin = Builtin::new("go", Form::Walk(go));

fn go(world: &World, from: RoomId, direction: Direction) -> Attempt<'_> {
    let exit = world.rooms[from].exit(direction).ok_or("go-no-exit")?;
    let mut rule = walk_checks(world, from, exit);
    if let Some(door) = exit.door.filter(|&door| world.doors[door].auto_open).map(Thing::Door) {
        rule = unlocking_first(rule, door)
            .run(Op::set(Var::Open(door), true))
            .step(Step::TellIfChanged(Happening::DidFirst(OPEN.on(door))));
    }
    rule.steps.extend(Op::enter(exit.to).map(Step::Run));
    rule.step(Step::Script(&exit.effects)).tell(Happening::Walked { from, direction }).into()
}

/// A walk's rule without its steps, which a search for a route has no time to make.
pub fn walk_checks<'w>(world: &World, from: RoomId, exit: &'w Exit) -> Rule<'w> {
    let mut rule = Rule { site: Site::Exit(from, exit.direction), ..Rule::new(GO.toward(exit.direction)) };
    if !exit.requires.is_empty() {
        rule = rule.need(Need::Written(&exit.requires), if exit.hidden { "go-no-exit" } else { "go-exit-requires" });
    }
    if let Some(id) = exit.door {
        let (opens, is_open) = (can_open(world, Thing::Door(id)), Atom::bit(Var::Open(Thing::Door(id))));
        rule = match world.doors[id].auto_open {
            true => rule.check(opens, "go-locked"),
            false => rule.need(Need::Redundant(opens), "go-locked").check(is_open, "go-closed"),
        };
    }
    let must_be_lit = world.darkness == Darkness::Blocks && world.rooms[exit.to].dark.is_some();
    if must_be_lit { rule.check(Atom::Lit(exit.to), "go-too-dark") } else { rule }
}
