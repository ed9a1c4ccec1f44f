//! `uncompletable-quest`.

use crate::diagnostic::Diagnostic;
use crate::lint::causes::{self, Fault};
use crate::lint::{Check, Context, Group, Rule};
use crate::reach::{Cause, Loss};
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
    check: Check::Causes(Fault::Quest, finding),
};

fn finding(context: &Context<'_>, cause: &Cause) -> Option<Diagnostic> {
    let (id, fate) = match (cause.asker, cause.losses.first()) {
        (Site::QuestStart(id), _) => (id, "start"),
        (Site::Quest(id), _) | (_, Some(&Loss::Quest(id))) => (id, "be completed"),
        _ => return None,
    };
    let quest = &context.world.quests[id];
    let finding = RULE.warn(quest.span, format!("quest `{}` can never {fate}", quest.id));
    Some(causes::explain(context, cause, finding, Some(Loss::Quest(id))))
}
