//! `world explain`, and the page of rules.

use crate::support::{Folder, assert_generated};

#[test]
fn the_generated_page_of_rules_is_fresh() {
    assert_generated("docs/rules.md", &Folder::empty().run(&["explain", "--markdown"]).stdout);
}

#[test]
fn the_list_has_every_group_and_fits_a_terminal() {
    let run = Folder::empty().run(&["explain"]);
    for expected in ["Map\n  unreachable-room ", "\nPuzzles\n", "\nNames\n", "\nFiles\n", "  unknown-item "] {
        assert!(run.stdout.contains(expected), "{expected}: {}", run.stdout);
    }
    assert!(run.code == 0 && run.stdout.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_page_has_its_example_and_says_how_to_silence_it() {
    for name in ["one-way-exit", "One_Way_Exit"] {
        let run = Folder::empty().run(&["explain", name]);
        for expected in
            ["one-way-exit\nAn exit has no way back", "  rooms.yaml\n    - id: quay\n", "ignore[one-way-exit]"]
        {
            assert!(run.code == 0 && run.stdout.contains(expected), "{expected}: {run:?}");
        }
    }
    assert!(!Folder::empty().run(&["explain", "unknown-item"]).stdout.contains("ignore["));
}

#[test]
fn an_unknown_rule_gets_a_suggestion() {
    for (typed, help) in
        [("one-way-exti", "`one-way-exit`?"), ("flag", "`flag-never-set` or"), ("zzz", "lists the rules")]
    {
        let run = Folder::empty().run(&["explain", typed]);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(help), "{run:?}");
    }
}
