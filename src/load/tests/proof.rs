//! `proof.budgets` and `proof.grace`.

use super::{assert_one_error_each, fixture, hall};
use crate::model::{Atom, CounterId, Id, Op, Var, writes};

fn manifest(proof: &str) -> String {
    let counters = "counters: {oil: {max: 9}, tide: {max: 9}}";
    format!("# world.yaml\n{{format: 1, title: T, start: hall, {counters},\n proof: {{{proof}}}}}")
}

#[test]
fn both_keys_are_read_and_may_be_left_out() {
    let read = |proof| fixture(&hall(&manifest(proof))).world.map(|world| (world.budgets, world.grace));
    assert_eq!(read("needs: []"), Some((Vec::new(), 0)));
    assert_eq!(read("budgets: [tide, oil, tide], grace: 12"), Some(([1, 0].map(CounterId::from_index).into(), 12)));
}

#[test]
fn a_budget_is_a_reference_to_its_counter() {
    let loaded = fixture(&hall(&manifest("budgets: [tide]")));
    assert!(loaded.index.references.iter().any(|&(span, _)| loaded.sources.text(span) == "tide"));
}

#[test]
fn grace_is_a_number_of_moves() {
    assert_one_error_each(&[
        (&manifest("grace: -1"), "invalid-value 2:17 -1", "negative"),
        (&manifest("grace: soon"), "wrong-type 2:17 soon", "whole number"),
    ]);
}

#[test]
fn only_repeating_events_are_kept_from_a_budget() {
    let effects =
        "effects: [{counter: {name: oil, add: 1}}, {counter: {name: tide, add: 1}}, {counter: {name: oil, set: 2}}]";
    let events = format!("# events.yaml\n- {{id: a, repeat: true, {effects}}}\n- {{id: b, {effects}}}");
    let mut world = fixture(&hall(&format!("{}\n{events}", manifest("budgets: [oil]")))).world.unwrap();
    let [oil, tide] = [0, 1].map(|index| Var::Counter(Id::from_index(index)));
    let nested = Op::If(Atom::bit(tide).into(), vec![Op::Add(oil, 1), Op::Add(tide, 1)], vec![Op::Set(oil, 0)]);
    world.events[Id::from_index(0)].effects[0].op = nested;
    let held = world.with_budgets_held();
    let written = held.events.map(|event| Vec::from_iter(writes(&event.effects).iter().filter_map(|it| it.var())));
    assert_eq!(written, vec![vec![tide, tide], vec![oil, tide, oil]].into());
}
