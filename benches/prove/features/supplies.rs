//! The features that collect or spend things: treasures, spares, a shop and a toll.

use super::draft::{Draft, START, action, counter, once};

/// Jewels to put in a case. The fault: once shut, the case locks for good.
pub fn treasures(draft: &mut Draft, is_planted: bool) {
    let case = draft.furniture(START, "case");
    case.keys = ", container: {openable: true}";
    case.actions.extend(is_planted.then(|| action("close", "{open: case}", "{lock: case}")));
    for number in 0..1 + draft.puzzles / 3 {
        draft.hide(&format!("jewel{number}"));
        draft.goal.push(format!("{{at: {{item: jewel{number}, container: case}}}}"));
    }
}

/// Three matches for two beacons. The fault: a lit beacon takes another match.
pub fn spares(draft: &mut Draft, is_planted: bool) {
    let matches = ["match0", "match1", "match2"];
    for id in matches {
        draft.hide(id);
    }
    for beacon in ["beacon0", "beacon1"] {
        let (room, lit) = (draft.open_room(), format!("{beacon}_lit"));
        draft.furniture(room, beacon);
        let requires = if is_planted { String::new() } else { format!("{{not: {{flag: {lit}}}}}") };
        for id in matches {
            draft.recipe(id, beacon, &format!("requires: [{requires}], consume: [{id}], effects: [{{set: {lit}}}]"));
        }
        draft.need(&lit);
    }
}

/// Just enough money for three things that the win needs and a toy. The fault: the toy costs one coin more.
pub fn shop(draft: &mut Draft, is_planted: bool) {
    draft.counter("money", 0, 12);
    for till in ["till0", "till1", "till2"] {
        let (room, search) = (draft.open_room(), once("search", &format!("{till}_empty"), &counter("money", "add", 4)));
        draft.furniture(room, till).actions.push(search);
    }
    let shop = draft.site();
    for (ware, price) in [("incense", 2), ("garland", 3), ("chalice", 4), ("toy", 3 + i32::from(is_planted))] {
        let requires = format!("{{not: {{flag: {ware}_sold}}}}, {}", counter("money", "at_least", price));
        let effects = format!("{{set: {ware}_sold}}, {}, {{give: {ware}}}", counter("money", "add", -price));
        let keys = format!("requires: [{requires}], effects: [{effects}]");
        draft.rooms[shop].actions.push(format!("{{verbs: [buy], words: [{ware}], {keys}, response: Sold.}}"));
        if ware == "toy" {
            draft.item(None, ware);
        } else {
            draft.offering(None, ware);
        }
    }
}

/// An exit that costs a penny, and a fountain that is full of them. The fault: it holds only one.
pub fn toll(draft: &mut Draft, is_planted: bool) {
    draft.counter("pennies", 1, 3);
    // With a door between these two, a player could lock it and spend the last penny on hiding the key.
    let [bridge, square] = [(); 2].map(|()| draft.rng.usize(..draft.grounds));
    let gain = counter("pennies", "add", 1);
    let search = if is_planted { once("search", "fountain_empty", &gain) } else { action("search", "", &gain) };
    draft.furniture(square, "fountain").actions.push(search);
    let bank = draft.room();
    let (can_pay, pay) = (counter("pennies", "at_least", 1), counter("pennies", "add", -1));
    draft.exit(bridge, "down", bank, &format!(", requires: [{can_pay}], effects: [{pay}]"));
    draft.exit(bank, "up", bridge, "");
    draft.offering(Some(bank), "reed");
}
