//! `door-mismatch`.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{DoorId, Exit, RoomId, World};
use crate::source::Span;

pub const RULE: Rule = Rule {
    name: "door-mismatch",
    group: Group::Map,
    summary: "The way back has another door, or none.",
    explanation: "\
A door is only in the exits that name it. If one side leaves it out, a locked door stops the player in one direction
and is not even there in the other. If the two sides name different doors, opening one leaves the other shut.

Give both exits the same `door_id`. If they really are two passages, mark them `one_way: true`.",
    example: "\
# rooms.yaml
- id: hall
  name: Hall
  description: A door leads east.
  exits:
    east: {to: study, door_id: oak_door}
- id: study
  name: Study
  description: A door leads west.
  exits:
    west: hall
# doors.yaml
- id: oak_door
  description: An oak door.
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let mut findings = Vec::new();
    for (from, exit) in world.exits().filter(|&(from, exit)| !exit.one_way && exit.to != from) {
        let Some(door) = exit.door else { continue };
        let Some(back) = way_back(world, from, exit).filter(|back| back.door != exit.door) else { continue };
        // Of two exits that each name a door, the one that was written later is blamed.
        if back.door.is_none() || exit.span < back.span {
            findings.push(finding(context, from, exit, door, back));
        }
    }
    findings
}

/// The other end of the same passage, where that is clear.
fn way_back<'a>(world: &'a World, from: RoomId, exit: &Exit) -> Option<&'a Exit> {
    let leads_back = |back: &&Exit| back.to == from && !back.one_way;
    let there = &world.rooms[exit.to];
    let has_partner =
        |back: &&Exit| world.rooms[from].exit(back.direction.opposite()).is_some_and(|ours| ours.to == exit.to);
    there.exit(exit.direction.opposite()).filter(leads_back).or_else(|| {
        let mut backs = there.exits.iter().filter(leads_back);
        let has_same_door = backs.clone().any(|back| back.door == exit.door);
        backs.find(|back| !has_same_door && !has_partner(back))
    })
}

fn finding(context: &Context<'_>, from: RoomId, exit: &Exit, door: DoorId, back: &Exit) -> Diagnostic {
    let world = context.world;
    let (here, there, id) = (&world.rooms[from].id, &world.rooms[exit.to].id, &world.doors[door].id);
    let has = back.door.map_or("no door".into(), |other| format!("the door `{}`", world.doors[other].id));
    let message =
        format!("the exit from `{there}` to `{here}` has {has}, but the exit from `{here}` to `{there}` has `{id}`");
    let finding = RULE
        .warn(back.span, message)
        .related(exit.span, format!("this side goes through `{id}`"))
        .help(format!("give both exits `door_id: {id}`, or mark them `one_way: true` if they are two passages"));
    let written = context.sources.text(back.entry);
    let title = format!("Add `door_id: {id}`");
    if back.door.is_some() || written.contains("type") {
        finding
    } else if written.trim_matches(['"', '\'']) == here.as_str() {
        finding.fix(Safety::Unsafe, title, back.entry, format!("{{to: {written}, door_id: {id}}}"))
    } else if written.starts_with('{') {
        let inside = Span { start: back.entry.start + 1, end: back.entry.start + 1, ..back.entry };
        finding.fix(Safety::Unsafe, title, inside, format!("door_id: {id}, "))
    } else {
        finding
    }
}
