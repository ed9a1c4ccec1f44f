//! Walking.

use super::locks::{OPEN, can_open, unlocking_first};
use crate::model::{Atom, Darkness, Direction, Op, RoomId, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, Need, Rule, Step};
use crate::rules::site::Site;

pub static VERBS: &[&Builtin] = &[&GO];

pub static GO: Builtin = Builtin::new("go", Form::Walk(go));

fn go(world: &World, from: RoomId, direction: Direction) -> Attempt<'_> {
    let exit = world.rooms[from].exit(direction).ok_or("go-no-exit")?;
    let mut rule = Rule { site: Site::Exit(from, direction), ..Rule::new(GO.toward(direction)) };
    if !exit.requires.is_empty() {
        rule = rule.need(Need::Written(&exit.requires), if exit.hidden { "go-no-exit" } else { "go-exit-requires" });
    }
    if let Some(id) = exit.door {
        let door = Thing::Door(id);
        rule = if world.doors[id].auto_open {
            unlocking_first(rule.check(can_open(world, door), "go-locked"), door)
                .run(Op::set(Var::Open(door), true))
                .step(Step::TellIfChanged(Happening::DidFirst(OPEN.on(door))))
        } else {
            rule.need(Need::Redundant(can_open(world, door)), "go-locked")
                .check(Atom::bit(Var::Open(door)), "go-closed")
        };
    }
    if world.darkness == Darkness::Blocks && world.rooms[exit.to].dark.is_some() {
        rule = rule.check(Atom::Lit(exit.to), "go-too-dark");
    }
    rule.steps.extend(Op::enter(exit.to).map(Step::Run));
    rule.step(Step::Script(&exit.effects)).tell(Happening::Walked { from, direction }).into()
}
