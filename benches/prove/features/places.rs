//! The features whose exits ask where something is: a pressure plate, a boat, a disguise and a squeeze.

use super::draft::{Draft, action};

/// A vault that is open while a weight lies before it. The fault: the weight can be pushed inside.
pub fn plate(draft: &mut Draft, is_planted: bool) {
    let (porch, vault) = (draft.site(), draft.room());
    let is_pressed = format!("{{at: {{item: weight, room: r{porch}}}}}");
    let push = action("push", &is_pressed, &format!("{{move: {{item: weight, room: r{vault}}}}}"));
    draft.hide("weight").actions.extend(is_planted.then_some(push));
    draft.exit(porch, "in", vault, &format!(", requires: [{is_pressed}]"));
    draft.exit(vault, "out", porch, "");
    draft.offering(Some(vault), "idol");
    draft.nooks.push(vault);
}

/// A boat that crosses to an island with the player. The fault: the player can swim back without it.
pub fn boat(draft: &mut Draft, is_planted: bool) {
    let (jetty, island) = (draft.site(), draft.room());
    draft.furniture(jetty, "boat");
    for (from, way, to) in [(jetty, "out", island), (island, "in", jetty)] {
        let [here, there] = [from, to].map(|room| format!("{{item: boat, room: r{room}}}"));
        draft.exit(from, way, to, &format!(", requires: [{{at: {here}}}], effects: [{{move: {there}}}]"));
    }
    if is_planted {
        draft.exit(island, "down", jetty, ", one_way: true");
    }
    draft.offering(Some(island), "shell");
    draft.nooks.push(island);
}

/// Barracks that want a uniform worn, and a hermit who wants it off. The fault: nobody checks on the way out, so the
/// uniform can be left inside.
pub fn disguise(draft: &mut Draft, is_planted: bool) {
    draft.hide("uniform").actions.extend([
        action("wear", "{has: uniform}", "{set: disguised}"),
        action("remove", "{flag: disguised}", "{clear: disguised}"),
        format!("{{verbs: [drop], {WHILE_WORN}}}"),
    ]);
    let (cell, greet) = (draft.open_room(), action("greet", "{not: {flag: disguised}}", "{set: blessed}"));
    draft.furniture(cell, "hermit").actions.push(greet);
    draft.need("blessed");
    let (post, barracks) = (draft.site(), draft.room());
    let check = ", requires: [{flag: disguised}, {has: uniform}]";
    draft.exit(post, "in", barracks, check);
    draft.exit(barracks, "out", post, if is_planted { "" } else { check });
    draft.offering(Some(barracks), "medal");
    draft.nooks.push(barracks);
}

const WHILE_WORN: &str = "requires: [{flag: disguised}], response: Take it off first.";

pub fn keep_uniform_out_of_case(draft: &mut Draft) {
    for uniform in draft.items.iter_mut().filter(|item| item.id == "uniform") {
        uniform.actions.push(format!("{{verbs: [put], with: [case], {WHILE_WORN}}}"));
    }
}

/// A gap too narrow for a ladder that is needed elsewhere. The fault: a shaft lets the ladder in, but not out.
pub fn squeeze(draft: &mut Draft, is_planted: bool) {
    draft.hide("ladder");
    let room = draft.open_room();
    draft.furniture(room, "skylight");
    draft.recipe("ladder", "skylight", "effects: [{set: skylight_mended}]");
    draft.need("skylight_mended");
    let (cliff, crevice) = (draft.site(), draft.room());
    let check = ", requires: [{not: {has: ladder}}]";
    draft.exit(cliff, "in", crevice, check);
    draft.exit(crevice, "out", cliff, check);
    if is_planted {
        draft.exit(cliff, "down", crevice, ", one_way: true");
    }
    draft.offering(Some(crevice), "fossil");
    draft.nooks.push(crevice);
}
