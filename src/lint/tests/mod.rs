//! Each rule's example, and the near misses on which the rules must stay silent.

mod actions;
mod causes;
mod format_2;
mod map;
mod names;
mod puzzles;
mod soundness;

use super::{Check, Group, all};
use crate::analysis;
use crate::diagnostic::Diagnostic;
use crate::load::{self, Loaded};
use crate::reach::fixture::spelled_out;

#[test]
fn every_example_has_its_fault() {
    for rule in all().filter(|rule| rule.group != Group::Proofs && !rule.example.is_empty()) {
        let found: Vec<_> = analysis::check(&load::fixture(rule.example)).iter().map(|found| found.code).collect();
        assert!(found.contains(&rule.name), "`{}` finds {found:?}", rule.name);
    }
}

#[test]
fn every_design_rule_has_an_example_with_no_other_fault() {
    let design = all().filter(|rule| matches!(rule.check, Check::Design(_) | Check::Causes(..)));
    for rule in design.filter(|rule| rule.name != "no-winning-ending") {
        assert_eq!(codes(rule.example), [rule.name]);
    }
}

#[test]
fn no_two_rules_share_a_name() {
    let names: std::collections::BTreeSet<_> = all().map(|rule| rule.name).collect();
    assert_eq!(names.len(), all().count());
}

/// What the rules find in a pack in shorthand, in reading order. Few of these packs bother with a winning ending.
fn check(pack: &str) -> (Loaded, Vec<Diagnostic>) {
    let loaded = load::fixture(&spelled_out(pack));
    assert!(loaded.errors.is_empty(), "{:#?}\n{pack}", loaded.errors);
    let mut findings = analysis::check(&loaded);
    findings.retain(|found| found.code != "no-winning-ending");
    (loaded, findings)
}

fn codes(pack: &str) -> Vec<&'static str> {
    check(pack).1.iter().map(|found| found.code).collect()
}

#[track_caller]
fn assert_silent(pack: &str) {
    let messages: Vec<_> = check(pack).1.into_iter().map(|found| found.message).collect();
    assert_eq!(messages, [""; 0], "{pack}");
}

/// The pack's one finding, which has this code and underlines this text.
#[track_caller]
fn only(pack: &str, code: &str, underlined: &str) -> Diagnostic {
    let (loaded, mut findings) = check(pack);
    let seen: Vec<_> = findings.iter().map(|found| (found.code, loaded.sources.text(found.span))).collect();
    assert_eq!(seen, [(code, underlined)], "{findings:#?}\n{pack}");
    findings.remove(0)
}

/// Each fix of the pack's one finding leaves a pack with none.
#[track_caller]
fn assert_fixes_mend(pack: &str, fixes: usize) {
    let (loaded, findings) = check(pack);
    assert_eq!(findings.iter().map(|found| found.fixes.len()).collect::<Vec<_>>(), [fixes], "{findings:#?}");
    for fix in &findings[0].fixes {
        let mut mended = String::new();
        for (id, file) in loaded.sources.iter() {
            let mut text = file.text.clone();
            let edits = fix.edits.iter().rev().filter(|edit| edit.span.file == id);
            edits.for_each(|edit| text.replace_range(edit.span.range(), &edit.text));
            mended += &format!("# {}\n{text}\n", file.name);
        }
        assert_silent(&mended);
    }
}

/// One room with these fields, and these items, after which other files may follow.
fn hall(fields: &str, items: &str) -> String {
    format!("# rooms.yaml\n- {{room: hall, {fields}}}\n# items.yaml\n{items}\n")
}

/// A hall and a yard with these fields, after which other files may follow.
fn two_rooms(hall: &str, yard: &str, rest: &str) -> String {
    format!("# rooms.yaml\n- {{room: hall, {hall}}}\n- {{room: yard, {yard}}}\n{rest}\n")
}
