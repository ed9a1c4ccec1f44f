//! The four kinds of plain puzzle. Each opens a new room, with a bell that the win needs rung.

use super::draft::{Draft, action, once};

pub fn add(draft: &mut Draft, number: usize) {
    let room = match draft.rng.usize(..4) {
        0 => keyed_door(draft, number),
        1 => obstacle(draft, number, crafted_tool),
        2 => obstacle(draft, number, gift),
        _ => obstacle(draft, number, found_crank),
    };
    let ring = action("ring", "", &format!("{{set: rung{number}}}"));
    draft.furniture(room, &format!("bell{number}")).actions.push(ring);
    draft.need(&format!("rung{number}"));
    draft.open.push(room);
}

fn keyed_door(draft: &mut Draft, number: usize) -> usize {
    draft.hide(&format!("key{number}"));
    draft.add("doors", format!("{{id: door{number}, description: A stout door., locked: true, key: key{number}}}"));
    draft.branch(&format!(", door_id: door{number}")).1
}

/// A room whose exits need a flag. `solution` is given the room before it, and the effect that sets the flag.
fn obstacle(draft: &mut Draft, number: usize, solution: fn(&mut Draft, usize, usize, &str)) -> usize {
    let keys = format!(", requires: [{{flag: solved{number}}}]");
    let (before, room) = draft.branch(&keys);
    if draft.rng.usize(..4) == 0 {
        draft.add_loop(room, &keys);
    }
    solution(draft, number, before, &format!("{{set: solved{number}}}"));
    room
}

fn crafted_tool(draft: &mut Draft, number: usize, room: usize, solve: &str) {
    let [blade, handle, axe, thicket] = ["blade", "handle", "axe", "thicket"].map(|noun| format!("{noun}{number}"));
    draft.hide(&blade);
    draft.hide(&handle);
    draft.item(None, &axe);
    draft.furniture(room, &thicket);
    draft.recipe(&blade, &handle, &format!("consume: [{blade}, {handle}], produce: {axe}"));
    draft.recipe(&axe, &thicket, &format!("consume: [{axe}], effects: [{solve}]"));
}

fn gift(draft: &mut Draft, number: usize, room: usize, solve: &str) {
    let gift = format!("gift{number}");
    draft.hide(&gift);
    let give = format!("{{verbs: [give], with: [{gift}], effects: [{{remove: {gift}}}, {solve}], response: Pass.}}");
    draft.furniture(room, &format!("porter{number}")).actions.push(give);
}

fn found_crank(draft: &mut Draft, number: usize, room: usize, solve: &str) {
    let [crank, heap, winch] = ["crank", "heap", "winch"].map(|noun| format!("{noun}{number}"));
    let elsewhere = draft.open_room();
    let search = once("search", &format!("found{number}"), &format!("{{drop: {crank}}}"));
    draft.furniture(elsewhere, &heap).actions.push(search);
    draft.item(None, &crank);
    draft.furniture(room, &winch);
    draft.recipe(&crank, &winch, &format!("effects: [{solve}]"));
}
