//! `route-jumps`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule};
use crate::model::{Item, RoomId, World};

pub const RULE: Rule = Rule {
    name: "route-jumps",
    group: Group::Map,
    summary: "A person's route goes between two rooms that no exit joins.",
    explanation: "\
The person makes the step all the same, but the game cannot say which way they went, and players who follow lose them.
A route goes round and round, so its last room is followed by its first. A person who starts off the route steps to its
first room.

List the rooms in between. To walk to and fro, list the way back too: `[quay, yard, shed, yard]`.",
    example: "\
# world.yaml
format: 2
title: The Salt Tower
start: quay
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., exits: {north: yard}, items: [keeper]}
- {id: yard, name: Yard, description: Nets., exits: {south: quay, north: shed}}
- {id: shed, name: Shed, description: Tar., exits: {south: yard}}
# items.yaml
- id: keeper
  person:
    route: {rooms: [quay, yard, shed]}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    context.lexicon.people.iter().flat_map(|&person| jumps(context.world, &context.world.items[person])).collect()
}

fn jumps(world: &World, item: &Item) -> Vec<Diagnostic> {
    let route = item.person.as_ref().map_or(&[][..], |person| &person.route);
    let (Some(first), Some(last)) = (route.first(), route.last()) else { return Vec::new() };
    let start = item.start.room().filter(|&start| route.iter().all(|room| room.value != start));
    let steps = route.array_windows().map(|[from, to]| (from.value, to, "list the rooms in between"));
    let steps = steps.chain([(last.value, first, "a route goes round and round, so list the way back too")]);
    let steps = steps.chain(start.map(|start| (start, first, "start the person in a room of the route")));
    let is_joined = |from: RoomId, to: RoomId| from == to || world.rooms[from].exits.iter().any(|exit| exit.to == to);
    let findings = steps.filter(|(from, to, _)| !is_joined(*from, to.value)).map(|(from, to, help)| {
        let [from_id, to_id] = [from, to.value].map(|room| &world.rooms[room].id);
        RULE.warn(to.span, format!("the route of `{}` jumps from `{from_id}` to `{to_id}`", item.id)).help(help)
    });
    findings.collect()
}
