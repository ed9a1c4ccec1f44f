//! `unused-fail-text`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::model::Text;
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "unused-fail-text",
    group: Group::Names,
    summary: "A `fail_text` can never be shown.",
    explanation: "\
A `fail_text` is printed when the `requires` beside it fail. This one has no `requires`; or its exit is `hidden`, and
so does not exist while they fail; or another action for the same command always runs or refuses in its place.

Add the `requires` that were meant, or delete the text. A locked door and a dark room have messages of their own, and do
not use an exit's `fail_text`.",
    example: "\
# rooms.yaml
- id: quay
  name: Quay
  description: Steps lead down.
  exits:
    down: {to: cave, fail_text: The steps are under water.}
- {id: cave, name: Cave, description: Dripping., exits: {up: quay}}
",
    check: Check::Design(check),
};

const NO_REQUIRES: (&str, &str) = ("it has no `requires`", "add the `requires` that it explains, or remove it");
const HIDDEN: (&str, &str) =
    ("a hidden exit does not exist while its `requires` fail", "remove either `hidden` or the `fail_text`");
const ANSWERED: (&str, &str) = (
    "another action always answers instead",
    "a `fail_text` is only shown if no action for the command can run, and then only the first; keep one of them",
);

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let finding = |site: Site, text: &Text, (reason, help): (&str, &str)| {
        let message = format!("the `fail_text` of {} is never shown: {reason}", site.name(world));
        RULE.warn(text.span, message).help(help)
    };
    let mut findings = Vec::new();
    // An exit that is hidden and has no `requires` is one mistake, which `never-hidden-exit` reports.
    for (room, exit) in world.exits().filter(|(_, exit)| exit.hidden != exit.requires.is_empty()) {
        let reason = if exit.hidden { HIDDEN } else { NO_REQUIRES };
        findings.extend(exit.fail_text.as_ref().map(|text| finding(Site::Exit(room, exit.way()), text, reason)));
    }
    let actions = world.actions.iter().map(|(id, action)| (Site::Action(id), &action.requires, &action.fail_text));
    let recipes = world.recipes.iter().map(|(id, recipe)| (Site::Recipe(id), &recipe.requires, &recipe.fail_text));
    for (site, _, text) in actions.chain(recipes).filter(|(_, requires, _)| requires.is_empty()) {
        findings.extend(text.as_ref().map(|text| finding(site, text, NO_REQUIRES)));
    }
    for overlap in context.overlaps() {
        let action = &world.actions[overlap.action];
        if let Some(text) = action.fail_text.as_ref().filter(|_| !action.requires.is_empty())
            && let Some(others) = overlap.answered_by(world)
            && overlap.shadowed_by(world).is_none()
        {
            let spans = others.iter().take(causes::MOST_RELATED).map(|&other| world.actions[other].span);
            let first = finding(Site::Action(overlap.action), text, ANSWERED);
            findings.push(first.all_related(spans, "this hears the same command"));
        }
    }
    findings
}
