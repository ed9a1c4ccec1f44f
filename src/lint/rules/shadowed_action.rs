//! `shadowed-action`.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Context, Group, Rule, causes};
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "shadowed-action",
    group: Group::Puzzles,
    summary: "An action never runs, because an earlier one always runs instead.",
    explanation: "\
Of the actions that match a command, only the first whose `requires` hold is run, even if it has `continue: true`.
Whenever this one could run, one above it can too.

Put the action that asks for more above the one that asks for less, and the one that asks for nothing last.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., items: [keeper, coin]}
# items.yaml
- id: coin
- id: keeper
  portable: false
  actions:
    - verbs: [talk]
      response: He grunts.
    - verbs: [talk]
      requires: [{has: coin}]
      response: He eyes your coin.
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let world = context.world;
    let findings = context.overlaps().iter().filter_map(|overlap| {
        let earlier = overlap.shadowed_by(world)?;
        let name = Site::Action(overlap.action).name(world);
        let (which, remark) = match earlier.len() {
            1 => ("an earlier action", "this runs instead"),
            _ => ("one of the earlier actions", "this or another runs instead"),
        };
        let message = format!("{name} never runs: {which} always runs first");
        let spans = earlier.iter().take(causes::MOST_RELATED).map(|&other| world.actions[other].span);
        let finding = RULE.warn(world.actions[overlap.action].span, message).all_related(spans, remark);
        Some(finding.help("only the first action whose `requires` hold is run: move this one up, or remove it"))
    });
    findings.collect()
}
