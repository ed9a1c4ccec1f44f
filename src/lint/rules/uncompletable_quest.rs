//! `uncompletable-quest`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::reach::Loss;
use crate::rules::Site;

pub const RULE: Rule = Rule {
    name: "uncompletable-quest",
    group: Group::Puzzles,
    summary: "A quest can never be completed.",
    explanation: "\
Its `starts_when` or its `done_when` can never hold, so it never appears or stays on the player's list for ever, and
its effects never run.

Mend the condition that is pointed out. A quest that only lacks a room, an item or a flag is listed under the finding
for that instead.",
    example: "\
# rooms.yaml
- {id: quay, name: Quay, description: Wet stones., items: [bell]}
# items.yaml
- {id: bell, portable: false}
# quests.yaml
- id: fetch_bell
  title: Fetch the bell
  done_when: [{has: bell}]
",
    check: Check::Design(check),
};

fn check(context: &Context<'_>) -> Vec<Diagnostic> {
    let findings = context.causes(Fault::Quest).filter_map(|cause| {
        let (id, fate) = match (cause.asker, cause.losses.first()) {
            (Site::QuestStart(id), _) => (id, "start"),
            (Site::Quest(id), _) | (_, Some(&Loss::Quest(id))) => (id, "be completed"),
            _ => return None,
        };
        let quest = &context.world.quests[id];
        let finding = Diagnostic::warning(RULE.name, quest.span, format!("quest `{}` can never {fate}", quest.id));
        Some(causes::explain(context, cause, finding.help(causes::advice(context, cause)), Some(Loss::Quest(id))))
    });
    findings.collect()
}
