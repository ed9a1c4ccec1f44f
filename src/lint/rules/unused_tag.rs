//! `unused-tag`.

use crate::diagnostic::{Diagnostic, Safety};
use crate::lint::{Check, Context, Group, Rule};
use crate::model::Selector;
use crate::words::Suggester;

pub const RULE: Rule = Rule {
    name: "unused-tag",
    group: Group::Names,
    summary: "No rule names a tag.",
    explanation: "\
Tags need no declaration, so a misspelt one is simply another tag, and its thing is left out of every rule about the one
that was meant.

Correct the spelling, use it as `{any: TAG}` or `{every: TAG}`, or delete it.",
    example: "\
# world.yaml
format: 2
title: The Salt Tower
start: quay
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., items: [pearl, coin]}
# items.yaml
- {id: pearl, tags: [treasure]}
- {id: coin, tags: [tresure]}
# endings.yaml
- {id: rich, outcome: win, when: [{has: {every: treasure}}], text: You are rich.}
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let mut is_used = world.tags.map(|_| false);
    let matched =
        world.actions.values().flat_map(|action| action.with.iter().chain(&action.target)).map(|it| &it.value);
    let quantified =
        world.queries.values().flat_map(|it| &it.among).chain(world.sweeps.values().flat_map(|it| &it.among));
    for selector in matched.chain(quantified) {
        if let Selector::Tag(tag) = *selector {
            is_used[tag] = true;
        }
    }
    let used = Suggester::new(world.tags.iter().filter(|&(id, _)| is_used[id]).map(|(_, tag)| tag.id.as_str()));
    let findings = world.tags.iter().filter(|&(id, _)| !is_used[id]).map(|(_, tag)| {
        let finding = RULE.warn(tag.span, format!("no rule names the tag `{}`", tag.id));
        match used.nearest(&tag.id) {
            Some(near) => finding.did_you_mean(near, Safety::Unsafe),
            None => finding.help(format!("use `{{any: {0}}}` or `{{every: {0}}}` in a rule, or remove it", tag.id)),
        }
    });
    findings.collect()
}
