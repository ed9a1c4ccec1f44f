//! `one-way-exit`.

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{Atom, Condition, Effect, Exit, RoomId, Test, Var, World, Write, writes};
use crate::reach::Fact;
use crate::rules::{Site, triggers};
use crate::sorting::Sorting;

pub const RULE: Rule = Rule {
    name: "one-way-exit",
    group: Group::Map,
    summary: "An exit has no way back, and is not marked `one_way`.",
    explanation: "\
An exit goes one way, and the way back has to be written in the other room. Players who walk north expect to be able
to return.

Add the way back or, if there is meant to be none, say so with `one_way: true`. An exit in any direction counts as a
way back, as does a `goto` that runs in that room. An exit that ends the game or carries the player elsewhere needs
none, nor does one into or out of a room with `mapped: false`.",
    example: "\
# rooms.yaml
- id: quay
  name: Quay
  description: A yard lies to the north.
  exits: {north: yard}
- id: yard
  name: Yard
  description: The quay is to the south.
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let has_way_back = |from, exit: &Exit| world.rooms[exit.to].exits.iter().any(|back| back.to == from);
    let is_in_maze = |from: RoomId, exit: &Exit| !world.rooms[from].mapped || !world.rooms[exit.to].mapped;
    let is_suspect = |from, exit: &Exit| {
        !exit.one_way && !has_way_back(from, exit) && !moves_on(&exit.effects) && !is_in_maze(from, exit)
    };
    let mut suspects: Vec<_> = world.exits().filter(|&(from, exit)| is_suspect(from, exit)).collect();
    if suspects.is_empty() {
        return Vec::new();
    }
    let reach = context.reach();
    let is_jump = |site: Site| !matches!(site, Site::Exit(..)) || moves_on(site.effects(world));
    let jumps = reach.passages().iter().filter(|passage| is_jump(passage.site));
    let jumps: FxHashSet<_> = jumps.filter_map(|passage| Some((passage.from?, passage.to))).collect();
    let final_rooms = final_rooms(world);
    // The missing exit is then the missing way in, which `unreachable-room` reports.
    let is_cut_off = |room| reach.cause_of(Fact::In(room)).is_some_and(|cause| cause.fact == Fact::In(room));
    suspects.retain(|&(from, exit)| {
        let needs_none = jumps.contains(&(exit.to, from)) || final_rooms.contains(&exit.to);
        !(needs_none || (is_cut_off(from) && reach.room(exit.to)))
    });
    suspects.order_by_key(|&(from, exit)| (from, exit.to));
    suspects.chunk_by(|a, b| (a.0, a.1.to) == (b.0, b.1.to)).map(|exits| finding(world, exits)).collect()
}

/// For the exits from one room to another.
fn finding(world: &World, exits: &[(RoomId, &Exit)]) -> Diagnostic {
    let (from, exit) = exits[0];
    let (here, there, back) = (&world.rooms[from].id, &world.rooms[exit.to], exit.direction.opposite());
    let message = format!("the exit `{}` leads from `{here}` to `{}`, which has no way back", exit.direction, there.id);
    let mut finding = RULE.warn(exit.span, message);
    let mend = match there.exit(back) {
        Some(taken) => {
            finding = finding.related(taken.span, format!("`{back}` leads to `{}` instead", world.rooms[taken.to].id));
            format!("give `{}` an exit to `{here}`", there.id)
        }
        None => {
            finding = finding.related(there.span, format!("no exit of this room leads to `{here}`"));
            let value =
                exit.door.map_or(here.to_string(), |door| format!("{{to: {here}, door_id: {}}}", world.doors[door].id));
            format!("add `{back}: {value}` to the exits of `{}`", there.id)
        }
    };
    finding
        .all_related(exits[1..].iter().map(|(_, other)| other.span), "this leads there too")
        .help(format!("{mend}, or mark this exit `one_way: true`"))
}

fn moves_on(effects: &[Effect]) -> bool {
    writes(effects).iter().any(|write| matches!(write, Write::Enter(..) | Write::End(_)))
}

/// The rooms that end the game, or send the player on, as soon as they are entered.
fn final_rooms(world: &World) -> FxHashSet<RoomId> {
    let endings = world.endings.values().filter_map(|ending| ending.when.as_deref());
    let triggers = triggers(world).filter(|trigger| moves_on(trigger.body)).map(|trigger| trigger.when);
    let entered = |when: &[Condition]| match when {
        [Condition { test: Test::Atom(Atom::Is(Var::Visited(room), _)), .. }] => Some(*room),
        [Condition { test: Test::Atom(atom), .. }] => atom.room(),
        _ => None,
    };
    endings.chain(triggers).filter_map(entered).collect()
}
