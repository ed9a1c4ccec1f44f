//! A level in `world.yaml` for a rule that does not exist, or that has no level.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Group, Rule};
use crate::load::Loaded;
use crate::source::{Spanned, Str};
use crate::words::nearest;

pub const RULE: Rule = Rule {
    name: "unknown-rule",
    group: Group::Loading,
    summary: "`lint` in `world.yaml` names something that is not a warning.",
    explanation: "Only warnings have levels, and `world explain` lists them. This error fails `world validate`, but \
        the pack can still be played, so that one which names a newer rule is not locked out.",
    example: "\
# world.yaml
format: 2
title: The Chute
start: cellar
lint: {oneway-exit: allow}
# rooms.yaml
- id: cellar
  name: Cellar
  description: Coal, mostly.
",
    check: Check::Levels(check),
};

fn check(loaded: &Loaded, rules: &[&Rule]) -> Vec<Diagnostic> {
    loaded.levels().iter().filter_map(|(name, _)| fault(name, rules)).collect()
}

fn fault(name: &Spanned<Str>, rules: &[&Rule]) -> Option<Diagnostic> {
    let error = |message: String| Diagnostic::error(RULE.name, name.span, message);
    if let Some(rule) = rules.iter().find(|rule| rule.name == name.value) {
        let message = format!("`{}` is an error, and has no level", rule.name);
        return (rule.group == Group::Loading).then(|| error(message).help("remove it from `lint`"));
    }
    let error = error(format!("there is no rule `{}`", name.value));
    Some(match nearest(name, rules.iter().filter(|rule| rule.group != Group::Loading).map(|rule| rule.name)) {
        Some(near) => error.did_you_mean(near, Safety::Unsafe),
        None => error.help("`world explain` lists the rules"),
    })
}
