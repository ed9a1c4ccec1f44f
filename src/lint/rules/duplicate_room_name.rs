//! `duplicate-room-name`.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::{Room, RoomId};
use crate::words::fold;

pub const RULE: Rule = Rule {
    name: "duplicate-room-name",
    group: Group::Names,
    summary: "Several rooms have the same name.",
    explanation: "\
Players cannot tell the rooms apart in headings or on the map, and `go to` with that name only ever finds the nearest.
It is often left over from copying a room.

Give each room a name of its own. For a maze that is meant to confuse, give its rooms `mapped: false`, or put
`# world: ignore[duplicate-room-name]` on the line that is pointed out, which stands for all the rooms of that name.",
    example: "\
# rooms.yaml
- {id: east_hall, name: Hall, description: Sunny., exits: {west: west_hall}}
- {id: west_hall, name: Hall, description: Shady., exits: {east: east_hall}}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let rooms = &context.world.rooms;
    let mut firsts = FxHashMap::with_capacity_and_hasher(rooms.len(), FxBuildHasher);
    let mut repeats: Vec<(RoomId, RoomId)> = Vec::new();
    for (id, room) in rooms.iter().filter(|(_, room)| room.mapped) {
        let first = *firsts.entry(fold(room.name.trim())).or_insert(id);
        if first != id {
            repeats.push((first, id));
        }
    }
    repeats.sort_unstable();
    let groups = repeats.chunk_by(|a, b| a.0 == b.0);
    groups.map(|group| finding(&rooms[group[0].0], &Vec::from_iter(group.iter().map(|&(_, id)| &rooms[id])))).collect()
}

fn finding(first: &Room, others: &[&Room]) -> Diagnostic {
    let (name, second) = (first.name.trim(), others[0]);
    let finding = if others.len() == 1 {
        RULE.warn(second.name.span, format!("rooms `{}` and `{}` are both named `{name}`", first.id, second.id))
    } else {
        let ids: Vec<_> = [first].iter().chain(others).map(|room| format!("`{}`", room.id)).collect();
        RULE.warn(second.name.span, format!("{} rooms are named `{name}`", ids.len()))
            .note(format!("they are {}", causes::some_names(ids.iter())))
    };
    finding
        .all_related((first.name.span != second.name.span).then_some(first.name.span), "the name is first used here")
        .help("give each room a name of its own, so that players and `go to` can tell them apart")
}
