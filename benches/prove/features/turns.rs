//! The features that run an event on every turn: lamp life, a timed gate, a carrying limit and a patrol.

use super::draft::{Draft, action, counter};

const OIL: usize = 60;
const GATE_TURNS: usize = 6;
const MOST_CARRIED: usize = 5;
const BEAT: usize = 6;

/// A dark cave, a lamp that burns oil, and a barrel to refill it. The fault: the barrel is good for one refill.
pub fn lamp(draft: &mut Draft, is_planted: bool) {
    draft.counter("oil", OIL, OIL);
    draft.hide("lamp").keys = ", light: true, switchable: true";
    draft.each_turn("burn", "{switched_on: lamp}", &counter("oil", "add", -1));
    let is_dry = format!("{{switched_on: lamp}}, {}", counter("oil", "at_most", 0));
    draft.each_turn("gutter", &is_dry, "{switch_off: lamp}");
    let (mouth, cave, depths) = (draft.site(), draft.room(), draft.room());
    draft.furniture(mouth, "barrel");
    let consume = if is_planted { "barrel" } else { "" };
    draft.recipe("lamp", "barrel", &format!("consume: [{consume}], effects: [{}]", counter("oil", "set", OIL)));
    // Otherwise a player could lock the lamp away, and drop the key in the dark.
    let check = ", requires: [{has: lamp}]";
    draft.exit(mouth, "in", cave, check);
    draft.exit(cave, "out", mouth, check);
    draft.exit(cave, "down", depths, "");
    draft.exit(depths, "up", cave, "");
    [cave, depths].into_iter().for_each(|room| draft.rooms[room].is_dark = true);
    draft.offering(Some(depths), "crystal");
}

/// A rope that raises a gate two rooms away for a few turns. The fault: the gate bars the way out too.
pub fn timed_gate(draft: &mut Draft, is_planted: bool) {
    draft.counter("raised", 0, GATE_TURNS);
    let is_raised = counter("raised", "at_least", 1);
    draft.each_turn("sink", &is_raised, &counter("raised", "add", -1));
    let (gatehouse, yard, keep) = (draft.site(), draft.room(), draft.room());
    draft.furniture(gatehouse, "rope").actions.push(action("pull", "", &counter("raised", "set", GATE_TURNS)));
    draft.exit(gatehouse, "down", yard, "");
    draft.exit(yard, "up", gatehouse, "");
    let check = format!(", requires: [{is_raised}]");
    draft.exit(yard, "in", keep, &check);
    draft.exit(keep, "out", yard, if is_planted { &check } else { "" });
    draft.offering(Some(keep), "banner");
}

/// Something to fetch, and armour that is a full load by itself. The fault: the armour cannot be dropped.
pub fn carrying_limit(draft: &mut Draft, is_planted: bool) {
    draft.hide("armour").keys = if is_planted { ", droppable: false" } else { "" };
    let store = draft.site();
    draft.offering(Some(store), "sheaf");
}

/// The limit itself, which has to wait until every item is known.
pub fn weigh_everything(draft: &mut Draft) {
    draft.counter("load", 0, MOST_CARRIED);
    // Counting afresh each turn keeps the load right however an item comes or goes.
    draft.each_turn("weigh", "", &counter("load", "set", 0));
    let is_full = counter("load", "at_least", MOST_CARRIED);
    let mut ids = Vec::new();
    for item in draft.items.iter_mut().filter(|item| item.is_portable) {
        item.actions.push(format!("{{verbs: [take], requires: [{is_full}], response: Your hands are full.}}"));
        ids.push(item.id.clone());
    }
    for id in ids {
        let weight = if id == "armour" { MOST_CARRIED } else { 1 };
        draft.each_turn(&format!("weigh_{id}"), &format!("{{has: {id}}}"), &counter("load", "add", weight));
    }
}

/// A watchman who must be met to be given a letter, and avoided to enter his office. The fault: he takes the ledger
/// from a player who is still inside with it when he comes back.
pub fn patrol(draft: &mut Draft, is_planted: bool) {
    draft.counter("beat", 0, BEAT);
    draft.each_turn("pace", "", &counter("beat", "add", 1));
    draft.each_turn("begin_again", &counter("beat", "at_least", BEAT), &counter("beat", "set", 0));
    // He is at his post on one turn of the round only, which leaves time to get in and out.
    let post = draft.rng.usize(..draft.grounds);
    for step in 0..BEAT {
        let room = if step == 0 { post } else { (post + draft.rng.usize(1..draft.grounds)) % draft.grounds };
        let when = format!("{{counter: {{name: beat, at_least: {step}, at_most: {step}}}}}");
        draft.each_turn(&format!("step{step}"), &when, &format!("{{move: {{item: watchman, room: r{room}}}}}"));
    }
    draft.hide("letter");
    let give = "{verbs: [give], with: [letter], effects: [{remove: letter}, {set: delivered}], response: He nods.}";
    draft.furniture(post, "watchman").actions.push(give.into());
    draft.need("delivered");
    let (office, is_back) = (draft.room(), format!("{{at: {{item: watchman, room: r{post}}}}}"));
    draft.exit(post, "in", office, &format!(", requires: [{{not: {is_back}}}]"));
    draft.exit(office, "out", post, "");
    if is_planted {
        draft.each_turn("caught", &format!("{{in: r{office}}}, {{has: ledger}}, {is_back}"), "{remove: ledger}");
    }
    draft.offering(Some(office), "ledger");
    draft.nooks.push(office);
}
