//! Walking.

use super::locks::{OPEN, can_open, unlocking_first};
use super::seats::{GET_OUT, is_occupied, seats_in};
use crate::model::{Atom, Barrier, Darkness, Direction, Exit, Op, RoomId, Thing, Var, World};
use crate::rules::rule::{Attempt, Builtin, Form, Happening, Need, Rule, Step};
use crate::rules::site::Site;

pub static VERBS: &[&Builtin] = &[&GO];

pub static GO: Builtin = Builtin::new("go", Form::Walk(go));

fn go(world: &World, from: RoomId, direction: Direction) -> Attempt<'_> {
    let room = &world.rooms[from];
    let barriers = room.barriers.iter().filter(|barrier| barrier.way.direction == direction);
    let walks = room.exits_toward(direction).map(|exit| walk(world, from, exit));
    let rules: Vec<_> = walks.chain(barriers.map(|barrier| turn_back(from, barrier))).collect();
    if rules.is_empty() { Err("cannot-go") } else { Ok(rules) }
}

fn turn_back(from: RoomId, barrier: &Barrier) -> Rule<'_> {
    Rule { site: Site::Exit(from, barrier.way), ..Rule::new(GO.toward(barrier.way.direction)) }
        .need(Need::Choice(&barrier.chosen_when), "cannot-go")
        .given(false, "cannot-go")
}

fn walk<'w>(world: &'w World, from: RoomId, exit: &'w Exit) -> Rule<'w> {
    let mut rule = walk_checks(world, from, exit);
    for seat in seats_in(world, Some(from)).filter(|&seat| world.items[seat].vehicle.is_none()) {
        let got_out = Happening::DidFirst(GET_OUT.on(Thing::Item(seat)));
        rule = rule.run(Op::set(Var::Occupied(seat), false)).step(Step::TellIfChanged(got_out));
    }
    if let Some(door) = exit.door.filter(|&door| world.doors[door].auto_open).map(Thing::Door) {
        rule = unlocking_first(rule, door)
            .run(Op::set(Var::Open(door), true))
            .step(Step::TellIfChanged(Happening::DidFirst(OPEN.on(door))));
    }
    rule = rule.run_all(Op::enter(exit.to)).run_all(world.driving(exit.to));
    rule.steps.extend(world.rooms[exit.to].on_enter.as_ref().map(|on_enter| Step::Script(&on_enter.effects)));
    rule.step(Step::Script(&exit.effects)).tell(Happening::Walked { from, way: exit.way() })
}

/// A walk's rule without its steps, which a search for a route has no time to make.
pub fn walk_checks<'w>(world: &World, from: RoomId, exit: &'w Exit) -> Rule<'w> {
    let mut rule = Rule { site: Site::Exit(from, exit.way()), ..Rule::new(GO.toward(exit.direction)) };
    if exit.alternative.is_some() {
        rule = rule.need(Need::Choice(exit.chosen_when()), "cannot-go");
    }
    if !exit.requires.is_empty() {
        rule = rule.need(Need::Written(&exit.requires), if exit.hidden { "cannot-go" } else { "go-exit-requires" });
    }
    let is_barred = |&seat: &_| world.items[seat].vehicle.is_some() && !world.items[seat].goes_to(exit.to);
    for vehicle in seats_in(world, Some(from)).filter(is_barred) {
        rule = rule.check(!is_occupied(vehicle), "go-in-vehicle");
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
